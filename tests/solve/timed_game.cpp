// Makes small games from a seed, about time and about numbers.
#include "base/text.hpp"
#include "solving.hpp"

namespace dogear {
namespace {

using Phrases = std::vector<std::string>;

// Writes blocks of statements from lists of tests and deeds.
class ScriptWriter {
public:
    explicit ScriptWriter(std::uint64_t seed) : dice_{seed * 104'729 + 7} {}

    bool chance(int one_in) { return dice_.roll(1, one_in) == 1; }
    std::string pick(const Phrases& phrases) { return dice_.pick(phrases); }
    std::string block(int depth, const Phrases& deeds, int most = 3) {
        const std::string indent(static_cast<std::size_t>(depth) * 4, ' ');
        std::string text;
        for (auto left = dice_.roll(1, most); left > 0; --left) {
            if (depth < 3 && chance(3)) {
                text += indent + "if " + pick(tests) + ":\n";
                text += block(depth + 1, deeds, 2);
            } else {
                text += indent + pick(deeds) + "\n";
            }
        }
        return text;
    }
    // The hall has a lever, a button and a door to the yard, which has a way back and the goal.
    FilesInMemory game(const std::string& settings, const Phrases& deeds, bool walks) {
        const auto room = [&](const Phrases& things, const char* cast) {
            Phrases hotspots;
            for (const std::string& id : things) {
                const std::size_t x = hotspots.size() * 100 + 50;
                const std::string point =
                    walks ? fmt::format(R"(, "walk_to_point": [{}, 300])", pick({"100", "300"})) : "";
                hotspots.push_back(fmt::format(
                    R"("{0}": {{"interaction_polygon": [[{1}, 30], [{2}, 30], [{2}, 50]]{3}}})", id, x, x + 40, point));
            }
            const char* floor =
                R"("walkable_areas": {"floor": {"polygon": [[90, 290], [310, 290], [310, 310], [90, 310]]}},)";
            return fmt::format(R"({{{} "markers": {{"spot": [100, 300]}}, "hotspots": {{{}}}, "characters": {{{}}}}})",
                               walks ? floor : "", join(hotspots, ", "), cast);
        };
        const auto guarded = [&](int one_in, const std::string& deed) {
            return chance(one_in) ? "    if " + pick(tests) + ":\n        " + deed + "\n" : "    " + deed + "\n";
        };
        FilesInMemory files{
            {"game/game.json", R"({"id": "timed", "resolution": [640, 360], "player": "hero", )" + settings + "}"},
            {"game/characters/hero.json", R"({"speed": 6000})"},
            {"game/items/key.json", "{}"}};
        files["game/rooms/hall.json"] = room({"lever", "button", "door"}, R"("hero": {"position": [100, 300]})");
        files["game/rooms/yard.json"] = room({"back", "goal"}, "");
        for (const char* thing : {"lever", "button"})
            files["game/rooms/hall.script"] += fmt::format("on click {}:\n{}", thing, block(1, deeds));
        files["game/rooms/hall.script"] += "on click door:\n" + guarded(2, "goto(yard, spot)");
        files["game/rooms/yard.script"] = "on click back:\n" + guarded(4, "goto(hall, spot)");
        files["game/rooms/yard.script"] += "on click goal:\n" + (chance(3) ? block(1, deeds, 2) : "");
        files["game/rooms/yard.script"] += guarded(1, R"(end_game("won"))");
        return files;
    }

    Phrases tests;

private:
    Rng dice_;
};

}  // namespace

FilesInMemory timed_game(std::uint64_t seed) {
    ScriptWriter writer(seed);
    writer.tests = {"a", "a", "not a", "b", "not b", "a and b", "has_item(key)"};
    const Phrases changes{"a = true", "a = false",     "a = not a",       "b = true",
                          "b = a",    "add_item(key)", "remove_item(key)"};
    const auto with = [](Phrases some, const Phrases& more) {
        some.insert(some.end(), more.begin(), more.end());
        return some;
    };
    const Phrases waits{"wait(0.03)", "wait(0.1)"};
    const bool has_timer = !writer.chance(3);
    const bool has_script = !has_timer || writer.chance(2);
    Phrases deeds = with(changes, waits);
    const std::string start = fmt::format(R"(start_timer("t", {}))", writer.pick({"0.01", "0.05", "0.15"}));
    if (has_timer) deeds = with(deeds, {start, start, start, start, R"(stop_timer("t"))"});
    if (has_script) deeds = with(deeds, {"spawn work()", "spawn work()"});
    const std::string settings =
        fmt::format(R"("interrupt_walks": {}, "transition": "{}", "globals": {{"a": false, "b": false}})",
                    !writer.chance(4), writer.chance(8) ? "fade" : "none");
    FilesInMemory files = writer.game(settings, deeds, writer.chance(2));
    const Phrases drastic =
        with(changes, {"goto(hall, spot)", writer.pick({R"(game_over("late"))", "start_dialog(chat)", "pass"})});
    std::string& script = files["game/game.script"];
    if (has_timer) script += "on timeout t:\n" + writer.block(1, with(drastic, {start}), 2);
    script += "func work():\n";
    if (writer.chance(2)) {
        script += "    while true:\n";
        for (int half = 0; half < 2; ++half) {
            script += "        " + writer.pick(waits) + "\n";
            script += writer.block(2, writer.chance(6) ? drastic : changes, 1);
        }
    } else {
        script += writer.block(1, with(drastic, with(waits, waits)), 4);
    }
    if (has_script && writer.chance(2))
        files[writer.pick({"game/rooms/hall.script", "game/rooms/yard.script"})] += "on enter:\n    spawn work()\n";
    files["game/dialogs/chat.script"] = "option one \"\":\n" + writer.block(1, changes, 1) + "    stop_dialog()\n";
    return files;
}

// Two states are the same only if each script has just as long to wait.
PositionGrid grid_for_timed_games() {
    const auto waits_left = [](const World& world) {
        std::string key;
        for (const Script& script : world.state.background) {
            key += fmt::format("|{},{}", script.ends_with_room, static_cast<int>(script.foreground_request));
            for (const Frame& frame : script.frames) {
                key += fmt::format(";{},{},{},{}", static_cast<std::uint32_t>(frame.routine), frame.command, frame.at,
                                   std::max<Ticks>(0, frame.until - world.state.tick));
            }
        }
        return key;
    };
    return {{{100, 300}, {300, 300}}, [](Point p) { return static_cast<int>(p.x); }, waits_left, true};
}

FilesInMemory counting_game(std::uint64_t seed) {
    ScriptWriter writer(seed);
    writer.tests = {"a", "not a", "has_item(key)"};
    Phrases deeds{"a = true", "a = not a", "add_item(key)", "remove_item(key)"};
    const std::vector<std::pair<Phrases, Phrases>> features{
        {{"item_count(coin) >= 3", "item_count(coin) == 2", "not has_item(coin)"},
         {"add_item(coin)", "add_item(coin, 2)", "remove_item(coin, 2)", "a = remove_item(coin, 3)", "buy()"}},
        {{"floor(clock / 4) + 1 <= 3", "clock % 4 == 1", "ceil(clock / 3) % 2 == 0", "(clock + 1) * 2 > 9",
          "round(clock / 2) == 3"},
         {"clock += 1", "clock += 2", "clock = clock + 3"}},
        {{R"(word == "ab")", R"(lower(word) == "ab")", R"(trim(word) in ["a", "AB"])", R"(word != "")"},
         {R"(word = prompt("Well?"))", R"(word = prompt("Well?"))", "ask()"}}};
    const auto& [tests, more_deeds] = features[seed % features.size()];
    for (int weight = 0; weight < 2; ++weight) {
        writer.tests.insert(writer.tests.end(), tests.begin(), tests.end());
        deeds.insert(deeds.end(), more_deeds.begin(), more_deeds.end());
    }
    if (writer.chance(4)) writer.tests.insert(writer.tests.end(), {"seconds() < 0", "seconds() >= 0"});
    FilesInMemory files = writer.game(R"("globals": {"a": false, "clock": 0, "word": ""})", deeds, false);
    files["game/items/coin.json"] = R"({"max_quantity": 30})";
    files["game/game.script"] = R"(func buy():
    if remove_item(coin, 3):
        add_item(key)
func ask():
    let answer = prompt("Well?")
    a = upper(answer) == "AB" and answer != "ab"
)";
    return files;
}

// After 24, the clock's tests go round in 12.
PositionGrid grid_for_counting_games() {
    const auto counts = [](const World& world) {
        const Content& content = world.content;
        std::int64_t clock = 0;
        for (const PropertyValue& setting : content[ObjectId::globals].defaults) {
            if (content.name_of(setting.key) == "clock") clock = world.get(ObjectId::globals, setting.key).whole();
        }
        return fmt::format("{},{}", clock < 24 ? clock : 24 + clock % 12,
                           world.quantity(objects_named(content, "coin")[0], world.player()));
    };
    return {{}, [](Point /*p*/) { return 0; }, counts};
}

}  // namespace dogear
