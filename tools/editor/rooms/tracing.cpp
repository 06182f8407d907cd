#include "editor/rooms/tracing.hpp"

#include <array>

namespace dogear::editor {
namespace {

template <class IsSolid>
PixelMask mask_where(const Image& image, IsSolid is_solid) {
    PixelMask mask{image.width, image.height, std::vector<std::uint8_t>(image.pixels.size())};
    std::ranges::transform(image.pixels, mask.solid.begin(), is_solid);
    return mask;
}

bool is_opaque_pixel(std::uint32_t pixel) { return pixel >> 24U >= 128; }

// Walks along the edges of pixels with the solid ones on the right, from the top edge of the pixel at (x, y). So an
// outline winds clockwise, and a hole the other way. Each top edge that it passes is marked in `walked`.
Polygon follow_edge(const PixelMask& mask, int x, int y, std::vector<bool>& walked) {
    struct Offset {
        int x;
        int y;
    };
    constexpr std::array<Offset, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    constexpr std::array<Offset, 4> ahead_right{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
    const auto is_solid = [&](std::size_t way) {
        return mask.at(x + ahead_right.at(way).x, y + ahead_right.at(way).y);
    };
    const Offset start{x, y};
    Polygon corners;
    std::size_t way = 0;
    do {
        if (way == 0) walked[static_cast<std::size_t>(y) * mask.width + x] = true;
        x += steps.at(way).x;
        y += steps.at(way).y;
        const std::size_t left = (way + 3) % 4;
        const std::size_t next = !is_solid(way) ? (way + 1) % 4 : is_solid(left) ? left : way;
        if (std::exchange(way, next) != next) corners.push_back({1.0 * x, 1.0 * y});
    } while (x != start.x || y != start.y || way != 0);
    return corners;
}

// The Douglas-Peucker algorithm, begun from the two corners that lie furthest apart along the diagonal.
Polygon douglas_peucker(Polygon ring, double tolerance) {
    const auto diagonal = [](Point p) { return p.x + p.y; };
    std::rotate(ring.begin(), std::ranges::min_element(ring, {}, diagonal), ring.end());
    const auto opposite = static_cast<std::size_t>(std::ranges::max_element(ring, {}, diagonal) - ring.begin());
    ring.push_back(ring[0]);
    Polygon kept;
    std::vector<std::pair<std::size_t, std::size_t>> spans{{opposite, ring.size() - 1}, {0, opposite}};
    while (!spans.empty()) {
        const std::size_t first = spans.back().first;
        const std::size_t last = spans.back().second;
        spans.pop_back();
        std::size_t furthest = first;
        double most = tolerance;
        for (std::size_t i = first + 1; i < last; ++i) {
            const double away = distance(ring[i], nearest_on_segment(ring[i], ring[first], ring[last]));
            if (away <= most) continue;
            most = away;
            furthest = i;
        }
        if (furthest == first) {
            kept.push_back(ring[first]);
        } else {
            spans.insert(spans.end(), {{furthest, last}, {first, furthest}});
        }
    }
    return kept;
}

Polygon simplified_ring(const Polygon& ring, double tolerance) {
    while (tolerance > 0.2) {
        Polygon fewer = douglas_peucker(ring, tolerance);
        if (polygon_area(fewer) * polygon_area(ring) > 0 && !self_crossing(fewer)) return fewer;
        tolerance *= 0.7;
    }
    return ring;
}

}  // namespace

double polygon_area(const Polygon& polygon) {
    double twice = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) twice += cross(polygon[i], polygon[(i + 1) % polygon.size()]);
    return twice / 2;
}

PixelMask opaque_pixels(const Image& image) { return mask_where(image, is_opaque_pixel); }

PixelMask painted_pixels(const Image& image, bool inverted) {
    const bool has_clear_part = !std::ranges::all_of(image.pixels, is_opaque_pixel);
    return mask_where(image, [&](std::uint32_t pixel) {
        return (has_clear_part ? is_opaque_pixel(pixel) : (pixel & 0xC0C0C0U) != 0) != inverted;
    });
}

std::vector<Area> trace_mask(const PixelMask& mask, double tolerance) {
    struct Ring {
        Polygon corners;
        Point solid_pixel;  // the middle of one that it touches
        double area;
    };
    std::vector<Ring> rings;
    std::vector<bool> walked(mask.solid.size());
    for (int y = 0; y < mask.height; ++y) {
        for (int x = 0; x < mask.width; ++x) {
            const std::size_t index = static_cast<std::size_t>(y) * mask.width + x;
            if (mask.solid[index] == 0 || mask.at(x, y - 1) || walked[index]) continue;
            Polygon corners = follow_edge(mask, x, y, walked);
            const double area = polygon_area(corners);
            if (std::abs(area) >= 4 * tolerance * tolerance)
                rings.push_back({std::move(corners), {x + 0.5, y + 0.5}, area});
        }
    }
    // Outlines come first, largest to smallest, so the last outline round a hole is its own.
    std::ranges::stable_sort(rings, std::greater(), &Ring::area);
    std::vector<Area> areas;
    for (const Ring& ring : rings) {
        Polygon corners = simplified_ring(ring.corners, tolerance);
        if (ring.area > 0) {
            areas.push_back({std::move(corners), {}});
            continue;
        }
        std::size_t owner = areas.size();
        while (owner > 0 && !contains(rings[owner - 1].corners, ring.solid_pixel)) --owner;
        if (owner > 0) areas[owner - 1].holes.push_back(std::move(corners));
    }
    return areas;
}

}  // namespace dogear::editor
