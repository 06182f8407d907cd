// Gives each widget its rectangle.
//
// Each widget is first measured: how large it would like to be in the space on offer, and how small it can get. A row
// or column then shares its length out. Space left over goes to the widgets that "fill". If there is too little, those
// that can shrink do: text wraps, and lists scroll. Across a row or column, a widget is stretched unless it has a size
// or an `align` of its own. In a right-to-left language, each widget's children are then mirrored within it.
#pragma once

#include "shell/widgets/widget.hpp"

namespace dogear::shell {

struct WidgetLayout {
    Ui& ui;
    RectF space;  // the part of the screen that widgets are kept within
    // Chooses among the places that a widget's `align` and `avoid` give it.
    std::function<std::size_t(const Widget&, const std::vector<RectF>&)> choose_place{};
    bool unsettled = false;  // a long list has moved, so its entries must be built again

    // Lays out a whole screen in the space. Returns the scale at which it would fit there, which is at most 1.
    double lay_out(Widget& root);
    Point size_of(Widget& widget);
    void arrange(Widget& widget, RectF rect);
};

// A widget's text, wrapped to a width.
Label label_of(Painter& paint, const Widget& widget, double width);
// The height of a slider's knob or a checkbox's box, and so the margin at each end of a slider's track.
Point knob_size(Painter& paint, const Widget& widget);
// Scrolls a list or pane just far enough to show the rectangle. Returns how far its contents have moved on screen.
Point scroll_into_view(const Widget& scroller, RectF rect);

// One of the things that a length is shared among.
struct Claim {
    double wanted = 0;
    double least = 0;
    bool fills = false;
};
std::vector<double> share_out(std::span<const Claim> claims, double length);

}  // namespace dogear::shell
