#include "content/files/game_files.hpp"

#include <algorithm>
#include <filesystem>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "content/files/layer_root.hpp"
#include "content/files/mods.hpp"

namespace dogear {
namespace {

// What to do about a folder or zip in which nothing was found, if what it holds gives a clue.
std::string layout_hint(const Layer& layer) {
    for (const std::string& name : layer.top_names) {
        const std::string lower = lower_case(name);
        if (name != lower && (lower == "game/" || lower == "assets/"))
            return fmt::format("; rename '{}' to '{}'", name, lower);
        if (!layer.sizes.empty()) continue;
        if (belongs_in_game_folder(name)) return fmt::format("; '{}' belongs in a folder called game/", name);
        if (lower.ends_with(".zip")) return fmt::format("; it holds '{}', which must be taken out first", name);
    }
    return "";
}

Diagnostic why_not_a_game(const Layer& layer) {
    for (const auto& file : layer.sizes) {
        const std::string lower = lower_case(file.first);
        if (lower == "game/game.json")
            return Diagnostic(file.first, "this name is in the wrong letter case").suggest("game/game.json");
        if (lower == "game/game.json.txt") return {file.first, "this is not read: rename it to 'game.json'"};
    }
    return {"game/game.json",
            fmt::format("this file is missing, so '{}' is not a game{}", layer.path, layout_hint(layer))};
}

std::vector<Layer> open_game_layer(const std::string& game) {
    std::vector<Layer> layers;
    Layer& layer = layers.emplace_back(open_layer(game));
    if (!layer.sizes.contains("game/game.json")) throw LocatedError(why_not_a_game(layer));
    layer.name = layer.prefix = "";
    return layers;
}

}  // namespace

Layer open_mod_layer(const std::string& folder_or_zip) {
    Layer layer = open_layer(folder_or_zip);
    if (layer.sizes.empty())
        throw LocatedError(
            Diagnostic(folder_or_zip, "this is not a mod: it has no game/ or assets/ folder" + layout_hint(layer)));
    return layer;
}

std::string Layer::read(const std::string& file, std::size_t most_bytes) const {
    return at(prefix + file, [&] {
        const auto found = sizes.find(file);
        if (found == sizes.end()) fail("this file is missing");
        if (found->second > most_bytes) fail("this file is past the limit of {} MiB", most_bytes / limit::mebibyte);
        return fetch(file);
    });
}

std::shared_ptr<const Source> Layer::source(const std::string& file) const {
    return std::make_shared<const Source>(prefix + file, read(file, limit::data_file));
}

Layer layer_in_memory(FilesInMemory files) {
    Layer layer;
    for (const auto& [path, bytes] : files) layer.sizes[path] = bytes.size();
    layer.fetch = [held = std::make_shared<FilesInMemory>(std::move(files))](const std::string& path) {
        return held->at(path);
    };
    return layer;
}

GameFiles::GameFiles(const std::string& game, const std::vector<std::string>& mods)
    : GameFiles(open_game_layer(game), mods) {}

GameFiles::GameFiles(std::vector<Layer> layers, const std::vector<std::string>& mods) : layers_(std::move(layers)) {
    std::vector<Layer> given(std::move_iterator(layers_.begin() + 1), std::move_iterator(layers_.end()));
    layers_.resize(1);
    for (const std::string& mod : mods) given.push_back(open_mod_layer(mod));
    std::vector<Mod> manifests;
    manifests.reserve(given.size());
    for (const Layer& layer : given) manifests.push_back(read_mod_leniently(layer));
    for (const std::vector<std::size_t>& copies : group_copies(manifests)) {
        layers_.push_back(std::move(given[copies[0]]));
        for (const std::size_t other : std::span(copies).subspan(1))
            unused_copies_.push_back(unused_copy(manifests[other], manifests[copies[0]]));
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
    } catch (const Error&) {
        return false;
    }
}

std::string GameFiles::read_asset(std::string_view path) const {
    const std::string full = "assets/" + at({}, [&] { return tidy_path(path); });
    const Layer* layer = holder(full);
    return (layer != nullptr ? *layer : layers_[0]).read(full, limit::asset_file);
}

bool GameFiles::request_asset(std::string_view path) const {
    if (!has_asset(path)) return true;  // reading it will say so
    const std::string full = "assets/" + tidy_path(path);
    const Layer& layer = *holder(full);
    return !layer.request || layer.request(full);
}

std::string tidy_path(std::string_view path) {
    std::string slashed(path);
    std::ranges::replace(slashed, '\\', '/');
    const std::filesystem::path tidy = std::filesystem::path(slashed).lexically_normal();
    const bool has_drive = slashed.size() > 1 && slashed[1] == ':';
    if (tidy.has_root_path() || has_drive || (!tidy.empty() && *tidy.begin() == "..")) {
        fail("the path '{}' leaves the game's folder", path);
    }
    return to_nfc(tidy.generic_string());
}

}  // namespace dogear
