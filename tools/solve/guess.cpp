// One guess: what a single value might be.
#include <algorithm>

#include "solve/guesses.hpp"

namespace dogear::solver {
namespace {

bool is_holder(const Value& value) { return (type_bit(value.type()) & any_holder) != 0; }

List contents_of(const Value& value) {
    if (value.is(Value::Type::list)) return value.list();
    List fields;
    if (!value.is(Value::Type::record)) return fields;
    for (const auto& field : value.record()) fields.push_back(field.second.value);
    return fields;
}

void add_part(Guess& guess, const Value& value) {
    if (!is_holder(value)) {
        guess.parts.insert(value);
        return;
    }
    guess.loose_parts |= type_bit(value.type());
    for (const Value& part : contents_of(value)) add_part(guess, part);
}

auto extent_of(const Guess& guess) {
    return std::tuple(guess.known.size(), guess.loose, guess.parts.size(), guess.loose_parts, guess.shortest);
}

}  // namespace

bool ValueOrder::operator()(const Value& left, const Value& right) const {
    if (left.type() != right.type()) return left.type() < right.type();
    switch (left.type()) {
        case Value::Type::boolean: return !left.truth() && right.truth();
        case Value::Type::number: return left.number() < right.number();
        case Value::Type::object: return left.object() < right.object();
        case Value::Type::text: return left.text() < right.text();
        case Value::Type::list: return std::ranges::lexicographical_compare(left.list(), right.list(), *this);
        case Value::Type::record:
            return std::ranges::lexicographical_compare(
                left.record(), right.record(), [this](const auto& a, const auto& b) {
                    return a.first != b.first ? a.first < b.first : (*this)(a.second.value, b.second.value);
                });
        default: return false;
    }
}

bool Guess::merge(const Guess& other) {
    const auto before = extent_of(*this);
    known.insert(other.known.begin(), other.known.end());
    parts.insert(other.parts.begin(), other.parts.end());
    loose |= other.loose;
    loose_parts |= other.loose_parts;
    shortest = std::min(shortest, other.shortest);
    return before != extent_of(*this);
}

bool Guess::may_hold(const Guess& entry) {
    const auto before = extent_of(*this);
    shortest = least_length();
    loose |= types() & any_holder;
    for (const Value& value : known) {
        for (const Value& part : contents_of(value)) add_part(*this, part);
    }
    for (const Value& value : entry.known) add_part(*this, value);
    parts.insert(entry.parts.begin(), entry.parts.end());
    loose_parts |= entry.loose | entry.loose_parts;
    return before != extent_of(*this);
}

Types Guess::types() const {
    Types all = loose;
    for (const Value& value : known) all |= type_bit(value.type());
    return all;
}

std::size_t Guess::least_length() const {
    std::size_t least = shortest;
    for (const Value& value : known) {
        if (value.is(Value::Type::list)) least = std::min(least, value.list().size());
    }
    return least;
}

std::vector<ObjectId> Guess::objects() const {
    std::vector<ObjectId> found;
    for (const Value& value : known) {
        if (value.is(Value::Type::object)) found.push_back(value.object());
    }
    return found;
}

Guess Guess::entries() const {
    Guess entry;
    if ((loose & any_holder) != 0) entry = {parts, loose_parts};
    if ((entry.loose & any_holder) != 0) entry = {parts, loose_parts, parts, loose_parts, 0};
    for (const Value& value : known) {
        for (const Value& part : contents_of(value)) entry.known.insert(part);
    }
    return entry;
}

}  // namespace dogear::solver
