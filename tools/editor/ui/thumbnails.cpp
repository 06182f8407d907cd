#include "editor/ui/thumbnails.hpp"

#include "base/text.hpp"
#include "content/files/game_files.hpp"
#include "editor/rooms/pictures.hpp"
#include "render/resample.hpp"
#include "render/surface.hpp"

namespace dogear::editor {

Box fitted_in(Box box, Point size) {
    const Point space = box.high - box.low;
    const Point half = size * (std::min(space.x / std::max(1.0, size.x), space.y / std::max(1.0, size.y)) / 2);
    return {whole_pixels(box.centre() - half), whole_pixels(box.centre() + half)};
}

Box Thumbnail::draw(ImDrawList& list, Box box, std::size_t frame) const {
    box = fitted_in(box, size());
    draw_frame(
        list, box,
        sheet ? sheet->frame(frame, static_cast<int>(image_size.x)) : SheetFrame{{Cel{{}, image_size}}, image_size});
    return box;
}

void Thumbnail::draw_frame(ImDrawList& list, Box box, const SheetFrame& frame) const {
    if (!texture || !frame.lies_within(image_size)) return;
    const Point scale{(box.high.x - box.low.x) / frame.whole_size.x, (box.high.y - box.low.y) / frame.whole_size.y};
    const auto placed = [&](Point p) { return box.low + Point{p.x * scale.x, p.y * scale.y}; };
    for (const Cel& cel : frame.cels) {
        const Polygon to = corners_of({placed(cel.inset), placed(cel.inset + cel.size)});
        const Polygon from =
            corners_of({cel.corner, cel.corner + (cel.rotated ? Point{cel.size.y, cel.size.x} : cel.size)});
        const auto uv = [&](std::size_t corner) {
            const Point p = from[(corner + (cel.rotated ? 1 : 0)) % 4];
            return vec({p.x / image_size.x, p.y / image_size.y});
        };
        list.AddImageQuad(texture.get(), vec(to[0]), vec(to[1]), vec(to[2]), vec(to[3]), uv(0), uv(1), uv(2), uv(3));
    }
}

std::vector<std::optional<Disk::Stamp>> Thumbnails::stamps_of(const std::string& path,
                                                              const Thumbnail& thumbnail) const {
    std::vector<std::optional<Disk::Stamp>> stamps;
    for (const std::string& file : {"assets/" + path, "assets/" + (thumbnail.sheet ? thumbnail.sheet->image : path)}) {
        const Layer* layer = content_->files->holder(file);
        try {
            stamps.push_back(layer == nullptr || layer->folder.empty() ? std::nullopt
                                                                       : folder_disk(layer->folder)->stamp(file));
        } catch (const Error&) {
            stamps.emplace_back();
        }
    }
    return stamps;
}

void Thumbnails::begin_frame(const std::shared_ptr<const Content>& content) {
    constexpr std::size_t most_kept = 200;
    const bool reloaded = std::exchange(content_, content) != content;
    const bool crowded = entries_.size() > most_kept;
    std::erase_if(entries_, [&](const auto& entry) {
        return (crowded && entry.second.last_used != frame_) ||
               (reloaded && entry.second.stamps != stamps_of(entry.first.first, entry.second.thumbnail));
    });
    ++frame_;
    decoding_ms_ = 0;
    is_behind_ = false;
}

Thumbnail Thumbnails::from_bytes(std::string_view bytes, int longest_side) const {
    const auto image = std::make_shared<const Image>(decode_image(bytes));
    Thumbnail made{nullptr, {1.0 * image->width, 1.0 * image->height}, std::nullopt, ""};
    const double scale = std::min(1.0, 1.0 * longest_side / std::max(image->width, image->height));
    const Rect to{0, 0, std::max(1, static_cast<int>(image->width * scale)),
                  std::max(1, static_cast<int>(image->height * scale))};
    const Image smaller = with_straight_alpha(transformed_image({image, image->whole(), to}, to));
    made.texture.reset(SDL_CreateTextureFromSurface(renderer_, surface_over(smaller, SDL_PIXELFORMAT_ARGB8888).get()));
    return made;
}

const Thumbnail* Thumbnails::get(const std::string& path, int longest_side) {
    constexpr Uint64 most_ms_a_frame = 15;
    constexpr int longest_sheet_side = 2048;
    auto found = entries_.find({path, longest_side});
    if (found == entries_.end()) {
        is_behind_ = is_behind_ || decoding_ms_ > most_ms_a_frame;
        if (is_behind_) return nullptr;
        const Uint64 began = SDL_GetTicks64();
        Thumbnail made;
        try {
            std::optional<Sheet> sheet;
            if (lower_case(path).ends_with(".json")) sheet = sheet_at(*content_, path);
            made = from_bytes(asset_bytes(*content_, sheet ? sheet->image : path),
                              sheet ? std::min(longest_side * 8, longest_sheet_side) : longest_side);
            made.sheet = std::move(sheet);
        } catch (const Error& error) {
            made.error = error.what();
        }
        auto stamps = stamps_of(path, made);
        found = entries_.emplace(std::pair(path, longest_side), Entry{std::move(made), std::move(stamps)}).first;
        decoding_ms_ += SDL_GetTicks64() - began;
    }
    found->second.last_used = frame_;
    return &found->second.thumbnail;
}

}  // namespace dogear::editor
