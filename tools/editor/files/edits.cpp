#include "editor/files/edits.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/files/game_files.hpp"

namespace dogear::editor {
namespace {

// Returns the value at `path` in the topmost layer that has one.
std::optional<Value> written_at(const Content& content, const std::string& file, const JsonPath& path) {
    for (std::size_t layer = content.files->layers().size(); layer-- > 0;) {
        const Source* source = loaded_file(content, layer, file);
        if (source == nullptr) continue;
        if (auto value = value_at(*source, path)) return value;
    }
    return std::nullopt;
}

// The room in which a character starts gives its position, and can give any other built-in property.
Edit edit_for_character(const Content& content, ObjectId who, Key key) {
    const std::string& id = content[who].id;
    for (const ObjectId room : content.all(Kind::room)) {
        // The player may be placed in one room and start in another.
        const bool is_player = content.default_value(ObjectId::game, Key::player) == Value(who);
        if (!is_player && content.default_value(who, Key::room) != Value(room)) continue;
        Edit edit = edit_for(content, room);
        edit.object = {"characters", id};
        const std::optional<Value> placed = written_at(content, edit.file, edit.object);
        if (!placed || placed->is_none()) continue;
        if (key == Key::position || placed->find(content.name_of(key)) != nullptr) return edit;
    }
    return edit_for(content, who);
}

// Built-in properties name objects by their ids.
Value with_ids(const Content& content, const Value& value) {
    if (value.is(Value::Type::object)) return content[value.object()].id;
    if (!value.is(Value::Type::list)) return value;
    List entries;
    for (const Value& entry : value.list()) entries.push_back(with_ids(content, entry));
    return entries;
}

}  // namespace

Edit edit_for(const Content& content, ObjectId id) {
    const Object& object = content[id];
    if (id == ObjectId::game) return {.file = "game/game.json"};
    if (id <= ObjectId::profile) return {.file = "game/game.json", .object = {content.path(id)}};
    if (object.parent == ObjectId::none)
        return {.file = fmt::format("game/{}/{}.json", group_name(object.kind), object.id)};
    // A control is written inside the row or list that holds it.
    Edit edit = edit_for(content, object.kind == Kind::control ? content.control(id).parent : object.parent);
    edit.object.insert(edit.object.end(), {std::string(group_name(object.kind)), object.id});
    return edit;
}

const Source* loaded_file(const Content& content, std::size_t layer, const std::string& file) {
    const std::string path = content.files->layers()[layer].prefix + file;
    const auto found = std::ranges::find(content.sources, path, &Source::path);
    return found == content.sources.end() ? nullptr : found->get();
}

bool is_written_in_files(const Content& content, ObjectId id, Key key) {
    const Kind kind = content[id].kind;
    return is_custom(key) || (among(kind, kinds::widget) ? key == Key::shown : property(key).in_data_files(kind));
}

Edit set_property(const Content& content, ObjectId id, Key key, const Value& value) {
    const Object& object = content[id];
    if (!is_written_in_files(content, id, key)) fail("{} is kept by the engine, not in a file", content.path(id, key));
    const bool placeable = object.kind == Kind::character && !is_custom(key);
    Edit edit = placeable ? edit_for_character(content, id, key) : edit_for(content, id);
    edit.title = "set " + content.path(id, key);
    JsonPath path{std::string(content.name_of(key))};
    if (is_custom(key) && id > ObjectId::profile)
        path.insert(path.begin(), std::ranges::count(object.visit_keys, key) > 0 ? "visit_state" : "state");
    if (object.kind == Kind::marker && written_at(content, edit.file, edit.object).value_or(Value()).is_point()) {
        // A marker may be written as a bare point. Setting any other property turns it into a record.
        if (key == Key::position) {
            path.clear();
        } else {
            edit.changes.emplace_back(JsonPath{"position"}, content.default_value(id, Key::position));
        }
    }
    // With no picture, the polygon was the outline of the placeholder. The new picture's own pixels take the clicks.
    if (key == Key::picture && among(object.kind, kinds::drawn) && value != Value("") &&
        content.default_value(id, key).text().empty() &&
        !content.default_value(id, Key::interaction_polygon).list().empty())
        edit.changes.emplace_back(JsonPath{"interaction_polygon"}, std::nullopt);
    const bool is_empty = value.is_none() || value == Value(List{});
    if (is_custom(key)) {
        edit.changes.emplace_back(path, value);
    } else if (is_empty && value == property(key).default_value) {
        edit.changes.emplace_back(path, std::nullopt);
    } else {
        edit.changes.emplace_back(path, with_ids(content, value));
    }
    return edit;
}

Polygon box_around(Point middle, Point size) {
    const Point half{std::round(size.x / 2), std::round(size.y / 2)};
    return {middle - half, middle + Point{half.x, -half.y}, middle + half, middle + Point{-half.x, half.y}};
}

void check_new_id(const std::string& id) {
    if (!is_id(id)) fail("'{}' is not an id: use letters, digits and _, and no digit first", id);
}

Edit new_child(const Content& content, ObjectId room, Kind kind, const std::string& id) {
    check_new_id(id);
    if (const ObjectId other = content.child(room, id); other != ObjectId::none)
        fail("the id '{}' is already used by {}", id, content.path(other));
    Edit edit = edit_for(content, room);
    edit.title = fmt::format("add {} {}", singular(kind), id);
    edit.object = {std::string(group_name(kind)), id};
    return edit;
}

Edit add_child(const Content& content, ObjectId room, Kind kind, const std::string& id, Point middle, Point size) {
    Edit edit = new_child(content, room, kind, id);
    if (kind == Kind::marker) {
        edit.changes.emplace_back(JsonPath{}, middle);
        return edit;
    }
    // A prop's position is the middle of its bottom edge.
    const Point lift{0, kind == Kind::prop ? std::round(size.y / 2) : 0};
    edit.changes.emplace_back(JsonPath{"position"}, middle + lift);
    edit.changes.emplace_back(JsonPath{among(kind, kinds::area) ? "polygon" : "interaction_polygon"},
                              Value(box_around(Point{} - lift, size)));
    return edit;
}

Edit delete_child(const Content& content, ObjectId id) {
    if (!among(content[id].kind, kinds::placed & ~kinds::character))
        fail("only a prop, hotspot, region, walkable area or marker can be deleted here");
    Edit edit = edit_for(content, id);
    edit.title = fmt::format("delete {} {}", singular(content[id].kind), content[id].id);
    edit.changes.emplace_back(JsonPath{}, std::nullopt);
    return edit;
}

std::string free_child_id(const Content& content, ObjectId parent, const std::string& wanted) {
    std::string id = wanted;
    for (int number = 2; content.child(parent, id) != ObjectId::none; ++number)
        id = fmt::format("{}_{}", wanted, number);
    return id;
}

std::string unused_id(const Content& content, ObjectId room, Kind kind) {
    const std::string stem(kind == Kind::walkable_area ? "area" : singular(kind));
    // An old path can stand in `renamed` only once, so one that is there is not offered again.
    const Value& renamed = content.default_value(ObjectId::game, Key::renamed);
    for (int number = 1;; ++number) {
        std::string id = fmt::format("{}_{}", stem, number);
        const std::string path = fmt::format("rooms.{}.{}.{}", content[room].id, group_name(kind), id);
        if (content.child(room, id) == ObjectId::none && renamed.find(path) == nullptr) return id;
    }
}

}  // namespace dogear::editor
