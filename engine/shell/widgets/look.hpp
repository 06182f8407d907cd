// A Look is what a control's styles and its own attributes come to, in layout units and plain colours.
#pragma once

#include <bitset>

#include "shell/ui/ui.hpp"
#include "sim/screens/screen_reader.hpp"

namespace dogear::shell {

struct Sides {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    Point total() const { return {left + right, top + bottom}; }
    RectF inside(RectF rect) const {
        return {rect.x + left, rect.y + top, std::max(0.0, rect.w - left - right),
                std::max(0.0, rect.h - top - bottom)};
    }
};

// A width or a height, and its limits.
struct Extent {
    Length wanted;
    Length least;
    Length most;
};

enum class Arrangement : std::uint8_t { column, row, grid, stack };
enum class Fit : std::uint8_t { contain, cover, stretch };

// The part of a Look that a control passes on to those inside it.
struct InheritedLook {
    TextStyle text;
    Colour accent;
    Colour track;
    std::string knob_picture;
    bool mirrored = false;
};

// Alignments and anchors are fractions of a rectangle: {0, 0} is its top left, and {1, 1} its bottom right.
struct Look : InheritedLook {
    Arrangement layout = Arrangement::column;
    std::size_t columns = 0;
    std::size_t rows = 0;
    std::optional<Point> align;
    std::vector<Point> avoid;
    double justify = 0;
    std::optional<Point> at;
    std::optional<Point> pin;
    Point anchor;
    Point offset;
    Extent width;
    Extent height;
    Sides padding;
    Sides margin;
    double gap = 0;

    PanelStyle panel{clear, clear, 0, 1};
    std::string background_picture;
    std::optional<Sides> slices;
    bool tiled = false;
    bool tail = false;
    double opacity = 1;
    Colour tint;
    Fit fit = Fit::contain;
    double picture_size = 0;
    Align text_align = Align::start;
    std::size_t max_lines = 0;

    std::optional<std::string> sound;
    std::string hover_sound;
    std::string cursor;
    std::optional<bool> solid;
    bool focusable = true;

    Colour shade = clear;
    bool fades = false;
    Point slides;  // the direction in which it comes in
    double transition_time = 0;
    Sides room_margin;
    Sides speech_margin;

    bool is_free() const { return at || pin; }
    bool has_background() const { return panel.fill.alpha > 0 || !background_picture.empty(); }
};

using Moods = std::bitset<mood_names.size()>;

// Makes Looks for one screen.
struct Stylist {
    const Ui& ui;
    const ByName<Style>& styles;
    double text_scale = 1;  // the player's setting
    double scale = 1;       // less than 1 for a screen that would not otherwise fit

    // What a screen inherits.
    InheritedLook base() const;
    // Adds the styles that have these names, which have spaces between them.
    void find(std::string_view names, std::vector<const Style*>& found) const;
    // Applies each mood of each style in turn. `read` gives the value of an attribute that has an expression.
    void apply(Look& look, std::span<const Style* const> applied, Moods moods,
               const std::function<Value(const Attribute&)>& read) const;
    // The layout units that a picture's pixel covers.
    double picture_scale() const { return ui.paint.units_per_game_pixel() * scale; }
};

}  // namespace dogear::shell
