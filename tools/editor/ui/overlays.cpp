// Draws polygons, baselines, points and paths over the room.
#include "editor/ui/pen.hpp"
#include "editor/ui/view.hpp"
#include "sim/walking.hpp"

namespace dogear::editor {
namespace {

ImU32 faint(ImU32 colour) { return (colour & ~IM_COL32_A_MASK) | (110U << IM_COL32_A_SHIFT); }

bool is_off(const World& world, ObjectId id) {
    const Kind kind = world.content[id].kind;
    return kind != Kind::marker && !world.get(id, among(kind, kinds::area) ? Key::enabled : Key::visible).truth();
}

// A picture that cannot be clicked is only outlined when it is pointed at.
bool is_scenery(const World& world, ObjectId id) {
    return world.content[id].kind == Kind::prop && !world.get(id, Key::clickable).truth();
}

void draw_shapes(Pen& pen, const View& view, ObjectId id, bool lit) {
    const Kind kind = view.world.content[id].kind;
    const bool off = is_off(view.world, id);
    const ImU32 colour = off && !lit ? faint(ink::of(kind)) : ink::of(kind);
    const int width = lit ? 3 : off ? 1 : 2;
    if (kind == Kind::marker) return pen.spot(view.host.to_window(view.world.position(id)), lit ? 8 : 6, colour, 4);
    const std::vector<Shape> shapes = shapes_of(view.world, id);
    const bool only_a_box = shapes.empty() || shapes[0].key == Key::obstacle;
    if (only_a_box && (lit || !is_scenery(view.world, id))) pen.path(view.outline(id), true, colour, width, true);
    for (const Shape& shape : shapes) {
        Polygon corners;
        for (const Point corner : shape.corners) corners.push_back(view.to_window(id, shape.key, corner));
        const bool blocks = shape.key == Key::obstacle || (shape.hole && kind == Kind::walkable_area);
        pen.path(corners, true, blocks ? ink::bad : colour, width, off);
        if (const auto crossing = lit ? self_crossing(corners) : std::nullopt) {
            pen.spot(*crossing, 5, ink::bad, 12);
            pen.label(*crossing + Point{9, -8}, ink::bad, "crosses itself");
        }
    }
}

void draw_handles(Pen& pen, const View& view, ObjectId id, bool selected, const std::optional<Handle>& hovered) {
    const ImU32 colour = ink::of(view.world.content[id].kind);
    const Box box = bounds(view.outline(id));
    for (const Handle& handle : handles_of(view.world, id)) {
        const Point at = view.to_window(id, handle.key, handle.at);
        const bool lit = hovered && hovered->key == handle.key && hovered->at == handle.at;
        const ImU32 fill = lit ? IM_COL32_WHITE : colour;
        if (handle.part == Handle::Part::baseline) {
            if (!selected && (!view.choices.baselines || !among(view.world.content[id].kind, kinds::drawn))) continue;
            pen.line({std::min(box.low.x, at.x), at.y}, {std::max(box.high.x, at.x), at.y}, IM_COL32_WHITE, 1, true);
            if (selected) pen.spot(at, 6, lit ? fill : ink::dim, 3);
            if (selected) pen.label(at + Point{10, -8}, ink::text, "baseline");
        } else if (handle.part == Handle::Part::point && handle.key != Key::position) {
            if (!selected && !view.choices.points) continue;
            const bool walks = handle.key == Key::walk_to_point;
            pen.line(box.centre(), at, faint(colour), 1, true);
            pen.spot(at, selected ? 6 : 4, fill, walks ? 12 : 4);
            if (selected && (lit || walks)) pen.label(at + Point{10, 4}, colour, walks ? "walk to" : "look at");
        } else if (selected && handle.part == Handle::Part::point) {
            pen.path({at - Point{8, 0}, at + Point{8, 0}}, false, fill, 2);
            pen.path({at - Point{0, 8}, at + Point{0, 8}}, false, fill, 2);
        } else if (selected) {
            pen.square(at, handle.part == Handle::Part::corner || lit ? 4 : 2, fill);
        }
    }
}

// Each walk in progress, and the way that the hero would take to the selected object, or else to the pointer.
void draw_paths(Pen& pen, const View& view, bool pointing) {
    const auto draw = [&](Polygon path, ImU32 colour, bool dashed) {
        for (Point& step : path) step = view.host.to_window(step);
        pen.path(path, false, colour, 2, dashed);
        for (const Point step : path) pen.square(step, 2, colour);
    };
    const World& world = view.world;
    for (const Walk& walk : world.state.walks) {
        if (world.room_of(walk.who) == world.room()) draw(walk.path, IM_COL32_WHITE, false);
    }
    if (world.hero() == ObjectId::none || !view.choices.editing) return;
    const ObjectId selected = view.selected();
    std::optional<Point> goal;
    if (selected != ObjectId::none) {
        goal = world.content[selected].kind == Kind::marker ? world.position(selected)
                                                            : world.point(selected, Key::walk_to_point);
    } else if (pointing) {
        goal = view.host.to_room(point(ImGui::GetMousePos()));
    }
    if (!goal || selected == world.hero()) return;
    const Route way = route(world, view.desk.session.bench(), world.hero(), *goal);
    draw(way.path, way.arrives ? IM_COL32_WHITE : ink::bad, true);
    if (!way.arrives) pen.label(view.host.to_window(*goal) + Point{10, 10}, ink::bad, "cut off");
}

}  // namespace

void draw_overlays(const View& view) {
    const Choices& choices = view.choices;
    const Point mouse = point(ImGui::GetMousePos());
    const bool pointing = choices.editing && !ImGui::GetIO().WantCaptureMouse && view.stage.contains(mouse);
    const Hover hover = pointing && !choices.drag ? hover_at(view, mouse) : Hover{};
    const ObjectId selected = view.selected();
    std::vector<ObjectId> shown = placed_objects(view.world);
    std::erase_if(shown,
                  [&](ObjectId id) { return id != selected && !among(view.world.content[id].kind, choices.shown); });

    std::stable_partition(shown.begin(), shown.end(), [&](ObjectId id) { return id != selected; });

    Pen pen(view.stage);
    for (const ObjectId id : shown) {
        draw_shapes(pen, view, id, id == selected || id == hover.id);
        if (id != selected && (choices.points || choices.baselines)) draw_handles(pen, view, id, false, std::nullopt);
    }
    if (choices.paths) draw_paths(pen, view, pointing);
    for (const ObjectId id : shown) {
        const bool quiet = !choices.labels || is_scenery(view.world, id) || is_off(view.world, id);
        if (quiet && id != selected && id != hover.id) continue;
        const Polygon outline = view.outline(id);
        const Box box = bounds(outline);
        if (box.high.x < 0 || box.high.y < 0 || box.low.x > view.stage.high.x || box.low.y > view.stage.high.y)
            continue;
        const Point top = std::ranges::min(outline, {}, [](Point corner) { return corner.y * 4 + corner.x; });
        pen.label(top - Point{0, 20}, ink::of(view.world.content[id].kind), view.world.content[id].id);
    }
    if (selected != ObjectId::none) draw_handles(pen, view, selected, true, hover.handle);
    if (!pointing) return;
    const Point room = view.host.to_room(mouse);
    const std::string place = fmt::format("{}, {}", std::lround(room.x), std::lround(room.y));
    const bool one_value = choices.drag && choices.drag->value && choices.drag->value->depth() < 2;
    pen.label(one_value ? mouse + Point{18, 22} : view.stage.high, ink::text,
              one_value ? fmt::format("{} {}", property(choices.drag->handle.key).name, one_line(*choices.drag->value))
                        : place);
}

}  // namespace dogear::editor
