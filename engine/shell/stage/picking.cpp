#include "shell/stage/picking.hpp"

namespace dogear::shell {
namespace {

// Returns a grid of offsets from the middle of a box, as fractions of its size, with the nearest first.
std::vector<Point> sample_offsets() {
    constexpr int reach = 4;
    std::vector<Point> offsets;
    for (int x = -reach; x <= reach; ++x) {
        for (int y = -reach; y <= reach; ++y) offsets.push_back(Point{x + 0.0, y + 0.0} * (0.48 / reach));
    }
    std::ranges::stable_sort(offsets, {}, [](Point offset) { return length(offset); });
    return offsets;
}

}  // namespace

ObjectId thing_at(const World& world, const Scene& scene, Point screen) {
    if (!scene.view.viewport().contains(screen)) return ObjectId::none;
    return pick(world, scene.hit_shapes, scene.view.to_room(screen), scene.view.scrolled());
}

std::vector<ClickPoint> click_points_of(const World& world, const Scene& scene, const std::vector<RectF>& covers) {
    const std::vector<Point> offsets = sample_offsets();
    const RectF viewport = scene.view.viewport();
    std::vector<ClickPoint> spots;
    for (const HitShape& shape : scene.hit_shapes) {
        const auto on_screen = [&](Point p) { return scene.view.to_screen(p + scene.view.shift(shape.parallax)); };
        const RectF seen = RectF::of({on_screen(shape.box.low), on_screen(shape.box.high)}).intersection(viewport);
        if (seen.w <= 0 || seen.h <= 0) continue;
        for (const Point offset : offsets) {
            const Point at = seen.centre() + Point{offset.x * seen.w, offset.y * seen.h};
            const bool covered = std::ranges::any_of(covers, [&](const RectF& cover) { return cover.contains(at); });
            if (covered || thing_at(world, scene, at) != shape.id) continue;
            spots.push_back({shape.id, at});
            break;
        }
    }
    std::ranges::stable_sort(spots, {}, [](const ClickPoint& spot) { return spot.at.x; });
    return spots;
}

}  // namespace dogear::shell
