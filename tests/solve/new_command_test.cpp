// A command is added by one row. This adds one to a copy of the table, and uses it in every part of the product.
#include "authoring/reference.hpp"
#include "check/check.hpp"
#include "sim/commands/table.hpp"
#include "solving.hpp"

namespace dogear {
namespace {

void forge(Call& call) {
    if (call.phase() == 0) {
        call[2] = call.sim.quantity(call.object(0), call.sim.player()) == 0;
        return call.sleep(to_ticks(call[1].number()), 1);
    }
    change_quantity(call.sim, call.object(0), call.sim.player(), 1);
    call.give(call[2]);
}

void check_forging_time(const Content& /*content*/, const List& arguments) {
    if (arguments[1].number() < 1) fail("forging takes a second at the least");
}

class NewCommand : public testing::Test {
protected:
    NewCommand() {
        using namespace declare;
        table.push_back({.name = "forge",
                         .parameters = {{"item", type::item}, {"seconds", type::seconds}},
                         .result = type::boolean,
                         .writes = {{.of = first, .keys = {Key::stacks}, .change = Change::adds}},
                         .check = check_forging_time,
                         .waits = Wait::time,
                         .notes = {{"is_new", type::boolean}},
                         .help = "Makes an item, and gives whether the player had none.",
                         .example = "forge(key, 2)",
                         .run = forge});
    }

    LoadResult load(const std::string& script) const {
        const FilesInMemory files = small_game({{"game/rooms/hall.script", script}});
        return load_content(std::make_shared<const GameFiles>(std::vector{layer_in_memory(files)}), table);
    }
    // The script starts on line 4.
    Solution solve_with_door(const std::string& script) const {
        return solved(load("on click door:\n    if has_item(key):\n        end_game(\"out\")\n" + script).content);
    }

    CommandTable table{commands().begin(), commands().end()};
};

TEST_F(NewCommand, IsCheckedWhenAGameLoads) {
    EXPECT_THAT(text_of(load("on click lamp:\n    forge(key)\n").diagnostics), HasSubstr("it is forge(item, seconds)"));
    EXPECT_THAT(text_of(load("on click lamp:\n    flag = not forge(key, 1)\n").diagnostics), HasSubstr("can wait"));
}

TEST_F(NewCommand, RunsAndIsSavedInItsMiddle) {
    // run_play saves and loads at every tick.
    EXPECT_TRUE(passes(run_play(load("on click lamp:\n    flag = forge(key, 2)\n").content,
                                "start click lamp\ntick 60\nexpect not has_item(key)\nfinish\n"
                                "expect has_item(key) and flag\nclick lamp\nexpect not flag\n")));
}

TEST_F(NewCommand, IsUnderstoodByCheck) {
    const std::string report = text_of(check_game(load("on click lamp:\n    forge(key, 2)\n")));
    EXPECT_THAT(report, HasSubstr("'coin' is never given"));
    EXPECT_THAT(report, Not(HasSubstr("'key' is never given")));
}

TEST_F(NewCommand, IsUnderstoodBySolve) {
    EXPECT_EQ(verdict_of(solve_with_door("on click lamp:\n    forge(key, 2)\n")), "solvable");
    EXPECT_EQ(verdict_of(solve_with_door("on click lamp:\n    forge(coin, 2)\n")), "unwinnable");
    EXPECT_EQ(verdict_of(solve_with_door("on look lamp:\n    flag = true\non click lamp:\n    let time = 2\n"
                                         "    if flag:\n        time = 0\n    forge(coin, time)\n    add_item(key)\n")),
              "dead_end game/rooms/hall.script:4");
}

TEST_F(NewCommand, GivesNoVerdictIfItWritesWhatItsRowLeavesOut) {
    table.back().writes.clear();
    const Solution solution =
        solve_with_door("on click lamp:\n    forge(key, 2)\n    add_item(coin)\n    door.clickable = true\n");
    EXPECT_EQ(verdict_of(solution), "unknown game/rooms/hall.script:5");
    EXPECT_THAT(solution_text(solution), HasSubstr("did not foresee that this changes items.key.stacks"));
}

TEST_F(NewCommand, GivesNoVerdictIfItFailsAsItsRowLeavesOut) {
    table.back().run = [](Call& /*call*/) { fail("the fire is out"); };
    EXPECT_EQ(verdict_of(solve_with_door("on click lamp:\n    forge(key, 2)\n")), "unknown game/rooms/hall.script:5");
}

TEST_F(NewCommand, IsInTheReference) {
    EXPECT_THAT(
        reference_page(table),
        HasSubstr("### `forge(item, seconds)`\n\nMakes an item, and gives whether the player had none. *Waits.*"));
}

// In each, the lever makes a statement fail that changes nothing that a win needs, and so undoes the win after it.
TEST(SolveFailures, WhateverDecidesAnErrorMatters) {
    const auto verdict = [](const std::string& before, const std::string& after, const std::string& statement) {
        const std::string script = fmt::format(
            "on click lamp:\n    flag = true\non click door:\n    let it = {}\n    if flag:\n        it = {}\n    {}\n "
            "   end_game(\"out\")\n",
            before, after, statement);
        return verdict_of({{"game/rooms/hall.script", script}});
    };
    const std::string dead_end = "dead_end game/rooms/hall.script:1";
    EXPECT_EQ(verdict("yard", "hall", "place(cat, it, gate)"), dead_end);
    EXPECT_EQ(verdict("false", "true", "if it:\n        place(cat, hall, yard.gate)"), dead_end);
    EXPECT_EQ(verdict("false", "true", "if it:\n        turn(cat, \"sideways\")"), dead_end);
    EXPECT_EQ(verdict("key", "game", "reset(it)"), dead_end);
    EXPECT_EQ(verdict("[\"a.ogg\"]", "[\"a.ogg\", n]", "play_sound(it)"), dead_end);
    EXPECT_EQ(verdict("\"a.ogg\"", "3", "append(cat.footsteps, it)"), dead_end);
    EXPECT_EQ(verdict("false", "true", "if it:\n        let place = hall\n        place.lamp = 1"), dead_end);
}

TEST(SolveFailures, AChangeOfRoomInsideAnExpressionHasNoProof) {
    EXPECT_EQ(
        verdict_of({{"game/rooms/hall.script",
                     "func leave():\n    place(player, yard, gate)\n    return true\non click lamp:\n    flag = true\n"
                     "on exit:\n    if flag:\n        hero \"Bye.\"\non click door:\n    if leave():\n        "
                     "end_game(\"out\")\n"}}),
        "unknown game/rooms/hall.script:2");
}

}  // namespace
}  // namespace dogear
