// Builds one frame's strokes. Its lengths are units, which depend on the game's resolution and not on the window's
// size: a screen is 540 to 720 units high, and at least 900 wide.
#pragma once

#include "shell/paint/pane.hpp"
#include "shell/paint/pictures.hpp"
#include "shell/paint/sketch.hpp"
#include "shell/paint/stroke.hpp"
#include "shell/text/layout.hpp"

namespace dogear::shell {

using Text = std::vector<Run>;

enum class Align : std::uint8_t { start, centre, end };  // `start` is the right for right-to-left text

struct TextStyle {
    double size = 22;
    Colour colour;
    Align align = Align::start;
    bool bold = false;
    Colour outline = clear;
    std::size_t most_rows = SIZE_MAX;
    bool balanced = false;
};

// Text that has been measured.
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

class Painter {
public:
    explicit Painter(const std::shared_ptr<Assets>& assets);

    void begin(int width, int height);
    Strokes end();
    // Ages the caches, once the frame that is shown has been built.
    void tidy();

    Pane screen() const { return {0, 0, canvas_.w / unit_, canvas_.h / unit_}; }
    double pixels_per_unit() const { return unit_; }
    Rect pixels(Pane pane) const;
    // Nothing is drawn outside it, until the next call.
    void clip(Pane pane) { clip_ = pixels(pane).within(canvas_); }
    void unclip() { clip_ = canvas_; }

    void fill(Pane pane, Colour colour);
    void panel(Pane pane, const PanelStyle& style);
    void icon(std::string_view path, Pane pane, Colour line, Colour inside = clear);
    // Stretches the sprite's whole frame over the pane.
    void sprite(const Sprite& sprite, Pane pane, Colour tint = {}, bool mirrored = false);
    // As large as fits, in the pane's middle.
    void fit(const Sprite& sprite, Pane pane, Colour tint = {});
    // Anything else. The pen's units are ours, from the pane's corner. `key` names all that `draw` depends on.
    void drawing(std::string_view key, Pane pane, const std::function<void(cairo_t*)>& draw, Colour tint = {});
    // In pixels. False if none of it shows.
    bool add(Stroke stroke);
    template <class Make>
    ImagePtr remembered(std::string_view key, Make&& make) {
        return drawings_.get(key, make);
    }

    Label measure(const Text& text, const TextStyle& style, double width = 1e5);
    // Centred from top to bottom. Only words that begin before character `revealed` are shown.
    void write(const Label& label, Pane pane, std::size_t revealed = SIZE_MAX);
    // One row, made a little smaller and then cut short if it does not fit.
    void write(const Text& text, Pane pane, TextStyle style);

    // Whatever is drawn says how soon it will look different, so that the window can sleep until then.
    void changes_in(double seconds) { still_for = std::min(still_for, seconds); }
    double still_for = 0;
    double opacity = 1;  // of all that is drawn next
    Pictures pictures;

private:
    Fonts fonts_;
    Cache<Image> drawings_;
    Cache<TextLayout> layouts_;
    Point resolution_;
    bool smooth_;
    Rect canvas_;
    Rect clip_;
    double unit_ = 1;
    Strokes strokes_;
};

// For cache keys.
std::uint32_t number_of(Colour colour);

}  // namespace dogear::shell
