#include "shell/play/caption_placer.hpp"

#include "sim/pathfinding/walking.hpp"

namespace dogear::shell {
namespace {

// Sums the squares of the fraction of each character that the rectangle would hide. Squaring makes a pair of hidden
// feet count for little, and a wholly hidden small animal for much. A walking character is taken at its destination.
double occlusion_cost(const World& world, const Scene& scene, RectF candidate) {
    double cost = 0;
    for (const SceneObject& object : scene.objects) {
        if (object.kind != Kind::character) continue;
        const Walk* walk = walk_of(world.state, object.id);
        const Point to_go = walk != nullptr ? walk->path.back() - object.at : Point{};
        const Box box = bounds(object.outline);
        const RectF body = RectF::of({scene.view.to_screen(box.low + to_go), scene.view.to_screen(box.high + to_go)});
        const RectF hidden = body.intersection(candidate);
        if (hidden.w > 0 && hidden.h > 0) cost += std::pow(hidden.w * hidden.h / (body.w * body.h), 2);
    }
    return cost;
}

}  // namespace

std::size_t CaptionPlacer::choose(const World& world, const Scene& scene, const std::vector<RectF>& candidates,
                                  std::int64_t occasion) {
    constexpr double min_improvement = 0.04;
    chosen_ = std::min(chosen_, candidates.size() - 1);
    if (std::exchange(occasion_, occasion) == occasion) return chosen_;
    double least = occlusion_cost(world, scene, candidates[chosen_]);
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const double cost = occlusion_cost(world, scene, candidates[i]);
        if (cost > least - min_improvement) continue;
        least = cost;
        chosen_ = i;
    }
    return chosen_;
}

}  // namespace dogear::shell
