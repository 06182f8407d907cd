#include "sim/crossings.hpp"

#include <algorithm>

namespace dogear {
namespace {

void add_crossings(const Polygon& path, ObjectId region, const Area& area, std::vector<Crossing>& crossings) {
    bool inside = area.contains(path[0]);
    const auto note = [&](Point sample, double distance) {
        if (area.contains(sample) == inside) return;
        inside = !inside;
        crossings.push_back({distance, region, inside});
    };
    double before = 0;
    for (std::size_t leg = 1; leg < path.size(); ++leg) {
        const Point a = path[leg - 1];
        const Point b = path[leg];
        std::vector<double> cuts{0, 1};
        const auto cut_by = [&](const Polygon& ring) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                if (const auto share = meeting(a, b, ring[i], ring[(i + 1) % ring.size()])) cuts.push_back(*share);
            }
        };
        cut_by(area.outline);
        for (const Polygon& hole : area.holes) cut_by(hole);
        std::ranges::sort(cuts);
        for (std::size_t i = 1; i < cuts.size(); ++i) {
            constexpr double no_length = 1e-9;
            if (cuts[i] - cuts[i - 1] > no_length)
                note(a + (b - a) * ((cuts[i - 1] + cuts[i]) / 2), before + cuts[i - 1] * distance(a, b));
        }
        before += distance(a, b);
    }
    note(path.back(), before);
}

}  // namespace

const std::vector<Crossing>& Crossings::of(const World& world, const Polygon& path, std::span<const ObjectId> regions) {
    std::vector<std::pair<ObjectId, Area>> areas;
    for (const ObjectId region : regions) areas.emplace_back(region, world.area(region));
    if (path == path_ && areas == regions_) return found_;
    path_ = path;
    regions_ = std::move(areas);
    found_.clear();
    for (const auto& [region, area] : regions_) add_crossings(path, region, area, found_);
    std::ranges::stable_sort(found_, {}, [](const Crossing& one) { return std::pair(one.distance, one.enters); });
    return found_;
}

}  // namespace dogear
