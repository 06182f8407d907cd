// `dogear voices`, from the first script to a packed game.
#include "base/text.hpp"
#include "content/voices/mouth_cues.hpp"
#include "content/voices/voice_clips.hpp"
#include "support/command_line_fixture.hpp"
#include "support/sounds.hpp"

namespace dogear {
namespace {

using testing::AllOf;
using testing::StartsWith;

class VoicesCommand : public CommandLineFixture {
protected:
    VoicesCommand() {
        write_files(
            in("game"),
            small_game(
                {{"game/languages/ja.po", "msgid \"Who's <there>?\"\nmsgstr \"だれ？\"\n"},
                 {"game/characters/cat.script", R"(on click:
    cat "Who's <there>?"
    hero "=1+1, said \"Zoë\"."
    if flag:
        hero "-Yes."
    else:
        hero "{pick(excuses)}"
    word = prompt("Name?")
    hero glad "Hello, {word}."
    hero "-Yes."
    goto(yard)
    add_item(key)
    add_item(coin)
)"},
                 {"game/game.json",
                  R"({"id": "talk", "player": "hero", "globals": {"flag": false, "word": "", "excuses": ["@home", "Привет, мир"]}})"}}));
    }

    // Saves a clip under each name that a script asks for.
    void record_all(const std::string& csv) const {
        const std::string text = file_text(in(csv));
        const std::vector<std::string_view> rows = split(text, '\n');
        for (const std::string_view row : std::span(rows).subspan(1, rows.size() - 2)) {
            const std::vector<std::string_view> cells = split(row, '"');
            write_files(in("game"), {{fmt::format("{}/{}", cells[cells.size() - 2], cells[1]),
                                      mono_wav(4000, 40, [](int) { return 0; })}});
        }
    }
};

TEST_F(VoicesCommand, TheSpreadsheetKeepsEveryLineAsText) {
    const CommandResult ran = dogear("voices game --out actors");
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.out, HasSubstr("hero         6         0        6            0\n"));
    const std::string csv = file_text(in("actors/hero.csv"));
    EXPECT_THAT(
        csv,
        StartsWith(
            "\xEF\xBB\xBF\"File\",\"Line\",\"Status\",\"Comes after\",\"Notes\",\"Scene\",\"Where\",\"Folder\"\r\n"));
    EXPECT_THAT(
        csv,
        HasSubstr(
            R"(.ogg","'=1+1, said ""Zoë"".","missing","cat: Who's <there>?","","on click characters.cat","game/characters/cat.script:3","assets/voices/hero")"
            "\r\n"));
    for (const char* part :
         {"\"'-Yes.\"", "Heard in 2 places.", "\"'@home\"", "\"привет_мир_", "One of 2 versions.", "\"Hello, {word}.\"",
          "Emotion: glad. What is in braces", "\"I can't reach that from here.\""})
        EXPECT_THAT(csv, HasSubstr(part));
    ASSERT_EQ(dogear("voices game --out actors --semicolons").status, 0);
    EXPECT_THAT(file_text(in("actors/hero.csv")), HasSubstr("\"File\";\"Line\""));
}

TEST_F(VoicesCommand, ThePageHasOtherSpeakersLinesAndTheFileNames) {
    ASSERT_EQ(dogear("voices game --out actors --language ja").status, 0);
    EXPECT_THAT(
        file_text(in("actors/cat.ja.html")),
        AllOf(HasSubstr(">だれ？</div>"), HasSubstr("Who&#39;s &#60;there&#62;?"), Not(HasSubstr("<there>")),
              HasSubstr("<code>whos_there_"), HasSubstr("assets/languages/ja/voices/cat/"), HasSubstr(">-Yes.</td>")));
}

TEST_F(VoicesCommand, ClipsSavedUnderItsNamesPassCheckAndArePacked) {
    for (const std::string language : {"", "ja"}) {
        ASSERT_EQ(dogear(std::string("voices game --out actors") + (language.empty() ? "" : " --language ja")).status,
                  0);
        for (const std::string who : {"hero", "cat"})
            record_all("actors/" + who + (language.empty() ? ".csv" : ".ja.csv"));
        EXPECT_THAT(dogear("check game").err, Not(HasSubstr("warning:")));
    }
    ASSERT_EQ(dogear("voices game --out actors --missing").status, 0);
    EXPECT_EQ(std::ranges::count(file_text(in("actors/hero.csv")), '\n'), 1);

    const LineToVoice line{"hero", "-Yes."};
    const std::string stem = "voices/hero/yes_" + line.key();
    write_files(in("game"), {{"assets/" + stem + ".tsv", "0\tX\n"}, {"assets/notes.tsv", "private"}});
    ASSERT_EQ(dogear("pack game --out game.zip").status, 0);
    const auto packed = open_game(in("game.zip")).content;
    EXPECT_EQ(packed->voices->find(line, "", {}), stem + ".ogg");
    EXPECT_EQ(cue_file_of(*packed, stem + ".ogg"), stem + ".tsv");
    EXPECT_FALSE(packed->files->has_asset("notes.tsv"));
    EXPECT_THAT(dogear("voices game.zip --language ja").out, HasSubstr("hero         6         6        0"));
}

TEST_F(VoicesCommand, ItRefusesAnUnknownLanguageAndOtherPeoplesFiles) {
    EXPECT_THAT(dogear("voices game --language jp").err, HasSubstr("there is no game/languages/jp.po"));
    write_files(in("site"), {{"hero.html", "mine"}});
    EXPECT_THAT(dogear("voices game --out site").err, HasSubstr("nothing was overwritten"));
    EXPECT_EQ(shell("ls site; cat site/hero.html").out, "hero.html\nmine");
    EXPECT_THAT(dogear("voices game --out site/hero.html").err, HasSubstr("cannot be made"));
}

}  // namespace
}  // namespace dogear
