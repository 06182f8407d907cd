// What `check` says of markup, emotions and speakers, and of a key that is only the start of one.
#include "checking.hpp"

namespace dogear {
namespace {

TEST(CheckSpeech, NamesWhatOnlyLooksLikeMarkup) {
    const std::pair<const char*, const char*> slips[] = {
        {"[colour=#ff0000]red[/colour]",
         "[colour=#ff0000] is not markup, so players will see it; did you mean 'color'?"},
        {"[color=red]x[/color]", "a colour is written like [color=#ff8000]"},
        {"[u]x[/u]", "the tags are b, i, color, shake, wave, pause and page"},
        {"[B]x[/B]", "did you mean 'b'?"},
        {"So[pasue] then", "did you mean 'pause'?"},
        {"So[pause=long] then", "as in [pause=1.5]"},
        {"[shake=3]x[/shake]", "write just [shake]"},
        {"[b]open", "[b] is never closed; add [/b]"},
    };
    for (const auto& [text, message] : slips)
        EXPECT_THAT(findings_with(fmt::format("hero \"{}\"", text)),
                    testing::AllOf(Says(message), HasSubstr("game.script:2:10: warning")));
    EXPECT_EQ(
        findings_with(R"(hero "[Sighs] [sic] [1] [a] [shake]A[/shake][pause=0.2][page]{"[u]x[/u]"} {[1, 2][0]}")"), "");
}

TEST(CheckSpeech, LooksAtOptionsScreensAndTranslations) {
    EXPECT_THAT(
        findings_with("start_dialog(chat)", {{"game/dialogs/chat.script", "option a \"[i]A\":\n    stop_dialog()\n"}}),
        Says("[i] is never closed"));
    EXPECT_THAT(findings_with("show_screen(sign)",
                              {{"game/screens/sign.json",
                                R"({"controls": {"words": {"type": "label", "text": "[wavy]A[/wavy]"}}})"}}),
                Says("did you mean 'wave'?"));
    EXPECT_THAT(findings({{"game/languages/fr.po", "msgid \"[b]A[/b]\"\nmsgstr \"[g]A[/g]\"\n"}}),
                Says("fr.po:2:1: warning: [g] is not markup"));
}

TEST(CheckSpeech, NamesAnEmotionThatNoSheetHas) {
    FilesInMemory files{{"game/characters/hero.json", R"({"picture": "ada.json"})"}};
    for (const std::string file : {"assets/ada.json", "assets/ada.png"})
        files[file] = file_text(source_path("tests/games/showcase/" + file));
    EXPECT_EQ(findings_with(R"(hero cross "Hm.")", files), "");
    EXPECT_EQ(findings_with(R"(cat sulky "Hm.")", files), "");
    EXPECT_THAT(findings_with(R"(hero cros "Hm.")", files),
                Says("2:10: warning: no animation such as 'talk_cros' in ada.json; did you mean 'cross'?"));
}

TEST(CheckSpeech, AKeyThatStartsOrEndsAnotherSuggestsIt) {
    EXPECT_THAT(findings(yard_with(R"("props": {"box": {"walk_to": [1, 1]}})")),
                HasSubstr("did you mean 'walk_to_point'?"));
    EXPECT_THAT(findings(yard_with(R"("props": {"box": {"polygon": []}})")),
                HasSubstr("did you mean 'interaction_polygon'?"));
    EXPECT_THAT(findings_with("hero.previous = none"), HasSubstr("did you mean 'previous_room'?"));
}

TEST(CheckSpeech, ChooseTakesAListOfTextButNoOther) {
    EXPECT_EQ(findings_with("let all = [\"a\", \"b\"]\n    n = choose(all)"), "");
    EXPECT_THAT(findings_with("n = choose([1, 2])"), HasSubstr("must be text, not the number 1"));
}

}  // namespace
}  // namespace dogear
