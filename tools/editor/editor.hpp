// `dogear play --dev`: hot reload, and an editor over the game. Only ui/ sees SDL and Dear ImGui.
#pragma once

#include "shell/window.hpp"

namespace dogear::editor {

// `content` must have just been loaded: only later changes to its files are noticed.
std::shared_ptr<shell::Overlay> make_editor(const Content& content);

}  // namespace dogear::editor
