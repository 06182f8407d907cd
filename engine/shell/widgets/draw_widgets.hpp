// Draws widgets that have been laid out.
#pragma once

#include "shell/widgets/widget.hpp"

namespace dogear::shell {

struct WidgetPainter {
    Ui& ui;
    // A save's picture, or null.
    std::function<ImagePtr(const std::string& slot)> thumbnail{};
    // Draws what is in a field. Editing and drawing are one call there: see ui/text_field.hpp.
    std::function<void(const Widget& field)> field{};

    void draw(const Widget& widget) const;
};

// The part of a scroll bar that can be dragged.
RectF thumb_of(const Widget& scroller);
// The line along which the middle of a slider's knob moves.
RectF knob_path(Painter& paint, const Widget& track);

}  // namespace dogear::shell
