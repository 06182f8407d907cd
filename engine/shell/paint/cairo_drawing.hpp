// Draws vector shapes with cairo into small images, which are then cached and drawn like any other picture.
#pragma once

#include <cairo.h>

#include <functional>

#include "media/pictures/image.hpp"

namespace dogear::shell {

// Returns a new image that `draw` has drawn on. The cairo context starts with round line caps and joins.
ImagePtr draw_with_cairo(int width, int height, const std::function<void(cairo_t* cr)>& draw);
void set_source_colour(cairo_t* cr, Colour colour);
void add_rounded_rect(cairo_t* cr, double x, double y, double width, double height, double radius);
void fill_and_stroke(cairo_t* cr, Colour fill, Colour edge, double edge_width);

}  // namespace dogear::shell
