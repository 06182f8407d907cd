// Finds a font for each character: the text's own, then the game's, then the engine's, then any that the system has.
#pragma once

#include <hb.h>

#include "base/owned.hpp"
#include "media/bitmap_font.hpp"
#include "shell/assets.hpp"

namespace dogear::shell {

// A font, and the styles that must be synthesised when drawing with it.
struct Face {
    hb_font_t* font = nullptr;           // at a scale of Fonts::em
    bool synthetic_bold = false;         // outlines are thickened to imitate bold
    bool synthetic_italic = false;       // outlines are sheared to imitate italics
    const BitmapFont* bitmap = nullptr;  // a face has this or `font`
    bool exists() const { return font != nullptr || bitmap != nullptr; }
    bool has(char32_t character) const;
    bool operator==(const Face&) const = default;
};

// The whole number by which a bitmap font is enlarged, to come nearest to a size in pixels.
inline int whole_scale(const BitmapFont& font, double size) {
    return static_cast<int>(std::clamp(std::round(size / font.size), 1.0, 256.0));
}

class Fonts {
public:
    static constexpr int em = 4096;

    // With no assets, only the engine's fonts and the system's are used.
    explicit Fonts(const std::shared_ptr<Assets>& assets = nullptr);
    // Takes a code such as "zh_TW". It decides among fonts, and among a font's forms of one character.
    void set_language(const std::string& code);
    // The same language as a tag, such as "zh-tw".
    const std::string& language() const { return language_; }
    // Loads the game's fonts, and the one at this path unless it is "". False while any is still being downloaded.
    bool load(const std::string& path);
    // The font that was loaded from this path. If there is none, or it is broken, this is the game's first, if any.
    Face first_choice(const std::string& path) const;
    // `first` is tried before all others. The returned face is valid for as long as this object lives.
    Face face_for(char32_t character, bool bold, bool italic, Face first = {});
    // Whether the character can be drawn with no help from the system, as it must be in a browser.
    bool can_draw_anywhere(char32_t character);

private:
    using Font = Owned<hb_font_t, hb_font_destroy>;
    // Both are null if the file is broken.
    struct GameFont {
        Font outlines;
        std::unique_ptr<const BitmapFont> bitmap;
    };
    bool load_one(const std::string& path);
    Face loaded_face(const std::string& path) const;
    Font from_asset(const std::string& path);
    hb_font_t* from_engine(const std::string& name);
    hb_font_t* from_file(const std::string& path, unsigned index);
    // The face does not exist if only the system may have one.
    Face shipped_face_for(char32_t character, bool bold, bool italic);
    hb_font_t* from_system(char32_t character);

    std::string language_;
    std::vector<std::string> game_paths_;
    std::vector<Face> game_faces_;  // those of game_paths_ that can be used
    bool has_game_fonts_ = false;
    std::map<std::string, GameFont> loaded_;
    std::map<std::string, Font> files_;
    std::map<char32_t, hb_font_t*> found_in_system_;
    std::shared_ptr<Assets> assets_;
};

}  // namespace dogear::shell
