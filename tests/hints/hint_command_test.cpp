// `dogear hint` and `dogear solve --chart`.
#include <filesystem>
#include <nlohmann/json.hpp>

#include "hints/hinting.hpp"
#include "support/command_line_fixture.hpp"

namespace dogear::hints {
namespace {

using nlohmann::json;

class HintCommand : public CommandLineFixture {
protected:
    HintCommand() { write_files(in("game"), well_game()); }

    CommandResult run(const std::string& arguments, const std::string& variables = "") const {
        return shell(
            fmt::format("XDG_CACHE_HOME='{}' {} '{}' {}", in("cache"), variables, dogear_program(), arguments));
    }
    json hint(const std::string& arguments = "") const {
        const CommandResult ran = run("hint game --saves saves " + arguments);
        EXPECT_EQ(ran.status, 0) << ran.err;
        EXPECT_EQ(std::ranges::count(ran.out, '\n'), 1);
        return json::parse(ran.out);
    }
    void play(const std::string& steps) const {
        write_files(folder.path(), {{"steps.play", steps}});
        const CommandResult ran = run("test game steps.play --saves saves");
        ASSERT_EQ(ran.status, 0) << ran.err;
    }
};

TEST_F(HintCommand, LeadsFromSaveToSaveToAWin) {
    play("save 1\n");
    std::string steps;
    for (int hints = 0; hints < 3; ++hints) {
        const json given = hint("--from 1");
        EXPECT_EQ(given["winnable"], true);
        EXPECT_EQ(given["hints"].size(), 3U);
        steps = "load 1\n";
        for (const std::string step : given["steps"]) steps += step + "\n";
        play(steps + (hints < 2 ? "save 1\n" : "expect ending() == \"home\"\n"));
    }
}

TEST_F(HintCommand, NamesTheLatestSaveThatCanStillBeWon) {
    play("click arch\nsave 1\nclick mat\nsave 2\nuse key on well\nsave 3\nsave 4\n");
    const json given = hint("--from saves/save_4.json");
    EXPECT_EQ(given["winnable"], false);
    EXPECT_EQ(given["steps"], json::array());
    EXPECT_EQ(given["hints"][0], "This game can no longer be won.");
    EXPECT_EQ(given["go_back_to"], "2");
}

TEST_F(HintCommand, NoticesAnEditOrAModAndSurvivesADamagedCache) {
    const json first = hint();
    EXPECT_EQ(first["steps"], json({"click arch"}));
    ASSERT_EQ(shell("truncate --no-create --size 40 cache/dogear/hints/*.json && ls cache/dogear/hints/*").status, 0);
    EXPECT_EQ(hint(), first);
    const FilesInMemory shortcut{{"game/rooms/hall.script", "on click door:\n    end_game(\"home\")\n"}};
    write_files(in("mod"), shortcut);
    EXPECT_EQ(hint("--mod mod")["steps"], json({"click door"}));
    write_files(in("game"), shortcut);
    EXPECT_EQ(hint()["steps"], json({"click door"}));
}

TEST_F(HintCommand, GivesNoneIfTheyAreTurnedOff) {
    write_files(in("mod"), {{"game/game.json", R"({"hints": false})"}});
    EXPECT_EQ(hint("--mod mod"), json::parse(R"({"winnable": true, "hints": [], "steps": []})"));
}

TEST_F(HintCommand, ExplainsABadSaveOrLanguage) {
    write_files(folder.path(), {{"bad.json", "{"}});
    for (const auto& [arguments, named] : {std::pair{"--from bad.json", "bad.json"}, {"--language xx", "'xx'"}}) {
        const CommandResult ran = run(std::string("hint game ") + arguments);
        EXPECT_EQ(ran.status, 1);
        EXPECT_EQ(ran.out, "");
        EXPECT_THAT(ran.err, HasSubstr(named));
    }
}

TEST_F(HintCommand, FollowsItsOwnHints) { EXPECT_EQ(hint("--follow 5")["won"], 5); }

TEST_F(HintCommand, SolveDrawsAChartInWhichNamesStayText) {
    write_files(in("game"), {{"game/items/key.json", R"({"name": "<B>&\"\\N"})"}});
    const CommandResult ran = run("solve game --chart 'a chart.svg'");
    EXPECT_EQ(json::parse(ran.out)["verdict"], "dead_end");
    EXPECT_THAT(file_text(in("a chart.svg")),
                AllOf(HasSubstr("<svg"), HasSubstr("&lt;B&gt;&amp;&quot;\\N"), HasSubstr("1 open")));
}

TEST_F(HintCommand, SolveLeavesTheChartsSourceIfGraphvizIsMissing) {
    const CommandResult ran = run("solve game --chart chart.svg", "PATH=" + in("empty"));
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("Graphviz"));
    EXPECT_FALSE(std::filesystem::exists(in("chart.svg")));
    EXPECT_THAT(file_text(in("chart.dot")), testing::StartsWith("digraph"));
}

// Each version of Graphviz lays it out a little differently, so only the words are compared.
TEST_F(HintCommand, TheManualsChartIsTheSamples) {
    ASSERT_EQ(run(fmt::format("solve '{}' --chart chart.svg", source_path(""))).status, 0);
    const auto words = [this](const std::string& file) {
        return shell(fmt::format("grep -o '>[^<]*</text>' '{}' | sort", file)).out;
    };
    EXPECT_THAT(words("chart.svg"), HasSubstr("Sluice"));
    EXPECT_TRUE(words("chart.svg") == words(source_path("docs/pictures/chart.svg")))
        << "run: dogear solve . --chart docs/pictures/chart.svg";
}

}  // namespace
}  // namespace dogear::hints
