// Lists a folder or a zip, and refuses whatever in it would reach outside.
#include <zip.h>

#include <algorithm>
#include <filesystem>
#include <mutex>
#include <set>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "content/game_files.hpp"

namespace dogear {
namespace {

namespace fs = std::filesystem;

bool is_part_of_a_game(std::string_view path) {
    const bool hidden = path.find("/.") != std::string_view::npos;
    return !hidden && (path.starts_with("game/") || path.starts_with("assets/") || path == "mod.json");
}

class FolderLister {
public:
    FolderLister(fs::path root, Layer& layer) : root_(std::move(root)), layer_(layer) {}

    void add(const fs::directory_entry& entry, const std::string& path) {
        std::error_code ignored;
        if (entry.path().filename().native().starts_with('.') ||
            !(entry.is_directory(ignored) || entry.is_regular_file(ignored)))
            return;
        if (entry.is_symlink()) {
            const fs::path target = fs::canonical(entry.path());
            if (*target.lexically_relative(root_).begin() == "..") {
                throw Refusal(Diagnostic(layer_.prefix + path, "this link leads outside the game's or mod's folder"));
            }
            if (entry.is_directory() && !followed_.insert(target).second) return;  // links can go round in a circle
        }
        if (!entry.is_directory()) {
            layer_.sizes[path] = entry.file_size();
            return;
        }
        for (const fs::directory_entry& inner : fs::directory_iterator(entry.path())) {
            add(inner, path + "/" + inner.path().filename().native());
        }
    }

private:
    fs::path root_;
    Layer& layer_;
    std::set<fs::path> followed_;
};

void open_folder(const fs::path& root, Layer& layer) {
    FolderLister lister(root, layer);
    for (const char* top : {"game", "assets", "mod.json"}) lister.add(fs::directory_entry(root / top), top);
    layer.folder = root;
    layer.fetch = [root](const std::string& path) { return read_file(root / path, limit::asset_file); };
}

struct Zip {
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive{nullptr, zip_discard};
    std::map<std::string, zip_stat_t> entries;
    std::mutex reading;

    std::string read(const std::string& path) {
        const std::scoped_lock one_at_a_time(reading);
        const zip_stat_t& entry = entries.at(path);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive.get(), entry.index, 0),
                                                                      zip_fclose);
        if (!file) fail("this file cannot be unzipped: {}", zip_strerror(archive.get()));
        std::string bytes(entry.size, '\0');
        char beyond = 0;  // reading past the end is what checks the checksum
        if (zip_fread(file.get(), bytes.data(), entry.size) != static_cast<zip_int64_t>(entry.size) ||
            zip_fread(file.get(), &beyond, 1) != 0) {
            fail("this file is damaged in the zip");
        }
        return bytes;
    }
};

void open_zip(const fs::path& file, Layer& layer) {
    const auto zip = std::make_shared<Zip>();
    zip->archive.reset(zip_open(file.c_str(), ZIP_RDONLY, nullptr));
    if (!zip->archive) fail("this is neither a folder nor a readable zip");
    std::map<std::string, zip_stat_t> all;
    for (zip_stat_t entry{}; zip_stat_index(zip->archive.get(), entry.index, 0, &entry) == 0; ++entry.index) {
        const std::string path = tidy_path(entry.name);
        if (!path.ends_with('/') && !path.starts_with("__MACOSX/")) all[path] = entry;
    }
    // Zipping a folder, rather than its contents, puts everything one level down.
    const bool at_top = std::ranges::any_of(all, [](const auto& entry) { return is_part_of_a_game(entry.first); });
    for (const auto& [path, entry] : all) {
        const std::string inner = at_top ? path : path.substr(path.find('/') + 1);
        if (!is_part_of_a_game(inner)) continue;
        if (!zip->entries.emplace(inner, entry).second) fail("this zip holds more than one game or mod");
        layer.sizes[inner] = entry.size;
    }
    layer.fetch = [zip](const std::string& path) { return zip->read(path); };
}

}  // namespace

Layer open_layer(const std::string& folder_or_zip) {
    try {
        const fs::path root = fs::canonical(folder_or_zip);
        Layer layer;
        layer.prefix = folder_or_zip.ends_with('/') ? folder_or_zip : folder_or_zip + "/";
        if (fs::is_directory(root)) {
            layer.name = root.filename();
            open_folder(root, layer);
        } else {
            layer.name = root.stem();
            open_zip(root, layer);
        }
        return layer;
    } catch (const fs::filesystem_error& error) {
        throw Refusal(Diagnostic(error.path1().empty() ? folder_or_zip : error.path1().string(),
                                 "this cannot be opened: " + error.code().message()));
    } catch (const Problem& problem) {
        throw Refusal(Diagnostic(folder_or_zip, problem.what()));
    }
}

}  // namespace dogear
