// A game's pictures, decoded when first shown, and cut into frames.
#pragma once

#include "shell/assets.hpp"
#include "shell/paint/cache.hpp"
#include "shell/paint/image.hpp"

namespace dogear::shell {

class Decoded;

struct Sprite {
    ImagePtr image;  // null if there is no picture, or it is missing or broken
    Rect from;
    Point inset;  // where `from` sits in the whole frame
    Point size;   // of the whole frame
};

Sprite sprite_of(ImagePtr image);

class Pictures {
public:
    explicit Pictures(std::shared_ptr<Assets> assets) : assets_(std::move(assets)) {}

    // An image file, or a frame of a sheet.
    Sprite sprite(const std::string& path, std::size_t frame = 0);
    void end_frame();
    // Names the room or screen being drawn. The last one's pictures go before the next one's are decoded.
    void now_showing(std::string_view place);

private:
    Sprite frame_of(const std::string& path, const Sheet& sheet, std::size_t frame);

    std::shared_ptr<Assets> assets_;
    Cache<Image> images_;
    Cache<Decoded> sheets_;
    std::string place_;
};

}  // namespace dogear::shell
