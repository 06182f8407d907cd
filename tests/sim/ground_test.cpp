// Pathfinding over walkable areas, compared with a plain search.
#include "sim/pathfinding/ground.hpp"

#include "support/games.hpp"

namespace dogear {
namespace {

Polygon rectangle(double left, double top, double right, double bottom) {
    return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
}

// The plain way: a segment is walkable if each piece between the edges that it meets is, and every corner is tried.
class PlainGround {
public:
    explicit PlainGround(const GroundPlan& plan) : plan_(plan) {
        for (const Area& area : plan.areas) {
            rings_.push_back(area.outline);
            rings_.insert(rings_.end(), area.holes.begin(), area.holes.end());
        }
        for (const Polygon& ring : rings_) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const Point b = ring[(i + 1) % ring.size()];
                for (const double share : cuts(ring[i], b)) corners_.push_back(ring[i] + (b - ring[i]) * share);
            }
        }
    }

    bool holds(Point p) const {
        return std::ranges::any_of(plan_.areas, [p](const Area& area) { return area.contains(p); });
    }

    double shortest(Point from, Point to) const {
        Polygon points{from, to};
        std::ranges::copy_if(corners_, std::back_inserter(points),
                             [&](Point p) { return holds(p) && std::ranges::count(points, p) == 0; });
        std::vector<double> best(points.size(), INFINITY);
        std::vector<bool> done(points.size());
        best[0] = 0;
        for (std::size_t at = 0; at != 1 && std::isfinite(best[at]);) {
            done[at] = true;
            std::size_t next = 1;
            for (std::size_t i = 1; i < points.size(); ++i) {
                const double through = best[at] + distance(points[at], points[i]);
                if (through < best[i] && walkable(points[at], points[i])) best[i] = through;
                if (!done[i] && best[i] < best[next]) next = i;
            }
            at = next;
        }
        return best[1];
    }

private:
    std::vector<double> cuts(Point a, Point b) const {
        std::vector<double> shares{0, 1};
        for (const Polygon& ring : rings_) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                if (const auto share = segment_intersection(a, b, ring[i], ring[(i + 1) % ring.size()]))
                    shares.push_back(*share);
            }
        }
        std::ranges::sort(shares);
        return shares;
    }

    bool walkable(Point a, Point b) const {
        const std::vector<double> shares = cuts(a, b);
        for (std::size_t i = 1; i < shares.size(); ++i) {
            if (!holds(a + (b - a) * ((shares[i - 1] + shares[i]) / 2))) return false;
        }
        return true;
    }

    const GroundPlan& plan_;
    std::vector<Polygon> rings_;
    Polygon corners_;
};

TEST(Ground, PathsAreAsShortAsThePlainSearchFinds) {
    Rng dice{5};
    const auto point = [&] {
        return Point{static_cast<double>(dice.roll(0, 4000)) / 10, static_cast<double>(dice.roll(0, 4000)) / 10};
    };
    int bent = 0;
    int cut_off = 0;
    for (int scene = 0; scene < 60; ++scene) {
        GroundPlan plan;
        for (auto areas = dice.roll(1, 3); areas > 0; --areas)
            plan.areas.push_back({{point(), point(), point()}, {{point(), point(), point()}}});
        Ground ground(plan);
        const PlainGround plain(plan);
        for (int query = 0; query < 200; ++query) {
            const Point from = point();
            const Point to = point();
            if (!plain.holds(from) || !plain.holds(to)) continue;
            const Polygon path = ground.shortest(from, to);
            const double wanted = plain.shortest(from, to);
            ASSERT_EQ(path.empty(), std::isinf(wanted)) << scene;
            if (!path.empty()) {
                ASSERT_NEAR(path_length(path), wanted, 0.05) << scene;
            }
            bent += path.size() > 2 ? 1 : 0;
            cut_off += path.empty() ? 1 : 0;
        }
    }
    EXPECT_GT(bent, 20);
    EXPECT_GT(cut_off, 10);
}

TEST(Ground, ASawBladeIsSkirtedByItsTips) {
    constexpr int teeth = 300;
    Polygon blade;
    for (int i = 0; i < 2 * teeth; ++i)
        blade.push_back(Point{std::cos(M_PI * i / teeth), std::sin(M_PI * i / teeth)} * (i % 2 == 0 ? 100 : 80));
    Ground ground({{{rectangle(-200, -200, 200, 200), {blade}}}, {}});
    EXPECT_NEAR(path_length(ground.shortest({-100, 0}, {100, 0})), teeth * 100 * std::sin(M_PI / teeth), 0.1);
}

TEST(Ground, AreasThatTouchAreJoined) {
    Ground corner({{{rectangle(0, 0, 10, 10), {}}, {rectangle(10, 10, 20, 20), {}}}, {}});
    EXPECT_EQ(corner.shortest({0, 10}, {10, 20}), (Polygon{{0, 10}, {10, 10}, {10, 20}}));
    Ground slant({{{{{0, 0}, {100, 0}, {0, 70}}, {}}, {{{90, 7}, {30, 49}, {30, 49}, {100, 100}}, {}}}, {}});
    EXPECT_EQ(slant.shortest({40, 20}, {80, 60}).size(), 2U);
    Ground apart({{{rectangle(0, 0, 10, 10), {}}, {rectangle(10.1, 0, 20, 10), {}}}, {}});
    EXPECT_TRUE(apart.shortest({5, 5}, {15, 5}).empty());
}

TEST(Ground, AnotherAreaFillsAHoleAndAnIslandMayLieInOne) {
    Ground ground({{{rectangle(0, 0, 100, 100), {rectangle(20, 20, 80, 80)}},
                    {rectangle(40, 40, 60, 60), {}},
                    {rectangle(0, 25, 100, 30), {}}},
                   {}});
    EXPECT_EQ(ground.shortest({10, 27}, {90, 27}).size(), 2U);
    EXPECT_TRUE(ground.shortest({10, 50}, {50, 50}).empty());
    EXPECT_EQ(ground.nearest({50, 75}), (Point{50, 80}));
}

Polygon turned(Polygon polygon, double angle) {
    for (Point& p : polygon)
        p = Point{std::cos(angle), std::sin(angle)} * p.x + Point{-std::sin(angle), std::cos(angle)} * p.y;
    return polygon;
}

// Stars, and blocks and wedges on a grid, where corners line up. Half of the scenes are then slanted, so that
// they only nearly do.
GroundPlan awkward_scene(Rng& dice) {
    const auto number = [&](int low, int high) { return static_cast<double>(dice.roll(low, high)); };
    const double angle = number(0, 1) * number(1, 300) / 100;
    Area area{turned(rectangle(-10, -10, 210, 210), angle), {}};
    const auto kinds = dice.roll(0, 2);
    for (int i = 0; i < 9; ++i) {
        const Point at{i % 3 * 30.0, std::floor(i / 3.0) * 30};
        Polygon hole = rectangle(0, 0, 10 * number(1, 2), 10 * number(1, 2));
        const auto kind = dice.roll(0, kinds);
        if (kind == 1) hole.erase(hole.begin() + dice.roll(0, 3));
        if (kind == 2) {
            hole.clear();
            for (int ray = 0; ray < 12; ++ray)
                hole.push_back(Point{10, 10} + turned({{number(1, 12), 0}}, ray * M_PI / 6)[0]);
        }
        for (Point& p : hole) p = p + at;
        area.holes.push_back(turned(hole, angle));
    }
    return {{area}, {}};
}

TEST(Ground, PathsAmongCornersThatLineUpAreAsShortAsThePlainSearchFinds) {
    Rng dice{7};
    int bent = 0;
    for (int scene = 0; scene < 12; ++scene) {
        const GroundPlan plan = awkward_scene(dice);
        Ground ground(plan);
        const PlainGround plain(plan);
        const auto point = [&] { return *ground.nearest(dice.pick(dice.pick(plan.areas[0].holes)) + Point{-3, -1}); };
        for (int query = 0; query < 4; ++query) {
            const Point from = point();
            const Point to = point();
            if (!plain.holds(from) || !plain.holds(to)) continue;
            const Polygon path = ground.shortest(from, to);
            bent += path.size() > 2 ? 1 : 0;
            EXPECT_NEAR(path_length(path), plain.shortest(from, to), 0.05) << scene << ", " << query;
        }
    }
    EXPECT_GT(bent, 20);
}

}  // namespace
}  // namespace dogear
