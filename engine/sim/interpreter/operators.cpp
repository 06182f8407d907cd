// The script language's binary operators, indexing, and limits on the size of values.
#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "sim/interpreter/script_runner.hpp"

namespace dogear {
namespace {

double arithmetic(Operator op, double left, double right) {
    if (right == 0 && (op == Operator::divide || op == Operator::remainder)) fail("cannot divide by zero");
    double result = 0;
    switch (op) {
        case Operator::add: result = left + right; break;
        case Operator::subtract: result = left - right; break;
        case Operator::multiply: result = left * right; break;
        case Operator::divide: result = left / right; break;
        default:
            result = std::fmod(left, right);
            if (result != 0 && (result < 0) != (right < 0)) result += right;  // so that counting down wraps round
    }
    return finite_result(result);
}

template <class T>
bool ordered(Operator op, const T& left, const T& right) {
    switch (op) {
        case Operator::less: return left < right;
        case Operator::at_most: return left <= right;
        case Operator::greater: return left > right;
        default: return left >= right;
    }
}

bool is_in(WorkBudget& work, const Value& part, const Value& whole) {
    work.spend(whole.is(Value::Type::record) ? part.size() : whole.size());
    if (whole.is(Value::Type::record)) return whole.find(part.text()) != nullptr;
    if (whole.is(Value::Type::text)) return contains_text(whole.text(), part.text());
    return std::ranges::find(whole.list(), part) != whole.list().end();
}

Value with_tidy_numbers(const Value& value) {
    if (value.is(Value::Type::number)) return without_float_noise(value.number());
    if (value.is(Value::Type::record)) {
        Record fields = value.record();
        for (auto& field : fields) field.second.value = with_tidy_numbers(field.second.value);
        return fields;
    }
    if (!value.is(Value::Type::list)) return value;
    List entries = value.list();
    for (Value& entry : entries) entry = with_tidy_numbers(entry);
    return entries;
}

}  // namespace

double finite_result(double number) {
    if (!std::isfinite(number)) fail("the result is too large: it is not a finite number");
    return number;
}

Value apply(ScriptRunner& runner, Operator op, const Value& left, const Value& right) {
    if (op == Operator::equal || op == Operator::unequal) {
        runner.sim.work.spend(std::min(left.size(), right.size()));
        return (left == right) == (op == Operator::equal);
    }
    if (op == Operator::in || op == Operator::not_in)
        return is_in(runner.sim.work, left, right) == (op == Operator::in);
    const bool compares = op >= Operator::less;
    if (left.is(Value::Type::number) && right.is(Value::Type::number)) {
        return compares ? Value(ordered(op, left.number(), right.number()))
                        : Value(arithmetic(op, left.number(), right.number()));
    }
    const bool texts = left.is(Value::Type::text) && right.is(Value::Type::text);
    const bool lists = left.is(Value::Type::list) && right.is(Value::Type::list);
    runner.sim.work.spend(left.size() + right.size());
    if (texts && compares) return ordered(op, left.text(), right.text());
    if (op != Operator::add || !(texts || lists)) {
        fail("cannot work out {} {} {}", describe(runner.sim.content, left), spelling(op),
             describe(runner.sim.content, right));
    }
    check_sum_size(left, right);
    if (texts) return left.text() + right.text();
    List joined = left.list();
    joined.insert(joined.end(), right.list().begin(), right.list().end());
    return joined;
}

void check_text_size(std::size_t bytes) {
    if (bytes > limit::text_size) fail("this text is past the limit of 1 MiB");
}

void check_list_length(std::size_t length) {
    if (length > limit::list_length) fail("this list is past the limit of a million values");
}

void check_total_size(std::uint64_t values) {
    if (values > limit::all_values) fail("script values are past the limit of 10 million in all, counting each copy");
}

void check_depth(int depth) {
    if (depth > limit::value_depth) fail("this value is past the nesting limit of {} levels", limit::value_depth);
}

void check_sum_size(const Value& left, const Value& right) {
    if (left.is(Value::Type::text)) return check_text_size(left.text().size() + right.text().size());
    check_list_length(left.list().size() + right.list().size());
    check_total_size(left.size() + right.size());
}

std::size_t list_index(const Value& list, const Value& index) {
    const std::size_t size = list.list().size();
    if (index.whole() < 0 || index.whole() >= static_cast<std::int64_t>(size)) {
        fail("index {} is outside this list, which has {} value{}", index.whole(), size, size == 1 ? "" : "s");
    }
    return static_cast<std::size_t>(index.whole());
}

Value character_at(const Value& text, const Value& index) {
    const std::size_t size = text.characters();
    if (index.whole() < 0 || index.whole() >= static_cast<std::int64_t>(size))
        fail("index {} is outside this text, which has {} character{}", index.whole(), size, size == 1 ? "" : "s");
    const auto position = static_cast<std::size_t>(index.whole());
    const std::string_view bytes = text.text();
    const std::string_view rest = bytes.substr(size == bytes.size() ? position : offset_of_character(bytes, position));
    return rest.substr(0, offset_of_character(rest, 1));
}

List characters_of(const Value& text) {
    check_list_length(text.characters());
    List characters;
    characters.reserve(text.characters());
    for (std::string_view rest = text.text(); !rest.empty();) {
        const std::size_t size = offset_of_character(rest, 1);
        characters.emplace_back(rest.substr(0, size));
        rest.remove_prefix(size);
    }
    return characters;
}

const Value& element(const Value& holder, const Value& index) {
    if (holder.is(Value::Type::text)) fail("a character of text cannot be changed; make new text with slice() and +");
    if (!holder.is(Value::Type::record)) return holder.list()[list_index(holder, index)];
    const Value* field = holder.find(index.text());
    if (field != nullptr) return *field;
    std::vector<std::string_view> known;
    for (const auto& entry : holder.record()) known.emplace_back(entry.first);
    fail("this record has no field '{}'{}", index.text(), did_you_mean(index.text(), known));
}

bool condition_holds(const Content& content, const Value& test) {
    if (!test.is(Value::Type::boolean)) fail("a condition must be true or false, not {}", describe(content, test));
    return test.truth();
}

std::string display_text(const World& world, const Value& value) {
    if (value.is(Value::Type::text)) return value.text();
    if (value.is_none()) return "none";
    if (value.is(Value::Type::object) && among(world.content[value.object()].kind, kinds::named)) {
        return world.get(value.object(), Key::name).text();
    }
    return world.content.json(with_tidy_numbers(value));
}

}  // namespace dogear
