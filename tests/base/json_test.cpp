// The JSON reader gives each part of a document its value and its location.
#include "base/json_stream.hpp"
#include "base/json_tree.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

Value random_json(Rng& dice, int depth) {
    const std::int64_t shape = dice.roll(0, depth == 0 ? 3 : 6);
    if (shape < 4) return dice.pick(List{Value(), true, -2.5, "é\"]\n"});
    Record fields;
    List entries;
    for (std::int64_t i = dice.roll(0, 3); i > 0; --i)
        entries.push_back(fields[std::to_string(i)].value = random_json(dice, depth - 1));
    return shape == 4 ? Value(fields) : Value(entries);
}

void expect_same(const Json& node, const Value& value) {
    ASSERT_TRUE(node.value() == value);
    std::string written;
    append_json(written, value);
    EXPECT_EQ(node.where.source->text().substr(node.where.offset, written.size()), written);
    if (value.is(Value::Type::list)) {
        const std::vector<Json>& entries = node.entries();
        ASSERT_EQ(entries.size(), value.list().size());
        for (std::size_t i = 0; i < entries.size(); ++i) expect_same(entries[i], value.list()[i]);
    } else if (value.is(Value::Type::record)) {
        for (const auto& [name, field] : value.record()) expect_same(node.need(name), field.value);
    }
}

std::string json_errors(const std::string& text) {
    const Source source("j", text);
    Diagnostics found;
    collect_errors(found, [&] { read_json_tree(source); });
    return text_of(found);
}

TEST(JsonTree, EveryPartHasItsValueAndPlaceHoweverDeepInLists) {
    Rng dice{11};
    for (int round = 0; round < 300; ++round) {
        const Value value = random_json(dice, 5);
        std::string text = "// first\n";
        append_json(text, value);
        const Source source("j", text);
        expect_same(read_json_tree(source), value);
    }
}

TEST(JsonTree, AListIsCheckedWhereverItIs) {
    EXPECT_EQ(json_errors(R"({"a": [[{"b": 1, "b": 2}]]})"), "j:1:18: error: the key 'b' is repeated\n");
    EXPECT_EQ(json_errors(R"({"a": [{"a": {"a": 1}}, {"a": 2}]})"), "");
    std::string million = "[[0";
    for (std::size_t i = 1; i < limit::list_length; ++i) million += ",0";
    EXPECT_EQ(json_errors(million + "]]"), "");
    EXPECT_THAT(json_errors(million + ",0]]"), HasSubstr("limit of a million values"));
}

}  // namespace
}  // namespace dogear
