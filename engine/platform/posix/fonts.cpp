// Asks fontconfig for the system's fonts. It is opened only when it is needed, so a player also runs without it.
#include <dlfcn.h>
#include <fmt/format.h>
#include <fontconfig/fontconfig.h>

#include "platform/system.hpp"

namespace dogear {

// NOLINTNEXTLINE(cppcoreguidelines-macro-usage): only a macro can take both a function's name and its type
#define FONTCONFIG(function) reinterpret_cast<decltype(&(function))>(::dlsym(library, #function))

std::vector<FontFile> system_fonts_for(char32_t character, const std::string& language) {
    static void* const library = ::dlopen("libfontconfig.so.1", RTLD_LAZY);
    if (library == nullptr) return {};
    static const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> fonts(FONTCONFIG(FcInitLoadConfigAndFonts)(),
                                                                             FONTCONFIG(FcConfigDestroy));
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    const std::string name =
        fmt::format(":color=false:charset={:x}{}{}", +character, language.empty() ? "" : ":lang=", language);
    const Pattern wanted(FONTCONFIG(FcNameParse)(reinterpret_cast<const FcChar8*>(name.c_str())),
                         FONTCONFIG(FcPatternDestroy));
    if (!fonts || !wanted) return {};
    FONTCONFIG(FcDefaultSubstitute)(wanted.get());
    FcResult result{};
    const Pattern best(FONTCONFIG(FcFontMatch)(fonts.get(), wanted.get(), &result), FONTCONFIG(FcPatternDestroy));
    FcChar8* file = nullptr;
    int index = 0;
    if (!best || FONTCONFIG(FcPatternGetString)(best.get(), FC_FILE, 0, &file) != FcResultMatch) return {};
    FONTCONFIG(FcPatternGetInteger)(best.get(), FC_INDEX, 0, &index);
    return {{reinterpret_cast<const char*>(file), static_cast<unsigned>(index)}};
}

}  // namespace dogear
