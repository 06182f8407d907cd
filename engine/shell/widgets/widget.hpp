// Widgets are what screens become on their way to the window. They last for one pass of the interface:
//
//     controls, styles and State ──build──▶ widgets ──lay out──▶ rectangles ──draw──▶ draw list
//
// Nothing in them is saved. The little that must outlast a pass, such as how far a list has been scrolled, is kept by
// the shell under each widget's key.
#pragma once

#include "shell/text/line_playback.hpp"
#include "shell/widgets/look.hpp"
#include "sim/screens/screen_inputs.hpp"

namespace dogear::shell {

// Names a widget from one pass to the next. The ids of the game's and the interface's controls never clash.
struct WidgetKey {
    ObjectId control = ObjectId::none;
    std::vector<std::size_t> entries{};

    static WidgetKey of(const ControlRef& ref) { return {ref.id, ref.entries}; }
    ControlRef ref() const { return {control, entries}; }
    bool operator==(const WidgetKey&) const = default;
    bool operator<(const WidgetKey& other) const {
        return control != other.control ? control < other.control : entries < other.entries;
    }
};

struct ScrollState {
    double offset = 0;
    double most = 0;                       // the largest offset
    double pitch = 0;                      // from one row to the next
    std::size_t columns = 1;               // as last laid out
    std::optional<std::int64_t> revealed;  // the latest `scroll_to`
};

// The size that a widget would like, and the least that it can do with. Both leave out its margin.
struct Measure {
    Point size;
    Point least;
};

struct Widget {
    // A control that shows several things, as a checkbox shows its text and its box, is a group of several widgets.
    enum class Shows : std::uint8_t { group, text, picture, tick_box, slider_track, typing };

    // What it is.
    Shows shows = Shows::group;
    ControlType type = ControlType::label;
    WidgetKey key;  // its control is none for a part of a control
    Look look;
    std::vector<Widget> children;

    // What it shows.
    Text text;                               // for `typing`, the hint
    std::shared_ptr<LinePlayback> playback;  // if that is a line which is being spoken
    Text tooltip;
    Sprite sprite;
    std::string thumbnail;  // the slot whose picture it shows, in place of a sprite
    std::string_view icon;
    double picture_scale = 1;
    Value bound;
    SliderRange range;
    std::size_t max_length = 0;

    // What the player can do with it.
    ObjectId target = ObjectId::none;
    bool pressable = false;
    bool draggable = false;
    bool takes_focus = false;
    bool always = false;

    // For a list or a pane. Of a long list, only the entries near those in view are among its children.
    ScrollState* scroll = nullptr;
    std::size_t entries = 0;
    std::size_t first_entry = 0;
    bool is_long = false;
    std::optional<std::int64_t> scroll_to;

    // Set by layout.
    RectF rect;
    RectF inside;                                     // less the padding, and any scroll bar or arrows
    RectF bar;                                        // empty unless it scrolls up and down
    std::array<RectF, 2> arrows{};                    // back and on; empty unless it scrolls sideways
    std::optional<Point> tail_to;                     // the speaker, if a bubble is not simply above its pin
    std::vector<std::pair<Point, Measure>> measures;  // for each space that it has been offered

    bool scrolls_sideways() const { return look.layout == Arrangement::row; }
    bool overflows() const { return scroll != nullptr && scroll->most > 0; }
};

// The widget itself or the first of its parts that shows this, or null.
inline const Widget* part_of(const Widget& widget, Widget::Shows shows) {
    if (widget.shows == shows) return &widget;
    const auto found = std::ranges::find(widget.children, shows, &Widget::shows);
    return found == widget.children.end() ? nullptr : &*found;
}

}  // namespace dogear::shell
