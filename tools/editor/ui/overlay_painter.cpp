#include "editor/ui/overlay_painter.hpp"

#include <algorithm>

#include "editor/ui/editor_view.hpp"

namespace dogear::editor {
namespace {

Point on_pixel(Point at) { return {std::round(at.x), std::round(at.y)}; }

}  // namespace

OverlayPainter::OverlayPainter(Box viewport) : viewport_(viewport), list_(*ImGui::GetBackgroundDrawList()) {
    list_.PushClipRect(vec(viewport.low), vec(viewport.high));
}

// The software renderer draws long thin triangles slowly and raggedly, so a line is drawn as runs of whole pixels.
void OverlayPainter::line(Point from, Point to, ImU32 colour, int width, bool dashed) {
    const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    const auto turned = [steep](Point p) { return steep ? Point{p.y, p.x} : p; };
    Point start = on_pixel(turned(from));
    Point end = on_pixel(turned(to));
    if (start.x > end.x) std::swap(start, end);
    const Point reach = turned(viewport_.high);
    if (start.x > reach.x || end.x < 0) return;
    const double slope = (end.y - start.y) / std::max(1.0, end.x - start.x);
    const auto height = [&](int x) { return std::round(start.y + (x - start.x) * slope - width / 2.0); };
    const auto inked = [&](int x) { return (!dashed || x % 10 < 6) && height(x) > -width && height(x) < reach.y; };
    const int last = static_cast<int>(std::min(end.x, reach.x));
    for (int x = static_cast<int>(std::max(start.x, 0.0)); x <= last && !is_full(); ++x) {
        if (!inked(x)) continue;
        const Point low{1.0 * x, height(x)};
        while (x < last && inked(x + 1) && height(x + 1) == low.y) ++x;
        list_.AddRectFilled(vec(turned(low)), vec(turned({x + 1.0, low.y + width})), colour);
    }
}

void OverlayPainter::path(const Polygon& points, bool closed, ImU32 colour, int width, bool dashed) {
    const std::size_t edges = closed || points.empty() ? points.size() : points.size() - 1;
    const auto stroke = [&](ImU32 with, int wide) {
        for (std::size_t i = 0; i < edges; ++i) line(points[i], points[(i + 1) % points.size()], with, wide, dashed);
    };
    if (width > 1) stroke(IM_COL32(0, 0, 0, 110), width + 2);
    stroke(colour, width);
}

void OverlayPainter::square(Point at, double half, ImU32 colour) {
    if (is_full() || !viewport_.contains(at)) return;
    const Point middle = on_pixel(at);
    list_.AddRectFilled(vec(middle - Point{half + 1, half + 1}), vec(middle + Point{half + 1, half + 1}),
                        theme::shadow);
    list_.AddRectFilled(vec(middle - Point{half, half}), vec(middle + Point{half, half}), colour);
}

void OverlayPainter::spot(Point at, float radius, ImU32 colour, int sides) {
    if (is_full() || !viewport_.contains(at)) return;
    list_.AddNgonFilled(vec(on_pixel(at)), radius + 2, theme::shadow, sides);
    list_.AddNgonFilled(vec(on_pixel(at)), radius, colour, sides);
}

void OverlayPainter::label(Point at, ImU32 colour, const std::string& text) {
    constexpr std::size_t longest = 120;
    const std::string shown = text.substr(0, longest);
    const Point size = point(ImGui::CalcTextSize(shown.c_str())) + Point{6, 1};
    const Point furthest = viewport_.high - size;
    Point low =
        on_pixel({std::max(0.0, std::min(at.x, furthest.x)), std::max(tool_bar_height, std::min(at.y, furthest.y))});
    const auto in_the_way = [&](const Box& other) {
        return low.x < other.high.x && other.low.x < low.x + size.x && low.y < other.high.y &&
               other.low.y < low.y + size.y;
    };
    if (is_full()) return;
    for (int tries = 0; tries < 3 && std::ranges::any_of(labels_, in_the_way); ++tries) low.y += size.y + 1;
    labels_.push_back({low, low + size});
    list_.AddRectFilled(vec(low), vec(low + size), theme::shadow);
    list_.AddText(vec(low + Point{3, 0}), colour, shown.c_str());
}

}  // namespace dogear::editor
