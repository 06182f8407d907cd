// How the clauses in the slice use each property, which decides how coarsely the search may encode it.
#pragma once

#include <algorithm>
#include <numeric>

#include "solve/encoding/variables.hpp"

namespace dogear::solver {

// How much of a number the scripts can observe: its exact value, or only how it compares with constants from `lowest`
// to `highest`, and its remainder by `period`. Of a text or list, they observe all, or only which constant it equals.
struct Observed {
    static constexpr std::int64_t longest_period = 20'000;  // more than a week in minutes

    bool exact = false;
    double lowest = 0;
    double highest = 0;
    std::int64_t period = 1;
    bool capped_above = false;  // by min()
    bool capped_below = false;
    bool exact_sequence = false;
    Values sequences{};
    bool held = false;        // by a script that may wait at a menu
    bool normalised = false;  // a text is compared only after a command such as lower() or trim()

    void compare_with(const AbstractValue& other) {
        exact = exact || (other.loose & any_number) != 0;
        exact_sequence = exact_sequence || (other.loose & (any_text | any_list)) != 0;
        for (const Value& value : other.known) {
            if (value.is(Value::Type::text) || value.is(Value::Type::list)) sequences.insert(value);
            if (!value.is(Value::Type::number)) continue;
            lowest = std::min(lowest, value.number());
            highest = std::max(highest, value.number());
        }
    }
    void widen(double by) {
        lowest -= by;
        highest += by;
    }
    void merge(const Observed& other) {
        period = std::lcm(period, other.period);
        exact = exact || other.exact || period > longest_period;
        if (exact) period = 1;
        lowest = std::min(lowest, other.lowest);
        highest = std::max(highest, other.highest);
        capped_above = capped_above || other.capped_above;
        capped_below = capped_below || other.capped_below;
        exact_sequence = exact_sequence || other.exact_sequence;
        held = held || other.held;
        normalised = normalised || other.normalised;
        sequences.merge(other.sequences);
    }
    bool operator==(const Observed&) const = default;
    Clamp clamp(bool grows, bool shrinks, bool whole) const {
        if (exact || grows == shrinks || (period > 1 && !whole) || (grows ? capped_below : capped_above)) return {};
        return {grows ? 1.0 : -1.0, grows ? highest : -lowest, static_cast<double>(period)};
    }
};

// How a number is read and changed.
struct NumberUses {
    Observed value;
    bool grows = false;
    bool shrinks = false;
    bool whole_numbers = true;
    double largest_step = 0;
    std::int64_t common_step = 0;  // divides every step

    void note_store(Operator assignment, const AbstractValue& stored) {
        whole_numbers = whole_numbers && stored.loose == 0 && std::ranges::all_of(stored.known, &Value::is_whole);
        if (assignment == Operator::set) return;
        const bool adds = assignment == Operator::add;
        value.exact = value.exact || !stored.numbers_known() || (!adds && assignment != Operator::subtract);
        for (const Value& step : stored.known) {
            if (!step.is(Value::Type::number) || step.number() == 0) continue;
            ((step.number() > 0) == adds ? grows : shrinks) = true;
            largest_step = std::max(largest_step, std::abs(step.number()));
            if (step.is_whole()) common_step = std::gcd(common_step, step.whole());
        }
    }
    // Its bound lies a few steps past all that the number is compared with.
    Clamp saturating_clamp() const {
        if (value.exact || value.period > 1 || value.capped_below || !whole_numbers || !grows) return {};
        constexpr double spare_steps = 4;
        return {1, value.highest + spare_steps * largest_step, static_cast<double>(common_step), true};
    }
    Clamp clamp(const Value& now, const Value& by_default, bool counted = false) const {
        if (!now.is(Value::Type::number)) return {};
        return value.clamp(grows || counted, shrinks, whole_numbers && now.is_whole() && by_default.is_whole());
    }
};

// The same for any property. These members describe its use as a list or record.
struct Uses : NumberUses {
    bool unsplit = false;   // it is replaced whole, or reached through a reference
    bool by_field = false;  // one field or index of it is read or assigned
    bool read_whole = false;
    bool searched = false;  // with `in`
    bool measured = false;  // its length is read
    bool added_to = false;
    bool taken_from = false;
    bool continued = false;  // it is replaced by something made from itself
    bool cut = false;        // it is replaced by a part of itself that begins where it does
    bool indexed = false;    // by an expression, so that any field may be meant
    std::map<std::string, NumberUses> fields;
    Observed length;
    AbstractValue added;
    AbstractValue fields_set;
    std::vector<std::pair<const Expr*, PartUse>> part_uses;
};

struct AllUses {
    std::map<PropertyRef, Uses> properties;
    std::map<const Instruction*, Observed> prompts;  // how much is observed of what the player types at each
};
AllUses analyse_uses(const Slice& slice);

// Whether a command gives a text that depends only on the one text that it is given.
inline bool normalises_text(const Command& command) {
    return command.compute != nullptr && command.parameters.size() == 1 && !command.uses.translations &&
           command.parameters[0].type.form == Type::Form::text && command.result->form == Type::Form::text;
}

}  // namespace dogear::solver
