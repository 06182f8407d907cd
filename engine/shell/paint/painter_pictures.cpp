// The Painter's sprites and nine-slices.
#include "base/limits.hpp"
#include "shell/paint/painter.hpp"

namespace dogear::shell {
namespace {

bool is_drawable(const Sprite& sprite) { return sprite.image && sprite.size.x > 0 && sprite.size.y > 0; }

// Where a sprite's trimmed pixels lie, if its whole frame is stretched over the rectangle.
RectF trimmed_rect(const Sprite& sprite, RectF rect, bool mirrored) {
    const Point scale{rect.w / sprite.size.x, rect.h / sprite.size.y};
    const double left = mirrored ? sprite.size.x - sprite.inset.x - sprite.from.w : sprite.inset.x;
    return {rect.x + left * scale.x, rect.y + sprite.inset.y * scale.y, sprite.from.w * scale.x,
            sprite.from.h * scale.y};
}

// The sprite's whole frame, with the transparent border that a sheet has trimmed off.
Image untrimmed(const Sprite& sprite) {
    Image frame(std::max(1, whole_pixels(sprite.size.x)), std::max(1, whole_pixels(sprite.size.y)));
    const Rect placed{whole_pixels(sprite.inset.x), whole_pixels(sprite.inset.y), sprite.from.w, sprite.from.h};
    const Rect part = placed.intersection(frame.whole());
    for (int y = part.y; y < part.y + part.h && part.w > 0; ++y)
        std::copy_n(sprite.image->row(sprite.from.y + y - placed.y) + sprite.from.x + part.x - placed.x, part.w,
                    frame.row(y) + part.x);
    return frame;
}

Image repeated(const Image& tile, int width, int height) {
    Image block(width, height);
    block.opaque = tile.opaque;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; x += tile.width)
            std::copy_n(tile.row(y % tile.height), tile.width, block.row(y) + x);
    }
    return block;
}

// Gives each pixel of `part` the one pixel of the command's image that lies under its centre.
Image point_sampled(const DrawCommand& command, Rect part) {
    constexpr double tie = 1e-6;  // a centre that lies between two pixels takes the earlier, as the back ends do
    const Rect from = command.from;
    const Affine to_source = Affine::scaling(from.w, from.h) * command.to_canvas().inverse();
    Image result(part.w, part.h);
    for (int y = 0; y < part.h; ++y) {
        for (int x = 0; x < part.w; ++x) {
            const Point at = to_source({part.x + x + 0.5, part.y + y + 0.5}) - Point{tie, tie};
            if (at.x >= 0 && at.y >= 0 && at.x < from.w && at.y < from.h)
                result.row(y)[x] = command.image->row(from.y + static_cast<int>(at.y))[from.x + static_cast<int>(at.x)];
        }
    }
    return result;
}

}  // namespace

// The key holds the source's address, so the copy keeps the source alive: no other image can then be given that
// address.
ImagePtr Painter::derived_image(const ImagePtr& source, Rect from, std::string_view how,
                                const std::function<Image()>& make) {
    const auto address = reinterpret_cast<std::uintptr_t>(source.get());
    return drawings_.get(fmt::format("copy {} {} {} {} {} {}", address, from.x, from.y, from.w, from.h, how), [&] {
        const auto both = std::make_shared<const std::pair<Image, ImagePtr>>(make(), source);
        return ImagePtr(both, &both->first);
    });
}

// On the grid, a picture that is scaled or turned is first redrawn at the game's resolution.
void Painter::add_picture(DrawCommand command) {
    const Rect to = command.to;
    const Rect from = command.from;
    if (to.empty() || from.empty()) return;
    const bool fits = !command.placement && (to.w == from.w || from.w == 1) && (to.h == from.h || from.h == 1);
    if (!on_grid_ || fits) return add_raster(std::move(command));
    const Rect part = to.intersection(raster(screen()));
    if (part.empty()) return;
    const Affine where = command.to_canvas();
    const std::string how = fmt::format("{} {} {} {} {} {} {} {}", where.across.x, where.across.y, where.down.x,
                                        where.down.y, where.origin.x - part.x, where.origin.y - part.y, part.w, part.h);
    const ImagePtr copy = derived_image(command.image, from, how, [&] { return point_sampled(command, part); });
    add_raster({.image = copy, .from = copy->whole(), .to = part, .colour = command.colour, .blend = command.blend});
}

void Painter::sprite(const Sprite& sprite, RectF rect, Colour tint, bool mirrored) {
    if (!is_drawable(sprite)) return;
    add_picture({sprite.image, sprite.from, raster(trimmed_rect(sprite, rect, mirrored)), {}, tint, mirrored, smooth_});
}

void Painter::placed_sprite(const Sprite& sprite, RectF rect, const SpriteStyle& style) {
    if (!is_drawable(sprite)) return;
    const RectF part = trimmed_rect(sprite, rect, style.mirrored);
    const double scale = raster_per_unit();
    Box box{Point{part.x, part.y} * scale, Point{part.right(), part.bottom()} * scale};
    if (const Rect to = raster(part); !smooth_ || on_grid_)
        box = {{1.0 * to.x, 1.0 * to.y}, {1.0 * to.x + to.w, 1.0 * to.y + to.h}};
    const Point pivot = Point{rect.x + rect.w * style.pivot.x, rect.y + rect.h * style.pivot.y} * scale;
    DrawCommand command{sprite.image, sprite.from, {}, {}, style.tint, style.mirrored, smooth_, style.blend};
    command.place(Affine::rotation(style.angle, pivot) * Affine::onto(box));
    add_picture(std::move(command));
}

void Painter::fit(const Sprite& sprite, RectF rect, Colour tint) {
    if (!is_drawable(sprite)) return;
    double scale = std::min(rect.w / sprite.size.x, rect.h / sprite.size.y);
    if ((!smooth_ || on_grid_) && scale * raster_per_unit() > 1)
        scale = std::floor(scale * raster_per_unit() + 1e-6) / raster_per_unit();
    this->sprite(sprite, rect.middle(sprite.size.x * scale, sprite.size.y * scale), tint);
}

void Painter::image(ImagePtr picture, RectF rect) {
    const Rect to = raster(rect);
    if (!picture || to.empty()) return;
    const Rect from = picture->whole();
    DrawCommand command{std::move(picture), from, to};
    if (on_grid_ && to.w < from.w && to.h < from.h) {
        const auto shrink = [&] { return transformed_image(command, {0, 0, to.w, to.h}); };
        command.image = derived_image(command.image, from, fmt::format("shrunk {} {}", to.w, to.h), shrink);
        command.from = command.image->whole();
    }
    add_picture(std::move(command));
}

// Small tiles are first repeated into a larger block, so that a big area takes few commands.
void Painter::add_tiles(const DrawCommand& first, Rect area) {
    constexpr int least_block = 128;
    const Rect tile{0, 0, first.to.w, first.to.h};
    const Rect shown = area.intersection(raster(screen()));
    if (shown.empty()) return;
    const auto block_side = [](int one, int all) { return one >= all ? one : one * ((least_block + one - 1) / one); };
    const int wide = block_side(tile.w, area.w);
    const int high = block_side(tile.h, area.h);
    DrawCommand command = first;
    if (wide != tile.w || high != tile.h) {
        const DrawCommand untinted{first.image, first.from, tile, {}, {}, false, first.smooth && !on_grid_};
        command.image = derived_image(first.image, first.from,
                                      fmt::format("tiles {} {} {} {} {:d}", tile.w, tile.h, wide, high, on_grid_),
                                      [&] { return repeated(transformed_image(untinted, tile), wide, high); });
        command.from = command.image->whole();
    }
    const Rect outer_clip = std::exchange(clip_, clip_.intersection(enlarged(shown)));
    for (int y = shown.y - (shown.y - area.y) % high; y < shown.y + shown.h; y += high) {
        for (int x = shown.x - (shown.x - area.x) % wide; x < shown.x + shown.w; x += wide) {
            command.to = {x, y, wide, high};
            add_picture(command);
        }
    }
    clip_ = outer_clip;
}

void Painter::nine_slice(const Sprite& sprite, RectF rect, std::array<double, 4> border, double scale, bool tiled,
                         Colour tint) {
    const Rect to = raster_by_edges(rect);
    if (!is_drawable(sprite) || sprite.from.empty() || to.empty()) return;
    Sprite frame = sprite;
    if (sprite.size != Point{1.0 * sprite.from.w, 1.0 * sprite.from.h}) {
        const std::string how =
            fmt::format("untrimmed {} {} {} {}", sprite.inset.x, sprite.inset.y, sprite.size.x, sprite.size.y);
        frame = sprite_of(derived_image(sprite.image, sprite.from, how, [&] { return untrimmed(sprite); }));
    }
    const double factor = scale * raster_per_unit();
    const Slices columns = slices_of(frame.from.w, border[0], border[2], to.x, to.w, factor);
    const Slices rows = slices_of(frame.from.h, border[1], border[3], to.y, to.h, factor);
    // The length of one copy of a slice.
    const auto period = [&](const Slice& slice, const Slices& all) {
        const bool repeats = tiled && &slice == &all[1] && slice.size > 1;
        return repeats ? std::clamp(whole_pixels(slice.size * factor), 1, limit::picture_side) : slice.length;
    };
    for (const Slice& row : rows) {
        for (const Slice& column : columns) {
            const Rect area{column.to, row.to, column.length, row.length};
            if (area.empty()) continue;
            const Rect from{frame.from.x + column.from, frame.from.y + row.from, column.size, row.size};
            const Rect first{area.x, area.y, period(column, columns), period(row, rows)};
            const DrawCommand command{frame.image, from, first, {}, tint, false, smooth_};
            first == area ? add_picture(command) : add_tiles(command, area);
        }
    }
}

}  // namespace dogear::shell
