// The editor draws every letter that the game can.
#include <imgui.h>

#include "editor/ui/gui_font.hpp"
#include "support/games.hpp"

namespace dogear::editor {
namespace {

TEST(EditorFont, HasItsOwnLettersTheGamesAndWhatIsTyped) {
    const Owned<ImGuiContext, ImGui::DestroyContext> context(ImGui::CreateContext());
    GuiFont font;
    font.want_letters_of(content_of(small_game({{"game/items/key.json", R"({"name": "鍵 מפתח"})"}})));
    font.want_letters_of("ế");
    ASSERT_TRUE(font.update_atlas());
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    unsigned char* alpha = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsAlpha8(&alpha, &width, &height);
    for (const char16_t letter : {u'…', u'鍵', u'מ', u'ế'}) {
        const ImFontGlyph* glyph = atlas.Fonts[0]->FindGlyphNoFallback(letter);
        ASSERT_NE(glyph, nullptr) << +letter;
        const auto pixel = [](float share, int whole) { return std::lround(share * static_cast<float>(whole)); };
        int ink = 0;
        for (auto y = pixel(glyph->V0, height); y < pixel(glyph->V1, height); ++y) {
            for (auto x = pixel(glyph->U0, width); x < pixel(glyph->U1, width); ++x) ink += alpha[y * width + x];
        }
        EXPECT_GT(ink, 500) << +letter;
    }
    font.want_letters_of("鍵 again");
    EXPECT_FALSE(font.update_atlas());
}

}  // namespace
}  // namespace dogear::editor
