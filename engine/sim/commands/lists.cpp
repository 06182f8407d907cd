// Commands that make new lists from old, and that change a list by position.
#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "sim/commands/table.hpp"

namespace dogear {
namespace {

void require_list_or_text(const Content& content, const Value& value, std::string_view subject) {
    if (!value.is(Value::Type::list) && !value.is(Value::Type::text))
        fail("{} must be a list or text, not {}", subject, describe(content, value));
}

Value slice_of(const Content& /*content*/, const List& given) {
    const Value& whole = given[0];
    const bool is_text = whole.is(Value::Type::text);
    const auto length = static_cast<std::int64_t>(is_text ? whole.characters() : whole.list().size());
    const auto position = [&](std::int64_t index) {
        return static_cast<std::size_t>(std::clamp<std::int64_t>(index < 0 ? length + index : index, 0, length));
    };
    const std::size_t from = position(given[1].whole());
    const std::size_t count = std::max(from, position(given[2].is_none() ? length : given[2].whole())) - from;
    if (is_text) {
        const std::string_view rest = std::string_view(whole.text()).substr(offset_of_character(whole.text(), from));
        return rest.substr(0, offset_of_character(rest, count));
    }
    const auto part = std::span(whole.list()).subspan(from, count);
    return List(part.begin(), part.end());
}

// A page of a long list costs only what the page holds.
void run_slice(Call& call) {
    call.give(slice_of(call.sim.content, call.frame.values));
    call.sim.work.spend(call[0].is(Value::Type::text) ? 2 * call[0].size() : call.result.size());
}

Value range_of_numbers(const Content& /*content*/, const List& given) {
    const std::int64_t from = given[1].is_none() ? 0 : given[0].whole();
    const std::int64_t to = given[given[1].is_none() ? 0 : 1].whole();
    const auto length = static_cast<std::size_t>(std::clamp<std::int64_t>(to - from, 0, limit::list_length + 1));
    check_list_length(length);
    List numbers;
    numbers.reserve(length);
    for (std::int64_t number = from; number < to; ++number) numbers.emplace_back(number);
    return numbers;
}

// Negative, zero or positive. Any two values have an order, so that a list inside the sorted list may hold anything.
int sort_order(const Content& content, const Value& left, const Value& right) {
    const auto compare = [](const auto& a, const auto& b) { return a < b ? -1 : b < a ? 1 : 0; };
    if (left.type() != right.type()) return compare(left.type(), right.type());
    switch (left.type()) {
        case Value::Type::boolean: return compare(left.truth(), right.truth());
        case Value::Type::number: return compare(left.number(), right.number());
        case Value::Type::text: return left.text().compare(right.text());
        case Value::Type::object: return content[left.object()].id.compare(content[right.object()].id);
        case Value::Type::list: break;
        default: return 0;
    }
    for (std::size_t i = 0; i < left.list().size() && i < right.list().size(); ++i) {
        if (const int order = sort_order(content, left.list()[i], right.list()[i]); order != 0) return order;
    }
    return compare(left.list().size(), right.list().size());
}

void check_sortable(const Content& content, const List& given) {
    const List& entries = given[0].list();
    for (const Value& entry : entries) {
        if (entry.is_none() || entry.is(Value::Type::record))
            fail("sorted cannot put {} in order; sort lists such as [score, name]", describe(entry.type()));
        if (entry.type() != entries[0].type())
            fail("sorted cannot compare {} with {}", describe(content, entries[0]), describe(content, entry));
    }
}

Value sorted_list(const Content& content, const List& given) {
    List entries = given[0].list();
    std::ranges::stable_sort(entries, [&](const Value& a, const Value& b) { return sort_order(content, a, b) < 0; });
    return entries;
}

void run_sorted(Call& call) {
    call.sim.work.spend(call[0].size() * static_cast<std::uint64_t>(std::bit_width(call[0].list().size())));
    run_computed(call);
}

void shuffle_list(Call& call) {
    call.sim.work.spend(2 * call[0].size());
    List entries = call[0].list();
    for (std::size_t i = 0; i + 1 < entries.size(); ++i) {
        const std::int64_t next = roll_dice(call, static_cast<std::int64_t>(i), std::ssize(entries) - 1);
        std::swap(entries[i], entries[static_cast<std::size_t>(next)]);
    }
    call.give(std::move(entries));
}

void check_search(const Content& content, const List& given) {
    require_list_or_text(content, given[0], "index_of's whole");
    if (given[0].is(Value::Type::text) && !given[1].is(Value::Type::text))
        fail("index_of can look only for text in text, not for {}", describe(content, given[1]));
}

Value index_of(const Content& /*content*/, const List& given) {
    if (given[0].is(Value::Type::text)) {
        const std::string_view text = given[0].text();
        const std::size_t offset = find_text(text, given[1].text());
        return offset == std::string_view::npos ? Value() : Value(count_characters(text.substr(0, offset)));
    }
    const List& entries = given[0].list();
    const auto found = std::ranges::find(entries, given[1]);
    return found == entries.end() ? Value() : Value(found - entries.begin());
}

Value sum_of(const Content& /*content*/, const List& given) {
    double total = 0;
    for (const Value& entry : given[0].list()) total += entry.number();
    return finite_result(total);
}

void insert_entry(Call& call) {
    const Value& whole = call.runner.peek(*call.lvalue);
    const std::size_t length = whole.list().size();
    const std::size_t index = call[1] == Value(length) ? length : list_index(whole, call[1]);
    check_list_length(length + 1);
    call.sim.work.spend(length - index);
    const Value& entry = call[2];
    call.runner.modify(*call.lvalue, entry, entry.depth() + 1, [&](Value& list) { list.insert(index, entry); });
}

void remove_entry_at(Call& call) {
    const Value& whole = call.runner.peek(*call.lvalue);
    const std::size_t index = list_index(whole, call[1]);
    call.give(whole.list()[index]);
    // Taking out a nested value means finding the list's depth again.
    call.sim.work.spend(whole.list().size() - (call.result.depth() > 0 ? 0 : index));
    call.runner.modify(*call.lvalue, {}, 0, [index](Value& list) { list.erase(index); });
}

}  // namespace

CommandTable list_commands() {
    using namespace declare;
    const Parameter list{"list", type::list_of(type::any)};
    const Parameter variable{.name = "list", .type = list.type, .changed = true};
    return {
        {.name = "insert",
         .parameters = {variable, {"index", type::count}, {"value", type::any}},
         .writes = {{.of = first, .change = Change::adds, .value = 2}},
         .fails = Failure::by_state,
         .help = "Puts a value into the list in a variable, so that it has that index.",
         .example = R"(insert(solved, 0, "door"))",
         .run = insert_entry},
        {.name = "remove_at",
         .parameters = {variable, {"index", type::count}},
         .result = type::any,
         .formula = Formula::entry,
         .writes = {{.of = first, .change = Change::removes}},
         .fails = Failure::by_state,
         .help = "Takes the value at that index out of the list in a variable, and gives it.",
         .example = "let oldest = remove_at(solved, 0)",
         .run = remove_entry_at},
        {.name = "slice",
         .parameters = {{"whole", type::any}, {"from", type::integer}, {"to", type::integer, optional}},
         .result = type::any,
         .formula = Formula::part,
         .compute = slice_of,
         .check = [](const Content& content,
                     const List& given) { require_list_or_text(content, given[0], "slice's whole"); },
         .help = "Part of a list or text, up to but not including `to`. A negative position counts from the end.",
         .example = "let latest = slice(solved, -3)",
         .run = run_slice},
        {.name = "index_of",
         .parameters = {{"whole", type::any}, {"part", type::any}},
         .result = type::or_none(type::count),
         .compute = index_of,
         .check = check_search,
         .help = "Where a value first is in a list, or text in text, from 0. It gives none if it is not there.",
         .example = R"(let turn = index_of(solved, "door"))",
         .run = run_computed},
        {.name = "range",
         .parameters = {{"from", type::integer}, {"to", type::integer, optional}},
         .result = type::list_of(type::integer),
         .compute = range_of_numbers,
         .help = "The whole numbers up to but not including `to`. Given one number, it counts from 0 up to that.",
         .example = "let digits = range(10)",
         .run = run_computed},
        {.name = "sorted",
         .parameters = {list},
         .result = list.type,
         .formula = Formula::reordered,
         .compute = sorted_list,
         .check = check_sortable,
         .help =
             "A new list in rising order: numbers and text as `<` has them, objects by id, and lists by their first "
             "difference.",
         .example = "let in_order = sorted(solved)",
         .run = run_sorted},
        {.name = "reversed",
         .parameters = {list},
         .result = list.type,
         .formula = Formula::reordered,
         .compute = [](const Content&, const List& given) -> Value {
             return List(given[0].list().rbegin(), given[0].list().rend());
         },
         .help = "A new list, back to front.",
         .example = "let newest_first = reversed(solved)",
         .run = run_computed},
        {.name = "shuffled",
         .parameters = {list},
         .result = list.type,
         .formula = Formula::reordered,
         .uses = {.chance = true},
         .help = "A new list, in an order that chance decides.",
         .example = "let tiles = shuffled(range(9))",
         .run = shuffle_list},
        {.name = "sum",
         .parameters = {{"numbers", type::list_of(type::number)}},
         .result = type::number,
         .compute = sum_of,
         .help = "The total.",
         .example = "let total = sum([score, 10])",
         .run = run_computed},
    };
}

}  // namespace dogear
