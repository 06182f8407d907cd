// The arithmetic of a nine-slice, along one axis.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace dogear::shell {

inline int whole_pixels(double length) {
    constexpr double farthest = 1e8;  // so that sums of these fit an int
    return std::isnan(length) ? 0 : static_cast<int>(std::floor(std::clamp(length, -farthest, farthest) + 0.5));
}

// `size` pixels of a picture, starting at `from`, are drawn over `length` pixels, starting at `to`.
struct Slice {
    int from = 0;
    int size = 0;
    int to = 0;
    int length = 0;
};

// The first border, the middle and the last border. They meet exactly, and any of them may have no length.
using Slices = std::array<Slice, 3>;

// Divides a picture that is `size` long, whose borders are drawn `scale` times as large. Borders that do not fit, in
// the picture or in `length`, shrink in proportion. If they leave the picture no middle, one pixel serves as that too.
inline Slices slices_of(int size, double first, double last, int to, int length, double scale) {
    const auto fitted = [](double one, double other, int room) {
        const int a = std::max(0, whole_pixels(one));
        const int b = std::max(0, whole_pixels(other));
        const int share = a + b <= room ? a : whole_pixels(1.0 * room * a / (a + b));
        return std::pair{share, std::min(b, room - share)};
    };
    const auto [head, tail] = fitted(first, last, size);
    const auto drawn = [&](int border) { return border > 0 ? std::max(1.0, border * scale) : 0; };
    const auto [drawn_head, drawn_tail] = fitted(drawn(head), drawn(tail), length);
    return {
        {{0, head, to, drawn_head},
         {std::min(head, size - 1), std::max(1, size - head - tail), to + drawn_head, length - drawn_head - drawn_tail},
         {size - tail, tail, to + length - drawn_tail, drawn_tail}}};
}

}  // namespace dogear::shell
