// Each test is small_game (a lamp and a door in the hall, a cat in the yard) with a few lines of script.
#include "solving.hpp"

namespace dogear {
namespace {

constexpr const char* hall = "game/rooms/hall.script";
constexpr const char* win_with_flag = "on click door:\n    if flag:\n        end_game(\"out\")\n";

std::string with_hall(const std::string& script, FilesInMemory more = {}) {
    more[hall] = script;
    return verdict_of(more);
}
// The door wins once the flag is set. The script starts on line 4.
std::string with_door(const std::string& script, const FilesInMemory& more = {}) {
    return with_hall(win_with_flag + script, more);
}
std::string at_line(const std::string& verdict, int line) { return fmt::format("{} {}:{}", verdict, hall, line); }

FilesInMemory hall_edited(std::string_view old_part, std::string_view new_part) {
    return {{"game/rooms/hall.json", edited(small_game().at("game/rooms/hall.json"), old_part, new_part)}};
}

TEST(SolveVerdicts, GivesAShortestWalkthroughOfTheExample) {
    const Solution solution = solved(content_of(example_game()));
    EXPECT_EQ(verdict_of(solution), "solvable");
    EXPECT_THAT(solution.walkthrough, HasSubstr("\nclick vase\nuse key on grindstone\nuse key on door\nclick door\n"));
    EXPECT_EQ(std::ranges::count(solution.walkthrough, '\n'), 12);
}

TEST(SolveVerdicts, ExplainsADeadEnd) {
    const Solution solution = solved(content_of(small_game({{hall, R"(on click lamp:
    lamp.clickable = not add_item(key)
on use key on door:
    end_game("out")
on use key on hero:
    hero "Gulp."
    remove_item(key)
)"}})));
    EXPECT_EQ(verdict_of(solution), at_line("dead_end", 5));
    EXPECT_THAT(solution.dead_end_play, HasSubstr("\nclick lamp\nuse key on hero\n"));
    EXPECT_THAT(solution_text(solution), HasSubstr("hall.script:7:5: note: the player loses key"));
}

TEST(SolveVerdicts, ALossIsAnEndingButBeingBoundToLoseIsADeadEnd) {
    EXPECT_EQ(with_hall("on click door:\n    game_over(\"eaten\")\n"), "unwinnable");
    EXPECT_EQ(with_door("on click lamp:\n    flag = true\non look lamp:\n    game_over(\"eaten\")\n"), "solvable");
    EXPECT_EQ(with_door("on click lamp:\n    flag = true\non look lamp:\n    goto(yard)\n",
                        {{"game/characters/cat.script", "on click:\n    game_over(\"eaten\")\n"}}),
              at_line("dead_end", 6));
}

TEST(SolveVerdicts, CountsClicksVisitsAndCounters) {
    EXPECT_EQ(with_door("on look lamp:\n    flag = lamp.times_clicked >= 300\n"), "solvable");
    EXPECT_EQ(with_door("on click lamp:\n    flag = flag or lamp.times_clicked % 7 == 5\n"), "solvable");
    EXPECT_EQ(with_door("on click lamp:\n    if lamp.times_clicked == 2:\n        flag = true\n"), "solvable");
    EXPECT_EQ(with_door("on click lamp:\n    goto(hall, doorway)\n    flag = hall.visited_times > 4\n"), "solvable");
    EXPECT_EQ(with_door("on click lamp:\n    n -= 2\n    flag = n < -9\n"), "solvable");
    EXPECT_EQ(with_door("on click lamp:\n    n += 2\n    flag = n == 9\n"), "unwinnable");
}

TEST(SolveVerdicts, ClampsACountThroughLocalsCallsAndFields) {
    EXPECT_EQ(with_door("on click lamp:\n    let times = lamp.times_clicked\n    flag = times >= 30\n"), "solvable");
    const std::string calls = "func nth():\n    return lamp.times_clicked - 1\nfunc is_late(i):\n    return i > 20\n";
    EXPECT_EQ(with_door(calls + "on click lamp:\n    flag = is_late(nth())\n"), "solvable");
    EXPECT_EQ(with_door("on click lamp:\n    mood.joy += 2\n    flag = flag or mood.joy == 41\n"), "solvable");
    EXPECT_EQ(with_door("on click lamp:\n    mood.joy += 2\n    flag = mood.joy == 40\n"), "unwinnable");
    // A local that is changed afterwards, or a field that may be any, is kept exactly.
    EXPECT_EQ(with_door("on click lamp:\n    let times = lamp.times_clicked\n    times -= 9\n    flag = times == 1\n"),
              at_line("unknown", 4));
    EXPECT_EQ(with_door("on click lamp:\n    mood.joy += 1\n    flag = mood[\"joy\"] == 9\n"), at_line("unknown", 5));
}

TEST(SolveVerdicts, KeepsTheInventorysOrderOnlyIfItIsRead) {
    const std::string finds =
        "on click lamp:\n    lamp.clickable = not add_item(key)\non look door:\n    if not has_item(coin):\n        "
        "add_item(coin)\n";
    const auto covered = [&](const std::string& test) {
        const Solution solution = solved(content_of(small_game({{hall, finds + "on click door:\n" + test}})));
        return fmt::format("{} {}", name_of(solution.verdict), solution.states_covered);
    };
    const std::string both = "    if len(player.inventory) == 2";
    const std::string win = ":\n        end_game(\"out\")\n";
    EXPECT_EQ(covered(both + " and key in player.inventory" + win), "solvable 4");
    EXPECT_EQ(covered("    let sum = 0\n    for one in player.inventory:\n        sum += 1\n    if sum == 2" + win),
              "solvable 4");
    EXPECT_EQ(covered(both + " and player.inventory[1] == key" + win), "dead_end 5");
    EXPECT_EQ(covered("    let last = none\n    for one in player.inventory:\n        last = one\n" + both +
                      " and last == key" + win),
              "dead_end 5");
}

TEST(SolveVerdicts, TriesEachItemWithAVerbThatTakesOne) {
    const std::string game =
        edited(small_game().at("game/game.json"), "\"player\"", R"("verbs": {"throw": {"joins": "at"}}, "player")");
    EXPECT_EQ(with_hall("on click lamp:\n    add_item(key)\n",
                        {{"game/game.json", game},
                         {"game/game.script", "on throw:\n    if item == key:\n        end_game(\"hit\")\n"}}),
              "solvable");
}

TEST(SolveVerdicts, FollowsWhatATurnDependsOn) {
    const std::string turn = "on click lamp:\n    turn(player, word)\n    flag = true\n";
    EXPECT_EQ(with_door(turn), "unwinnable");
    EXPECT_EQ(with_door(turn + "on enter:\n    word = \"left\"\n"), "solvable");
}

TEST(SolveVerdicts, BlamesTheActionsOwnHandler) {
    const Solution chosen = solved(content_of(
        small_game({{hall,
                     "on click door:\n    if not chat.rude.used:\n        end_game(\"out\")\non click lamp:\n    "
                     "start_dialog(chat)\n"},
                    {"game/dialogs/chat.script",
                     "option bye \"Bye.\":\n    stop_dialog()\noption rude \"Pah.\":\n    stop_dialog()\n"}})));
    EXPECT_EQ(verdict_of(chosen), "dead_end game/dialogs/chat.script:3");
    EXPECT_THAT(solution_text(chosen), HasSubstr("chat.script:3:1: note: dialogs.chat.options.rude.used becomes true"));
    EXPECT_EQ(with_hall("on enter rug:\n    flag = true\non click door:\n    lamp.visible = false\n"
                        "on click lamp:\n    if flag:\n        end_game(\"out\")\n"),
              at_line("dead_end", 3));
}

TEST(SolveVerdicts, SaysWhenTheProfileCounts) {
    const auto text = [](const std::string& test) {
        return solution_text(solved(
            content_of(small_game({{hall, "on click door:\n    if " + test + ":\n        end_game(\"out\")\n"}}))));
    };
    EXPECT_THAT(text("profile.wins > 0"), HasSubstr("holds for a new profile"));
    EXPECT_THAT(text("n > 0"), testing::Not(HasSubstr("profile")));
}

TEST(SolveVerdicts, NamesAnUnboundedNumberOnlyIfItMatters) {
    const std::string steps = "on look lamp:\n    n += 1\non look door:\n    n -= 1\n";
    EXPECT_EQ(with_door(steps + "on click lamp:\n    flag = true\n    if n * n > 5:\n        hero \"{n}\"\n"),
              "solvable");
    EXPECT_EQ(with_door(steps + "on click lamp:\n    flag = n == 3\n"), at_line("unknown", 7));
}

TEST(SolveVerdicts, FixesChanceWithRolls) {
    const auto content = content_of(small_game({{hall, std::string(win_with_flag) + R"(on click lamp:
    let word = pick(["Hm.", "Ha."])
    hero "{word}"
    let die = random(1, 20)
    flag = die == 17
    lamp.visible = die != 4
)"}}));
    const Solution solution = solved(content);
    EXPECT_THAT(solution.walkthrough, HasSubstr("roll 17\nclick lamp\n"));
    EXPECT_THAT(solution.dead_end_play, HasSubstr("roll 4\nclick lamp\n"));
    EXPECT_EQ(with_door("on click lamp:\n    flag = random(1, 1000000) == 5\n"), at_line("unknown", 5));
    EXPECT_EQ(with_door("on enter:\n    flag = random(1, 9) == 5\n"), at_line("dead_end", 5));
}

TEST(SolveVerdicts, FollowsBackgroundScriptsThatMatter) {
    const std::string lamp =
        "on click lamp:\n    flag = true\non enter:\n    spawn tick()\nfunc tick():\n    while true:\n        "
        "wait(random(1, 3))\n";
    EXPECT_EQ(with_door(lamp + "        n += 1\n        lamp.modulate = \"#ff0000\"\n        walk(cat, [n, 300])\n"),
              "solvable");
    EXPECT_EQ(with_door(lamp + "        flag = false\n"), "solvable");
    EXPECT_EQ(with_door(lamp + "        lamp.visible = false\n"), at_line("dead_end", 11));
    EXPECT_EQ(with_door(lamp + "        goto(yard)\n"), at_line("unknown", 1));  // the door is too far to get to
    EXPECT_EQ(with_door("on click lamp:\n    flag = true\n    if n > 0:\n        spawn goto(yard)\n"), "solvable");
}

TEST(SolveVerdicts, FollowsTimersAndTypedTextAndNamesSaveHooksThatMatter) {
    const std::string timer = "on click lamp:\n    flag = true\n    start_timer(\"fuse\", 5)\non timeout fuse:\n";
    EXPECT_EQ(with_door(timer + "    hero \"Bang.\"\n"), "solvable");
    EXPECT_EQ(with_door(timer + "    flag = false\n"), "solvable");
    EXPECT_EQ(with_door(timer + "    while true:\n        hero \"Ha.\"\n"), at_line("unknown", 6));
    EXPECT_EQ(with_door("on click lamp:\n    word = prompt(\"Name?\")\n    flag = true\n"), "solvable");
    EXPECT_EQ(with_door("on click lamp:\n    word = prompt(\"Name?\")\n    flag = word == \"x\"\n"), "solvable");
    EXPECT_EQ(with_door("on click lamp:\n    flag = true\n    save_game(1)\non load:\n    n += 1\n"), "solvable");
    EXPECT_EQ(with_door("on click lamp:\n    flag = true\non load:\n    flag = false\n"), at_line("unknown", 6));
    EXPECT_EQ(with_door("on click lamp:\n    flag = has_save()\n"), at_line("unknown", 5));
    EXPECT_EQ(with_door("on click lamp:\n    flag = hero.position[0] > 500\n"), at_line("unknown", 5));
}

TEST(SolveVerdicts, AnErrorUndoesItsActionWhateverItWasAbout) {
    const Solution solution = solved(content_of(small_game({{hall, std::string(win_with_flag) + R"(on look door:
    n += 1
on click lamp:
    flag = true
    let lines = ["One.", "Two."]
    hero "{lines[min(n, 2)]}"
)"}})));
    EXPECT_EQ(verdict_of(solution), at_line("dead_end", 4));
    ASSERT_EQ(solution.script_errors.size(), 1);
    EXPECT_EQ(solution.script_errors[0].line, 9);
}

TEST(SolveVerdicts, NoticesAHandlerThatNeverEnds) {
    const std::string lamp = "on click lamp:\n    flag = true\non look lamp:\n    stare()\nfunc stare():\n";
    EXPECT_EQ(with_door(lamp + "    while not flag:\n        wait(1)\n"), at_line("unknown", 10));
    EXPECT_EQ(with_door(lamp + "    while n < 3:\n        n += 1\n        wait(1)\n"), "solvable");
}

TEST(SolveVerdicts, FollowsACountThatPicksALine) {
    const std::string lamp = "on click lamp:\n    flag = true\n    let lines = [1, 2, 3]\n";
    EXPECT_EQ(with_door(lamp + "    n = lines[(lamp.times_clicked - 1) % len(lines)]\n"), "solvable");
    EXPECT_EQ(with_door(lamp + "    n = lines[min(lamp.times_clicked - 1, 2)]\n"), "solvable");
    EXPECT_EQ(with_door("on click lamp:\n    flag = lamp.times_clicked - 5 == 3\n    lamp.visible = not flag\n"),
              "solvable");
}

TEST(SolveVerdicts, FindsAMenuWithNoWayOut) {
    const std::string talk = "on click lamp:\n    start_dialog(chat)\n";
    const std::string options = "option ask \"Well?\":\n    flag = true\noption bye \"Bye.\"";
    EXPECT_EQ(with_door(talk, {{"game/dialogs/chat.script", options + ":\n    stop_dialog()\n"}}), "solvable");
    EXPECT_THAT(with_door(talk, {{"game/dialogs/chat.script", options + " once:\n    stop_dialog()\n"}}),
                HasSubstr("dead_end"));
}

TEST(SolveVerdicts, KnowsWhenThePocketsAreFull) {
    const std::string script =
        "on look lamp:\n    add_item(coin)\non click lamp:\n    add_item(key)\non use key on door:\n    "
        "end_game(\"out\")\n";
    const std::string game = small_game().at("game/game.json");
    EXPECT_EQ(with_hall(script), "solvable");
    EXPECT_EQ(with_hall(script, {{"game/game.json", edited(game, "\"player\"", "\"inventory_slots\": 1, \"player\"")}}),
              at_line("dead_end", 1));
}

TEST(SolveVerdicts, GoesRoundATrapOnlyIfThereIsRoom) {
    const std::string script = "on click door:\n    end_game(\"out\")\non enter rug:\n    game_over(\"fell\")\n";
    EXPECT_EQ(with_hall(script), "unwinnable");
    EXPECT_EQ(with_hall(script, hall_edited("[[300, 190], [400, 190],", "[[300, 203], [400, 203],")), "solvable");
    // Nothing but a stroll leads over this one.
    EXPECT_THAT(with_hall("on click door:\n    end_game(\"out\")\non exit rug:\n    door.visible = false\n",
                          hall_edited("[400, 370], [300, 370]", "[400, 210], [300, 210]")),
                HasSubstr("dead_end game/rooms/hall.json:5"));
}

TEST(SolveVerdicts, KnowsWhatCanBeWalkedTo) {
    const FilesInMemory gap = hall_edited(R"("floor": {"polygon": [[0, 200], [640, 200], [640, 360], [0, 360]]})", R"(
        "near": {"polygon": [[0, 200], [200, 200], [200, 360], [0, 360]]},
        "plank": {"enabled": false, "polygon": [[190, 280], [510, 280], [510, 320], [190, 320]]},
        "far": {"polygon": [[500, 200], [640, 200], [640, 360], [500, 360]]})");
    const std::string door = "on click door:\n    end_game(\"out\")\n";
    EXPECT_EQ(with_hall(door, gap), "unwinnable");
    EXPECT_EQ(with_hall(edited(door, "door", "door nowalk"), gap), "solvable");
    EXPECT_EQ(with_hall(door + "on click lamp:\n    plank.enabled = true\n", gap), "solvable");
    EXPECT_EQ(
        with_hall(door + "on click lamp:\n    plank.enabled = not plank.enabled\n    lamp.visible = plank.enabled\n",
                  gap),
        at_line("dead_end", 3));
}

TEST(SolveVerdicts, ListsWhatNoPlayReaches) {
    const FilesInMemory game =
        small_game({{hall, R"(on click door:
    if n < 0:
        end_game("secret")
    end_game("out")
on click lamp:
    add_item(coin)
    start_dialog(chat)
)"},
                    {"game/dialogs/chat.script",
                     "option odd \"Odd.\" if n > 2:\n    cat \"Mew.\"\noption bye \"Bye.\":\n    stop_dialog()\n"}});
    EXPECT_THAT(
        solution_json(solved(content_of(game))),
        HasSubstr(
            R"({"endings":["secret"],"items":["key"],"options":["chat.odd"],"rooms":["yard"]},"unreachable_complete":true)"));

    // A clock that only decides small talk spoils the list, but not the proof.
    FilesInMemory clocked = game;
    clocked[hall] = edited(game.at(hall), "n < 0", "flag") + "on enter:\n    if seconds() > 9:\n        n = 5\n";
    EXPECT_THAT(solution_json(solved(content_of(clocked))),
                testing::AllOf(HasSubstr("\"solvable\""),
                               HasSubstr(R"({"endings":["secret"],"rooms":["yard"]},"unreachable_complete":false)")));
}

TEST(SolveVerdicts, FollowsALongStoryToADeadEndNearItsEnd) {
    constexpr int rooms = 60;
    FilesInMemory files{{hall, "on click door:\n    goto(room0)\n"}};
    for (int i = 0; i < rooms; ++i) {
        files[fmt::format("game/rooms/room{}.json", i)] = R"({"props": {"back": {"position": [50, 99]},
            "onward": {"position": [150, 99]}, "shelf": {"position": [250, 99]}}})";
        files[fmt::format("game/items/key{}.json", i)] = "{}";
        files[fmt::format("game/rooms/room{}.script", i)] = fmt::format(
            "on click back:\n    goto(room{1})\non click shelf:\n    shelf.visible = not add_item(key{0})\n"
            "on use key{0} on onward:\n    {2}\n",
            i, std::max(i - 1, 0), i + 1 < rooms ? fmt::format("goto(room{})", i + 1) : "end_game(\"out\")");
    }
    EXPECT_EQ(verdict_of(files), "solvable");
    files["game/rooms/room3.script"] += "on use key57 on back:\n    remove_item(key57)\n";
    EXPECT_EQ(verdict_of(files), "dead_end game/rooms/room3.script:7");
}

TEST(SolveVerdicts, FindsTheWayThroughALockOfManyLevers) {
    std::string hotspots;
    std::string script;
    std::string all;
    for (int i = 0; i < 24; ++i) {
        hotspots += fmt::format(R"("lever{}": {{"position": [{}, 20], "state": {{"up": false}}}},)", i, i * 25);
        script += fmt::format("on click lever{0}:\n    lever{0}.up = not lever{0}.up\n", i);
        all += fmt::format("{}lever{}.up and ", i % 2 == 0 ? "not " : "", i);
    }
    EXPECT_EQ(with_door(script + "on click lamp:\n    flag = " + all + "true\n",
                        hall_edited("\"hotspots\": {", "\"hotspots\": {" + hotspots)),
              "solvable");
}

}  // namespace
}  // namespace dogear
