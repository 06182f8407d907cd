// Checks that a sound is intact.
#pragma once

#include <string_view>

namespace dogear {

// Opens the sound with the decoder that plays it. Throws an Error that says what is wrong.
void require_sound(std::string_view bytes);

}  // namespace dogear
