// Opens a folder or a zip as a Layer, and rejects any path or link in it that leads outside.
#include <zip.h>

#include <algorithm>
#include <filesystem>
#include <mutex>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "content/files/game_files.hpp"
#include "content/files/layer_root.hpp"

namespace dogear {
namespace {

namespace fs = std::filesystem;

// From a path in a layer to the path of its file on disk, where the two differ.
using NamesOnDisk = std::map<std::string, std::string>;

// Picks a layer's files out of a flat list of paths, such as a zip's, and keys them by their paths in the layer.
template <class Entry>
std::map<std::string, Entry> pick_layer_files(std::map<std::string, Entry> all, Layer& layer) {
    std::erase_if(all, [](const auto& file) {
        return file.first.ends_with('/') || std::ranges::any_of(split(file.first, '/'), is_system_file);
    });
    const auto list = [&](const std::string& folder) {
        Listing names;
        for (auto file = all.lower_bound(folder); file != all.end() && file->first.starts_with(folder); ++file) {
            const std::size_t slash = file->first.find('/', folder.size());
            names.insert(
                file->first.substr(folder.size(), slash == std::string::npos ? slash : slash + 1 - folder.size()));
        }
        return names;
    };
    const std::string root = find_layer_root(list);
    layer.top_names = list(root);
    std::map<std::string, Entry> picked;
    for (const auto& [path, entry] : all) {
        if (!path.starts_with(root)) continue;
        const std::string inner = path.substr(root.size());
        if (inner.starts_with("game/") || inner.starts_with("assets/") || inner == "mod.json") picked[inner] = entry;
    }
    return picked;
}

class FolderLister {
public:
    FolderLister(fs::path root, Layer& layer) : root_(std::move(root)), layer_(layer) {}

    NamesOnDisk names_on_disk;

    void add(const fs::directory_entry& entry, const std::string& path) {
        std::error_code ignored;
        if (is_system_file(entry.path().filename().string()) ||
            !(entry.is_directory(ignored) || entry.is_regular_file(ignored)))
            return;
        if (entry.is_symlink()) {
            const fs::path target = fs::canonical(entry.path());
            if (*target.lexically_relative(root_).begin() == "..") {
                throw LocatedError(
                    Diagnostic(layer_.prefix + path, "this link leads outside the game's or mod's folder"));
            }
            if (entry.is_directory() && !followed_.insert(target).second) return;  // links can go round in a circle
        }
        if (!entry.is_directory()) return add_file(path, entry.file_size());
        for (const fs::directory_entry& inner : fs::directory_iterator(entry.path())) {
            add(inner, path + "/" + inner.path().filename().string());
        }
    }

private:
    void add_file(const std::string& path, std::uintmax_t size) {
        const std::string composed = to_nfc(path);
        if (composed != path) {
            if (layer_.sizes.contains(composed)) return;
            names_on_disk[composed] = path;
        } else {
            names_on_disk.erase(path);  // where both spellings exist, the composed one is read
        }
        layer_.sizes[composed] = size;
        if (!is_utf8(path)) layer_.not_utf8.push_back(path);
    }

    fs::path root_;
    Layer& layer_;
    std::set<fs::path> followed_;
};

Listing list_on_disk(const fs::path& folder) {
    Listing names;
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable), end; entry != end; entry.increment(unreadable)) {
        const std::string name = entry->path().filename().string();
        if (std::error_code broken; !is_system_file(name))
            names.insert(entry->is_directory(broken) ? name + "/" : name);
    }
    return names;
}

void fetch_from_disk(const fs::path& root, NamesOnDisk names, Layer& layer) {
    const auto on_disk = [root, names = std::make_shared<NamesOnDisk>(std::move(names))](const std::string& path) {
        const auto other = names->find(path);
        return (root / (other == names->end() ? path : other->second)).string();
    };
    layer.fetch = [on_disk](const std::string& path) { return read_file(on_disk(path), limit::asset_file); };
    layer.fetch_start = [on_disk](const std::string& path, std::size_t bytes) {
        return read_file_start(on_disk(path), bytes);
    };
}

// Some programs unpack a zip from Windows into one folder of files with names such as "game\rooms\hall.json".
void open_flattened_folder(const fs::path& root, Layer& layer) {
    NamesOnDisk all;
    for (const std::string& name : layer.top_names) {
        if (fs::is_regular_file(fs::symlink_status(root / name))) all[tidy_path(name)] = name;
    }
    NamesOnDisk picked = pick_layer_files(std::move(all), layer);
    for (const auto& [path, name] : picked) layer.sizes[path] = fs::file_size(root / name);
    fetch_from_disk(root, std::move(picked), layer);
}

void open_folder(const fs::path& outer, Layer& layer) {
    const std::string inner = find_layer_root([&](const std::string& folder) { return list_on_disk(outer / folder); });
    const fs::path root = fs::canonical(outer / inner);
    if (*root.lexically_relative(outer).begin() == "..")
        throw LocatedError(Diagnostic(layer.prefix + inner, "this link leads outside the game's or mod's folder"));
    layer.prefix += inner;
    layer.top_names = list_on_disk(root);
    const auto is_flattened = [](const std::string& name) {
        return name.find("game\\") != std::string::npos || name.find("assets\\") != std::string::npos;
    };
    if (!layer.top_names.contains("game/") && std::ranges::any_of(layer.top_names, is_flattened))
        return open_flattened_folder(root, layer);
    FolderLister lister(root, layer);
    for (const char* top : {"game", "assets", "mod.json"}) lister.add(fs::directory_entry(root / top), top);
    layer.folder = root.string();
    fetch_from_disk(root, std::move(lister.names_on_disk), layer);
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

void require_readable(const zip_stat_t& entry) {
    constexpr std::string_view remedy = "unzip it, and use the folder";
    if (entry.encryption_method != ZIP_EM_NONE) fail("this zip needs a password; {}", remedy);
    if (entry.comp_method == ZIP_CM_STORE || zip_compression_method_supported(entry.comp_method, 0) != 0) return;
    const std::string method = entry.comp_method == ZIP_CM_DEFLATE64 ? "Deflate64"
                               : entry.comp_method == ZIP_CM_LZMA    ? "LZMA"
                                                                     : fmt::format("method {}", entry.comp_method);
    fail("this zip is compressed with {}, which Dogear cannot read; {}", method, remedy);
}

void open_zip(const fs::path& file, Layer& layer) {
    const auto zip = std::make_shared<Zip>();
    zip->archive.reset(zip_open(file.string().c_str(), ZIP_RDONLY, nullptr));
    if (!zip->archive) fail("this is neither a folder nor a readable zip");
    std::map<std::string, zip_stat_t> all;
    for (zip_stat_t entry{}; zip_stat_index(zip->archive.get(), entry.index, 0, &entry) == 0; ++entry.index)
        all[tidy_path(entry.name)] = entry;
    zip->entries = pick_layer_files(std::move(all), layer);
    for (const auto& [path, entry] : zip->entries) {
        require_readable(entry);
        layer.sizes[path] = entry.size;
        // libzip reads a name that is not UTF-8 as code page 437, since a zip does not say which was used.
        const char* stored = zip_get_name(zip->archive.get(), entry.index, ZIP_FL_ENC_RAW);
        const bool is_ascii = count_characters(path) == path.size();
        if (!is_ascii && stored != nullptr && !is_utf8(stored)) layer.not_utf8.push_back(path);
    }
    layer.fetch = [zip](const std::string& path) { return zip->read(path); };
}

}  // namespace

Layer open_layer(const std::string& folder_or_zip) {
    try {
        const fs::path root = fs::canonical(folder_or_zip);
        Layer layer;
        layer.path = folder_or_zip;
        layer.prefix = folder_or_zip.ends_with('/') ? folder_or_zip : folder_or_zip + "/";
        if (fs::is_directory(root)) {
            layer.name = root.filename().string();
            open_folder(root, layer);
        } else {
            layer.name = root.stem().string();
            open_zip(root, layer);
        }
        return layer;
    } catch (const fs::filesystem_error& error) {
        throw LocatedError(Diagnostic(error.path1().empty() ? folder_or_zip : error.path1().string(),
                                      "this cannot be opened: " + error.code().message()));
    } catch (const Error& error) {
        throw LocatedError(Diagnostic(folder_or_zip, error.what()));
    }
}

}  // namespace dogear
