// The types of built-in properties and of commands' parameters, and the checks of values against them.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "base/limits.hpp"
#include "base/value.hpp"
#include "content/kind.hpp"

namespace dogear {

class Content;
struct FieldType;

struct Type {
    enum class Form : std::uint8_t {
        any,
        boolean,
        number,
        whole,
        text,
        choice,
        colour,
        picture,
        sound,
        font,
        point,
        polygon,
        object,
        place,   // a point, or an object that has a position
        marker,  // of the room given just before it
        slot,
        stack,    // [owner, quantity, order]
        list,     // of `entry`
        several,  // an `entry`, or a list of them
        table,    // any keys, each with an `entry`
        record,   // some of `fields`
    };
    Form form = Form::any;
    Kinds kinds = 0;
    bool or_none = false;
    double low = -limit::whole_number;
    double high = limit::whole_number;
    std::string_view choices{};  // with spaces between
    const Type* entry = nullptr;
    std::span<const FieldType> fields{};
};

struct FieldType {
    std::string_view name;
    Type type;
};

namespace type {
using Form = Type::Form;
inline constexpr Type any{}, boolean{Form::boolean}, text{Form::text}, colour{Form::colour}, picture{Form::picture},
    sound{Form::sound}, font{Form::font}, point{Form::point}, polygon{Form::polygon}, slot{Form::slot},
    number{Form::number}, integer{Form::whole}, place{Form::place, kinds::placed}, marker{Form::marker, kinds::marker};
constexpr Type between(double low, double high) { return {.form = Form::number, .low = low, .high = high}; }
constexpr Type whole(double low, double high = limit::whole_number) {
    return {.form = Form::whole, .low = low, .high = high};
}
constexpr Type object(Kinds kinds) { return {Form::object, kinds}; }
constexpr Type choice(std::string_view words) { return {.form = Form::choice, .choices = words}; }
constexpr Type list_of(const Type& entry) { return {.form = Form::list, .entry = &entry}; }
constexpr Type one_or_more(const Type& entry) { return {.form = Form::several, .entry = &entry}; }
constexpr Type table_of(const Type& entry) { return {.form = Form::table, .entry = &entry}; }
constexpr Type record(std::span<const FieldType> fields) { return {.form = Form::record, .fields = fields}; }
constexpr Type or_none(Type type) {
    type.or_none = true;
    return type;
}
inline constexpr Type count = whole(0), seconds = between(0, 1e9), room = object(kinds::room),
                      character = object(kinds::character), item = object(kinds::item),
                      facing = choice("down up left right down_left down_right up_left up_right");
}  // namespace type

// "a number from 0 to 1"
std::string describe(const Type& type);
// A value as a message shows it: "the room rooms.hall", "3".
std::string describe(const Content& content, const Value& value);

bool is_of_type(const Content& content, const Type& type, const Value& value);
// Throws an Error unless the value is of the type.
void check_type(const Content& content, const Type& type, const Value& value);
// Throws an Error if a polygon, or a list of them, has too many points. Saves are not held to this, since older ones
// may have more.
void check_polygon_size(const Type& type, const Value& value);
// The number of points in a polygon, or in a list of polygons.
std::size_t count_points(const Value& polygons);

// As check_type, for a custom property, which keeps the type of its default, field by field in a record.
// Gives the value with its fields marked as assigned, and the default for any that it lacks.
Value conform_to_default(const Content& content, const Value& default_value, Value value);

}  // namespace dogear
