// What the solver says of a whole zone, against what happens at points picked from it.
#include <numeric>

#include "solve/positions/convex.hpp"
#include "solve/positions/floor_cache.hpp"
#include "solving.hpp"

namespace dogear::solver {
namespace {

// A crooked floor with a pillar, a bridge that can go, a far bank, and two regions that act.
class CrookedRoom {
public:
    explicit CrookedRoom(std::uint64_t seed) : dice_{seed + 1} {
        const std::string near = blob({150, 150}, 150, 7);
        const std::string pillar = blob({150, 150}, 30, 4);
        const std::string far = blob({480, 150}, 120, 5);
        const std::string rug = blob(somewhere(), 60, 5);
        const std::string mat = blob(somewhere(), 40, 3);
        content = content_of(small_game(
            {{"game/rooms/hall.json",
              fmt::format(R"({{"walkable_areas": {{"near": {{"polygon": {}, "holes": [{}]}}, "far": {{"polygon": {}}},
                  "bridge": {{"polygon": [[200, 120], [460, 130], [460, 170], [200, 175]]}}}},
                  "regions": {{"rug": {{"polygon": {}}}, "mat": {{"polygon": {}}}}},
                  "characters": {{"hero": {{"position": [330, 150]}}}}}})",
                          near, pillar, far, rug, mat)},
             {"game/rooms/hall.script",
              "on enter rug:\n  bridge.enabled = false\non exit rug:\n  end_game(\"a\")\non enter mat:\n  "
              "end_game(\"b\")\n"}}));
        state = new_state(*content, 0);
        flow_.emplace(*content, state);
        clauses_.emplace(*flow_);
        floors.emplace(slice_.emplace(*flow_, *clauses_, state, Assumptions{}, false, budget), budget);
    }

    World world() const { return {*content, state}; }
    Terrain& terrain() { return *floors->terrain(world(), world().room()); }
    void remove_bridge() {
        const ObjectId bridge = content->child(world().room(), "bridge");
        state.store.exchange((*content)[bridge].page_of(Key::enabled), Key::enabled, false);
    }
    Point point_in(const Zone& zone) {
        for (;;) {
            const Polygon& part = dice_.pick(zone.parts);
            const Box box = bounds(part);
            const double x = box.low.x + (box.high.x - box.low.x) * share();
            const Point p{x, box.low.y + (box.high.y - box.low.y) * share()};
            // The solver does not tell a point on an edge from one a hair's breadth over it.
            const auto has = [&](Point nudge) { return contains(part, p + nudge * 0.02); };
            if (has({1, 1}) && has({1, -1}) && has({-1, 1}) && has({-1, -1})) return p;
        }
    }

    Budget budget{1, 600};
    std::shared_ptr<const Content> content;
    State state;
    std::optional<FloorCache> floors;

private:
    double share() { return static_cast<double>(dice_.roll(1, 9999)) / 10000; }
    Point somewhere() {
        const double x = 600 * share();
        return {x, 60 + 180 * share()};
    }
    std::string blob(Point centre, double radius, int corners) {
        std::string text;
        for (int i = 0; i < corners; ++i) {
            const double angle = (i + share() / 2) * 6.283 / corners;
            const Point corner = centre + Point{std::cos(angle), std::sin(angle)} * (radius * (0.6 + 0.4 * share()));
            text += fmt::format("{}[{:.0f}, {:.0f}]", i == 0 ? "[" : ", ", corner.x, corner.y);
        }
        return text + "]";
    }

    Rng dice_;
    std::optional<ValueFlow> flow_;
    std::optional<Clauses> clauses_;
    std::optional<Slice> slice_;
};

std::vector<std::uint64_t> seeds() {
    std::vector<std::uint64_t> all(number_from_environment("DOGEAR_SOLVE_GAMES", 6));
    std::iota(all.begin(), all.end(), number_from_environment("DOGEAR_SOLVE_SEED", 0));
    all.push_back(536);  // a way that clips a region's corner
    return all;
}

double area_of(const Zone& zone) {
    double most = 0;
    for (const Polygon& part : zone.parts) most = std::max(most, solver::area_of(part));
    return most;
}

TEST(SolveTerrain, ListsEveryWayThatAWalkFromAPatchCanGo) {
    int zones = 0;
    int proved = 0;
    int several = 0;
    for (const std::uint64_t seed : seeds()) {
        CrookedRoom room(seed);
        Terrain& terrain = room.terrain();
        const Point goal{330, 150};
        for (std::size_t patch = 0; patch < terrain.islands.size(); ++patch) {
            const Zone& zone = room.floors->patches(terrain, {patch});
            if (area_of(zone) < 20 || terrain.islands[patch] != terrain.island(terrain.footing(goal))) continue;
            ++zones;
            const std::optional<Polygon>& starts = terrain.starts(room.world(), zone, goal, room.budget);
            if (!starts) continue;
            ++proved;
            several += starts->size() > 1 ? 1 : 0;
            const auto from = [&](Point p) {
                return terrain.triggers(room.world(), terrain.ground->shortest(p, goal));
            };
            std::set<Terrain::Triggers> listed;
            for (const Point start : *starts) listed.insert(from(start));
            for (int i = 0; i < 200; ++i) {
                const Point p = room.point_in(zone);
                ASSERT_THAT(listed, testing::Contains(from(p))) << "seed " << seed << " at " << p.x << ", " << p.y;
            }
        }
    }
    fmt::print("{} patches: {} proved, {} with several ways\n", zones, proved, several);
    EXPECT_GE(proved, zones * 3 / 4);
    EXPECT_GE(several, zones / 8);
}

TEST(SolveTerrain, ListsEveryFootingWhenTheGroundGoes) {
    int several = 0;
    for (const std::uint64_t seed : seeds()) {
        CrookedRoom room(seed);
        const Zone& zone = room.floors->patches(room.terrain(), {room.terrain().footing({330, 150}).patch});
        room.remove_bridge();
        Terrain& terrain = room.terrain();
        const Footings& footings = terrain.footings(room.world(), zone, room.budget);
        if (!footings.complete) continue;
        several += footings.found.size() > 1 ? 1 : 0;
        for (int i = 0; i < 300; ++i) {
            const Point p = room.point_in(zone);
            ASSERT_TRUE(footings.found.contains(terrain.footing(p))) << "seed " << seed << " at " << p.x << ", " << p.y;
            const bool fires = !terrain.triggers(room.world(), {p, *terrain.nearest_ground(p)}).empty();
            ASSERT_FALSE(fires && footings.triggers_nothing) << "seed " << seed << " at " << p.x << ", " << p.y;
        }
    }
    EXPECT_GE(several, 2);
}

}  // namespace
}  // namespace dogear::solver
