// A finger hides what it is aimed at, so a touch that narrowly misses a widget or a small thing is moved onto it.
#include "shell/shell.hpp"
#include "shell/stage/picking.hpp"

namespace dogear::shell {
namespace {

// The nearest of the points that it is offered, if any is within reach.
struct NearestPoint {
    Point from;
    double reach = 0;
    Point best = from;

    bool improves(Point point) const { return distance(point, from) < reach; }
    void take(Point point) {
        best = point;
        reach = distance(point, from);
    }
};

bool any_contains(const std::vector<RectF>& rects, Point point) {
    return std::ranges::any_of(rects, [&](const RectF& rect) { return rect.contains(point); });
}

RectF box_on_screen(const Scene& scene, const HitShape& shape) {
    const Point shift = scene.view.shift(shape.parallax);
    return RectF::of({scene.view.to_screen(shape.box.low + shift), scene.view.to_screen(shape.box.high + shift)});
}

// The shape's area divided by its length, on screen. A slanting rope is thin although its box is large.
double thickness_of(const Scene& scene, const HitShape& shape) {
    const Point size = shape.box.high - shape.box.low;
    if (size.x <= 0 || size.y <= 0) return 0;
    double twice_area = 0;
    for (std::size_t i = 0; i < shape.outline.size(); ++i)
        twice_area += cross(shape.outline[i], shape.outline[(i + 1) % shape.outline.size()]);
    return std::abs(twice_area) / 2 / std::max(size.x, size.y) * box_on_screen(scene, shape).w / size.x;
}

// A large thing gets no help, so that the player can still walk to the floor beside it.
void aim_at_small_things(Shell& shell, NearestPoint& nearest, double finger) {
    constexpr std::size_t side = 12;
    Ui& ui = shell.ui();
    const World world = shell.session.world();
    const Scene scene = scene_of(world, shell.play.view, ui.paint.pictures, shell.settings.reduced_motion);
    const auto is_small = [&](const HitShape& shape) { return thickness_of(scene, shape) < finger; };
    const auto hit = std::ranges::find(scene.hit_shapes, thing_at(world, scene, nearest.from), &HitShape::id);
    if (hit != scene.hit_shapes.end()) {
        // The large thing that was hit may have been meant, so a key on a table draws a tap from only half as far.
        nearest.reach = is_small(*hit) ? 0 : nearest.reach / 2;
        if (!nearest.improves(nearest.best)) nearest.best = nearest.from;
    }
    const RectF in_reach = RectF::around(nearest.from, 2 * nearest.reach, 2 * nearest.reach);
    for (const HitShape& shape : scene.hit_shapes) {
        const RectF searched = box_on_screen(scene, shape).intersection(in_reach);
        if (searched.w <= 0 || searched.h <= 0 || !is_small(shape)) continue;
        for (std::size_t i = 0; i < side * side; ++i) {
            const Point point = searched.cell(i, side, side, 0).centre();
            if (nearest.improves(point) && !any_contains(ui.covers, point) && thing_at(world, scene, point) == shape.id)
                nearest.take(point);
        }
    }
}

}  // namespace

Point aim_finger(Shell& shell, Point at, double finger) {
    const Ui& ui = shell.ui();
    if (any_contains(ui.focus_stops, at) || any_contains(ui.button_faces, at)) return at;
    NearestPoint nearest{at, finger * 0.45};
    for (const RectF& widget : ui.focus_stops) {
        const Point point = RectF::around(at, 0, 0).clamped_to(widget.inset(1)).centre();
        if (nearest.improves(point)) nearest.take(point);
    }
    if (!shell.in_menu() && !interface_is_hidden(shell.session.world()) && !any_contains(ui.covers, at))
        aim_at_small_things(shell, nearest, finger);
    return nearest.best;
}

}  // namespace dogear::shell
