#include "editor/project/objects.hpp"

#include "base/text.hpp"
#include "check/with_interface.hpp"
#include "content/loader/documents.hpp"
#include "editor/files/reloader.hpp"
#include "refactor/json_layout.hpp"

namespace dogear::editor {
namespace {

void require_free_file_id(const Content& content, Kind kind, const std::string& id) {
    if (!is_id(id)) fail("'{}' is not an id: use letters, digits and _, and no digit first", id);
    // Windows and macOS take names that differ only in case for one file.
    for (const ObjectId other : content.all(kind)) {
        if (lower_case(content[other].id) == lower_case(id))
            fail("there is already {} '{}'", with_article(singular(kind)), content[other].id);
    }
}

// "old_well" is shown to players as "Old well".
std::string name_for_new_object(std::string id) {
    std::ranges::replace(id, '_', ' ');
    if (id[0] >= 'a' && id[0] <= 'z') id[0] = static_cast<char>(id[0] - 'a' + 'A');
    return id;
}

std::string new_room_data(const Content& content, const std::string& name) {
    const Point size = content.default_value(ObjectId::game, Key::resolution).point();
    const auto at_share = [&](double x, double y) { return Point{std::round(size.x * x), std::round(size.y * y)}; };
    const Polygon floor{at_share(0.05, 0.67), at_share(0.95, 0.67), at_share(0.95, 0.92), at_share(0.05, 0.92)};
    return fmt::format(R"({{
  "name": "{}",
  "walkable_areas": {{
    "floor": {{ "polygon": {} }}
  }},
  "markers": {{ "entrance": {} }}
}}
)",
                       name, one_line(Value(floor)), one_line(at_share(0.5, 0.8)));
}

constexpr const char* new_dialog_script = R"(option hello "Hello.":
    player "Nice weather."

option bye "Goodbye.":
    stop_dialog()
)";

constexpr const char* new_screen_data = R"({{
  "controls": {{
    "heading": {{ "type": "label", "text": "{}" }},
    "leave": {{ "type": "button", "text": "Leave" }}
  }}
}}
)";

// The object's data files and scripts in every layer, as changes that leave them as they are.
FileChanges own_files(const Content& content, ObjectId object) {
    FileChanges files;
    const std::vector<Layer>& layers = content.files->layers();
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        for (const char* extension : {"json", "script"}) {
            const std::string file = path_in_layer(
                layers[layer],
                fmt::format("game/{}/{}.{}", group_name(content[object].kind), content[object].id, extension));
            if (!layers[layer].sizes.contains(file)) continue;
            const std::string bytes = layers[layer].read(file, limit::data_file);
            files.push_back({layer, file, bytes, bytes});
        }
    }
    return files;
}

std::string with_own_name_replaced(const Content& content, ObjectId object, const Source& script,
                                   const std::string& id) {
    std::set<std::uint32_t> starts;  // a handler for two verbs is compiled, and so mentioned, twice
    Splices splices;
    for (const Mention& mention : content.mentions) {
        const SourceRange& range = mention.range;
        if (mention.symbol.kind == SymbolKind::object && mention.symbol.object == object && range.source == &script &&
            range.text() == content[object].id && starts.insert(range.start).second)
            splices.push_back({range.start, range.end, id});
    }
    return spliced(script.text(), std::move(splices));
}

// The last field of a record that begins at or before the place.
const Json* field_around(const Json& record, const Diagnostic& place) {
    const Json* found = nullptr;
    for (const Json& field : record.children) {
        if (record.type != Value::Type::record) break;
        const Diagnostic start(field.key_where, "");
        if (std::tie(start.line, start.column) <= std::tie(place.line, place.column)) found = &field;
    }
    return found;
}

}  // namespace

std::string unused_file_id(const Content& content, Kind kind, const std::string& stem) {
    std::string id = stem;
    for (int number = 2; content.find(kind, id) != ObjectId::none; ++number) id = fmt::format("{}_{}", stem, number);
    return id;
}

FileChanges create_object(const Content& content, std::size_t layer, Kind kind, const std::string& id) {
    require_free_file_id(content, kind, id);
    const std::string name = name_for_new_object(id);
    const auto file = [&](const char* extension, std::string text) {
        return FileChange{layer, fmt::format("game/{}/{}.{}", group_name(kind), id, extension), {}, std::move(text)};
    };
    switch (kind) {
        case Kind::room: return {file("json", new_room_data(content, name))};
        case Kind::dialog: return {file("script", new_dialog_script)};
        case Kind::screen:
            return {file("json", fmt::format(new_screen_data, name)),
                    file("script", "on click leave:\n    close_screen()\n")};
        default: return {file("json", fmt::format("{{\n  \"name\": \"{}\"\n}}\n", name))};
    }
}

FileChanges duplicate_object(const Content& content, ObjectId object, const std::string& id,
                             std::optional<std::size_t> layer) {
    require_free_file_id(content, content[object].kind, id);
    FileChanges copies = own_files(content, object);
    if (layer && !copies.empty() && copies.front().layer != copies.back().layer)
        fail("a mod changes {}, so it cannot be copied into one layer", content.path(object));
    for (FileChange& copy : copies) {
        const Source* source = loaded_file(content, copy.layer, copy.file);
        if (copy.file.ends_with(".script") && source != nullptr) {
            copy.after = with_own_name_replaced(content, object, *source, id);
        } else if (content[object].kind == Kind::room) {
            copy.after = edit_json(copy.file, *copy.before, {"characters"}, std::nullopt);
        }
        copy.file.replace(copy.file.rfind('/') + 1, content[object].id.size(), id);
        copy.layer = layer.value_or(copy.layer);
        copy.before.reset();
    }
    return copies;
}

FileChanges remove_starting_place(const Content& content, ObjectId character) {
    FileChanges changes;
    const JsonPath path{"characters", content[character].id};
    for (const ObjectId room : content.all(Kind::room)) {
        for (FileChange& file : own_files(content, room)) {
            const Source* source = loaded_file(content, file.layer, file.file);
            if (!file.file.ends_with(".json") || source == nullptr || !value_at(*source, path)) continue;
            file.after = edit_json(file.file, *file.before, path, std::nullopt);
            changes.push_back(std::move(file));
        }
    }
    return changes;
}

Deletion delete_object(const Content& content, ObjectId object) {
    Deletion deletion{own_files(content, object)};
    for (FileChange& change : deletion.changes) change.after.reset();
    if (content[object].kind == Kind::character)
        std::ranges::move(remove_starting_place(content, object), std::back_inserter(deletion.changes));
    // Loading the game without it finds every use: of the object, its children, its properties and its functions.
    LoadResult without = load_content(
        std::make_shared<GameFiles>(with_changes(rescan_layers(*content.files), deletion.changes)), content.commands);
    add_interface_diagnostics(without);
    std::ranges::copy_if(without.diagnostics, std::back_inserter(deletion.uses),
                         [](const Diagnostic& one) { return one.severity == Severity::error; });
    return deletion;
}

ObjectId object_at(const Content& content, const Diagnostic& place) {
    const auto owner = std::ranges::find_if(content.objects, [&](const Object& object) {
        return object.where.source != nullptr && object.where.source->path() == place.file;
    });
    if (owner == content.objects.end() || !place.file.ends_with(".json")) return ObjectId::none;
    const auto id = static_cast<ObjectId>(owner - content.objects.begin());
    if (owner->kind != Kind::room) return id;
    const Json root = read_json_tree(*owner->where.source);
    const Json* group = field_around(root, place);
    const Json* entry = group != nullptr && group_in(Kind::room, group->key) ? field_around(*group, place) : nullptr;
    const ObjectId child = entry != nullptr ? content.child(id, entry->key) : ObjectId::none;
    return child != ObjectId::none ? child : id;
}

}  // namespace dogear::editor
