// Checks that a font file is whole. HarfBuzz would accept a truncated one, and draw nothing.
#pragma once

#include <string_view>

namespace dogear {

// Throws an Error that says what is wrong.
void require_font(std::string_view bytes);

}  // namespace dogear
