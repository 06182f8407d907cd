// Shapes drawn with cairo into small images, which are then cached and placed like any picture.
#pragma once

#include <cairo.h>

#include <functional>

#include "shell/paint/image.hpp"

namespace dogear::shell {

// The pen starts with round ends and joins.
ImagePtr sketch(int width, int height, const std::function<void(cairo_t* pen)>& draw);
void dip(cairo_t* pen, Colour colour);
void trace_rounded(cairo_t* pen, double x, double y, double width, double height, double radius);
// Fills the path, then draws its edge.
void fill_and_edge(cairo_t* pen, Colour fill, Colour edge, double edge_width);

}  // namespace dogear::shell
