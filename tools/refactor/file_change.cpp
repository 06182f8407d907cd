#include "refactor/file_change.hpp"

namespace dogear {

std::vector<Layer> with_changes(std::vector<Layer> layers, const FileChanges& changes) {
    for (std::size_t index = 0; index < layers.size(); ++index) {
        Layer& layer = layers[index];
        const auto written = std::make_shared<FilesInMemory>();
        for (const FileChange& change : changes) {
            if (change.layer != index) continue;
            layer.sizes.erase(change.file);
            if (!change.after) continue;
            layer.sizes[change.file] = change.after->size();
            (*written)[change.file] = *change.after;
        }
        if (written->empty()) continue;
        if (layer.fetch_start) {
            layer.fetch_start = [written, fetch = layer.fetch_start](const std::string& path, std::size_t bytes) {
                return written->contains(path) ? written->at(path).substr(0, bytes) : fetch(path, bytes);
            };
        }
        layer.fetch = [written, fetch = layer.fetch](const std::string& path) {
            return written->contains(path) ? written->at(path) : fetch(path);
        };
    }
    return layers;
}

}  // namespace dogear
