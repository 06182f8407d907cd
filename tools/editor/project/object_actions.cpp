#include "editor/project/object_actions.hpp"

#include "content/loader/documents.hpp"
#include "editor/console.hpp"
#include "editor/rooms/room_change.hpp"

namespace dogear::editor {
namespace {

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

void start_character_here(EditorModel& model, ObjectId character) {
    const auto content = model.session.shared_content();
    const World world = model.session.world();
    const std::string& room = (*content)[world.room()].id;
    const std::string& id = (*content)[character].id;
    // It stands beside the player, towards the middle of the room.
    const ObjectId player = world.get(ObjectId::game, Key::player).object();
    const double width = world.get(world.room(), Key::size).point().x;
    Point spot = world.position(player);
    if (character != player) spot.x += spot.x > width / 2 ? -width / 8 : width / 8;
    std::vector<Edit> edits;
    for (const ObjectId other : content->all(Kind::room)) {
        Edit edit = edit_for(*content, other);
        edit.object = {"characters", id};
        if (other == world.room()) {
            edits.push_back(edit.set("position", whole_pixels(spot)));
        } else if (content->default_value(character, Key::room) == Value(other)) {
            edit.changes.emplace_back(JsonPath{}, std::nullopt);
            edits.push_back(edit);
        }
    }
    if (!model.write(fmt::format("start {} in {}", id, room), edits)) return;
    for (const Key key : {Key::room, Key::position})
        forget_assigned(model.session, model.session.content().find(Kind::character, id), key);
}

std::string script_of(EditorModel& model, ObjectId object) {
    const auto content = model.session.shared_content();
    const Object& owner = (*content)[object];
    const std::vector<Layer>& layers = content->files->layers();
    const std::string stem =
        object == ObjectId::game ? "game/game" : fmt::format("game/{}/{}", group_name(owner.kind), owner.id);
    std::size_t home = 0;
    for (std::size_t layer = layers.size(); layer-- > 0;) {
        const std::string script = path_in_layer(layers[layer], stem + ".script");
        if (layers[layer].sizes.contains(script)) return layers[layer].prefix + script;
        if (layers[layer].sizes.contains(path_in_layer(layers[layer], stem + ".json"))) home = layer;
    }
    home = model.writer.target.value_or(home);
    std::string file = path_in_layer(layers[home], stem + ".json");
    file.replace(file.rfind('.'), std::string::npos, ".script");
    const std::string text = fmt::format("# What the {} {} does.\n", singular(owner.kind), owner.id);
    const bool made = model.write("add a script for " + owner.id, {}, {{home, file, std::nullopt, text}});
    return made ? layers[home].prefix + file : "";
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
