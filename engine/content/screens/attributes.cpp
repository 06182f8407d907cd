#include "content/screens/attributes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/content.hpp"

namespace dogear {
namespace type {
namespace {

constexpr Type alignment = choice(alignments);

std::vector<AttributeRow> make_attribute_table() {
    using namespace control_types;
    constexpr unsigned styled = AttributeRow::styled;
    constexpr unsigned per_entry = AttributeRow::per_entry;
#define DOGEAR_ROW(name, key, form, ...) AttributeRow{Attr::name, key, AttributeRow::Form::form, __VA_ARGS__},
    return {DOGEAR_ATTRIBUTES(DOGEAR_ROW)};
#undef DOGEAR_ROW
}

}  // namespace
}  // namespace type

namespace {

std::optional<double> read_share(std::string_view text) {
    if (text.size() < 2 || text.size() > 12 || !text.ends_with('%') || !is_digit(text[0])) return std::nullopt;
    text.remove_suffix(1);
    const bool plain =
        text.find_first_not_of("0123456789.") == std::string_view::npos && std::ranges::count(text, '.') < 2;
    return plain ? std::optional(read_number(text) / 100) : std::nullopt;
}

bool are_sides(const Value& value) {
    const auto is_side = [](const Value& side) {
        const std::optional<Length> length = read_length(side);
        return length && (length->unit == Length::Unit::number || length->unit == Length::Unit::share);
    };
    if (!value.is(Value::Type::list)) return is_side(value);
    return (value.list().size() == 2 || value.list().size() == 4) && std::ranges::all_of(value.list(), is_side);
}

}  // namespace

std::span<const AttributeRow> attribute_rows() {
    static const std::vector<AttributeRow> table = type::make_attribute_table();
    return table;
}

std::optional<Length> read_length(const Value& value) {
    using enum Length::Unit;
    if (value.is(Value::Type::number)) {
        const bool in_range = value.number() >= 0 && value.number() <= limit::coordinate;
        return in_range ? std::optional(Length{number, value.number()}) : std::nullopt;
    }
    if (!value.is(Value::Type::text)) return std::nullopt;
    if (value.text() == "auto") return Length{};
    if (value.text() == "fill") return Length{fill};
    const std::optional<double> part = read_share(value.text());
    return part ? std::optional(Length{share, *part}) : std::nullopt;
}

std::optional<Paint> read_paint(const Value& value) {
    if (!value.is(Value::Type::text)) return std::nullopt;
    const std::string_view text = value.text();
    const std::string_view name = text.substr(0, text.find(' '));
    const std::optional<double> opacity = name.size() == text.size() ? 1 : read_share(text.substr(name.size() + 1));
    if (!opacity || *opacity > 1) return std::nullopt;
    if (name == "none") return Paint{.opacity = 0};
    if (const std::optional<Colour> colour = read_colour(name)) return Paint{*colour, std::nullopt, *opacity};
    const auto index =
        static_cast<std::size_t>(std::ranges::find(theme_colour_names, name) - theme_colour_names.begin());
    return index < theme_colour_names.size() ? std::optional(Paint{{}, index, *opacity}) : std::nullopt;
}

void check_attribute(const Content& content, const AttributeRow& row, const Value& value) {
    const auto require = [&](bool fits, std::string_view wanted) {
        if (!fits) fail("must be {}, not {}", wanted, describe(content, value));
    };
    switch (row.form) {
        case AttributeRow::Form::length:
            return require(read_length(value).has_value(),
                           R"(a number from 0, a share such as "50%", "fill" or "auto")");
        case AttributeRow::Form::sides:
            return require(are_sides(value), "a number from 0, [across, down] or [left, top, right, bottom]");
        case AttributeRow::Form::paint:
            return require(read_paint(value).has_value(),
                           R"("#rrggbb", "#rrggbbaa", "none", or a theme's colour such as "accent" or "panel 90%")");
        default: return check_type(content, row.type, value);
    }
}

}  // namespace dogear
