#include "render/gpu/triangle_batch.hpp"

#include "render/gpu/texture_cache.hpp"

namespace dogear {
namespace {

// One step of Sutherland-Hodgman clipping. It keeps the points p for which dot(p, normal) is at most `limit`.
void clip_to_half_plane(Polygon& corners, Point normal, double limit, Polygon& kept) {
    kept.clear();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point a = corners[i];
        const Point b = corners[i + 1 == corners.size() ? 0 : i + 1];
        const double a_beyond = dot(a, normal) - limit;
        const double b_beyond = dot(b, normal) - limit;
        if (a_beyond <= 0) kept.push_back(a);
        if (a_beyond * b_beyond < 0) kept.push_back(a + (b - a) * (a_beyond / (a_beyond - b_beyond)));
    }
    corners.swap(kept);
}

SDL_FPoint float_point(double x, double y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace

void TriangleBatch::add(const Quad& quad) {
    corners_ = {quad.shape({0, 0}), quad.shape({1, 0}), quad.shape({1, 1}), quad.shape({0, 1})};
    clip_to_half_plane(corners_, {-1, 0}, -quad.clip.x, kept_);
    clip_to_half_plane(corners_, {0, -1}, -quad.clip.y, kept_);
    clip_to_half_plane(corners_, {1, 0}, quad.clip.x + quad.clip.w, kept_);
    clip_to_half_plane(corners_, {0, 1}, quad.clip.y + quad.clip.h, kept_);
    if (corners_.size() < 3) return;
    if (quad.texture != texture_ || quad.blend != blend_) flush();
    texture_ = quad.texture;
    blend_ = quad.blend;

    const Colour tint = premultiplied(quad.colour);
    const SDL_Color colour{tint.red, tint.green, tint.blue, tint.alpha};
    const auto first = static_cast<int>(vertices_.size());
    for (const Point corner : corners_) {
        const Point uv = quad.to_texture(corner);
        vertices_.push_back({float_point(corner.x + origin_.x, corner.y + origin_.y), colour,
                             float_point(std::clamp(uv.x, 0.0, 1.0), std::clamp(uv.y, 0.0, 1.0))});
    }
    for (int last = first + 2; last < static_cast<int>(vertices_.size()); ++last)
        indices_.insert(indices_.end(), {first, last - 1, last});
}

void TriangleBatch::flush() {
    if (indices_.empty()) return;
    check_sdl(texture_ != nullptr ? SDL_SetTextureBlendMode(texture_, blend_)
                                  : SDL_SetRenderDrawBlendMode(renderer_, blend_));
    check_sdl(SDL_RenderGeometry(renderer_, texture_, vertices_.data(), static_cast<int>(vertices_.size()),
                                 indices_.data(), static_cast<int>(indices_.size())));
    vertices_.clear();
    indices_.clear();
}

}  // namespace dogear
