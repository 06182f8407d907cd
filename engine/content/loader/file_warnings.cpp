#include "content/loader/file_warnings.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/files/layer_root.hpp"

namespace dogear {
namespace {

void warn_of_file(Diagnostics& diagnostics, std::string file, std::string cause) {
    if (diagnostics.size() < limit::errors)
        diagnostics.emplace_back(std::move(file), std::move(cause), Severity::warning);
}

// The engine's extension that this one is, or is a misspelling of. It is "" if there is none.
std::string_view intended_extension(std::string_view written) {
    const std::string extension = lower_case(written.substr(0, written.find_last_not_of(' ') + 1));
    if (extension == "po") return "po";
    if (edit_distance(extension, "json") <= 1) return "json";
    return edit_distance(extension, "script") <= 1 ? "script" : "";
}

// The name that was probably meant, or "". Backups, such as "quay.json.bak" and "quay.json~", are meant to be ignored.
std::string intended_name(std::string_view name) {
    constexpr std::string_view added_by_editors[] = {"txt", "text", "rtf", "doc", "docx", "odt", "md", ""};
    if (name.ends_with('~') || name.ends_with('#')) return "";
    std::vector<std::string_view> parts = split(name, '.');
    while (parts.size() > 2 && std::ranges::count(added_by_editors, lower_case(parts.back())) > 0) parts.pop_back();
    const std::string_view extension = parts.size() == 2 ? intended_extension(parts[1]) : "";
    return extension.empty() ? "" : fmt::format("{}.{}", parts[0], extension);
}

// Why a file under game/ that is neither a .json nor a .script looks like a mistake, or "".
std::string why_ignored(const GameFiles& files, const Layer& layer, const std::string& path) {
    const std::string folder = path.substr(0, path.rfind('/') + 1);
    const std::string name = path.substr(folder.size());
    if (name.ends_with(".po")) return folder == "game/languages/" ? "" : "it belongs directly in game/languages/";
    if (const std::string meant = intended_name(name); !meant.empty()) return fmt::format("rename it to '{}'", meant);
    // "quay.txt" may be notes, but not where quay is an object that lacks a script here.
    const std::string stem = name.ends_with(".txt") ? path.substr(0, path.size() - 4) : path;
    const bool stands_in = files.holder(stem + ".json") != nullptr && !layer.sizes.contains(stem + ".script");
    return stands_in ? "its name must end in .script or .json" : "";
}

// The same for a file or folder that lies beside game/ and assets/.
std::string why_ignored_at_top(const Layer& layer, const std::string& name, bool is_mod) {
    const std::string lower = lower_case(name);
    if (name != lower && (lower == "game/" || lower == "assets/")) return fmt::format("rename it to '{}'", lower);
    if (!is_mod) return "";
    if (name != "mod.json" && intended_name(lower) == "mod.json") return "rename it to 'mod.json'";
    return is_game_data(name) && !layer.top_names.contains("game/") ? "it belongs in a folder called game/" : "";
}

}  // namespace

void warn_of_ignored_files(const GameFiles& files, Diagnostics& diagnostics) {
    for (const Layer& layer : files.layers()) {
        const auto warn = [&](std::string_view path, const std::string& why) {
            if (path.ends_with('/')) path.remove_suffix(1);
            if (!why.empty()) warn_of_file(diagnostics, layer.prefix + std::string(path), "this is not read: " + why);
        };
        for (const auto& file : layer.sizes) {
            const std::string& path = file.first;
            if (path.starts_with("game/") && !path.ends_with(".json") && !path.ends_with(".script"))
                warn(path, why_ignored(files, layer, path));
        }
        for (const std::string& name : layer.top_names)
            warn(name, why_ignored_at_top(layer, name, &layer != files.layers().data()));
    }
    diagnostics.insert(diagnostics.end(), files.unused_copies().begin(), files.unused_copies().end());
}

void warn_of_garbled_names(const Content& content, Diagnostics& diagnostics) {
    std::set<std::string> named;
    for (const Layer& layer : content.files->layers()) {
        if (layer.not_utf8.empty()) continue;
        if (named.empty()) {
            for (const AssetUse& use : content.asset_uses) named.insert("assets/" + to_nfc(use.path));
            for (const auto& sheet : content.sheets) named.insert("assets/" + sheet.second.image);
        }
        for (const std::string& path : layer.not_utf8) {
            if (named.contains(path)) continue;
            warn_of_file(diagnostics, layer.prefix + repair_utf8(path),
                         "this name was stored in an old code page, not UTF-8, so the game may not find the file; "
                         "zip it again with UTF-8 names, or name it with English letters");
        }
    }
}

}  // namespace dogear
