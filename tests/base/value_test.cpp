// Script values: copying, changing, and conversion to and from JSON.
#include <bit>

#include "base/json_stream.hpp"
#include "base/text.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

Value random_value(Rng& dice, int depth) {
    switch (dice.roll(0, depth > 0 ? 6 : 4)) {
        case 0: return {};
        case 1: return dice.roll(0, 1) == 1;
        case 2: return static_cast<double>(dice.roll(-4000, 4000)) / 8;
        case 3: {
            const auto number = std::bit_cast<double>(dice.next());
            return std::isfinite(number) ? number : 0.0;
        }
        case 4:
            return dice.pick(std::vector<std::string>{"", "plain", "\"q\"\\", "line\nbreak\t\x01", "é日本😀",
                                                      std::string("a\0b", 3)});
        case 5: {
            List list;
            for (auto n = dice.roll(0, 4); n > 0; --n) list.push_back(random_value(dice, depth - 1));
            return list;
        }
        default: break;
    }
    Record record;
    for (auto n = dice.roll(0, 3); n > 0; --n)
        record[fmt::format("k\"{}", dice.roll(0, 9))].value = random_value(dice, depth - 1);
    return record;
}

TEST(Value, AnyValueSurvivesJson) {
    Rng dice{1};
    for (int round = 0; round < 2000; ++round) {
        const Value value = random_value(dice, 4);
        std::string text;
        append_json(text, value);
        ASSERT_TRUE(read_json_value(Source("v", text)) == value) << text;
    }
}

TEST(Value, ChangesKeepTheMeasuresAndLeaveCopiesAlone) {
    Rng dice{2};
    Value list = List{};
    for (int round = 0; round < 2000; ++round) {
        const List before = list.list();
        const Value copy = round % 2 == 0 ? list : Value(before);
        const std::size_t index = before.empty() ? 0 : dice.next() % before.size();
        const auto change = before.empty() ? 0 : dice.roll(0, 2);
        if (change == 0) list.append(random_value(dice, 3));
        if (change == 1) list.exchange(index, random_value(dice, 3));
        if (change == 2) list.erase(index);
        const Value rebuilt = list.list();
        ASSERT_EQ(list.size(), rebuilt.size());
        ASSERT_EQ(list.depth(), rebuilt.depth());
        ASSERT_TRUE(copy.list() == before);
    }
}

TEST(Value, WholeNumbersHaveNoFraction) {
    for (const auto& [number, wanted] :
         std::vector<std::pair<double, std::string>>{{3, "3"},
                                                     {-0.0, "0"},
                                                     {-2.5, "-2.5"},
                                                     {0.1, "0.1"},
                                                     {1e15, "1000000000000000"},
                                                     {9007199254740992.0, "9007199254740992"},
                                                     {1e300, "1e+300"}}) {
        std::string text;
        append_number(text, number);
        EXPECT_EQ(text, wanted);
    }
}

TEST(Text, SuggestsOnlyWhatIsClose) {
    const std::array<std::string_view, 3> names{"key", "kitchen", "door"};
    EXPECT_EQ(did_you_mean("kye", names), "; did you mean 'key'?");
    EXPECT_EQ(did_you_mean("Kitchn", names), "; did you mean 'kitchen'?");
    EXPECT_EQ(did_you_mean("zebra", names), "");
}

}  // namespace
}  // namespace dogear
