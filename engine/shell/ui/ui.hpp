// The immediate-mode widgets that every menu and interface is made of.
//
// No widget exists between frames. A screen is a function that draws its widgets and asks each whether it was pressed.
// One run of that function is a pass. There is a pass for each press, whose drawing is thrown away, and a pass with no
// press for each frame. A widget that acts on a press consumes it, so that no later widget sees it.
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

enum class Emphasis : std::uint8_t { normal, primary, chosen, disabled };
inline Emphasis enabled_if(bool usable) { return usable ? Emphasis::normal : Emphasis::disabled; }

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
    Pointer pointer;

    // Translates one of the engine's strings into the player's language, and fills in the values untranslated.
    Text localize(std::string_view wording, const List& values = {}) const;

    // begin() resets the following members for each pass.
    Press press;
    bool accepts_input = true;  // false while drawing a screen that lies under another
    bool covered = false;       // the pointer is over the interface, and not the room
    bool typing = false;        // a text field is active, so letters are not shortcuts
    bool clicked = false;       // a widget was clicked
    RectF typing_in;            // where that field is
    std::string selected_text;  // what is selected in it, for the clipboard
    double finger = 0;          // the least side of a widget in touch mode, and otherwise 0
    CursorRequest cursor;
    std::vector<RectF> focus_stops;      // where the arrow keys can move the pointer
    std::optional<Point> default_focus;  // where the focus starts, if not at the first stop
    std::vector<RectF> covers;           // the parts of the screen that the interface covers
    std::vector<RectF> button_faces;     // including those that cannot be pressed

    bool touch_mode() const { return finger > 0; }
    // A widget's usual width or height, enlarged for a finger in touch mode.
    double target(double usual) const { return std::max(usual, finger); }

    // Returns whether this pass's press is the given button, and if so hides the press from later widgets.
    bool consume(Button button);
    bool consume_back() { return consume(Button::back) || consume(Button::cancel); }
    bool over(RectF rect) const { return accepts_input && rect.contains(pointer.at); }
    // Marks a rectangle as part of the interface, so that clicks on it do not reach the room.
    void cover(RectF rect);
    // Registers a widget's rectangle as a focus stop, and returns whether it is "hot", meaning under the pointer.
    bool hot(RectF rect);
    bool consume_click();
    void move_pointer(Point to, Device by);
    // Returns how many whole steps a finger that landed in the area has scrolled it since the last call. The content
    // follows the finger, so a drag against the direction of `step` counts as positive.
    int swiped(RectF area, Point step);

    // widgets.cpp
    void background_panel(RectF rect, double radius = 14);
    // Draws the rounded background of a button. Returns the colour for the text or icon on it.
    Colour button_face(RectF rect, bool is_hot, Emphasis emphasis = Emphasis::normal);
    bool button(RectF rect, const Text& label, Emphasis emphasis = Emphasis::normal);
    bool icon_button(RectF rect, std::string_view icon, Emphasis emphasis = Emphasis::normal);
    // Draws a titled panel in the middle of the screen, and returns the space inside it.
    RectF window(const Text& title, double width, double height, bool at_top = false);
    // The height of a window that is taken by its title and margins.
    double window_frame() const { return touch_mode() ? 69 : 102; }
    void text_input(RectF rect, std::string& text, const Text& hint);
    void tooltip(const Text& text, Point near, double size = 20);

    // setting_widgets.cpp. The first three draw a name on the left and a control on the right.
    void toggle(RectF rect, const Text& name, bool& on);
    void slider(RectF rect, const Text& name, double& value, SettingRange range);
    // Returns -1 or 1 if the player asked for the previous or next value, and otherwise 0.
    int chooser(RectF rect, const Text& name, const Text& value);
    // `first` is the index of the first visible entry of a list. The bar moves it between 0 and `max_first`, and so
    // does a finger that drags the list, whose entries are `row` apart.
    void scroll_bar(RectF rect, std::size_t& first, std::size_t max_first, RectF list, double row);

private:
    bool dragged(RectF rect);
    RectF labelled_row(RectF rect, const Text& name, double control_width);

    TextFieldState text_input_state_;
};

// Moves a scroll position by some steps, keeping it between 0 and `most`.
inline std::size_t scrolled_by(std::size_t first, int steps, std::size_t most) {
    const auto size = static_cast<std::size_t>(std::abs(steps));
    return steps < 0 ? first - std::min(first, size) : std::min(first + size, most);
}

// Returns the centre of the focus stop that an arrow key or Tab leads to from a point, if there is one.
std::optional<Point> next_focus_stop(const std::vector<RectF>& focus_stops, Point from, Button button);

}  // namespace dogear::shell
