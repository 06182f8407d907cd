// Makes small games from a seed, each with a random few of the features that the solver must follow.
#include "base/text.hpp"
#include "random_screens.hpp"
#include "solving.hpp"

namespace dogear {
namespace {

// Each game uses a few of the features, so that it stays small enough to search exhaustively.
class GameMaker {
public:
    explicit GameMaker(std::uint64_t seed) : dice_{seed * 7919 + 1} {}

    FilesInMemory make(bool with_screens) {
        if (with_screens) screens_.emplace(dice_);
        choose_features();
        if (screens_) offer(screens_->tests, screens_->deeds);
        files_["game/game.json"] = fmt::format(
            R"({{"id": "random", "resolution": [640, 360], "player": "hero", {} {} "globals": {{"a": false, "b": false,
                "n": 0, "m": 0, "score": 0, "log": [], "box": {{"x": false, "y": false}}, "row": [false, false]}}}})",
            chance(5) ? R"("inventory_slots": 1,)" : "", interface());
        if (has_guard_) {
            files_["game/characters/guard.json"] =
                R"({"interaction_polygon": [[-30, -60], [30, -60], [30, 0], [-30, 0]]})";
            files_["game/characters/guard.script"] = "on " + verb() + ":\n" + block(1);
        }
        if (chance(8)) files_["game/items/" + items_.back() + ".script"] = "on " + any_verb() + ":\n" + block(1);
        files_["game/characters/hero.json"] = has_partner_ ? R"({"playable": true})" : "{}";
        if (has_partner_) files_["game/characters/pal.json"] = R"({"playable": true})";
        for (const std::string& item : items_)
            files_["game/items/" + item + ".json"] = chance(4) ? R"({"max_quantity": 2})" : "{}";
        if (items_.size() > 1 && chance(3)) files_["game/items/key.script"] += "on use gem on this:\n" + block(1);
        files_["game/game.script"] = game_script();
        if (has_dialog_) files_["game/dialogs/chat.script"] = dialog();
        for (const std::string& room : rooms_) make_room(room);
        if (screens_)
            screens_->add_to(
                files_, [this] { return test(false); }, [this] { return block(1); });
        return files_;
    }

private:
    using Words = std::vector<std::string>;
    bool chance(int one_in) { return dice_.roll(1, one_in) == 1; }
    std::string pick(const Words& words) { return dice_.pick(words); }
    void offer(const Words& tests, const Words& deeds) {
        tests_.insert(tests_.end(), tests.begin(), tests.end());
        deeds_.insert(deeds_.end(), deeds.begin(), deeds.end());
    }

    std::string any_verb() {
        return pick({"click", "look", "use", "talk", "push", "pull", "open", "close", "pick_up", "give", "pour",
                     "middle_click", "double_click"});
    }
    std::string verb() {
        const std::string one = chance(5) ? any_verb() : "click";
        return one == "look" ? "click" : one;
    }

    std::string interface() {
        const std::string listed =
            pick({"", "", "", R"("push": {}, "pour": {"joins": "into"})", R"("use": {}, "give": {})"});
        return fmt::format(R"("interface": "{}", "verbs": {{{}}},)", pick({"two_click", "verbs", "icon_bar"}), listed);
    }

    // The door, the well and the gate are 20-pixel squares along the top of each room, at x = 50, 150 and 250.
    void offer_cover() {
        const std::string crate = rooms_[0] + ".crate";
        const Words changes{".visible = true",
                            ".visible = false",
                            ".clickable = false",
                            ".position = [60, 60]",
                            ".position = [260, 60]",
                            ".position = [-90, 60]",
                            ".position = [275, 60]",
                            ".scale = 0.25",
                            ".scale = 8",
                            ".baseline = 500",
                            ".interaction_polygon = [[0, 0], [5, 0], [5, 5]]"};
        for (int i = 0; i < 3; ++i) offer({}, {(has_guard_ && chance(3) ? "guard" : crate) + pick(changes)});
        if (chance(3)) offer({}, {"move(" + crate + ", [160, 60], 0.1)"});
        if (has_guard_)
            offer({}, {fmt::format("place(guard, {}, [{}, 60])", pick(rooms_), pick({"60", "260", "400", "900"}))});
    }

    void choose_features() {
        if (!screens_ && chance(4)) rooms_[0] = "lobby";
        if (!chance(3)) rooms_.emplace_back("yard");
        if (chance(2)) items_.emplace_back("gem");
        has_dialog_ = chance(4);
        has_floor_ = chance(screens_ ? 10 : 4);
        has_partner_ = !has_floor_ && chance(7);
        counts_clicks_ = chance(screens_ ? 20 : 6);
        has_crate_ = !screens_ && chance(2);
        has_guard_ = has_crate_ && chance(3);
        if (has_crate_) offer_cover();
        offer({"a", "not a"}, {"a = true", "a = true", "a = not a", "score += 5", R"(player "Score {score}.")"});
        for (const std::string& item : items_)
            offer({"has_item(" + item + ")"},
                  {"add_item(" + item + ")", "add_item(" + item + ")", "remove_item(" + item + ")"});
        for (const std::string& room : rooms_)
            offer({}, {"goto(" + room + (chance(4) && !has_floor_ ? ")" : ", spot)")});
        const std::vector<std::pair<Words, Words>> features{
            {{"b", "a == b", "both()"}, {"b = true", "b = false", "b = a", "set_b(not a)", "b = remove_item(key)"}},
            {{"n >= 2", "n == 1", "n < 3", "n in [0, 2]", "min(n, 2) == 2"}, {"n += 1", "n += 2", "n = 0", "bump(1)"}},
            {{"m == 2", "m > 0", "m != 1"}, {"m = (m + 1) % 3", "m = 1"}},
            {{R"("a" in log)", R"("b" not in log)", "len(log) >= 2"}, {R"(append(log, "a"))", R"(note("b"))"}},
            {{"box.x", R"(not box["y"])"}, {"box.x = true", R"(box["y"] = not box.y)", "box.y = box.x"}},
            {{"row[0]", "false not in row", "count([a, row[0], row[1]]) >= 2"},
             {"row[0] = true", "row[1] = not row[1]"}},
            {{"random(0, 1) == 1"}, {"a = random(0, 1) == 0", "score += random(0, 1)"}},
            {{rooms_[0] + ".lit", rooms_[0] + ".vase.visible"},
             {rooms_[0] + ".lit = true", rooms_[0] + ".vase.visible = false", rooms_[0] + ".vase.visible = true"}},
            {{"item_count(key) == 2", "len(player.inventory) == 1"}, {R"(game_over("lost"))", "spawn hum()"}},
        };
        for (const auto& [tests, deeds] : features) {
            if (chance(screens_ ? 20 : 5)) offer(tests, deeds);
        }
        if (rooms_[0] == "lobby") offer({"lobby.visited_times >= 2", "lobby.visited_first_time"}, {});
        if (counts_clicks_) offer({rooms_[0] + ".counted.times_clicked >= 2"}, {});
        if (has_partner_) offer({"player == pal", "has_item(key, pal)", "pal.room == room"}, {"give_item(key, pal)"});
        if (has_dialog_) offer({"chat.one.used"}, {"chat.two.enabled = true", "chat.two.enabled = false"});
        if (has_floor_) offer({}, {rooms_[0] + ".bridge.enabled = true", rooms_[0] + ".bridge.enabled = true"});
        if (has_floor_ && chance(2))
            offer({}, {rooms_[0] + ".bridge.enabled = false", rooms_[0] + ".rug.enabled = false"});
    }

    std::string test(bool by_chance = true) {
        std::string one = pick(tests_);
        while (!by_chance && one.starts_with("random")) one = pick(tests_);
        return chance(4) ? one + (chance(2) ? " and " : " or ") + test(by_chance) : one;
    }

    std::string winning_test() {
        return screens_ && !screens_->tests.empty() && !chance(3) ? pick(screens_->tests) : test();
    }

    std::string block(int depth, bool travels = true, bool may_fail = false) {
        const std::string indent(static_cast<std::size_t>(depth) * 4, ' ');
        std::string text;
        for (auto left = dice_.roll(1, 2); left > 0; --left) {
            if (depth < 3 && chance(3)) {
                text += indent + "if " + test() + ":\n";
                text += block(depth + 1, travels, may_fail);
                if (chance(3)) text += indent + "else:\n" + block(depth + 1, travels, may_fail);
                continue;
            }
            std::string deed = pick(deeds_);
            while (!travels && deed.starts_with("goto")) deed = pick(deeds_);
            // The exhaustive search does not know where an error on a called screen would go back to.
            if (may_fail && !(screens_ && screens_->are_called) && chance(25)) deed = "score = 1 / m";
            text += indent + (depth > 1 && chance(12) ? "return" : deed) + "\n";
        }
        return text;
    }

    std::string game_script() {
        std::string text = R"(func both():
    for flag in [a, b]:
        if not flag:
            return false
    return true
func count(flags):
    let total = 0
    for flag in flags:
        if flag:
            total += 1
    return total
func set_b(value):
    b = value
func bump(by):
    n += by
func note(entry):
    append(log, entry)
func hum():
    while true:
        wait(30)
        score += 1
)";
        if (chance(8)) text += "on use any on any:\n" + block(1);
        for (const char* fallback : {"click", "use", "talk", "push"}) {
            if (chance(12)) text += fmt::format("on {}:\n{}", fallback, block(1));
        }
        if (chance(8)) text += "on new_game:\n" + block(1, false);
        if (has_floor_ && chance(3)) text += "on unreachable:\n" + block(1);
        return text;
    }

    std::string dialog() {
        std::string text = chance(3) ? "on start:\n" + block(1, false) : "";
        for (const char* id : {"one", "two"}) {
            text += fmt::format("option {} \"Hm.\"", id);
            text += chance(4) ? " off" : "";
            text += chance(2) ? " once" : "";
            text += chance(2) ? " if " + test(false) : "";
            text += ":\n" + block(1);
        }
        if (chance(6)) return text;
        return text + "option bye \"Bye.\"" + (chance(5) ? " if " + test(false) : "") + ":\n    stop_dialog()\n";
    }

    std::string hotspot(const std::string& id, std::size_t slot, bool has_floor) {
        const std::string point =
            has_floor && !chance(4) ? fmt::format(R"(, "walk_to_point": [{}, 300])", pick({"100", "250", "350", "500"}))
                                    : "";
        return fmt::format(R"("{0}": {{"interaction_polygon": [[{1}, 30], [{2}, 30], [{2}, 50], [{1}, 50]]{3}}})", id,
                           slot * 100 + 50, slot * 100 + 70, point);
    }

    void make_room(const std::string& room) {
        const bool first = room == rooms_[0];
        const bool has_floor = first && has_floor_;
        Words things{"door", "well", first && counts_clicks_ ? "counted" : "gate"};
        Words hotspots;
        for (const std::string& id : things)
            hotspots.push_back(hotspot(id, chance(40) ? 7 : hotspots.size(), has_floor));
        std::string json =
            fmt::format(R"("{}": {{"lit": false}}, "markers": {{"spot": [100, 300]}}, "hotspots": {{{}}})",
                        chance(3) ? "visit_state" : "state", join(hotspots, ", "));
        // With no polygon, the crate is a 36-pixel square.
        const bool has_crate = first && has_crate_;
        const std::string crate = fmt::format(R"(, "crate": {{"position": [{}, 60], "visible": {}}})",
                                              pick({"60", "260", "400", "400"}), chance(2));
        json += fmt::format(R"(, "props": {{{}{}}})", hotspot("vase", 4, has_floor), has_crate ? crate : "");
        Words cast;
        if (first && has_guard_)
            cast.push_back(fmt::format(R"("guard": {{"position": [{}, 60]}})", pick({"160", "400"})));
        if (first) cast.emplace_back(R"("hero": {"position": [100, 300]})");
        if (has_partner_ && room == rooms_.back()) cast.emplace_back(R"("pal": {"position": [100, 300]})");
        json += fmt::format(R"(, "characters": {{{}}})", join(cast, ", "));
        std::string script;
        if (has_floor) {
            json +=
                fmt::format(R"(, "regions": {{"rug": {{"polygon": [[200, 190], [300, 190], [300, 370], [200, 370]]}}}},
                "walkable_areas": {{"near": {{"polygon": [[0, 200], [400, 200], [400, 360], [0, 360]]}},
                "bridge": {{"enabled": {}, "polygon": [[400, 200], [440, 200], [440, 360], [400, 360]]}},
                "far": {{"polygon": [[440, 200], [640, 200], [640, 360], [440, 360]]}}}})",
                            chance(2));
            if (!chance(3)) script += "on enter rug:\n" + block(1);
            if (chance(3)) script += "on exit rug:\n" + block(1);
        }
        if (chance(4)) script += "on enter:\n" + block(1, false);
        if (chance(8)) script += "on exit:\n" + block(1, false);
        const std::string onward = fmt::format("    goto({}, spot)\n", first ? rooms_.back() : rooms_[0]);
        script += "on " + verb() + " door:\n" +
                  (chance(4)   ? "    if " + test() + ":\n    " + onward
                   : chance(8) ? block(1)
                               : onward);
        script += "on " + verb() + " vase:\n" + block(1, true, true);
        if (has_crate) script += "on " + verb() + " crate:\n" + block(1);
        script +=
            "on click well:\n" + (has_dialog_ && first ? "    start_dialog(chat)\n" + block(1) : block(1, true, true));
        if (chance(3)) script += "on look well:\n" + block(1, true, true);
        if (chance(2))
            script += "on " + pick({"use", "use", "give", "pour"}) + " " + pick(items_) + " on well:\n" +
                      block(1, true, true);
        // A room's own handler for something that can be in any room.
        if (chance(4)) script += "on look " + (has_guard_ && chance(2) ? "guard" : pick(items_)) + ":\n" + block(1);
        script += fmt::format("on {} {}:\n", verb(), things[2]);
        script += room == rooms_.back() ? "    if " + winning_test() + ":\n        end_game(\"won\")\n"
                                        : block(1, true, true);
        files_["game/rooms/" + room + ".json"] = "{" + json + "}";
        files_["game/rooms/" + room + ".script"] = script;
    }

    Rng dice_;
    FilesInMemory files_;
    std::optional<RandomScreens> screens_;
    Words rooms_{"hall"};
    Words items_{"key"};
    Words tests_;
    Words deeds_;
    bool has_dialog_ = false;
    bool has_floor_ = false;
    bool has_partner_ = false;
    bool counts_clicks_ = false;
    bool has_crate_ = false;
    bool has_guard_ = false;
};

}  // namespace

PositionGrid grid_for_random_games() {
    return {{{100, 300}, {250, 300}, {350, 300}, {405, 300}, {435, 300}, {500, 300}},
            [](Point p) { return (p.x >= 200 ? 1 : 0) + (p.x >= 420 ? 1 : 0) + (p.x > 300 ? 1 : 0); }};
}

FilesInMemory random_game(std::uint64_t seed, bool with_screens) { return GameMaker(seed).make(with_screens); }

}  // namespace dogear
