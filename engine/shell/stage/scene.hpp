// The room as it looks on this tick. All of it follows from the state, so a load looks as the save did.
#pragma once

#include "shell/paint/painter.hpp"
#include "shell/stage/view.hpp"
#include "sim/events.hpp"
#include "sim/picking.hpp"

namespace dogear::shell {

// A prop, character or hotspot. Its places are in the room's pixels, with any parallax added.
struct Figure {
    ObjectId id = ObjectId::none;
    Kind kind = Kind::prop;
    Depth depth;
    Point at;
    double scale = 1;
    Sprite sprite;
    bool mirrored = false;
    Colour tint;
    Box box;                      // of its picture, or else of its outline
    Polygon outline;              // where it can be clicked
    double still_for = HUGE_VAL;  // seconds until its animation's next frame
};

struct Scene {
    View view;
    std::vector<Figure> figures;       // from back to front
    std::vector<HitShape> hit_shapes;  // of those that take clicks
    std::vector<Line> lines;
    bool has_art = false;

    const Figure* find(ObjectId id) const;
    Pane on_screen(const Figure& figure) const;
};

Scene scene_of(const World& world, const View& view, Pictures& pictures, bool reduced_motion);

// The colour that falls on a character.
Colour tint_at(const World& world, ObjectId who);

// A picture's frame now: a sheet plays `cycle`, or else `idle`.
Sprite animated(const World& world, Painter& paint, const std::string& path, std::string_view cycle = "idle",
                std::string_view emotion = "");
bool is_talking(const World& world, const Line& line);

// room.cpp. `name_of` gives the labels of things that have no picture.
void draw_room(const World& world, const Scene& scene, Painter& paint, const std::function<Text(ObjectId)>& name_of);
// curtain.cpp
void draw_curtain(const World& world, const Scene& scene, Painter& paint, bool reduced_motion);

}  // namespace dogear::shell
