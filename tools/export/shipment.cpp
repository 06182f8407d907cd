#include "export/shipment.hpp"

#include "authoring/pack.hpp"
#include "base/files.hpp"
#include "content/media/media_checks.hpp"
#include "content/media/subtitles.hpp"
#include "hints/table.hpp"
#include "render/canvas.hpp"
#include "shell/paint/icons.hpp"
#include "shell/paint/picture_cache.hpp"
#include "shell/ui/theme.hpp"

namespace dogear {

std::vector<ShippedFile> shipped_files(const Content& content, const std::string& hint_table) {
    std::vector<ShippedFile> files;
    const std::vector<Layer>& layers = content.files->layers();
    for (std::size_t number = 0; number < layers.size(); ++number) {
        const Layer& layer = layers[number];
        for (const std::string& path : files_to_ship(content, layer))
            files.push_back(
                {number, path, layer.sizes.at(path), [&layer, path] { return layer.read(path, limit::asset_file); }});
    }
    std::set<std::filesystem::path> fonts;
    for (const auto& entry : std::filesystem::directory_iterator(shell::installed_path("fonts"))) {
        if (media_form(entry.path().filename().string()) == Type::Form::font) fonts.insert(entry.path());
    }
    for (const std::filesystem::path& font : fonts)
        files.push_back({0, fmt::format("assets/{}{}", packed_fonts_folder, font.filename().string()), file_size(font),
                         [font] { return read_file(font.string(), limit::asset_file); }});
    if (!hint_table.empty())
        files.push_back(
            {0, fmt::format("assets/{}", hints::packed_table), hint_table.size(), [hint_table] { return hint_table; }});
    return files;
}

PackWriter::PackWriter(const Content& content) : content_(content) {
    for (const Layer& layer : content.files->layers()) index_.layers.push_back({layer.name});
}

std::string PackWriter::add(const ShippedFile& file, std::uint32_t bundle, std::uint64_t offset) {
    std::string bytes = file.read();
    PackedFile& packed = index_.layers[file.layer].files.emplace_back(PackedFile{file.path, bundle, offset});
    packed.size = static_cast<std::uint32_t>(bytes.size());
    const std::optional<Type::Form> form = media_form(file.path);
    if (file.path.starts_with("assets/") && form == Type::Form::picture) {
        const std::string picture = file.path.substr(file.path.find('/') + 1);
        const Point size = content_.files->picture_size(picture).value_or(Point{});
        packed.hit_mask = hit_mask(content_, picture).bytes;
        packed.width = static_cast<std::uint32_t>(size.x);
        packed.height = static_cast<std::uint32_t>(size.y);
    }
    if (file.path.starts_with("assets/") && (form == Type::Form::sound || is_video_path(file.path)))
        packed.milliseconds = content_.files->sound_milliseconds(file.path.substr(file.path.find('/') + 1));
    // A long WAV would shrink a little, but would then stall a frame while it was expanded.
    if (!is_compressed_already(file.path) && form != Type::Form::sound) bytes = compressed_if_smaller(std::move(bytes));
    packed.stored_size = static_cast<std::uint32_t>(bytes.size());
    return bytes;
}

std::string PackWriter::finish(std::vector<PackIndex::Prefetch> prefetch) {
    for (PackIndex::PackedLayer& layer : index_.layers) std::ranges::sort(layer.files, {}, &PackedFile::path);
    index_.prefetch = std::move(prefetch);
    return encode_pack_index(index_);
}

std::shared_ptr<shell::Assets> assets_of(const Content& content) {
    const auto ignore = [](const Diagnostic& /*reported_by_check*/) {};
    return std::make_shared<shell::Assets>(std::shared_ptr<const Content>(std::shared_ptr<void>(), &content), ignore);
}

Image icon_of(const Content& content, int side) {
    shell::PictureCache pictures(assets_of(content));
    const shell::Sprite sprite = pictures.sprite(content.default_value(ObjectId::game, Key::icon).text());
    if (!sprite.image || sprite.from.empty()) {
        const shell::Theme theme(content);
        return *shell::draw_icon(shell::icon::pointer, side, theme.accent, theme.accent, theme.panel);
    }
    const int longest = std::max(sprite.from.w, sprite.from.h);
    const Rect to{0, 0, std::max(1, sprite.from.w * side / longest), std::max(1, sprite.from.h * side / longest)};
    const bool smooth = longest > side || content.default_value(ObjectId::game, Key::smooth).truth();
    const Image scaled =
        transformed_image({.image = sprite.image, .from = sprite.from, .to = to, .smooth = smooth}, to);
    Image icon(side, side);
    for (int y = 0; y < to.h; ++y)
        std::copy_n(scaled.row(y), to.w, icon.row(y + (side - to.h) / 2) + (side - to.w) / 2);
    return icon;
}

}  // namespace dogear
