#include "shell/paint/picture_cache.hpp"

#include "base/limits.hpp"
#include "content/media/cut_frame.hpp"

namespace dogear::shell {

Sprite sprite_of(ImagePtr image) {
    if (!image) return {};
    const Rect whole = image->whole();
    return {std::move(image), whole, {}, {static_cast<double>(whole.w), static_cast<double>(whole.h)}};
}

Sprite PictureCache::frame_of(const std::string& path, const Sheet& sheet, const std::string& image_path,
                              std::size_t frame) {
    std::optional<DecodedImage> loaded;
    if (!load(sheets_.has(image_path), image_path, Palette::keep, loaded)) return {};
    const auto decoded =
        sheets_.get(image_path, [&] { return loaded ? std::make_shared<DecodedImage>(std::move(*loaded)) : nullptr; });
    if (!decoded) return {};
    const Rect whole = decoded->whole();
    const SheetFrame layout = sheet.frame(frame, whole.w);
    if (!layout.lies_within({static_cast<double>(whole.w), static_cast<double>(whole.h)})) {
        assets_->warn_once(path, {"assets/" + path, fmt::format("frame {} lies outside {}", frame, image_path)});
        return {};
    }
    const ImagePtr image = images_.get(fmt::format("{}\n{}\n{}", path, image_path, frame), [&] {
        ImagePtr cut;
        assets_->attempt(image_path, [&] { cut = std::make_shared<Image>(cut_frame(*decoded, layout)); });
        return cut;
    });
    if (!image) return {};
    return {image, image->whole(), layout.inset(), layout.whole_size};
}

Sprite PictureCache::sprite(const std::string& path, std::size_t frame) {
    if (path.empty()) return {};
    const Content& content = assets_->content();
    if (const auto broken = content.broken_sheets.find(path); broken != content.broken_sheets.end()) {
        assets_->warn_once(path, broken->second);
        return {};
    }
    if (!language_.empty()) {
        const bool lacked_others = std::exchange(missing_, false);
        Sprite own = translated(path, frame);
        const bool is_on_its_way = std::exchange(missing_, missing_ || lacked_others);
        if (own.image || is_on_its_way) return own;
    }
    const Sheet* sheet = content.sheet(path);
    return sheet != nullptr ? frame_of(path, *sheet, sheet->image, frame) : whole_picture(path);
}

Sprite PictureCache::translated(const std::string& path, std::size_t frame) {
    auto known = in_language_.find(path);
    if (known == in_language_.end())
        known = in_language_.emplace(path, picture_in_language(assets_->content(), path, language_)).first;
    const PictureFiles& own = known->second;
    if (own.path == path && split_language(own.image).language != language_) return {};
    return own.sheet != nullptr ? frame_of(own.path, *own.sheet, own.image, frame) : whole_picture(own.path);
}

void PictureCache::set_language(std::string_view code) {
    const bool has_files =
        !code.empty() && !assets_->content().files->list("assets/" + path_in_language("", code)).empty();
    language_ = has_files ? code : "";
    in_language_.clear();
}

Sprite PictureCache::whole_picture(const std::string& path) {
    std::optional<DecodedImage> loaded;
    if (!load(images_.has(path), path, Palette::expand, loaded)) return {};
    return sprite_of(
        images_.get(path, [&] { return loaded ? std::make_shared<Image>(std::move(*loaded).into_image()) : nullptr; }));
}

VideoFrame PictureCache::video_frame(const std::string& path, std::optional<std::int64_t> began, double seconds) {
    const bool is_still = !began && loops_are_still;
    VideoFrame frame = videos_.frame(path, began, is_still ? 0 : seconds);
    if (is_still) frame.next_change_in = HUGE_VAL;
    missing_ = missing_ || frame.pending;
    return frame;
}

bool PictureCache::load(bool is_cached, const std::string& path, Palette palette, std::optional<DecodedImage>& result) {
    const bool ended = is_cached || loader_.load(path, palette, result);
    missing_ = missing_ || !ended;
    return ended;
}

void PictureCache::set_scene(std::string_view scene_name) {
    if (scene_name_ == scene_name) return;
    scene_name_ = scene_name;
    images_.clear();
}

void PictureCache::end_frame() {
    loader_.end_frame();
    videos_.end_frame();
    images_.end_frame(3 * limit::mebibyte);
    sheets_.end_frame(limit::mebibyte);
}

}  // namespace dogear::shell
