// Lists, numbers and chance.
#include <algorithm>

#include "sim/commands/table.hpp"

namespace dogear {
namespace {

void append(Call& call) {
    const Value& entry = call[1];
    if (call.runner.peek(*call.place).list().size() >= limit::list_length)
        fail("this list is past the limit of a million values");
    call.runner.alter(*call.place, entry, entry.depth() + 1, [&](Value& list) { list.append(entry); });
}

void remove_entry(Call& call) {
    const Value& whole = call.runner.peek(*call.place);
    const List& entries = whole.list();
    call.sim.work.charge(std::min(whole.weight(), entries.size() * call[1].weight()));
    const auto index = static_cast<std::size_t>(std::ranges::find(entries, call[1]) - entries.begin());
    call.give(index < entries.size());
    if (index < entries.size()) call.runner.alter(*call.place, {}, 0, [index](Value& list) { list.erase(index); });
}

void len(Call& call) {
    const Value& value = call[0];
    if (value.is(Value::Type::text)) return call.give(value.characters());
    call.give(value.is(Value::Type::record) ? value.record().size() : value.list().size());
}

void keys(Call& call) {
    call.sim.work.charge(call[0].cost_to_copy());
    List names;
    for (const auto& field : call[0].record()) names.emplace_back(field.first);
    call.give(std::move(names));
}

std::int64_t roll(Call& call, std::int64_t low, std::int64_t high) {
    if (low > high) fail("random's low, {}, is above its high, {}", low, high);
    if (call.runner.background) return call.runner.script.dice.roll(low, high);
    State& state = call.sim.now;
    std::int64_t result = state.foreground.dice.roll(low, high);
    if (call.sim.observer != nullptr) result = call.sim.observer->roll(low, high, result);
    if (!state.rolls.empty()) {
        result = state.rolls[0].whole();
        if (result < low || result > high)
            fail("the play fixed this roll at {}, which is not from {} to {}", result, low, high);
        state.rolls.erase(state.rolls.begin());
    }
    constexpr std::size_t most_reported = 1000;
    if (call.sim.events.chances.size() < most_reported) call.sim.events.chances.push_back({low, high, result});
    return result;
}

void random(Call& call) { call.give(roll(call, call[0].whole(), call[1].whole())); }

void pick(Call& call) {
    const List& entries = call[0].list();
    if (entries.empty()) fail("there is nothing to pick from an empty list");
    call.give(entries[static_cast<std::size_t>(roll(call, 0, static_cast<std::int64_t>(entries.size()) - 1))]);
}

}  // namespace

void add_value_commands(CommandTable& table) {
    using namespace declare;
    const Parameter variable{.name = "list", .type = type::list_of(type::any), .changed = true};
    const Parameter a{"a", type::number};
    const Parameter b{"b", type::number};
    table.insert(table.end(), {
                                  {"append",
                                   {variable, {"value", type::any}},
                                   core,
                                   instant,
                                   logic,
                                   "Adds to the end of the list in a variable.",
                                   R"(append(solved, "door"))",
                                   append},
                                  {"remove",
                                   {variable, {"value", type::any}},
                                   extra,
                                   instant,
                                   logic,
                                   "Takes out its first such value, and gives whether there was one.",
                                   R"(remove(solved, "door"))",
                                   remove_entry},
                                  {"len",
                                   {{"value", type::any}},
                                   core,
                                   instant,
                                   pure,
                                   "The size of a list or record, or the characters in text.",
                                   "let done = len(solved)",
                                   len},
                                  {"keys",
                                   {{"record", type::table_of(type::any)}},
                                   extra,
                                   instant,
                                   pure,
                                   "A record's field names, sorted.",
                                   "let moods = keys(chat.attitude)",
                                   keys},
                                  {"random",
                                   {{"low", type::integer}, {"high", type::integer}},
                                   core,
                                   instant,
                                   pure,
                                   "A whole number, both ends included.",
                                   "let die = random(1, 6)",
                                   random},
                                  {"pick",
                                   {{"list", type::list_of(type::any)}},
                                   extra,
                                   instant,
                                   pure,
                                   "One of its values, by chance.",
                                   R"(let reply = pick(["No.", "Never."]))",
                                   pick},
                                  {"min",
                                   {a, b},
                                   extra,
                                   instant,
                                   pure,
                                   "The smaller.",
                                   "score = min(score, 100)",
                                   [](Call& call) { call.give(std::min(call[0].number(), call[1].number())); }},
                                  {"max",
                                   {a, b},
                                   extra,
                                   instant,
                                   pure,
                                   "The larger.",
                                   "score = max(score, 0)",
                                   [](Call& call) { call.give(std::max(call[0].number(), call[1].number())); }},
                                  {"abs",
                                   {a},
                                   extra,
                                   instant,
                                   pure,
                                   "The number without its sign.",
                                   "let gap = abs(score - 50)",
                                   [](Call& call) { call.give(std::abs(call[0].number())); }},
                                  {"floor",
                                   {a},
                                   extra,
                                   instant,
                                   pure,
                                   "Rounded down.",
                                   "let tens = floor(score / 10)",
                                   [](Call& call) { call.give(std::floor(call[0].number())); }},
                                  {"round",
                                   {a},
                                   extra,
                                   instant,
                                   pure,
                                   "Rounded to the nearest whole number.",
                                   "let half = round(score / 2)",
                                   [](Call& call) { call.give(std::round(call[0].number())); }},
                              });
}

}  // namespace dogear
