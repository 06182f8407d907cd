#include "render/path.hpp"

#include <algorithm>
#include <numbers>

namespace dogear {
namespace {

constexpr double quarter_turn = std::numbers::pi / 2;

}  // namespace

Path& Path::move_to(Point to) {
    subpath_ = steps_.size();
    steps_.push_back({Verb::move, to});
    return *this;
}

Path& Path::line_to(Point to) {
    if (!is_open()) return move_to(to);
    steps_.push_back({Verb::line, to});
    return *this;
}

Path& Path::curve_to(Point first_control, Point second_control, Point to) {
    if (!is_open()) move_to(first_control);
    steps_.push_back({Verb::curve, to, first_control, second_control});
    return *this;
}

// One cubic curve follows up to a quarter of a circle to within 0.03% of the radius.
Path& Path::arc(Point centre, double radius, double from, double to) {
    const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(to - from) / quarter_turn - 1e-9)));
    const double sweep = (to - from) / pieces;
    const double handle = 4.0 / 3 * std::tan(sweep / 4);
    const auto point_at = [&](double angle, double along_tangent) {
        const Point spoke = Point{std::cos(angle), std::sin(angle)} * radius;
        return centre + spoke + Point{-spoke.y, spoke.x} * along_tangent;
    };
    line_to(point_at(from, 0));
    for (int piece = 0; piece < pieces; ++piece) {
        const double start = from + piece * sweep;
        curve_to(point_at(start, handle), point_at(start + sweep, -handle), point_at(start + sweep, 0));
    }
    return *this;
}

Path& Path::close() {
    if (is_open()) steps_.push_back({Verb::close, steps_[subpath_].to});
    return *this;
}

Path& Path::polygon(std::span<const Point> corners) {
    if (corners.empty()) return *this;
    move_to(corners.front());
    for (const Point corner : corners.subspan(1)) line_to(corner);
    return close();
}

Path& Path::circle(Point centre, double radius) {
    return move_to(centre + Point{radius, 0}).arc(centre, radius, 0, 4 * quarter_turn).close();
}

Path& Path::rounded_rect(double x, double y, double width, double height, double radius) {
    radius = std::max(0.0, std::min({radius, width / 2, height / 2}));
    move_to({x + width - radius, y});
    arc({x + width - radius, y + radius}, radius, -quarter_turn, 0);
    arc({x + width - radius, y + height - radius}, radius, 0, quarter_turn);
    arc({x + radius, y + height - radius}, radius, quarter_turn, 2 * quarter_turn);
    arc({x + radius, y + radius}, radius, 2 * quarter_turn, 3 * quarter_turn);
    return close();
}

Path& Path::transform(const Affine& by) {
    for (Step& step : steps_) step = {step.verb, by(step.to), by(step.first_control), by(step.second_control)};
    return *this;
}

}  // namespace dogear
