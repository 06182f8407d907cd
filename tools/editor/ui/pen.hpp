// Lines, handles and labels over the game and under the panels, in the window's coordinates.
#pragma once

#include <string>

#include "editor/ui/gui.hpp"

namespace dogear::editor {

class Pen {
public:
    explicit Pen(Box stage);
    Pen(const Pen&) = delete;
    Pen& operator=(const Pen&) = delete;
    ~Pen() { list_.PopClipRect(); }

    void line(Point from, Point to, ImU32 colour, int width, bool dashed = false);
    // One wider than a pixel has a dark edge, so that it shows on any picture.
    void path(const Polygon& points, bool closed, ImU32 colour, int width, bool dashed = false);
    void square(Point at, double half, ImU32 colour);
    void spot(Point at, float radius, ImU32 colour, int sides);
    // It moves down to keep clear of earlier labels.
    void label(Point at, ImU32 colour, const std::string& text);

private:
    // The back end numbers a list's vertices in 16 bits.
    bool is_full() const { return list_.VtxBuffer.Size > 60'000; }

    Box stage_;
    ImDrawList& list_;
    std::vector<Box> labels_;
};

}  // namespace dogear::editor
