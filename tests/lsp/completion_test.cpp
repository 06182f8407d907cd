// Completion offers what is wanted at the cursor, in text that is unsaved and half typed.
#include <filesystem>
#include <random>

#include "lsp/lsp_fixture.hpp"
#include "lsp/vocabulary.hpp"

namespace dogear::lsp {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::UnorderedElementsAre;

class Completion : public LanguageServer {
protected:
    std::vector<std::string> offered(const std::string& file, const std::string& text) {
        type(file, text);
        std::vector<std::string> labels;
        const Message list = ask("completion");
        for (const Message& item : list.at("items")) labels.push_back(item["label"]);
        return labels;
    }
    std::vector<std::string> in_handler(const std::string& line) {
        return offered(hall, "on use key on door:\n    " + line);
    }
};

TEST_F(Completion, AnArgumentOffersItsKindOnly) {
    EXPECT_THAT(in_handler("add_item(|"), ElementsAre("coin", "key", "target", "item"));
    EXPECT_THAT(in_handler("goto(y|"), UnorderedElementsAre("hall", "yard", "room", "this"));
    EXPECT_THAT(in_handler("goto(yard, |)"), ElementsAre("gate"));
    EXPECT_THAT(in_handler("goto(yard,  # where\n        |"), ElementsAre("gate"));
    EXPECT_THAT(in_handler("goto(yard\n    start_dialog(|"), ElementsAre("chat"));
    EXPECT_THAT(in_handler("play_sound(\"b|"), ElementsAre("bell.wav"));
    EXPECT_THAT(in_handler("if item == |"), AllOf(Contains("coin"), Not(Contains("yard"))));
    EXPECT_THAT(in_handler("player.facing = \"|"), Contains("left"));
}

TEST_F(Completion, ADotOffersMembers) {
    EXPECT_THAT(in_handler("door.|"), AllOf(IsSupersetOf({"open", "visible"}), Not(Contains("age"))));
    EXPECT_THAT(in_handler("ann \"I am {player.a|"), IsSupersetOf({"age", "inventory"}));
    EXPECT_THAT(in_handler("rooms.yard.markers.|"), ElementsAre("gate"));
    EXPECT_THAT(in_handler("mood.|"), ElementsAre("joy"));
    EXPECT_THAT(in_handler("if target.|"), Contains("open"));
    EXPECT_THAT(in_handler("key.|"), IsSupersetOf({"item", "max_quantity"}));
}

TEST_F(Completion, AStatementOffersLocalsNamesCommandsAndKeywords) {
    EXPECT_THAT(in_handler("let total = 1\n    |"), IsSupersetOf({"total", "score", "door", "chime", "goto", "if"}));
    EXPECT_THAT(in_handler("ann \"Hello |"), IsEmpty());
    EXPECT_THAT(in_handler("# goto(|"), IsEmpty());
}

TEST_F(Completion, AFirstLineOffersVerbsEventsAndTargets) {
    EXPECT_THAT(offered(hall, "on click door:\n    pass\n|"), ElementsAre("on", "func"));
    EXPECT_THAT(offered(hall, "on |"), AllOf(IsSupersetOf({"click", "enter"}), Not(Contains("start"))));
    EXPECT_THAT(offered(hall, "on click, look d|"),
                AllOf(Contains("door"), Not(Contains("mat")), Not(Contains("well"))));
    EXPECT_THAT(offered("game/screens/pad.script", "on click |"), ElementsAre("ok"));
    EXPECT_THAT(offered("game/dialogs/chat.script", "option hi \"Hi.\" |"), Contains("once"));
}

TEST_F(Completion, APlayOffersWhatIsAtHandByThatStep) {
    EXPECT_THAT(offered("plays/new.play", "click |"), AllOf(Contains("door"), Not(Contains("well"))));
    EXPECT_THAT(offered("plays/new.play", "click door\nclick |"), AllOf(Contains("well"), Not(Contains("door"))));
    EXPECT_THAT(offered("plays/new.play", "do start_dialog(chat)\nchoose |"), ElementsAre("hi"));
    EXPECT_THAT(offered("plays/new.play", "click nothing\nchoose |"), ElementsAre("hi", "secret"));
    EXPECT_THAT(offered("plays/new.play", "expect has_item(|"), ElementsAre("coin", "key"));
    EXPECT_THAT(offered("plays/new.play", "ex|"), IsSupersetOf({"expect", "click"}));
}

TEST_F(Completion, ADataFileOffersKeysIdsAndAssets) {
    const std::string room = "game/rooms/yard.json";
    EXPECT_THAT(offered(room, R"({"name": "Yard", /* } */ "|)"), AllOf(Contains("background"), Not(Contains("name"))));
    EXPECT_THAT(offered(room, R"({"props": {"pot": {"item": "|"}}})"), ElementsAre("coin", "key"));
    EXPECT_THAT(offered(room, R"({"props": {"pot": {"state": {"item": "|)"), IsEmpty());
    EXPECT_THAT(offered(room, R"({"props": {"pot": {"visible": |)"), ElementsAre("true", "false"));
    EXPECT_THAT(offered(room, R"({"characters": {"|)"), ElementsAre("ann"));
    EXPECT_THAT(offered(room, R"({"background": |)"), ElementsAre("wall.png"));
    EXPECT_EQ(ask("completion")["items"][0]["textEdit"]["newText"], "\"wall.png\"");
    const std::string screen = "game/screens/pad.json";
    EXPECT_THAT(offered(screen, R"({"controls": {"ok": {"type": "label", "text": "Code: {c|)"), Contains("code"));
    EXPECT_THAT(offered(screen, R"({"controls": {"ok": {"type": "label", "|)"),
                AllOf(Contains("text"), Not(Contains("binds"))));
}

TEST(Vocabulary, EveryEventAndStepIsOneThatTheEngineKnows) {
    for (const Term& step : step_terms()) EXPECT_THAT(play_step_words(), Contains(step.word));
    for (const Term& event : event_words()) {
        if (!among(Kind::game, event.files) && !among(Kind::room, event.files)) continue;
        const std::string file = among(Kind::game, event.files) ? "game/game.script" : "game/rooms/hall.script";
        const char* rest = event.word == "timeout" ? " egg" : event.word == "press" ? " \"j\"" : "";
        const auto content = content_of(small_game({{file, fmt::format("on {}{}:\n    pass\n", event.word, rest)}}));
        EXPECT_FALSE(content->verbs.contains(event.word)) << event.word;
    }
}

// Whatever has been typed so far, every request gets an answer, and no error.
TEST_F(Completion, AnyPartOfARealFileCanBeAskedAbout) {
    const char* many = std::getenv("DOGEAR_LSP_CUTS");  // NOLINT(concurrency-mt-unsafe)
    const int cuts = many != nullptr ? std::stoi(many) : 2;
    std::mt19937 random(19);
    root = folder.path() + "/screens";
    std::filesystem::copy(source_path("tests/games/screens"), root, std::filesystem::copy_options::recursive);
    std::set<std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        const std::string extension = entry.path().extension();
        if (extension == ".script" || extension == ".json" || extension == ".play")
            files.insert(entry.path().lexically_relative(root));
    }
    for (const std::string& file : files) {
        const std::string whole = file_text(root + "/" + file);
        for (int cut = 0; cut < cuts; ++cut) {
            const std::size_t at = random() % whole.size();
            const std::size_t resume = cut % 2 == 0 ? whole.size() : std::min(whole.size(), at + random() % 20);
            type(file, whole.substr(0, at) + "|" + whole.substr(resume));
            for (const char* method : {"completion", "hover", "signatureHelp", "definition", "references",
                                       "documentHighlight", "documentSymbol"})
                EXPECT_FALSE(ask(method).is_string()) << method << " at " << file << ":" << at << ": " << ask(method);
        }
        type(file, whole);
    }
}

}  // namespace
}  // namespace dogear::lsp
