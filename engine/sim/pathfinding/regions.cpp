// Regions fire as the hero's path crosses their edges, however thin they are or fast the hero is.
// Nothing remembers who is inside one, so loading, arriving or being placed there fires nothing.
#include <algorithm>
#include <utility>

#include "sim/pathfinding/walking.hpp"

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
                if (const auto share = segment_intersection(a, b, ring[i], ring[(i + 1) % ring.size()]))
                    cuts.push_back(*share);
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

bool interrupt_walk(Sim& sim, Frame frame) {
    const ObjectId hero = sim.hero();
    const ObjectId room = sim.room();
    const Point where = sim.position(hero);
    std::vector<Frame>& frames = sim.now.foreground.frames;
    const std::size_t floor = frames.size();

    std::optional<Walk> paused;
    if (const Walk* walk = walk_of(sim.now, hero)) paused = *walk;
    erase_walk(sim.now, hero);
    push_foreground(sim, std::move(frame));
    const RunResult outcome = run_script(sim, sim.now.foreground, floor);
    if (outcome == RunResult::stopped) return false;
    if (outcome == RunResult::finished && sim.room() == room && sim.position(hero) == where &&
        walk_of(sim.now, hero) == nullptr) {
        if (paused) sim.now.walks.push_back(std::move(*paused));
        return true;
    }
    if (walk_of(sim.now, hero) == nullptr) start_walk(sim, hero, {});  // so that its followers stop too
    if (floor == 1 && (runs(frames[0], CommandRole::act) || runs(frames[0], CommandRole::stroll)))
        frames.erase(frames.begin());
    if (frames.empty()) sim.now.checkpoint.reset();
    return false;
}

std::vector<Crossing> crossings_of(const World& world, const Polygon& path, std::span<const ObjectId> regions) {
    std::vector<Crossing> crossings;
    for (const ObjectId region : regions) add_crossings(path, region, world.area(region), crossings);
    std::ranges::stable_sort(crossings, {}, [](const Crossing& one) { return std::pair(one.distance, one.enters); });
    return crossings;
}

std::vector<Crossing> hero_crossings(const Sim& sim) {
    const Walk* walk = sim.state.walks.empty() ? nullptr : walk_of(sim.state, sim.hero());
    if (walk == nullptr) return {};
    std::vector<ObjectId> regions;
    for (const ObjectId child : sim.content[sim.room()].children) {
        const Object& region = sim.content[child];
        if (region.kind == Kind::region && !region.handlers.empty() && sim.get(child, Key::enabled).truth())
            regions.push_back(child);
    }
    return crossings_of(sim, walk->path, regions);
}

// One stride can pass several edges. The hero stands short of the next while each one's handlers run, so a handler that
// cancels the walk stops the hero in its region, however thin that is.
void run_crossings(Sim& sim, const Polygon& path, std::span<const Crossing> crossed) {
    const ObjectId hero = sim.hero();
    const Point stride_end = sim.position(hero);
    List together;
    for (std::size_t i = 0; i < crossed.size(); ++i) {
        together.emplace_back(List{crossed[i].region, crossed[i].enters});
        const bool last = i + 1 == crossed.size();
        constexpr double same_edge = 1e-6;
        if (!last && crossed[i + 1].distance - crossed[i].distance < same_edge) continue;
        const Point at =
            last ? stride_end : path_prefix(path, (crossed[i].distance + crossed[i + 1].distance) / 2).back();
        if (at != sim.position(hero)) sim.set(hero, Key::position, at);
        if (!interrupt_walk(sim, sim.frame(CommandRole::cross, {Value(std::exchange(together, {}))}))) return;
    }
}

}  // namespace dogear
