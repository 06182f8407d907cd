// Finds a font for each character: the game's own, then the engine's, then any that the system has.
#pragma once

#include <fontconfig/fontconfig.h>
#include <hb.h>

#include "shell/assets.hpp"
#include "shell/owned.hpp"

namespace dogear::shell {

struct Face {
    hb_font_t* font = nullptr;  // at a scale of Fonts::em
    bool thickened = false;     // it stands in for a bold face
    bool slanted = false;       // or an italic one
    bool has(char32_t character) const;
    bool operator==(const Face&) const = default;
};

class Fonts {
public:
    static constexpr int em = 4096;

    // With no assets, only the engine's and the system's.
    explicit Fonts(const std::shared_ptr<Assets>& assets = nullptr);
    // The faces last as long as this does.
    Face face_for(char32_t character, bool bold, bool italic);

private:
    using Font = Owned<hb_font_t, hb_font_destroy>;
    hb_font_t* from_file(const std::string& path, unsigned index = 0);
    hb_font_t* from_system(char32_t character);

    std::vector<Font> games_;
    std::map<std::string, Font> files_;
    std::map<char32_t, hb_font_t*> found_in_system_;
    Owned<FcConfig, FcConfigDestroy> system_;
    std::string folder_ = installed_path("fonts");
};

}  // namespace dogear::shell
