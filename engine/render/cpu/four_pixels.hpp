// Arithmetic on four pixels at once, in the compiler's portable vector types.
#pragma once

#include <cstdint>

namespace dogear {

using FourPixels = std::uint32_t __attribute__((vector_size(16)));
using FourInts = std::int32_t __attribute__((vector_size(16)));
// Two channels of each of four pixels, each in 16 bits so that it has room to be multiplied.
using EightChannels = std::uint16_t __attribute__((vector_size(16)));

inline EightChannels blues_and_reds(FourPixels pixels) { return reinterpret_cast<EightChannels>(pixels) & 255; }
inline EightChannels greens_and_alphas(FourPixels pixels) { return reinterpret_cast<EightChannels>(pixels) >> 8; }
inline FourPixels joined_channels(EightChannels blue_red, EightChannels green_alpha) {
    return reinterpret_cast<FourPixels>(blue_red | green_alpha << 8);
}
// Repeats each of four small numbers, so that it lines up with both channels of its pixel.
inline EightChannels for_both_channels(FourPixels numbers) {
    return reinterpret_cast<EightChannels>(numbers | numbers << 16);
}

}  // namespace dogear
