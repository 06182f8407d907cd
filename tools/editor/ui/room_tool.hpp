// The tools of the bar over the room. While one is chosen it has the mouse, in place of selecting and dragging.
#pragma once

#include "editor/ui/overlay_painter.hpp"
#include "editor/ui/room_form.hpp"

namespace dogear::editor {

class RoomTool {
public:
    RoomTool(std::string_view its_button, std::string its_hint) : button(its_button), hint(std::move(its_hint)) {}
    virtual ~RoomTool() = default;
    // `pointing` is true if the pointer is over the room, and not over a panel or menu.
    virtual void handle(EditorView& view, bool pointing) = 0;
    virtual void draw(const EditorView& view, OverlayPainter& painter) = 0;
    virtual void show_menus(EditorView& /*view*/) {}
    virtual void put_away(EditorModel& /*model*/) {}

    std::string_view button;  // in the bar
    std::string hint;
    bool hides_overlays = false;
};

void show_tool_bar(EditorView& view);  // tool_bar.cpp
void choose_tool(EditorModel& model, UiState& ui, std::shared_ptr<RoomTool> tool);
inline Point pointer_in_window() { return point(ImGui::GetMousePos()); }

// polygon_tool.cpp. The first makes a new object, and the second sets a polygon of the selected one or adds a hole.
std::shared_ptr<RoomTool> new_shape_tool(Kind kind);
std::shared_ptr<RoomTool> reshape_tool(Key key);
// drag_tools.cpp
std::shared_ptr<RoomTool> exit_tool();
std::shared_ptr<RoomTool> light_tool();
std::shared_ptr<RoomTool> particle_tool(const std::string& preset);
std::shared_ptr<RoomTool> depth_tool();                                       // depth_tool.cpp
std::shared_ptr<RoomTool> control_tool(EditorModel& model, ObjectId screen);  // control_tool.cpp

// The outline of a circle, or of the part of one between two angles in radians.
Polygon arc_points(Point centre, double radius, double from, double to);

}  // namespace dogear::editor
