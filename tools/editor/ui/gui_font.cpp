#include "editor/ui/gui_font.hpp"

#include <imgui.h>
#include <utf8/unchecked.h>

#include <filesystem>

#include "base/text.hpp"
#include "shell/text/layout.hpp"

namespace dogear::editor {
namespace {

constexpr float letter_size = 15;
// Latin, Greek, Cyrillic, punctuation and arrows, as pairs of first and last.
constexpr std::array<ImWchar, 9> own_letters{0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2027, 0x2190, 0x2193, 0};

bool is_own_letter(char32_t character) {
    for (std::size_t i = 0; own_letters.at(i) != 0; i += 2) {
        if (character >= own_letters.at(i) && character <= own_letters.at(i + 1)) return true;
    }
    return character < ' ';
}

ImFont* add_own_font(ImFontAtlas& atlas) {
    const std::string file = shell::installed_path("fonts") + "/DejaVuSans.ttf";
    std::error_code absent;
    if (!std::filesystem::exists(file, absent)) return atlas.AddFontDefault();
    ImFontConfig crisp;
    crisp.OversampleH = 1;  // the software renderer does not filter
    crisp.PixelSnapH = true;
    return atlas.AddFontFromFileTTF(file.c_str(), letter_size, &crisp, own_letters.data());
}

}  // namespace

void GuiFont::want_letters_of(std::string_view text) {
    const std::string whole = repair_utf8(text);
    for (auto next = whole.begin(); next != whole.end();) {
        const char32_t character = utf8::unchecked::next(next);
        if (!is_own_letter(character) && character < IM_UNICODE_CODEPOINT_MAX && wanted_.insert(character).second)
            is_stale_ = true;
    }
}

void GuiFont::want_letters_of(const std::shared_ptr<const Content>& content) {
    if (std::exchange(content_, content) == content) return;
    for (const auto& source : content->sources) {
        want_letters_of(source->path());
        want_letters_of(source->text());
    }
}

bool GuiFont::update_atlas() {
    if (!std::exchange(is_stale_, false)) return false;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    ImFont* const font = add_own_font(atlas);
    if (wanted_.empty()) return true;

    // The game's window reports any broken font.
    shell::Fonts fonts(content_ ? std::make_shared<shell::Assets>(content_, [](const Diagnostic&) {}) : nullptr);
    if (content_) fonts.set_language(content_->default_value(ObjectId::game, Key::language).text());
    std::vector<std::pair<int, ImagePtr>> drawn;
    for (const char32_t character : wanted_) {
        TextRun letter;
        utf8::unchecked::append(character, std::back_inserter(letter.text));
        shell::TextLayout layout = shell::lay_out(fonts, {&letter, 1}, {.size = letter_size - 1});
        layout.margin = 1;
        const ImagePtr image = shell::draw_row(layout, layout.rows[0], {}, {0, 0, 0, 0});
        const ImVec2 offset{-1, static_cast<float>(letter_size - 4 - layout.baseline)};
        drawn.emplace_back(
            atlas.AddCustomRectFontGlyph(font, static_cast<ImWchar>(character), image->width, image->height,
                                         static_cast<float>(std::round(layout.width)), offset),
            image);
    }
    unsigned char* alpha = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsAlpha8(&alpha, &width, &height);
    for (const auto& [index, image] : drawn) {
        const ImFontAtlasCustomRect& place = *atlas.GetCustomRectByIndex(index);
        for (int y = 0; y < image->height && place.IsPacked(); ++y) {
            for (int x = 0; x < image->width; ++x)
                alpha[(place.Y + y) * width + place.X + x] = static_cast<unsigned char>(image->row(y)[x] >> 24U);
        }
    }
    return true;
}

}  // namespace dogear::editor
