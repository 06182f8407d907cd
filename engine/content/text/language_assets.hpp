// A language's own pictures and voices. The file assets/languages/CODE/PATH takes the place of assets/PATH for a player
// who has chosen that language. Like a translation, it changes only what is seen and heard: State holds the original's
// path, and clicks are judged by the original's size.
#pragma once

#include <string>
#include <string_view>

#include "content/content.hpp"

namespace dogear {

// All paths here are under assets/.
constexpr std::string_view language_assets_folder = "languages/";

// Where a language's version of a file would be. The author's own language has the code "".
std::string path_in_language(std::string_view path, std::string_view language);
// That path if there is such a file, and otherwise the one given.
std::string asset_in_language(const GameFiles& files, const std::string& path, std::string_view language);

// The reverse of path_in_language.
struct LanguageAsset {
    std::string_view language;
    std::string_view original;
};
LanguageAsset split_language(std::string_view path);

// The files that a picture is drawn from in a language.
struct PictureFiles {
    std::string path;              // the picture or sheet
    const Sheet* sheet = nullptr;  // if it is one
    std::string image;             // the same as `path`, unless that is a sheet
};
// A language may replace a sheet's image alone, or the sheet as well if its frames are packed in another way.
PictureFiles picture_in_language(const Content& content, const std::string& path, std::string_view language);

}  // namespace dogear
