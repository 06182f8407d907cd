// An edit to a JSON file changes only what it must, and keeps the layout and comments.
#include "refactor/json_edit.hpp"

#include <random>

#include "base/json_stream.hpp"
#include "editor/files/atomic_replace.hpp"
#include "support/games.hpp"

namespace dogear::editor {
namespace {

Value parsed(const std::string& text) { return read_json_value(Source("test.json", text)); }
std::string with(const std::string& text, const JsonPath& path, const std::string& value) {
    return edit_json("test.json", text, path, parsed(value));
}
std::string less(const std::string& text, const JsonPath& path) {
    return edit_json("test.json", text, path, std::nullopt);
}

TEST(JsonEdit, ChangesOnlyTheNumbersThatDiffer) {
    EXPECT_EQ(with(R"({"p":[1.50,/* y */ 2e1 ]})", {"p"}, "[1.5, 7]"), R"({"p":[1.50,/* y */ 7 ]})");
}

TEST(JsonEdit, AddsAndRemovesACornerInPlace) {
    const std::string three = R"({"p": [[0, 0], [9, 0], [9, 9]]})";
    const std::string four = R"({"p": [[0, 0], [4, 1], [9, 0], [9, 9]]})";
    EXPECT_EQ(with(three, {"p"}, "[[0,0],[4,1],[9,0],[9,9]]"), four);
    EXPECT_EQ(with(four, {"p"}, "[[0,0],[9,0],[9,9]]"), three);
}

TEST(JsonEdit, LaysOutANewRecordLikeTheFile) {
    EXPECT_EQ(with("\xEF\xBB\xBF{\r\n\t\"a\": 1 // one\r\n}\r\n", {"props", "cup"}, R"({"position": [1, 2]})"),
              "\xEF\xBB\xBF{\r\n\t\"a\": 1, // one\r\n\t\"props\": {\r\n\t\t\"cup\": {\r\n\t\t\t\"position\": [1, "
              "2]\r\n\t\t}\r\n\t}\r\n}\r\n");
    EXPECT_EQ(with(R"({ "a": 1 })", {"b", "c"}, "2"), R"({ "a": 1, "b": { "c": 2 } })");
    EXPECT_EQ(with("{\r  \"a\": 1 // one\r}\r", {"b"}, "2"), "{\r  \"a\": 1, // one\r  \"b\": 2\r}\r");
}

TEST(JsonEdit, RemovesALineAndKeepsItsNeighboursComments) {
    const std::string text = "{\n  \"a\": 1, // one\n  \"b\": 2,\n  // three\n  \"c\": 3\n}";
    EXPECT_EQ(less(text, {"b"}), "{\n  \"a\": 1, // one\n  // three\n  \"c\": 3\n}");
    EXPECT_EQ(less(less(text, {"b"}), {"c"}), "{\n  \"a\": 1 // one\n  // three\n}");
    EXPECT_EQ(less(text, {"a", "nothing"}), text);
}

TEST(JsonEdit, RefusesWhatIsNotJson) { EXPECT_THROW(with("{\"a\": 1,}", {"a"}, "2"), LocatedError); }

TEST(JsonEdit, CarriesAChangeOnlyToOneSurePlace) {
    EXPECT_EQ(reapply_change("a = 1; and so on", "a = 22; and so on", "new; a = 1; and so on"),
              "new; a = 22; and so on");
    EXPECT_EQ(reapply_change("a = 1;", "a = 2;", "a = 1; a = 1;"), std::nullopt);
}

// Files as untidy as JSON allows, with a number in each comment.
class Scribbler {
public:
    explicit Scribbler(unsigned seed) : dice_(seed), newline_(seed % 2 == 0 ? "\n" : "\r\n") {}
    std::size_t below(std::size_t count) { return dice_() % count; }

    std::string gap() {
        switch (below(12)) {
            case 0: return fmt::format(" // #{}, \"]}}{}", ++comments_, newline_) + gap();
            case 1: return fmt::format("/* #{} {}// , */", ++comments_, newline_) + gap();
            case 2:
            case 3: return newline_ + std::string(below(4), '\t');
            case 4:
            case 5: return " ";
            default: return "";
        }
    }

    std::string value(int depth, bool record = false) {
        const std::array scalars{"1.50", "-3", "2e2", "true", "null", R"("a\"//,]")", R"("é\\")", R"("")"};
        if (!record && (depth == 0 || below(3) == 0)) return scalars.at(below(scalars.size()));
        record = record || below(2) == 0;
        std::string text = (record ? "{" : "[") + gap();
        for (std::size_t i = 0, count = below(5); i < count; ++i) {
            text += i > 0 ? "," + gap() : "";
            if (record) text += fmt::format("\"k{}\"{}:", i, gap());
            text += gap();
            text += value(depth - 1);
            text += gap();
        }
        return text + (record ? "}" : "]");
    }

private:
    std::mt19937 dice_;
    std::string newline_;
    int comments_ = 0;
};

// What the edit should mean.
Value modelled(const Value& whole, std::span<const std::string> path, const std::optional<Value>& value) {
    if (path.empty()) return *value;
    Record record = whole.is(Value::Type::record) ? whole.record() : Record{};
    if (!value && !record.contains(path[0])) return whole;
    if (!value && path.size() == 1) {
        record.erase(path[0]);
    } else {
        record[path[0]].value = modelled(record[path[0]].value, path.subspan(1), value);
    }
    return record;
}

// The last entry that the path reaches; it may lose its comments, and the rest of the file may not.
std::pair<std::size_t, std::size_t> span_at_stake(const std::string& text, const JsonPath& path) {
    const Source source("", text);
    const Json root = read_json_tree(source);
    const Json* node = &root;
    for (const std::string& key : path) {
        if (node->type != Value::Type::record) break;
        node = node->find(key);
        if (node == nullptr) return {0, 0};
    }
    return {node->key_where.offset, std::max(node->closing, node->where.offset)};
}

TEST(JsonEdit, MeansWhatItShouldAndKeepsTheRestInAnyLayout) {
    for (unsigned seed = 0; seed < 1500; ++seed) {
        Scribbler scribbler(seed);
        const std::string text = scribbler.gap() + scribbler.value(3, true) + (seed % 2 == 0 ? "\n" : "\r\n");
        JsonPath path(1 + scribbler.below(3));
        for (std::string& key : path) key = fmt::format("k{}", scribbler.below(4));
        const auto value = seed % 3 == 0 ? std::nullopt : std::optional(parsed(scribbler.value(2)));
        SCOPED_TRACE(fmt::format("seed {}:\n{}", seed, text));

        const std::string result = edit_json("test.json", text, path, value);
        ASSERT_EQ(parsed(result), modelled(parsed(text), path, value)) << result;
        ASSERT_EQ(edit_json("test.json", result, path, value), result);
        ASSERT_EQ(edit_json("test.json", "\xEF\xBB\xBF" + text, path, value), "\xEF\xBB\xBF" + result);
        ASSERT_EQ(std::ranges::count(result, '\r'), seed % 2 == 0 ? 0 : std::ranges::count(result, '\n')) << result;

        // Every comment and key outside the entry is still there, in order.
        const auto [from, to] = span_at_stake(text, path);
        std::size_t reached = 0;
        for (std::size_t at = text.find_first_of("#k"); at != std::string::npos;
             at = text.find_first_of("#k", at + 1)) {
            if (at >= from && at <= to) continue;
            reached = result.find(text.substr(at, text.find_first_not_of("0123456789", at + 1) - at + 1), reached);
            ASSERT_NE(reached++, std::string::npos) << result;
        }
    }
}

}  // namespace
}  // namespace dogear::editor
