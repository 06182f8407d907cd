// Diagnostics, hovers, navigation, renaming and the protocol itself.
#include <filesystem>

#include "lsp/lsp_fixture.hpp"

namespace dogear::lsp {
namespace {

Message span(int line, int from, int to) {
    return {{"start", {{"line", line}, {"character", from}}}, {"end", {{"line", line}, {"character", to}}}};
}

TEST_F(LanguageServer, UnsavedTextIsCheckedAndColumnsCountUtf16) {
    type(hall, "on click door:\r\n    ann \"😀é {scroe}\"\r\n");
    const Message found = diagnostics();
    ASSERT_EQ(found.size(), 1) << found;
    EXPECT_EQ(found[0]["range"], span(1, 14, 19));
    EXPECT_THAT(found[0]["message"].get<std::string>(), HasSubstr("did you mean 'score'"));

    const Message change{{"range", span(1, 14, 19)}, {"text", "score"}};
    server.handle(
        notification("textDocument/didChange", {{"textDocument", {{"uri", uri(hall)}, {"version", ++version}}},
                                                {"contentChanges", Message::array({change})}}));
    EXPECT_EQ(diagnostics(), Message::array());
}

TEST_F(LanguageServer, AClientMayChooseAnotherEncoding) {
    client["capabilities"]["general"]["positionEncodings"] = Message::array({"utf-8", "utf-16"});
    type(hall, "on click door:\n    ann \"😀é {scroe}\"\n");
    EXPECT_EQ(diagnostics().at(0)["range"], span(1, 17, 22));
}

TEST_F(LanguageServer, AnEditIsReportedInTheOtherFilesThatItBreaks) {
    type("game/rooms/yard.json", "{}");
    const Message found =
        await([&](const Message& one) { return one.value("/params/uri"_json_pointer, "") == uri(hall); });
    EXPECT_THAT(found["diagnostics"].dump(), HasSubstr("no marker named 'gate'"));
}

TEST_F(LanguageServer, AnOpenPlayIsRun) {
    type("plays/win.play", "click door\nexpect room == hall\n");
    EXPECT_THAT(diagnostics().at(0)["message"].get<std::string>(), HasSubstr("expected room == hall"));
}

TEST_F(LanguageServer, AModIsCheckedWithItsGame) {
    write_files(root, {{"mods/extra/mod.json", "{}"}, {"mods/extra/game/rooms/yard.script", ""}});
    type("mods/extra/game/rooms/yard.script", "on click we|ll:\n    scroe = 1\n");
    EXPECT_THAT(diagnostics().dump(), HasSubstr("did you mean 'score'"));
    EXPECT_EQ(ask("definition").at(0)["uri"], uri("game/rooms/yard.json"));
}

TEST_F(LanguageServer, AFileInNoGameHasItsSyntaxChecked) {
    root = folder.path();
    type("stray.script", "on click door\n");
    EXPECT_THAT(diagnostics().dump(), HasSubstr("expected ':'"));
    EXPECT_EQ(ask("hover"), nullptr);
}

TEST_F(LanguageServer, HoversGiveTheReferencesText) {
    const auto hover_on = [&](const std::string& file, const std::string& text) {
        type(file, text);
        return ask("hover").dump();
    };
    EXPECT_THAT(hover_on(hall, "on enter:\n    go|to(yard"), HasSubstr("goto(room[, marker])"));
    EXPECT_THAT(hover_on(hall, "on enter:\n    if door.visi|ble ==\n"), HasSubstr(property(Key::visible).help));
    EXPECT_THAT(hover_on(hall, "on enter:\n    chi|me(1, true)"), HasSubstr("Rings the bell."));
    EXPECT_THAT(hover_on(hall, "on ent|er:\n    pass"), HasSubstr("comes into the room"));
    EXPECT_THAT(hover_on("plays/win.play", "click do|or"), HasSubstr("rooms.hall.hotspots.door"));
    EXPECT_THAT(hover_on("game/rooms/yard.json", R"({"mar|kers": {)"), HasSubstr("Each marker"));
    EXPECT_EQ(hover_on(hall, "on enter:\n    ann \"The do|or.\""), "null");
}

TEST_F(LanguageServer, ASignatureMarksTheArgumentBeingTyped) {
    type(hall, "on enter:\n    chime(max(1, 2), \"a, b|");
    const Message help = ask("signatureHelp");
    EXPECT_EQ(help["signatures"][0]["label"], "chime(times, loud)");
    EXPECT_EQ(help["activeParameter"], 1);
    EXPECT_EQ(help["signatures"][0]["parameters"][1]["label"], Message({13, 17}));
}

TEST_F(LanguageServer, DefinitionsAndReferencesTellAPropFromAnItem) {
    type(hall, "on click key:\n    add_item(k|ey)\n");
    EXPECT_EQ(ask("definition").at(0)["uri"], uri("game/items/key.json"));
    type(hall, "on click k|ey:\n    add_item(key)\n");
    EXPECT_EQ(ask("definition"), Message::array({{{"uri", uri("game/rooms/hall.json")}, {"range", span(0, 12, 15)}}}));
    EXPECT_EQ(ask("references", {{"context", {{"includeDeclaration", false}}}}),
              Message::array({{{"uri", uri(hall)}, {"range", span(0, 9, 12)}},
                              {{"uri", uri("plays/win.play")}, {"range", span(0, 6, 9)}}}));
}

TEST_F(LanguageServer, AFileThatAnotherProgramWritesIsNoticed) {
    type(hall, "on enter:\n    add_item(ro|pe)\n");
    EXPECT_EQ(ask("definition").size(), 0);
    write_files(root, {{"game/items/rope.json", "{}"}});
    EXPECT_EQ(ask("definition").size(), 1);
}

TEST_F(LanguageServer, SymbolsAreListedForAFileAndForTheGame) {
    type(hall, "on click door:\n    if (\nfunc ring():\n    pass\n");
    const Message outline = ask("documentSymbol");
    EXPECT_EQ(outline.at(0)["name"], "on click door");
    EXPECT_EQ(outline.at(1)["range"]["end"], Message({{"line", 3}, {"character", 8}}));
    const Message found = request("workspace/symbol", {{"query", "wll"}})["result"];
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0]["containerName"], "rooms.yard.hotspots");
}

TEST_F(LanguageServer, RenamingARoomEditsAndThenMovesItsFiles) {
    type(hall, edited(file_text(root + "/" + hall), "yard", "ya|rd"));
    EXPECT_EQ(ask("rename", {{"newName", "2nd"}}),
              "'2nd' cannot be a name: use letters, digits and _, with no digit first");
    const Message edit = ask("rename", {{"newName", "garden"}});
    for (const Message& step : edit.at("documentChanges")) {
        if (step.contains("kind")) {
            std::filesystem::rename(path_of_uri(step["oldUri"].get<std::string>()),
                                    path_of_uri(step["newUri"].get<std::string>()));
        } else {
            const std::string path = path_of_uri(step["textDocument"]["uri"].get<std::string>());
            write_files(root, {{path.substr(root.size() + 1), with_edits(file_text(path), step["edits"])}});
        }
    }
    EXPECT_THAT(file_text(root + "/plays/win.play"), HasSubstr("room == garden"));
    EXPECT_THAT(file_text(root + "/game/game.json"), HasSubstr(R"("rooms.yard": "rooms.garden")"));
    EXPECT_EQ(run_dogear(fmt::format("test '{0}' '{0}/plays'", root)).status, 0);
}

TEST_F(LanguageServer, ALocalIsRenamedInItsOwnFunction) {
    const std::string text =
        "func a(n):\n    let r = {n: n}\n    ann \"{n}\"\n    n = n + r.n\nfunc b(n):\n    return n\n";
    type(hall, edited(text, "(n)", "(n|)"));
    EXPECT_EQ(with_edits(text, ask("rename", {{"newName", "count"}}).at("changes")[uri(hall)]),
              "func a(count):\n    let r = {n: count}\n    ann \"{count}\"\n    count = count + r.n\nfunc b(n):\n    "
              "return n\n");
    EXPECT_EQ(ask("rename", {{"newName", "r"}}), "'r' already means something else here");
}

TEST_F(LanguageServer, QuickFixesMendWhatTheyAreFor) {
    const auto fixed = [&](const std::string& line, const std::string& title, const std::string& file = hall) {
        const std::string text = "on enter:\n    " + line + "\n";
        type(hall, text);
        diagnostics();
        for (const Message& fix : ask("codeAction", {{"range", span(1, 0, 0)}})) {
            if (fix["title"] == title)
                return with_edits(file == hall ? text : file_text(root + "/" + file),
                                  fix["edit"]["changes"][uri(file)]);
        }
        return ask("codeAction", {{"range", span(1, 0, 0)}}).dump();
    };
    EXPECT_EQ(fixed("goto(yrad)", "Change to 'yard'"), "on enter:\n    goto(yard)\n");
    EXPECT_EQ(fixed("let it = key", "Write 'items.key'"), "on enter:\n    let it = items.key\n");
    EXPECT_EQ(fixed("zap(max(1, 2), 3)", "Add the function 'zap'"),
              "on enter:\n    zap(max(1, 2), 3)\n\nfunc zap(value_1, value_2):\n    pass\n");
    EXPECT_THAT(fixed("knocks += 1", "Declare the global 'knocks'", "game/game.json"), HasSubstr(R"("knocks": 0)"));
}

TEST(LanguageServerProcess, RefusesBadMessagesAndExitsAsTheProtocolSays) {
    const TemporaryFolder folder;
    const auto run = [&](const std::vector<std::string>& bodies) {
        std::string input;
        for (const std::string& body : bodies) input += fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
        write_files(folder.path(), {{"input", input}});
        return run_dogear(fmt::format("lsp --stdio < '{}/input'", folder.path()));
    };
    const CommandResult result =
        run({R"({"id":1,"method":"shutdown"})", "{oops", R"({"id":2,"method":"initialize","params":{}})",
             R"({"id":3,"method":"nonsense"})", R"({"id":4,"method":"textDocument/hover"})",
             R"({"id":5,"method":"shutdown"})", R"({"method":"exit"})"});
    EXPECT_EQ(result.status, 0) << result.err;
    for (const char* code : {"-32002", "-32700", "-32601", "-32602", R"("id":5,"jsonrpc":"2.0","result":null)"})
        EXPECT_THAT(result.out, HasSubstr(code));
    EXPECT_EQ(run({R"({"method":"exit"})"}).status, 1);
}

TEST(LanguageServerPaths, UrisOfEverySystemAreRead) {
    EXPECT_EQ(path_of_uri("file:///C%3A/My%20Game/a.script"), "c:/My Game/a.script");
    EXPECT_EQ(uri_of_path("c:/My Game/é.script"), "file:///c:/My%20Game/%C3%A9.script");
    EXPECT_EQ(path_of_uri("untitled:Untitled-1"), "");
}

}  // namespace
}  // namespace dogear::lsp
