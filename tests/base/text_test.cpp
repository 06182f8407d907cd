// Searching and counting in text, and the edit distance behind spelling suggestions.
#include "base/text.hpp"

#include <random>

#include "support/games.hpp"

namespace dogear {
namespace {

TEST(Text, SearchingAndCountingAgreeWithTheSimpleWays) {
    std::mt19937 random(3);
    const auto random_text = [&](std::size_t characters) {
        std::string text;
        for (; characters > 0; --characters) text += random() % 12 == 0 ? "é" : "a";
        return text;
    };
    int found = 0;
    for (int round = 0; round < 2000; ++round) {
        const std::size_t characters = random() % 600;
        const std::string whole = random_text(characters);
        const std::string part = random_text(random() % 40);
        EXPECT_EQ(count_characters(whole), characters);
        EXPECT_EQ(contains_text(whole, part), whole.find(part) != std::string::npos) << whole << " " << part;
        found += part.size() > 16 && contains_text(whole, part) ? 1 : 0;
    }
    EXPECT_GT(found, 100);
}

TEST(Text, EditDistanceCountsASwapAsOneAndStopsOnlyWhenItIsEnough) {
    EXPECT_EQ(edit_distance("kye", "key"), 1U);
    EXPECT_EQ(edit_distance("kitten", "sitting"), 3U);
    EXPECT_EQ(edit_distance("", "key"), 3U);
    Rng dice{2};
    const auto word = [&] {
        std::string letters;
        for (std::int64_t i = dice.roll(0, 8); i > 0; --i) letters += dice.pick(std::string_view("abc"));
        return letters;
    };
    for (int round = 0; round < 2000; ++round) {
        const std::string a = word();
        const std::string b = word();
        const std::size_t enough = dice.next() % 6;
        ASSERT_EQ(std::min(edit_distance(a, b, enough), enough), std::min(edit_distance(b, a), enough))
            << a << ' ' << b;
    }
}

}  // namespace
}  // namespace dogear
