#include "shell/stage/stand_ins.hpp"

#include <numbers>

#include "base/text.hpp"
#include "shell/ui/theme.hpp"
#include "sim/walking.hpp"

namespace dogear::shell {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;
constexpr Colour ink{0x16, 0x16, 0x20};

void draw_area(const Area& area, const View& view, Painter& paint, Colour fill, Colour edge, Colour tint = {}) {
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
    const auto draw = [&](cairo_t* pen) {
        for (const Polygon& ring : rings) {
            cairo_new_sub_path(pen);
            for (const Point point : ring) cairo_line_to(pen, point.x, point.y);
            cairo_close_path(pen);
        }
        cairo_set_fill_rule(pen, CAIRO_FILL_RULE_EVEN_ODD);
        fill_and_edge(pen, fill, edge, 2.5);
    };
    paint.drawing(fmt::format("area {} {} {}", stable_hash(points), number_of(fill), number_of(edge)),
                  Pane{corner.x, corner.y, size.x, size.y}.inset(-margin), draw, tint);
}

// A pawn that looks the way it faces, sways as it walks, and opens its mouth to talk.
void draw_pawn(const World& world, const Scene& scene, const Figure& figure, Painter& paint) {
    const Pane pane = scene.on_screen(figure);
    const std::string& facing = world.get(figure.id, Key::facing).text();
    const Colour colour = colour_of(world.get(figure.id, Key::text_color));
    const bool beat = world.state.tick / 9 % 2 == 0;
    const bool steps = beat && walk_of(world.state, figure.id) != nullptr;
    const bool talks = std::ranges::any_of(
        scene.lines, [&](const Line& line) { return line.speaker == figure.id && is_talking(world, line); });
    if (talks) paint.changes_in(0);
    const auto draw = [&](cairo_t* pen) {
        const double head = std::min(pane.w * 0.36, pane.h * 0.2);
        const Point centre{pane.w / 2, head + (steps ? 2 : 5)};
        const double neck = centre.y + head * 0.9;
        trace_rounded(pen, 2, neck, pane.w - 4, pane.h - neck - (steps ? 5 : 2), pane.w * 0.35);
        fill_and_edge(pen, mixed(colour, ink, 0.35), ink, 2.5);
        cairo_arc(pen, centre.x, centre.y, head, 0, full_turn);
        fill_and_edge(pen, colour, ink, 2.5);
        if (facing.starts_with("up")) return;
        const double x = centre.x + head * (facing.ends_with("left") ? -0.3 : facing.ends_with("right") ? 0.3 : 0);
        dip(pen, ink);
        for (const double side : {-0.3, 0.3}) {
            cairo_arc(pen, x + side * head, centre.y - head * 0.15, head * 0.12, 0, full_turn);
            cairo_fill(pen);
        }
        trace_rounded(pen, x - head * 0.25, centre.y + head * 0.3, head * 0.5, head * (talks && beat ? 0.35 : 0.1),
                      head);
        cairo_fill(pen);
    };
    paint.drawing(fmt::format("pawn {} {} {} {}", number_of(colour), facing, steps, talks && beat), pane, draw,
                  figure.tint);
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

void draw_bare_room(const World& world, const View& view, Painter& paint) {
    constexpr int bands = 24;
    const std::string& room = world.content[world.room()].id;
    Pane wall = view.port();
    for (int band = 0; band < bands; ++band)
        paint.fill(wall.cut_top(view.port().h / bands), colour_for(room, 0.3 - 0.14 * band / bands));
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

void draw_stand_in(const World& world, const Scene& scene, const Figure& figure, Painter& paint, const Text& name) {
    const std::string& id = world.content[figure.id].id;
    const Pane pane = scene.on_screen(figure);
    Pane label = pane.middle(std::max(pane.w - 6, 130.0), 24);
    if (figure.kind == Kind::character) {
        draw_pawn(world, scene, figure, paint);
        label.y += pane.h * 0.14;
    } else {
        const bool solid = figure.kind == Kind::prop;
        draw_area({figure.outline, {}}, scene.view, paint, faded(colour_for(id, 0.62), solid ? 1 : 0.4),
                  solid ? ink : colour_for(id, 0.75), figure.tint);
    }
    paint.opacity = figure.tint.alpha / 255.0;
    paint.write(name, label, {18, {}, Align::centre, true, ink});
    paint.opacity = 1;
}

}  // namespace dogear::shell
