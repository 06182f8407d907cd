// Draws polygons, baselines, points and paths over the room.
#include <numbers>

#include "content/loader/effect_defaults.hpp"
#include "editor/ui/room_tool.hpp"
#include "sim/pathfinding/walking.hpp"

namespace dogear::editor {
namespace {

ImU32 faint(ImU32 colour) { return (colour & ~IM_COL32_A_MASK) | (110U << IM_COL32_A_SHIFT); }

bool is_off(const World& world, ObjectId id) {
    const Kind kind = world.content[id].kind;
    return kind != Kind::marker && !world.get(id, among(kind, kinds::area) ? Key::enabled : Key::visible).truth();
}

// A picture that cannot be clicked is only outlined when it is pointed at.
bool is_scenery(const World& world, ObjectId id) {
    return world.content[id].kind == Kind::prop && !world.get(id, Key::clickable).truth() &&
           !is_effect(world.content[id]);
}

// Draws the handle for a light's reach or direction, or for the area of particles, with the outline that it sets.
void draw_effect_handle(OverlayPainter& painter, const EditorView& view, ObjectId id, const Handle& handle,
                        ImU32 fill) {
    const World& world = view.world;
    const Point at = view.host.to_window(handle.at);
    if (handle.key == Key::particle_area) {
        const Point half = world.get(id, handle.key).point() * 0.5;
        const Box area{view.host.to_window(world.position(id) - half), view.host.to_window(world.position(id) + half)};
        painter.path(corners_of(area), true, theme::text, 1, true);
    } else if (handle.key == Key::light_radius) {
        const Point source = view.host.to_window(light_source(world, id));
        const double angle = std::atan2(at.y - source.y, at.x - source.x);
        const double spread = world.get(id, Key::light_spread).number();
        const double half = spread * std::numbers::pi / 360;
        Polygon rim = arc_points(source, distance(source, at), angle - half, angle + half);
        if (spread < 360) rim.push_back(source);
        painter.path(rim, true, theme::text, 1, true);
    }
    painter.spot(at, 5, fill, 12);
    painter.label(at + Point{10, 4}, fill, std::string(property(handle.key).name));
}

void draw_shapes(OverlayPainter& painter, const EditorView& view, ObjectId id, bool highlighted) {
    const Kind kind = view.world.content[id].kind;
    const bool off = is_off(view.world, id);
    const ImU32 colour = off && !highlighted ? faint(theme::of(kind)) : theme::of(kind);
    const int width = highlighted ? 3 : off ? 1 : 2;
    if (kind == Kind::marker)
        return painter.spot(view.host.to_window(view.world.position(id)), highlighted ? 8 : 6, colour, 4);
    const std::vector<Shape> shapes = shapes_of(view.world, id);
    const bool only_a_box = shapes.empty() || shapes[0].key == Key::obstacle;
    if (only_a_box && (highlighted || !is_scenery(view.world, id)))
        painter.path(view.outline(id), true, colour, width, true);
    for (const Shape& shape : shapes) {
        Polygon corners;
        for (const Point corner : shape.corners) corners.push_back(view.to_window(id, shape.key, corner));
        const bool blocks = shape.key == Key::obstacle || (shape.hole && kind == Kind::walkable_area);
        painter.path(corners, true, blocks ? theme::error : colour, width, off);
        if (const auto crossing = highlighted ? self_crossing(corners) : std::nullopt) {
            painter.spot(*crossing, 5, theme::error, 12);
            painter.label(*crossing + Point{9, -8}, theme::error, "crosses itself");
        }
    }
}

void draw_handles(OverlayPainter& painter, const EditorView& view, ObjectId id, bool selected,
                  const std::optional<Handle>& hovered) {
    const ImU32 colour = theme::of(view.world.content[id].kind);
    const Box box = bounds(view.outline(id));
    for (const Handle& handle : handles_of(view.world, id)) {
        const Point at = view.to_window(id, handle.key, handle.at);
        const bool highlighted = hovered && hovered->key == handle.key && hovered->at == handle.at;
        const ImU32 fill = highlighted ? IM_COL32_WHITE : colour;
        if (handle.part == Handle::Part::baseline) {
            if (!selected && (!view.ui.baselines || !among(view.world.content[id].kind, kinds::drawn))) continue;
            painter.line({std::min(box.low.x, at.x), at.y}, {std::max(box.high.x, at.x), at.y}, IM_COL32_WHITE, 1,
                         true);
            if (selected) painter.spot(at, 6, highlighted ? fill : theme::dim, 3);
            if (selected) painter.label(at + Point{10, -8}, theme::text, "baseline");
        } else if (handle.part == Handle::Part::effect) {
            if (selected) draw_effect_handle(painter, view, id, handle, fill);
        } else if (handle.part == Handle::Part::point && handle.key != Key::position) {
            if (!selected && !view.ui.points) continue;
            const bool walks = handle.key == Key::walk_to_point;
            painter.line(box.centre(), at, faint(colour), 1, true);
            painter.spot(at, selected ? 6 : 4, fill, walks ? 12 : 4);
            if (selected && (highlighted || walks))
                painter.label(at + Point{10, 4}, colour, walks ? "walk to" : "look at");
        } else if (selected && handle.part == Handle::Part::point) {
            painter.path({at - Point{8, 0}, at + Point{8, 0}}, false, fill, 2);
            painter.path({at - Point{0, 8}, at + Point{0, 8}}, false, fill, 2);
        } else if (selected) {
            painter.square(at, handle.part == Handle::Part::corner || highlighted ? 4 : 2, fill);
        }
    }
}

// Draws each walk in progress, and the path that the hero would take to the selected object or else to the pointer.
void draw_paths(OverlayPainter& painter, const EditorView& view, bool pointing) {
    const auto draw = [&](Polygon path, ImU32 colour, bool dashed) {
        for (Point& step : path) step = view.host.to_window(step);
        painter.path(path, false, colour, 2, dashed);
        for (const Point step : path) painter.square(step, 2, colour);
    };
    const World& world = view.world;
    for (const Walk& walk : world.state.walks) {
        if (world.room_of(walk.who) == world.room()) draw(walk.path, IM_COL32_WHITE, false);
    }
    if (world.hero() == ObjectId::none || !view.ui.editing) return;
    const ObjectId selected = view.selected();
    std::optional<Point> goal;
    if (selected != ObjectId::none) {
        goal = world.content[selected].kind == Kind::marker ? world.position(selected)
                                                            : world.point(selected, Key::walk_to_point);
    } else if (pointing) {
        goal = view.host.to_room(point(ImGui::GetMousePos()));
    }
    if (!goal || selected == world.hero()) return;
    const Route way = route(world, view.model.session.context(), world.hero(), *goal);
    draw(way.path, way.arrives ? IM_COL32_WHITE : theme::error, true);
    if (!way.arrives) painter.label(view.host.to_window(*goal) + Point{10, 10}, theme::error, "cut off");
}

}  // namespace

void draw_overlays(const EditorView& view) {
    const UiState& ui = view.ui;
    const Point mouse = point(ImGui::GetMousePos());
    const bool pointing = ui.editing && !ImGui::GetIO().WantCaptureMouse && view.viewport.contains(mouse);
    const Hover hover = pointing && !ui.drag && !ui.tool ? hover_at(view, mouse) : Hover{};
    const ObjectId selected = view.selected();
    std::vector<ObjectId> shown = placed_objects(view.world);
    std::erase_if(shown, [&](ObjectId id) { return id != selected && !among(view.world.content[id].kind, ui.shown); });

    std::stable_partition(shown.begin(), shown.end(), [&](ObjectId id) { return id != selected; });

    OverlayPainter painter(view.viewport);
    if (ui.tool) painter.label({4, view.viewport.high.y}, theme::note, ui.tool->hint + " Esc leaves.");
    if (ui.tool && ui.tool->hides_overlays) return ui.tool->draw(view, painter);
    for (const ObjectId id : shown) {
        draw_shapes(painter, view, id, id == selected || id == hover.id);
        if (id != selected && (ui.points || ui.baselines)) draw_handles(painter, view, id, false, std::nullopt);
    }
    if (ui.paths && !ui.tool) draw_paths(painter, view, pointing);
    for (const ObjectId id : shown) {
        const bool quiet = !ui.labels || is_scenery(view.world, id) || is_off(view.world, id);
        if (quiet && id != selected && id != hover.id) continue;
        const Polygon outline = view.outline(id);
        const Box box = bounds(outline);
        if (box.high.x < 0 || box.high.y < 0 || box.low.x > view.viewport.high.x || box.low.y > view.viewport.high.y)
            continue;
        const Point top = std::ranges::min(outline, {}, [](Point corner) { return corner.y * 4 + corner.x; });
        painter.label(top - Point{0, 20}, theme::of(view.world.content[id].kind), view.world.content[id].id);
    }
    if (ui.tool) {
        ui.tool->draw(view, painter);
    } else if (selected != ObjectId::none) {
        draw_handles(painter, view, selected, true, hover.handle);
    }
    if (!pointing) return;
    const Point room = view.host.to_room(mouse);
    const std::string coordinates = fmt::format("{}, {}", std::lround(room.x), std::lround(room.y));
    const bool one_value = ui.drag && ui.drag->value && ui.drag->value->depth() < 2;
    painter.label(
        one_value ? mouse + Point{18, 22} : view.viewport.high, theme::text,
        one_value ? fmt::format("{} {}", property(ui.drag->handle.key).name, one_line(*ui.drag->value)) : coordinates);
}

}  // namespace dogear::editor
