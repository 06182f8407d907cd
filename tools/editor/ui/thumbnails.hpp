// Textures of the game's pictures and sheets, for the editor's own panels.
#pragma once

#include "base/owned.hpp"
#include "content/content.hpp"
#include "editor/ui/gui.hpp"
#include "media/pictures/image.hpp"
#include "platform/disk.hpp"

namespace dogear::editor {

struct Thumbnail {
    Owned<SDL_Texture, SDL_DestroyTexture> texture;  // null if the file cannot be read
    Point image_size;                                // before it was made smaller
    std::optional<Sheet> sheet;
    std::string error;

    Point size() const { return sheet ? sheet->frame_size() : image_size; }
    // Fits the picture, or a frame of the sheet, in the middle of a box. Returns where it went.
    Box draw(ImDrawList& list, Box box, std::size_t frame = 0) const;
    void draw_frame(ImDrawList& list, Box box, const SheetFrame& frame) const;
};

class Thumbnails {
public:
    explicit Thumbnails(SDL_Renderer* renderer) : renderer_(renderer) {}

    // Call this before each frame. It drops the textures of files that have changed.
    void begin_frame(const std::shared_ptr<const Content>& content);
    // The result lasts until the next frame. It is null if this frame has no time left to decode the file.
    const Thumbnail* get(const std::string& path, int longest_side);
    // For a file that is about to be added to assets/.
    Thumbnail from_bytes(std::string_view bytes, int longest_side) const;
    // Whether the latest frame went without one.
    bool is_behind() const { return is_behind_; }
    void clear() { entries_.clear(); }

private:
    struct Entry {
        Thumbnail thumbnail;
        std::vector<std::optional<Disk::Stamp>> stamps;
        std::uint64_t last_used = 0;
    };
    std::vector<std::optional<Disk::Stamp>> stamps_of(const std::string& path, const Thumbnail& thumbnail) const;

    SDL_Renderer* renderer_;
    std::shared_ptr<const Content> content_;
    std::map<std::pair<std::string, int>, Entry> entries_;
    std::uint64_t frame_ = 0;
    Uint64 decoding_ms_ = 0;
    bool is_behind_ = false;
};

// The largest box of this shape that fits in the middle of another.
Box fitted_in(Box box, Point size);

}  // namespace dogear::editor
