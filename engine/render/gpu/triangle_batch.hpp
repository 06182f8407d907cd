// Gathers triangles that share a texture and a blend mode, so that a thousand particles are one call to the GPU.
#pragma once

#include <SDL.h>

#include "render/draw_list.hpp"

namespace dogear {

struct Quad {
    Affine shape;  // sends the unit square to the quad, on the canvas
    Rect clip;
    Colour colour;
    SDL_BlendMode blend = SDL_BLENDMODE_NONE;
    SDL_Texture* texture = nullptr;
    Affine to_texture;  // from the canvas to texture coordinates, which run from 0 to 1
};

class TriangleBatch {
public:
    // `origin` is where the canvas's corner lies on the renderer's target.
    TriangleBatch(SDL_Renderer* renderer, Point origin) : renderer_(renderer), origin_(origin) {}

    // The quad is clipped here, because a change of the GPU's scissor rectangle would end the batch.
    void add(const Quad& quad);
    // Hands what has been gathered to SDL. Both functions throw an Error on failure.
    void flush();

private:
    SDL_Renderer* renderer_;
    Point origin_;
    SDL_Texture* texture_ = nullptr;
    SDL_BlendMode blend_ = SDL_BLENDMODE_NONE;
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
    Polygon corners_;  // these two are members only so that their memory is reused
    Polygon kept_;
};

}  // namespace dogear
