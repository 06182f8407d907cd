// The room's context menu, and the popup that asks for a new object's id.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "editor/ui/room_form.hpp"

namespace dogear::editor {
namespace {

Point new_size(const EditorView& view) {
    const double side = std::round(view.world.get(ObjectId::game, Key::resolution).point().y / 18) * 2;
    return {side, side};
}

Point menu_point_in_room(const EditorView& view) {
    const Point room = view.host.to_room(view.ui.menu_at);
    return {std::round(room.x) + 0.0, std::round(room.y) + 0.0};
}

void property_menu_item(EditorView& view, ObjectId id, const std::string& label, Key key,
                        const std::function<Value()>& value) {
    if (!property(key).belongs_to(view.world.content[id].kind) || !ImGui::MenuItem(label.c_str())) return;
    view.model.try_or_log(
        [&] { view.defer([&view, id, key, made = value()] { view.model.write_property(id, key, made); }); });
}

void show_object_menu_items(EditorView& view, ObjectId id) {
    const World& world = view.world;
    const Object& object = world.content[id];
    const Point here = menu_point_in_room(view);
    ImGui::TextColored(ImColor(theme::of(object.kind)), "%s", object.id.c_str());
    const std::optional<Handle> handle = hover_at(view, view.ui.menu_at).handle;
    if (handle && handle->part != Handle::Part::edge && handle->key != Key::position) {
        const std::string_view part = handle->part == Handle::Part::corner ? "corner" : property(handle->key).name;
        property_menu_item(view, id, fmt::format("Remove this {}", part), handle->key,
                           [&] { return value_after_delete(world, id, *handle); });
    }
    std::optional<std::size_t> hole = handle ? handle->hole : std::nullopt;
    for (const Shape& shape : shapes_of(world, id)) {
        if (shape.hole && contains(shape.corners, here)) hole = shape.hole;
    }
    if (hole)
        property_menu_item(view, id, "Remove this hole", Key::holes, [&] { return without_hole(world, id, *hole); });
    const Polygon box = box_around(here, new_size(view) * 0.5);
    if (!hole)
        property_menu_item(view, id, "Add a hole here", Key::holes,
                           [&] { return with_shape(world, id, Key::holes, box); });
    for (const Key key : keys_with(trait::relative_point)) {
        property_menu_item(view, id, fmt::format("Put its {} here", property(key).name), key,
                           [&] { return value_after_drag(world, id, {.key = key}, here); });
    }
    for (const Property& row : properties()) {
        const Key key = row.key;
        // An area cannot do without its outline.
        if (row.type.form != Type::Form::polygon || key == Key::polygon || !row.belongs_to(object.kind)) continue;
        const bool has_one = !world.get(id, key).list().empty();
        property_menu_item(
            view, id, fmt::format("{} {}", has_one ? "Remove its" : "Give it an", property(key).name), key, [&] {
                Polygon around = view.outline(id);
                for (Point& corner : around) corner = view.host.to_room(corner, parallax_of(world, id, key));
                return has_one ? List{} : with_shape(world, id, key, key == Key::obstacle ? box : around);
            });
    }
    if (object.kind != Kind::character && ImGui::MenuItem("Delete it", "Del"))
        view.defer([&view, id] { view.model.remove(id); });
    ImGui::Separator();
    show_behaviour_menu_items(view, id);
    ImGui::Separator();
}

void ask_for_id(EditorView& view) {
    UiState& ui = view.ui;
    if (ui.adding && ui.new_id.empty() && !ImGui::IsPopupOpen("new id")) {
        ui.new_id = unused_id(view.world.content, view.world.room(), *ui.adding);
        ImGui::OpenPopup("new id");
        ImGui::SetNextWindowPos(vec(ui.menu_at));
    }
    if (!ImGui::BeginPopup("new id")) {
        ui.adding.reset();
        ui.new_id.clear();
        return;
    }
    const Kind kind = ui.adding.value_or(Kind::prop);
    ImGui::TextUnformatted(fmt::format("The new {}'s id, then Enter:", singular(kind)).c_str());
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(240);
    if (ImGui::InputText("##id", &ui.new_id,
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
        ui.selected = fmt::format("{}.{}.{}", view.world.content.path(view.world.room()), group_name(kind), ui.new_id);
        ui.shown |= bit(kind);
        view.defer(
            [&view, kind, id = ui.new_id] { view.model.add(kind, id, menu_point_in_room(view), new_size(view)); });
        ImGui::CloseCurrentPopup();
    }
    if (ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace

void show_new_object_menu_items(EditorView& view) {
    for (const Kind kind : {Kind::prop, Kind::hotspot, Kind::region, Kind::walkable_area, Kind::marker}) {
        if (ImGui::MenuItem(fmt::format("New {}", singular(kind)).c_str())) view.ui.adding = kind;
    }
}

void show_room_menus(EditorView& view) {
    if (ImGui::BeginPopup("room menu")) {
        if (view.selected() != ObjectId::none) show_object_menu_items(view, view.selected());
        show_new_object_menu_items(view);
        ImGui::Separator();
        show_behaviour_menu_items(view, view.world.room());
        if (ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE)) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    ask_for_id(view);
}

}  // namespace dogear::editor
