#include "content/screens/screen_files.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/screens/built_in_files.hpp"

namespace dogear {
namespace {

const std::map<std::string_view, std::shared_ptr<const Source>>& built_in_sources() {
    static const auto sources = [] {
        std::map<std::string_view, std::shared_ptr<const Source>> made;
        for (const BuiltInFile& file : built_in_files())
            made[file.path] =
                std::make_shared<Source>(std::string(built_in_prefix).append(file.path), std::string(file.text));
        return made;
    }();
    return sources;
}

// Calls `take` with each file whose path starts so, layer by layer.
void for_each_file(const GameFiles* files, std::string_view start, Diagnostics& diagnostics, const auto& take) {
    for (const auto& [path, source] : built_in_sources()) {
        if (path.starts_with(start)) take(path, Document::File{0, source});
    }
    for (std::size_t index = 0; files != nullptr && index < files->layers().size(); ++index) {
        const Layer& layer = files->layers()[index];
        for (auto file = layer.sizes.lower_bound(start); file != layer.sizes.end() && file->first.starts_with(start);
             ++file) {
            const std::string& path = file->first;
            if (path.ends_with(".json") || path.ends_with(".script"))
                collect_errors(diagnostics, [&] { take(path, Document::File{index + 1, layer.source(path)}); });
        }
    }
}

std::optional<Json> take_key(Json& record, std::string_view key) {
    const auto found = std::ranges::find(record.children, key, &Json::key);
    if (found == record.children.end()) return std::nullopt;
    Json taken = std::move(*found);
    record.children.erase(found);
    return taken;
}

// The list that holds the control, and its position there. The list is null if there is no such control.
std::pair<std::vector<Json>*, std::ptrdiff_t> find_control_json(Json& holder, std::string_view id) {
    const auto group = std::ranges::find(holder.children, "controls", &Json::key);
    for (std::ptrdiff_t i = 0; group != holder.children.end() && i < std::ssize(group->children); ++i) {
        Json& control = group->children.begin()[i];
        if (control.key == id) return {&group->children, i};
        if (const auto inside = find_control_json(control, id); inside.first != nullptr) return inside;
    }
    return {nullptr, 0};
}

void list_control_ids(const Json& holder, std::vector<std::string>& ids) {
    const Json* group = holder.find("controls");
    for (const Json& control : group != nullptr ? std::span(group->children) : std::span<const Json>()) {
        ids.push_back(control.key);
        list_control_ids(control, ids);
    }
}

void move_beside(Json& screen, const std::string& id, const Json& neighbour, bool after) {
    const auto [from, index] = find_control_json(screen, id);
    Json moved = std::move(from->begin()[index]);
    from->erase(from->begin() + index);
    const auto [to, place] = find_control_json(screen, neighbour.text());
    if (to == nullptr) fail_at(neighbour.where, "this screen has no other control named '{}'", neighbour.text());
    to->insert(to->begin() + place + (after ? 1 : 0), std::move(moved));
}

// Patches the screen itself if `id` is empty, and otherwise that control of it.
void patch_control(Json& screen, const std::string& id, Json patch) {
    const auto patched = [&]() -> Json& {
        const auto [list, index] = find_control_json(screen, id);
        return id.empty() ? screen : list->begin()[index];
    };
    patch.fields();
    const std::optional<Json> before = id.empty() ? std::nullopt : take_key(patch, "before");
    const std::optional<Json> after = id.empty() ? std::nullopt : take_key(patch, "after");
    const Json* group = patch.find("controls");
    std::optional<Json> controls =
        group != nullptr && group->type == Value::Type::record ? take_key(patch, "controls") : std::nullopt;
    merge_patch(patched(), std::move(patch));
    if (before || after) move_beside(screen, id, before ? *before : *after, !before);
    if (!controls) return;

    for (Json& change : std::exchange(controls->children, {})) {
        const std::string child = change.key;
        if (!is_id(child))
            fail_at(change.key_where, "'{}' is not an id: use letters, digits and _, and no digit first", child);
        const auto [list, index] = find_control_json(screen, child);
        if (change.type == Value::Type::none) {
            if (list == nullptr) fail_at(change.key_where, "this screen has no control named '{}' to remove", child);
            list->erase(list->begin() + index);
            continue;
        }
        if (list == nullptr) {
            if (patched().find("controls") == nullptr) patched().children.push_back(*controls);
            std::ranges::find(patched().children, "controls", &Json::key)
                ->children.push_back(
                    {Value::Type::record, change.closing, {}, {}, child, change.key_where, change.where});
        }
        if (!id.empty() && list != nullptr &&
            (child == id || find_control_json(list->begin()[index], id).first != nullptr))
            fail_at(change.key_where, "'{}' cannot be inside itself", child);
        patch_control(screen, child, std::move(change));
    }
}

}  // namespace

bool is_interface_file(std::string_view path) {
    return path == styles_file ||
           (path.starts_with(interface_folder) && (path.ends_with(".json") || path.ends_with(".script")));
}

bool changes_interface(const GameFiles& files) {
    return files.holder(styles_file) != nullptr || std::ranges::any_of(files.list(interface_folder), is_interface_file);
}

std::vector<Document> interface_documents(const GameFiles* files, Diagnostics& diagnostics) {
    std::map<std::string, Document> by_id;
    for_each_file(files, interface_folder, diagnostics, [&](std::string_view path, Document::File file) {
        const std::string_view name = path.substr(path.rfind('/') + 1);
        const std::string id(name.substr(0, name.rfind('.')));
        const SourceLocation top{file.source.get(), 0};
        if (!is_id(id))
            fail_at(top, "the file's name, '{}', is not an id: use letters, digits and _, and no digit first", id);
        Document& document = by_id.try_emplace(id, Document{Kind::screen, id}).first->second;
        std::vector<Document::File>& same_kind = path.ends_with(".json") ? document.data : document.scripts;
        if (!same_kind.empty() && same_kind.back().layer == file.layer)
            fail_at(top, "the screen '{}' already has this file, {}", id, same_kind.back().source->path());
        same_kind.push_back(std::move(file));
    });
    std::vector<Document> documents;
    documents.reserve(by_id.size());
    for (auto& entry : by_id) documents.push_back(std::move(entry.second));
    return documents;
}

Document styles_document(const GameFiles* files, Diagnostics& diagnostics) {
    Document document;
    for_each_file(files, styles_file, diagnostics, [&](std::string_view path, Document::File file) {
        if (path == styles_file) document.data.push_back(std::move(file));
    });
    return document;
}

MergedScreen merged_screen(const Document& document) {
    MergedScreen merged;
    bool first = true;
    for (const Document::File& file : document.data) {
        require_utf8(*file.source);
        Json json = read_json_tree(*file.source);
        if (json.type == Value::Type::none && !first) {
            if (is_built_in(*document.data[0].source))
                fail_at(json.where, R"(a built-in screen cannot be removed; to hide it, write {{ "if": false }})");
            merged.json = std::move(json);
            first = true;
            continue;
        }
        if (json.type != Value::Type::record) fail_at(json.where, "a data file holds one record, in {{ and }}");
        take_key(json, "$schema");
        if (const std::optional<Json> units = take_key(json, "units")) {
            if (units->text() != "pixels" && units->text() != "interface")
                fail_at(units->where, R"('units' must be "pixels" or "interface")");
            if (units->text() == "interface") merged.in_interface_units.push_back(file.source.get());
        }
        if (const std::optional<Json> replace = take_key(json, "replace")) {
            if (replace->type != Value::Type::boolean) fail_at(replace->where, "'replace' must be true or false");
            if (replace->scalar.truth()) merged.first_layer = file.layer;
            first = first || replace->scalar.truth();
        }
        if (std::exchange(first, false)) {
            merged.json = std::move(json);
        } else {
            std::vector<std::string> before;
            list_control_ids(merged.json, before);
            patch_control(merged.json, "", std::move(json));
            for (std::string& id : before) {
                if (find_control_json(merged.json, id).first != nullptr) continue;
                merged.removed.push_back(std::move(id));
                merged.last_removing_layer = file.layer;
            }
        }
    }
    return merged;
}

}  // namespace dogear
