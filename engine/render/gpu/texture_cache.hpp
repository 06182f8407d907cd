// Keeps copies of images on the GPU, for as long as the images themselves live.
//
// A texture holds exactly the part of an image that a command samples, so one frame of a sheet cannot bleed into the
// next. If the command shrinks the image, the texture holds the box-filtered copy, since SDL offers no mipmaps.
#pragma once

#include <SDL.h>

#include <list>
#include <unordered_map>

#include "base/owned.hpp"
#include "render/resample.hpp"

namespace dogear {

using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

// These throw an Error with SDL's message on failure.
void check_sdl(int status);
Texture make_texture(SDL_Renderer* renderer, SDL_TextureAccess access, int width, int height, bool smooth);

// A picture on the GPU. It is one tile, unless it is larger than a texture may be.
struct TiledTexture {
    struct Tile {
        Rect shown;  // the part of the picture that this tile draws
        Rect held;   // that, and a border from its neighbours, so that filtering leaves no seam
        Texture texture;
        int rows_uploaded = 0;
    };
    Rect whole;
    std::vector<Tile> tiles;
};

class TextureCache {
public:
    TextureCache(SDL_Renderer* renderer, int largest_side) : renderer_(renderer), largest_side_(largest_side) {}

    // Uploads whatever of the command's picture is not there yet. The result is valid until trim().
    const TiledTexture& get(const DrawCommand& command);
    // Uploads one more band of the command's picture. Returns whether all of it is now there.
    bool prepare(const DrawCommand& command);
    // Frees the textures of images that have died, and the versions of an image that have long gone unused.
    void trim();
    void end_frame() { ++frame_; }
    std::size_t bytes() const;

private:
    // One way of sampling an image.
    struct Version {
        Rect from;
        BoxFilter filter;
        bool smooth = true;
        TiledTexture picture;
        std::uint64_t used = 0;  // the number of the last frame that used it
    };
    struct Entry {
        std::weak_ptr<const Image> image;
        std::list<Version> versions;  // the most recently used is first
    };
    Version& version_for(const DrawCommand& command);
    // Returns false if there was nothing left to upload.
    bool upload_band(const Image& image, Version& version);

    SDL_Renderer* renderer_;
    int largest_side_;
    std::unordered_map<const Image*, Entry> entries_;
    std::uint64_t frame_ = 0;
};

}  // namespace dogear
