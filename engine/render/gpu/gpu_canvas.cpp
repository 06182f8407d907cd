#include "render/gpu/gpu_canvas.hpp"

#include "base/diagnostic.hpp"

namespace dogear {
namespace {

// SDL's own modes expect straight alpha, so these are composed for premultiplied colours.
SDL_BlendMode sdl_blend(Blend blend) {
    const auto sum = [](SDL_BlendFactor source, SDL_BlendFactor below) {
        return SDL_ComposeCustomBlendMode(source, below, SDL_BLENDOPERATION_ADD, source, below, SDL_BLENDOPERATION_ADD);
    };
    if (blend == Blend::add) return sum(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE);
    if (blend == Blend::normal) return sum(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA);
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_DST_COLOR, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                      SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ZERO, SDL_BLENDFACTOR_ONE,
                                      SDL_BLENDOPERATION_ADD);
}

int largest_texture_side(SDL_Renderer* renderer, int wanted) {
    SDL_RendererInfo info{};
    check_sdl(SDL_GetRendererInfo(renderer, &info));
    for (const int limit : {info.max_texture_width, info.max_texture_height}) {
        if (limit > 0) wanted = std::min(wanted, limit);  // zero means that there is none
    }
    return wanted;
}

Affine unit_square_to(Rect rect) { return {{1.0 * rect.w, 0}, {0, 1.0 * rect.h}, {1.0 * rect.x, 1.0 * rect.y}}; }

void clear_target(SDL_Renderer* renderer, Uint8 alpha) {
    check_sdl(SDL_SetRenderDrawColor(renderer, 0, 0, 0, alpha));
    check_sdl(SDL_RenderClear(renderer));
}

}  // namespace

GpuCanvas::GpuCanvas(SDL_Renderer* renderer, int largest_tile)
    : renderer_(renderer), textures_(renderer, largest_texture_side(renderer, largest_tile)) {
    if (SDL_RenderTargetSupported(renderer) == SDL_FALSE) fail("the renderer cannot draw off screen");
    for (const Blend blend : {Blend::multiply, Blend::add, Blend::normal}) {
        if (SDL_SetRenderDrawBlendMode(renderer, sdl_blend(blend)) != 0)
            fail("the renderer cannot blend premultiplied colours");
    }
}

void GpuCanvas::draw(const DrawList& frame, Rect where) {
    if (where.w != whole_.w || where.h != whole_.h) layers_.clear();
    whole_ = {0, 0, where.w, where.h};
    layers_used_ = 0;
    clear_target(renderer_, SDL_ALPHA_OPAQUE);
    draw_list(frame, whole_, {1.0 * where.x, 1.0 * where.y}, 0);
    layers_.resize(layers_used_);
    previous_frame_.remember(frame);
    textures_.end_frame();
}

void GpuCanvas::draw_list(const DrawList& list, Rect clip, Point origin, std::size_t depth) {
    TriangleBatch batch(renderer_, origin);
    const auto backmost = last_covering(list, clip);
    for (auto command = backmost == list.end() ? list.begin() : backmost; command != list.end(); ++command) {
        Quad quad{command->to_canvas(), command->visible.intersection(clip), command->colour,
                  command->is_opaque() ? SDL_BLENDMODE_NONE : sdl_blend(command->blend)};
        if (quad.clip.empty()) continue;
        if (command->image) {
            draw_picture(*command, quad, batch);
            continue;
        }
        if (!command->layer.empty()) {
            batch.flush();
            quad.texture = draw_layer(command->layer, quad.clip, depth);
            quad.to_texture = unit_square_to(whole_).inverse();
        }
        batch.add(quad);
    }
    batch.flush();
}

void GpuCanvas::draw_picture(const DrawCommand& command, Quad quad, TriangleBatch& batch) {
    const TiledTexture& picture = textures_.get(command);
    const Affine to_canvas = quad.shape * unit_square_to(picture.whole).inverse();
    // Unfiltered, a pixel whose centre lies exactly between two texels takes the earlier one, as it does on the CPU.
    const auto bias = [&](Point texel) { return command.smooth ? 0 : -1 / std::max(128.0, 64 * length(texel)); };
    const Affine to_picture = Affine::translation({bias(to_canvas.across), bias(to_canvas.down)}) * to_canvas.inverse();
    for (const TiledTexture::Tile& tile : picture.tiles) {
        quad.shape = to_canvas * unit_square_to(tile.shown);
        quad.texture = tile.texture.get();
        quad.to_texture = unit_square_to(tile.held).inverse() * to_picture;
        batch.add(quad);
    }
}

SDL_Texture* GpuCanvas::draw_layer(const DrawList& layer, Rect clip, std::size_t depth) {
    if (layers_.size() == depth)
        layers_.push_back(make_texture(renderer_, SDL_TEXTUREACCESS_TARGET, whole_.w, whole_.h, false));
    layers_used_ = std::max(layers_used_, depth + 1);
    check_sdl(SDL_SetRenderTarget(renderer_, layers_[depth].get()));
    clear_target(renderer_, SDL_ALPHA_TRANSPARENT);
    draw_list(layer, clip, {}, depth + 1);
    check_sdl(SDL_SetRenderTarget(renderer_, depth == 0 ? nullptr : layers_[depth - 1].get()));
    return layers_[depth].get();
}

}  // namespace dogear
