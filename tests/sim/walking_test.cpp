#include "sim/ground.hpp"
#include "support/games.hpp"
#include "testing/everywhere.hpp"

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
                if (const auto share = meeting(a, b, ring[i], ring[(i + 1) % ring.size()])) shares.push_back(*share);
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
    Dice dice{5};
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

FilesInMemory hall_with(const std::string& more, const std::string& script = "") {
    return small_game({{"game/rooms/hall.script", script},
                       {"game/rooms/hall.json", R"({"characters": {"hero": {"position": [10, 10]}}, )" + more + "}"}});
}

TEST(Walking, TheWalkerIsOnTheGroundOnEveryTickAndCanWalkBack) {
    const auto game = hall_with(
        R"("walkable_areas": {"z": {"polygon": [[0, 0], [20, 0], [200, 137], [20, 300], [20, 299.5], [199, 137], [20, 0.5], [20, 20], [0, 20]]}})");
    PlayRunner runner(content_of(game), {.on_launch = [](Session& session) {
                          session.watcher = [&session] {
                              const World world = session.world();
                              ASSERT_TRUE(world.area(world.content.at_path("rooms.hall.walkable_areas.z"))
                                              .contains(world.position(world.player())))
                                  << world.state.tick;
                          };
                      }});
    runner.run(
        Source("p", "walk 0 400\nexpect hero.position == [20, 300]\nwalk 10 10\nexpect hero.position == [10, 10]"));
    EXPECT_TRUE(passes(runner.result));
}

TEST(Walking, ATargetAcrossAGapIsUnreachableUntilAnAreaOpens) {
    FilesInMemory game = hall_with(R"("walkable_areas": {"near": {"polygon": [[0, 0], [50, 0], [50, 50], [0, 50]]},
        "bridge": {"enabled": false, "polygon": [[50, 0], [90, 0], [90, 9], [50, 9]]}, "far": {"polygon": [[90, 0], [150, 0], [150, 50], [90, 50]]}},
        "hotspots": {"bell": {"walk_to_point": [120, 90]}})",
                                   "on click bell:\n  n += 1\n");
    game["game/game.script"] = "on unreachable:\n  word = target.id\n";
    EXPECT_TRUE(plays(game,
                      "click bell\nexpect n == 0 and word == \"bell\" and find_path([10, 10], [120, 10]) == []\n"
                      "do hall.bridge.enabled = true\nclick bell\nexpect n == 1 and hero.position == [120, 50]"));
    EXPECT_TRUE(plays(game,
                      "do hall.bridge.enabled = true\nstart click bell\ntick 3\ndo hall.bridge.enabled = "
                      "false\nfinish\nexpect n == 0 and hero.position[0] <= 50"));
}

TEST(Walking, GoesRoundObstaclesAndStartsFromOffTheGround) {
    const auto game = hall_with(R"("walkable_areas": {"floor": {"polygon": [[0, 20], [200, 20], [200, 99], [0, 99]]}},
        "props": {"crate": {"position": [100, 0], "obstacle": [[-10, 0], [10, 0], [10, 60], [-10, 60]]}})");
    EXPECT_TRUE(plays(game,
                      "expect find_path([10, 30], [190, 30]) == [[10, 30], [90, 60], [110, 60], [190, 30]]\nwalk 190 "
                      "30\nexpect hero.position == [190, 30]\n"
                      "do hall.crate.visible = false\nexpect len(find_path([10, 30], [190, 30])) == 2"));
}

TEST(Walking, ClickingWhereTheHeroStandsGivesNoStepAndNoTurn) {
    EXPECT_TRUE(plays(small_game(),
                      "click door\ndo hero.facing = \"up\"\nclick door\nexpect hero.facing == \"up\" and hero.position "
                      "== [600, 300]"));
}

TEST(Walking, ANewClickRedirectsAndADoubleClickHurriesWithRegionsFiring) {
    const auto game = small_game(
        {{"game/rooms/hall.script",
          "on enter rug:\n  append(log, 1)\non exit rug:\n  append(log, 2)\non click door:\n  flag = true\n"}});
    EXPECT_TRUE(
        plays(game,
              "start click door\ntick 10\nwalk 20 300\nexpect not flag and hero.facing == \"left\"\n"
              "start click door\nhurry door\nexpect flag and log == [1, 2] and hall.door.times_double_clicked == 1"));
    EXPECT_TRUE(plays(game, "do hero.speed = 1000000\nclick door\nexpect flag and log == [1, 2]"));
}

TEST(Regions, AHandlerThatWaitsCancelsTheWalkAndItsClick) {
    const auto game =
        small_game({{"game/rooms/hall.script", "on enter rug:\n  player \"Soft.\"\non click door:\n  flag = true\n"}});
    EXPECT_TRUE(plays(
        game,
        "click door\nexpect said \"Soft.\"\nexpect not flag and hero.position == [300, 300]\nclick door\nexpect flag"));
}

TEST(Regions, NoStrideIsLongEnoughToPassAGuard) {
    const auto game = small_game(
        {{"game/rooms/hall.script", "on enter rug:\n  player \"Soft.\"\non exit rug:\n  append(log, \"out\")\n"}});
    for (const int speed : {200, 7000, 1'000'000}) {
        EXPECT_TRUE(plays(game, fmt::format("do hero.speed = {}\nwalk 600 300\nexpect log == []\n"
                                            "expect hero.position[0] >= 300 and hero.position[0] <= 400\n"
                                            "walk 600 300\nexpect log == [\"out\"]",
                                            speed)));
    }
}

TEST(Regions, ASaveInsideOneFiresNothingOnLoadAndExitOnce) {
    const auto game =
        small_game({{"game/rooms/hall.script", "on enter rug:\n  append(log, 1)\non exit rug:\n  append(log, 2)\n"}});
    EXPECT_TRUE(plays(
        game, "walk 350 300\nsave 1\nrelaunch\nload 1\ntick 5\nexpect log == [1]\nwalk 500 300\nexpect log == [1, 2]"));
}

TEST(Characters, WanderAndAreFoundWhereTheyWereLeft) {
    const auto game =
        small_game({{"game/rooms/yard.script",
                     "on enter:\n  if visited_first_time:\n    spawn wander(cat, [[0, 0], [900, 0]], 0.1)\n"}});
    EXPECT_TRUE(plays(
        game,
        "do goto(yard)\ndo hero.face = cat\ntick 60\ndo log = cat.position\ndo goto(hall)\ntick 300\ndo goto(yard)\n"
        "expect cat.position == log and log != [400, 300]"));
}

TEST(Time, JumpingGivesTheSameStateAsSingleTicks) {
    const auto game =
        small_game({{"game/rooms/hall.script",
                     "on enter:\n  place(cat, hall, doorway)\n  cat.follow = hero\n  spawn watch()\n  spawn move(lamp, "
                     "[0, 0], 3)\n"
                     "func watch():\n  while true:\n    wait(random(1, 40) / 60)\n    append(log, [hero.position, "
                     "cat.position, lamp.position])\n"
                     "on enter rug:\n  append(log, hero.position)\non exit rug:\n  append(log, cat.facing)\n"}});
    const auto content = content_of(game);
    Dice dice{6};
    std::string play;
    for (int i = 0; i < 40; ++i)
        play += fmt::format("start walk {} {}\ntick {}\n", dice.roll(0, 640), dice.roll(150, 360), dice.roll(1, 200));
    PlayRunner jumping(content, {});
    PlayRunner ticking(content, {.on_launch = [](Session& session) { session.watcher = [] {}; }});
    jumping.run(Source("p", play));
    ticking.run(Source("p", play));
    EXPECT_TRUE(passes(jumping.result));
    EXPECT_EQ(list_differences(*content, jumping.session().state(), ticking.session().state()), "");
}

}  // namespace
}  // namespace dogear
