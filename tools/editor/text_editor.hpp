// Opens a game's file in the author's own text editor, at a line.
#pragma once

#include "content/content.hpp"

namespace dogear::editor {

struct EditorCommand {
    std::vector<std::string> words;
    bool needs_terminal = false;
};
// `setting` is what VISUAL or EDITOR holds: a program and perhaps some options, with quotes round any that has a space.
// An editor that is not known to take a line number gets only the file.
EditorCommand editor_command(std::string_view setting, const std::string& path, int line);

// Tries VISUAL, EDITOR, VS Code and then the system's own choice. `file` is a path as messages give it, such as
// "game/rooms/hall.script", with any mod's prefix. Throws an Error if it is in a zip, or if no editor starts.
void open_in_text_editor(const Content& content, const std::string& file, int line);

}  // namespace dogear::editor
