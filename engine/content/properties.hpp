#pragma once

#include <span>
#include <string_view>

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
    given,     // data files set it, and scripts may change it
    fixed,     // data files set it, and nothing changes it
    started,   // data files set it, and only commands change it
    tracked,   // the engine keeps it, and scripts may change it
    kept,      // the engine keeps it, and scripts may read it
    inner,     // the engine's own
    computed,  // worked out when a script reads it
};

struct Property {
    Key key;
    std::string_view name;
    Kinds core;
    Kinds extra;
    Access access;
    Type type;
    Value standard;
    std::string_view help;

    bool belongs_to(Kind kind) const { return among(kind, core | extra); }
    bool in_data_files(Kind kind) const;
    bool assignable(Kind kind) const;
    bool saved() const { return access != Access::fixed && access != Access::computed; }
};

std::span<const Property> properties();
inline const Property& property(Key built_in) { return properties()[static_cast<std::size_t>(built_in)]; }
// Key::none if there is no such built-in property.
Key built_in_key(std::string_view name);

}  // namespace dogear
