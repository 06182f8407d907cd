#include "authoring/interface_copies.hpp"

#include <algorithm>
#include <filesystem>

#include "authoring/starter_game.hpp"
#include "base/text.hpp"
#include "content/screens/built_in_files.hpp"
#include "content/screens/screen_files.hpp"

namespace dogear {
namespace {

std::string_view file_name_in(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view screen_name_of(const BuiltInFile& file) {
    const std::string_view name = file_name_in(file.path);
    return name.substr(0, name.rfind('.'));
}

std::string opening_sentence(std::string_view json) {
    std::string comment;
    for (const std::string_view line : split(json, '\n')) {
        if (!line.starts_with("//")) break;
        comment += line.substr(2);
    }
    const std::size_t end = (comment + ' ').find(". ");
    return comment.substr(0, end == std::string::npos ? end : end + 1);
}

// Without "replace", the copy would only patch the original, and a control that its author deleted would stay.
std::string as_replacement(std::string_view json) {
    const Source source("", std::string(json));
    const Json root = read_json_tree(source);
    const std::size_t inside = root.where.offset + 1;
    const std::string space = root.children.empty() ? " " : json[inside] == '\n' ? "\n  " : " ";
    return fmt::format(R"({}{}"replace": true{}{})", json.substr(0, inside), space, root.children.empty() ? " " : ",",
                       json.substr(inside));
}

}  // namespace

std::string built_in_screen_list() {
    std::map<std::string_view, std::string> about;
    std::size_t widest = 0;
    for (const BuiltInFile& file : built_in_files()) {
        if (file.path.ends_with(".json")) about[screen_name_of(file)] = opening_sentence(file.text);
        widest = std::max(widest, screen_name_of(file).size());
    }
    std::string list;
    for (const auto& [name, sentence] : about)
        list += fmt::format("{:<{}}{}\n", name, sentence.empty() ? 0 : widest + 1, sentence);
    return list;
}

std::string interface_home(const std::string& game) {
    const Layer layer = open_layer(game);
    if (layer.folder.empty()) throw LocatedError(Diagnostic(game, "a zip cannot be changed; unzip it first"));
    if (std::ranges::none_of(std::array{"game/", "assets/", "mod.json"},
                             [&](const char* name) { return layer.top_names.contains(name); }))
        throw LocatedError(Diagnostic(game, "this is not a game or a mod: it has no game/, assets/ or mod.json"));
    return layer.folder;
}

std::vector<std::string> copy_built_in_screens(const std::string& game, std::span<const std::string> names,
                                               const std::string& out) {
    namespace fs = std::filesystem;
    const std::string home = interface_home(game);
    const Layer layer = open_layer(home);
    std::vector<std::string_view> known;
    for (const BuiltInFile& file : built_in_files()) known.push_back(screen_name_of(file));
    for (const std::string& name : names) {
        if (std::ranges::count(known, std::string_view(name)) > 0) continue;
        const std::string hint = did_you_mean(name, known);
        fail("there is no built-in screen named '{}'{}", name,
             hint.empty() ? "; leave out the names to list them" : hint);
    }

    const fs::path folder = out.empty() ? home : out;
    FilesInMemory copies;
    std::vector<std::string> written;
    for (const BuiltInFile& file : built_in_files()) {
        if (std::ranges::count(names, screen_name_of(file)) == 0) continue;
        const bool is_styles = file.path == styles_file;
        const std::string name(file_name_in(file.path));
        // The game may keep its own in a subfolder.
        const std::string path = !out.empty() ? name
                                 : is_styles  ? std::string(styles_file)
                                              : path_in_layer(layer, std::string(interface_folder) + name);
        written.push_back((folder / path).lexically_normal().string());
        if (std::error_code absent; fs::exists(fs::symlink_status(written.back(), absent)))
            throw LocatedError(Diagnostic(written.back(),
                                          "this file exists, so nothing was written; use --out to put ours elsewhere"));
        copies[path] = is_styles || !name.ends_with(".json") ? std::string(file.text) : as_replacement(file.text);
    }
    write_tree(folder.string(), copies);
    return written;
}

}  // namespace dogear
