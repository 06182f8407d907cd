#include "shell/paint/painter.hpp"

#include <bit>

#include "base/limits.hpp"

namespace dogear::shell {
namespace {

void move_command(DrawCommand& command, int across, int down) {
    for (Rect* rect : {&command.to, &command.visible}) *rect = {rect->x + across, rect->y + down, rect->w, rect->h};
    if (command.placement) command.placement = Affine::translation({1.0 * across, 1.0 * down}) * *command.placement;
    for (DrawCommand& inner : command.layer) move_command(inner, across, down);
}

Rect bounds_of(const DrawList& list) {
    Rect all = list.front().visible;
    for (const DrawCommand& command : list) all = all.enclosing(command.visible);
    return all;
}

}  // namespace

std::uint32_t colour_key(Colour colour) { return std::bit_cast<std::uint32_t>(colour); }

Painter::Painter(const std::shared_ptr<Assets>& assets)
    : pictures(assets),
      fonts_(assets),
      resolution_(assets->content().default_value(ObjectId::game, Key::resolution).point()),
      smooth_(assets->content().default_value(ObjectId::game, Key::smooth).truth()) {}

void Painter::begin(int width, int height) {
    canvas_ = clip_ = {0, 0, width, height};
    pixels_per_unit_ = std::min(height / std::clamp(resolution_.y, 540.0, 720.0), width / 900.0);
    pixels_per_unit_ = std::max(pixels_per_unit_, std::min({wanted_pixels_per_unit, height / 540.0, width / 900.0}));
    pixels_per_game_pixel_ = std::min(width / resolution_.x, height / resolution_.y);
    on_grid_ = false;
    next_change_in = HUGE_VAL;
    opacity = 1;
    draw_list_.clear();
}

DrawList Painter::end() { return std::exchange(draw_list_, {}); }

void Painter::trim_caches() {
    pictures.end_frame();
    drawings_.end_frame(std::max<std::size_t>(limit::mebibyte, canvas_.area() * 2));
    layouts_.end_frame(limit::mebibyte);
}

// The size is rounded separately from the position, so that a moving sprite keeps its size and its cached copy.
Rect Painter::raster(RectF rect) const {
    if (on_grid_) return raster_by_edges(rect);
    return {whole_pixels(rect.x * pixels_per_unit_), whole_pixels(rect.y * pixels_per_unit_),
            whole_pixels(rect.w * pixels_per_unit_), whole_pixels(rect.h * pixels_per_unit_)};
}

Rect Painter::raster_by_edges(RectF rect) const {
    constexpr double tie = 1e-6;  // so that both sides of something that is centred between pixels round the same way
    const auto edge = [scale = raster_per_unit()](double at) { return whole_pixels(at * scale + tie); };
    return {edge(rect.x), edge(rect.y), std::max(edge(rect.right()) - edge(rect.x), rect.w > tie ? 1 : 0),
            std::max(edge(rect.bottom()) - edge(rect.y), rect.h > tie ? 1 : 0)};
}

// If a game pixel is not a whole number of the canvas's, this rounds as DrawCommand::place does.
Rect Painter::enlarged(Rect rect) const {
    if (!on_grid_) return rect;
    const auto edge = [&](int at) { return -whole_pixels(std::round(at * pixels_per_game_pixel_ * 16) / -16); };
    return {edge(rect.x), edge(rect.y), edge(rect.x + rect.w) - edge(rect.x), edge(rect.y + rect.h) - edge(rect.y)};
}

RectF Painter::snapped(RectF rect) const {
    if (!on_grid_) return rect;
    const Rect whole = raster(rect);
    const double unit = units_per_game_pixel();
    return {whole.x * unit, whole.y * unit, whole.w * unit, whole.h * unit};
}

RectF Painter::clipping() const {
    const double unit = 1 / pixels_per_unit_;
    return clip_.empty() ? RectF{} : RectF{clip_.x * unit, clip_.y * unit, clip_.w * unit, clip_.h * unit};
}

void Painter::add_raster(DrawCommand command) {
    if (const Rect to = command.to; on_grid_ && command.image) {
        const double side = pixels_per_game_pixel_;
        command.smooth = false;
        command.place(Affine::onto({{to.x * side, to.y * side}, {(to.x + to.w) * side, (to.y + to.h) * side}}));
    } else {
        command.to = enlarged(to);
    }
    add(std::move(command));
}

bool Painter::add(DrawCommand command) {
    command.visible = command.to.intersection(clip_);
    command.colour = faded(command.colour, opacity);
    if (command.visible.empty() || command.colour.alpha == 0 || (command.image && command.from.empty())) return false;
    draw_list_.push_back(std::move(command));
    return true;
}

DrawList Painter::capture(const std::function<void()>& draw) {
    DrawList below = std::exchange(draw_list_, {});
    const double outer_opacity = std::exchange(opacity, 1);
    const Rect outer_clip = clip_;
    draw();
    opacity = outer_opacity;
    clip_ = outer_clip;
    return std::exchange(draw_list_, std::move(below));
}

void Painter::add_layer(DrawList inside, double layer_opacity, Blend blend) {
    if (inside.empty()) return;
    const Rect to = bounds_of(inside);
    add({.to = to, .colour = faded({}, layer_opacity), .blend = blend, .layer = std::move(inside)});
}

void Painter::layer(double layer_opacity, Blend blend, const std::function<void()>& draw) {
    add_layer(capture(draw), layer_opacity, blend);
}

void Painter::replay(const DrawList& list, Point offset, double list_opacity) {
    const Rect by = pixels({offset.x, offset.y, 0, 0});
    DrawList moved = list;
    for (DrawCommand& command : moved) move_command(command, by.x, by.y);
    if (list_opacity < 1) return add_layer(std::move(moved), list_opacity, Blend::normal);
    const Rect outer_clip = clip_;
    for (DrawCommand& command : moved) {
        clip_ = outer_clip.intersection(command.visible);
        add(std::move(command));
    }
    clip_ = outer_clip;
}

}  // namespace dogear::shell
