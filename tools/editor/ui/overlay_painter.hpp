// Draws lines, handles and labels over the game and under the panels, in window coordinates.
#pragma once

#include <string>

#include "editor/ui/gui.hpp"

namespace dogear::editor {

class OverlayPainter {
public:
    explicit OverlayPainter(Box viewport);
    OverlayPainter(const OverlayPainter&) = delete;
    OverlayPainter& operator=(const OverlayPainter&) = delete;
    ~OverlayPainter() { list_.PopClipRect(); }

    void line(Point from, Point to, ImU32 colour, int width, bool dashed = false);
    // A path wider than one pixel gets a dark edge, so that it shows on any picture.
    void path(const Polygon& points, bool closed, ImU32 colour, int width, bool dashed = false);
    void square(Point at, double half, ImU32 colour);
    void spot(Point at, float radius, ImU32 colour, int sides);
    // The label is moved down if it would overlap an earlier one.
    void label(Point at, ImU32 colour, const std::string& text);

private:
    // ImGui's back end uses 16-bit vertex indices, so drawing stops before they would overflow.
    bool is_full() const { return list_.VtxBuffer.Size > 60'000; }

    Box viewport_;
    ImDrawList& list_;
    std::vector<Box> labels_;
};

}  // namespace dogear::editor
