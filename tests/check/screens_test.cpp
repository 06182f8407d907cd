// What `dogear check` says about screens, the interface and the styles.
#include <random>
#include <regex>

#include "authoring/strings.hpp"
#include "check/checking.hpp"
#include "screens/screen_games.hpp"

namespace dogear {
namespace {

std::string some_picture() { return file_text(source_path("assets/interface/icon.png")); }

std::string panel_findings(const std::string& controls, const std::string& script = "", FilesInMemory others = {}) {
    return findings(panel_files(R"("shown": true, "controls": {)" + controls + "}", script, std::move(others)));
}

// For a panel that the lamp calls.
std::string called_findings(const std::string& script, FilesInMemory others = {}) {
    others.emplace("game/rooms/hall.script", "on click lamp:\n    call_screen(panel)\n");
    return findings(panel_files(R"("controls": {"a": {"type": "label"}})", script, std::move(others)));
}

TEST(CheckScreens, TheExampleIsClean) { EXPECT_EQ(text_of(check_game(load_files(study_game()))), ""); }

TEST(CheckScreens, ControlsThatDoNothing) {
    EXPECT_THAT(panel_findings(R"("a": {"type": "button"})"), Says("1:30: warning: this button does nothing"));
    EXPECT_EQ(panel_findings(R"("a": {"type": "button", "enabled": false}, "b": {"type": "button", "target": "cat"})"),
              "");
    const std::string draggable = R"("a": {"type": "label", "draggable": true}, "b": {"type": "button"})";
    EXPECT_THAT(panel_findings(draggable, "on click b:\n    n = 1\n"), Says("no 'on drop a on CONTROL'"));
    EXPECT_EQ(panel_findings(draggable, "on drop a on b:\n    n = 1\n"), "");
}

TEST(CheckScreens, ExpressionsThatActOrRollDice) {
    const std::string functions = R"(func tidy():
    let copy = log
    append(copy, 1)
    copy[0] = 2
    return copy
func count():
    n += 1
    return n
func indirect():
    return count()
func roll():
    return random(1, 6)
)";
    const auto with_text = [&](const std::string& text) {
        return panel_findings(R"("a": {"type": "label", "text": ")" + text + "\"}", functions);
    };
    EXPECT_EQ(with_text("{tidy()} {len(log)}"), "");
    EXPECT_THAT(with_text(R"(\"a\" {indirect()})"), Says("1:69: warning: this call has effects"));
    EXPECT_THAT(with_text("{add_item(key)}"), Says("this call has effects"));
    for (const char* text : {"{roll()}", "{pick([1, 2])}"}) EXPECT_THAT(with_text(text), Says("this call rolls dice"));
}

TEST(CheckScreens, AScreenThatNothingShows) {
    const FilesInMemory screen{{panel_json, "{}"}};
    EXPECT_THAT(findings(screen), Says("panel.json:1:1: warning: nothing shows the screen 'panel'"));
    EXPECT_THAT(findings_with("hide_screen(panel)", screen), Says("nothing shows"));
    EXPECT_EQ(findings_with("let which = [panel]\n    show_screen(which[0])", screen), "");
    EXPECT_EQ(panel_findings(R"("a": {"type": "include", "screen": "part"})", "", {{"game/screens/part.json", "{}"}}),
              "");
}

TEST(CheckScreens, ACalledScreenThatNothingCloses) {
    EXPECT_THAT(called_findings("on click a:\n    goto(yard)\non hide:\n    close_screen()\n"),
                Says("hall.script:2:5: warning: nothing closes the screen 'panel'"));
    EXPECT_EQ(called_findings("on click a:\n    leave()\nfunc leave():\n    close_screen()\n"), "");
    EXPECT_EQ(called_findings("on click a:\n    end_game(\"won\")\n"), "");
    EXPECT_EQ(
        called_findings("", {{"game/game.script",
                              "on new_game:\n    spawn shut()\nfunc shut():\n    wait(9)\n    close_screen()\n"}}),
        "");
}

TEST(CheckScreens, WhatNeedsAKeyboard) {
    EXPECT_THAT(called_findings("on press \"x\":\n    close_screen()\n"), Says("only a key closes the screen 'panel'"));
    EXPECT_EQ(called_findings("on press \"cancel\":\n    close_screen()\n"), "");
    const std::string opens = "func open():\n    show_screen(panel)\non press \"j\":\n    open()\n";
    EXPECT_THAT(findings({{panel_json, "{}"}, {"game/game.script", opens}}),
                Says("only a key opens the screen 'panel'"));
    EXPECT_EQ(findings({{panel_json, "{}"}, {"game/game.script", opens + "on look:\n    open()\n"}}), "");
    EXPECT_THAT(findings({{"game/game.script", "on press \"w\":\n    end_game(\"won\")\n"}}),
                Says("only a key leads to an ending"));
}

TEST(CheckScreens, WhatIsReachedOnlyThroughAScreenIsInUse) {
    EXPECT_EQ(
        text_of(check_game(load_files(kept_panel(
            R"("state": {"face": "a.png"}, "controls": {"ways": {"type": "list", "each": "[yard]", "picture": "rooms/{value.id}.png"},
                     "wares": {"type": "list", "each": "[key, coin]", "draggable": true}, "bag": {"type": "picture", "picture": "{face}"}})",
            "on click ways:\n    goto(value)\non drop wares on bag:\n    add_item(value)\n    face = \"b.png\"\n",
            {{"assets/a.png", some_picture()},
             {"assets/b.png", some_picture()},
             {"assets/rooms/yard.png", some_picture()}})))),
        "");
}

TEST(CheckScreens, AssetsAndAnimations) {
    EXPECT_THAT(panel_findings(R"("a": {"type": "label", "hover": {"sound": "gone.ogg"}})"),
                Says("there is no file 'gone.ogg'"));
    EXPECT_THAT(
        panel_findings(R"("a": {"type": "picture", "picture": "a.json", "animation": "wav"})", "",
                       {{"assets/a.png", some_picture()},
                        {"assets/a.json",
                         R"({"image": "a.png", "frame_size": [64, 64], "animations": {"wave": {"frames": [0]}}})"}}),
        Says("no animation named 'wav' in a.json; did you mean 'wave'?"));
}

TEST(CheckInterface, ErrorsInItsFilesAndTheStyles) {
    EXPECT_THAT(findings({{"game/styles.json", R"({"big": {"text_sise": 30}})"}}),
                Says("game/styles.json:1:10: error: unknown key 'text_sise'"));
    EXPECT_THAT(findings({{"game/styles.json", R"({"big": {},})"}}),
                Says("game/styles.json:1:12: error: a trailing comma"));
    EXPECT_THAT(findings({{"game/style.json", "{}"}}), Says("did you mean 'game/styles.json'?"));
    EXPECT_THAT(findings({{"game/Interface/score.json", "{}"}}), Says("did you mean 'game/interface/score.json'?"));
    EXPECT_THAT(findings({{"game/interface/score.json",
                           R"({"during": "play", "controls": {"a": {"type": "label", "text": "{wrod}"}}})"}}),
                Says("game/interface/score.json:1:66: error: no variable or object named 'wrod'"));
    EXPECT_THAT(
        panel_findings(R"("a": {"type": "label", "style": "bigg"})", "", {{"game/styles.json", R"({"big": {}})"}}),
        Says("there is no style named 'bigg' in game/styles.json; did you mean 'big'?"));
}

TEST(CheckInterface, ItsAssetsAreUsedMissingOrBroken) {
    FilesInMemory files{{"game/styles.json", R"({"framed": {"background_picture": "frame.png"}})"},
                        {"game/interface/face.json",
                         R"({"during": "play", "controls": {"a": {"type": "picture", "picture": "{word}"}}})"},
                        {"game/game.script", "on look:\n    word = \"cross.png\"\n"},
                        {"assets/frame.png", some_picture()},
                        {"assets/cross.png", some_picture()}};
    EXPECT_EQ(findings(files), "");
    files["assets/frame.png"] = "garbled";
    EXPECT_THAT(findings(files), Says("game/styles.json:1:35: error: 'frame.png' cannot be used"));
    EXPECT_THAT(findings({{"game/styles.json", R"({"old": {"font": "old.ttf"}})"}}),
                Says("there is no file 'old.ttf'"));
}

TEST(CheckInterface, MenusThatAreUnknownOrNeverOpened) {
    const FilesInMemory menu{{"game/interface/extras.json", "{}"}};
    EXPECT_THAT(findings(menu), Says("nothing shows the screen 'extras'"));
    EXPECT_EQ(findings_with("open_menu(\"extras\")", menu), "");
    EXPECT_THAT(findings_with("open_menu(\"extra\")", menu),
                HasSubstr("2:15: error: the interface has no menu named 'extra'; did you mean 'extras'?"));
    EXPECT_THAT(findings_with("open_menu(\"panel\")", {{panel_json, R"({"shown": true})"}}), Says("use call_screen"));
}

TEST(CheckInterface, ModsConflictOverAControlHoweverTheyReachIt) {
    for (const std::string path : {"game/screens/panel", "game/interface/panel"}) {
        const std::string shown = path.starts_with("game/screens") ? R"("shown": true)" : R"("during": "play")";
        const FilesInMemory game{
            {path + ".json",
             "{" + shown + R"(, "controls": {"row": {"type": "row", "controls": {"a": {"type": "label"}}}}})"}};
        EXPECT_THAT(
            findings(game, {{{path + ".json", R"({"controls": {"a": {"text": "A"}}})"}},
                            {{path + ".json", R"({"controls": {"row": {"controls": {"a": {"text": "B"}}}}})"}}}),
            Says("panel.controls.a.text'"));
        const FilesInMemory handler{{path + ".script", "on click a:\n    let unused = 1\n"}};
        EXPECT_EQ(findings(game, {handler}), "");
        EXPECT_THAT(findings(game, {handler, handler}),
                    AllOf(Says("the mods 'mod1'"), HasSubstr("and 'mod2' both change")));
    }
}

TEST(CheckScreens, NoSwapOfWordsMakesItThrow) {
    const FilesInMemory whole = study_game(
        {{"game/styles.json", R"({"loud": {"bold": true, "hover": {"color": "accent"}}})"},
         {"game/interface/bar.json",
          R"({"during": "play", "let": {"total": "score"}, "controls": {"part": {"type": "include", "screen": "bit"},
             "all": {"type": "list", "each": "clues", "style": "loud", "picture": "{value}", "animation": "idle", "cursor": "talk"}}})"},
         {"game/interface/bit.json",
          R"({"controls": {"level": {"type": "slider", "binds": "score", "min": 0, "max": 9}}})"}});
    struct Token {
        std::string file;
        std::size_t at = 0;
        std::string text;
    };
    std::vector<Token> tokens;
    const std::regex token(R"("[^"\n]*"|\w+)");
    for (const auto& [file, text] : whole) {
        if (!file.starts_with("game/screens") && !file.starts_with("game/interface") && file != "game/styles.json")
            continue;
        for (std::sregex_iterator found(text.begin(), text.end(), token), end; found != end; ++found)
            tokens.push_back({file, static_cast<std::size_t>(found->position()), found->str()});
    }
    std::mt19937 dice(5);
    for (int round = 0; round < 100; ++round) {
        FilesInMemory files = whole;
        const Token& old = tokens[dice() % tokens.size()];
        const char* const oddities[] = {"null", "[]", "{}", "\"\"", "3"};
        files[old.file].replace(old.at, old.text.size(),
                                dice() % 4 == 0 ? oddities[dice() % 5] : tokens[dice() % tokens.size()].text);
        SCOPED_TRACE(files[old.file]);
        const LoadResult loaded =
            round % 2 == 0 ? load_files(files) : load_files(whole, {{{old.file, files[old.file]}}});
        Diagnostics found;
        ASSERT_NO_THROW(found = check_game(loaded));
        if (has_errors(found)) continue;
        ASSERT_NO_THROW(gettext_template(*loaded.content, {}));
    }
}

}  // namespace
}  // namespace dogear
