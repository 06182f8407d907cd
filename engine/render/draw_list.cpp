#include "render/draw_list.hpp"

#include <unordered_map>

#include "render/pixman_view.hpp"

namespace dogear {
namespace {

// Samples `from` once every `step`, starting at `corner` within it, to make an image the size of `part`.
Image stretched(const Image& source, Rect from, Point corner, Point step, Rect part, bool smooth) {
    Image result(part.w, part.h);
    result.opaque = source.opaque;
    const PixmanView view = view_of(source, from);
    pixman_transform_t transform;
    pixman_transform_init_scale(&transform, pixman_double_to_fixed(step.x), pixman_double_to_fixed(step.y));
    transform.matrix[0][2] = pixman_double_to_fixed(corner.x);
    transform.matrix[1][2] = pixman_double_to_fixed(corner.y);
    pixman_image_set_transform(view.get(), &transform);
    pixman_image_set_filter(view.get(), smooth ? PIXMAN_FILTER_BILINEAR : PIXMAN_FILTER_NEAREST, nullptr, 0);
    pixman_image_set_repeat(view.get(), PIXMAN_REPEAT_PAD);
    pixman_image_composite32(PIXMAN_OP_SRC, view.get(), nullptr, view_of(result, result.whole()).get(), 0, 0, 0, 0, 0,
                             0, part.w, part.h);
    return result;
}

// A box filter: each square of `side` by `side` pixels becomes its average. Leftover pixels at the edges are dropped.
Image averaged(const Image& source, Rect from, int side) {
    constexpr std::uint32_t alternate = 0x00FF00FF;  // two channels are summed at once, each in 16 bits
    Image result(from.w / side, from.h / side);
    result.opaque = source.opaque;
    const auto count = static_cast<std::uint32_t>(side * side);
    const auto mean = [count](std::uint32_t sums) { return (sums >> 16U) / count << 16U | (sums & 0xFFFFU) / count; };
    for (int y = 0; y < result.height; ++y) {
        for (int x = 0; x < result.width; ++x) {
            std::uint32_t low = 0;
            std::uint32_t high = 0;
            for (int down = 0; down < side; ++down) {
                const std::uint32_t* row = source.row(from.y + y * side + down) + from.x;
                for (int across = x * side; across < (x + 1) * side; ++across) {
                    low += row[across] & alternate;
                    high += row[across] >> 8U & alternate;
                }
            }
            result.row(y)[x] = mean(high) << 8U | mean(low);
        }
    }
    return result;
}

// Scales the rectangle `from` to `wide` by `high` pixels, and returns only the given part of the result.
Image resized(const Image& source, Rect from, int wide, int high, Rect part, bool smooth) {
    // Bilinear filtering misses pixels when it shrinks by more than half, so squares of them are averaged first.
    const int side = smooth ? std::clamp(std::min(from.w / wide, from.h / high), 1, max_box_filter) : 1;
    const Rect squares{0, 0, from.w / side, from.h / side};
    const Point step{1.0 * squares.w / wide, 1.0 * squares.h / high};
    const Point corner{part.x * step.x, part.y * step.y};
    if (side == 1) return stretched(source, from, corner, step, part, smooth);
    if (std::min(step.x, step.y) >= 2) return resized(averaged(source, from, side), squares, wide, high, part, true);
    // Only the squares under `part` are averaged. Otherwise, moving the pointer over a huge picture would shrink the
    // whole picture on every frame.
    const auto whole = [](double number) { return static_cast<int>(number); };
    const Rect under = squares.intersection(
        {whole(corner.x) - 1, whole(corner.y) - 1, whole(part.w * step.x) + 4, whole(part.h * step.y) + 4});
    const Image smaller =
        averaged(source, {from.x + under.x * side, from.y + under.y * side, under.w * side, under.h * side}, side);
    return stretched(smaller, smaller.whole(), corner - Point{1.0 * under.x, 1.0 * under.y}, step, part, true);
}

std::size_t hash_of(const DrawCommand& command) {
    auto hash = std::hash<ImagePtr>()(command.image);
    for (const int number : {command.to.x, command.to.y, command.to.w, command.from.x, command.from.y})
        hash = hash * 1'000'003 + static_cast<std::size_t>(number);
    return hash;
}

}  // namespace

Image transformed_image(const DrawCommand& command, Rect part) {
    if (command.mirrored) part.x = command.to.w - part.x - part.w;
    Image result = resized(*command.image, command.from, command.to.w, command.to.h, part, command.smooth);
    for (int y = 0; command.mirrored && y < result.height; ++y)
        std::reverse(result.row(y), result.row(y) + result.width);
    if (const Colour tint{command.colour.red, command.colour.green, command.colour.blue}; tint != Colour{}) {
        const PixmanView mask = view_of(tint);
        const PixmanView view = view_of(result, result.whole());
        pixman_image_set_component_alpha(mask.get(), 1);
        pixman_image_composite32(PIXMAN_OP_IN_REVERSE, view_of(Colour{}).get(), mask.get(), view.get(), 0, 0, 0, 0, 0,
                                 0, result.width, result.height);
    }
    return result;
}

// Commands that appear in both frames, in the same order, leave their pixels unchanged. Every other command is dirty.
std::vector<Rect> dirty_rects(const DrawList& before, const DrawList& after) {
    if (before == after) return {};
    std::unordered_map<std::size_t, std::vector<std::size_t>> indices_by_hash;
    for (std::size_t i = 0; i < before.size(); ++i) indices_by_hash[hash_of(before[i])].push_back(i);
    std::vector<Rect> changed;
    std::size_t next = 0;
    const auto mark_removed_up_to = [&](std::size_t end) {
        for (; next < end; ++next) changed.push_back(before[next].visible);
    };
    for (const DrawCommand& command : after) {
        const std::vector<std::size_t>& alike = indices_by_hash[hash_of(command)];
        const auto same = std::find_if(std::ranges::lower_bound(alike, next), alike.end(),
                                       [&](std::size_t i) { return before[i] == command; });
        if (same == alike.end()) {
            changed.push_back(command.visible);
        } else {
            mark_removed_up_to(*same);
            ++next;
        }
    }
    mark_removed_up_to(before.size());
    return changed;
}

}  // namespace dogear
