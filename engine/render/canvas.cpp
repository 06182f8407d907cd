#include "render/canvas.hpp"

#include <array>
#include <cmath>

#include "base/limits.hpp"
#include "render/cpu/placed.hpp"

namespace dogear {
namespace {

bool same_pixels(const DrawCommand& a, const DrawCommand& b) {
    return a.image == b.image && a.from == b.from && a.to.w == b.to.w && a.to.h == b.to.h;
}

bool has_same_pixels(const DrawList& list, const DrawCommand& command) {
    return std::ranges::any_of(
        list, [&](const DrawCommand& one) { return same_pixels(one, command) || has_same_pixels(one.layer, command); });
}

template <std::size_t Count>
std::string_view bytes_of(const std::array<std::intptr_t, Count>& fields) {
    return {reinterpret_cast<const char*>(fields.data()), sizeof fields};
}

// Thousands of particles would make a region so intricate that clipping to it costs more than it saves. So many
// rectangles are replaced by the squares of a grid that they touch.
std::vector<Rect> coarsened(std::vector<Rect> changed, Rect whole) {
    constexpr std::size_t most_kept = 1024;
    constexpr int side = 64;
    if (changed.size() <= most_kept) return changed;
    const int columns = (whole.w + side - 1) / side;
    std::vector<bool> touched(static_cast<std::size_t>(columns) * (whole.h / side + 1));
    std::vector<Rect> squares;
    for (const Rect& one : changed) {
        const Rect part = one.intersection(whole);
        for (int y = part.y / side; !part.empty() && y * side < part.y + part.h; ++y) {
            for (int x = part.x / side; x * side < part.x + part.w; ++x) {
                auto seen = touched[static_cast<std::size_t>(y) * columns + x];
                if (!seen) squares.push_back(whole.intersection({x * side, y * side, side, side}));
                seen = true;
            }
        }
    }
    return squares;
}

void resize_commands(DrawList& list, double factor) {
    const auto resize = [factor](Rect& part) {
        const auto at = [factor](int edge) { return static_cast<int>(std::lround(edge * factor)); };
        part = {at(part.x), at(part.y), at(part.x + part.w) - at(part.x), at(part.y + part.h) - at(part.y)};
    };
    for (DrawCommand& command : list) {
        resize(command.to);
        resize(command.visible);
        if (command.placement) command.place(Affine::scaling(factor, factor) * *command.placement);
        command.visible = command.visible.intersection(command.to);
        command.smooth = command.smooth || factor < 1;
        resize_commands(command.layer, factor);
    }
}

}  // namespace

std::size_t Canvas::budget() const { return std::max<std::size_t>(limit::mebibyte, whole_.area() * 2); }

std::shared_ptr<const Canvas::TransformedImage> Canvas::cached_transform(const DrawCommand& command) {
    const std::array<std::intptr_t, 8> key_fields{reinterpret_cast<std::intptr_t>(command.image.get()),
                                                  command.from.x,
                                                  command.from.y,
                                                  command.from.w,
                                                  command.from.h,
                                                  command.to.w,
                                                  command.to.h,
                                                  (command.mirrored ? 2 : 0) + (command.smooth ? 1 : 0)};
    const std::string_view key = bytes_of(key_fields);
    // A large picture changes size on every frame of a zoom, so it is cached only if the last frame had this size too.
    const std::int64_t screen = whole_.area();
    if (command.to.area() > screen / 8 && !transformed_.has(key)) {
        if (command.to.area() > screen * 4 || !has_same_pixels(previous_frame_.commands(), command)) return nullptr;
    }
    return transformed_.get(key, [&] {
        return std::make_shared<const TransformedImage>(
            TransformedImage{transformed_image(command, {0, 0, command.to.w, command.to.h}), command.image});
    });
}

std::shared_ptr<const Canvas::TransformedImage> Canvas::cached_box_filter(const DrawCommand& command,
                                                                          BoxFilter filter) {
    const Rect from = command.from;
    const std::array<std::intptr_t, 7> key_fields{reinterpret_cast<std::intptr_t>(command.image.get()),
                                                  from.x,
                                                  from.y,
                                                  from.w,
                                                  from.h,
                                                  filter.across,
                                                  filter.down};
    return transformed_.get(bytes_of(key_fields), [&] {
        return std::make_shared<const TransformedImage>(
            TransformedImage{filter.apply(*command.image, from, filter.result_of(from)), command.image});
    });
}

// This is called for clean pictures too, with `where` empty, so that their copies stay in the cache.
void Canvas::paint_picture(const DrawCommand& command, PixelTarget& target, Rect where) {
    if (command.placement) {
        const BoxFilter filter = BoxFilter::of(command);
        const auto copy = filter == BoxFilter{} ? nullptr : cached_box_filter(command, filter);
        if (where.empty()) return;
        return copy ? paint_placed(command, &copy->image, copy->image.whole(), target, where)
                    : paint_placed(command, command.image.get(), command.from, target, where);
    }
    const auto copy = command.transforms_image() ? cached_transform(command) : nullptr;
    if (where.empty()) return;
    // Blends an image, of which (x, y) is to lie at the corner of `part`.
    const auto blend = [&](const Image& image, int x, int y, Rect part) {
        target.blend({view_of(image, {x, y, part.w, part.h}), image.opaque, part.x, part.y, true}, part, command.colour,
                     command.blend);
    };
    const Rect to = command.to;
    if (copy) {
        blend(copy->image, where.x - to.x, where.y - to.y, where);
    } else if (command.transforms_image()) {
        for_each_band(where, [&](Rect band) {  // so that a zoom allocates little memory
            blend(transformed_image(command, {band.x - to.x, band.y - to.y, band.w, band.h}), 0, 0, band);
        });
    } else {
        blend(*command.image, command.from.x + where.x - to.x, command.from.y + where.y - to.y, where);
    }
}

// A band at a time, so that the sheet is still in the processor's cache when it is blended in.
void Canvas::paint_layer(const DrawCommand& command, PixelTarget& target, Rect where, std::size_t depth) {
    if (layers_.size() == depth) layers_.emplace_back();
    for_each_band(where, [&](Rect band) {
        if (!target.dirty().touches(band)) return;
        layers_[depth].resize(std::max(layers_[depth].size(), static_cast<std::size_t>(band.area())));
        std::uint32_t* const pixels = layers_[depth].data();
        PixelTarget sheet(pixels, band.w, band, target.dirty());
        paint_list(command.layer, sheet, band, depth + 1);
        PixmanView view = checked_view(pixman_image_create_bits(PIXMAN_a8r8g8b8, band.w, band.h, pixels, band.w * 4));
        const bool opaque = last_covering(command.layer, band) != command.layer.end();
        target.blend({std::move(view), opaque, band.x, band.y, true}, band, command.colour, command.blend);
    });
}

void Canvas::paint_list(const DrawList& list, PixelTarget& target, Rect extent, std::size_t depth) {
    const auto backmost = last_covering(list, extent);
    if (backmost == list.end()) target.clear(extent, depth == 0 ? black : clear);
    for (auto command = backmost == list.end() ? list.begin() : backmost; command != list.end(); ++command) {
        if (command->visible.empty()) continue;
        const Rect where = command->visible.intersection(extent);
        if (where.empty() && depth > 0) continue;
        const bool dirty = !where.empty() && target.dirty().touches(where);
        if (command->image) {
            paint_picture(*command, target, dirty ? where : Rect{});
        } else if (!dirty) {
            continue;
        } else if (!command->layer.empty()) {
            paint_layer(*command, target, where, depth);
        } else if (command->placement && !command->placement->is_upright()) {
            paint_placed(*command, nullptr, {}, target, where);
        } else {
            target.blend({view_of(command->colour), command->colour.alpha == 255}, where, {}, command->blend);
        }
    }
}

std::vector<Rect> Canvas::show(DrawList frame) {
    Region dirty(std::exchange(never_painted_, false)
                     ? std::vector{whole_}
                     : coarsened(dirty_rects(previous_frame_.commands(), frame), whole_));
    const Rect extent = dirty.extent();
    if (extent.empty()) return {};
    PixelTarget target(external_pixels_ != nullptr ? external_pixels_ : image_.row(0), pitch_ / 4, whole_, dirty);
    paint_list(frame, target, extent, 0);
    if (std::ranges::all_of(frame, [](const DrawCommand& one) { return one.layer.empty(); })) layers_.clear();
    previous_frame_.remember(std::move(frame));
    transformed_.end_frame(budget());
    std::vector<Rect> repainted;
    dirty.for_each_part(extent, [&](Rect part) { repainted.push_back(part); });
    return repainted;
}

Image paint_resized(DrawList frame, int from_width, int width, int height) {
    resize_commands(frame, static_cast<double>(width) / from_width);
    Canvas canvas(width, height);
    canvas.show(std::move(frame));
    return canvas.image();
}

}  // namespace dogear
