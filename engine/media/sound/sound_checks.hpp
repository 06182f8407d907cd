// Checks that a sound is intact.
#pragma once

#include <string_view>

namespace dogear {

// Throws an Error that says what is wrong.
void require_sound(std::string_view bytes);

}  // namespace dogear
