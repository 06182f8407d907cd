// Slices a picture into a grid of frames, and writes the sheet that names its animations.
#pragma once

#include "editor/rooms/room_change.hpp"
#include "editor/rooms/tracing.hpp"

namespace dogear::editor {

struct GridSheet {
    struct Cycle {
        std::string name;
        std::vector<int> frames;
        double fps = 10;
        bool operator==(const Cycle&) const = default;
    };
    std::string path;   // of the sheet, under assets/
    std::string image;  // the same
    Point frame_size;
    std::vector<Cycle> animations;
    FileContents read_from{};  // the sheet's file as it was when slicing began
};

// For a picture, a new sheet beside it with a guess at the grid. For a grid's JSON file, that sheet as it is.
GridSheet sheet_to_slice(const Content& content, const std::string& asset);
// The smallest equal cells that have clear pixels between them, and something in each row and column.
Point guess_frame_size(const PixelMask& mask);
// In an existing file, only what differs is changed, so its comments, events and points stay.
RoomChange write_grid_sheet(const EditorModel& model, const GridSheet& sheet);

}  // namespace dogear::editor
