// Screens under mods, and saves that outlive edits to them.
#include "base/text.hpp"
#include "saves/updates.hpp"
#include "screens/screen_games.hpp"
#include "sim/screens/screen_reader.hpp"

namespace dogear {
namespace {

class ScreenChanges : public Updates {
protected:
    ScreenChanges() {
        game = called_panel(R"("state": {"typed": ""}, "controls": {
            "display": {"type": "label", "text": "Code {typed}"},
            "keys": {"type": "row", "controls": {"one": {"type": "button", "text": "One", "state": {"worn": 0}},
                                                 "two": {"type": "button", "text": "Two"}}},
            "note": {"type": "field", "binds": "word"},
            "leave": {"type": "button", "text": "Leave"}})",
                            R"(on click one:
    typed += "1"
    one.worn += 1
on click two:
    hero "Two."
    typed += "2"
on change note:
    hero "Noted."
on click leave:
    close_screen(typed)
)");
    }

    // The panel's texts in order, with these mods of its data file.
    std::string texts_with(std::initializer_list<const char*> patches) const {
        std::vector<FilesInMemory> mods;
        for (const char* one : patches) mods.push_back({{panel_json, one}});
        const LoadResult loaded = load_files(game, mods);
        if (has_errors(loaded.diagnostics)) return text_of(loaded.diagnostics);
        PlayRunner runner(loaded.content, {});
        runner.run(Source("", "click lamp"));
        std::vector<std::string> texts = shown_texts(runner.session().world(), runner.session().context());
        std::erase(texts, "");
        return join(texts, "|");
    }

    void save_at_the_panel() { play("do n = 7\nclick lamp\nclick one\nfill note \"hi\"\nsave 1"); }
};

TEST_F(ScreenChanges, AModFindsAControlByItsIdAlone) {
    EXPECT_EQ(texts_with({}), "Code |One|Two|Leave");
    EXPECT_EQ(texts_with({R"({"controls": {"two": {"text": "Deux"}}})"}), "Code |One|Deux|Leave");
    EXPECT_EQ(texts_with({R"({"controls": {"keys": {"controls": {"x": {"type": "label", "text": "X"}}}}})"}),
              "Code |One|Two|X|Leave");
    EXPECT_EQ(texts_with({R"({"controls": {"x": {"type": "label", "text": "X", "before": "two"}}})",
                          R"({"controls": {"leave": {"after": "x"}, "display": {"text": null}}})"}),
              "One|X|Leave|Two");
}

TEST_F(ScreenChanges, ARemovedControlTakesItsHandlersAndChildren) {
    EXPECT_EQ(texts_with({R"({"controls": {"two": null}})"}), "Code |One|Leave");
    EXPECT_EQ(texts_with({R"({"controls": {"keys": null}})"}), "Code |Leave");
}

TEST_F(ScreenChanges, ReplaceDiscardsTheEarlierDataAndScripts) {
    const FilesInMemory mod{
        {panel_json, R"({"replace": true, "controls": {"one": {"type": "button", "text": "Only"}}})"},
        {panel_script, "on click one:\n    close_screen(9)\n"}};
    play("click lamp\nexpect shown \"Only\"\nclick one\nexpect log == [9]", {mod});
}

TEST_F(ScreenChanges, AModsHandlerCanCallTheOriginal) {
    play("click lamp\nclick one\nexpect shown \"Code 1!\"",
         {{{panel_script, "on click one:\n    original()\n    typed += \"!\"\n"}}});
}

TEST_F(ScreenChanges, AModsSlipsAreReportedInItsOwnFile) {
    EXPECT_THAT(texts_with({R"({"controls": {"twoo": {"text": "Deux"}}})"}),
                HasSubstr("mod1/game/screens/panel.json:1:23: error: this control needs a 'type'"));
    EXPECT_THAT(texts_with({R"({"controls": {"six": null}})"}), HasSubstr("no control named 'six' to remove"));
    EXPECT_THAT(texts_with({R"({"controls": {"one": {"after": "six"}}})"}), HasSubstr("no other control named 'six'"));
    EXPECT_THAT(texts_with({R"({"controls": {"keys": {"after": "one"}}})"}), HasSubstr("no other control named 'one'"));
    EXPECT_THAT(texts_with({R"({"controls": {"one": {"controls": {"keys": {}}}}})"}),
                HasSubstr("cannot be inside itself"));
}

TEST_F(ScreenChanges, ASaveStaysAtTheScreenWhenItsLooksOrUnusedPartsChange) {
    save_at_the_panel();
    edit(panel_json, "Code {typed}", "Typed {typed}.");
    edit(panel_json, R"("two": {"type": "button", "text": "Two"})", R"("six": {"type": "button"})");
    edit(panel_script, "on click two:\n    hero \"Two.\"\n    typed += \"2\"", "on click six:\n    typed += \"6\"");
    EXPECT_EQ(
        play("load 1\nexpect shown \"Typed 1.\"\nclick six\nclick leave\nexpect log == [\"16\"] and word == \"hi\""),
        "");
}

TEST_F(ScreenChanges, ASaveGoesBackToBeforeTheCallWhenLogicThatHasRunChanges) {
    save_at_the_panel();
    edit(panel_script, "\"1\"", "\"I\"");
    EXPECT_THAT(play("load 1\nexpect n == 7 and panel.typed == \"\" and word == \"\"\nclick lamp\nclick one\nexpect "
                     "shown \"Code I\""),
                HasSubstr("on click screens.panel.controls.one"));
}

TEST_F(ScreenChanges, ASaveGoesBackToBeforeTheCallWhenTheCalledScreenIsRenamed) {
    play("click lamp\nclick one\nsave 1");
    game["game/screens/keypad.json"] =
        edited(edited(game[panel_json], "\"two\"", "\"second\""), "\"note\"", "\"margin\"");
    game["game/screens/keypad.script"] =
        edited(edited(game[panel_script], "click two", "click second"), "change note", "change margin");
    game.erase(panel_json);
    game.erase(panel_script);
    edit(script, "call_screen(panel)", "call_screen(keypad)");
    patch(
        settings,
        R"({"renamed": {"screens.panel": "screens.keypad", "screens.panel.controls.two": "screens.keypad.controls.second",
                                    "screens.panel.controls.note": "screens.keypad.controls.margin"}})");
    // The caller now names another screen, so its logic has changed.
    play("load 1\nclick lamp\nexpect shown \"Code \"");
}

TEST_F(ScreenChanges, ASaveInsideAControlsHandlerFollowsItsRename) {
    play("click lamp\nclick one\nstart click two\ntick 5\nsave 1\nfinish\nstart fill note \"ho\"\ntick 5\nsave 2");
    edit(panel_json, "\"two\"", "\"second\"");
    edit(panel_json, "\"note\"", "\"margin\"");
    edit(panel_script, "click two", "click second");
    edit(panel_script, "change note", "change margin");
    patch(settings, R"({"renamed": {"screens.panel.controls.two": "screens.panel.controls.second",
                                    "screens.panel.controls.note": "screens.panel.controls.margin"}})");
    EXPECT_EQ(play("load 1\nfinish\nexpect shown \"Code 12\"\nload 2\nfinish\nexpect shown \"ho\"\nclick leave\nexpect "
                   "log == [\"12\"]"),
              "");
}

TEST_F(ScreenChanges, AKeptScreensStateFollowsItsRename) {
    play("do show_screen(panel)\nclick one\nsave 1");
    game["game/screens/keypad.json"] = edited(game[panel_json], "\"one\"", "\"first\"");
    game.erase(panel_json);
    game.erase(panel_script);
    game.erase(script);
    patch(
        settings,
        R"({"renamed": {"screens.panel": "screens.keypad", "screens.panel.controls.one": "screens.keypad.controls.first"}})");
    EXPECT_EQ(play("load 1\nexpect shown \"Code 1\"\nexpect keypad.first.worn == 1"), "");
}

TEST_F(ScreenChanges, ARemovedScreenIsCarriedAndComesBack) {
    play("do n = 7\ndo show_screen(panel)\nclick one\nclick lamp\nclick one\nsave 1");
    const FilesInMemory original = std::exchange(game, small_game());
    EXPECT_THAT(play("load 1\nexpect n == 7\nclick door\nsave 2"), HasSubstr("screens.panel.typed"));
    game = original;
    EXPECT_EQ(play("load 2\nexpect shown \"Code 1\"\nexpect panel.one.worn == 1"), "");
}

TEST_F(ScreenChanges, ARemovedControlsStateIsCarried) {
    play("do panel.one.worn = 3\nclick lamp\nclick two\nsave 1");
    EXPECT_THAT(play("load 1\nexpect shown \"Code 2\"\nsave 2", {{{panel_json, R"({"controls": {"one": null}})"}}}),
                HasSubstr("screens.panel.controls.one.worn"));
    EXPECT_EQ(play("load 2\nclick one\nclick leave\nexpect log == [\"21\"] and panel.one.worn == 4"), "");
}

TEST_F(ScreenChanges, AFormatOneSaveLoadsIntoAGameThatHasGainedScreens) {
    const std::string frozen = source_path("tests/saves/format_1");
    const Layer layer = open_layer(frozen);
    game = panel_files(R"("shown": true, "controls": {"where": {"type": "label", "text": "New"}})", "");
    for (const auto& file : layer.sizes) game.emplace(file.first, layer.fetch(file.first));
    for (const char* save : {"save_1.json", "save_5.json"}) disk->create(save, file_text(frozen + "/saves/" + save));
    EXPECT_EQ(play("load 1\nexpect shown \"New\"\nload 5\nfinish\nexpect shown \"New\"", {}, {}), "");
}

}  // namespace
}  // namespace dogear
