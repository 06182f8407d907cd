// The GPU back end. It turns draw lists into textured triangles for an SDL renderer: Direct3D, OpenGL or WebGL.
//
// Unlike the CPU's Canvas, it draws the whole of every frame that has changed. It holds nothing that cannot be made
// again from a draw list, so the way to recover from a lost device is to destroy it and make another.
#pragma once

#include "render/gpu/texture_cache.hpp"
#include "render/gpu/triangle_batch.hpp"

namespace dogear {

// The constructor, draw() and prepare() throw an Error if the renderer lacks a feature or fails.
class GpuCanvas {
public:
    // The renderer must outlive this. An image with a side longer than `largest_tile`, or than the GPU allows, is
    // tiled.
    explicit GpuCanvas(SDL_Renderer* renderer, int largest_tile = 8192);

    // Whether this is the frame that was drawn last.
    bool shows(const DrawList& frame) const { return frame == previous_frame_.commands(); }
    // Clears the window to black and draws the frame in part of it. The caller then presents it.
    void draw(const DrawList& frame, Rect where);
    // Uploads one band of the picture that a later command like this one will need. Returns whether all of it is there.
    bool prepare(const DrawCommand& command) { return textures_.prepare(command); }
    // Frees the textures of images that have died. Call it often, whether or not anything is drawn.
    void trim() { textures_.trim(); }
    std::size_t texture_bytes() const { return textures_.bytes(); }

private:
    // `depth` is the number of layers that the list is inside.
    void draw_list(const DrawList& list, Rect clip, Point origin, std::size_t depth);
    void draw_picture(const DrawCommand& command, Quad quad, TriangleBatch& batch);
    // Draws the layer's commands off screen, and returns the texture that holds them.
    SDL_Texture* draw_layer(const DrawList& layer, Rect clip, std::size_t depth);

    SDL_Renderer* renderer_;
    TextureCache textures_;
    PreviousFrame previous_frame_;
    Rect whole_;
    std::vector<Texture> layers_;  // one for each depth, as large as the canvas
    std::size_t layers_used_ = 0;  // by the frame being drawn
};

}  // namespace dogear
