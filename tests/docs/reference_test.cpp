// The reference and the man page are current, and the examples of commands compile.
#include "authoring/reference.hpp"

#include <regex>

#include "shell/interface/interface_content.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

TEST(Reference, ThePageIsCurrent) {
    EXPECT_TRUE(file_text(source_path("docs/reference.md")) == reference_page(commands(), shell::interface_commands()))
        << "run: dogear reference > docs/reference.md";
}

TEST(Reference, EveryCommandHasAnExampleThatCompiles) {
    for (const Command& command : commands()) {
        if (command.visibility == Command::Visibility::inner) continue;
        EXPECT_THAT(std::string(command.example), HasSubstr(fmt::format("{}(", command.name)));
        FilesInMemory game = example_game({{"game/screens/hud.json", "{}"}, {"game/screens/keypad.json", "{}"}});
        game["game/game.script"] += fmt::format("\nfunc example():\n    {}\n", command.example);
        EXPECT_EQ(text_of(load_files(game).diagnostics), "") << command.example;
    }
}

TEST(Reference, EveryCommandOfTheInterfaceHasAnExampleThatCompiles) {
    std::string script;
    for (const Command& command : shell::interface_commands().subspan(commands().size())) {
        if (command.visibility == Command::Visibility::inner) continue;
        EXPECT_THAT(std::string(command.example), HasSubstr(fmt::format("{}(", command.name)));
        script += fmt::format("func example_of_{}():\n    {}\n", command.name, command.example);
    }
    const auto game =
        content_of(example_game({{"game/interface/examples.json", "{}"}, {"game/interface/examples.script", script}}));
    EXPECT_EQ(text_of(shell::load_game_interface(*game).diagnostics), "") << script;
}

TEST(Reference, TheManPageHasEveryCommand) {
    const CommandResult page =
        run_command(fmt::format("groff -ww -man -Tascii -P-cbou '{}'", source_path("tools/dev/packaging/dogear.1")));
    EXPECT_EQ(page.err, "");
    const std::string help = run_dogear("--help").out;
    const std::regex command("\n  ([a-z]+)  ");
    int listed = 0;
    for (std::sregex_iterator found(help.begin(), help.end(), command), end; found != end; ++found, ++listed)
        EXPECT_THAT(page.out, HasSubstr("\n       " + found->str(1)));
    EXPECT_GE(listed, 8);
}

}  // namespace
}  // namespace dogear
