// Opening a file at a line in the author's text editor.
#include "editor/text_editor.hpp"

#include "editor/editor_fixture.hpp"
#include "platform/programs.hpp"
#include "support/x_server.hpp"

namespace dogear::editor {
namespace {

using testing::ElementsAre;

TEST(TextEditor, GivesEachEditorTheLineInItsOwnWay) {
    EXPECT_THAT(editor_command("code --wait", "/a b.script", 7).words,
                ElementsAre("code", "--wait", "-g", "/a b.script:7"));
    EXPECT_THAT(editor_command(R"("C:\Program Files\Notepad++.exe")", "a", 7).words,
                ElementsAre(R"(C:\Program Files\Notepad++.exe)", "-n7", "a"));
    EXPECT_THAT(editor_command("/usr/bin/vim.basic", "a", 7).words, ElementsAre("/usr/bin/vim.basic", "+7", "a"));
    EXPECT_TRUE(editor_command("nano", "a", 7).needs_terminal);
    EXPECT_FALSE(editor_command("gedit", "a", 7).needs_terminal);
    EXPECT_THAT(editor_command("unheard_of", "a", 7).words, ElementsAre("unheard_of", "a"));
    EXPECT_THAT(editor_command("  ", "a", 7).words, IsEmpty());
}

using TextEditorProgram = EditorFixture;

TEST_F(TextEditorProgram, GetsThePathUnchangedByAnyShell) {
    const std::string game = "it's a $game; *";
    write_files(path(game), example_game());
    open({}, game);
    save("my tools/gedit", "#!/bin/sh\nprintf '%s\\n' \"$@\" > \"$0.part\" && mv \"$0.part\" \"$0.heard\"\n");
    std::filesystem::permissions(path("my tools/gedit"), std::filesystem::perms::owner_all);
    setenv("VISUAL", ('"' + path("my tools/gedit") + '"').c_str(), 1);
    open_in_text_editor(session->content(), room_file, 12);
    unsetenv("VISUAL");
    wait_until("the editor", [&] { return std::filesystem::exists(path("my tools/gedit.heard")); });
    EXPECT_EQ(text("my tools/gedit.heard"), fmt::format("+12\n{}/{}\n", path(game), room_file));

    EXPECT_FALSE(start_program({path("my tools/absent")}));
    EXPECT_THROW(open_in_text_editor(session->content(), "game/absent.script", 1), Error);
}

}  // namespace
}  // namespace dogear::editor
