// Hot reload notices changed files, and keeps the state of the running game.
#include <atomic>

#include "editor/editor_fixture.hpp"
#include "sim/screens/screen_reader.hpp"
#include "support/x_server.hpp"

namespace dogear::editor {
namespace {

using HotReload = EditorFixture;

TEST_F(HotReload, ShowsAnEditAndKeepsTheState) {
    open();
    ask("living_room.times_knocked = 7");
    change(room_file, "[120, 230]", "[130, 230]");
    model->reload();
    EXPECT_EQ(last_message(), "reloaded game/rooms/living_room.json");
    EXPECT_EQ(ask("[living_room.vase.position, living_room.times_knocked]"), "[[130, 230], 7]");
}

TEST_F(HotReload, NoticesSharedScriptsAndTheTranslationsOfAnAnswer) {
    open();
    save("game/scripts/riddles/fish.script", "func is_right(typed):\n    return matches(typed, \"herring\")\n");
    model->reload();
    EXPECT_EQ(ask("[is_right(\"Herring\"), is_right(\"sill\")]"), "[true, false]");
    save("game/languages/sv.po", "msgid \"herring\"\nmsgstr \"sill\"\n");
    model->reload();
    EXPECT_EQ(ask("is_right(\"sill\")"), "true");
}

TEST_F(HotReload, NoticesAddedAndRemovedFilesOfAMod) {
    save("mod/mod.json", "{}");
    open({"mod"});
    save("mod/game/items/hat.json", "{}");
    model->reload();
    EXPECT_EQ(ask("items.hat.id"), "\"hat\"");
    std::filesystem::remove(path("mod/game/items/hat.json"));
    model->reload();
    EXPECT_THROW(ask("items.hat.id"), Error);
}

TEST_F(HotReload, RewordsTheLineBeingSpokenInADialog) {
    save("game/dialogs/talk.script", "on start:\n    will \"Old words.\"\noption bye \"Bye\":\n    stop_dialog()\n");
    open();
    ask("start_dialog(talk)");
    change("game/dialogs/talk.script", "Old words", "New words");
    model->reload();
    ASSERT_TRUE(in_dialog(session->world()));
    EXPECT_EQ(lines_on_screen(session->world()).at(0).text(), "New words.");
}

TEST_F(HotReload, KeepsTheLastGoodContentUntilEveryBrokenFileIsMended) {
    save("assets/vase.json", R"({"image": "vase.png", "frame_size": [1, 1], "animations": {"idle": {"frames": [0]}}})");
    change(room_file, R"("name": "Vase",)", R"("name": "Vase", "picture": "vase.json",)");
    open();
    const std::vector<std::pair<std::string, std::string>> breakages{
        {"game/items/hat.json", "{,}"},
        {"game/items/coin.script", "on look:\n    nobody \"Hi\"\n"},
        {"assets/vase.png", "garbled"},
        {"assets/tap.ogg", "garbled"},
        {"assets/hand.ttf", "garbled"},
        {"assets/vase.json", "{"},
        {"game/languages/fr.po", "msgid \"a\nmsgstr"}};
    for (const auto& [file, bytes] : breakages) {
        const auto good = session->shared_content();
        save(file, bytes);
        model->reload();
        save(room_file, text() + "\n");
        model->reload();
        EXPECT_THAT(text_of(model->errors), HasSubstr(file));
        EXPECT_EQ(session->shared_content(), good) << file;
        std::filesystem::remove(path(file));
        model->reload();
        EXPECT_EQ(text_of(model->errors), "");
        EXPECT_NE(session->shared_content(), good);
    }
}

TEST_F(HotReload, OutlivesItsFolderBeingMovedAway) {
    open();
    std::filesystem::rename(path("game"), path("away"));
    model->reload();
    EXPECT_THAT(text_of(model->errors), HasSubstr("game/game.json"));
    std::filesystem::rename(path("away"), path("game"));
    model->reload();
    EXPECT_THAT(model->errors, IsEmpty());
}

TEST_F(HotReload, SaysWhenPlayHidesAnEdit) {
    open();
    ask("living_room.vase.position = [1, 2]");
    change(room_file, "[120, 230]", "[130, 230]");
    model->reload();
    EXPECT_EQ(last_message(),
              "rooms.living_room.props.vase.position is now [130,230] in its file, but play has set it to [1,2]");
}

TEST_F(HotReload, IgnoresLitterAndItsOwnWrites) {
    open();
    model->write_property(child("vase"), Key::baseline, 3);
    const auto content = session->shared_content();
    write_files(folder.path(),
                {{"game/rooms/4913", ""}, {"game/game.json~", ""}, {"assets/.a.swp", ""}, {"assets/a.png~", ""}});
    model->reload();
    EXPECT_EQ(session->shared_content(), content);
}

TEST_F(HotReload, TheWatchRingsForEachSave) {
    const Folders folders{folder.path()};
    std::atomic<int> rings = 0;
    const FileWatcher watch(folders, stamp_files(folders), [&] { ++rings; });
    change(room_file, "Vase", "Vaze");
    wait_until("a save of the same size to be noticed", [&] { return rings == 1; });
    std::filesystem::remove(path(room_file));
    wait_until("a removal to be noticed", [&] { return rings == 2; });
}

TEST_F(HotReload, KeepsACalledScreenOpenWithItsState) {
    save("game/screens/pad.json", R"({"controls": {"row": {"type": "row", "controls": {
        "code": {"type": "label", "text": "Code {code.typed}", "state": {"typed": 0}}}}}})");
    open();
    ask("call_screen(pad)");
    ask("pad.code.typed = 47");
    change("game/screens/pad.json", "Code", "Typed");
    save("game/scripts/shared.script", "func seven():\n    return 7\n");
    model->reload();
    EXPECT_EQ(situation(session->world()), Situation::screen);
    EXPECT_EQ(shown_texts(session->world(), session->context()), std::vector<std::string>{"Typed 47"});
    EXPECT_EQ(ask("seven()"), "7");

    // The editor writes a control's state where that control is.
    const Content& content = session->content();
    model->write_property(content.at_path("screens.pad.controls.code"), content.custom_key("typed"), 5);
    EXPECT_THAT(text("game/screens/pad.json"), HasSubstr(R"("state": {"typed": 5}}}}}})"));
    model->jump(session->content().find(Kind::room, "kitchen"));
    EXPECT_EQ(ask("room.id"), "\"kitchen\"");
    EXPECT_THAT(called_screens(session->world()), IsEmpty());
}

TEST_F(HotReload, ReportsErrorsInTheInterfaceAsItDoesOthers) {
    open();
    const auto good = session->shared_content();
    save("game/styles.json", R"({"big": {"text_sise": 30}})");
    save("game/interface/bar.json", R"({"controls": {"a": {"type": "lable"}}})");
    model->reload();
    EXPECT_THAT(text_of(model->errors),
                AllOf(HasSubstr("game/styles.json:1:10:"), HasSubstr("game/interface/bar.json:1:29:")));
    EXPECT_EQ(session->shared_content(), good);
    change("game/styles.json", R"("text_sise": 30)", R"("background_picture": "gone.png")");
    change("game/interface/bar.json", "lable", "label");
    model->reload();
    EXPECT_EQ(text_of(model->errors), "");
    EXPECT_NE(session->shared_content(), good);
    EXPECT_THAT(last_message(), HasSubstr("there is no assets/gone.png"));
}

}  // namespace
}  // namespace dogear::editor
