#include "media/pictures/row_sink.hpp"

#include <bit>
#include <cstring>

namespace dogear {
namespace {

static_assert(std::endian::native == std::endian::little, "PixelLayout::bgrx is taken to match Image's pixels");

// Returns the bits that are set in every pixel that it stored.
template <int BytesPerPixel, class Convert>
std::uint32_t store_converted(const std::uint8_t* from, int count, std::uint32_t* to, std::ptrdiff_t step,
                              Convert convert) {
    std::uint32_t common_bits = ~0U;
    for (std::ptrdiff_t i = 0; i < count; ++i) common_bits &= to[i * step] = convert(from + i * BytesPerPixel);
    return common_bits;
}

// Each argument is the share of light that an ink lets through.
std::uint32_t colour_under_inks(std::uint32_t cyan, std::uint32_t magenta, std::uint32_t yellow, std::uint32_t key) {
    return opaque_black | premultiplied(cyan, magenta, yellow, key);
}

}  // namespace

RowSink::RowSink(const PictureHeader& header, Palette palette)
    : upright_(header.orientation == 1), common_bits_(header.has_gaps ? 0 : ~0U) {
    const Rect shown = image_.whole_ = header.shown();
    std::ranges::copy(header.palette, image_.palette_.begin());
    if (palette == Palette::keep && !header.palette.empty())
        image_.indices_.resize(static_cast<std::size_t>(shown.area()));
    else
        image_.colours_ = Image(shown.w, shown.h);

    down_ = shown.w;
    if (header.on_its_side()) std::swap(across_, down_);
    const auto reverse_if = [&](std::initializer_list<int> orientations, std::ptrdiff_t& step, int length) {
        if (std::ranges::count(orientations, header.orientation) == 0) return;
        origin_ += step * (length - 1);
        step = -step;
    };
    reverse_if({2, 3, 7, 8}, across_, header.width);
    reverse_if({3, 4, 6, 7}, down_, header.height);
}

void RowSink::put(const std::uint8_t* pixels, PixelLayout layout, PixelRun run) {
    const std::ptrdiff_t first = origin_ + run.x * across_ + run.y * down_;
    const std::ptrdiff_t step = across_ * run.spacing;
    if (!image_.indices_.empty()) {
        std::uint8_t* const to = image_.indices_.data() + first;
        if (step == 1)
            std::copy_n(pixels, run.count, to);
        else
            for (std::ptrdiff_t i = 0; i < run.count; ++i) to[i * step] = pixels[i];
        return;
    }
    std::uint32_t* const to = image_.colours_.pixels.data() + first;
    using Bytes = const std::uint8_t*;
    switch (layout) {
        case PixelLayout::indexed:
            common_bits_ &=
                store_converted<1>(pixels, run.count, to, step, [&](Bytes at) { return image_.palette_[*at]; });
            break;
        case PixelLayout::rgb:
            store_converted<3>(pixels, run.count, to, step,
                               [](Bytes at) { return premultiplied(at[0], at[1], at[2], 255); });
            break;
        case PixelLayout::rgba:
            common_bits_ &= store_converted<4>(pixels, run.count, to, step,
                                               [](Bytes at) { return premultiplied(at[0], at[1], at[2], at[3]); });
            break;
        case PixelLayout::bgrx:
            store_converted<4>(pixels, run.count, to, step, [](Bytes at) {
                std::uint32_t pixel = 0;
                std::memcpy(&pixel, at, sizeof pixel);
                return pixel | opaque_black;
            });
            break;
        case PixelLayout::cmyk:
            store_converted<4>(pixels, run.count, to, step, [](Bytes at) {
                return colour_under_inks(255U - at[0], 255U - at[1], 255U - at[2], 255U - at[3]);
            });
            break;
        case PixelLayout::inverted_cmyk:
            store_converted<4>(pixels, run.count, to, step,
                               [](Bytes at) { return colour_under_inks(at[0], at[1], at[2], at[3]); });
            break;
    }
}

std::uint8_t* RowSink::memory_if_upright() {
    return upright_ ? reinterpret_cast<std::uint8_t*>(image_.colours_.pixels.data()) : nullptr;
}

DecodedImage RowSink::take() {
    image_.colours_.opaque = common_bits_ >= opaque_black;
    return std::move(image_);
}

}  // namespace dogear
