// The drawing interface that the room, the widgets and the menus all use.
//
// A Painter writes no pixels to the screen. Each call appends to a draw list (render/draw_list.hpp), which the CPU or
// the GPU then draws. Text, panels and icons are rendered once into small cached images, and always lie on whole
// pixels.
//
// Lengths are in layout units, which depend on the game's resolution and not on the window's size. The screen is 540 to
// 720 units high, and at least 900 wide.
#pragma once

#include <functional>

#include "render/drawing.hpp"
#include "render/resample.hpp"
#include "shell/paint/picture_cache.hpp"
#include "shell/paint/rect_f.hpp"
#include "shell/text/layout.hpp"

namespace dogear::shell {

// Styled text: a list of runs, each with its own weight, slant and colour.
using Text = std::vector<TextRun>;

enum class Align : std::uint8_t { start, centre, end };  // `start` is the right for right-to-left text

struct TextStyle {
    double size = 22;
    Colour colour;
    Align align = Align::start;
    bool bold = false;
    Colour outline = clear;
    std::size_t max_rows = SIZE_MAX;
    bool balanced = false;
};

// Text that has been laid out and measured, ready to draw.
struct Label {
    std::shared_ptr<const TextLayout> layout;
    std::string key;
    TextStyle style;
    Point size;
};

struct PanelStyle {
    Colour fill;
    Colour edge = clear;
    double radius = 10;
    double edge_width = 2;
    bool shadow = false;
};

// How a sprite that need not lie on whole pixels is drawn.
struct SpriteStyle {
    Colour tint;
    bool mirrored = false;
    Blend blend = Blend::normal;
    double angle = 0;       // in radians, clockwise
    Point pivot{0.5, 0.5};  // the point that it turns about, as a share of its rectangle's width and height
};

class Painter {
public:
    explicit Painter(const std::shared_ptr<Assets>& assets);

    void begin(int width, int height);
    DrawList end();
    // Evicts old cache entries. Call it once for each frame that is shown, after building that frame.
    void trim_caches();

    RectF screen() const { return {0, 0, canvas_.w / pixels_per_unit_, canvas_.h / pixels_per_unit_}; }
    double pixels_per_unit() const { return pixels_per_unit_; }
    Rect pixels(RectF rect) const;
    // Sets the clipping rectangle, which holds until the next clip() or unclip().
    void clip(RectF rect) { clip_ = pixels(rect).intersection(canvas_); }
    void unclip() { clip_ = canvas_; }

    void fill(RectF rect, Colour colour);
    void panel(RectF rect, const PanelStyle& style);
    void icon(std::string_view path, RectF rect, Colour line, Colour inside = clear);
    // Stretches the sprite's whole frame over the rectangle.
    void sprite(const Sprite& sprite, RectF rect, Colour tint = {}, bool mirrored = false);
    // Does the same without rounding to whole pixels, so that slow movement is smooth. This is slower on the CPU. Pixel
    // art is still rounded, and then turned.
    void placed_sprite(const Sprite& sprite, RectF rect, const SpriteStyle& style);
    // Blends in all that `draw` draws as one picture, whose parts do not show through each other as it fades.
    void layer(double layer_opacity, Blend blend, const std::function<void()>& draw);
    // Draws the sprite in the middle of the rectangle, as large as fits without changing its shape.
    void fit(const Sprite& sprite, RectF rect, Colour tint = {});
    // Draws any vector shape, in layout units from the rectangle's corner. The result is cached under `key`, which
    // must therefore include everything that `draw` depends on.
    void draw_shape(std::string_view key, RectF rect, const std::function<void(Drawing&)>& draw, Colour tint = {});
    // Appends a command whose rectangles are in pixels. Returns false, and adds nothing, if it would be invisible.
    bool add(DrawCommand command);
    template <class Make>
    ImagePtr cached_image(std::string_view key, Make&& make) {
        return drawings_.get(key, make);
    }

    Label measure(const Text& text, const TextStyle& style, double width = 1e5);
    // Draws a label, centred vertically. Only words that begin before character number `revealed` are shown.
    void draw_text(const Label& label, RectF rect, std::size_t revealed = SIZE_MAX);
    // Draws one row of text. If it does not fit, it is made a little smaller and then cut short with an ellipsis.
    void draw_text(const Text& text, RectF rect, TextStyle style);

    // Anything animated calls this to say how soon it will look different, so that the window can sleep until then.
    void redraw_in(double seconds) { next_change_in = std::min(next_change_in, seconds); }
    double next_change_in = 0;
    double opacity = 1;                 // applies to everything that is drawn afterwards
    double wanted_pixels_per_unit = 0;  // begin() enlarges the units toward this, within the limits above
    PictureCache pictures;

private:
    Fonts fonts_;
    Cache<Image> drawings_;
    Cache<TextLayout> layouts_;
    Point resolution_;
    bool smooth_;
    Rect canvas_;
    Rect clip_;
    double pixels_per_unit_ = 1;
    DrawList draw_list_;
};

// Packs a colour into a number, for use in a cache key.
std::uint32_t colour_key(Colour colour);

}  // namespace dogear::shell
