#include "hints/reader.hpp"

#include <cmath>

namespace dogear::hints {
namespace {

bool menu_matches(const World& world, const List& pattern) {
    const auto frame_matches = [&](const Frame& frame, const Value& wanted) {
        const List& parts = wanted.list();
        const std::string_view name = frame.is_command() ? std::string_view(world.content.commands[frame.command].name)
                                                         : frame.code(world.content).name;
        if (parts.size() < 2 || parts[1] != Value(frame.at) || parts[0].text() != name) return false;
        for (std::size_t slot = 0; slot < std::min(frame.values.size(), parts.size() - 2); ++slot) {
            if (!parts[slot + 2].is_none() && parts[slot + 2] != frame.values[slot]) return false;
        }
        return true;
    };
    const std::vector<Frame>& frames = world.state.foreground.frames;
    return std::equal(frames.begin(), frames.end(), pattern.begin(), pattern.end(), frame_matches);
}

bool stacks_match(const Value& stacks, const Value& wanted) {
    if (!stacks.is(Value::Type::list) || !wanted.is(Value::Type::list)) return false;  // the table is damaged
    const List& held = stacks.list();
    const List& pattern = wanted.list();
    const auto same = [](const Value& a, const Value& b) {
        return b.list().size() >= 2 && a.list()[0] == b.list()[0] && a.list()[1] == b.list()[1];
    };
    return held.size() == pattern.size() && std::all_of(held.begin(), held.end(), [&](const Value& stack) {
               return std::any_of(pattern.begin(), pattern.end(), [&](const Value& one) { return same(stack, one); });
           });
}

// None if an edit or a mod has given the property another shape.
Value value_of(const World& world, const Variable& variable) {
    using Form = Variable::Form;
    const Value& held = world.get(variable.object, variable.key);
    // With several heroes, the room on screen is given as none while it is the player's.
    if (variable.object == ObjectId::game && variable.key == Key::room && variable.values.at(0).is_none() &&
        world.player() != ObjectId::none && world.room_of(world.player()) == held.object())
        return {};
    if (variable.form == Form::whole || variable.form == Form::stacks) return held;
    if (held.is(Value::Type::record) && variable.part.is(Value::Type::text)) {
        const Value* field = held.find(variable.part.text());
        return field != nullptr ? *field : Value();
    }
    if (!held.is(Value::Type::list)) return {};
    const List& entries = held.list();
    if (variable.form == Form::length) return entries.size();
    if (variable.form == Form::entry) return std::count(entries.begin(), entries.end(), variable.part);
    const std::size_t index = variable.part.is_whole() ? static_cast<std::size_t>(variable.part.whole()) : SIZE_MAX;
    return index < entries.size() ? entries[index] : Value();
}

bool behave_alike(const Variable& variable, const Value& a, const Value& b) {
    if (variable.direction == 0 || !a.is(Value::Type::number) || !b.is(Value::Type::number)) return a == b;
    const auto is_past = [&](const Value& one) { return one.number() * variable.direction > variable.bound; };
    return a == b || (is_past(a) && is_past(b) &&
                      (variable.period <= 1 || std::fmod(a.number() - b.number(), variable.period) == 0));
}

std::size_t length_of(const Value& code) {
    return code.is(Value::Type::text) ? code.characters() : code.is(Value::Type::list) ? code.list().size() : 0;
}

// Codes longer than any in the table behave as the longest does.
void add_wrong_codes(const Variable& variable, const Value& code, Facts& facts) {
    std::size_t longest = 0;
    for (const std::uint32_t index : variable.wrong_codes)
        longest = std::max(longest, length_of(variable.values[index]));
    for (const std::uint32_t index : variable.wrong_codes) {
        if (length_of(variable.values[index]) == std::min(length_of(code), longest))
            facts.push_back(variable.first + index);
    }
}

}  // namespace

Reading read_facts(const Table& table, const World& world) {
    using Form = Variable::Form;
    Reading reading{{always}};
    Facts& facts = reading.facts;
    facts.reserve(table.variables.size() + 2);
    if (world.get(ObjectId::game, Key::won).truth()) facts.insert(facts.begin(), won);
    for (const Variable& variable : table.variables) {
        const std::size_t before = facts.size();
        const Value now = variable.form == Form::menu ? Value() : value_of(world, variable);
        for (std::uint32_t index = 0; index < variable.values.size(); ++index) {
            const Value& value = variable.values[index];
            if (variable.form == Form::menu     ? value.is(Value::Type::list) && menu_matches(world, value.list())
                : variable.form == Form::stacks ? stacks_match(now, value)
                                                : behave_alike(variable, now, value))
                facts.push_back(variable.first + index);
        }
        if (facts.size() == before) add_wrong_codes(variable, now, facts);
        if (facts.size() > before) continue;
        reading.recognised = false;
        for (std::uint32_t index = 0; index < variable.values.size(); ++index) facts.push_back(variable.first + index);
    }
    return reading;
}

}  // namespace dogear::hints
