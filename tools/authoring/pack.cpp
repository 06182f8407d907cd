#include "authoring/pack.hpp"

#include "analysis/script_lines.hpp"
#include "authoring/zip_writer.hpp"
#include "base/text.hpp"
#include "check/with_interface.hpp"
#include "content/files/game_files.hpp"
#include "content/media/media_checks.hpp"
#include "content/media/subtitles.hpp"
#include "content/voices/mouth_cues.hpp"

namespace dogear {

// This is an allowlist, because stray files can have any name. Text files are kept, since they may be licences.
std::set<std::string> files_to_ship(const Content& game, const Layer& layer) {
    const LoadResult whole = with_own_interface(game);
    const Content& content = *whole.content;
    std::set<std::string> used;
    for (const auto& source : content.sources) used.insert(source->path());
    for (const AssetUse& use : content.asset_uses) used.insert(layer.prefix + "assets/" + tidy_path(use.path));
    for (const auto& entry : content.sheets) used.insert(layer.prefix + "assets/" + entry.second.image);
    for (const std::string& clip : voice_clips_in(content))
        used.insert(layer.prefix + "assets/" + cue_file_of(content, clip));
    std::set<std::string> paths;
    for (const auto& [path, size] : layer.sizes) {
        const bool is_asset = path.starts_with("assets/");
        if (is_asset && content.files->holder(path) != &layer) continue;  // a mod replaces it
        const std::string name = lower_case(path.substr(path.rfind('/') + 1));
        const bool is_text = name.ends_with(".txt") || name.ends_with(".md") || name == "license" ||
                             name == "licence" || name == "copying";
        const bool is_translation = path.starts_with("game/languages/") && path.ends_with(".po");
        if (used.contains(layer.prefix + path) || (path == "mod.json" && !layer.name.empty()) || is_translation ||
            (is_asset && (media_form(path) || is_subtitles_path(path) || is_text)))
            paths.insert(path);
    }
    return paths;
}

bool is_compressed_already(std::string_view path) {
    return media_form(path) && media_form(path) != Type::Form::font && !path.ends_with(".json") &&
           !path.ends_with(".wav");
}

std::size_t pack_game(const Content& content, const std::string& zip_path) {
    const Layer& game = content.files->layers()[0];
    std::vector<ZipEntry> entries;
    for (const std::string& path : files_to_ship(content, game))
        entries.push_back(
            {.name = path, .bytes = game.read(path, limit::asset_file), .compress = !is_compressed_already(path)});
    write_zip(zip_path, entries);
    return entries.size();
}

}  // namespace dogear
