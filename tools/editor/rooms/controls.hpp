// Places the controls of a game's screens by hand. Lengths are the game's pixels.
#pragma once

#include "editor/rooms/room_change.hpp"

namespace dogear::editor {

// `box` is measured from the parent's top left corner, and `anchor` is the control's own, in fractions.
struct ControlPlace {
    Box box;
    Point anchor;
    Point parent_size;
    bool resized = false;
};
// Sets the control's `at`, and its size if that has changed. A parent with no size of its own is given the one that it
// has, since it would otherwise shrink round what is left and move.
RoomChange place_control(const EditorModel& model, ObjectId control, const ControlPlace& place);
RoomChange resize_screen(const EditorModel& model, ObjectId screen, Point size);
// `shows` is the text of a label or button, or the path of a picture.
RoomChange add_control(const EditorModel& model, ObjectId screen, const std::string& type, const std::string& id,
                       const std::string& shows, std::optional<Point> at);
RoomChange delete_control(const EditorModel& model, ObjectId control);

}  // namespace dogear::editor
