// The drawing interface that the room, the widgets and the menus all use.
//
// A Painter writes no pixels to the screen. Each call appends to a draw list (render/draw_list.hpp), which the CPU or
// the GPU then draws. Text, panels and icons are rendered once into small cached images, and always lie on whole
// pixels.
//
// Lengths are in layout units, which depend on the game's resolution and not on the window's size. The screen is 540 to
// 720 units high, and at least 900 wide.
//
// Everything is first placed in raster pixels. Those are usually the canvas's own. On the pixel grid they are the
// game's, and each command is enlarged as it is added.
#pragma once

#include <functional>

#include "render/drawing.hpp"
#include "render/resample.hpp"
#include "shell/paint/picture_cache.hpp"
#include "shell/paint/rect_f.hpp"
#include "shell/paint/slices.hpp"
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
    std::string font{};  // the path of an asset that is tried before the game's `fonts`, or ""
    bool italic = false;
};

// Text that has been laid out and measured, ready to draw.
struct Label {
    std::shared_ptr<const TextLayout> layout;
    std::string key;
    TextStyle style;
    Point size;
    std::size_t first_row = 0;  // this and the next say which of the layout's rows are drawn
    std::size_t row_count = SIZE_MAX;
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
    // The pixels of the canvas that a rectangle covers.
    Rect pixels(RectF rect) const { return enlarged(raster(rect)); }

    // While the grid is on, all that is measured or drawn is made at the game's resolution, lies on whole game pixels,
    // and has no anti-aliasing. Layout units do not change. begin() turns it off.
    void use_pixel_grid(bool on) { on_grid_ = on; }
    bool uses_pixel_grid() const { return on_grid_; }
    double units_per_game_pixel() const { return pixels_per_game_pixel_ / pixels_per_unit_; }
    // Moves each side to the nearest line of the grid, if that is on. What has any width or height keeps a pixel of it.
    RectF snapped(RectF rect) const;

    // Sets the clipping rectangle, which holds until the next clip() or unclip().
    void clip(RectF rect) { clip_ = pixels(rect).intersection(canvas_); }
    void unclip() { clip_ = canvas_; }
    // Passing the result to clip() restores the present clipping.
    RectF clipping() const;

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
    // Returns what `draw` draws, clipped as usual but at full opacity, and does not add it to the frame.
    DrawList capture(const std::function<void()>& draw);
    // Adds a captured list, moved by whole pixels. It fades as one picture.
    void replay(const DrawList& list, Point offset, double list_opacity);
    // Covers the rectangle with a sprite whose corners keep their shape, and whose sides and middle are stretched or
    // tiled. `border` is the left, top, right and bottom, in the sprite's pixels, each of which is `scale` units long.
    void nine_slice(const Sprite& sprite, RectF rect, std::array<double, 4> border, double scale, bool tiled,
                    Colour tint = {});
    // Stretches an image over the rectangle. It is filtered even in a game of pixel art, as suits a thumbnail.
    void image(ImagePtr picture, RectF rect);
    // Draws the sprite in the middle of the rectangle, as large as fits without changing its shape.
    void fit(const Sprite& sprite, RectF rect, Colour tint = {});
    // Draws any vector shape, in layout units from the rectangle's corner. The result is cached under `key`, which
    // must therefore include everything that `draw` depends on.
    void draw_shape(std::string_view key, RectF rect, const std::function<void(Drawing&)>& draw, Colour tint = {});
    // Appends a command in the canvas's pixels, whatever the grid. Returns false, and adds nothing, if it is invisible.
    bool add(DrawCommand command);
    // All that has been drawn so far, for effects that rework it.
    DrawList& drawn() { return draw_list_; }
    template <class Make>
    ImagePtr cached_image(std::string_view key, Make&& make) {
        return drawings_.get(key, make);
    }

    void set_language(const std::string& code) { fonts_.set_language(code); }
    Label measure(const Text& text, const TextStyle& style, double width = 1e5);
    // Draws a label, centred vertically. Only words that begin before character number `revealed` are shown.
    void draw_text(const Label& label, RectF rect, std::size_t revealed = SIZE_MAX);
    // Draws one row of text. If it does not fit, it is made a little smaller and then cut short with an ellipsis.
    void draw_text(const Text& text, RectF rect, TextStyle style);

    // Anything animated calls this to say how soon it will look different, so that the window can sleep until then.
    void redraw_in(double seconds) { next_change_in = std::min(next_change_in, seconds); }
    double next_change_in = 0;
    // The game's tick, by which [shake] and [wave] move text. With none, such text is still.
    std::optional<std::int64_t> effect_tick;
    bool effects_advance = false;       // that tick is passing, so moving text needs more frames
    double opacity = 1;                 // applies to everything that is drawn afterwards
    double wanted_pixels_per_unit = 0;  // begin() enlarges the units toward this, within the limits above
    PictureCache pictures;

private:
    double raster_per_unit() const { return on_grid_ ? 1 / units_per_game_pixel() : pixels_per_unit_; }
    EdgeStyle edges() const { return on_grid_ ? EdgeStyle::hard : EdgeStyle::smooth; }
    Rect raster(RectF rect) const;
    // Rounds each side by itself, so that rectangles which meet still do.
    Rect raster_by_edges(RectF rect) const;
    // Converts raster pixels to the canvas's.
    Rect enlarged(Rect rect) const;
    // These take commands in raster pixels. On the grid, only the last two can scale or turn an image.
    void add_raster(DrawCommand command);
    void add_picture(DrawCommand command);
    void add_tiles(const DrawCommand& first, Rect area);
    void add_layer(DrawList inside, double layer_opacity, Blend blend);
    // `corner` is that of the row, in raster pixels.
    void draw_moving_row(const Label& label, std::size_t number, Rect corner, std::size_t revealed);
    // A cached image that is made from part of another. `how` must include all else that `make` depends on.
    ImagePtr derived_image(const ImagePtr& source, Rect from, std::string_view how, const std::function<Image()>& make);

    Fonts fonts_;
    Cache<Image> drawings_;
    Cache<TextLayout> layouts_;
    Point resolution_;
    bool smooth_;
    Rect canvas_;
    Rect clip_;
    double pixels_per_unit_ = 1;
    double pixels_per_game_pixel_ = 1;
    bool on_grid_ = false;
    DrawList draw_list_;
};

// Packs a colour into a number, for use in a cache key.
std::uint32_t colour_key(Colour colour);

}  // namespace dogear::shell
