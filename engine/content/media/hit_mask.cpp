#include "content/media/hit_mask.hpp"

#include <algorithm>

#include "content/content.hpp"
#include "content/files/game_files.hpp"
#include "content/media/cut_frame.hpp"

namespace dogear {
namespace {

class MaskCells {
public:
    explicit MaskCells(std::string_view bytes) : bytes_(bytes) {}

    int columns() const { return bytes_.size() < 2 ? 0 : byte(0); }
    int rows() const { return bytes_.size() < 2 ? 0 : byte(1); }
    bool is_opaque(int column, int row) const {
        const auto cell = static_cast<std::size_t>(row) * columns() + column;
        return 2 + cell / 8 < bytes_.size() && (byte(2 + cell / 8) >> cell % 8 & 1U) != 0;
    }

private:
    unsigned char byte(std::size_t at) const { return static_cast<unsigned char>(bytes_[at]); }
    std::string_view bytes_;
};

class MaskBuilder {
public:
    explicit MaskBuilder(Point size)
        : columns_(cells_along(size.x)),
          rows_(cells_along(size.y)),
          opaque_(static_cast<std::size_t>(columns_) * rows_) {}

    // Adds pixels that lie at `inset` in a frame of this size.
    void add(const Image& image, Point inset, Point size) {
        constexpr std::uint32_t least_alpha = 32;
        std::vector<int> column_of;
        column_of.reserve(static_cast<std::size_t>(image.width));
        for (int x = 0; x < image.width; ++x) column_of.push_back(cell_at(inset.x + x, size.x, columns_));
        for (int y = 0; y < image.height; ++y) {
            char* const cells = &opaque_[static_cast<std::size_t>(cell_at(inset.y + y, size.y, rows_)) * columns_];
            const std::uint32_t* pixel = image.row(y);
            for (const int column : column_of) {
                if (*pixel++ >> 24U >= least_alpha) cells[column] = 1;
            }
        }
    }

    HitMask finish() const {
        const auto count = static_cast<std::size_t>(std::ranges::count(opaque_, 1));
        if (count == 0 || count == opaque_.size()) return {};
        std::string bytes{static_cast<char>(columns_), static_cast<char>(rows_)};
        bytes.resize(2 + (opaque_.size() + 7) / 8);
        for (std::size_t cell = 0; cell < opaque_.size(); ++cell) {
            if (opaque_[cell] != 0)
                bytes[2 + cell / 8] =
                    static_cast<char>(static_cast<unsigned char>(bytes[2 + cell / 8]) | 1U << cell % 8);
        }
        return {bytes};
    }

private:
    static int cells_along(double pixels) { return static_cast<int>(std::clamp(pixels, 1.0, 64.0)); }
    static int cell_at(double pixel, double pixels, int cells) {
        return static_cast<int>(std::clamp((pixel + 0.5) * cells / std::max(pixels, 1.0), 0.0, cells - 1.0));
    }

    int columns_;
    int rows_;
    std::vector<char> opaque_;
};

HitMask mask_of_sheet(const GameFiles& files, const Sheet& sheet) {
    const DecodedImage image(files.read_asset(sheet.image));
    std::set<std::size_t> numbers{0};
    for (const auto& entry : sheet.animations)
        numbers.insert({entry.second.cycle.front().frame, entry.second.cycle.back().frame});
    MaskBuilder builder(sheet.frame_size());
    for (const std::size_t number : numbers) {
        const SheetFrame frame = sheet.frame(number, image.whole().w);
        if (!frame.cels.empty() && frame.lies_within({1.0 * image.whole().w, 1.0 * image.whole().h}))
            builder.add(cut_frame(image, frame), frame.inset(), frame.whole_size);
    }
    return builder.finish();
}

HitMask find_mask(const Content& content, const std::string& picture) {
    const GameFiles& files = *content.files;
    const Sheet* sheet = content.sheet(picture);
    const std::string full = "assets/" + tidy_path(picture);
    const Layer* layer = files.holder(full);
    const auto is_backdrop = [&](ObjectId room) {
        return content.default_value(room, Key::background).text() == picture;
    };
    if (layer == nullptr || std::ranges::any_of(content.all(Kind::room), is_backdrop)) return {};
    if (layer->hit_masks && (sheet == nullptr || files.holder("assets/" + sheet->image) == layer)) {
        const auto packed = layer->hit_masks->find(full);
        return {packed == layer->hit_masks->end() ? "" : packed->second};
    }
    if (sheet != nullptr) return mask_of_sheet(files, *sheet);
    const Image image = decode_image(files.read_asset(picture));
    const Point size{1.0 * image.width, 1.0 * image.height};
    MaskBuilder builder(size);
    if (!image.opaque) builder.add(image, {}, size);
    return builder.finish();
}

}  // namespace

std::vector<Box> HitMask::runs() const {
    const MaskCells cells(bytes);
    const auto corner = [&](int column, int row) {
        return Point{1.0 * column / cells.columns(), 1.0 * row / cells.rows()};
    };
    std::vector<Box> found;
    for (int row = 0; row < cells.rows(); ++row) {
        for (int column = 0; column < cells.columns(); ++column) {
            if (!cells.is_opaque(column, row)) continue;
            if (column == 0 || !cells.is_opaque(column - 1, row)) found.push_back({corner(column, row), {}});
            found.back().high = corner(column + 1, row + 1);
        }
    }
    return found;
}

bool HitMask::touches(Box box) const {
    const MaskCells cells(bytes);
    const auto cell = [](double share, int count) {
        return static_cast<int>(std::clamp(share * count, 0.0, count - 1.0));
    };
    if (cells.columns() == 0 || cells.rows() == 0) return true;
    for (int row = cell(box.low.y, cells.rows()); row <= cell(box.high.y, cells.rows()); ++row) {
        for (int column = cell(box.low.x, cells.columns()); column <= cell(box.high.x, cells.columns()); ++column) {
            if (cells.is_opaque(column, row)) return true;
        }
    }
    return false;
}

const HitMask& hit_mask(const Content& content, const std::string& picture) {
    const GameFiles& files = *content.files;
    const std::lock_guard lock(files.masks_lock);
    const auto entry = files.masks.try_emplace(picture);
    HitMask& mask = entry.first->second;
    Diagnostics reported_when_drawn;
    if (entry.second)
        collect_errors(reported_when_drawn, [&] { mask = at({}, [&] { return find_mask(content, picture); }); });
    return mask;
}

}  // namespace dogear
