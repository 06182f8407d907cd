// The state that the editor's panels share, and the functions that draw each panel.
#pragma once

#include "editor/editor_model.hpp"
#include "editor/handles.hpp"
#include "editor/ui/gui.hpp"
#include "editor/ui/thumbnails.hpp"
#include "shell/window/overlay.hpp"

namespace dogear::editor {

// The editor's colours.
namespace theme {
constexpr ImU32 panel = IM_COL32(27, 30, 37, 255), text = IM_COL32(230, 232, 236, 255),
                dim = IM_COL32(146, 153, 167, 255), accent = IM_COL32(52, 98, 168, 255),
                success = IM_COL32(134, 220, 150, 255), note = IM_COL32(255, 205, 110, 255),
                error = IM_COL32(255, 125, 115, 255), shadow = IM_COL32(10, 12, 16, 200);
ImU32 of(Kind kind);
ImU32 of(LogLine::Category category);
}  // namespace theme

// The side panel's width, and the console's height.
constexpr Point panel_size{390, 170};
constexpr double tool_bar_height = 24;

// A drag in progress. The game previews `value` while it lasts, and the file is written when it ends.
struct Drag {
    ObjectId id = ObjectId::none;
    Handle handle;
    Point grab_offset;  // from the pointer to the handle, in the room's pixels
    State before;       // the state to restore when the preview ends
    std::optional<Value> value;
};

class AssetGrid;
class RoomForm;
class RoomTool;

// The interface state that lasts between frames. Objects are held by path, because a reload invalidates ObjectIds.
struct UiState {
    bool open = false;
    bool editing = true;  // the mouse and keys edit the room, rather than play
    bool paused = false;
    Kinds shown = kinds::placed;
    bool labels = true;
    bool baselines = false;
    bool points = false;
    bool paths = true;
    Point pan;
    double zoom = 1;
    std::shared_ptr<RoomTool> tool;  // with none, the mouse selects and drags
    std::shared_ptr<RoomForm> form;
    struct DroppedFile {
        std::string path;
        Point at;  // in window coordinates
    };
    std::deque<DroppedFile> dropped;
    Thumbnails* thumbnails = nullptr;
    std::shared_ptr<AssetGrid> picker;

    std::string selected;
    std::string listed;  // the selection when the list was last drawn
    std::optional<Drag> drag;
    Point menu_at;  // in window coordinates
    std::optional<Kind> adding;
    std::string new_id;

    std::string inspected = "globals";
    std::string object_filter;
    bool only_assigned = false;
    std::string room_filter;
    std::string field;  // what has been typed into a property
    ImVec4 colour;      // what the colour picker shows

    std::string line;
    std::vector<std::string> history;
    std::size_t history_index = 0;
    std::size_t lines_shown = 0;
};

// Everything that the panels need while drawing one frame.
struct EditorView {
    shell::OverlayHost& host;
    EditorModel& model;
    UiState& ui;
    World world;
    Box viewport;  // the part of the window that the panels leave
    // Writing a file replaces the content that the frame is being drawn from. So a frame's action is deferred to its
    // end, and only the first action counts.
    std::function<void()> deferred{};

    void defer(std::function<void()> work) {
        if (!deferred) deferred = std::move(work);
    }
    bool shows_room() const { return host.shows_room() && model.session.playing(); }
    ObjectId selected() const;
    void select(ObjectId id) { ui.selected = id == ObjectId::none ? "" : world.content.path(id); }
    Point to_window(ObjectId id, Key key, Point room) const {
        return host.to_window(room, parallax_of(world, id, key));
    }
    // Returns the object's main polygon, or else its picture's box, in window coordinates.
    Polygon outline(ObjectId id) const;
};

// widgets.cpp
void write_text(ImU32 colour, std::string_view text);  // wraps long lines
void tooltip(std::string_view text);                   // belongs to the previous widget
bool toggle_button(const char* label, bool on, ImU32 colour = theme::text);
void begin_panel(const char* name, Box box);
bool matches(std::string_view text, std::string_view filter);

// What the pointer is over.
struct Hover {
    ObjectId id = ObjectId::none;
    std::optional<Handle> handle;  // of the selected object
};
Hover hover_at(const EditorView& view, Point window);  // gestures.cpp
void handle_gestures(EditorView& view);
// Multiplies the zoom, and keeps what is at this point of the window in its place.
void zoom_about(EditorView& view, double factor, Point window);
void cancel_drag(UiState& ui, Session& session);
void show_room_menus(EditorView& view);  // room_menus.cpp
void show_new_object_menu_items(EditorView& view);
void draw_overlays(const EditorView& view);  // overlays.cpp

void show_room_tab(EditorView& view);  // room_tab.cpp
enum class Destination : std::uint8_t { file, running_game };
void show_properties(EditorView& view, ObjectId id, Destination destination);  // property_rows.cpp
void show_console(EditorView& view);                                           // messages.cpp
void show_errors(const EditorView& view);
// Returns the log lines that are recent enough to show over the game while the editor is closed.
std::vector<const LogLine*> recent_log_lines(const EditorModel& model);
void show_recent_log_lines(const EditorView& view);

}  // namespace dogear::editor
