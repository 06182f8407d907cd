// `dogear strings` lists the text that players read, as a gettext template.
#include "authoring/strings.hpp"

#include "content/text/catalogue.hpp"
#include "content/text/gettext.hpp"
#include "screens/screen_games.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

using testing::Contains;
using testing::IsSupersetOf;

FilesInMemory wordy_game() {
    return small_game(
        {{"game/game.json", R"({"id": "small", "player": "hero", "title": "A [b] Title", "credits": "By\n\"us\"",
                          "verbs": {"tie": {"name": "Tie", "joins": "round"}}, "endings": {"won": {"title": "Won", "text": "Well done"}},
                          "globals": {"n": 0, "mood": "calm", "stage": "secret_stage"}})"},
         {"game/items/coin.json", R"({"name": "Padded\u0000"})"},
         {"game/items/key.json", R"({"name": "Brass key"})"},
         {"game/dialogs/chat.script", "option hi \"Hello\" silent:\n    cat \"Hello\"\n"},
         {"game/game.script", R"(func grumble(line):
    hero "{line}"
on click:
    hero "I have {n} \{coins}, \\ and feel {mood}."
    grumble(pick(["No.", "Never."]))
    mood = "cross"
    key.name = "Bent key"
    if stage == "other_stage":
        notify("Score: {n} for {pick(["luck"])}")
    let answer = choose("Jump", "Pay " + mood)
    end_game("won")
)"}});
}

TEST(Strings, KeepsATranslatorsPluralEntryAndNotesEmotionsAndPropsThatSpeak) {
    const std::string entry = "msgid \"A coin.\"\nmsgid_plural \"{n} coins.\"\n";
    const std::string text = gettext_template(
        *content_of(small_game(
            {{"game/rooms/yard.json", R"({"props": {"radio": {"name": "Wireless", "clickable": false}}})"},
             {"game/rooms/yard.script",
              "on enter:\n    hero \"A coin.\"\n    hero \"{n} coins.\"\n    radio sad \"[wave]Rain.[/wave]\"\n"},
             {"game/languages/de.po", "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n != 1;\\n\"\n" + entry +
                                          "msgstr[0] \"Eine.\"\nmsgstr[1] \"{n}.\"\n"}})),
        {});
    EXPECT_THAT(text, HasSubstr(entry + "msgstr[0] \"\"\nmsgstr[1] \"\"\n"));
    EXPECT_THAT(text, Not(HasSubstr("msgid \"{n} coins.\"")));
    EXPECT_THAT(text, HasSubstr("#. said by radio, sad\n#: game/rooms/yard.script:4\nmsgid \"[wave]Rain.[/wave]\""));
    EXPECT_THAT(text, HasSubstr("msgid \"Wireless\""));
}

TEST(Strings, ListsSubtitles) {
    const auto content =
        content_of(small_game({{"assets/film.ogv", ""}, {"assets/film.srt", "1\n0:01 --> 0:02\n<i>Dawn.</i>\n"}}));
    EXPECT_THAT(gettext_template(*content, {}),
                HasSubstr("#. a subtitle\n#: assets/film.srt:2\nmsgid \"[i]Dawn.[/i]\""));
}

TEST(Strings, ListsAllThatPlayersReadAndNothingElse) {
    constexpr std::string_view window_words[] = {"Quit"};
    const Source source("", gettext_template(*content_of(wordy_game()), window_words));
    Diagnostics diagnostics;
    std::vector<std::string> listed;
    for (const Translation& entry : read_translations(source, diagnostics)) listed.push_back(entry.wording);
    EXPECT_EQ(text_of(diagnostics), "");
    EXPECT_THAT(listed, IsSupersetOf({"A \\[b] Title",
                                      "By\n\"us\"",
                                      "Tie",
                                      "round",
                                      "Won",
                                      "Well done",
                                      "Brass key",
                                      "Bent key",
                                      "door",
                                      "hall",
                                      R"(I have {n} \{coins}, \\ and feel {mood}.)",
                                      "No.",
                                      "Never.",
                                      "calm",
                                      "cross",
                                      "Jump",
                                      "Pay {1}",
                                      "Score: {1} for {2}",
                                      "luck",
                                      "Game saved.",
                                      "Quit"}));
    for (const char* unseen : {"secret_stage", "other_stage", "won", "{line}", "rug", "doorway"})
        EXPECT_THAT(listed, Not(Contains(unseen)));
    EXPECT_THAT(source.text(), HasSubstr("#. a dialog option\n#. said by cat\n#: game/dialogs/chat.script:1\n#: "
                                         "game/dialogs/chat.script:2\nmsgid \"Hello\""));
}

TEST(Strings, BuiltTextIsRecognisedByItsPieces) {
    std::string po = gettext_template(*content_of(wordy_game()), {});
    po = edited(po, "for {2}\"\nmsgstr \"\"", "for {2}\"\nmsgstr \"{2} : {1} points\"");
    po = edited(po, "luck\"\nmsgstr \"\"", "luck\"\nmsgstr \"chance\"");
    Diagnostics diagnostics;
    const Catalogue french(GameFiles({layer_in_memory({{"game/languages/fr.po", po}})}), "fr", diagnostics);
    EXPECT_EQ(french.translate_text("Score: 12 for luck"), "chance : 12 points");
    EXPECT_EQ(french.translate_text("Score: {12}"), "Score: {12}");
}

TEST(Strings, TheTemplatePassesMsgfmtAndNeverReplacesATranslation) {
    const TemporaryFolder folder;
    write_files(folder.path(), wordy_game());
    const std::string out = folder.path() + "/out.po";
    for (const std::string& game : {source_path("."), folder.path()}) {
        ASSERT_EQ(run_dogear(fmt::format("strings '{}' --out {}", game, out)).status, 0);
        EXPECT_EQ(run_dogear(fmt::format("strings '{}'", game)).out, file_text(out));
        EXPECT_THAT(file_text(out), HasSubstr("msgid \"New game\""));
        const CommandResult compiled = run_command(fmt::format("msgfmt --check -o {0}.mo {0}", out));
        EXPECT_EQ(compiled.status, 0) << compiled.err;
    }
    const std::string work = "msgid \"Won\"\nmsgstr \"Gagné\"\n";
    write_files(folder.path(), {{"out.po", work}});
    EXPECT_EQ(run_dogear(fmt::format("strings {} --out {}", folder.path(), out)).status, 1);
    EXPECT_EQ(file_text(out), work);
}

// So that a translation which was made before the menus were screens goes on working.
TEST(Strings, AllThatTheSampleTranslatesIsListed) {
    const auto wordings = [](const std::string& catalogue) {
        const Source source("", catalogue);
        Diagnostics diagnostics;
        std::set<std::string> all;
        for (const Translation& entry : read_translations(source, diagnostics)) all.insert(entry.wording);
        return all;
    };
    const auto listed = wordings(run_dogear(fmt::format("strings '{}'", source_path("."))).out);
    const auto translated = wordings(file_text(source_path("game/languages/es.po")));
    std::vector<std::string> no_longer_listed;
    std::ranges::set_difference(translated, listed, std::back_inserter(no_longer_listed));
    EXPECT_THAT(no_longer_listed, IsEmpty());
}

TEST(Strings, ListsWhatScreensAndTheInterfaceShow) {
    const FilesInMemory game =
        study_game({{"game/screens/form.json", R"({"state": {"code": "secret_code", "mark": "×"}, "controls": {
              "name": {"type": "field", "binds": "remark", "hint": "Your name", "tooltip": "Type \\{it} [b]here[/b]"},
              "raw": {"type": "label", "text": "As typed: {code}", "translate": false}, "times": {"type": "label", "text": "{mark} {score}…"}}})"},
                    {"game/interface/bar.json",
                     R"({"during": "play", "controls": {"a": {"type": "label", "text": "状態 {remark}"}}})"},
                    {"game/characters/ida.script", "on look:\n    remark = \"Puzzled\"\n"}});
    const Source source("", gettext_template(*content_of(game), {}));
    Diagnostics diagnostics;
    std::vector<std::string> listed;
    for (const Translation& entry : read_translations(source, diagnostics)) listed.push_back(entry.wording);
    EXPECT_EQ(text_of(diagnostics), "");
    EXPECT_THAT(listed,
                IsSupersetOf({"Score: {score}", "Notes ({len(clues)})", "Leave", "Tuesday", "the gardener", "Your name",
                              R"(Type \{it} [b]here[/b])", "As typed: {code}", "状態 {remark}", "Puzzled"}));
    for (const char* unseen : {"{value}", "{1}", "?", "×", "{mark} {score}…", "secret_code", "open", "floor"})
        EXPECT_THAT(listed, Not(Contains(unseen)));
    EXPECT_THAT(source.text(),
                HasSubstr("#. the text of leave on the screen keypad\n#: game/screens/keypad.json:6\nmsgid \"Leave\""));
}

}  // namespace
}  // namespace dogear
