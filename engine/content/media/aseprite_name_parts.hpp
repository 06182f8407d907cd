// Takes apart the names of an Aseprite export's entries. aseprite_names.hpp says why.
#pragma once

#include <optional>

#include "content/media/aseprite_names.hpp"

namespace dogear {

struct NameParts {
    std::string_view layer;
    std::size_t tag = no_tag;
    std::optional<std::size_t> number;
};

// Gives the tags their short names, if each is the sprite's title joined to something else.
void find_short_tag_names(AsepriteExport& exported);
// Nothing, unless every name follows the default pattern and has the same title. If "meta" lists no tags, this adds
// those that the names hold.
std::optional<std::vector<NameParts>> default_name_parts(AsepriteExport& exported);

enum class WhichNumber : std::uint8_t { last, first };
// For any other pattern.
std::vector<NameParts> custom_name_parts(const AsepriteExport& exported, WhichNumber which);

}  // namespace dogear
