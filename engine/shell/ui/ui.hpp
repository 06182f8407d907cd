// What every part of the interface shares during one pass: the painter, the pointer, the press and the focus stops.
//
// A pass draws the whole interface from the state. There is a pass for each press, whose drawing is thrown away, and a
// pass with no press for each frame. Whatever acts on a press consumes it, so that nothing later sees it.
#pragma once

#include "content/text/catalogue.hpp"
#include "shell/paint/icons.hpp"
#include "shell/paint/painter.hpp"
#include "shell/settings.hpp"
#include "shell/ui/press.hpp"
#include "shell/ui/text_editing.hpp"
#include "shell/ui/theme.hpp"

namespace dogear::shell {

// Makes unstyled text, which is shown exactly as it is, with no markup or translation.
inline Text plain(std::string text) { return {{std::move(text)}}; }
std::string string_of(const Text& text);

// The cursor that the interface is asking for.
struct CursorRequest {
    std::string name = "pointer";  // a key of the game's `cursors`
    std::string picture{};         // a verb's cursor picture, which takes priority
    std::string_view icon{};       // a built-in icon, which takes priority over `name`
};

class Ui {
public:
    explicit Ui(const std::shared_ptr<Assets>& assets) : paint(assets), theme(assets->content()) {}
    // `finger_pixels` is the size of a finger in touch mode, and otherwise 0.
    void begin(int width, int height, Press pressed, double finger_pixels = 0);

    Painter paint;
    Theme theme;
    Catalogue language;
    bool right_to_left = false;  // of that language
    Pointer pointer;

    // Translates one of the engine's strings into the player's language, and fills in the values untranslated.
    Text localize(std::string_view wording, const List& values = {}) const;

    // begin() resets the following members for each pass.
    Press press;
    bool accepts_input = true;  // false while drawing a screen that lies under another
    bool covered = false;       // the pointer is over the interface, and not the room
    bool typing = false;        // a text field is active, so letters are not shortcuts
    RectF typing_in;            // where that field is
    std::string selected_text;  // what is selected in it, for the clipboard
    double finger = 0;          // the least side of a widget in touch mode, and otherwise 0
    CursorRequest cursor;
    std::vector<RectF> focus_stops;      // where the arrow keys can move the pointer
    std::optional<Point> default_focus;  // where the focus starts, if not at the first stop
    std::vector<RectF> covers;           // the parts of the screen that the interface covers
    std::vector<RectF> button_faces;     // including those that cannot be pressed

    bool touch_mode() const { return finger > 0; }
    // The size of speech, before the player's setting.
    double speech_size() const;
    // A widget's usual width or height, enlarged for a finger in touch mode.
    double target(double usual) const { return std::max(usual, finger); }

    // Returns whether this pass's press is the given button, and if so hides the press from later widgets.
    bool consume(Button button);
    bool consume_back() { return consume(Button::back) || consume(Button::cancel); }
    bool over(RectF rect) const { return accepts_input && rect.contains(pointer.at); }
    void move_pointer(Point to, Device by);
};

// Returns the centre of the focus stop that an arrow key or Tab leads to from a point, if there is one.
std::optional<Point> next_focus_stop(const std::vector<RectF>& focus_stops, Point from, Button button);

}  // namespace dogear::shell
