// The editor's font. ImGui needs each letter before it draws it, so the letters of the game's files are added as they
// are met. Any that the editor's own font lacks are drawn as the game would draw them.
#pragma once

#include <set>

#include "shell/text/fonts.hpp"

namespace dogear::editor {

class GuiFont {
public:
    void want_letters_of(std::string_view text);
    // Does nothing if it has seen this content.
    void want_letters_of(const std::shared_ptr<const Content>& content);
    // Makes ImGui's atlas again if a letter is missing from it, and says whether it did. Call it between frames.
    bool update_atlas();

private:
    std::shared_ptr<const Content> content_;
    std::set<char32_t> wanted_;
    bool is_stale_ = true;
};

}  // namespace dogear::editor
