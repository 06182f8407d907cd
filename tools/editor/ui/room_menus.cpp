// The menu that a right click opens, and the question that names a new object.
#include <imgui_stdlib.h>

#include "editor/ui/view.hpp"

namespace dogear::editor {
namespace {

Point new_size(const View& view) {
    const double side = std::round(view.world.get(ObjectId::game, Key::resolution).point().y / 18) * 2;
    return {side, side};
}

Point menu_place(const View& view) {
    const Point room = view.host.to_room(view.choices.menu_at);
    return {std::round(room.x) + 0.0, std::round(room.y) + 0.0};
}

void offer(View& view, ObjectId id, const std::string& label, Key key, const std::function<Value()>& value) {
    if (!property(key).belongs_to(view.world.content[id].kind) || !ImGui::MenuItem(label.c_str())) return;
    view.desk.tries([&] { view.later([&view, id, key, made = value()] { view.desk.write_property(id, key, made); }); });
}

void offer_changes(View& view, ObjectId id) {
    const World& world = view.world;
    const Object& object = world.content[id];
    const Point here = menu_place(view);
    ImGui::TextColored(ImColor(ink::of(object.kind)), "%s", object.id.c_str());
    const std::optional<Handle> handle = hover_at(view, view.choices.menu_at).handle;
    if (handle && handle->part != Handle::Part::edge && handle->key != Key::position) {
        const std::string_view part = handle->part == Handle::Part::corner ? "corner" : property(handle->key).name;
        offer(view, id, fmt::format("Remove this {}", part), handle->key, [&] { return without(world, id, *handle); });
    }
    std::optional<std::size_t> hole = handle ? handle->hole : std::nullopt;
    for (const Shape& shape : shapes_of(world, id)) {
        if (shape.hole && contains(shape.corners, here)) hole = shape.hole;
    }
    if (hole) offer(view, id, "Remove this hole", Key::holes, [&] { return without_hole(world, id, *hole); });
    const Polygon box = box_around(here, new_size(view) * 0.5);
    if (!hole) offer(view, id, "Add a hole here", Key::holes, [&] { return with_shape(world, id, Key::holes, box); });
    for (const Key key : keys_with(trait::relative_point)) {
        offer(view, id, fmt::format("Put its {} here", property(key).name), key,
              [&] { return moved(world, id, {.key = key}, here); });
    }
    for (const Property& row : properties()) {
        const Key key = row.key;
        // An area cannot do without its outline.
        if (row.type.form != Type::Form::polygon || key == Key::polygon || !row.belongs_to(object.kind)) continue;
        const bool has_one = !world.get(id, key).list().empty();
        offer(view, id, fmt::format("{} {}", has_one ? "Remove its" : "Give it an", property(key).name), key, [&] {
            Polygon around = view.outline(id);
            for (Point& corner : around) corner = view.host.to_room(corner, parallax_of(world, id, key));
            return has_one ? List{} : with_shape(world, id, key, key == Key::obstacle ? box : around);
        });
    }
    if (object.kind != Kind::character && ImGui::MenuItem("Delete it", "Del"))
        view.later([&view, id] { view.desk.remove(id); });
    ImGui::Separator();
}

void ask_for_id(View& view) {
    Choices& choices = view.choices;
    if (choices.adding && choices.new_id.empty() && !ImGui::IsPopupOpen("new id")) {
        choices.new_id = unused_id(view.world.content, view.world.room(), *choices.adding);
        ImGui::OpenPopup("new id");
        ImGui::SetNextWindowPos(vec(choices.menu_at));
    }
    if (!ImGui::BeginPopup("new id")) {
        choices.adding.reset();
        choices.new_id.clear();
        return;
    }
    const Kind kind = choices.adding.value_or(Kind::prop);
    ImGui::TextUnformatted(fmt::format("The new {}'s id, then Enter:", singular(kind)).c_str());
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(240);
    if (ImGui::InputText("##id", &choices.new_id,
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
        choices.selected =
            fmt::format("{}.{}.{}", view.world.content.path(view.world.room()), group_name(kind), choices.new_id);
        choices.shown |= bit(kind);
        view.later([&view, kind, id = choices.new_id] { view.desk.add(kind, id, menu_place(view), new_size(view)); });
        ImGui::CloseCurrentPopup();
    }
    if (ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace

void offer_new_objects(View& view) {
    for (const Kind kind : {Kind::prop, Kind::hotspot, Kind::region, Kind::walkable_area, Kind::marker}) {
        if (ImGui::MenuItem(fmt::format("New {}", singular(kind)).c_str())) view.choices.adding = kind;
    }
}

void show_room_menus(View& view) {
    if (ImGui::BeginPopup("room menu")) {
        if (view.selected() != ObjectId::none) offer_changes(view, view.selected());
        offer_new_objects(view);
        if (ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE)) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    ask_for_id(view);
}

}  // namespace dogear::editor
