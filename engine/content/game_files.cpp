#include "content/game_files.hpp"

#include <algorithm>
#include <filesystem>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace dogear {

std::string Layer::read(const std::string& path, std::size_t most_bytes) const {
    try {
        const auto found = sizes.find(path);
        if (found == sizes.end()) fail("this file is missing");
        if (found->second > most_bytes) fail("this file is past the limit of {} MiB", most_bytes / limit::mebibyte);
        return fetch(path);
    } catch (const Problem& problem) {
        throw Refusal(Diagnostic(prefix + path, problem.what()));
    }
}

std::shared_ptr<const Source> Layer::source(const std::string& path) const {
    return std::make_shared<const Source>(prefix + path, read(path, limit::data_file));
}

Layer layer_in_memory(FilesInMemory files) {
    Layer layer;
    for (const auto& [path, bytes] : files) layer.sizes[path] = bytes.size();
    layer.fetch = [held = std::make_shared<FilesInMemory>(std::move(files))](const std::string& path) {
        return held->at(path);
    };
    return layer;
}

GameFiles::GameFiles(std::vector<Layer> layers) : layers_(std::move(layers)) {}

GameFiles::GameFiles(const std::string& game, const std::vector<std::string>& mods) : layers_{open_layer(game)} {
    if (!layers_[0].sizes.contains("game/game.json")) {
        const auto miscased = [](const auto& file) { return lower_case(file.first) == "game/game.json"; };
        const auto found = std::ranges::find_if(layers_[0].sizes, miscased);
        throw Refusal(
            found != layers_[0].sizes.end()
                ? Diagnostic(found->first, "this name is in the wrong letter case").suggest("game/game.json")
                : Diagnostic("game/game.json", fmt::format("this file is missing, so '{}' is not a game", game)));
    }
    layers_[0].name = layers_[0].prefix = "";
    for (const std::string& mod : mods) {
        layers_.push_back(open_layer(mod));
        if (layers_.back().sizes.empty())
            throw Refusal(Diagnostic(mod, "this is not a mod: it has no game/ or assets/ folder"));
    }
}

const Layer* GameFiles::holder(std::string_view path) const {
    const auto found =
        std::find_if(layers_.rbegin(), layers_.rend(), [&](const Layer& layer) { return layer.sizes.contains(path); });
    return found == layers_.rend() ? nullptr : &*found;
}

std::vector<std::string> GameFiles::list(std::string_view folder) const {
    std::vector<std::string> paths;
    for (const Layer& layer : layers_) {
        for (auto file = layer.sizes.lower_bound(folder); file != layer.sizes.end() && file->first.starts_with(folder);
             ++file) {
            paths.push_back(file->first);
        }
    }
    std::ranges::sort(paths);
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    return paths;
}

bool GameFiles::has_asset(std::string_view path) const {
    try {
        return holder("assets/" + tidy_path(path)) != nullptr;
    } catch (const Problem&) {
        return false;
    }
}

std::string GameFiles::read_asset(std::string_view path) const {
    const std::string full = "assets/" + at({}, [&] { return tidy_path(path); });
    const Layer* layer = holder(full);
    return (layer != nullptr ? *layer : layers_[0]).read(full, limit::asset_file);
}

std::string tidy_path(std::string_view path) {
    std::string slashed(path);
    std::ranges::replace(slashed, '\\', '/');
    const std::filesystem::path tidy = std::filesystem::path(slashed).lexically_normal();
    const bool has_drive = slashed.size() > 1 && slashed[1] == ':';
    if (tidy.has_root_path() || has_drive || (!tidy.empty() && *tidy.begin() == "..")) {
        fail("the path '{}' leaves the game's folder", path);
    }
    return tidy.generic_string();
}

}  // namespace dogear
