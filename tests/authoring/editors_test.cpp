// The JSON schemas, grammars and tasks for text editors agree with the engine.
#include <filesystem>
#include <nlohmann/json.hpp>
#include <regex>

#include "authoring/schemas.hpp"
#include "base/json_stream.hpp"
#include "content/loader/documents.hpp"
#include "content/screens/built_in_files.hpp"
#include "content/screens/screen_files.hpp"
#include "screens/screen_games.hpp"
#include "shell/interface/interface_content.hpp"
#include "support/command_line_fixture.hpp"

namespace dogear {
namespace {

class Editors : public CommandLineFixture {
protected:
    // Runs python3-jsonschema. The files go through our reader first, since they may have comments.
    CommandResult validate(std::string_view subject, const std::vector<std::string>& files) {
        write_files(folder.path(), json_schemas());
        std::string arguments;
        for (const std::string& file : files) {
            std::string plain;
            append_json(plain, read_json_value(Source("", file)));
            const std::string name = fmt::format("{}.json", ++written);
            write_files(folder.path(), {{name, plain}});
            arguments += " -i " + name;
        }
        return shell(fmt::format("/usr/bin/python3 -W ignore -m jsonschema -o pretty{} '{}/{}.schema.json'", arguments,
                                 folder.path(), subject));
    }
    int written = 0;
};

TEST_F(Editors, SchemasAcceptTheSampleAndTheExample) {
    std::map<std::string_view, std::vector<std::string>> files{
        {"mod", {file_text(source_path("docs/example-mod/mod.json"))}}};
    for (const char* game : {".", "tests/games/example", "tests/games/screens"}) {
        Diagnostics none;
        for (const Document& document : gather_documents(GameFiles(source_path(game), {}), none)) {
            for (const Document::File& file : document.data)
                files[singular(document.kind)].push_back(file.source->text());
        }
    }
    for (const BuiltInFile& file : built_in_files()) {
        if (file.path.ends_with(".json"))
            files[file.path == styles_file ? "styles" : "interface"].emplace_back(file.text);
    }
    for (const char* subject : {"screen", "interface"})
        files[subject].emplace_back(
            R"({"$schema": "a", "replace": false, "units": "interface", "hover": null, "controls": {"gone": null,
            "moved": {"after": "b", "text": null, "width": "{n}", "padding": [1, "5%"], "color": "panel 90%", "if": false}}})");
    files["styles"].emplace_back(
        R"({"$schema": "a", "gone": null, "big": {"gap": null, "hover": {"color": "#ff000080"}}})");
    EXPECT_EQ(files.size(), json_schemas().size());
    for (const auto& [subject, texts] : files) {
        const CommandResult ran = validate(subject, texts);
        EXPECT_EQ(ran.status, 0) << ran.err;
    }
}

TEST_F(Editors, SchemasRejectWhatTheEngineRejects) {
    const std::vector<std::string> rooms{R"({"nmae": "A"})",
                                         R"({"size": [1]})",
                                         R"({"visited": true})",
                                         R"({"transition": "melt"})",
                                         R"({"props": {"2a": {}}})",
                                         R"({"props": {"a": {"opacity": 2}}})",
                                         R"({"props": {"a": {"modulate": "red"}}})",
                                         R"({"hotspots": {"a": {"interaction_polygon": [[0, 0], [1, 1]]}}})",
                                         R"({"regions": {"a": {}}})",
                                         R"({"characters": {"cat": {"facing": "north"}}})"};
    for (const std::string& room : rooms)
        EXPECT_TRUE(has_errors(load_files(small_game({{"game/rooms/yard.json", room}})).diagnostics)) << room;
    const CommandResult ran = validate("room", rooms);
    for (int nth = 1; nth <= written; ++nth)
        EXPECT_THAT(ran.err, HasSubstr(fmt::format("[ValidationError]===({}.json)", nth)));
}

TEST_F(Editors, SchemasOfScreensAndStylesRejectWhatTheEngineRejects) {
    std::vector<std::string> screens{R"({"text": "A"})", R"({"controls": []})", R"({"layer": "{n}"})"};
    for (const char* keys : {R"("type": "lable")", R"("type": "label", "each": "log")",
                             R"("type": "label", "controls": {})", R"("type": "label", "width": "9px")",
                             R"("type": "label", "color": "red")", R"("type": "label", "padding": [1, 2, 3])",
                             R"("type": "label", "hover": {"text": "A"})", R"("type": "field", "binds": 3)"})
        screens.push_back(
            fmt::format(R"({{"controls": {{"row": {{"type": "row", "controls": {{"a": {{{}}}}}}}}}}})", keys));
    for (const std::string& screen : screens)
        EXPECT_TRUE(has_errors(load_files(small_game({{panel_json, screen}})).diagnostics)) << screen;
    const std::vector<std::string> styles{R"({"a": {"text": "A"}})", R"({"a": {"gap": "{n}"}})", R"({"2a": {}})"};
    for (const std::string& one : styles) {
        const auto game = content_of(small_game({{"game/styles.json", one}}));
        EXPECT_TRUE(has_errors(shell::load_game_interface(*game).diagnostics)) << one;
    }
    std::string refusals = validate("screen", screens).err;
    refusals += validate("styles", styles).err;
    for (int nth = 1; nth <= written; ++nth)
        EXPECT_THAT(refusals, HasSubstr(fmt::format("[ValidationError]===({}.json)", nth)));
}

TEST_F(Editors, ANewGamesTaskReadsWhatCheckWrites) {
    ASSERT_EQ(dogear("new .").status, 0);
    const auto settings = nlohmann::json::parse(file_text(in(".vscode/settings.json")));
    ASSERT_EQ(settings["json.schemas"].size(), json_schemas().size());
    for (const auto& use : settings["json.schemas"]) EXPECT_TRUE(std::filesystem::exists(in(use["url"]))) << use;

    write_files(folder.path(), {{"game/items/key.script", "on look:\n    nobody \"a:1:2: error: b\"\n"}});
    const auto task = nlohmann::json::parse(file_text(in(".vscode/tasks.json")))["tasks"][0];
    const std::regex pattern(task["problemMatcher"]["pattern"]["regexp"].get<std::string>());
    std::istringstream report(dogear(fmt::format("{} {}", task["args"][0].dump(), task["args"][1].dump())).err);
    std::string problems;
    std::smatch parts;
    for (std::string line; std::getline(report, line);) {
        if (std::regex_match(line, parts, pattern)) problems += parts.format("$1|$2|$3|$4;");
    }
    EXPECT_EQ(problems, "game/items/key.script|2|5|error;");
}

TEST_F(Editors, TheExtensionsGrammarsAreWhereItSays) {
    const std::string extension = source_path("tools/editors/vscode/");
    const auto grammars = nlohmann::json::parse(file_text(extension + "package.json"))["contributes"]["grammars"];
    ASSERT_EQ(grammars.size(), 2U);
    for (const auto& grammar : grammars)
        EXPECT_EQ(nlohmann::json::parse(file_text(extension + grammar["path"].get<std::string>()))["scopeName"],
                  grammar["scopeName"]);
}

}  // namespace
}  // namespace dogear
