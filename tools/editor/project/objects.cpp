#include "editor/project/objects.hpp"

#include "base/text.hpp"
#include "check/with_interface.hpp"
#include "content/loader/documents.hpp"
#include "editor/files/reloader.hpp"
#include "refactor/json_layout.hpp"
#include "refactor/rename.hpp"

namespace dogear::editor {
namespace {

void require_free_file_id(const Content& content, Kind kind, const std::string& id) {
    check_new_id(id);
    // Windows and macOS take names that differ only in case for one file.
    for (const ObjectId other : content.all(kind)) {
        if (lower_case(content[other].id) == lower_case(id))
            fail("there is already {} '{}'", with_article(singular(kind)), content[other].id);
    }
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

// The changes that take a character out of the room files that place it, in these layers and above.
void remove_starting_place(const Content& content, ObjectId character, std::size_t lowest, FileChanges& changes) {
    const JsonPath path{"characters", content[character].id};
    for (const ObjectId room : content.all(Kind::room)) {
        for (FileChange& file : own_files(content, room)) {
            const Source* source = loaded_file(content, file.layer, file.file);
            if (file.layer < lowest || !file.file.ends_with(".json") || source == nullptr || !value_at(*source, path))
                continue;
            file.after = edit_json(file.file, *file.before, path, std::nullopt);
            changes.push_back(std::move(file));
        }
    }
}

FileChanges files_without(const Content& content, ObjectId object, std::size_t lowest) {
    FileChanges changes = own_files(content, object);
    for (FileChange& change : changes) change.after.reset();
    if (std::erase_if(changes, [&](const FileChange& change) { return change.layer < lowest; }) > 0) {
        // A mod removes what lies below it with a data file that holds only null.
        const std::string file = path_in_layer(content.files->layers()[lowest], edit_for(content, object).file);
        auto data = std::ranges::find_if(
            changes, [&](const FileChange& change) { return change.layer == lowest && change.file == file; });
        if (data == changes.end()) data = changes.insert(data, {lowest, file});
        data->after = "null\n";
    }
    if (content[object].kind == Kind::character) remove_starting_place(content, object, lowest, changes);
    return changes;
}

std::string kind_and_id(const Object& object) { return fmt::format("{} {}", singular(object.kind), object.id); }

}  // namespace

std::string unused_file_id(const Content& content, Kind kind, const std::string& stem) {
    std::string id = stem;
    for (int number = 2; content.find(kind, id) != ObjectId::none; ++number) id = fmt::format("{}_{}", stem, number);
    return id;
}

RoomChange plan_new_object(const EditorModel& model, Kind kind, const std::string& id) {
    const Content& content = model.session.content();
    require_free_file_id(content, kind, id);
    RoomChange change{fmt::format("add {} {}", singular(kind), id)};
    const auto add_file = [&](const char* extension, std::string text) {
        change.files.push_back({layer_for_new_files(model),
                                fmt::format("game/{}/{}.{}", group_name(kind), id, extension), std::nullopt,
                                std::move(text)});
    };
    const std::string name = name_from_id(id);
    if (kind == Kind::room) add_file("json", new_room_data(content, name));
    if (kind == Kind::character || kind == Kind::item)
        add_file("json", fmt::format("{{\n  \"name\": \"{}\"\n}}\n", name));
    if (kind == Kind::dialog) add_file("script", new_dialog_script);
    if (kind == Kind::screen) {
        add_file("json", fmt::format(new_screen_data, name));
        add_file("script", "on click leave:\n    close_screen()\n");
    }
    return change;
}

RoomChange plan_duplicate(const EditorModel& model, ObjectId object, const std::string& id) {
    const Content& content = model.session.content();
    require_free_file_id(content, content[object].kind, id);
    FileChanges copies = own_files(content, object);
    if (model.writer.target && !copies.empty() && copies.front().layer != copies.back().layer)
        fail("a mod changes {}, so it cannot be copied into one layer", content.path(object));
    for (FileChange& copy : copies) {
        const Source* source = loaded_file(content, copy.layer, copy.file);
        if (copy.file.ends_with(".script")) {
            if (source != nullptr) copy.after = with_own_name_replaced(content, object, *source, id);
        } else if (content[object].kind == Kind::room) {
            copy.after = edit_json(copy.file, *copy.before, {"characters"}, std::nullopt);
        }
        copy.file.replace(copy.file.rfind('/') + 1, content[object].id.size(), id);
        copy.layer = model.writer.target.value_or(copy.layer);
        copy.before.reset();
    }
    return {fmt::format("copy {} to {}", kind_and_id(content[object]), id), {}, std::move(copies)};
}

RoomChange plan_rename(const EditorModel& model, ObjectId object, const std::string& id) {
    const Content& content = model.session.content();
    std::vector<std::string> notes;
    FileChanges changes = rename_object(content, object, id, &notes);
    for (const FileChange& change : changes) {
        if (change.layer < model.writer.target.value_or(0))
            fail("that would change {}, which is not in the mod that \"Write to\" names", change.file);
    }
    return {fmt::format("rename {} to {}", kind_and_id(content[object]), id), {}, std::move(changes), std::move(notes)};
}

RoomChange plan_deletion(const EditorModel& model, ObjectId object, Diagnostics& uses) {
    const Content& content = model.session.content();
    RoomChange change{
        "delete " + kind_and_id(content[object]), {}, files_without(content, object, model.writer.target.value_or(0))};
    if (!model.errors.empty()) fail("cannot {}: first mend {}", change.title, model.errors[0].text());
    // Loading the game without it finds every use: of the object, its children, its properties and its functions.
    LoadResult without = load_content(
        std::make_shared<GameFiles>(with_changes(rescan_layers(*content.files), change.files)), content.commands);
    add_interface_diagnostics(without);
    uses = std::move(without.diagnostics);
    std::erase_if(uses, [](const Diagnostic& one) { return one.severity != Severity::error; });
    if (uses.empty()) return change;
    fail("cannot {}: it is still needed at {}:{}{}", change.title, uses[0].file, uses[0].line,
         uses.size() > 1 ? fmt::format(" and {} more", uses.size() - 1) : "");
}

}  // namespace dogear::editor
