// Sprite sheets, which cut a picture into animations. A sheet is Aseprite's JSON export, or a grid. It is part of
// Content because a script waits for as long as an animation lasts.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/geometry.hpp"

namespace dogear {

class GameFiles;

// A piece of a sheet's image.
struct Cel {
    Point corner;          // in the image
    Point size;            // as it is shown
    Point inset;           // where it sits in the whole frame, if it was trimmed
    bool rotated = false;  // the image holds it turned a quarter clockwise
};

struct SheetFrame {
    std::vector<Cel> cels;  // one for each layer, from the bottom up. A blank frame has none
    Point whole_size;       // before any trimming

    bool lies_within(Point image_size) const;
    // Where the box around all the cels sits in the whole frame.
    Point inset() const;
};

struct Animation {
    struct Step {
        std::size_t frame = 0;
        double ends_ms = 0;
        std::vector<std::string> events{};  // that happen as it begins
    };
    std::vector<Step> cycle;
    double once_ms = 0;  // how long `animate` plays it

    void add_step(std::size_t frame, double ms);
    std::size_t step_at(double ms) const;
    std::size_t frame_at(double ms) const { return cycle[step_at(ms)].frame; }
    // When the event next happens after this time, as the animation loops.
    std::optional<double> next_event(std::string_view event, double after_ms) const;
};

struct Sheet {
    std::string image;               // its path under assets/
    Point grid;                      // a grid's frame size. Frames count left to right, then down
    std::vector<SheetFrame> frames;  // empty for a grid
    // Each is listed under its name as written, and under its plain name.
    std::map<std::string, Animation, std::less<>> animations;

    // Named points, such as a hand, in a frame's pixels. Each entry holds from its frame until the next entry's, and is
    // empty where the point is out of sight.
    using PointTrack = std::map<std::size_t, std::optional<Point>>;
    std::map<std::string, PointTrack, std::less<>> points;
    std::set<std::string, std::less<>> events;  // all that its animations have

    // The one with exactly this name, or else with the same plain name, or else null.
    const Animation* animation(std::string_view name) const;
    SheetFrame frame(std::size_t number, int image_width) const;
    // The size of its largest frame.
    Point frame_size() const;
};

// Artists write "Walk Left" or "walk-left" for the animation whose plain name is "walk_left".
std::string plain_animation_name(std::string_view name);

// The events that a text such as "Footstep, dust" names, by their plain names.
std::vector<std::string> events_in(std::string_view written);

// `path` is the sheet's own, under assets/. Throws a LocatedError.
Sheet read_sheet(const Source& source, std::string_view path, const GameFiles& files);

}  // namespace dogear
