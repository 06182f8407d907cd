// The kinds of control, and the table of their attributes, which is made from attribute_list.hpp.
#pragma once

#include <optional>
#include <span>

#include "base/colour.hpp"
#include "content/screens/attribute_list.hpp"
#include "content/type.hpp"

namespace dogear {

enum class ControlType : std::uint8_t {
    screen,
    label,
    picture,
    button,
    list,
    field,
    slider,
    checkbox,
    row,
    column,
    grid,
    stack,
    pane,
    include,
};
inline constexpr auto control_type_names =
    std::to_array<std::string_view>({"screen", "label", "picture", "button", "list", "field", "slider", "checkbox",
                                     "row", "column", "grid", "stack", "pane", "include"});
inline std::string_view name_of(ControlType type) { return control_type_names.at(static_cast<std::size_t>(type)); }

// A set of control types.
using ControlTypes = std::uint32_t;
constexpr ControlTypes bit(ControlType type) { return 1U << static_cast<unsigned>(type); }
constexpr bool among(ControlType type, ControlTypes types) { return (bit(type) & types) != 0; }

namespace control_types {
constexpr ControlTypes root = bit(ControlType::screen), list = bit(ControlType::list), field = bit(ControlType::field),
                       slider = bit(ControlType::slider), grid = bit(ControlType::grid),
                       include = bit(ControlType::include);
constexpr ControlTypes all = (include << 1U) - 1, inner = all & ~root;
constexpr ControlTypes bound = field | slider | bit(ControlType::checkbox);
constexpr ControlTypes pictured = bit(ControlType::label) | bit(ControlType::picture) | bit(ControlType::button) | list;
constexpr ControlTypes worded = pictured | slider | bit(ControlType::checkbox);
constexpr ControlTypes open = root | list | bit(ControlType::button) | bit(ControlType::pane);  // to any `layout`
constexpr ControlTypes holder =
    open | grid | bit(ControlType::row) | bit(ControlType::column) | bit(ControlType::stack);
constexpr ControlTypes pressed = inner & ~bound & ~include;
}  // namespace control_types

enum class Attr : std::uint8_t {
#define DOGEAR_ATTR(name, ...) name,
    DOGEAR_ATTRIBUTES(DOGEAR_ATTR)
#undef DOGEAR_ATTR
};

constexpr std::string_view alignments = "top_left top top_right left center right bottom_left bottom bottom_right";
constexpr std::string_view icon_names =
    "menu left right up down bin plus warning erase eye talk walk hand bag pointer hourglass cross magnifier diamond";

struct AttributeRow {
    // How it is written. Any form from `value` on may also be text with an {expression}, which is kept current.
    enum class Form : std::uint8_t {
        fixed,       // a value of its type
        expression,  // an expression in quotes
        wording,     // text for players to read
        value,       // a value of its type
        length,      // see read_length
        sides,       // one, two or four numbers or shares
        paint,       // see read_paint
    };
    static constexpr unsigned styled = 1;     // a style may hold it, and so may `hover` and the other looks
    static constexpr unsigned per_entry = 2;  // on a list, it is about each entry and can use `value`

    Attr attr;
    std::string_view key;
    Form form;
    Type type;
    ControlTypes controls;
    unsigned flags;
    std::string_view help;

    bool has(unsigned flag) const { return (flags & flag) != 0; }
};
std::span<const AttributeRow> attribute_rows();
inline const AttributeRow& row_of(Attr attr) { return attribute_rows()[static_cast<std::size_t>(attr)]; }
// Throws an Error, worded to follow the key, unless the attribute can have this value.
void check_attribute(const Content& content, const AttributeRow& row, const Value& value);

// A number, "50%", "fill" or "auto".
struct Length {
    enum class Unit : std::uint8_t { automatic, number, share, fill };
    Unit unit = Unit::automatic;
    double amount = 0;  // a share is from 0 to 1
};
std::optional<Length> read_length(const Value& value);

// "#rrggbb", "#rrggbbaa", "none", or a colour of the game's theme. An opacity may follow: "panel 90%".
struct Paint {
    Colour colour{};
    std::optional<std::size_t> theme_colour{};  // an index into theme_colour_names, in place of `colour`
    double opacity = 1;
};
inline constexpr auto theme_colour_names =
    std::to_array<std::string_view>({"panel", "edge", "text", "dim", "accent", "shade", "raised", "sunk", "lit"});
std::optional<Paint> read_paint(const Value& value);

}  // namespace dogear
