// Chooses the cursor's image: a verb's picture, one of the game's `cursors`, or a built-in icon.
#pragma once

#include "shell/ui/ui.hpp"

namespace dogear::shell {

// The image and the position of its tip, which is the point that clicks, are in the window's pixels.
struct CursorImage {
    ImagePtr image;
    int tip_x = 0;
    int tip_y = 0;
};

// Returns the image for the cursor that the latest pass of the interface asked for in `ui.cursor`.
CursorImage cursor_image(Ui& ui, const Content& content);

}  // namespace dogear::shell
