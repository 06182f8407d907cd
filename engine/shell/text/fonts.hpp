// Finds a font for each character: the game's own, then the engine's, then any that the system has.
#pragma once

#include <hb.h>

#include "base/owned.hpp"
#include "shell/assets.hpp"

namespace dogear::shell {

// A font, and the styles that must be synthesised when drawing with it.
struct Face {
    hb_font_t* font = nullptr;      // at a scale of Fonts::em
    bool synthetic_bold = false;    // outlines are thickened to imitate bold
    bool synthetic_italic = false;  // outlines are sheared to imitate italics
    bool has(char32_t character) const;
    bool operator==(const Face&) const = default;
};

class Fonts {
public:
    static constexpr int em = 4096;

    // With no assets, only the engine's fonts and the system's are used.
    explicit Fonts(const std::shared_ptr<Assets>& assets = nullptr);
    // The returned face is valid for as long as this object lives.
    Face face_for(char32_t character, bool bold, bool italic);
    // Whether the character can be drawn with no help from the system, as it must be in a browser.
    bool can_draw_anywhere(char32_t character) { return shipped_face_for(character, false, false).font != nullptr; }

private:
    using Font = Owned<hb_font_t, hb_font_destroy>;
    Font from_asset(const std::string& path);
    hb_font_t* from_engine(const std::string& name);
    hb_font_t* from_file(const std::string& path, unsigned index);
    // The font is null if only the system may have one.
    Face shipped_face_for(char32_t character, bool bold, bool italic);
    hb_font_t* from_system(char32_t character);

    std::vector<Font> game_fonts_;
    std::map<std::string, Font> files_;
    std::map<char32_t, hb_font_t*> found_in_system_;
    std::shared_ptr<Assets> assets_;
};

}  // namespace dogear::shell
