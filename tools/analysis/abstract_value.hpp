// An abstract value describes every value that a variable or an expression might have, and where those come from.
#pragma once

#include "analysis/shared_set.hpp"
#include "content/content.hpp"

namespace dogear {

// Orders values by type, and then by what they hold.
struct ValueOrder {
    bool operator()(const Value& left, const Value& right) const;
};
using Values = SharedSet<Value, ValueOrder>;

// A set of value types.
using Types = unsigned;
constexpr Types type_bit(Value::Type type) { return 1U << static_cast<unsigned>(type); }
constexpr Types any_boolean = type_bit(Value::Type::boolean), any_number = type_bit(Value::Type::number),
                any_text = type_bit(Value::Type::text), any_list = type_bit(Value::Type::list),
                any_record = type_bit(Value::Type::record), any_container = any_list | any_record;

// One property of one object.
struct PropertyRef {
    ObjectId object = ObjectId::none;
    Key key = Key::none;
    auto operator<=>(const PropertyRef&) const = default;  // NOLINT(modernize-use-nullptr)
};

// An expression, with the routine that it is written in.
struct Site {
    const Routine* routine = nullptr;
    const Expr* expr = nullptr;

    SourceLocation where() const { return routine->where(expr->offset); }
    Site operand(std::size_t i) const { return {routine, &expr->operands[i]}; }
    bool is_text() const { return expr->op == Expr::Op::constant && expr->value.is(Value::Type::text); }
    auto operator<=>(const Site&) const = default;  // NOLINT(modernize-use-nullptr)
};

// A place where the author wrote a text or named an object. What the engine supplies, such as the thing that was
// clicked, has no origin.
struct Origin {
    Site site;               // a constant, or an expression that builds text or looks objects up; or else
    PropertyRef property{};  // a default in a data file
    bool appended = false;   // the site builds text from parts that are not known, as `+=` and `upper` do
    auto operator<=>(const Origin&) const = default;  // NOLINT(modernize-use-nullptr)
};

struct AbstractValue {
    Values known;  // the possible values that are listed one by one
    // The "loose" types, of which any value at all is possible too. Objects are never loose: they are always listed.
    Types loose = 0;
    // What a loose list or record may hold, at any depth, and the least length of such a list.
    Values parts;
    Types loose_parts = 0;
    std::size_t shortest = SIZE_MAX;
    // Where the value, and everything inside it, was written.
    SharedSet<Origin> origins;

    // Allows the other's values too. Returns whether any was new.
    bool merge(const AbstractValue& other);
    // Allows this list or record to hold the entry. Returns whether that was new.
    bool may_hold(const AbstractValue& entry);

    Types types() const;
    bool only(Types allowed) const { return (types() & ~allowed) == 0; }
    bool numbers_known() const { return loose == 0 && only(any_number); }
    std::size_t least_length() const;
    std::vector<ObjectId> objects() const;
    // What the entries of this list, or the fields of this record, might be.
    AbstractValue entries() const;
};

// What indexing a value, or looping over it, might give at this site: an entry, or a character of text.
AbstractValue elements_of(Site site, const AbstractValue& whole);

// The entries of a list or the fields of a record. Any other value holds nothing.
List contents_of(const Value& value);

}  // namespace dogear
