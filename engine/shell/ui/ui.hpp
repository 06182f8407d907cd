// The widgets that every screen and interface is made of.
//
// Nothing is kept between frames. A screen is a function that draws its widgets and asks each whether it was pressed.
// It is run once for each press, and once more to be shown.
#pragma once

#include "content/catalogue.hpp"
#include "shell/paint/icons.hpp"
#include "shell/paint/painter.hpp"
#include "shell/settings.hpp"
#include "shell/ui/press.hpp"
#include "shell/ui/theme.hpp"

namespace dogear::shell {

// Text that is shown exactly as it is.
inline Text plain(std::string text) { return {{std::move(text)}}; }
std::string string_of(const Text& text);

enum class Emphasis : std::uint8_t { normal, primary, chosen, disabled };
inline Emphasis enabled_if(bool usable) { return usable ? Emphasis::normal : Emphasis::disabled; }

struct CursorLook {
    std::string name = "pointer";  // in the game's `cursors`
    std::string picture{};         // or a verb's picture
    std::string_view icon{};       // or failing both, one of the engine's
};

class Ui {
public:
    explicit Ui(const std::shared_ptr<Assets>& assets) : paint(assets), theme(assets->content()) {}
    void begin(int width, int height, Press pressed);

    Painter paint;
    Theme theme;
    Catalogue language;
    Pointer pointer;

    // An engine's wording in the player's language. The values are shown as they are.
    Text say(std::string_view wording, const List& values = {}) const;

    // These belong to one run.
    Press press;
    bool live = true;      // false for what lies under another screen
    bool covered = false;  // the pointer is over the interface, and not the room
    bool typing = false;   // letters are text, and not shortcuts
    bool clicked = false;  // a widget was
    CursorLook cursor;
    std::vector<Pane> stops;    // where the arrow keys can take the pointer
    std::optional<Point> home;  // where they take it first, if not to the first stop
    std::vector<Pane> covers;

    // Whether that was pressed; if so, nothing else sees it.
    bool take(Button button);
    bool take_back() { return take(Button::back) || take(Button::cancel); }
    bool over(Pane pane) const { return live && pane.contains(pointer.at); }
    // Keeps clicks there from the room.
    void cover(Pane pane);
    // Makes a stop, and says whether the pointer is on it.
    bool hot(Pane pane);
    bool take_click();
    void move_pointer(Point to, Device by);

    // widgets.cpp
    void backing(Pane pane, double radius = 14);
    // The rounded face of anything that can be pressed. Gives the colour for what goes on it.
    Colour face(Pane pane, bool is_hot, Emphasis emphasis = Emphasis::normal);
    bool button(Pane pane, const Text& label, Emphasis emphasis = Emphasis::normal);
    bool icon_button(Pane pane, std::string_view icon, Emphasis emphasis = Emphasis::normal);
    // A titled panel in the middle of the screen. Gives the space inside.
    Pane window(const Text& title, double width, double height);
    void field(Pane pane, std::string& text, const Text& hint);
    // A small label that floats over or under a point.
    void tip(const Text& text, Point near, double size = 20);

    // rows.cpp: a name on the left, and a control on the right.
    void toggle(Pane pane, const Text& name, bool& on);
    void slider(Pane pane, const Text& name, double& value, Range range);
    // Gives -1 or 1 if the player asked for the one before or after.
    int chooser(Pane pane, const Text& name, const Text& value);
    // Arrows and a bar at the side of a list. `first` is the first entry shown, and goes no further than `last_first`.
    void scroll_bar(Pane pane, std::size_t& first, std::size_t last_first);

private:
    bool dragged(Pane pane);
    Pane labelled_row(Pane pane, const Text& name, double control_width);
};

// The stop that a navigation button leads to from a point.
std::optional<Point> next_stop(const std::vector<Pane>& stops, Point from, Button button);

}  // namespace dogear::shell
