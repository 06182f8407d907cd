// How the clauses in the slice use each property, which decides how coarsely the search may encode it.
#pragma once

#include <algorithm>
#include <numeric>

#include "solve/encoding/variables.hpp"

namespace dogear::solver {

// How much of a number the scripts can observe: its exact value, or only how it compares with constants from `lowest`
// to `highest`, and its remainder by `period`. Of a text or list, they observe all, or only which constant it equals.
struct Observed {
    bool exact = false;
    double lowest = 0;
    double highest = 0;
    std::int64_t period = 1;
    bool capped_above = false;  // by min()
    bool capped_below = false;
    bool exact_sequence = false;
    Values sequences{};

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
    void merge(const Observed& other) {
        constexpr std::int64_t longest_period = 1000;
        period = std::lcm(period, other.period);
        exact = exact || other.exact || period > longest_period;
        if (exact) period = 1;
        lowest = std::min(lowest, other.lowest);
        highest = std::max(highest, other.highest);
        capped_above = capped_above || other.capped_above;
        capped_below = capped_below || other.capped_below;
        exact_sequence = exact_sequence || other.exact_sequence;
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

    void note_store(Operator assignment, const AbstractValue& stored) {
        whole_numbers = whole_numbers && stored.loose == 0 && std::ranges::all_of(stored.known, &Value::is_whole);
        if (assignment == Operator::set) return;
        const bool adds = assignment == Operator::add;
        value.exact = value.exact || !stored.numbers_known() || (!adds && assignment != Operator::subtract);
        for (const Value& step : stored.known) {
            if (step.is(Value::Type::number) && step.number() != 0)
                ((step.number() > 0) == adds ? grows : shrinks) = true;
        }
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
    bool cut = false;      // it is replaced by a part of itself that begins where it does
    bool indexed = false;  // by an expression, so that any field may be meant
    std::map<std::string, NumberUses> fields;
    Observed length;
    AbstractValue added;
    AbstractValue fields_set;
    std::vector<std::pair<const Expr*, PartUse>> part_uses;
};

std::map<PropertyRef, Uses> analyse_uses(const Slice& slice);

}  // namespace dogear::solver
