// Caches a game's pictures. Each is decoded when it is first shown, and sprite sheets are cut into frames.
#pragma once

#include "base/cache.hpp"
#include "content/text/language_assets.hpp"
#include "shell/paint/picture_loader.hpp"
#include "shell/paint/video_cache.hpp"

namespace dogear::shell {

// A picture, or one frame of a sprite sheet. A sheet may have trimmed the transparent border off a frame.
struct Sprite {
    ImagePtr image;  // null if there is no picture, or it is missing or broken
    Rect from;
    Point inset;  // where `from` lies within the untrimmed frame
    Point size;   // the size of the untrimmed frame
};

Sprite sprite_of(ImagePtr image);

class PictureCache {
public:
    explicit PictureCache(std::shared_ptr<Assets> assets)
        : assets_(std::move(assets)), loader_(assets_, false), videos_(assets_, false) {}
    // From now on, sprite() gives nothing for a picture that is not ready yet. See picture_loader.hpp.
    void load_gradually() {
        loader_ = {assets_, true};
        videos_ = {assets_, true};
    }

    // From now on, sprite() gives this language's version of any picture that has one.
    void set_language(std::string_view code);

    // `path` names an image file or a sprite sheet. `frame` matters only for a sheet.
    Sprite sprite(const std::string& path, std::size_t frame = 0);
    // As VideoCache::frame. One that is pending counts as a missing picture. sprite() gives a video's first frame.
    VideoFrame video_frame(const std::string& path, std::optional<std::int64_t> began, double seconds);
    bool loops_are_still = false;  // for reduced motion
    // Whether sprite() has been asked for a picture that was not ready, since take_missing() was last called.
    bool is_missing() const { return missing_; }
    bool take_missing() { return std::exchange(missing_, false); }
    // For something else that a frame must wait for, such as a font that is being downloaded.
    void note_missing() { missing_ = true; }
    bool is_decoding() const { return loader_.is_busy() || videos_.is_busy(); }
    void end_frame();
    // Names the room or screen being drawn. When that changes, the old pictures are freed before new ones are decoded.
    void set_scene(std::string_view scene_name);

private:
    Sprite whole_picture(const std::string& path);
    Sprite frame_of(const std::string& path, const Sheet& sheet, const std::string& image_path, std::size_t frame);
    // No image if the language has no version of its own that can be used.
    Sprite translated(const std::string& path, std::size_t frame);

    // False, with a note that a picture is missing, until it is in the cache or the loader has finished with it.
    bool load(bool is_cached, const std::string& path, Palette palette, std::optional<DecodedImage>& result);

    std::shared_ptr<Assets> assets_;
    PictureLoader loader_;
    VideoCache videos_;
    bool missing_ = false;
    Cache<Image> images_;
    Cache<DecodedImage> sheets_;
    std::string scene_name_;
    std::string language_;              // empty if the language has no files of its own
    ByName<PictureFiles> in_language_;  // for each picture that has been asked for
};

}  // namespace dogear::shell
