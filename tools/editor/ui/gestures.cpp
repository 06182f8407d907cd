// Handles the mouse and keyboard over the room: selecting, dragging, nudging, deleting, panning and zooming.
#include "editor/ui/room_tool.hpp"
#include "sim/camera.hpp"

namespace dogear::editor {
namespace {

bool key_pressed(SDL_Scancode key) { return ImGui::IsKeyPressed(key, false); }

ObjectId smallest_at(const EditorView& view, Point window) {
    ObjectId best = ObjectId::none;
    double least = HUGE_VAL;
    for (const ObjectId id : placed_objects(view.world)) {
        const bool selected = id == view.selected();
        if (!selected && !among(view.world.content[id].kind, view.ui.shown)) continue;
        const Polygon outline = view.outline(id);
        if (!contains(outline, window)) continue;
        const Box box = bounds(outline);
        // Favour the selected object, so that it can be dragged from behind another of about its size.
        const double size = (box.high.x - box.low.x) * (box.high.y - box.low.y) / (selected ? 3 : 1);
        if (size > least) continue;
        least = size;
        best = id;
    }
    return best;
}

Point pointer_in_room(const EditorView& view, ObjectId id, Key key) {
    return view.host.to_room(point(ImGui::GetMousePos()), parallax_of(view.world, id, key));
}

void select_and_begin_drag(EditorView& view) {
    const Hover hover = hover_at(view, point(ImGui::GetMousePos()));
    const bool was_selected = hover.id == view.selected();
    view.select(hover.id);
    // A walkable area lies under most clicks and is seldom meant to move, so the first click only selects it.
    if (hover.id == ObjectId::none || (!was_selected && view.world.content[hover.id].kind == Kind::walkable_area))
        return;
    const Handle handle = hover.handle.value_or(Handle{.at = view.world.position(hover.id)});
    view.ui.drag = Drag{hover.id, handle, handle.at - pointer_in_room(view, hover.id, handle.key), view.world.state};
}

void continue_drag(EditorView& view) {
    Drag& drag = *view.ui.drag;
    Session& session = view.model.session;
    const World before{view.world.content, drag.before};
    const bool held = ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (key_pressed(SDL_SCANCODE_ESCAPE)) return view.defer([&] { cancel_drag(view.ui, session); });
    const Point travelled = point(ImGui::GetMousePos()) - point(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]);
    if (drag.value || length(travelled) > 3) {
        Point to = pointer_in_room(view, drag.id, drag.handle.key) + drag.grab_offset;
        const bool across = std::abs(travelled.x) > std::abs(travelled.y);
        if (ImGui::GetIO().KeyShift) to = across ? Point{to.x, drag.handle.at.y} : Point{drag.handle.at.x, to.y};
        drag.value = value_after_drag(before, drag.id, drag.handle, to);
    }
    if (!held) {
        const bool changed = drag.value && *drag.value != before.get(drag.id, drag.handle.key);
        view.defer([&, changed, done = drag] {
            cancel_drag(view.ui, session);
            if (changed) view.model.write_property(done.id, done.handle.key, *done.value);
        });
    } else if (drag.value) {
        view.defer([&] {
            State shown = drag.before;
            shown.store.exchange(session.content()[drag.id].page_of(drag.handle.key), drag.handle.key, *drag.value);
            session.replace_state(std::move(shown));
        });
    }
}

void handle_keys(EditorView& view, bool pointing) {
    const ImGuiIO& io = ImGui::GetIO();
    const ObjectId id = view.selected();
    if (id == ObjectId::none) return;
    if (key_pressed(SDL_SCANCODE_ESCAPE)) view.select(ObjectId::none);
    const Handle whole{.at = view.world.position(id)};
    if (key_pressed(SDL_SCANCODE_DELETE)) {
        const Handle handle = pointing ? hover_at(view, point(io.MousePos)).handle.value_or(whole) : whole;
        if (handle.part == Handle::Part::edge) return;
        view.defer([&view, id, handle] {
            if (handle.key == Key::position) return view.model.remove(id);
            view.model.try_or_log(
                [&] { view.model.write_property(id, handle.key, value_after_delete(view.world, id, handle)); });
        });
    }
    const auto way = [](SDL_Scancode less, SDL_Scancode more) {
        return (key_pressed(more) ? 1.0 : 0) - (key_pressed(less) ? 1 : 0);
    };
    const Point nudge{way(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT), way(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN)};
    if (nudge == Point{}) return;
    const Value to = value_after_drag(view.world, id, whole, whole.at + nudge * (io.KeyShift ? 10 : 1));
    view.defer([&view, id, to] { view.model.write_property(id, Key::position, to); });
}

void pan_camera(EditorView& view) {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.KeyCtrl && io.MouseWheel != 0) return zoom_about(view, std::pow(1.25, io.MouseWheel), point(io.MousePos));
    const double notch = 60 / view.ui.zoom;
    Point by = Point{io.MouseWheelH, -io.MouseWheel} * notch;
    // The wheel pans along the axis in which the room has more to scroll. Shift picks the other axis.
    const Point room = view.world.get(view.world.room(), Key::size).point();
    const Point spare = room - view.world.get(ObjectId::game, Key::resolution).point();
    if (io.KeyShift != (spare.x > spare.y)) by = {by.x + by.y, 0};
    if (ImGui::IsMouseDown(ImGuiMouseButton_Middle))
        by = view.host.to_room({}) - view.host.to_room(point(io.MouseDelta));
    const Point pan = view.ui.pan + by;
    view.ui.pan = {std::clamp(pan.x, -room.x, room.x), std::clamp(pan.y, -room.y, room.y)};
}

void handle_view_keys(EditorView& view, bool pointing) {
    const Point about = pointing ? pointer_in_window() : view.viewport.centre();
    for (const ImWchar typed : ImGui::GetIO().InputQueueCharacters) {
        if (typed == '+' || typed == '=' || typed == '-') zoom_about(view, typed == '-' ? 1 / 1.5 : 1.5, about);
    }
    if (!key_pressed(SDL_SCANCODE_HOME)) return;
    view.ui.pan = {};
    view.ui.zoom = 1;
}

}  // namespace

Hover hover_at(const EditorView& view, Point window) {
    const ObjectId selected = view.selected();
    Hover hover{selected};
    double nearest = 8;
    for (const Handle& handle : selected == ObjectId::none ? std::vector<Handle>() : handles_of(view.world, selected)) {
        const double away = distance(view.to_window(selected, handle.key, handle.at), window);
        if (away >= nearest) continue;
        nearest = away;
        hover.handle = handle;
    }
    return hover.handle ? hover : Hover{smallest_at(view, window)};
}

void zoom_about(EditorView& view, double factor, Point window) {
    const double zoom = std::clamp(view.ui.zoom * factor, 0.25, 16.0);
    const Point centre = camera_centre(view.world) + view.ui.pan;
    view.ui.pan = view.ui.pan + (view.host.to_room(window) - centre) * (1 - view.ui.zoom / zoom);
    view.ui.zoom = zoom;
}

void cancel_drag(UiState& ui, Session& session) {
    if (ui.drag && ui.drag->value) session.replace_state(std::move(ui.drag->before));
    ui.drag.reset();
}

void handle_gestures(EditorView& view) {
    // A click that ends typing in a field must not start a drag, because the write is about to replace the content.
    if (view.deferred) return;
    if (view.ui.drag) return continue_drag(view);
    const ImGuiIO& io = ImGui::GetIO();
    const bool pointing = !io.WantCaptureMouse && view.viewport.contains(point(io.MousePos));
    const bool has_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    const bool has_keys = !io.WantTextInput && !has_popup;
    if (has_keys) handle_view_keys(view, pointing);
    if (pointing) pan_camera(view);
    if (view.ui.tool) {
        if (has_keys && key_pressed(SDL_SCANCODE_ESCAPE))
            view.defer([&view] { choose_tool(view.model, view.ui, nullptr); });
        if (!has_popup) view.ui.tool->handle(view, pointing);
        return;
    }
    if (has_keys) handle_keys(view, pointing);
    if (!pointing) return;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) select_and_begin_drag(view);
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Right)) return;
    view.ui.menu_at = point(io.MousePos);
    if (view.selected() == ObjectId::none) view.select(hover_at(view, view.ui.menu_at).id);
    ImGui::OpenPopup("room menu");
}

}  // namespace dogear::editor
