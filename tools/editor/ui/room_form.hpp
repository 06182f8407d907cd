// The dialogs that ask for a few details and then write one change. One that is refused stays open with the reason.
#pragma once

#include "editor/rooms/pictures.hpp"
#include "editor/ui/editor_view.hpp"

namespace dogear::editor {

class RoomForm {
public:
    RoomForm(std::string heading, std::string button, float wide = 440)
        : title(std::move(heading)), confirm(std::move(button)), width(wide) {}
    virtual ~RoomForm() = default;
    virtual void show(EditorView& view) = 0;
    virtual RoomChange change(EditorView& view) = 0;
    // This is called after the change has been written, when the view's `world` is out of date.
    virtual void written(EditorModel& /*model*/, UiState& /*ui*/) {}
    virtual bool is_animated() const { return false; }

    std::string title;
    std::string confirm;
    float width;
    std::string error;
    bool is_showing = false;  // clearing this opens it afresh, so that its first field takes the keyboard
};

// Shows `ui.form`, if there is one. Enter confirms it, and Esc cancels.
void show_room_form(EditorView& view);
// A text field under its label. The first field of a form takes the keyboard.
bool form_field(const char* label, std::string& text, bool first = false);
// A form holds its object by path, because files may be reloaded meanwhile. Throws an Error if it is gone.
ObjectId object_at_path(const EditorView& view, const std::string& path);
void select_new_child(const EditorModel& model, UiState& ui, Kind kind, const std::string& id);

// asset_grid.cpp. A filter, and the thumbnails that pass it. Returns the one that was clicked.
class AssetGrid {
public:
    explicit AssetGrid(Type::Form form) : form_(form) {}
    std::optional<std::string> show(EditorView& view, const std::string& chosen, float height);

private:
    Type::Form form_;
    std::weak_ptr<const Content> listed_for_;
    std::vector<std::string> paths_;
    std::string filter_;
};
// A button that opens such a grid.
std::optional<std::string> asset_picker(EditorView& view, Type::Form form, const std::string& current);
// Takes up a box of the panel, with a picture or a frame in it. Returns where the picture is.
Box show_picture(const Thumbnail* thumbnail, Point size, std::size_t frame = 0);
// The same for a room's background and props, across the panel. Returns where the whole room is.
Box show_room_picture(EditorView& view, ObjectId room, double height);

// picture_form.cpp. `at` is where a new prop goes, in window coordinates.
enum class PictureUse : std::uint8_t { room, prop, background, selected, mask, asset };
void open_picture_form(EditorView& view, ChosenAsset picture, Point at, std::optional<PictureUse> use = std::nullopt);
void take_dropped_file(EditorView& view);
void open_mask_form(UiState& ui, const std::string& mask);     // mask_form.cpp
void open_slicer(EditorView& view, const std::string& asset);  // slicer_form.cpp
// exit_form.cpp. With no thing, a hotspot is made in the box.
void open_exit_form(EditorView& view, ObjectId thing, Box box);
// behaviour_forms.cpp. These offer what a thing can do, as buttons or in a menu.
void show_behaviour_buttons(EditorView& view, ObjectId id);
void show_behaviour_menu_items(EditorView& view, ObjectId id);
void show_handler_menu_items(EditorView& view, ObjectId id);  // handler_menu.cpp

}  // namespace dogear::editor
