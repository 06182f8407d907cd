// Markup, reading time and plural forms.
#include "content/text/catalogue.hpp"
#include "content/text/reading_time.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

std::vector<TextRun> marked_up(const std::string& wording, const List& values = {}) {
    return dogear::fill(wording, wording, values);
}

TEST(Markup, EffectsPausesAndPagesBelongToRuns) {
    const std::vector<TextRun> runs =
        marked_up("a[shake]b[pause][b][pause=1]c[/b][/shake] [page] [wave]d[/wave][pause=2]");
    ASSERT_EQ(runs.size(), 6U);
    EXPECT_EQ(runs[1].effect, TextEffect::shake);
    EXPECT_TRUE(runs[2].bold && runs[2].effect == TextEffect::shake && runs[2].pause == 1.5);
    EXPECT_TRUE(runs[4].new_page && runs[4].effect == TextEffect::wave && runs[4].pause == 0);
    EXPECT_TRUE(runs[5].text.empty() && runs[5].pause == 2);
    EXPECT_EQ(fill_plain("One. [page] Two.[pause=x]", {}), "One.\nTwo.[pause=x]");
    EXPECT_EQ(reading_time(marked_up("a{x}", {"[pause]"})), reading_time("a[pause]"));
}

TEST(ReadingTime, CountsPausesAndPages) {
    EXPECT_EQ(reading_time(marked_up("[b]ab[/b]")), 76);
    EXPECT_EQ(reading_time(marked_up("a[pause=1.5]b[pause]")), 76 + 120);
    EXPECT_EQ(reading_time(marked_up("a[page]b")), 79 + 70);
}

TEST(ReadingTime, OneSentenceTakesAboutAsLongInEveryLanguage) {
    const auto english = static_cast<double>(
        reading_time("I think that we ought to take the first train to the harbour tomorrow morning."));
    for (const char* sentence :
         {"明日の朝は港まで始発電車で行くべきだと思う。", "我觉得我们明天早上应该坐第一班火车去港口。",
          "내일 아침에는 항구까지 첫차를 타고 가야 한다고 생각해요."})
        EXPECT_NEAR(static_cast<double>(reading_time(sentence)) / english, 1, 0.15) << sentence;
}

const std::string polish_rule =
    "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";

TEST(PluralRule, AgreesWithTheSameFormulaInCpp) {
    const PluralRule polish(polish_rule);
    const PluralRule arabic(
        "nplurals=6; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5");
    const PluralRule odd("nplurals=9; plural=!(n>3) + (20-n-1)/4*2%5 + (n<2 != n>9) + n/0");
    for (std::size_t n = 0; n < 250; ++n) {
        const std::size_t tens = n % 100;
        EXPECT_EQ(polish.form_for(n), n == 1 ? 0U : n % 10 >= 2 && n % 10 <= 4 && (tens < 10 || tens >= 20) ? 1U : 2U);
        EXPECT_EQ(arabic.form_for(n), n < 3 ? n : tens >= 3 && tens <= 10 ? 3U : tens >= 11 ? 4U : 5U);
        EXPECT_EQ(odd.form_for(n), (n > 3 ? 0U : 1U) + (20 - n - 1) / 4 * 2 % 5 + ((n < 2) != (n > 9) ? 1U : 0U));
    }
    EXPECT_EQ(PluralRule("nplurals=2; plural=n").form_for(7), 1U);
    for (const std::string& broken : std::vector<std::string>{
             "", "nplurals=2", "nplurals=; plural=0", "nplurals=2; plural=(n", "nplurals=2; plural=n ? 1",
             "nplurals=2; plural=x", "nplurals=2; plural=" + std::string(9999, '(')})
        EXPECT_THROW(PluralRule{broken}, Error) << broken;
}

struct PluralCatalogue {
    PluralCatalogue(const std::string& rule, const std::string& entries)
        : files({layer_in_memory(
              {{"game/languages/pl.po", "msgid \"\"\nmsgstr \"Plural-Forms: " + rule + "\\n\"\n" + entries}})}),
          catalogue(files, "pl", diagnostics) {}
    std::string line(const std::string& wording, const List& values = {}) const {
        return catalogue.line(wording, values).at(0).text;
    }
    GameFiles files;
    Diagnostics diagnostics;
    Catalogue catalogue;
};

const std::string coin_entry = R"(msgid "{who} has one coin."
msgid_plural "{who} has {n} coins."
msgstr[0] "{who} ma jedną monetę."
msgstr[1] "{who} ma {n} monety."
msgstr[2] "{who} ma {n} monet."
)";

TEST(Plurals, TheFirstNumberPicksTheForm) {
    const PluralCatalogue polish(polish_rule, coin_entry + R"(msgid "A day."
msgid_plural "{n} days."
msgstr[0] "{n} dzień."
msgstr[1] "{n} dni."
msgstr[2] "{n} dni!"
msgctxt "built text"
msgid "{1} points"
msgid_plural "{1} points"
msgstr[0] "{1} punkt"
msgstr[1] "{1} punkty"
msgstr[2] "{1} punktów"
)");
    EXPECT_EQ(text_of(polish.diagnostics), "");
    EXPECT_EQ(polish.line("{who} has one coin.", {"Ada"}), "Ada ma jedną monetę.");
    EXPECT_EQ(polish.line("{who} has {n} coins.", {"Ada", "1"}), "Ada ma jedną monetę.");
    EXPECT_EQ(polish.line("{who} has {n} coins.", {"Ada", "3"}), "Ada ma 3 monety.");
    EXPECT_EQ(polish.line("{who} has {n} coins.", {"Ada", "12"}), "Ada ma 12 monet.");
    EXPECT_EQ(polish.line("{who} has {n} coins.", {"Ada", "-22"}), "Ada ma -22 monety.");
    EXPECT_EQ(polish.line("{who} has {n} coins.", {"Ada", "no"}), "Ada ma no monet.");
    EXPECT_EQ(polish.line("A day."), "1 dzień.");
    EXPECT_EQ(polish.catalogue.translate_text("4 points"), "4 punkty");
}

TEST(Plurals, ABrokenRuleOrAMissingFormIsNamed) {
    const PluralCatalogue broken("nplurals=3; plural=n %% 2;", coin_entry);
    EXPECT_THAT(text_of(broken.diagnostics),
                HasSubstr("pl.po:2:1: error: Plural-Forms cannot be used: its formula cannot be read from '%2'"));
    EXPECT_EQ(broken.line("{who} has {n} coins.", {"Ada", "3"}), "Ada ma 3 monet.");
    EXPECT_THAT(text_of(PluralCatalogue("nplurals=4; plural=n;", coin_entry).diagnostics),
                HasSubstr("this entry has 3 forms, but Plural-Forms says 4"));
}

}  // namespace
}  // namespace dogear
