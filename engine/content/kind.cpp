#include "content/kind.hpp"

#include <bit>

namespace dogear {
namespace {

struct KindNames {
    std::string_view one;
    std::string_view group;
    Kind parent;
};

constexpr std::array<KindNames, 15> names{{
    {"game", "game", Kind::profile},
    {"set of globals", "globals", Kind::profile},
    {"profile", "profile", Kind::profile},
    {"room", "rooms", Kind::game},
    {"character", "characters", Kind::game},
    {"item", "items", Kind::game},
    {"dialog", "dialogs", Kind::game},
    {"screen", "screens", Kind::game},
    {"prop", "props", Kind::room},
    {"hotspot", "hotspots", Kind::room},
    {"region", "regions", Kind::room},
    {"walkable area", "walkable_areas", Kind::room},
    {"marker", "markers", Kind::room},
    {"option", "options", Kind::dialog},
    {"control", "controls", Kind::screen},
}};

}  // namespace

std::string_view singular(Kind kind) { return names.at(static_cast<std::size_t>(kind)).one; }

std::string_view group_name(Kind kind) { return names.at(static_cast<std::size_t>(kind)).group; }

std::optional<Kind> group_in(Kind parent, std::string_view word) {
    for (auto i = static_cast<std::size_t>(Kind::room); i < names.size(); ++i) {
        if (names[i].parent == parent && names[i].group == word) return static_cast<Kind>(i);
    }
    return std::nullopt;
}

std::string describe_kinds(Kinds set) {
    if ((set & kinds::named) == kinds::named) return "object";
    std::string words;
    while (set != 0) {
        const auto kind = static_cast<Kind>(std::countr_zero(set));
        set &= ~bit(kind);
        if (!words.empty()) words += set == 0 ? " or " : ", ";
        words += singular(kind);
    }
    return words;
}

std::string with_article(std::string_view noun) {
    const bool vowel = std::string_view("aeiou").find(noun[0]) != std::string_view::npos;
    return std::string(vowel ? "an " : "a ").append(noun);
}

}  // namespace dogear
