// A coarse map of where a picture is opaque, which decides the clicks on a thing that has no interaction polygon. It is
// small enough for a pack's index, so that `step` needs no picture in an exported game.
#pragma once

#include <string>
#include <vector>

#include "base/geometry.hpp"

namespace dogear {

class Content;

struct HitMask {
    // The numbers of columns and rows, and then a bit for each cell. It is empty if the whole picture takes clicks.
    std::string bytes;

    // Each row's runs of opaque cells, as shares of the picture's width and height.
    std::vector<Box> runs() const;
    // Whether any opaque cell touches a box that is given in the same way.
    bool touches(Box box) const;
};

// A sheet's mask takes in the first and last frame of each animation, so that it does not change as they play. A room's
// background has none, nor has a picture that cannot be read or is wholly clear. Each is worked out only once.
const HitMask& hit_mask(const Content& content, const std::string& picture);

}  // namespace dogear
