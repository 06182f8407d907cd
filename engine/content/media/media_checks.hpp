// Checks that a picture, sound or font is intact, by its structure and checksums. Decoding would take far longer.
#pragma once

#include <optional>

#include "content/type.hpp"

namespace dogear {

// The type of asset that a path's extension means, in either letter case. A sheet counts as a picture.
std::optional<Type::Form> media_form(std::string_view path);

// Each throws an Error that says what is wrong.
Point picture_size(std::string_view bytes);
void require_sound(std::string_view bytes);
void require_font(std::string_view bytes);

}  // namespace dogear
