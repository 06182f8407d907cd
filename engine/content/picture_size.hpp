// What a picture's header says, found without decoding it.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/geometry.hpp"

namespace dogear {

// Throws a Problem unless it is a PNG, JPEG or WebP within the limit.
Point stated_size(std::string_view bytes);

// For reading such formats. These throw a Problem past the end.
std::string_view bytes_at(std::string_view bytes, std::size_t at, std::size_t size);
std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t size);

}  // namespace dogear
