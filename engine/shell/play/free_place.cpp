#include "shell/play/free_place.hpp"

namespace dogear::shell {

double overlap_cost(RectF rect, std::span<const Obstacle> obstacles) {
    constexpr double clearance = 4;
    double cost = 0;
    for (const Obstacle& obstacle : obstacles) {
        const RectF other = obstacle.rect.inset(-clearance);
        const RectF shared = other.intersection(rect);
        if (shared.w > 0 && shared.h > 0) cost += obstacle.weight * (1 + shared.w * shared.h / (other.w * other.h));
    }
    return cost;
}

double distance_to(RectF rect, Point point) {
    return std::hypot(std::max({rect.x - point.x, point.x - rect.right(), 0.0}),
                      std::max({rect.y - point.y, point.y - rect.bottom(), 0.0}));
}

// A free place can be slid until it touches an obstacle or an edge in each direction, so only such places are tried.
RectF free_place(RectF wanted, RectF area, std::span<const Obstacle> obstacles, Point near) {
    constexpr double gap = 12;               // leaves room for a bubble's tail
    constexpr std::size_t most_heeded = 20;  // the nearest ones, in a crowd
    wanted = wanted.clamped_to(area);
    if (overlap_cost(wanted, obstacles) == 0) return wanted;

    std::vector<Obstacle> nearest(obstacles.begin(), obstacles.end());
    std::ranges::stable_sort(nearest, {}, [&](const Obstacle& one) {
        return std::pair(one.weight < Obstacle::panel_over, distance_to(one.rect, wanted.centre()));
    });
    nearest.resize(std::min(nearest.size(), most_heeded));
    std::vector<double> across{wanted.x, area.x, area.right()};
    std::vector<double> down{wanted.y, near.y - wanted.h / 2, area.y, area.bottom()};
    for (const Obstacle& obstacle : nearest) {
        const RectF other = obstacle.rect.inset(-gap);
        across.insert(across.end(), {other.x - wanted.w, other.right()});
        down.insert(down.end(), {other.y - wanted.h, other.bottom()});
    }
    RectF best = wanted;
    double least = HUGE_VAL;
    for (const double x : across) {
        for (const double y : down) {
            const RectF place = RectF{x, y, wanted.w, wanted.h}.clamped_to(area);
            // Below a speaker's face is their body, so going down counts for more.
            const double moved = 2 * distance_to(place, near) + 0.4 * distance(place.centre(), wanted.centre()) +
                                 4 * std::max(0.0, place.y - std::max(wanted.y, near.y));
            if (moved >= least) continue;
            if (const double cost = moved + 1e5 * overlap_cost(place, obstacles); cost < least)
                std::tie(best, least) = std::pair(place, cost);
        }
    }
    return best;
}

}  // namespace dogear::shell
