// A large upright picture goes to pixman, whose scaling is vectorised. The rest are sampled here, a row at a time:
// pixman cannot cut a turned outline, and takes longer to set up than a particle takes to draw.
#include "render/cpu/placed.hpp"

namespace dogear {
namespace {

// A pixel with each channel in 16 bits of its own, so that one multiplication scales all four.
using WidePixel = std::uint64_t;
constexpr WidePixel low_bytes = 0x00FF00FF00FF00FF;
constexpr WidePixel one_in_each = 0x0001000100010001;

WidePixel widened(std::uint32_t pixel) { return (pixel | WidePixel{pixel} << 24U) & low_bytes; }
std::uint32_t narrowed(WidePixel pixel) { return static_cast<std::uint32_t>(pixel | pixel >> 24U); }
unsigned alpha_of(WidePixel pixel) { return static_cast<unsigned>(pixel >> 48U); }

WidePixel divided_by_255(WidePixel products) {
    products += 128 * one_in_each;
    return (products + (products >> 8U & low_bytes)) >> 8U & low_bytes;
}

WidePixel channels_multiplied(WidePixel a, WidePixel b) {
    const auto product = [&](unsigned shift) { return (a & WidePixel{255} << shift) * (b >> shift & 255U); };
    return divided_by_255(product(0) | product(16) | product(32) | product(48));
}

// `share` is out of 256.
WidePixel interpolated(WidePixel a, WidePixel b, unsigned share) {
    return (a * (256 - share) + b * share + 128 * one_in_each) >> 8U & low_bytes;
}

WidePixel blended(WidePixel source, WidePixel below, Blend mode) {
    const WidePixel uncovered = 255 - alpha_of(source);
    if (mode == Blend::normal) return (source + divided_by_255(below * uncovered)) & low_bytes;
    if (mode == Blend::multiply) return channels_multiplied(below, source + uncovered * one_in_each);
    const WidePixel sum = source + below;
    return (sum | (sum >> 8U & one_in_each) * 255) & low_bytes;
}

// Positions in the image are in fixed point, so that stepping along a row adds no rounding error.
constexpr unsigned fraction_bits = 24;
constexpr std::int64_t fixed_one = std::int64_t{1} << fraction_bits;

std::int64_t to_fixed(double number) { return static_cast<std::int64_t>(number * fixed_one); }

struct Sampler {
    const std::uint32_t* corner;
    std::ptrdiff_t stride;
    int last_x;
    int last_y;

    // As in pixman, a position exactly between two pixels belongs to the earlier one.
    WidePixel nearest(std::int64_t u, std::int64_t v) const {
        const auto index = [](std::int64_t at, int last) {
            return std::clamp(static_cast<int>((at - 256) >> fraction_bits), 0, last);
        };
        return widened(corner[index(v, last_y) * stride + index(u, last_x)]);
    }
    WidePixel bilinear(std::int64_t u, std::int64_t v) const {
        constexpr std::int64_t to_centres = fixed_one / 2 - fixed_one / 512;  // the second term rounds the shares
        u = std::clamp<std::int64_t>(u - to_centres, 0, last_x * fixed_one);
        v = std::clamp<std::int64_t>(v - to_centres, 0, last_y * fixed_one);
        const auto x = static_cast<int>(u >> fraction_bits);
        const auto y = static_cast<int>(v >> fraction_bits);
        const std::uint32_t* above = corner + y * stride + x;
        const std::uint32_t* below = y < last_y ? above + stride : above;
        const int right = x < last_x ? 1 : 0;
        if ((above[0] | above[right] | below[0] | below[right]) == 0) return 0;
        const auto share = [](std::int64_t at) { return static_cast<unsigned>(at >> (fraction_bits - 8)) & 255U; };
        return interpolated(interpolated(widened(above[0]), widened(above[right]), share(u)),
                            interpolated(widened(below[0]), widened(below[right]), share(u)), share(v));
    }
};

// A range of pixels in one row.
struct RowSpan {
    double begin;
    double end;

    // Keeps the x for which start + x * slope lies between 0 and 1.
    void keep_inside(double start, double slope) {
        if (slope == 0) {
            if (start < 0 || start >= 1) end = begin;
            return;
        }
        const double at_zero = -start / slope;
        const double at_one = (1 - start) / slope;
        begin = std::max(begin, std::min(at_zero, at_one));
        end = std::min(end, std::max(at_zero, at_one));
    }
};

void paint_rows(const DrawCommand& command, const Sampler& sampler, PixelTarget& target, Rect part) {
    const Affine to_unit = command.to_canvas().inverse();
    const Point size{sampler.last_x + 1.0, sampler.last_y + 1.0};
    const std::int64_t du = to_fixed(to_unit.across.x * size.x);
    const std::int64_t dv = to_fixed(to_unit.across.y * size.y);
    const Colour colour = command.colour;
    const auto solid = 0xFF000000U | static_cast<std::uint32_t>((colour.red * 256 + colour.green) * 256 + colour.blue);
    const WidePixel tint = divided_by_255(widened(solid) * colour.alpha);
    const bool tints = colour != Colour{};
    const bool smooth = command.smooth && command.image;
    const Blend mode = command.blend;
    for (int y = part.y; y < part.y + part.h; ++y) {
        const Point row_start = to_unit({0.5, y + 0.5});
        RowSpan span{1.0 * command.visible.x, 1.0 * command.visible.x + command.visible.w};
        span.keep_inside(row_start.x, to_unit.across.x);
        span.keep_inside(row_start.y, to_unit.across.y);
        if (span.begin >= span.end) continue;
        const auto begin = static_cast<int>(std::ceil(span.begin));
        const int left = std::max(begin, part.x);
        const int right = std::min(static_cast<int>(std::ceil(span.end)), part.x + part.w);
        if (left >= right) continue;
        const Point first = row_start + to_unit.across * begin;
        std::int64_t u = to_fixed(first.x * size.x) + du * (left - begin);
        std::int64_t v = to_fixed(first.y * size.y) + dv * (left - begin);
        for (std::uint32_t& pixel : std::span(target.pixel(left, y), static_cast<std::size_t>(right - left))) {
            const WidePixel sample = smooth ? sampler.bilinear(u, v) : sampler.nearest(u, v);
            u += du;
            v += dv;
            if (sample == 0) continue;
            pixel = narrowed(blended(tints ? channels_multiplied(sample, tint) : sample, widened(pixel), mode));
        }
    }
}

}  // namespace

void paint_placed(const DrawCommand& command, const Image* image, Rect from, PixelTarget& target, Rect where) {
    constexpr int least_for_pixman = 32;
    const Rect visible = command.visible;
    if (image != nullptr && command.placement->is_upright() && std::min(visible.w, visible.h) >= least_for_pixman) {
        const Affine to_image = Affine::scaling(from.w, from.h) * command.to_canvas().inverse();
        PixmanView view = scaled_view_of(*image, from, to_image({1.0 * visible.x, 1.0 * visible.y}),
                                         {to_image.across.x, to_image.down.y}, command.smooth);
        return target.blend({std::move(view), image->opaque, visible.x, visible.y}, where, command.colour,
                            command.blend);
    }
    static constexpr std::uint32_t white = 0xFFFFFFFF;
    const Sampler sampler = image != nullptr
                                ? Sampler{image->row(from.y) + from.x, image->width, from.w - 1, from.h - 1}
                                : Sampler{&white, 0, 0, 0};
    target.dirty().for_each_part(where, [&](Rect part) { paint_rows(command, sampler, target, part); });
}

}  // namespace dogear
