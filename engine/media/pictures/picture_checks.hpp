// Checks that a picture is intact. Each function throws an Error that says what is wrong.
#pragma once

#include <string_view>

#include "base/geometry.hpp"

namespace dogear {

// Reads only the header.
Point checked_header_size(std::string_view bytes);
Point picture_size(std::string_view bytes);

}  // namespace dogear
