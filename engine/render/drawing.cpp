#include "render/drawing.hpp"

#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>

#include <new>
#include <utility>

#include "base/limits.hpp"
#include "base/owned.hpp"

namespace dogear {
namespace {

using Steps = std::span<const Path::Step>;

// FreeType counts an outline's points in a short, and refuses one that reaches beyond 2^18 pixels.
constexpr std::size_t max_outline_points = 32'000;
constexpr double farthest_outline_pixel = 100'000;

FT_Library freetype() {
    static const auto library = [] {
        FT_Library made = nullptr;
        if (FT_Init_FreeType(&made) != 0) throw std::bad_alloc();
        return Owned<FT_LibraryRec_, FT_Done_FreeType>(made);
    }();
    return library.get();
}

// FreeType's unit is a 64th of a pixel.
FT_Pos to_64ths(double pixels) {
    return std::isnan(pixels) ? 0
                              : std::lround(std::clamp(pixels, -farthest_outline_pixel, farthest_outline_pixel) * 64);
}

FT_Vector to_64ths(Point pixels) { return {to_64ths(pixels.x), to_64ths(pixels.y)}; }

// The arrays behind an FT_Outline. Their types differ between versions of FreeType.
struct OutlineArrays {
    using Tag = std::remove_pointer_t<decltype(FT_Outline::tags)>;
    using Index = std::remove_pointer_t<decltype(FT_Outline::contours)>;
    std::vector<FT_Vector> points;
    std::vector<Tag> tags;
    std::vector<Index> contour_ends;

    void add(FT_Vector point, Tag tag) {
        points.push_back(point);
        tags.push_back(tag);
    }
    FT_Outline view(int flags) {
        return {static_cast<Index>(contour_ends.size()),
                static_cast<Index>(points.size()),
                points.data(),
                tags.data(),
                contour_ends.data(),
                flags};
    }
};

// Multiplies all four channels by share / 255, two at a time.
std::uint32_t scaled_pixel(std::uint32_t pixel, std::uint32_t share) {
    constexpr std::uint32_t alternate = 0x00FF00FF;
    const auto pair = [share](std::uint32_t channels) {
        const std::uint32_t product = (channels & alternate) * share + 0x00800080;
        return (product + (product >> 8U & alternate)) >> 8U & alternate;
    };
    return pair(pixel >> 8U) << 8U | pair(pixel);
}

struct Brush {
    Image& image;
    std::uint32_t pixel;
    FT_Pos next_row = 0;
};

void blend_spans(int y, int count, const FT_Span* spans, void* user) {
    Brush& brush = *static_cast<Brush*>(user);
    brush.next_row = y + 1;
    for (const FT_Span& span : std::span(spans, static_cast<std::size_t>(count))) {
        const std::uint32_t ink = scaled_pixel(brush.pixel, span.coverage);
        // Most of a long span lies over one colour, so each run of equal pixels is blended once.
        std::uint32_t under = 0;
        std::uint32_t blended = ink;
        for (std::uint32_t& pixel : std::span(brush.image.row(y) + span.x, span.len)) {
            if (pixel != under) blended = ink + scaled_pixel(under = pixel, 255 - (ink >> 24U));
            pixel = blended;
        }
    }
}

// FreeType has room for only so many edge pixels in one row, and gives up at a row that has more. The rows that remain
// are then drawn in two narrower halves.
void rasterise_part(FT_Outline& outline, Brush& brush, FT_BBox part) {
    FT_Raster_Params how{};
    how.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
    how.gray_spans = blend_spans;
    how.user = &brush;
    how.clip_box = part;
    brush.next_row = part.yMin;
    if (FT_Outline_Render(freetype(), &outline, &how) == 0 || part.xMax - part.xMin < 64) return;
    const FT_Pos middle = (part.xMin + part.xMax) / 2;
    const FT_Pos top = brush.next_row;
    rasterise_part(outline, brush, {part.xMin, top, middle, part.yMax});
    rasterise_part(outline, brush, {middle, top, part.xMax, part.yMax});
}

std::uint32_t premultiplied_pixel(Colour colour) {
    const auto solid = 0xFF000000U | static_cast<std::uint32_t>((colour.red * 256 + colour.green) * 256 + colour.blue);
    return scaled_pixel(solid, colour.alpha);
}

// A pixel is painted if it is half covered. So is the most covered pixel across a thin line, which would otherwise have
// gaps. That does not go for the tip of a broad curve, where it would make a pimple.
bool takes_hard_ink(const Image& coverage, int x, int y) {
    const auto at = [&](int across, int down) -> std::uint32_t {
        const Rect pixel{x + across, y + down, 1, 1};
        return pixel.intersection(coverage.whole()).empty() ? 0 : coverage.row(pixel.y)[pixel.x] >> 24U;
    };
    const std::uint32_t here = coverage.row(y)[x] >> 24U;
    if (here >= 128 || here < 64) return here >= 128;
    const auto is_ridge = [&](int across, int down) {
        const std::uint32_t one_end = at(down, across);
        const std::uint32_t other_end = at(-down, -across);
        const bool is_tip = std::max(one_end, other_end) > 224 && std::min(one_end, other_end) == 0;
        return here > at(-across, -down) && here >= at(across, down) && !is_tip;
    };
    return is_ridge(1, 0) || is_ridge(0, 1);
}

void rasterise(FT_Outline outline, Image& image, Colour colour) {
    Brush brush{image, premultiplied_pixel(colour)};
    FT_BBox box{};
    FT_Outline_Get_CBox(&outline, &box);
    box = {std::max<FT_Pos>(box.xMin / 64, 0), std::max<FT_Pos>(box.yMin / 64, 0),
           std::min<FT_Pos>(box.xMax / 64 + 1, image.width), std::min<FT_Pos>(box.yMax / 64 + 1, image.height)};
    if (box.xMin < box.xMax && box.yMin < box.yMax) rasterise_part(outline, brush, box);
}

// Keeps one step in every `stride`, which is how a path with too many points is simplified.
OutlineArrays outline_of(Steps steps, const Affine& to_pixels, std::size_t stride) {
    OutlineArrays outline;
    bool begins_contour = true;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Path::Step& step = steps[i];
        begins_contour = begins_contour || step.verb == Path::Verb::move;
        if (i % stride != 0) continue;
        if (std::exchange(begins_contour, false)) {
            outline.contour_ends.push_back(0);
        } else if (step.verb == Path::Verb::curve) {
            outline.add(to_64ths(to_pixels(step.first_control)), FT_CURVE_TAG_CUBIC);
            outline.add(to_64ths(to_pixels(step.second_control)), FT_CURVE_TAG_CUBIC);
        }
        outline.contour_ends.back() = static_cast<OutlineArrays::Index>(outline.points.size());
        outline.add(to_64ths(to_pixels(step.to)), FT_CURVE_TAG_ON);
    }
    return outline;
}

void stroke_subpath(FT_Stroker stroker, Steps steps, const Affine& to_pixels) {
    if (steps.size() < 2) return;
    const bool closed = steps.front().verb == Path::Verb::move && steps.back().verb == Path::Verb::close;
    FT_Vector at = to_64ths(to_pixels(steps.front().to));
    FT_Stroker_BeginSubPath(stroker, &at, closed ? 0 : 1);
    bool moved = false;
    for (const Path::Step& step : steps.subspan(1)) {
        FT_Vector to = to_64ths(to_pixels(step.to));
        moved = moved || std::abs(to.x - at.x) > 2 || std::abs(to.y - at.y) > 2;
        at = to;
        if (step.verb == Path::Verb::curve) {
            FT_Vector first = to_64ths(to_pixels(step.first_control));
            FT_Vector second = to_64ths(to_pixels(step.second_control));
            FT_Stroker_CubicTo(stroker, &first, &second, &to);
        } else {
            FT_Stroker_LineTo(stroker, &to);
        }
    }
    if (!moved) {  // the stroker cannot end a line of no length, which should be a dot
        ++at.x;
        FT_Stroker_LineTo(stroker, &at);
    }
    FT_Stroker_EndSubPath(stroker);
}

void stroke_steps(FT_Stroker stroker, Steps steps, const Affine& to_pixels, Image& image, Colour colour) {
    FT_Stroker_Rewind(stroker);
    for (std::size_t start = 0, end = 1; end <= steps.size(); ++end) {
        if (end < steps.size() && steps[end].verb != Path::Verb::move) continue;
        stroke_subpath(stroker, steps.subspan(start, end - start), to_pixels);
        start = end;
    }
    FT_UInt points = 0;
    FT_UInt contours = 0;
    if (FT_Stroker_GetCounts(stroker, &points, &contours) != 0 || points == 0) return;
    if (points > max_outline_points) {  // the halves meet in round ends, which look like one round corner
        stroke_steps(stroker, steps.first(steps.size() / 2 + 1), to_pixels, image, colour);
        stroke_steps(stroker, steps.subspan(steps.size() / 2), to_pixels, image, colour);
        return;
    }
    OutlineArrays arrays{std::vector<FT_Vector>(points), std::vector<OutlineArrays::Tag>(points),
                         std::vector<OutlineArrays::Index>(contours)};
    FT_Outline outline = arrays.view(FT_OUTLINE_NONE);
    outline.n_points = outline.n_contours = 0;
    FT_Stroker_Export(stroker, &outline);
    rasterise(outline, image, colour);
}

}  // namespace

Drawing::Drawing(int width, int height, const Affine& to_pixels, EdgeStyle edges)
    : image_(std::make_shared<Image>(std::clamp(width, 1, limit::picture_side),
                                     std::clamp(height, 1, limit::picture_side))),
      to_pixels_(to_pixels),
      edges_(edges) {}

void Drawing::paint(Colour colour, const std::function<void(Image&, Colour)>& draw) {
    if (edges_ == EdgeStyle::smooth) return draw(*image_, colour);
    Image coverage(image_->width, image_->height);
    draw(coverage, {});
    const std::uint32_t ink = premultiplied_pixel(colour);
    for (int y = 0; y < coverage.height; ++y) {
        for (int x = 0; x < coverage.width; ++x) {
            std::uint32_t& pixel = image_->row(y)[x];
            if (takes_hard_ink(coverage, x, y)) pixel = ink + scaled_pixel(pixel, 255U - colour.alpha);
        }
    }
}

void Drawing::fill(const Path& path, Colour colour, FillRule rule) {
    if (colour.alpha == 0 || path.steps().empty()) return;
    OutlineArrays outline = outline_of(path.steps(), to_pixels_, 1);
    for (std::size_t stride = 2; outline.points.size() > max_outline_points; stride *= 2)
        outline = outline_of(path.steps(), to_pixels_, stride);
    const int flags = rule == FillRule::even_odd ? FT_OUTLINE_EVEN_ODD_FILL : FT_OUTLINE_NONE;
    paint(colour, [&](Image& image, Colour ink) { rasterise(outline.view(flags), image, ink); });
}

void Drawing::stroke(const Path& path, Colour colour, double width) {
    const FT_Pos radius = to_64ths(width / 2 * std::sqrt(std::abs(cross(to_pixels_.across, to_pixels_.down))));
    if (colour.alpha == 0 || radius <= 0) return;
    FT_Stroker made = nullptr;
    if (FT_Stroker_New(freetype(), &made) != 0) throw std::bad_alloc();
    const Owned<FT_StrokerRec_, FT_Stroker_Done> stroker(made);
    FT_Stroker_Set(made, radius, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
    paint(colour, [&](Image& image, Colour ink) { stroke_steps(made, path.steps(), to_pixels_, image, ink); });
}

}  // namespace dogear
