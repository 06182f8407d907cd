#include "content/loader/documents.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "content/screens/screen_files.hpp"

namespace dogear {
namespace {

// Whether a key of an object holds the author's own properties.
bool declares_properties(std::string_view key) {
    return key == "state" || key == "visit_state" || key == "globals" || key == "profile";
}

// Applies a JSON merge patch (RFC 7396), except that null is a value inside the keys that declare custom properties.
// `level` counts keys from the top of the file; at odd levels they are ids, and a prop may well be called "state".
void merge_patch(Json& base, Json patch, int level, bool null_is_a_value) {
    if (patch.type != Value::Type::record) {
        base = std::move(patch);
        return;
    }
    std::vector<Json> changes = std::exchange(patch.children, {});
    if (base.type != Value::Type::record) base = std::move(patch);
    for (Json& change : changes) {
        const auto old = std::ranges::find(base.children, change.key, &Json::key);
        if (change.type == Value::Type::none && !null_is_a_value) {
            if (old != base.children.end()) base.children.erase(old);
            continue;
        }
        Json& field = old == base.children.end() ? base.children.emplace_back() : *old;
        const bool declares = level % 2 == 0 && declares_properties(change.key);
        merge_patch(field, std::move(change), level + 1, null_is_a_value || declares);
    }
}

// The id names the folder of a player's saves and marks each save as this game's, so no mod may change it.
void keep_game_id(const Json& game, Json& patch, Diagnostics& diagnostics) {
    const Json* own = game.find("id");
    const Json* given = patch.find("id");
    if (given == nullptr) return;
    if (own != nullptr && given->value() != own->value()) {
        diagnostics.emplace_back(given->where,
                                 "a mod cannot change the game's id, which players' saves depend on; remove this key");
    }
    std::erase_if(patch.children, [](const Json& field) { return field.key == "id"; });
}

// Gives an empty Document for the object that a file belongs to, or nothing if the engine does not read its folder.
std::optional<Document> identify(std::string_view path) {
    const std::string_view stem = path.substr(0, path.rfind('.'));
    if (stem == "game/game" || (path.starts_with("game/scripts/") && path.ends_with(".script"))) return Document{};
    const auto parts = split(stem, '/');
    const auto kind = parts.size() >= 3 ? group_in(Kind::game, parts[1]) : std::nullopt;
    if (!kind) return std::nullopt;
    return Document{*kind, std::string(parts.back())};
}

std::string folders_that_are_read() {
    std::string folders;
    for (const Kind kind : file_kinds) folders += fmt::format("{}/, ", group_name(kind));
    return folders + "interface/, or if it is a shared script, scripts/";
}

// An object has at most one data file and one script in a layer, whichever subfolders they are in.
void add_file(std::vector<Document::File>& files, Document::File file, Diagnostics& diagnostics) {
    if (files.empty() || files.back().layer != file.layer) return files.push_back(std::move(file));
    const auto depth = [](const Document::File& one) { return std::ranges::count(one.source->path(), '/'); };
    if (depth(file) < depth(files.back())) std::swap(file, files.back());
    // A game may keep old copies in a subfolder. It still runs, on the file that is nearest the top.
    diagnostics.emplace_back(
        file.source->path(),
        fmt::format("this file has the same id as {}; rename or remove one of them", files.back().source->path()),
        depth(file) == depth(files.back()) ? Severity::error : Severity::recoverable_error);
}

}  // namespace

std::vector<Document> gather_documents(const GameFiles& files, Diagnostics& diagnostics) {
    std::map<std::pair<Kind, std::string>, Document> documents;
    documents[{Kind::game, ""}];
    for (std::size_t index = 0; index < files.layers().size(); ++index) {
        const Layer& layer = files.layers()[index];
        for (const auto& file : layer.sizes) {
            const std::string& path = file.first;
            const bool is_data = path.ends_with(".json");
            if (!path.starts_with("game/") || !(is_data || path.ends_with(".script"))) continue;
            if (is_interface_file(path)) continue;  // it belongs to no object, and has a reader of its own
            const auto name = identify(path);
            if (!name && (edit_distance(path, styles_file) <= 2 || path.ends_with("/styles.json"))) {
                diagnostics.emplace_back(layer.prefix + path, "this file is not read", Severity::warning)
                    .suggest(styles_file);
            } else if (!name) {
                diagnostics.emplace_back(layer.prefix + path,
                                         "this file is not read: it belongs in " + folders_that_are_read(),
                                         Severity::warning);
            } else if (name->kind != Kind::game && !is_id(name->id)) {
                // In a subfolder it may be a draft, which need not stop the game.
                const bool in_subfolder = std::ranges::count(path, '/') > 2;
                diagnostics.emplace_back(
                    layer.prefix + path,
                    fmt::format("the file's name, '{}', is not an id: use letters, digits and _, and no digit first",
                                name->id),
                    in_subfolder ? Severity::warning : Severity::error);
            } else {
                collect_errors(diagnostics, [&] {
                    Document::File read{index, layer.source(path)};
                    Document& document = documents.try_emplace({name->kind, name->id}, *name).first->second;
                    std::vector<Document::File>& list = is_data ? document.data : document.scripts;
                    if (name->kind == Kind::game) return list.push_back(std::move(read));
                    add_file(list, std::move(read), diagnostics);
                });
            }
        }
    }
    std::vector<Document> ordered;
    ordered.reserve(documents.size());
    for (auto& entry : documents) ordered.push_back(std::move(entry.second));
    return ordered;
}

std::string path_in_layer(const Layer& layer, const std::string& path) {
    const std::size_t slash = path.rfind('/');
    const std::string folder = path.substr(0, slash + 1);
    if (folder == "game/" || layer.sizes.contains(path)) return path;
    const std::string* found = nullptr;
    for (auto file = layer.sizes.lower_bound(folder); file != layer.sizes.end(); ++file) {
        const std::string& other = file->first;
        if (!other.starts_with(folder)) break;
        if (!other.ends_with(std::string_view(path).substr(slash))) continue;
        if (found == nullptr || std::ranges::count(other, '/') < std::ranges::count(*found, '/')) found = &other;
    }
    return found != nullptr ? *found : path;
}

void merge_patch(Json& base, Json patch) { merge_patch(base, std::move(patch), 0, false); }

Json merged_data(const Document& document, Diagnostics& diagnostics) {
    Json merged{.type = Value::Type::record};
    for (const Document::File& file : document.data) {
        require_utf8(*file.source);
        Json json = read_json_tree(*file.source);
        const bool removed = file.layer > 0 && json.type == Value::Type::none && document.kind != Kind::game;
        if (!removed && json.type != Value::Type::record)
            fail_at(json.where, "a data file holds one record, in {{ and }}");
        if (file.layer == 0) {
            merged = std::move(json);
        } else {
            if (merged.where.source == nullptr) merged.where = json.where;
            if (document.kind == Kind::game) keep_game_id(merged, json, diagnostics);
            merge_patch(merged, std::move(json), 0, false);
        }
    }
    return merged;
}

}  // namespace dogear
