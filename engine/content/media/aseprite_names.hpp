// Works out which frame of the sprite each entry of an Aseprite export shows.
//
// Tags count the sprite's own frames, but "frames" need not list those one for one. Ignore Empty leaves some out, Split
// Layers lists each once for every layer, and Split Tags lists them once for every tag. The only trace of all this is
// in the entries' names. By default a name is "title (layer) #tag 3.aseprite", less the parts that do not apply. The
// artist may choose another pattern, and then the name is searched for a listed layer, a listed tag and a number.
// Where the names show that entries and frames differ, but not how, the sheet is refused.
#pragma once

#include <limits>

#include "base/json_tree.hpp"

namespace dogear {

constexpr std::size_t last_aseprite_frame = 999'999;
constexpr std::size_t no_tag = std::numeric_limits<std::size_t>::max();

struct AsepriteTag {
    std::string name;
    std::string short_name;  // without the sprite's title, if the export's Item Tag added that
    std::size_t from = 0;
    std::size_t to = 0;
    const Json* json = nullptr;  // null if "meta" does not list it
    bool is_exported = true;     // "meta" lists every tag, even when only one tag's frames were exported
};

struct AsepriteExport {
    struct Entry {
        std::string_view name;
        SourceLocation where;
    };
    std::string_view app;
    std::string_view version;
    std::vector<Entry> entries;
    std::vector<AsepriteTag> tags;
    std::vector<std::string_view> layers;
};

// Entries with the same frame and tag are layers of one picture.
struct EntryPlace {
    std::size_t frame = 0;     // of the sprite
    std::size_t tag = no_tag;  // the one in the entry's name
    std::string_view layer;
};

// Gives each entry's place, and completes the tags: a sprite that has none gets "idle". Throws a LocatedError.
std::vector<EntryPlace> place_entries(AsepriteExport& exported);

}  // namespace dogear
