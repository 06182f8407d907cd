// Makes the widgets of a screen, by running its expressions and applying its styles.
#pragma once

#include "shell/widgets/widget.hpp"

namespace dogear::shell {

// What the shell remembers about widgets between passes.
struct WidgetMemory {
    std::optional<WidgetKey> hot;      // under the pointer
    std::optional<WidgetKey> carried;  // being dragged
    std::optional<WidgetKey> typing;   // the field that takes the keyboard
    std::map<WidgetKey, ScrollState> scrolls;
    std::set<WidgetKey> scrollers_built;  // in this pass
    std::map<const Routine*, bool> reads_clock;

    ScrollState* scroll_of(const WidgetKey& key) {
        scrollers_built.insert(key);
        return &scrolls[key];
    }
};

struct WidgetBuilder {
    World world;  // the game's, or the interface's
    ScreenReader& reader;
    Ui& ui;
    Stylist stylist;
    WidgetMemory& memory;
    ObjectId held_item = ObjectId::none;
    // For the value of a `says`. Null unless that line is being spoken.
    std::function<std::shared_ptr<LinePlayback>(const Value& line)> playback;
    // A control whose expression fails is left out, and this is told why.
    std::function<void(const Diagnostic&)> report;
    double next_change_in = HUGE_VAL;  // seconds until an expression that reads the clock should be run again

    // Nothing if its `if` is false.
    std::optional<Widget> screen(ObjectId id);
    // Just the look of a screen.
    Look look_of_screen(ObjectId id);
};

// A label that is no screen's control, such as a tooltip.
Widget styled_label(const Stylist& stylist, std::string_view style, Text text);

}  // namespace dogear::shell
