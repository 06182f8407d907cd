// Forty fetch-and-use puzzles open at once across eight rooms, written in every natural way.
#include "base/text.hpp"
#include "solving.hpp"

namespace dogear {
namespace {

// The plain game has a ring of rooms, flags in globals, and one long `and`. Each word of a variant changes one thing.
class Forty {
public:
    explicit Forty(std::string words) : words_(" " + std::move(words) + " ") {}

    FilesInMemory files() const {
        std::vector<std::string> globals{R"("solved": 0, "score": 0, "log": [], "open": false, "mistakes": 0)"};
        for (int i = 0; i < puzzles; ++i) globals.push_back(fmt::format(R"("done{}": false)", i));
        globals.push_back(
            fmt::format(R"("row": [{}], "box": {{{}}})", each("false", ", "), each(R"("p{0}": false)", ", ")));
        FilesInMemory made{
            {"game/game.json", fmt::format(R"({{"id": "forty", "player": "hero", {} "globals": {{{}}}}})",
                                           has("slots")     ? R"("inventory_slots": 40,)"
                                           : has("pockets") ? R"("inventory_slots": 3,)"
                                                            : "",
                                           join(globals, ", "))},
            {"game/characters/hero.json", "{}"},
            {"game/game.script", game_script()}};
        for (int i = 0; i < puzzles; ++i) made[fmt::format("game/items/key{}.json", i)] = "{}";
        for (int room = 0; room < rooms; ++room) {
            made[fmt::format("game/rooms/r{}.json", room)] = room_json(room);
            made[fmt::format("game/rooms/r{}.script", room)] = room_script(room);
        }
        return made;
    }

private:
    static constexpr int puzzles = 40;
    static constexpr int rooms = 8;
    bool has(const std::string& word) const { return words_.find(" " + word + " ") != std::string::npos; }
    int lock_room(int i) const { return has("near") || has("doors") ? i % rooms : (i * 3 + i / rooms + 1) % rooms; }
    static std::string each(const std::string& pattern, std::string_view between) {
        std::vector<std::string> parts;
        parts.reserve(puzzles);
        for (int i = 0; i < puzzles; ++i) parts.push_back(fmt::format(fmt::runtime(pattern), i));
        return join(parts, between);
    }

    std::string flag(int i) const {
        if (has("in_room")) return fmt::format("r{}.opened{}", lock_room(i), i);
        if (has("in_prop")) return fmt::format("r{}.lock{}.undone", lock_room(i), i);
        return fmt::format(fmt::runtime(has("row")      ? "row[{}]"
                                        : has("box")    ? "box.p{}"
                                        : has("member") ? "\"p{}\" in log"
                                                        : "done{}"),
                           i);
    }
    std::string flags(std::string_view between) const {
        std::vector<std::string> all;
        all.reserve(puzzles);
        for (int i = 0; i < puzzles; ++i) all.push_back(flag(i));
        return join(all, between);
    }
    std::string finished() const {
        if (has("counter")) return "solved == 40";
        if (has("length")) return "len(log) >= 40";
        if (has("score")) return "score >= 820";
        if (has("checked")) return "open";
        return has("loop")    ? "all_done()"
               : has("count") ? "count_done() == 40"
               : has("row")   ? "false not in row"
                              : flags(" and ");
    }

    std::string game_script() const {
        std::string text =
            fmt::format(R"(on click:
    player "Nothing."
on use any on any:
    mistakes += 1
    player "That makes {{mistakes}}."
func note(name, points):
    solved += 1
    score += points
    append(log, name)
{1}func all_done():
    for one in [{0}]:
        if not one:
            return false
    return true
func count_done():
    let total = 0
    for one in [{0}]:
        if one:
            total += 1
    return total
)",
                        flags(", "), has("checked") ? "    if count_done() == 40:\n        open = true\n" : "");
        if (has("any_wastes"))
            text = edited(text, "    mistakes += 1\n",
                          "    if item == key31 and target == r2.lock2:\n        remove_item(item)\n");
        return text;
    }

    std::vector<int> exits(int room) const {
        if (has("hub")) return room == 0 ? std::vector{1, 2, 3, 4, 5, 6, 7} : std::vector{0};
        if (has("line"))
            return room == 0           ? std::vector{1}
                   : room == rooms - 1 ? std::vector{room - 1}
                                       : std::vector{room - 1, room + 1};
        return {(room + 1) % rooms, (room + rooms - 1) % rooms};
    }

    std::string room_json(int room) const {
        int x = 0;
        const auto thing = [&](const std::string& id, std::string_view more = "") {
            x += 60;
            return fmt::format(
                R"("{}": {{"position": [{}, 400], "interaction_polygon": [[0, 0], [9, 0], [9, 9]]{}{}}})", id, x,
                has("floors") ? R"(, "walk_to_point": [0, 150])" : "", more);
        };
        std::vector<std::string> props{thing("finish")};
        std::vector<std::string> state;
        for (const int to : exits(room)) props.push_back(thing(fmt::format("to{}", to)));
        for (int i = 0; i < puzzles; ++i) {
            if (i % rooms == room) props.push_back(thing(fmt::format("key{}", i)));
            if (lock_room(i) == room)
                props.push_back(thing(fmt::format("lock{}", i), R"(, "state": {"undone": false})"));
            if (lock_room(i) == room) state.push_back(fmt::format(R"("opened{}": false)", i));
        }
        return fmt::format(
            R"({{"props": {{{}}}, "state": {{{}}}, "markers": {{"spot": [50, 550]}}{}{}{}}})", join(props, ", "),
            join(state, ", "), room == 0 ? R"(, "characters": {"hero": {"position": [50, 550]}})" : "",
            has("floors") ? R"(, "walkable_areas": {"floor": {"polygon": [[0, 500], [1280, 500], [1280, 700], [0, 700]],
                               "holes": [[[400, 520], [450, 520], [450, 600], [400, 600]]]}})"
                          : "",
            has("rugs") ? R"(, "regions": {"rug": {"polygon": [[200, 490], [330, 490], [330, 710], [200, 710]]}})"
                        : "");
    }

    std::string puzzle(int i) const {
        std::string text = fmt::format("on use key{0} on lock{0}:\n", i);
        if (has("order") && i == 33) text += fmt::format("    if {}:\n        return\n", flag(12));
        if (!has("keeps")) text += fmt::format("    remove_item(key{})\n", i);
        if (has("keeps")) text += fmt::format("    if {}:\n        return\n", flag(i));
        if (!has("member")) text += fmt::format("    {} = true\n", flag(i));
        text += fmt::format("    note(\"p{}\", {})\n    player \"That is {{solved}}.\"\n", i, i + 1);
        if (has("wastes") && i == 29) text += "on use key17 on lock29:\n    remove_item(key17)\n";
        return text;
    }

    std::string room_script(int room) const {
        std::string text = "on enter:\n    if this.visited_first_time:\n        player \"Somewhere new.\"\n";
        if (has("rugs")) text += "on enter rug:\n    player \"Soft.\"\n";
        for (const int to : exits(room)) {
            if (has("one_way") && room == 5 && to == 4) continue;
            text += fmt::format("on click to{}:\n", to);
            if (has("doors") && to > room)
                text += fmt::format("    if not ({}):\n        return\n", flag(has("hub") ? to - 1 : room));
            text += fmt::format("    goto(r{}{})\n", to, has("unmarked") ? "" : ", spot");
        }
        for (int i = 0; i < puzzles; ++i) {
            if (i % rooms == room)
                text += fmt::format(
                    "on click key{0}:\n    if add_item(items.key{0}):\n        props.key{0}.visible = false\n", i);
            if (lock_room(i) == room) text += puzzle(i);
        }
        if (room == rooms - 1)
            text += fmt::format("on click finish:\n    if {}:\n        end_game(\"won\")\n", finished());
        for (std::size_t at = text.find(" props."); at != std::string::npos; at = text.find(" props."))
            text.erase(at + 1, 6);
        return text;
    }

    std::string words_;
};

Solution solve_forty(const std::string& words) {
    Solution solution = solved(content_of(Forty(words).files()), {.max_states = 100'000, .max_seconds = 1e6});
    fmt::print("{}: {} states stand for {:g}, in {:.2f} s\n", words, solution.states, solution.states_covered,
               solution.seconds);

    return solution;
}

class FortyPuzzles : public testing::TestWithParam<const char*> {};
class FortyPuzzlesWithADeadEnd : public testing::TestWithParam<std::pair<std::string, std::string>> {};

TEST_P(FortyPuzzles, AreProved) {
    const Solution solution = solve_forty(GetParam());
    EXPECT_EQ(verdict_of(solution), "solvable");
    EXPECT_GT(solution.states_covered, 1e12);
    EXPECT_LT(std::ranges::count(solution.walkthrough, '\n'), 400);
}

TEST_P(FortyPuzzlesWithADeadEnd, ShowIt) {
    const Solution solution = solve_forty(GetParam().first);
    EXPECT_EQ(name_of(solution.verdict), "dead_end") << solution_text(solution);
    EXPECT_EQ(solution.fatal_action, GetParam().second);
    EXPECT_LT(std::ranges::count(solution.dead_end_play, '\n'), 30) << solution.dead_end_play;
}

TEST(SolveForty, CountsEveryState) { EXPECT_DOUBLE_EQ(solve_forty("plain").states_covered, 8 * std::pow(3.0, 40)); }

INSTANTIATE_TEST_SUITE_P(Solve, FortyPuzzles,
                         testing::Values("in_room line keeps", "in_prop hub loop floors", "counter", "length line",
                                         "member hub", "score", "count in_prop", "checked", "row", "box loop",
                                         "doors line counter", "doors hub", "slots near", "pockets counter",
                                         "floors rugs", "floors rugs unmarked counter"));
INSTANTIATE_TEST_SUITE_P(Solve, FortyPuzzlesWithADeadEnd,
                         testing::Values(std::pair("wastes", "use key17 on lock29"),
                                         std::pair("wastes length floors", "use key17 on lock29"),
                                         std::pair("wastes count line", "use key17 on lock29"),
                                         std::pair("any_wastes near counter", "use key31 on lock2"),
                                         std::pair("one_way line near counter", "click to5"),
                                         std::pair("order hub in_room", "use key12 on lock12")));

}  // namespace
}  // namespace dogear
