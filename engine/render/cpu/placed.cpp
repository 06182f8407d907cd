// A large upright picture goes to pixman, whose scaling is vectorised. The rest are sampled here, a row at a time:
// pixman cannot cut a turned outline, and takes longer to set up than a particle takes to draw.
#include "render/cpu/placed.hpp"

#include <array>
#include <cstring>

#include "render/cpu/four_pixels.hpp"
#include "render/cpu/row_blender.hpp"

namespace dogear {
namespace {

// `share` is out of 256.
inline EightChannels interpolated(EightChannels a, EightChannels b, EightChannels share) {
    return ((a << 8) + (b - a) * share + 128) >> 8;
}

inline FourInts clamped_ints(FourInts numbers, std::int32_t most) {
    numbers &= ~(numbers >> 31);
    const FourInts excess = most - numbers;
    return numbers + (excess & (excess >> 31));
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

    // These take samples at (u, v) and then at every (du, dv). They may write up to three more than `count`.
    // As in pixman, a position exactly between two pixels belongs to the earlier one.
    void nearest(std::int64_t u, std::int64_t v, std::int64_t du, std::int64_t dv, std::uint32_t* out,
                 int count) const {
        const auto index = [](std::int64_t at, int last) {
            return std::clamp(static_cast<int>((at - 256) >> fraction_bits), 0, last);
        };
        for (int i = 0; i < count; ++i, u += du, v += dv) out[i] = corner[index(v, last_y) * stride + index(u, last_x)];
    }
    // Only 16 bits of each fraction are used, so that four positions fit in a vector.
    void bilinear(std::int64_t u, std::int64_t v, std::int64_t du, std::int64_t dv, std::uint32_t* out,
                  int count) const {
        constexpr std::int64_t to_centres = fixed_one / 2 - fixed_one / 512;  // the second term rounds the shares
        const auto four_from = [](std::int64_t start, std::int64_t step) {
            const auto first = static_cast<std::uint32_t>((start - to_centres) >> (fraction_bits - 16));
            const auto each = static_cast<std::uint32_t>(step >> (fraction_bits - 16));
            return FourPixels{first, first + each, first + 2 * each, first + 3 * each};
        };
        const auto four_steps = [](std::int64_t step) {
            return static_cast<std::uint32_t>(step >> (fraction_bits - 16)) * 4;
        };
        const std::ptrdiff_t right = std::min(last_x, 1);
        const std::ptrdiff_t down = last_y > 0 ? stride : 0;
        FourPixels us = four_from(u, du);
        FourPixels vs = four_from(v, dv);
        for (int i = 0; i < count; i += 4, us += four_steps(du), vs += four_steps(dv)) {
            // A position stops just short of the last pixel, so that there is always one beyond it.
            const FourInts x = clamped_ints(reinterpret_cast<FourInts>(us), std::max(0, last_x * 65'536 - 1));
            const FourInts y = clamped_ints(reinterpret_cast<FourInts>(vs), std::max(0, last_y * 65'536 - 1));
            const FourInts column = x >> 16;
            const FourInts row = y >> 16;
            const std::array at{corner + row[0] * stride + column[0], corner + row[1] * stride + column[1],
                                corner + row[2] * stride + column[2], corner + row[3] * stride + column[3]};
            const auto gathered = [&](std::ptrdiff_t by) {
                return FourPixels{at[0][by], at[1][by], at[2][by], at[3][by]};
            };
            const std::array near{gathered(0), gathered(right), gathered(down), gathered(down + right)};
            const auto share = [](FourInts position) {
                return for_both_channels(((reinterpret_cast<FourPixels>(position) & 65'535) + 1) >> 8);
            };
            const auto filtered = [&](auto half) {
                return interpolated(interpolated(half(near[0]), half(near[1]), share(x)),
                                    interpolated(half(near[2]), half(near[3]), share(x)), share(y));
            };
            const FourPixels samples =
                joined_channels(filtered([](FourPixels four) { return blues_and_reds(four); }),
                                filtered([](FourPixels four) { return greens_and_alphas(four); }));
            std::memcpy(out + i, &samples, sizeof samples);
        }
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
    const bool smooth = command.smooth && command.image;
    // A step has no more bits than the sampler uses, so that a sample does not depend on where its run began.
    const auto step_of = [smooth](double step) { return smooth ? (to_fixed(step) + 128) & ~255 : to_fixed(step); };
    const std::int64_t du = step_of(to_unit.across.x * size.x);
    const std::int64_t dv = step_of(to_unit.across.y * size.y);
    const RowBlender blend_row(command.colour, command.blend);
    constexpr int longest_run = 256;
    std::array<std::uint32_t, longest_run> samples;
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
        for (int x = left; x < right; x += longest_run) {
            const std::int64_t u = to_fixed(first.x * size.x) + du * (x - begin);
            const std::int64_t v = to_fixed(first.y * size.y) + dv * (x - begin);
            const int count = std::min(longest_run, right - x);
            smooth ? sampler.bilinear(u, v, du, dv, samples.data(), count)
                   : sampler.nearest(u, v, du, dv, samples.data(), count);
            blend_row(target.pixel(x, y), samples.data(), count);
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
