#include "shell/stage/placeholders.hpp"

#include <numbers>

#include "base/text.hpp"
#include "shell/ui/theme.hpp"
#include "sim/pathfinding/walking.hpp"

namespace dogear::shell {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;
constexpr Colour ink{0x16, 0x16, 0x20};

void draw_area(const Area& area, const RoomView& view, Painter& paint, Colour fill, Colour edge, Colour tint = {}) {
    if (area.outline.empty()) return;
    constexpr double margin = 3;
    const Box box = bounds(area.outline);
    const Point corner = view.to_screen(box.low);
    const Point size = (box.high - box.low) * view.scale();
    std::vector<Polygon> rings = area.holes;
    rings.push_back(area.outline);
    std::string points;
    for (Polygon& ring : rings) {
        for (Point& point : ring) {
            point = (point - box.low) * view.scale() + Point{margin, margin};
            points += fmt::format("{:.0f},{:.0f} ", point.x, point.y);
        }
    }
    const auto draw = [&](Drawing& drawing) {
        Path path;
        for (const Polygon& ring : rings) path.polygon(ring);
        drawing.fill(path, fill, FillRule::even_odd);
        drawing.stroke(path, edge, 2.5);
    };
    paint.draw_shape(fmt::format("area {} {} {}", stable_hash(points), colour_key(fill), colour_key(edge)),
                     RectF{corner.x, corner.y, size.x, size.y}.inset(-margin), draw, tint);
}

// Draws a placeholder character, which looks the way it is facing, bobs as it walks, and opens its mouth to talk.
void draw_placeholder_character(const World& world, const Scene& scene, const SceneObject& object, Painter& paint) {
    const RectF rect = scene.on_screen(object);
    const std::string& facing = world.get(object.id, Key::facing).text();
    const Colour colour = colour_of(world.get(object.id, Key::text_color));
    const bool beat = world.state.tick / 9 % 2 == 0;
    const bool steps = beat && walk_of(world.state, object.id) != nullptr;
    const bool talks = std::ranges::any_of(
        scene.lines, [&](const Line& line) { return line.speaker == object.id && is_talking(world, line); });
    if (talks) paint.redraw_in(0);
    const auto draw = [&](Drawing& drawing) {
        const double head = std::min(rect.w * 0.36, rect.h * 0.2);
        const Point centre{rect.w / 2, head + (steps ? 2 : 5)};
        const double neck = centre.y + head * 0.9;
        const Path body = Path().rounded_rect(2, neck, rect.w - 4, rect.h - neck - (steps ? 5 : 2), rect.w * 0.35);
        drawing.fill_and_stroke(body, mixed(colour, ink, 0.35), ink, 2.5);
        drawing.fill_and_stroke(Path().circle(centre, head), colour, ink, 2.5);
        if (facing.starts_with("up")) return;
        const double x = centre.x + head * (facing.ends_with("left") ? -0.3 : facing.ends_with("right") ? 0.3 : 0);
        Path face;
        for (const double side : {-0.3, 0.3}) face.circle({x + side * head, centre.y - head * 0.15}, head * 0.12);
        face.rounded_rect(x - head * 0.25, centre.y + head * 0.3, head * 0.5, head * (talks && beat ? 0.35 : 0.1),
                          head);
        drawing.fill(face, ink);
    };
    paint.draw_shape(fmt::format("pawn {} {} {} {}", colour_key(colour), facing, steps, talks && beat), rect, draw,
                     object.tint);
}

}  // namespace

Colour colour_for(std::string_view id, double light) {
    const double hue = static_cast<double>(stable_hash(id) % 360) / 360 * full_turn;
    const auto channel = [&](double third) {
        return static_cast<std::uint8_t>(255 *
                                         std::min(1.0, light * (1 + 0.24 * std::cos(hue - third * full_turn / 3))));
    };
    return {channel(0), channel(1), channel(2)};
}

void draw_placeholder_room(const World& world, const RoomView& view, Painter& paint) {
    constexpr int bands = 24;
    const std::string& room = world.content[world.room()].id;
    RectF wall = view.viewport();
    for (int band = 0; band < bands; ++band)
        paint.fill(wall.cut_top(view.viewport().h / bands), colour_for(room, 0.3 - 0.14 * band / bands));
    for (const Kind kind : {Kind::walkable_area, Kind::region}) {
        for (const ObjectId id : world.content[world.room()].children) {
            if (world.content[id].kind != kind || !world.get(id, Key::enabled).truth() ||
                !world.get(id, Key::visible).truth())
                continue;
            const bool is_floor = kind == Kind::walkable_area;
            draw_area(world.area(id), view, paint, is_floor ? colour_for(room, 0.4) : faded({}, 0.07),
                      is_floor ? colour_for(room, 0.52) : faded({}, 0.12),
                      colour_of(world.get(id, Key::modulate)) * colour_of(world.get(id, Key::self_modulate)));
        }
    }
}

void draw_placeholder(const World& world, const Scene& scene, const SceneObject& object, Painter& paint,
                      const Text& name) {
    const std::string& id = world.content[object.id].id;
    const RectF rect = scene.on_screen(object);
    RectF label = rect.middle(std::max(rect.w - 6, 130.0), 24);
    if (object.kind == Kind::character) {
        draw_placeholder_character(world, scene, object, paint);
        label.y += rect.h * 0.14;
    } else {
        const bool solid = object.kind == Kind::prop;
        draw_area({object.outline, {}}, scene.view, paint, faded(colour_for(id, 0.62), solid ? 1 : 0.4),
                  solid ? ink : colour_for(id, 0.75), object.tint);
    }
    paint.opacity = object.tint.alpha / 255.0;
    paint.draw_text(name, label, {18, {}, Align::centre, true, ink});
    paint.opacity = 1;
}

}  // namespace dogear::shell
