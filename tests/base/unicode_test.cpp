#include "base/unicode.hpp"

#include <gtest/gtest.h>

#include "base/rng.hpp"
#include "base/text.hpp"

namespace dogear {
namespace {

TEST(Unicode, ChangesCaseByTheFullMappings) {
    EXPECT_EQ(to_upper("Straße ﬁn ŉ ǆ ᾳ ΐ élan 猫"), "STRASSE FIN ʼN Ǆ ΑΙ \u0399\u0308\u0301 ÉLAN 猫");
    EXPECT_EQ(to_upper("ẞİ"), "ẞİ");
    EXPECT_EQ(to_lower("ẞ ÉLAN İ Ж"), "ß élan i\u0307 ж");
    EXPECT_EQ(to_lower("ΟΔΥΣΣΕΥΣ, Σ ΑΣ'Α Α\u0301Σ."), "οδυσσευς, σ ασ'α α\u0301ς.");
}

TEST(Unicode, TrimsEveryKindOfSpace) {
    EXPECT_EQ(trim_spaces("\t\u00A0\u3000 a b\u2028\r\n"), "a b");
    EXPECT_EQ(trim_spaces(" \u3000"), "");
    EXPECT_EQ(trim_spaces("à"), "à");  // its last byte is that of a non-breaking space
}

TEST(Unicode, LooseKeysIgnoreAccentsButNotOtherSyllables) {
    const std::pair<const char*, const char*> alike[] = {
        {" CRÈME ", "creme"}, {"e\u0301", "é"}, {"STRASSE", "straße"},  {"ΟΔΟΣ", "οδός"}, {"Łódź", "lodz"},
        {"ＡＢ１", "ab1"},    {"ｶﾞｷ", "ガキ"},  {"KIRMIZI", "kırmızı"}, {"שָׁלוֹם", "שלום"}, {"ёж", "ЕЖ"}};
    for (const auto& [one, other] : alike) EXPECT_EQ(loose_key(one), loose_key(other)) << one;
    const std::pair<const char*, const char*> different[] = {
        {"かき", "がき"}, {"कम", "काम"}, {"ปู", "ปี"}, {"a b", "ab"}};
    for (const auto& [one, other] : different) EXPECT_NE(loose_key(one), loose_key(other)) << one;
}

TEST(Unicode, CaseNeverChangesALooseKey) {
    const std::vector<std::string> pieces{"a", "Z",      "ß", "ẞ", "Σ", "ς", "İ", "ı",
                                          "é", "\u0301", "ﬃ", "ǅ", "Ø", " ", "猫"};
    Rng dice{1};
    for (int run = 0; run < 2000; ++run) {
        std::string text;
        for (auto length = dice.roll(0, 6); length > 0; --length) text += dice.pick(pieces);
        ASSERT_EQ(loose_key(to_upper(text)), loose_key(text)) << text;
        ASSERT_EQ(loose_key(to_lower(text)), loose_key(text)) << text;
        ASSERT_EQ(to_upper(to_upper(text)), to_upper(text));
        ASSERT_TRUE(is_utf8(to_lower(text)));
    }
}

TEST(Unicode, ReadsOnlyWhatIsWhollyANumber) {
    const std::pair<const char*, double> numbers[] = {{"42", 42},   {" -1.5 ", -1.5}, {"+7", 7},
                                                      {".5", 0.5},  {"007", 7},       {"1e3", 1000},
                                                      {"１２", 12}, {"٤٢", 42},       {"−3", -3}};
    for (const auto& [text, number] : numbers) EXPECT_EQ(typed_number(text), number) << text;
    for (const char* text : {"", "-", "+", ".", "+-1", "1 2", "12a", "0x10", "inf", "nan", "1e999", "1,5", "1e", "²"})
        EXPECT_EQ(typed_number(text), std::nullopt) << text;
}

}  // namespace
}  // namespace dogear
