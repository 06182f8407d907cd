// A tab of the side panel that keeps state of its own.
#pragma once

#include "editor/ui/editor_view.hpp"

namespace dogear::editor {

class Tab {
public:
    virtual ~Tab() = default;
    virtual const char* name() const = 0;
    // Draws the tab's contents, while it is the chosen one.
    virtual void show(EditorView& view) = 0;
    // Draws its dialogs and whatever else lies outside the panel, whichever tab is chosen.
    virtual void show_windows(EditorView& /*view*/) {}
    // This is called before each frame, even while the editor is closed. Returns true to ask for another frame soon.
    virtual bool update(shell::OverlayHost& /*host*/, EditorModel& /*model*/, UiState& /*ui*/) { return false; }

    bool wants_to_be_chosen = false;
};
using Tabs = std::vector<std::unique_ptr<Tab>>;

void add_asset_tabs(Tabs& tabs);     // asset_tab.cpp
void add_project_tabs(Tabs& tabs);   // project/project_tabs.cpp
void add_debugger_tabs(Tabs& tabs);  // debugger/debugger_tab.cpp
void show_side_panel(EditorView& view, Tabs& tabs);

}  // namespace dogear::editor
