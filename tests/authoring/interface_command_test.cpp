// `dogear interface` copies the built-in screens, and other commands refuse a game whose interface is broken.
#include <filesystem>
#include <regex>

#include "analysis/value_flow.hpp"
#include "base/text.hpp"
#include "content/screens/built_in_files.hpp"
#include "content/screens/screen_files.hpp"
#include "screens/screen_games.hpp"
#include "shell/interface/interface_content.hpp"
#include "support/command_line_fixture.hpp"

namespace dogear {
namespace {

class InterfaceCommand : public CommandLineFixture {
protected:
    InterfaceCommand() { write_files(in("study"), study_game()); }

    // Every attribute, property and routine of the interface, with nothing about which file it came from.
    std::multiset<std::string> interface_of(const std::vector<std::string>& mods = {}) const {
        const auto game = open_game(in("study"), mods).content;
        const LoadResult loaded = shell::load_game_interface(*game);
        EXPECT_EQ(text_of(loaded.diagnostics), "");
        const Content& content = *loaded.content;
        std::multiset<std::string> lines;
        const auto add_style = [&](const std::string& name, const Style& style) {
            for (std::size_t mood = 0; mood < style.moods.size(); ++mood) {
                for (const Attribute& one : style.moods.at(mood))
                    lines.insert(fmt::format("{} {} {} {} {}", name, mood, row_of(one.attr).key,
                                             content.json(one.constant), one.in_pixels));
            }
        };
        for (const auto& [name, style] : content.styles) add_style(name, style);
        for (const auto& [id, control] : content.controls) {
            add_style(fmt::format("{} {}", static_cast<int>(id), content.path(id)), control.own);
            for (const PropertyValue& one : content[id].defaults)
                lines.insert(content.path(id, one.key) + content.json(one.value));
        }
        for (const Routine& routine : content.routines) {
            std::string meaning = routine.name;
            for_each_site(routine, [&](Site site) {
                const Expr& expr = *site.expr;
                const bool is_routine = expr.op == Expr::Op::routine;
                meaning += fmt::format(" ({} {} {} {})", static_cast<int>(expr.op),
                                       is_routine                     ? content.routines[expr.index].name
                                       : expr.op == Expr::Op::command ? std::string(content.commands[expr.index].name)
                                                                      : "",
                                       expr.op == Expr::Op::property ? content.path(expr.object, expr.key) : "",
                                       content.json(expr.value));
            });
            lines.insert(meaning);
        }
        return lines;
    }

    std::string all_names() const {
        const std::string list = dogear("interface study").out;
        std::string names;
        for (const std::string_view line : split(list, '\n'))
            names += fmt::format(" {}", line.substr(0, line.find(' ')));
        return names;
    }
};

TEST_F(InterfaceCommand, CopiesOfEverythingChangeNothingAndCheckClean) {
    const auto before = interface_of();
    EXPECT_THAT(all_names(), AllOf(HasSubstr(" two_click"), HasSubstr(" styles")));
    write_files(in("mod"), {{"mod.json", "{}"}});
    ASSERT_EQ(dogear("interface mod" + all_names()).status, 0);
    EXPECT_EQ(interface_of({in("mod")}), before);
    ASSERT_EQ(dogear("interface study" + all_names()).status, 0);
    EXPECT_EQ(interface_of(), before);
    EXPECT_EQ(dogear("check study").err, "");
    EXPECT_EQ(GameFiles(in("study"), {}).list(interface_folder).size() + 1, built_in_files().size());
    EXPECT_THAT(file_text(in("study/game/interface/verbs.json")), HasSubstr(R"("replace": true,)"));
    EXPECT_THAT(file_text(in("study/game/styles.json")), Not(HasSubstr(R"("replace")")));
}

TEST_F(InterfaceCommand, CopiesMeanTheSameInAGameThatUsesAllTheirNames) {
    std::set<std::string> words;
    const std::regex word(R"(\b[a-z][a-z_]*\b)");
    for (const BuiltInFile& file : built_in_files()) {
        const std::string text(file.text);
        for (std::sregex_iterator found(text.begin(), text.end(), word), end; found != end; ++found)
            words.insert(found->str());
    }
    FilesInMemory game{{"game/characters/somebody_else.json", "{}"}, {"game/rooms/somewhere_else.json", "{}"}};
    std::string globals = R"("one_more": 0)";
    for (const std::string& name : words) {
        if (has_errors(load_files(small_game({{"game/game.script", fmt::format("func {}():\n    return 1\n", name)}}))
                           .diagnostics))
            continue;
        game["game/game.script"] += fmt::format("func {}():\n    return 1\n", name);
        game[fmt::format("game/items/{}.json", name)] = "{}";
        if (name != "player" && name != "room" && name != "this") globals += fmt::format(R"(, "{}": null)", name);
    }
    game["game/game.json"] =
        R"({"id": "wordy", "player": "somebody_else", "start_room": "somewhere_else", "globals": {)" + globals + "}}";
    std::filesystem::remove_all(in("study"));
    write_files(in("study"), game);
    ASSERT_EQ(text_of(open_game(in("study")).diagnostics), "");
    const auto before = interface_of();
    ASSERT_EQ(dogear("interface study" + all_names()).status, 0);
    const auto after = interface_of();
    std::vector<std::string> differences;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(differences));
    EXPECT_THAT(differences, IsEmpty());
}

TEST_F(InterfaceCommand, NeverOverwritesAndWritesAllOrNothing) {
    write_files(in("study"), {{"game/interface/mine/verbs.json", "{}"}});
    const CommandResult refused = dogear("interface study icon_bar verbs");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("mine/verbs.json:1:1: error: this file exists"));
    EXPECT_THAT(dogear("interface study icon_bar verbz").err, HasSubstr("did you mean 'verbs'?"));
    EXPECT_FALSE(std::filesystem::exists(in("study/game/interface/icon_bar.json")));
    EXPECT_EQ(dogear("interface study verbs --out ours").status, 0);
    EXPECT_THAT(file_text(in("ours/verbs.json")), HasSubstr("pick_up"));
    EXPECT_EQ(file_text(in("study/game/interface/mine/verbs.json")), "{}");
    EXPECT_THAT(dogear("interface ours verbs").err, HasSubstr("this is not a game or a mod"));
    ASSERT_EQ(dogear("pack study study.zip").status, 0);
    EXPECT_THAT(dogear("interface study.zip verbs").err, HasSubstr("unzip it first"));
}

TEST_F(InterfaceCommand, OtherCommandsRefuseABrokenInterface) {
    write_files(in("study"), {{"game/styles.json", R"({"big": {"text_sise": 30}})"}});
    for (const char* command : {"check study", "test study --monkey 1", "play study", "strings study", "pack study",
                                "export study --for web"}) {
        const CommandResult ran = shell(fmt::format("SDL_VIDEODRIVER=none '{}' {}", dogear_program(), command));
        EXPECT_EQ(ran.status, 1) << command;
        EXPECT_THAT(ran.err, HasSubstr("game/styles.json:1:10: error: unknown key 'text_sise'")) << command;
    }
}

TEST_F(InterfaceCommand, APackHoldsTheInterfaceAndWhatItNames) {
    const FilesInMemory added{{"game/styles.json", R"({"framed": {"background_picture": "frame.art"}})"},
                              {"game/interface/hud/score.json", R"({"during": "play"})"},
                              {"game/interface/hud/score.script", "# Nothing yet.\n"},
                              {"assets/frame.art", file_text(source_path("assets/interface/icon.png"))}};
    write_files(in("study"), added);
    ASSERT_EQ(dogear("pack study study.zip").status, 0);
    const Layer packed = open_layer(in("study.zip"));
    for (const auto& file : added) EXPECT_TRUE(packed.sizes.contains(file.first)) << file.first;
    EXPECT_EQ(dogear(fmt::format("test study.zip '{}'", source_path("tests/games/screens/plays"))).status, 0);
}

}  // namespace
}  // namespace dogear
