#include "shell/paint/picture_cache.hpp"

#include "base/limits.hpp"
#include "content/media/cut_frame.hpp"

namespace dogear::shell {

Sprite sprite_of(ImagePtr image) {
    if (!image) return {};
    const Rect whole = image->whole();
    return {std::move(image), whole, {}, {static_cast<double>(whole.w), static_cast<double>(whole.h)}};
}

Sprite PictureCache::frame_of(const std::string& path, const Sheet& sheet, std::size_t frame) {
    std::optional<DecodedImage> loaded;
    if (!load(sheets_.has(sheet.image), sheet.image, Palette::keep, loaded)) return {};
    const auto decoded =
        sheets_.get(sheet.image, [&] { return loaded ? std::make_shared<DecodedImage>(std::move(*loaded)) : nullptr; });
    if (!decoded) return {};
    const Rect whole = decoded->whole();
    const SheetFrame layout = sheet.frame(frame, whole.w);
    if (!layout.lies_within({static_cast<double>(whole.w), static_cast<double>(whole.h)})) {
        assets_->warn_once(path, {"assets/" + path, fmt::format("frame {} lies outside {}", frame, sheet.image)});
        return {};
    }
    const ImagePtr image = images_.get(fmt::format("{}\n{}", path, frame), [&] {
        ImagePtr cut;
        assets_->attempt(sheet.image, [&] { cut = std::make_shared<Image>(cut_frame(*decoded, layout)); });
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
    if (const Sheet* sheet = content.sheet(path)) return frame_of(path, *sheet, frame);
    std::optional<DecodedImage> loaded;
    if (!load(images_.has(path), path, Palette::expand, loaded)) return {};
    return sprite_of(
        images_.get(path, [&] { return loaded ? std::make_shared<Image>(std::move(*loaded).into_image()) : nullptr; }));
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
    images_.end_frame(3 * limit::mebibyte);
    sheets_.end_frame(limit::mebibyte);
}

}  // namespace dogear::shell
