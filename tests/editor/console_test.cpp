// The editor's console runs statements, shows values and lists running scripts.
#include "editor/editor_fixture.hpp"

namespace dogear::editor {
namespace {

using Console = EditorFixture;

TEST_F(Console, RunsStatementsAndExpressions) {
    open();
    EXPECT_EQ(ask("  living_room.times_knocked += 2"), "");
    EXPECT_EQ(ask("living_room.times_knocked == 2"), "true");
    EXPECT_EQ(ask("add_item(items.key)"), "true");
    EXPECT_EQ(ask("player.inventory"), "[items.key]");
    ask("will \"Hello.\"");
    EXPECT_EQ(lines_on_screen(session->world()).at(0).text(), "Hello.");
}

TEST_F(Console, SaysWhatIsWrong) {
    open();
    model->run_console_line("living_room.times_knokced = 1");
    EXPECT_THAT(last_message(), HasSubstr("did you mean 'times_knocked'"));
    model->run_console_line("player.positon");
    EXPECT_THAT(last_message(), HasSubstr("did you mean 'position'"));
    model->run_console_line("1 / 0");
    EXPECT_THAT(last_message(), HasSubstr("zero"));
    model->assign(child("vase"), Key::visible, "3");
    EXPECT_THAT(last_message(), HasSubstr("true or false"));
}

TEST_F(Console, AMistakeDoesNotEndAConversation) {
    open();
    ask("start_dialog(chat)");
    session->finish();
    EXPECT_THROW(ask("living_room.times_knocked = player.name"), Error);
    ask("living_room.times_knocked = 4");
    EXPECT_EQ(situation(session->world()), Situation::menu);
    EXPECT_EQ(ask("living_room.times_knocked"), "4");
}

TEST_F(Console, EveryValueThatTheInspectorShowsCanBeTypedBack) {
    change("game/items/coin.json", "{", R"({"state": {"odd": {"a": ["{\"\n", null, -1.5]}},)");
    open();
    const Content& content = session->content();
    for (std::size_t index = 0; index < content.objects.size(); ++index) {
        const auto id = static_cast<ObjectId>(index);
        for (const Key key : keys_of(content, id)) {
            const Value value = session->world().read(id, key);
            EXPECT_EQ(value_of(*session, script_literal(content, value)), value) << content.path(id, key);
            if (is_custom(key) || property(key).assignable(content[id].kind)) {
                EXPECT_EQ(ask(content.path(id, key) + " = " + script_literal(content, value)), "");
            }
        }
    }
}

TEST_F(Console, ListsRunningScriptsAndJumpsOutOfThem) {
    save("game/dialogs/talk.script",
         "on start:\n    let n = 3\n    will \"Hm.\"\noption bye \"Bye\":\n    stop_dialog()\n");
    open();
    ask("start_dialog(talk)");
    const std::vector<StackEntry> steps = stack_trace(session->world(), session->state().foreground);
    const auto step = std::ranges::find(steps, "game/dialogs/talk.script:3", &StackEntry::location);
    ASSERT_NE(step, steps.end());
    EXPECT_EQ(step->detail, "will \"Hm.\"");
    EXPECT_EQ(step->locals, "n = 3");

    model->jump(session->content().find(Kind::room, "kitchen"));
    EXPECT_EQ(ask("room"), "rooms.kitchen");
    EXPECT_FALSE(in_dialog(session->world()));
}

}  // namespace
}  // namespace dogear::editor
