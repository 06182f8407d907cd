// How the needed clauses use each property.
#pragma once

#include <algorithm>
#include <numeric>

#include "solve/cells.hpp"

namespace dogear::solver {

// All that is asked of a number.
struct Asked {
    bool exact = false;
    double lowest = 0;
    double highest = 0;
    std::int64_t period = 1;
    bool capped_above = false;  // by min()
    bool capped_below = false;

    void compare_with(const AbstractValue& other) {
        exact = exact || (other.loose & any_number) != 0;
        for (const Value& value : other.known) {
            if (!value.is(Value::Type::number)) continue;
            lowest = std::min(lowest, value.number());
            highest = std::max(highest, value.number());
        }
    }
    void merge(const Asked& other) {
        constexpr std::int64_t longest_period = 1000;
        period = std::lcm(period, other.period);
        exact = exact || other.exact || period > longest_period;
        if (exact) period = 1;
        lowest = std::min(lowest, other.lowest);
        highest = std::max(highest, other.highest);
        capped_above = capped_above || other.capped_above;
        capped_below = capped_below || other.capped_below;
    }
    bool operator==(const Asked&) const = default;
    Clamp clamp(bool grows, bool shrinks, bool whole) const {
        if (exact || grows == shrinks || (period > 1 && !whole) || (grows ? capped_below : capped_above)) return {};
        return {grows ? 1.0 : -1.0, grows ? highest : -lowest, static_cast<double>(period)};
    }
};

struct NumberUses {
    Asked value;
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
    Clamp clamp(const Value& now, const Value& standard, bool counted = false) const {
        if (!now.is(Value::Type::number)) return {};
        return value.clamp(grows || counted, shrinks, whole_numbers && now.is_whole() && standard.is_whole());
    }
};

struct Uses : NumberUses {
    // As a list or record.
    bool unsplit = false;  // it is replaced whole, or reached through a reference
    bool by_field = false;
    bool read_whole = false;
    bool searched = false;
    bool measured = false;
    bool added_to = false;
    bool taken_from = false;
    bool indexed = false;  // by an expression, so that any field may be meant
    std::map<std::string, NumberUses> fields;
    Asked length;
    AbstractValue added;
    AbstractValue fields_set;
    std::vector<std::pair<const Expr*, Touch>> touches;
};

std::map<PropertyRef, Uses> survey_uses(const Slice& slice);

}  // namespace dogear::solver
