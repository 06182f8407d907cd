// Moves the bubbles and captions of the `speech` screen, once it is laid out, off faces, panels and each other.
//
// A bubble is a control with a `pin` that holds a spoken line. A caption is one in a list that has `avoid`. A line
// anywhere else stays where its screen put it.
#pragma once

#include "shell/play/play.hpp"
#include "shell/widgets/widget.hpp"

namespace dogear::shell {

// Adds the parts of a screen that have a background, but for any so large that there is no keeping off it.
void add_panels(const Widget& widget, RectF screen, double weight, std::vector<Obstacle>& to);

// Places the lines within the area, and adds each to the obstacles. Returns false if one has no room: a bubble has
// then become a caption, or a caption smaller, and the screen must be built again.
bool place_speech(Widget& screen, RectF area, const Painter& paint, std::vector<SpokenLine>& lines,
                  std::vector<Obstacle>& obstacles);

}  // namespace dogear::shell
