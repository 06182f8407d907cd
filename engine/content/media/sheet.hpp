// Sprite sheets, which cut a picture into animations. A sheet is Aseprite's JSON export, or a grid. It is part of
// Content because a script waits for as long as an animation lasts.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/geometry.hpp"

namespace dogear {

class GameFiles;

// One frame of an Aseprite sheet.
struct Cel {
    Point corner;  // in the image
    Point size;
    Point inset;  // where that sits in the whole frame, if it was trimmed
    Point whole_size;
};

struct Animation {
    struct Step {
        std::size_t frame = 0;
        double ends_ms = 0;
    };
    std::vector<Step> cycle;
    double once_ms = 0;  // how long `animate` plays it

    std::size_t frame_at(double ms) const;
};

struct Sheet {
    std::string image;      // its path under assets/
    Point grid;             // a grid's frame size. Frames count left to right, then down
    std::vector<Cel> cels;  // empty for a grid
    std::map<std::string, Animation, std::less<>> animations;
};

// `path` is the sheet's own, under assets/. Throws a LocatedError.
Sheet read_sheet(const Source& source, std::string_view path, const GameFiles& files);

}  // namespace dogear
