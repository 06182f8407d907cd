// Offsets in a source file turn into the right lines and columns.
#include "support/games.hpp"

namespace dogear {
namespace {

TEST(Source, ColumnsCountCharactersHoweverLongTheLine) {
    Rng dice{5};
    std::string text;
    std::vector<std::pair<std::size_t, int>> columns;
    for (const int length : {3, 9000, 0, 700, 5000}) {
        for (int column = 1; column <= length + 1; ++column) {
            columns.emplace_back(text.size(), column);
            text += column > length ? "\n" : dice.pick(std::vector<std::string>{"a", "é", "日", "😀"});
        }
    }
    text.pop_back();
    const Source source("", text);
    for (const auto& [offset, column] : columns) ASSERT_EQ(source.column_of(offset), column) << offset;
}

}  // namespace
}  // namespace dogear
