#include "shell/text/fonts.hpp"

#include "base/text.hpp"
#include "content/files/game_pack.hpp"
#include "content/media/font_pages.hpp"
#include "media/font_file.hpp"
#include "platform/system.hpp"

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

// Chinese always gets a region, since that is what tells fonts with simplified forms from those with traditional ones.
std::string language_tag(std::string_view code) {
    std::string tag = lower_case(code.substr(0, code.find_first_of(".@")));
    std::ranges::replace(tag, '_', '-');
    std::erase_if(tag, [](char c) { return !is_id_letter(c) && c != '-'; });
    if (tag != "zh" && !tag.starts_with("zh-")) return tag;
    if (tag.ends_with("-hk") || tag.ends_with("-mo")) return "zh-hk";
    return tag.ends_with("-tw") || tag.ends_with("-hant") ? "zh-tw" : "zh-cn";
}

}  // namespace

bool Face::has(char32_t character) const {
    if (bitmap != nullptr) return bitmap->glyphs.contains(character);
    hb_codepoint_t glyph = 0;
    return font != nullptr && hb_font_get_nominal_glyph(font, character, &glyph) != 0;
}

Fonts::Fonts(const std::shared_ptr<Assets>& assets) : assets_(assets) { set_language(""); }

void Fonts::set_language(const std::string& code) {
    language_ = language_tag(code);
    found_in_system_.clear();
    if (!assets_) return;
    const Content& content = assets_->content();
    game_paths_.clear();
    for (const Value& path : content.default_value(ObjectId::game, Key::fonts).list())
        game_paths_.push_back(path.text());
    for (const auto& [language, font] : content.default_value(ObjectId::game, Key::language_fonts).record()) {
        const std::string tag = language_tag(language);
        if (language_ == tag || language_.starts_with(tag + "-"))
            game_paths_.insert(game_paths_.begin(), font.value.text());
    }
    has_game_fonts_ = false;
    load("");
}

bool Fonts::load(const std::string& path) {
    if (!assets_) return true;
    if (!has_game_fonts_) {
        has_game_fonts_ = true;
        game_faces_.clear();
        for (const std::string& listed : game_paths_) {
            has_game_fonts_ = load_one(listed) && has_game_fonts_;
            if (const Face face = loaded_face(listed); face.exists()) game_faces_.push_back(face);
        }
    }
    return load_one(path) && has_game_fonts_;
}

bool Fonts::load_one(const std::string& path) {
    if (path.empty() || loaded_.contains(path)) return true;
    if (!assets_->request(path)) return false;
    const GameFiles& files = *assets_->content().files;
    bool arrived = true;
    for (const std::string& page : font_pages(files, path)) arrived = assets_->request(page) && arrived;
    if (!arrived) return false;
    GameFont& font = loaded_[path];
    if (is_bitmap_font(path)) {
        assets_->attempt(path, [&] { font.bitmap = std::make_unique<BitmapFont>(load_bitmap_font(files, path)); });
    } else {
        font.outlines = from_asset(path);
    }
    return true;
}

Face Fonts::loaded_face(const std::string& path) const {
    const auto found = loaded_.find(path);
    if (found == loaded_.end()) return {};
    return {.font = found->second.outlines.get(), .bitmap = found->second.bitmap.get()};
}

Face Fonts::first_choice(const std::string& path) const {
    const Face named = loaded_face(path);
    return named.exists() || game_faces_.empty() ? named : game_faces_.front();
}

bool Fonts::can_draw_anywhere(char32_t character) {
    if (shipped_face_for(character, false, false).exists()) return true;
    if (!assets_) return false;
    const Record& by_language = assets_->content().default_value(ObjectId::game, Key::language_fonts).record();
    return std::any_of(by_language.begin(), by_language.end(), [&](const auto& entry) {
        const auto& [language, font] = entry;
        return load_one(font.value.text()) && loaded_face(font.value.text()).has(character);
    });
}

Fonts::Font Fonts::from_asset(const std::string& path) {
    Font font;
    assets_->read(path, [&](const std::string& bytes) {
        require_font(bytes);  // a truncated font may list characters but have no outlines for them
        const auto size = static_cast<unsigned>(bytes.size());
        font.reset(font_in(hb_blob_create(bytes.data(), size, HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr), 0));
        if (!font) fail("the file is damaged");
    });
    return font;
}

// An exported game has the engine's fonts in its pack. Otherwise they are installed with the program.
hb_font_t* Fonts::from_engine(const std::string& name) {
    const auto [entry, is_new] = files_.try_emplace(name);
    if (!is_new) return entry->second.get();
    if (const std::string packed = std::string(packed_fonts_folder) + name;
        assets_ && assets_->content().files->has_asset(packed)) {
        entry->second = from_asset(packed);
    } else {
        entry->second.reset(font_in(hb_blob_create_from_file((installed_path("fonts") + "/" + name).c_str()), 0));
    }
    return entry->second.get();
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
    for (const FontFile& file : system_fonts_for(character, language_)) {
        if (const Face face{from_file(file.path, file.index)}; face.has(character)) return entry->second = face.font;
    }
    return nullptr;
}

Face Fonts::shipped_face_for(char32_t character, bool bold, bool italic) {
    for (const Face& face : game_faces_) {
        if (face.has(character)) return {face.font, bold, italic, face.bitmap};
    }
    const Face own{from_engine(fmt::format("Cabin-{}{}.otf", bold ? "Bold" : "Medium", italic ? "Italic" : ""))};
    if (own.has(character)) return own;
    const Face wide{from_engine("DejaVuSans.ttf"), bold, italic};
    return wide.has(character) ? wide : Face{};
}

Face Fonts::face_for(char32_t character, bool bold, bool italic, Face first) {
    if (first.has(character)) return {first.font, bold, italic, first.bitmap};
    if (const Face shipped = shipped_face_for(character, bold, italic); shipped.exists()) return shipped;
    if (const Face other{from_system(character), bold, italic}; other.has(character)) return other;
    hb_font_t* const with_empty_box = from_engine("Cabin-Medium.otf");
    return {with_empty_box != nullptr ? with_empty_box : hb_font_get_empty()};
}

}  // namespace dogear::shell
