// The kinds of object that a game is made of, sets of those kinds, and their names.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace dogear {

enum class Kind : std::uint8_t {
    game,
    globals,
    profile,
    room,
    character,
    item,
    dialog,
    screen,
    prop,
    hotspot,
    region,
    walkable_area,
    marker,
    option,
    control,
};

// A set of kinds.
using Kinds = std::uint32_t;
constexpr Kinds bit(Kind kind) { return 1U << static_cast<unsigned>(kind); }
constexpr bool among(Kind kind, Kinds kinds) { return (bit(kind) & kinds) != 0; }

namespace kinds {
constexpr Kinds game = bit(Kind::game), room = bit(Kind::room), character = bit(Kind::character),
                item = bit(Kind::item), dialog = bit(Kind::dialog), prop = bit(Kind::prop),
                hotspot = bit(Kind::hotspot), region = bit(Kind::region), marker = bit(Kind::marker),
                option = bit(Kind::option);
constexpr Kinds screen = bit(Kind::screen), control = bit(Kind::control), widget = screen | control;
constexpr Kinds drawn = prop | character;
constexpr Kinds thing = drawn | hotspot;
constexpr Kinds target = thing | item;
constexpr Kinds area = region | bit(Kind::walkable_area);
constexpr Kinds placed = thing | area | marker;
constexpr Kinds named = placed | room | item | dialog | option | widget;
constexpr Kinds all = named | game | bit(Kind::globals) | bit(Kind::profile);
}  // namespace kinds

// The kinds that have children.
constexpr Kinds parent_kinds = kinds::room | kinds::dialog | kinds::screen;
// The kinds that have files of their own, in the order in which they are loaded and saved.
inline constexpr std::array file_kinds{Kind::room, Kind::character, Kind::item, Kind::dialog, Kind::screen};

std::string_view singular(Kind kind);
// "rooms", "props": the folder, the key in data files and saves, and the word in a full path.
std::string_view group_name(Kind kind);
// The kind that a group name such as "props" means inside a parent. The game is the parent of the file kinds.
std::optional<Kind> group_in(Kind parent, std::string_view word);
// "prop or hotspot"
std::string describe_kinds(Kinds set);
// "an item"
std::string with_article(std::string_view noun);

}  // namespace dogear
