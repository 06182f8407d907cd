// The editor that `dogear play --dev` lays over the running game: hot reload, room editing, an inspector and a console.
//
// The game's files are the only document. Dragging a prop changes a few tokens of its room's JSON file, and the game is
// then reloaded, just as it is when a text editor saves that file. So the editor has no unsaved work, and both kinds of
// editor can be used at once.
//
// files/ watches, reloads and rewrites the files. EditorModel offers every action without needing a window, which is
// how tests drive it, and rooms/ works out the changes that make rooms, exits and puzzles. ui/ draws the panels and
// turns input into those actions; only it uses SDL and Dear ImGui.
#pragma once

#include "shell/window.hpp"

namespace dogear::editor {

// `content` must have just been loaded: only later changes to its files are noticed. Unless `open` is set, the
// panels stay hidden until F1 is pressed.
std::shared_ptr<shell::Overlay> make_editor(const Content& content, bool open = false);

}  // namespace dogear::editor
