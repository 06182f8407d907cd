// A frame is a list of draw commands, from back to front. The list is plain data, so two frames can be compared.
//
// Two back ends turn a list into pixels: Canvas (canvas.hpp) on the CPU, and GpuCanvas (gpu/gpu_canvas.hpp) through an
// SDL renderer. They follow the same rules, so that their pictures differ only by rounding:
//
// - A command covers the pixels whose centres lie inside it. Its outline is not anti-aliased, so a picture that turns
//   looks best with a transparent border.
// - Nothing outside `from` is ever sampled. The pixels at its edges are repeated instead.
// - A smooth picture is filtered bilinearly, after a box filter if it shrinks by half or more (resample.hpp).
// - Colours have premultiplied alpha, and the frame begins black.
#pragma once

#include "media/pictures/image.hpp"
#include "render/affine.hpp"

namespace dogear {

enum class Blend : std::uint8_t {
    normal,    // covers what is below
    add,       // brightens it, as a light does
    multiply,  // darkens it, as a shadow or coloured glass does; where the command is transparent, nothing changes
};

// Both back ends get a command's colour from this, so that they round it alike.
inline Colour premultiplied(Colour colour) {
    const auto scaled = [&](int channel) { return static_cast<std::uint8_t>(channel * colour.alpha / 255); };
    return {scaled(colour.red), scaled(colour.green), scaled(colour.blue), colour.alpha};
}

struct DrawCommand;
using DrawList = std::vector<DrawCommand>;

// Fills a rectangle with a colour, or draws part of an image into it, or draws a layer. All lengths are in pixels.
struct DrawCommand {
    ImagePtr image;  // null for a plain colour or a layer
    Rect from;       // the source rectangle, in the image
    Rect to;         // the destination rectangle, on the canvas; with a placement, the bounds of the pixels covered
    Rect visible;    // the part of `to` that is not clipped away
    Colour colour;   // multiplies the image or layer
    bool mirrored = false;
    bool smooth = true;
    Blend blend = Blend::normal;
    // Sends the unit square to a destination that is turned or lies between pixels. Only place() should set this.
    std::optional<Affine> placement;
    // If there are commands here, they are drawn on a transparent sheet, which is then blended in as one picture. They
    // use the canvas's coordinates. A layer has no placement of its own.
    DrawList layer;

    // Sets `to` and `placement`. An upright destination on whole pixels needs no placement, and is quicker to draw.
    void place(Affine unit_square_to_canvas);
    // Where the unit square lands, with or without a placement. Mirroring is included.
    Affine to_canvas() const;
    // Whether nothing shows through any pixel of `visible`.
    bool is_opaque() const;
    // Whether the image is scaled or mirrored.
    bool transforms_image() const { return from.w != to.w || from.h != to.h || mirrored; }
    static bool is_tint(Colour colour) { return (colour.red & colour.green & colour.blue) != 255; }
    bool operator==(const DrawCommand&) const = default;
};

// Returns the last opaque command that covers the area, and so hides all before it there, or else the list's end.
DrawList::const_iterator last_covering(const DrawList& list, Rect area);

// Returns rectangles that cover every pixel in which the two frames may differ.
std::vector<Rect> dirty_rects(const DrawList& before, const DrawList& after);

// A frame that is kept only for comparison, and so does not own its images.
class PreviousFrame {
public:
    void remember(DrawList frame);
    const DrawList& commands() const { return commands_; }

private:
    void disown_images(DrawList& list);

    DrawList commands_;
    // Images are compared by address. These stop a new image from being given the address of one that has been freed.
    std::vector<std::weak_ptr<const Image>> images_;
};

}  // namespace dogear
