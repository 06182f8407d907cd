// The table of built-in properties, which is made from property_list.hpp.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "content/property_list.hpp"
#include "content/type.hpp"

namespace dogear {

// Names a property. The built-in ones are fixed; a Content numbers its authors' own from first_custom.
enum class Key : std::uint32_t {
#define DOGEAR_KEY(name, ...) name,
    DOGEAR_PROPERTIES(DOGEAR_KEY)
#undef DOGEAR_KEY
        first_custom,
    none = UINT32_MAX,
};

constexpr bool is_custom(Key key) { return key >= Key::first_custom; }

enum class Access : std::uint8_t {
    writable,      // data files set it, and scripts may change it
    fixed,         // data files set it, and nothing changes it
    command_only,  // data files set it, and only commands change it
    tracked,       // the engine keeps it, and scripts may change it
    read_only,     // the engine keeps it, and scripts may read it
    inner,         // the engine's own
    computed,      // worked out when a script reads it
};

// Facts about a property that tools reason from. Most properties have none.
using Traits = std::uint32_t;
namespace trait {
constexpr Traits engine_sets = 1U << 0U;  // commands or the engine also change it, though its access is `writable`
// Its value depends on timing or on exactly where the player clicked, so `solve` does not follow it.
constexpr Traits incidental = 1U << 1U;
constexpr Traits shapes_ground = 1U << 2U;    // it gives the outline or place of an area or an obstacle
constexpr Traits switches_ground = 1U << 3U;  // it turns one on or off
constexpr Traits shapes_clicks = 1U << 4U;    // it decides where a thing can be clicked, or what is in front
constexpr Traits switches_clicks = 1U << 5U;  // it decides whether a thing can be clicked at all
constexpr Traits relative_point = 1U << 6U;   // a point in the room, measured from `position`
}  // namespace trait

struct Property {
    Key key;
    std::string_view name;
    Kinds core;   // the kinds on which authors may not reuse its name
    Kinds extra;  // the kinds on which a custom property of the same name hides it
    Access access;
    Type type;
    Value default_value;
    std::string_view help;
    Traits traits = 0;

    bool has(Traits any_of) const { return (traits & any_of) != 0; }
    bool belongs_to(Kind kind) const { return among(kind, core | extra); }
    bool in_data_files(Kind kind) const;
    bool assignable(Kind kind) const;
    bool saved() const { return access != Access::fixed && access != Access::computed; }
};

std::span<const Property> properties();
inline const Property& property(Key built_in) { return properties()[static_cast<std::size_t>(built_in)]; }
inline bool has_trait(Key key, Traits any_of) { return !is_custom(key) && property(key).has(any_of); }
std::vector<Key> keys_with(Traits any_of);
// Key::none if there is no such built-in property.
Key built_in_key(std::string_view name);

}  // namespace dogear
