#pragma once

#include "shell/ui/ui.hpp"

namespace dogear::shell {

// In the window's pixels.
struct CursorImage {
    ImagePtr image;
    int tip_x = 0;
    int tip_y = 0;
};

// For the look that the latest run of the interface asked for.
CursorImage cursor_image(Ui& ui, const Content& content);

}  // namespace dogear::shell
