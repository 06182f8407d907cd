#include "analysis/abstract_value.hpp"

#include <algorithm>

namespace dogear {
namespace {

bool is_container(const Value& value) { return (type_bit(value.type()) & any_container) != 0; }

void add_part(AbstractValue& whole, const Value& value) {
    if (!is_container(value)) {
        whole.parts.insert(value);
        return;
    }
    whole.loose_parts |= type_bit(value.type());
    for (const Value& part : contents_of(value)) add_part(whole, part);
}

// Abstract values only grow, so comparing these sizes shows whether one has changed.
auto extent_of(const AbstractValue& whole) {
    return std::tuple(whole.known.size(), whole.loose, whole.parts.size(), whole.loose_parts, whole.shortest,
                      whole.origins.size());
}

}  // namespace

List contents_of(const Value& value) {
    if (value.is(Value::Type::list)) return value.list();
    List fields;
    if (!value.is(Value::Type::record)) return fields;
    for (const auto& field : value.record()) fields.push_back(field.second.value);
    return fields;
}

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

bool AbstractValue::merge(const AbstractValue& other) {
    const auto before = extent_of(*this);
    known.merge(other.known);
    parts.merge(other.parts);
    origins.merge(other.origins);
    loose |= other.loose;
    loose_parts |= other.loose_parts;
    shortest = std::min(shortest, other.shortest);
    return before != extent_of(*this);
}

bool AbstractValue::may_hold(const AbstractValue& entry) {
    const auto before = extent_of(*this);
    shortest = least_length();
    loose |= types() & any_container;
    for (const Value& value : known) {
        for (const Value& part : contents_of(value)) add_part(*this, part);
    }
    for (const Value& value : entry.known) add_part(*this, value);
    parts.merge(entry.parts);
    origins.merge(entry.origins);
    loose_parts |= entry.loose | entry.loose_parts;
    return before != extent_of(*this);
}

Types AbstractValue::types() const {
    Types all = loose;
    for (const Value& value : known) all |= type_bit(value.type());
    return all;
}

std::size_t AbstractValue::least_length() const {
    std::size_t least = shortest;
    for (const Value& value : known) {
        if (value.is(Value::Type::list)) least = std::min(least, value.list().size());
    }
    return least;
}

std::vector<ObjectId> AbstractValue::objects() const {
    std::vector<ObjectId> found;
    for (const Value& value : known) {
        if (value.is(Value::Type::object)) found.push_back(value.object());
    }
    return found;
}

AbstractValue AbstractValue::entries() const {
    AbstractValue entry;
    if ((loose & any_container) != 0) entry = {parts, loose_parts};
    if ((entry.loose & any_container) != 0) entry = {parts, loose_parts, parts, loose_parts, 0};
    for (const Value& value : known) {
        for (const Value& part : contents_of(value)) entry.known.insert(part);
    }
    entry.origins = origins;
    return entry;
}

AbstractValue elements_of(Site site, const AbstractValue& whole) {
    const Types types = whole.types();
    if ((types & any_text) == 0) return whole.entries();
    AbstractValue element = (types & any_container) != 0 ? whole.entries() : AbstractValue{};
    element.merge({.loose = any_text, .origins = {{.site = site, .appended = true}}});
    return element;
}

}  // namespace dogear
