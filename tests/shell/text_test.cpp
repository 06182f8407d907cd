// Text layout: wrapping, right-to-left scripts and the choice of font.
#include <random>

#include "base/text.hpp"
#include "shell_driver.hpp"

namespace dogear::shell {
namespace {

using testing::ElementsAre;

TextLayout laid_out(Fonts& fonts, const std::string& text, const TextLayoutOptions& setting = {20}) {
    return lay_out(fonts, plain(text), setting);
}

// Which character each glyph shows, from left to right.
std::vector<std::size_t> order_of(const TextRow& row) {
    std::vector<std::size_t> order;
    for (const Glyph& glyph : row.glyphs) order.push_back(glyph.character);
    return order;
}

TEST(Text, WrapsBetweenWordsAndAtLineFeeds) {
    Fonts fonts;
    const TextLayout layout = laid_out(fonts, "aaa bbb ccc\n\nd", {20, laid_out(fonts, "aaa bbb").width + 1});
    ASSERT_EQ(layout.rows.size(), 4U);
    EXPECT_THAT(order_of(layout.rows[0]), ElementsAre(0, 1, 2, 3, 4, 5, 6));
    EXPECT_THAT(order_of(layout.rows[1]), ElementsAre(8, 9, 10));
    EXPECT_THAT(layout.rows[2].glyphs, IsEmpty());
    EXPECT_THAT(order_of(layout.rows[3]), ElementsAre(13));
}

TEST(Text, JapaneseWrapsWithNoSpacesButNeverBeforeAFullStop) {
    Fonts fonts;
    for (int width = 45; width < 200; width += 7) {
        const TextLayout layout = laid_out(fonts, "庭は。庭は。庭は。庭は。", {20, 1.0 * width});
        EXPECT_GT(layout.rows.size(), 1U);
        for (const TextRow& row : layout.rows) {
            EXPECT_NE(row.glyphs.at(0).character % 3, 2U) << width;
            EXPECT_NE(row.glyphs.at(0).id, 0U) << "no font has it";
        }
    }
}

TEST(Text, ArabicRunsRightToLeftWithNumbersLeftToRight) {
    Fonts fonts;
    const TextRow row = laid_out(fonts, "باب 12 باب").rows.at(0);
    EXPECT_TRUE(row.right_to_left);
    EXPECT_THAT(order_of(row), ElementsAre(9, 8, 7, 6, 4, 5, 3, 2, 1, 0));
    EXPECT_THAT(order_of(laid_out(fonts, "a باب b").rows.at(0)), ElementsAre(0, 1, 4, 3, 2, 5, 6));
}

TEST(Text, ThaiRowsEndOnlyBetweenSyllables) {
    Fonts fonts;
    const std::string syllables =
        "ฉัน คิด ว่า พรุ่ง นี้ เช้า เรา ควร จะ นั่ง รถ ไฟ เที่ยว แรก ไป ที่ ท่า เรือ เพราะ เคราะห์ ร้าย หน่อย อย่าง มาก น้ำ ใจ";
    std::string text;
    std::set<std::size_t> starts;
    for (const std::string_view syllable : split(syllables, ' ')) {
        starts.insert(count_characters(text));
        text += syllable;
    }
    for (double width = 150; width < 330; width += 7) {
        const TextLayout layout = laid_out(fonts, text, {20, width});
        EXPECT_GT(layout.rows.size(), 1U);
        for (const TextRow& row : layout.rows) EXPECT_TRUE(starts.contains(row.first)) << width << ": " << row.first;
    }
}

TEST(Text, AWordWiderThanItsRowKeepsMarksAndStackedLettersTogether) {
    Fonts fonts;
    std::string text;
    for (int i = 0; i < 12; ++i) text += "ស្រី";  // Khmer: two stacked consonants and a vowel sign
    for (double width = 70; width < 200; width += 9) {
        for (const TextRow& row : laid_out(fonts, text, {20, width}).rows) EXPECT_EQ(row.first % 4, 0U) << width;
    }
}

TEST(Text, TheLanguagePicksAmongTheSystemsFonts) {
    const auto file_for = [](const std::string& language) { return system_fonts_for(U'直', language).at(0).path; };
    EXPECT_NE(file_for("zh-cn"), file_for("ja"));
    Fonts fonts;
    const auto glyphs_in_font = [&](const std::string& code) {
        fonts.set_language(code);
        return hb_face_get_glyph_count(hb_font_get_face(fonts.face_for(U'直', false, false).font));
    };
    const unsigned japanese = glyphs_in_font("ja");
    EXPECT_NE(glyphs_in_font("zh_Hans"), japanese);
    EXPECT_EQ(glyphs_in_font("ja"), japanese);
}

TEST(Text, TheLanguagePicksAmongTheGamesFonts) {
    const FilesInMemory changes{
        {"assets/wide.ttf", file_text(installed_path("fonts") + "/DejaVuSans.ttf")},
        {"game/game.json", R"({"language": "zh_TW", "language_fonts": {"zh_Hant": "wide.ttf"}})"}};
    ShellDriver driver(showcase("", changes));
    const auto width = [&] { return driver.shell.ui().paint.measure(plain("Lighthouse"), {}).size.x; };
    const double own = width();
    driver.shell.set_language("ja");
    EXPECT_LT(width(), own);
    driver.shell.set_language("");
    EXPECT_EQ(width(), own);
}

TEST(Text, ArabicLettersJoin) {
    Fonts fonts;
    std::set<std::uint32_t> forms{laid_out(fonts, "ب").rows[0].glyphs.at(0).id};
    const TextLayout joined = laid_out(fonts, "ببب");
    for (const Glyph& glyph : joined.rows[0].glyphs) forms.insert(glyph.id);
    EXPECT_EQ(forms.size(), 4U);  // alone, first, middle and last
}

TEST(Text, TheFirstWordsOfRightToLeftTextAreOnItsFirstRow) {
    Fonts fonts;
    const TextLayout layout = laid_out(fonts, "باب باب", {20, laid_out(fonts, "باب").width + 2});
    ASSERT_EQ(layout.rows.size(), 2U);
    EXPECT_THAT(order_of(layout.rows[0]), ElementsAre(2, 1, 0));
}

TEST(Text, AGamesFontComesBeforeTheEngines) {
    const auto content =
        content_of(small_game({{"game/game.json", R"({"id": "g", "player": "hero", "fonts": ["f.ttf"]})"},
                               {"assets/f.ttf", file_text(installed_path("fonts") + "/DejaVuSans.ttf")}}));
    Fonts own;
    Fonts games(std::make_shared<Assets>(content, [](const Diagnostic& one) { ADD_FAILURE() << one.text(); }));
    EXPECT_GT(laid_out(games, "Wider in DejaVu").width, laid_out(own, "Wider in DejaVu").width * 1.05);
}

TEST(Text, AFontThatIsCutShortIsPassedOver) {
    const std::string font = file_text(installed_path("fonts") + "/DejaVuSans.ttf");
    const auto content = showcase(
        "", {{"game/game.json", R"({"fonts": ["f.ttf"]})"}, {"assets/f.ttf", font.substr(0, font.size() - 9000)}});
    std::string complaint;
    Fonts own;
    Fonts games(std::make_shared<Assets>(content, [&](const Diagnostic& one) { complaint += one.text(); }));
    EXPECT_EQ(complaint, "assets/f.ttf:1:1: warning: cannot be used: the file is cut short");
    EXPECT_EQ(laid_out(games, "Still readable").width, laid_out(own, "Still readable").width);
}

TEST(Text, AnyTextKeepsToItsWidthAndLosesNoLetter) {
    const std::array<std::string, 9> pieces{"a", "word ", " ", "庭", "ب", "12", "\n", "-", "unbreakableword"};
    Fonts fonts;
    std::minstd_rand dice(1);
    for (int round = 0; round < 200; ++round) {
        std::string text;
        for (auto left = dice() % 30; left > 0; --left) text += pieces.at(dice() % pieces.size());
        const double width = 60.0 + static_cast<double>(dice() % 200);
        const TextLayout layout = laid_out(fonts, text, {20, width, SIZE_MAX, round % 2 == 0});
        std::size_t glyphs = 0;
        for (const TextRow& row : layout.rows) glyphs += row.glyphs.size();
        EXPECT_GE(glyphs, count_characters(text) - std::ranges::count(text, ' ') - std::ranges::count(text, '\n'))
            << text;
        // Arabic that is cut in mid-word may be a little wider than it was.
        EXPECT_LE(layout.width, width + 10) << text;
        EXPECT_LE(laid_out(fonts, text, {20, width, 1}).rows.size(), 1U);
    }
}

}  // namespace
}  // namespace dogear::shell
