#include "render/resample.hpp"

#include "render/cpu/pixman_view.hpp"

namespace dogear {
namespace {

// The side of the largest block that one pass can average, with each channel's sum in 16 bits.
constexpr int largest_block = 16;

// Samples `from` once every `step`, starting at `corner` within it, to make an image the size of `part`.
Image stretched(const Image& source, Rect from, Point corner, Point step, Rect part, bool smooth) {
    Image result(part.w, part.h);
    result.opaque = source.opaque;
    const PixmanView view = scaled_view_of(source, from, corner, step, smooth);
    pixman_image_composite32(PIXMAN_OP_SRC, view.get(), nullptr, view_of(result, result.whole()).get(), 0, 0, 0, 0, 0,
                             0, part.w, part.h);
    return result;
}

Image averaged(const Image& source, Rect from, BoxFilter block) {
    constexpr std::uint32_t alternate = 0x00FF00FF;  // two channels are summed at once, each in 16 bits
    Image result(from.w / block.across, from.h / block.down);
    result.opaque = source.opaque;
    const auto count = static_cast<std::uint32_t>(block.across * block.down);
    const auto mean = [count](std::uint32_t sums) { return (sums >> 16U) / count << 16U | (sums & 0xFFFFU) / count; };
    for (int y = 0; y < result.height; ++y) {
        for (int x = 0; x < result.width; ++x) {
            std::uint32_t low = 0;
            std::uint32_t high = 0;
            for (int down = 0; down < block.down; ++down) {
                const std::uint32_t* row = source.row(from.y + y * block.down + down) + from.x;
                for (int across = x * block.across; across < (x + 1) * block.across; ++across) {
                    low += row[across] & alternate;
                    high += row[across] >> 8U & alternate;
                }
            }
            result.row(y)[x] = mean(high) << 8U | mean(low);
        }
    }
    return result;
}

// Beyond one pass, the side is a multiple of the largest block.
int block_side(int source, double drawn) {
    const auto times = static_cast<int>(source / std::max(drawn, 1.0));
    return times <= largest_block ? std::max(times, 1) : largest_block * block_side(source / largest_block, drawn);
}

// Scales the command's image, and returns only the given part of the result.
Image resized(const DrawCommand& command, Rect part) {
    const BoxFilter filter = BoxFilter::of(command);
    const Rect blocks = filter.result_of(command.from);
    const Point step{1.0 * blocks.w / command.to.w, 1.0 * blocks.h / command.to.h};
    const Point corner{part.x * step.x, part.y * step.y};
    if (filter == BoxFilter{}) return stretched(*command.image, command.from, corner, step, part, command.smooth);
    // Only the blocks under `part` are averaged. Otherwise, moving the pointer over a huge picture would shrink the
    // whole picture on every frame.
    const auto whole = [](double number) { return static_cast<int>(number); };
    const Rect under = blocks.intersection(
        {whole(corner.x) - 1, whole(corner.y) - 1, whole(part.w * step.x) + 4, whole(part.h * step.y) + 4});
    const Image smaller = filter.apply(*command.image, command.from, under);
    return stretched(smaller, smaller.whole(), corner - Point{1.0 * under.x, 1.0 * under.y}, step, part, true);
}

}  // namespace

BoxFilter BoxFilter::of(const DrawCommand& command) {
    if (!command.smooth) return {};
    const Affine where = command.to_canvas();
    return {block_side(command.from.w, length(where.across)), block_side(command.from.h, length(where.down))};
}

Image BoxFilter::apply(const Image& source, Rect from, Rect part) const {
    const BoxFilter first{std::min(across, largest_block), std::min(down, largest_block)};
    Image result =
        averaged(source, {from.x + part.x * across, from.y + part.y * down, part.w * across, part.h * down}, first);
    if (first == *this) return result;
    return BoxFilter{across / first.across, down / first.down}.apply(result, result.whole(), {0, 0, part.w, part.h});
}

Image transformed_image(const DrawCommand& command, Rect part) {
    if (command.mirrored) part.x = command.to.w - part.x - part.w;
    Image result = resized(command, part);
    for (int y = 0; command.mirrored && y < result.height; ++y)
        std::reverse(result.row(y), result.row(y) + result.width);
    return result;
}

Image with_straight_alpha(Image image) {
    for (std::uint32_t& pixel : image.pixels) {
        const std::uint32_t alpha = pixel >> 24U;
        if (alpha == 0) continue;
        const auto channel = [&](unsigned shift) {
            return std::min<std::uint32_t>(((pixel >> shift & 255U) * 255 + alpha / 2) / alpha, 255) << shift;
        };
        pixel = alpha << 24U | channel(16) | channel(8) | channel(0);
    }
    return image;
}

}  // namespace dogear
