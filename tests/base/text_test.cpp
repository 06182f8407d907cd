// The edit distance behind spelling suggestions.
#include "base/text.hpp"

#include "support/games.hpp"

namespace dogear {
namespace {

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
