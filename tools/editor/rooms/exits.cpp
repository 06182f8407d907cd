#include "editor/rooms/exits.hpp"

#include "editor/rooms/behaviours.hpp"

namespace dogear::editor {
namespace {

// One side of an exit.
struct Doorway {
    ObjectId room;
    Box box;
    Point spot;
};

// Makes the marker at the far doorway, and returns the statements that take the player there.
ScriptLines travel_lines(const World& world, const Doorway& from, const Doorway& to, RoomChange& change) {
    const Content& content = world.content;
    const std::string room = name_in_script(content, from.room, to.room);
    if (world.player() == ObjectId::none || !world.get(to.room, Key::hero).truth())
        return {fmt::format("goto({})", room)};
    const std::string marker = free_child_id(content, to.room, "from_" + content[from.room].id);
    change.edits.push_back(add_child(content, to.room, Kind::marker, marker, to.spot, {}));
    return {
        fmt::format("goto({}, {})", room, marker),
        fmt::format("turn(player, \"{}\")", facing_on_arrival(to.box, to.spot, world.get(to.room, Key::size).point()))};
}

void add_exit_hotspot(const World& world, const Doorway& from, const Doorway& to, RoomChange& change,
                      ScriptEdits& scripts) {
    const Content& content = world.content;
    const std::string id = free_child_id(content, from.room, "to_" + content[to.room].id);
    Edit hotspot = new_child(content, from.room, Kind::hotspot, id);
    hotspot.set("name", content.default_value(to.room, Key::name))
        .set("interaction_polygon", Value(corners_of({whole_pixels(from.box.low), whole_pixels(from.box.high)})))
        .set("walk_to_point", from.spot);
    if (content.default_value(ObjectId::game, Key::cursors).find("exit") != nullptr) hotspot.set("cursor", "exit");
    change.edits.push_back(std::move(hotspot));
    scripts.add_handler(from.room, "on click " + id, travel_lines(world, from, to, change));
}

}  // namespace

RoomChange join_rooms(const EditorModel& model, const RoomExit& exit) {
    const World world = model.session.world();
    const Content& content = world.content;
    if (exit.to == ObjectId::none || exit.to == world.room()) fail("choose another room for the exit to lead to");
    Doorway here{world.room(), exit.box, standing_point(model, world.room(), exit.box)};
    const Doorway there{exit.to, exit.arrival, standing_point(model, exit.to, exit.arrival)};
    RoomChange change{fmt::format("join {} to {}", content[here.room].id, content[there.room].id)};
    ScriptEdits scripts(model);
    if (exit.thing == ObjectId::none) {
        add_exit_hotspot(world, here, there, change, scripts);
    } else {
        here.spot = world.point(exit.thing, Key::walk_to_point).value_or(here.spot);
        give_walk_to_point(model, exit.thing, change);
        add_last_lines(content, exit.thing, travel_lines(world, here, there, change), scripts);
    }
    if (exit.both_ways) add_exit_hotspot(world, there, here, change, scripts);
    change.files = scripts.changes();
    return change;
}

Box likely_arrival(const World& world, Box way_out, ObjectId to) {
    const Point size = world.get(to, Key::size).point();
    const double width = std::min(size.x, world.get(ObjectId::game, Key::resolution).point().x) / 12;
    const bool leaves_left = way_out.centre().x < world.get(world.room(), Key::size).point().x / 2;
    const double left = leaves_left ? size.x - width : 0;
    return {whole_pixels({left, size.y * 0.4}), whole_pixels({left + width, size.y * 0.95})};
}

std::string_view facing_on_arrival(Box doorway, Point spot, Point room_size) {
    const double side = std::min(room_size.x / 8, room_size.y / 4);
    if (doorway.centre().x < side) return "right";
    if (doorway.centre().x > room_size.x - side) return "left";
    return doorway.high.y > room_size.y * 0.95 && doorway.low.y > spot.y - side ? "up" : "down";
}

}  // namespace dogear::editor
