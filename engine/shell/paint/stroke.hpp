// A frame is a list of strokes, from back to front. It is plain data, so two frames can be compared.
#pragma once

#include "shell/paint/image.hpp"

namespace dogear::shell {

struct Stroke {
    ImagePtr image;  // null for a plain colour
    Rect from;       // the part of the image
    Rect to;         // where all of that goes
    Rect shown;      // the part of `to` that is not clipped away
    Colour colour;   // multiplies the image
    bool mirrored = false;
    bool smooth = true;

    bool hides_what_is_behind() const { return colour.alpha == 255 && (!image || image->opaque); }
    // Whether its pixels differ from the image's in anything but opacity.
    bool alters_image() const {
        return from.w != to.w || from.h != to.h || mirrored || (colour.red & colour.green & colour.blue) != 255;
    }
    bool operator==(const Stroke&) const = default;
};

using Strokes = std::vector<Stroke>;

// A part of an image that shrinks less than twice this many times costs only its share of the whole.
constexpr int widest_average = 16;

// The stroke's image scaled, mirrored and tinted, but not faded. `part` is measured from the corner of `to`.
Image altered(const Stroke& stroke, Rect part);

// Where two frames may differ.
std::vector<Rect> changes(const Strokes& before, const Strokes& after);

}  // namespace dogear::shell
