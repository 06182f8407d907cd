// Vector paths, made of straight lines and cubic Bézier curves. A Drawing (drawing.hpp) fills and strokes them.
#pragma once

#include <cstdint>

#include "render/affine.hpp"

namespace dogear {

class Path {
public:
    enum class Verb : std::uint8_t { move, line, curve, close };
    struct Step {
        Verb verb = Verb::move;
        Point to;
        Point first_control;  // only a curve has control points
        Point second_control;
    };

    // Begins a new subpath. A line or curve that has no subpath to continue begins one at its own first point.
    Path& move_to(Point to);
    Path& line_to(Point to);
    Path& curve_to(Point first_control, Point second_control, Point to);
    // Adds a line to the start of the arc, and then the arc. Angles are in radians, clockwise from the x axis.
    Path& arc(Point centre, double radius, double from, double to);
    Path& close();

    // Each of these adds one closed subpath.
    Path& polygon(std::span<const Point> corners);
    Path& circle(Point centre, double radius);
    Path& rounded_rect(double x, double y, double width, double height, double radius);

    Path& transform(const Affine& by);
    std::span<const Step> steps() const { return steps_; }

private:
    bool is_open() const { return !steps_.empty() && steps_.back().verb != Verb::close; }

    std::vector<Step> steps_;
    std::size_t subpath_ = 0;  // the index of the latest move
};

}  // namespace dogear
