// Data files are loaded and merged, and their errors give the file, line and field.
#include "support/games.hpp"

namespace dogear {
namespace {

std::string errors_with(const std::string& path, const std::string& text) {
    return text_of(load_files(small_game({{path, text}})).diagnostics);
}

TEST(DataFiles, ErrorsGiveFileLineAndField) {
    for (const auto& [text, wanted] : std::vector<std::pair<std::string, std::string>>{
             {"{\n  \"nmae\": \"x\"\n}", "2:3: error: unknown key 'nmae' for a room; did you mean 'name'?"},
             {"{\"name\": \"a\",\n \"name\": \"b\"}", "2:2: error: the key 'name' is repeated"},
             {"{\"name\": \"a\",\n}", "2:1: error: a trailing comma"},
             {"{\"name\": “a”}", "1:10: error: curly quotes"},
             {"{\"name\": 3}", "1:10: error: 'name' must be text, not the number 3"},
             {"{\"name\": \"caf\xE9\"}", "1:14: error: this file is not UTF-8"},
             {"{\"visited\": true}", "1:2: error: 'visited' is kept by the engine"},
             {"{\"state\": {\"name\": 1}}", "1:12: error: 'name' is built in"},
             {"{\"state\": {\"x\": 1e999}}", "error: this number is too large"},
             {R"({"characters": {"cta": {}}})", "1:17: error: no character named 'cta'; did you mean 'cat'?"},
             {R"({"characters": {"hero": {}}})", "already starts in rooms.hall"},
             {R"({"props": {"a": {}}, "hotspots": {"a": {}}})", "the id 'a' is already used"},
             {R"({"props": {"a b": {}}})", "'a b' is not an id"},
             {R"({"props": {"a": {"modulate": "red"}}})", "'modulate' must be a colour"},
             {R"({"regions": {"a": {"polygon": [[0, 0], [1, 1]]}}})", "three or more points"},
             {R"({"markers": {"m": [1e8, 0]}})", "'m' cannot be used: a point is past the limit of 10 million pixels"},
             {"", "1:1: error: the file is empty"},
             {"[]", "1:1: error: a data file holds one record"},
             {std::string(100'000, '['), "limit of 100"}}) {
        const std::string found = errors_with("game/rooms/yard.json", text);
        EXPECT_THAT(found, testing::StartsWith("game/rooms/yard.json:"));
        EXPECT_THAT(found, HasSubstr(wanted));
    }
}

TEST(DataFiles, CommentsBomAndCrlfChangeNothing) {
    const auto game =
        small_game({{"game/items/key.json", "\xEF\xBB\xBF// brass\r\n{ /* worn */ \"name\": \"Clé\" }\r\n// end"},
                    {"game/items/key.script", "\xEF\xBB\xBFon look:\r\n\tplayer \"A {name}.\"  \r\n"},
                    {"game/items/notes.txt", "{"}});
    EXPECT_TRUE(plays(game,
                      "\xEF\xBB\xBF"
                      "do add_item(key)\r\n\r\nlook key  # it\r\nexpect said \"A Clé.\"\r\n"));
}

TEST(Names, ErrorsSayWhatWasMeant) {
    for (const auto& [line, wanted] : std::vector<std::pair<std::string, std::string>>{
             {"add_item(kye)", "2:12: error: no item named 'kye'; did you mean 'key'?"},
             {"lamp.visble = false", "did you mean 'visible'?"},
             {"player \"{wrod}\"", "2:12: error: no variable or object named 'wrod'; did you mean 'word'?"},
             {"goto(yard, gaet)", "no marker named 'gaet' in rooms.yard; did you mean 'gate'?"},
             {"goto(key)", "no room named 'key'; items.key is an item"},
             {"wiat(1)", "did you mean 'wait'?"},
             {"wait()", "too few arguments: it is wait(seconds)"},
             {"mood.jyo = 1", "did you mean 'joy'?"},
             {"player.hunger = 1", "player has nothing named 'hunger'"},
             {"lamp.id = \"x\"", "cannot be assigned"},
             {"n = 1 + wait(1)", "must be a whole statement"},
             {"let r = {a: 1, a: 2}", "2:18: error: the field 'a' is repeated"},
             {"original()", "there is no original()"}}) {
        EXPECT_THAT(errors_with("game/rooms/hall.script", "on click lamp:\n  " + line + "\n"), HasSubstr(wanted));
    }
    EXPECT_THAT(errors_with("game/game.script", "func f():\n  wait(1)\nfunc g():\n  f()\non load:\n  g()\n"),
                HasSubstr("6:3: error: 'on save' and 'on load' may not wait"));
    EXPECT_THAT(errors_with("game/game.script", "on look:\n  n = 1\non look:\n  n = 2\n"),
                HasSubstr("already defined at game/game.script:1"));
}

TEST(Names, ABrokenOptionIsOneError) {
    EXPECT_THAT(errors_with("game/dialogs/chat.script",
                            "option pay \"Pay\" onse:\n  n = 1\noption b \"B\":\n  pay.enabled = true\n"),
                testing::MatchesRegex("[^\n]*1:18[^\n]*\n"));
}

TEST(Names, TheKindOrThePropertyPicksAmongThingsOfOneName) {
    FilesInMemory game = small_game({{"game/items/lamp.json", R"({"state": {"lit": false}})"},
                                     {"game/rooms/hall.script",
                                      "on click lamp:\n  lamp.visible = false\n  add_item(lamp)\n  lamp.lit = true\n"
                                      "on use any on door:\n  flag = item == lamp\n"}});
    EXPECT_TRUE(plays(game, "click lamp\nuse lamp on door\nexpect flag and items.lamp.lit and not hall.lamp.visible"));
    game["game/rooms/hall.script"] = "on click lamp:\n  word = lamp.name\n";
    EXPECT_THAT(text_of(load_files(game).diagnostics),
                HasSubstr("could be rooms.hall.props.lamp.name or items.lamp.name"));
}

TEST(Names, AnAuthorsNameHidesTheEnginesExtras) {
    const auto game = small_game({{"game/characters/cat.json", R"({"speed": 60, "state": {"speed": "slow"}})"},
                                  {"game/game.script", "func fade(x):\n  return x + 1\n"}});
    EXPECT_TRUE(plays(
        game, "do cat.speed = \"fast\"\nsave 1\nrelaunch\nload 1\nexpect cat.speed == \"fast\" and fade(1) == 2"));
}

TEST(Names, AChildMayShareItsNameWithAPropertyOfItsRoom) {
    const auto game = small_game({{"game/rooms/yard.json", R"({"props": {"size": {}, "name": {}, "lit": {}, "box": {}},
                                       "state": {"lit": true, "box": {"visible": 7}}})"}});
    EXPECT_TRUE(plays(game, R"(do goto(yard)
        do room.size.visible = false
        do [yard][0].name.visible = false
        do hero.room.lit.visible = false
        expect not yard.size.visible and not yard.name.visible and not yard.lit.visible
        expect room.size == [640, 360] and room.name == "yard" and room.lit and room.box.visible == 7
        expect room.props.size == yard.props.size and room.props.box.visible)"));
}

TEST(Names, TheListOfErrorsHasALimitWhateverTheirKind) {
    for (const char* line : {"  n = \"\"\n", "  n = 1 + wait(1)\n", "  n = nothing\n"}) {
        std::string script = "on click lamp:\n";
        for (std::size_t i = 0; i < limit::errors + 50; ++i) script += line;
        const std::size_t listed = load_files(small_game({{"game/rooms/hall.script", script}})).diagnostics.size();
        EXPECT_THAT(listed, testing::AnyOf(limit::errors, limit::errors + 1)) << line;
    }
}

TEST(Mods, TwoItemsAreOneHandlerInEitherOrder) {
    const auto layer = [](const std::string& file, const std::string& header, const std::string& last) {
        return FilesInMemory{
            {"game/items/" + file + ".script", header + ":\n  append(log, item.id)\n  " + last + "\n"}};
    };
    const auto game = small_game(layer("key", "on use coin on this", "wait(0.1)"));
    const auto logs = [&](const std::vector<FilesInMemory>& mods, const std::string& log) {
        const std::string expect = "\nexpect log == " + log + "\ndo log = []\n";
        return passes(run_play(content_of(game, mods), "do add_item(key)\ndo add_item(coin)\nuse coin on key" + expect +
                                                           "use key on coin" + expect));
    };
    const auto mirror = layer("coin", "on use key on this", "original()");
    EXPECT_TRUE(logs({layer("key", "on use this on coin", "pass")}, R"(["key"])"));
    EXPECT_TRUE(logs({mirror}, R"(["key", "coin"])"));
    EXPECT_TRUE(
        logs({mirror, layer("key", "on use coin on this", "original(target, item)")}, R"(["coin", "key", "coin"])"));
}

TEST(Mods, DataIsMergedAndHandlersAreReplaced) {
    const auto game = small_game({{"game/rooms/hall.script", "on click door:\n  append(log, target.id)\n"}});
    const FilesInMemory first{
        {"game/rooms/hall.json", R"({"props": {"lamp": null, "state": {"name": "Odd"}}, "state": {"owner": null}})"},
        {"game/rooms/hall.script", "on click door:\n  append(log, 1)\n  wait(1)\n  original()\n"}};
    const FilesInMemory second{{"game/rooms/hall.script", "on click door:\n  original()\n  append(log, 2)\n"}};
    const auto content = content_of(game, {first, second});
    EXPECT_EQ(content->at_path("rooms.hall.props.lamp"), ObjectId::none);
    EXPECT_TRUE(passes(run_play(
        content, "click door\nexpect log == [1, \"door\", 2] and hall.owner == none and hall.state.name == \"Odd\"")));
    EXPECT_THAT(text_of(load_files(game, {{{"game/rooms/hall.json", "{\"size\": 3}"}}}).diagnostics),
                testing::StartsWith("mod1/game/rooms/hall.json:1:10"));
}

TEST(BadInput, NoDamageToAFileEscapesAsAnythingButADiagnostic) {
    Rng dice{4};
    const FilesInMemory clean = example_game();
    int refused = 0;
    for (int round = 0; round < 600; ++round) {
        FilesInMemory game = clean;
        std::string& text = std::next(game.begin(), dice.roll(0, static_cast<std::int64_t>(game.size()) - 1))->second;
        text.replace(dice.next() % text.size(), dice.next() % 6,
                     dice.pick(std::vector<std::string>{"", "\"", "{", "]", "\n", "\t", "0", "\xFF", "null", "."}));
        const LoadResult loaded = load_files(game);
        for (const Diagnostic& diagnostic : loaded.diagnostics)
            ASSERT_THAT(diagnostic.text(), testing::ContainsRegex("^game/.*:[0-9]+:[0-9]+: "));
        refused += has_errors(loaded.diagnostics) ? 1 : 0;
    }
    EXPECT_GT(refused, 300);
}

}  // namespace
}  // namespace dogear
