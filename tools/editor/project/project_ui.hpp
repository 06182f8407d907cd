// What the Game tab and the Tools tab share.
#pragma once

#include "editor/project/chart_layout.hpp"
#include "editor/ui/tab.hpp"

namespace dogear::editor {

// Shows an object in the Game tab.
using ShowInGameTab = std::function<void(const Content& content, ObjectId object)>;

ShowInGameTab add_game_tab(Tabs& tabs);                          // game_tab.cpp
void add_tools_tab(Tabs& tabs, ShowInGameTab show_in_game_tab);  // tools_tab.cpp
// Returns false once the author closes it.
bool show_chart_window(const EditorView& view, const std::vector<ChartBox>& boxes);  // chart_window.cpp

// Whether Ctrl and this key have just been pressed, with no text field or popup in the way.
bool project_shortcut(const EditorView& view, SDL_Keycode key);
// A button that takes an equal share of what is left of the line, which is to hold this many more.
bool button_in_row(const char* label, int buttons_left, std::string_view help);
// Shows a diagnostic under its file and line, which open in the text editor when clicked. Returns true if the message
// was clicked.
bool show_finding(EditorView& view, const Diagnostic& finding);
// Lists the places that stop an object from being deleted.
void show_uses_popup(EditorView& view, const std::string& object, const Diagnostics& uses, bool opens);
// Opens the text editor at the end of the frame. It does nothing for a picture, a sound or a font.
void open_place_later(EditorView& view, const std::string& file, int line);

}  // namespace dogear::editor
