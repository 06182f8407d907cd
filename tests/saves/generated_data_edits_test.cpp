// A game is played at random, saved, edited at random, and loaded. Each test checks what must hold whatever the edit.
#include "saves/updates.hpp"
#include "testing/save_and_skip_checks.hpp"

namespace dogear {
namespace {

using nlohmann::json;

class GeneratedDataEdits : public Updates {
protected:
    // Plays without the checks at every tick, which would take most of the time.
    std::string quickly(const std::string& steps, const std::vector<FilesInMemory>& mods = {}) {
        return play(steps, mods, {});
    }
    std::string one_of(const std::vector<std::string>& words) { return dice.pick(words); }

    std::string random_errands() {
        std::string steps;
        for (int i = 0; i < 8; ++i) {
            const std::string item = one_of({"key", "coin", "coin"});
            const std::string who = one_of({"hero", "cat", "dog"});
            steps +=
                one_of({fmt::format("do add_item({})\n", item), fmt::format("do add_item({}, 1, {})\n", item, who),
                        fmt::format("do remove_item({})\n", item), fmt::format("do give_item({}, {})\n", item, who),
                        fmt::format("do goto({})\n", one_of({"hall", "yard"})),
                        fmt::format("do walk(player, [{}, 300])\n", dice.roll(0, 640))});
        }
        return steps;
    }

    // For each item: how many there are, and how many of them the heroes can use.
    static std::map<std::string, std::pair<std::int64_t, std::int64_t>> item_counts(const World& world) {
        std::set<ObjectId> open_inventories{world.holder(world.player())};
        for (const ObjectId who : other_heroes(world)) open_inventories.insert(world.holder(who));
        std::map<std::string, std::pair<std::int64_t, std::int64_t>> counts;
        for (const ObjectId item : world.content.all(Kind::item)) {
            auto& count = counts[world.content[item].id];
            for (const Value& stack : world.get(item, Key::stacks).list()) {
                count.first += stack.list()[1].whole();
                if (open_inventories.contains(stack.list()[0].object())) count.second += stack.list()[1].whole();
            }
        }
        return counts;
    }

    void check_update(const std::shared_ptr<const Content>& from, const std::shared_ptr<const Content>& to) {
        const std::string steps = random_errands();
        SCOPED_TRACE(steps);
        disk = std::make_shared<MemoryDisk>();
        PlayRunner before(from, {disk});
        before.run(Source("play", steps + "save 1"));
        ASSERT_TRUE(passes(before.result));
        Session after(to, {.disk = disk});
        ASSERT_TRUE(after.load("1"));
        const World world = after.world();
        const std::string notes = text_of(after.take_events().diagnostics);

        const auto had = item_counts(before.session().world());
        for (const auto& [item, count] : item_counts(world)) {
            EXPECT_EQ(count.first, had.at(item).first) << item << " is lost or doubled";
            EXPECT_GE(count.second, had.at(item).second) << item << " is out of the heroes' reach";
        }
        EXPECT_EQ(world.room_of(world.player()), world.room());
        // Play goes on in the same room, unless control has passed to a hero who had a place already.
        const World old_world = before.session().world();
        const bool had_a_place = old_world.get(world.player(), Key::playable).truth();
        EXPECT_EQ(world.room(), had_a_place ? old_world.room_of(world.player()) : old_world.room());

        const DecodedSave unmended = decode_save(*to, Source("save", disk->read("save_1.json", 0, limit::save_file)));
        const bool changed = !list_differences(*to, unmended.state, after.state()).empty();
        EXPECT_TRUE(!changed || !notes.empty()) << list_differences(*to, unmended.state, after.state());
        EXPECT_NO_THROW(save_and_reload(after)) << "a second load changes it again";
    }

    Rng dice{13};
};

// The values come from each setting's type, so a new row of the property list is tried with no change here.
TEST_F(GeneratedDataEdits, NoSettingLosesOrDoublesAnItem) {
    game["game/characters/dog.json"] = R"({"playable": true})";
    game["assets/a.png"] = game["assets/a.ogg"] = game["assets/a.ttf"] = "";
    patch("game/rooms/yard.json", R"({"characters": {"dog": {"position": [200, 300]}}})");
    const json candidates =
        json::parse(R"([true, false, 1, 5, "cat", "dog", "yard", "verbs", "wipe", "caption", "a.png",
        "a.ogg", ["a.ttf"], [320, 200], {"globals.old": "globals.n"}, {"poke": {"name": "Poke"}}, {"text_size": 9},
        {"hand": {"picture": "a.png"}}, {"click": "a.ogg"}, {"out": {"title": "Out"}},
        "#ff8000", {"click cat": {"how": "Stroke the cat."}}])");
    const FilesInMemory unshared = game;
    patch(settings, R"({"shared_inventory": true})");
    const FilesInMemory shared = game;
    const std::array<std::tuple<Kind, std::string, std::string>, 4> files{
        {{Kind::game, settings, "game"},
         {Kind::character, "game/characters/cat.json", "characters.cat"},
         {Kind::character, "game/characters/dog.json", "characters.dog"},
         {Kind::item, "game/items/coin.json", "items.coin"}}};
    std::set<Key> tried;
    for (const FilesInMemory* original : {&unshared, &shared}) {
        const auto base = content_of(*original);
        for (const auto& [kind, file, path] : files) {
            for (const Property& row : properties()) {
                if (!row.in_data_files(kind) || row.key == Key::id) continue;  // another id is another game
                const int most = row.type.form == Type::Form::text || row.type.form == Type::Form::picture ? 1 : 3;
                int values = 0;
                for (auto value = candidates.begin(); value != candidates.end() && values < most; ++value) {
                    game = *original;
                    patch(file, json{{row.name, *value}});
                    const LoadResult loaded = load_files(game);
                    const ObjectId id = kind == Kind::game ? ObjectId::game : base->at_path(path);
                    if (has_errors(loaded.diagnostics) ||
                        loaded.content->default_value(id, row.key) == base->default_value(id, row.key)) {
                        continue;
                    }
                    SCOPED_TRACE(game[file]);
                    ++values;
                    if (kind == Kind::game) tried.insert(row.key);
                    check_update(base, loaded.content);
                    check_update(loaded.content, base);
                }
            }
        }
    }
    for (const Property& row : properties()) {
        EXPECT_TRUE(!row.in_data_files(Kind::game) || row.key == Key::id || tried.contains(row.key))
            << "add a value for '" << row.name << "' to the candidates";
    }
}

TEST_F(GeneratedDataEdits, TheHeroCanAlwaysWalkBackToTheWayIn) {
    const FilesInMemory original = game;
    const auto lay_ground = [&] {
        game = original;
        const auto left = dice.roll(100, 500);
        const auto right = left + dice.roll(5, 80);
        const auto top = dice.roll(0, 1) * 250;  // the lower one leaves a way round
        const json wall = {{left, top}, {right, top}, {right, 400}, {left, 400}};
        patch(hall, dice.roll(0, 1) == 0 ? json{{"walkable_areas", {{"floor", {{"holes", json::array({wall})}}}}}}
                                         : json{{"props", {{"wall", {{"obstacle", wall}}}}}});
    };
    int moved = 0;
    for (int round = 0; round < 60; ++round) {
        lay_ground();
        const std::string old_ground = game[hall];
        quickly(fmt::format("start walk {} {}\ntick {}\nsave 1", dice.roll(0, 640), dice.roll(200, 360),
                            dice.roll(1, 300)));
        lay_ground();
        SCOPED_TRACE(old_ground + "\n" + game[hall]);
        moved += quickly("load 1\nfinish\nwalk 60 300\nexpect hero.position == [60, 300]").empty() ? 0 : 1;
    }
    EXPECT_GT(moved, 5);
    EXPECT_LT(moved, 40);
}

TEST_F(GeneratedDataEdits, PropsShowJustWhenTheirItemsHaveNotBeenFound) {
    const FilesInMemory original = game;
    const auto scatter = [&] {
        game = original;
        std::string all_agree = "expect true";
        for (const char* prop : {"a", "b", "c", "d"}) {
            if (dice.roll(0, 3) == 0) continue;
            const std::string room = one_of({"hall", "yard"});
            const std::string item = one_of({"key", "coin"});
            patch(fmt::format("game/rooms/{}.json", room), json{{"props", {{prop, {{"item", item}}}}}});
            all_agree += fmt::format(" and {}.{}.visible != items.{}.found", room, prop, item);
        }
        return all_agree;
    };
    for (int round = 0; round < 40; ++round) {
        scatter();
        quickly(one_of({"do add_item(key)\n", "do add_item(coin)\ndo remove_item(coin)\n"}) + "save 1");
        const std::string all_agree = scatter();
        quickly("load 1\n" + all_agree);
    }
}

TEST_F(GeneratedDataEdits, AModsTimerFiresOnceAndItsPictureShowsOnlyWhileItIsOn) {
    const FilesInMemory mod{{"game/game.script", "on timeout boat:\n  n += 1\n"}, {"assets/hat.png", ""}};
    for (int round = 0; round < 20; ++round) {
        quickly("do start_timer(\"boat\", 2)\ndo hero.picture = \"hat.png\"\nsave 1", {mod});
        for (int session = 0; session < 4; ++session) {
            const bool on = dice.roll(0, 1) == 0;
            quickly(fmt::format("load 1\nexpect hero.picture == \"{}\"\ntick {}\nsave 1", on ? "hat.png" : "",
                                dice.roll(1, 90)),
                    on ? std::vector{mod} : std::vector<FilesInMemory>());
        }
        EXPECT_EQ(quickly("load 1\ntick 200\nexpect n == 1 and hero.picture == \"hat.png\"", {mod}), "");
    }
}

// Four effects are dealt among a scene and its functions, and then one or two of them are dealt again.
TEST_F(GeneratedDataEdits, AnEffectNeverHappensTwiceWhereverItMoves) {
    const std::string scene =
        "func a():\n  pass\n@0func b():\n@1  wait(0.5)\n@2  c()\nfunc c():\n  pass\n@3func d():\n  pass\n@4"
        "func scene():\n@5  a()\n  wait(0.5)\n@6  b()\n  wait(0.5)\n  d()\n@7  flag = true\n"
        "on click lamp:\n  scene()\non look lamp:\n  spawn scene()\n";
    const auto write_script = [&](const std::vector<std::int64_t>& places) {
        game[script] = scene;
        for (std::int64_t place = 0; place < 8; ++place) {
            std::string effects;
            for (std::size_t i = 0; i < places.size(); ++i)
                effects += places[i] == place ? fmt::format("  append(log, {})\n", i) : "";
            edit(script, fmt::format("@{}", place), effects);
        }
    };
    std::map<std::string, int> outcomes;
    for (int round = 0; round < 200; ++round) {
        const std::string verb = round % 2 == 0 ? "click" : "look";
        std::vector<std::int64_t> places(4);
        for (std::int64_t& place : places) place = dice.roll(0, 7);
        write_script(places);
        const std::string old_script = game[script];
        quickly(fmt::format("start {} lamp\ntick {}\nsave 1", verb, dice.roll(1, 89)));
        for (int moves = 0; moves < 2; ++moves) places[dice.next() % places.size()] = dice.roll(0, 7);
        write_script(places);
        SCOPED_TRACE(old_script + "--- became ---\n" + game[script]);

        const auto content = content_of(game);
        PlayRunner runner(content, {disk});
        runner.run(Source("play", "load 1\ntick 200"));
        const std::string notes = text_of(runner.result.diagnostics);
        const bool at_checkpoint = notes.find("checkpoint") != std::string::npos;
        const bool set_aside = notes.find("set aside") != std::string::npos;
        if (at_checkpoint) runner.run(Source("play", "click lamp"));
        ASSERT_TRUE(passes(runner.result));
        const List log = runner.session().world().get(ObjectId::globals, content->custom_key("log")).list();
        for (int effect = 0; effect < 4; ++effect) {
            const auto times = std::ranges::count(log, Value(effect));
            ASSERT_TRUE(times == 1 || (times == 0 && set_aside)) << effect << " happened " << times << " times";
        }
        ++outcomes[verb + (at_checkpoint ? " checkpoint" : set_aside ? " set aside" : " went on")];
    }
    for (const char* outcome : {"click checkpoint", "click went on", "look set aside", "look went on"})
        EXPECT_GT(outcomes[outcome], 5) << outcome;
    EXPECT_EQ(outcomes.size(), 4U);
}

}  // namespace
}  // namespace dogear
