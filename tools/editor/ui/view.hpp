// What the editor's panels share, and the panels themselves.
#pragma once

#include "editor/desk.hpp"
#include "editor/handles.hpp"
#include "editor/ui/gui.hpp"
#include "shell/window/overlay.hpp"

namespace dogear::editor {

namespace ink {
constexpr ImU32 panel = IM_COL32(27, 30, 37, 255), text = IM_COL32(230, 232, 236, 255),
                dim = IM_COL32(146, 153, 167, 255), chosen = IM_COL32(52, 98, 168, 255),
                good = IM_COL32(134, 220, 150, 255), note = IM_COL32(255, 205, 110, 255),
                bad = IM_COL32(255, 125, 115, 255), shadow = IM_COL32(10, 12, 16, 200);
ImU32 of(Kind kind);
ImU32 of(LogLine::Tone tone);
}  // namespace ink

// The side panel's width, and the console's height.
constexpr Point panel_size{390, 170};

struct Drag {
    ObjectId id = ObjectId::none;
    Handle handle;
    Point grip;    // from the pointer to the handle, in the room's pixels
    State before;  // the game shows the dragged value meanwhile, and returns to this
    std::optional<Value> value;
};

// What the author has chosen. Objects are named by path, which outlasts a reload.
struct Choices {
    bool open = false;
    bool editing = true;  // the mouse and keys edit the room, rather than play
    bool paused = false;
    Kinds shown = kinds::placed;
    bool labels = true;
    bool baselines = false;
    bool points = false;
    bool paths = true;
    Point pan;

    std::string selected;
    std::string listed;  // the selection when the list was last drawn
    std::optional<Drag> drag;
    Point menu_at;  // in the window
    std::optional<Kind> adding;
    std::string new_id;

    std::string inspected = "globals";
    std::string object_filter;
    bool only_assigned = false;
    std::string room_filter;
    std::string field;  // what has been typed into a property

    std::string line;
    std::vector<std::string> history;
    std::size_t recalled = 0;
    std::size_t lines_shown = 0;
};

// One frame.
struct View {
    shell::Host& host;
    Desk& desk;
    Choices& choices;
    World world;
    Box stage;  // the part of the window that the panels leave
    // A write replaces the content that the frame is drawn from, so a frame's one action waits for its end.
    std::function<void()> action{};

    void later(std::function<void()> work) {
        if (!action) action = std::move(work);
    }
    bool shows_room() const { return host.shows_room() && desk.session.playing(); }
    ObjectId selected() const;
    void select(ObjectId id) { choices.selected = id == ObjectId::none ? "" : world.content.path(id); }
    Point to_window(ObjectId id, Key key, Point room) const {
        return host.to_window(room, parallax_of(world, id, key));
    }
    // In the window: its main polygon, or else its picture's box.
    Polygon outline(ObjectId id) const;
};

// widgets.cpp
void write_text(ImU32 colour, std::string_view text);  // wrapped
void hint(std::string_view text);                      // for the item before
bool toggle_button(const char* label, bool on, ImU32 colour = ink::text);
void begin_panel(const char* name, Box box);
bool matches(std::string_view text, std::string_view filter);

// What the pointer is over.
struct Hover {
    ObjectId id = ObjectId::none;
    std::optional<Handle> handle;  // of the selected object
};
Hover hover_at(const View& view, Point window);  // gestures.cpp
void take_gestures(View& view);
void cancel_drag(Choices& choices, Session& session);
void show_room_menus(View& view);  // room_menus.cpp
void offer_new_objects(View& view);
void draw_overlays(const View& view);  // overlays.cpp

void show_side_panel(View& view);  // side_panel.cpp
void show_room_tab(View& view);    // room_tab.cpp
enum class Destination : std::uint8_t { file, running_game };
void show_properties(View& view, ObjectId id, Destination destination);  // property_rows.cpp
void show_console(View& view);                                           // messages.cpp
void show_errors(const View& view);
// The log's latest lines, while the editor is closed.
std::vector<const LogLine*> fresh_lines(const Desk& desk);
void show_fresh_lines(const View& view);

}  // namespace dogear::editor
