#include "render/cpu/row_blender.hpp"

#include <cstring>

#include "render/cpu/four_pixels.hpp"

namespace dogear {
namespace {

// Multiplies channels that each run from 0 to 255, and rounds.
inline EightChannels channel_product(EightChannels a, EightChannels b) {
    const EightChannels product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

template <Blend Mode>
inline EightChannels blended_channels(EightChannels below, EightChannels source, EightChannels uncovered) {
    if constexpr (Mode == Blend::multiply) return channel_product(below, source + uncovered);
    const EightChannels sum = source + (Mode == Blend::add ? below : channel_product(below, uncovered));
    return (Mode == Blend::add ? sum | -(sum >> 8) : sum) & 255;
}

template <Blend Mode, bool Tints>
inline FourPixels blended_pixels(FourPixels below, FourPixels source, FourPixels tint) {
    EightChannels blue_red = blues_and_reds(source);
    EightChannels green_alpha = greens_and_alphas(source);
    if constexpr (Tints) {
        blue_red = channel_product(blue_red, blues_and_reds(tint));
        green_alpha = channel_product(green_alpha, greens_and_alphas(tint));
    }
    const EightChannels uncovered = for_both_channels(reinterpret_cast<FourPixels>(green_alpha) >> 16) ^ 255;
    return joined_channels(blended_channels<Mode>(blues_and_reds(below), blue_red, uncovered),
                           blended_channels<Mode>(greens_and_alphas(below), green_alpha, uncovered));
}

template <Blend Mode, bool Tints>
void blend_row(std::uint32_t* below, const std::uint32_t* source, int count, std::uint32_t tint) {
    const FourPixels tints{tint, tint, tint, tint};
    for (; count >= 4; count -= 4, below += 4, source += 4) {
        std::uint64_t halves[2];
        std::memcpy(halves, source, sizeof halves);
        if ((halves[0] | halves[1]) == 0) continue;  // transparent
        FourPixels over;
        FourPixels under;
        std::memcpy(&over, source, sizeof over);
        std::memcpy(&under, below, sizeof under);
        under = blended_pixels<Mode, Tints>(under, over, tints);
        std::memcpy(below, &under, sizeof under);
    }
    if (count == 0) return;
    // These are the one, two or three pixels that are left, with repeats if there are fewer than three.
    const int middle = count / 2;
    const int last = count - 1;
    const FourPixels rest = blended_pixels<Mode, Tints>(FourPixels{below[0], below[middle], below[last]},
                                                        FourPixels{source[0], source[middle], source[last]}, tints);
    below[0] = rest[0];
    below[middle] = rest[1];
    below[last] = rest[2];
}

template <bool Tints>
auto row_function(Blend mode) {
    if (mode == Blend::normal) return blend_row<Blend::normal, Tints>;
    return mode == Blend::add ? blend_row<Blend::add, Tints> : blend_row<Blend::multiply, Tints>;
}

}  // namespace

RowBlender::RowBlender(Colour colour, Blend mode)
    : blend_(colour == Colour{} ? row_function<false>(mode) : row_function<true>(mode)) {
    const Colour tint = premultiplied(colour);
    tint_ = ((tint.alpha * 256U + tint.red) * 256 + tint.green) * 256 + tint.blue;
}

}  // namespace dogear
