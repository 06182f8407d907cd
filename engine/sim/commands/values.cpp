// Commands for lists, records and random choices.
#include <algorithm>

#include "sim/commands/table.hpp"

namespace dogear {
namespace {

void append(Call& call) {
    const Value& entry = call[1];
    check_list_length(call.runner.peek(*call.lvalue).list().size() + 1);
    call.runner.modify(*call.lvalue, entry, entry.depth() + 1, [&](Value& list) { list.append(entry); });
}

void remove_entry(Call& call) {
    const Value& whole = call.runner.peek(*call.lvalue);
    const List& entries = whole.list();
    call.sim.work.spend(whole.size());
    const auto index = static_cast<std::size_t>(std::ranges::find(entries, call[1]) - entries.begin());
    call.give(index < entries.size());
    if (index < entries.size()) call.runner.modify(*call.lvalue, {}, 0, [index](Value& list) { list.erase(index); });
}

std::size_t length_of(const Value& value) {
    if (value.is(Value::Type::text)) return value.characters();
    return value.is(Value::Type::record) ? value.record().size() : value.list().size();
}

void check_sized(const Content& /*content*/, const List& arguments) { length_of(arguments[0]); }

void keys(Call& call) {
    check_list_length(call[0].record().size());
    call.sim.work.spend(call[0].size());
    List names;
    for (const auto& field : call[0].record()) names.emplace_back(field.first);
    call.give(std::move(names));
}

void check_range(const Content& /*content*/, const List& arguments) {
    const std::int64_t low = arguments[0].whole();
    const std::int64_t high = arguments[1].whole();
    if (low > high) fail("random's low, {}, is above its high, {}", low, high);
}

void check_not_empty(const Content& /*content*/, const List& arguments) {
    if (arguments[0].list().empty()) fail("there is nothing to pick from an empty list");
}

void pick(Call& call) {
    const List& entries = call[0].list();
    call.give(entries[static_cast<std::size_t>(roll_dice(call, 0, static_cast<std::int64_t>(entries.size()) - 1))]);
}

}  // namespace

std::int64_t roll_dice(Call& call, std::int64_t low, std::int64_t high) {
    if (call.runner.background) {
        const std::int64_t rolled = call.runner.script.dice.roll(low, high);
        return call.sim.observer != nullptr ? call.sim.observer->background_roll(low, high, rolled) : rolled;
    }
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
    if (call.sim.events.random_rolls.size() < most_reported)
        call.sim.events.random_rolls.push_back({low, high, result});
    return result;
}

CommandTable value_commands() {
    using namespace declare;
    const Parameter variable{.name = "list", .type = type::list_of(type::any), .changed = true};
    return {
        {.name = "append",
         .parameters = {variable, {"value", type::any}},
         .visibility = core,
         .writes = {{.of = first, .change = Change::adds, .value = 1}},
         .help = "Adds to the end of the list in a variable.",
         .example = R"(append(solved, "door"))",
         .run = append},
        {.name = "remove",
         .parameters = {variable, {"value", type::any}},
         .result = type::boolean,
         .writes = {{.of = first, .change = Change::removes, .value = 1}},
         .help = "Takes out its first such value, and gives whether there was one.",
         .example = R"(remove(solved, "door"))",
         .run = remove_entry},
        {.name = "len",
         .parameters = {{"value", type::any}},
         .visibility = core,
         .result = type::count,
         .formula = Formula::length,
         .check = check_sized,
         .help = "The size of a list or record, or the characters in text.",
         .example = "let done = len(solved)",
         .run = [](Call& call) { call.give(length_of(call[0])); }},
        {.name = "keys",
         .parameters = {{"record", type::table_of(type::any)}},
         .result = type::list_of(type::text),
         .help = "A record's field names, sorted.",
         .example = "let moods = keys(chat.attitude)",
         .run = keys},
        {.name = "random",
         .parameters = {{"low", type::integer}, {"high", type::integer}},
         .visibility = core,
         .result = type::integer,
         .formula = Formula::in_range,
         .uses = {.chance = true},
         .check = check_range,
         .help = "A whole number, both ends included.",
         .example = "let die = random(1, 6)",
         .run = [](Call& call) { call.give(roll_dice(call, call[0].whole(), call[1].whole())); }},
        {.name = "pick",
         .parameters = {{"list", type::list_of(type::any)}},
         .result = type::any,
         .formula = Formula::entry,
         .uses = {.chance = true},
         .check = check_not_empty,
         .help = "One of its values, by chance.",
         .example = R"(let reply = pick(["No.", "Never."]))",
         .run = pick},
    };
}

}  // namespace dogear
