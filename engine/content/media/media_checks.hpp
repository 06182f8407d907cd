// Checks that a picture, sound or font is intact, by its structure and checksums. Decoding would take far longer.
#pragma once

#include <optional>

#include "content/type.hpp"
#include "media/font_file.hpp"
#include "media/pictures/picture_checks.hpp"
#include "media/sound/sound_checks.hpp"

namespace dogear {

// The type of asset that a path's extension means, in either letter case. Sheets and videos count as pictures.
std::optional<Type::Form> media_form(std::string_view path);

}  // namespace dogear
