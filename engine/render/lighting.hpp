// Lights a draw list, using only the commands that both back ends already draw.
//
// The scene is multiplied by a light map: a layer of the ambient colour, with each light added to it. Whatever glows
// must escape that, and yet stay behind the things that are in front of it. So it is blacked out of the scene, and
// added afterwards from a layer in which the things in front are drawn as black silhouettes. If nothing that is lit
// lies in front of it, it is simply drawn last.
#pragma once

#include "render/draw_list.hpp"

namespace dogear {

struct Lighting {
    Rect area;
    Colour ambient;
    DrawList lights;  // each is added to the ambient colour
    // For each command of the scene, how far it ignores the dark, up to 255. One that adds always ignores it.
    std::vector<std::uint8_t> glow;
};

DrawList apply_lighting(DrawList scene, Lighting lighting);

}  // namespace dogear
