#include "sim/beam.hpp"

namespace dogear {
namespace {

constexpr double slope_rounding = 1e-9;

}  // namespace

Beam::Beam(Point eye, Point one_side, Point other_side)
    : eye_(eye),
      ahead_((one_side + other_side) * (1 / length(one_side + other_side))),
      side_(std::abs(cross(ahead_, one_side)) / dot(ahead_, one_side)),
      lit_{{-side_ - slope_rounding, side_ + slope_rounding}} {}

Beam::Span Beam::span_of(const Edge& edge) const {
    Point front = local(edge.a);
    Point back = local(edge.b);
    if (front.x < back.x) std::swap(front, back);
    if (front.x <= 0) return {};
    const double one = front.y / front.x;
    const double other = back.x > 0 ? back.y / back.x : std::copysign(HUGE_VAL, cross(front, back));
    return {std::min(one, other), std::max(one, other)};
}

Beam::Span Beam::span_of(std::span<const Point> convex) const {
    Span whole;
    for (std::size_t i = 0; i < convex.size(); ++i) {
        const Span part = span_of(Edge{convex[i], convex[i + 1 == convex.size() ? 0 : i + 1]});
        whole = {std::min(whole.low, part.low), std::max(whole.high, part.high)};
    }
    return whole;
}

bool Beam::lights(Span span) const {
    const auto first = std::ranges::lower_bound(lit_, span.low, {}, &Span::high);
    return first != lit_.end() && first->low <= span.high;
}

void Beam::shade(Span span) {
    const auto first = std::ranges::lower_bound(lit_, span.low, {}, &Span::high);
    auto end = first;
    while (end != lit_.end() && end->low <= span.high) ++end;
    if (first == end || span.low >= span.high) return;
    const Span before{first->low, span.low};
    const Span after{span.high, std::prev(end)->high};
    auto place = lit_.erase(first, end);
    if (after.low < after.high) place = lit_.insert(place, after);
    if (before.low < before.high) lit_.insert(place, before);
}

bool Beam::grazes(Point p) const {
    constexpr double nearly = 0.002;  // in pixels, and again as a slope
    const Point at = local(p);
    return at.x > 0 && std::abs(std::abs(at.y) - side_ * at.x) < nearly * (1 + at.x);
}

void Beam::trim_at(Point p) {
    const double slope = span_of(Edge{p, p}).low;
    if (std::abs(slope - side_) <= slope_rounding) shade({slope, HUGE_VAL});
    if (std::abs(slope + side_) <= slope_rounding) shade({-HUGE_VAL, slope});
}

}  // namespace dogear
