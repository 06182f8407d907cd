#include "shell/paint/pictures.hpp"

#include "base/limits.hpp"

namespace dogear::shell {
namespace {

Cel cel_of(const Sheet& sheet, const Image& image, std::size_t frame) {
    if (!sheet.cels.empty()) return sheet.cels[std::min(frame, sheet.cels.size() - 1)];
    const double columns = std::max(1.0, std::floor(image.width / sheet.grid.x));
    const auto number = static_cast<double>(frame);
    const Point corner{std::fmod(number, columns) * sheet.grid.x, std::floor(number / columns) * sheet.grid.y};
    return {corner, sheet.grid, {}, sheet.grid};
}

}  // namespace

Sprite sprite_of(ImagePtr image) {
    if (!image) return {};
    const Rect whole = image->whole();
    return {std::move(image), whole, {}, {static_cast<double>(whole.w), static_cast<double>(whole.h)}};
}

ImagePtr Pictures::image(const std::string& path) {
    return images_.get(path, [&] {
        ImagePtr decoded;
        assets_->read(path, [&](const std::string& bytes) { decoded = std::make_shared<Image>(decode_image(bytes)); });
        return decoded;
    });
}

Sprite Pictures::sprite(const std::string& path, std::size_t frame) {
    if (path.empty()) return {};
    const Content& content = assets_->content();
    if (const auto broken = content.broken_sheets.find(path); broken != content.broken_sheets.end()) {
        assets_->complain_once(path, broken->second);
        return {};
    }
    const Sheet* sheet = content.sheet(path);
    ImagePtr whole = image(sheet != nullptr ? sheet->image : path);
    if (sheet == nullptr || !whole) return sprite_of(std::move(whole));
    const Cel cel = cel_of(*sheet, *whole, frame);
    const Point far = cel.corner + cel.size;
    if (cel.corner.x < 0 || cel.corner.y < 0 || far.x > whole->width || far.y > whole->height) {
        assets_->complain_once(path, {"assets/" + path, fmt::format("frame {} lies outside {}", frame, sheet->image)});
        return {};
    }
    const auto pixels = [](double number) { return static_cast<int>(number); };
    const Rect from{pixels(cel.corner.x), pixels(cel.corner.y), pixels(cel.size.x), pixels(cel.size.y)};
    return {std::move(whole), from, cel.inset, cel.whole_size};
}

void Pictures::end_frame() { images_.end_frame(16 * limit::mebibyte); }

}  // namespace dogear::shell
