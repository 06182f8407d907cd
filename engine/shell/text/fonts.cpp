#include "shell/text/fonts.hpp"

#include "content/media/media_checks.hpp"

namespace dogear::shell {
namespace {

// Takes ownership of the blob. Returns null if the blob holds no font.
hb_font_t* font_in(hb_blob_t* bytes, unsigned index) {
    const Owned<hb_blob_t, hb_blob_destroy> blob(bytes);
    const Owned<hb_face_t, hb_face_destroy> face(hb_face_create(bytes, index));
    if (hb_face_get_glyph_count(face.get()) == 0) return nullptr;
    hb_font_t* font = hb_font_create(face.get());
    hb_font_set_scale(font, Fonts::em, Fonts::em);
    return font;
}

}  // namespace

bool Face::has(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return font != nullptr && hb_font_get_nominal_glyph(font, character, &glyph) != 0;
}

Fonts::Fonts(const std::shared_ptr<Assets>& assets) {
    if (!assets) return;
    for (const Value& path : assets->content().default_value(ObjectId::game, Key::fonts).list()) {
        assets->read(path.text(), [&](const std::string& bytes) {
            require_font(bytes);  // a truncated font may list characters but have no outlines for them
            const auto size = static_cast<unsigned>(bytes.size());
            Font font(font_in(hb_blob_create(bytes.data(), size, HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr), 0));
            if (!font) fail("the file is damaged");
            game_fonts_.push_back(std::move(font));
        });
    }
}

hb_font_t* Fonts::from_file(const std::string& path, unsigned index) {
    const auto [entry, is_new] = files_.try_emplace(fmt::format("{}#{}", path, index));
    if (is_new) entry->second.reset(font_in(hb_blob_create_from_file(path.c_str()), index));
    return entry->second.get();
}

// Reading the system's list of fonts is slow, so this is the last resort.
hb_font_t* Fonts::from_system(char32_t character) {
    const auto [entry, is_new] = found_in_system_.try_emplace(character);
    if (!is_new) return entry->second;
    for (const auto& [other, font] : found_in_system_) {
        if (Face{font}.has(character)) return entry->second = font;
    }
    if (!system_) system_.reset(FcInitLoadConfigAndFonts());
    const Owned<FcPattern, FcPatternDestroy> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>(fmt::format(":color=false:charset={:x}", +character).c_str())));
    if (!system_ || !wanted) return nullptr;
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const Owned<FcPattern, FcPatternDestroy> best(FcFontMatch(system_.get(), wanted.get(), &result));
    FcChar8* file = nullptr;
    int index = 0;
    if (!best || FcPatternGetString(best.get(), FC_FILE, 0, &file) != FcResultMatch) return nullptr;
    FcPatternGetInteger(best.get(), FC_INDEX, 0, &index);
    return entry->second = from_file(reinterpret_cast<const char*>(file), static_cast<unsigned>(index));
}

Face Fonts::face_for(char32_t character, bool bold, bool italic) {
    for (const Font& font : game_fonts_) {
        if (const Face face{font.get(), bold, italic}; face.has(character)) return face;
    }
    const Face own{
        from_file(fmt::format("{}/Cabin-{}{}.otf", folder_, bold ? "Bold" : "Medium", italic ? "Italic" : ""))};
    if (own.has(character)) return own;
    if (const Face wide{from_file(folder_ + "/DejaVuSans.ttf"), bold, italic}; wide.has(character)) return wide;
    if (const Face other{from_system(character), bold, italic}; other.has(character)) return other;
    return {own.font != nullptr ? own.font : hb_font_get_empty()};
}

}  // namespace dogear::shell
