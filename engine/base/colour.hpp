// An RGBA colour, and the way that authors write one.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace dogear {

struct Colour {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;
    bool operator==(const Colour&) const = default;
};

// Parses "#rrggbb" or "#rrggbbaa".
inline std::optional<Colour> read_colour(std::string_view text) {
    if ((text.size() != 7 && text.size() != 9) || text[0] != '#') return std::nullopt;
    std::uint32_t bits = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, bits, 16).ptr != end) return std::nullopt;
    if (text.size() == 7) bits = bits << 8U | 0xFFU;
    const auto byte = [bits](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return Colour{byte(24), byte(16), byte(8), byte(0)};
}

}  // namespace dogear
