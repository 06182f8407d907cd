#include "shell/play/perch.hpp"

#include "sim/walking.hpp"

namespace dogear::shell {
namespace {

// The share of each character that is hidden, squared, so that feet count for little and a small animal for much.
double harm_of(const World& world, const Scene& scene, Pane place) {
    double harm = 0;
    for (const Figure& figure : scene.figures) {
        if (figure.kind != Kind::character) continue;
        const Walk* walk = walk_of(world.state, figure.id);
        const Point to_go = walk != nullptr ? walk->path.back() - figure.at : Point{};
        const Box box = bounds(figure.outline);
        const Pane body = Pane::of({scene.view.to_screen(box.low + to_go), scene.view.to_screen(box.high + to_go)});
        const Pane hidden = body.within(place);
        if (hidden.w > 0 && hidden.h > 0) harm += std::pow(hidden.w * hidden.h / (body.w * body.h), 2);
    }
    return harm;
}

}  // namespace

std::size_t Perch::choose(const World& world, const Scene& scene, const std::vector<Pane>& places,
                          std::int64_t occasion) {
    constexpr double clearly = 0.04;
    chosen_ = std::min(chosen_, places.size() - 1);
    if (std::exchange(occasion_, occasion) == occasion) return chosen_;
    double least = harm_of(world, scene, places[chosen_]);
    for (std::size_t i = 0; i < places.size(); ++i) {
        const double harm = harm_of(world, scene, places[i]);
        if (harm > least - clearly) continue;
        least = harm;
        chosen_ = i;
    }
    return chosen_;
}

}  // namespace dogear::shell
