#include "content/type.hpp"

#include <algorithm>

#include "base/colour.hpp"
#include "base/text.hpp"
#include "content/content.hpp"

namespace dogear {
namespace {

using Form = Type::Form;

std::string range_of(const Type& type) {
    if (type.low <= -limit::whole_number) return "";
    if (type.high >= limit::whole_number) return fmt::format(" of {} or more", type.low);
    return fmt::format(" from {} to {}", type.low, type.high);
}

std::string describe_form(const Type& type) {
    switch (type.form) {
        case Form::any: return "any value";
        case Form::boolean: return "true or false";
        case Form::number: return "a number" + range_of(type);
        case Form::whole: return "a whole number" + range_of(type);
        case Form::text: return "text";
        case Form::colour: return R"(a colour, "#rrggbb" or "#rrggbbaa")";
        case Form::picture: return "a picture's path";
        case Form::sound: return "a sound's path";
        case Form::font: return "a font's path";
        case Form::point: return "a point, [x, y]";
        case Form::polygon: return "a polygon of three or more points";
        case Form::object: return with_article(describe_kinds(type.kinds));
        case Form::place: return "a place (a point, marker, prop, hotspot or character)";
        case Form::marker: return "a marker";
        case Form::slot: return R"(a slot's number, "quick" or "auto")";
        case Form::several: return describe(*type.entry) + ", or a list of them";
        case Form::stack: return "[owner, quantity, order]";
        case Form::list: return type.entry->form == Form::any ? "a list" : "a list, each " + describe(*type.entry);
        case Form::table:
        case Form::record: return "a record";
        case Form::choice: break;
    }
    std::string words;
    for (const std::string_view word : split(type.choices, ' '))
        words += fmt::format("{}\"{}\"", words.empty() ? "" : ", ", word);
    return "one of " + words;
}

// Phrases the error so that it can follow the value's name, as check_type's other errors do.
void require_point(const Value& value) {
    try {
        value.point();
    } catch (const Error& error) {
        fail("cannot be used: {}", error.what());
    }
}

bool is_polygon(const Value& value) {
    if (!value.is(Value::Type::list)) return false;
    const List& points = value.list();
    for (const Value& point : points) require_point(point);
    return points.empty() || points.size() >= 3;
}

bool fits(const Content& content, const Type& type, const Value& value) {
    if (value.is_none()) return type.or_none || type.form == Form::any;
    const bool is_text = value.is(Value::Type::text);
    const auto in_range = [&] { return value.number() >= type.low && value.number() <= type.high; };
    const auto is_object = [&] {
        return value.is(Value::Type::object) && among(content[value.object()].kind, type.kinds);
    };
    const auto is_point = [&] {
        if (value.is_point()) require_point(value);
        return value.is_point();
    };
    switch (type.form) {
        case Form::any: return true;
        case Form::boolean: return value.is(Value::Type::boolean);
        case Form::number: return value.is(Value::Type::number) && (type.low <= -limit::whole_number || in_range());
        case Form::whole: return value.is_whole() && in_range();
        case Form::text:
        case Form::picture:
        case Form::sound:
        case Form::font: return is_text;
        case Form::choice: return is_text && std::ranges::count(split(type.choices, ' '), value.text()) > 0;
        case Form::colour: return is_text && read_colour(value.text());
        case Form::point: return is_point();
        case Form::polygon: return is_polygon(value);
        case Form::object: return is_object();
        case Form::place: return is_object() || is_point();
        case Form::marker: return is_object() || is_point() || is_text;
        case Form::slot: return value.is_whole() || is_text;
        case Form::stack:
            return value.is(Value::Type::list) && value.list().size() == 3 &&
                   fits(content, type::object(type.kinds), value.list()[0]) &&
                   fits(content, type::whole(1), value.list()[1]) && value.list()[2].is_whole();
        case Form::table:
        case Form::record: return value.is(Value::Type::record);
        case Form::several:
            if (!value.is(Value::Type::list)) return fits(content, *type.entry, value);
            break;
        case Form::list: break;
    }
    if (!value.is(Value::Type::list)) return false;
    if (type.entry->form == Form::any) return true;
    for (const Value& entry : value.list()) check_type(content, *type.entry, entry);
    return true;
}

}  // namespace

std::string describe(const Type& type) { return describe_form(type) + (type.or_none ? ", or none" : ""); }

std::string describe(const Content& content, const Value& value) {
    if (value.is(Value::Type::object)) {
        return fmt::format("the {} {}", singular(content[value.object()].kind), content.path(value.object()));
    }
    constexpr std::size_t short_enough = 20;
    if (value.is_none() || value.size() > short_enough) return std::string(describe(value.type()));
    std::string shown = value.is(Value::Type::text) ? "the text " : value.is(Value::Type::number) ? "the number " : "";
    return shown + content.json(value);
}

bool is_of_type(const Content& content, const Type& type, const Value& value) {
    try {
        return fits(content, type, value);
    } catch (const Error&) {
        return false;
    }
}

void check_type(const Content& content, const Type& type, const Value& value) {
    if (!fits(content, type, value)) fail("must be {}, not {}", describe(type), describe(content, value));
}

std::size_t count_points(const Value& polygons) {
    std::size_t points = 0;
    for (const Value& entry : polygons.list()) points += entry.is_point() ? 1 : entry.list().size();
    return points;
}

void check_polygon_size(const Type& type, const Value& value) {
    if (type.form == Form::polygon && count_points(value) > limit::polygon_points)
        fail("is past the limit of 2,000 points in a polygon");
    if (type.entry == nullptr || type.entry->form != Form::polygon) return;
    for (const Value& polygon : value.list()) check_polygon_size(*type.entry, polygon);
    if (count_points(value) > limit::ground_points) fail("is past the limit of 5,000 points in a room's ground");
}

Value conform_to_default(const Content& content, const Value& default_value, Value value) {
    if (default_value.is_none()) {
        check_type(content, type::or_none(type::object(kinds::all)), value);
    } else if (value.type() != default_value.type()) {
        fail("must be {}, not {}", describe(default_value.type()), describe(content, value));
    }
    if (!value.is(Value::Type::record)) return value;
    Record fields = value.record();
    for (auto& [name, field] : fields) {
        field.assigned = true;
        const Value* default_field = default_value.find(name);
        if (default_field == nullptr) continue;
        try {
            field.value = conform_to_default(content, *default_field, std::move(field.value));
        } catch (const Error& error) {
            fail("has a field '{}' that {}", name, error.what());
        }
    }
    fields.insert(default_value.record().begin(), default_value.record().end());
    return fields;
}

}  // namespace dogear
