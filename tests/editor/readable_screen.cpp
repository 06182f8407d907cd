#include "editor/readable_screen.hpp"

#include <imgui.h>

#include <filesystem>

#include "editor/ui/gui_font.hpp"

namespace dogear::editor {
namespace {

constexpr int readable_width = 1280;
constexpr int readable_height = 720;

// How some words look: the pixels that their letters cover, and those between. Each is an offset on the screen.
struct WordShape {
    std::vector<int> ink;
    std::vector<int> paper;
    int width = 0;
    int height = 0;
};

WordShape shape_of_words(const std::string& words) {
    ImGui::CreateContext();
    GuiFont().update_atlas();
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    unsigned char* alpha = nullptr;
    int atlas_width = 0;
    int atlas_height = 0;
    atlas.GetTexDataAsAlpha8(&alpha, &atlas_width, &atlas_height);
    const auto whole = [](float number) { return static_cast<int>(std::lround(number)); };
    WordShape shape{.height = whole(atlas.Fonts[0]->FontSize)};
    std::map<int, int> coverage;
    for (const char letter : words) {
        const ImFontGlyph& glyph = *atlas.Fonts[0]->FindGlyph(static_cast<ImWchar>(letter));
        const int corner = whole(glyph.V0 * static_cast<float>(atlas_height)) * atlas_width +
                           whole(glyph.U0 * static_cast<float>(atlas_width));
        for (int y = 0; y < whole(glyph.Y1 - glyph.Y0); ++y) {
            for (int x = 0; x < whole(glyph.X1 - glyph.X0); ++x) {
                const int offset = (whole(glyph.Y0) + y) * readable_width + shape.width + whole(glyph.X0) + x;
                coverage[offset] += alpha[corner + y * atlas_width + x];
            }
        }
        shape.width += whole(glyph.AdvanceX);
    }
    ImGui::DestroyContext();
    for (const auto& [offset, amount] : coverage) {
        if (amount == 0) shape.paper.push_back(offset);
        if (amount > 160) shape.ink.push_back(offset);
    }
    return shape;
}

// The server keeps its screen in an XWD file, which ends with the pixels.
std::optional<Point> find_word_shape(const std::string& folder, const WordShape& shape) {
    const std::string file = file_text(folder + "/Xvfb_screen0");
    std::vector<std::uint32_t> screen(std::size_t{readable_width} * readable_height);
    std::memcpy(screen.data(), file.data() + file.size() - screen.size() * 4, screen.size() * 4);
    const int first_ink = shape.ink[0];
    const int first_paper = shape.paper[0];
    const std::uint32_t* const pixels = screen.data();
    for (int place = readable_width; place < readable_width * (readable_height - shape.height - 2); ++place) {
        const std::uint32_t* const here = pixels + place;
        if (here[first_ink] == here[first_paper]) continue;
        const auto is_paper = [&](int offset) { return here[offset] == here[first_paper]; };
        if (std::ranges::all_of(shape.paper, is_paper) && std::ranges::none_of(shape.ink, is_paper)) {
            const int row = place / readable_width;
            return Point{place % readable_width + shape.width / 2.0, row + shape.height / 2.0};
        }
    }
    return std::nullopt;
}

}  // namespace

ReadableScreen::ReadableScreen()
    : server_(fmt::format("Xvfb -displayfd 3 -screen 0 {0}x{1}x24 -fbdir '{2}' -noreset -nolisten tcp -nocursor "
                          "3>'{2}/display' 2>/dev/null",
                          readable_width, readable_height, folder_.path())) {
    const std::string number = folder_.path() + "/display";
    wait_until("Xvfb", [&] { return std::filesystem::exists(number) && file_text(number).ends_with('\n'); });
    variable_ = fmt::format("DISPLAY=:{}", std::stoi(file_text(number)));
}

void ReadableScreen::xdotool(const std::string& arguments) const {
    run_command(fmt::format("{} xdotool {}", variable_, arguments));
}

Point ReadableScreen::wait_for(const std::string& words) const {
    const WordShape shape = shape_of_words(words);
    std::optional<Point> found;
    wait_until("the words " + words, [&] { return (found = find_word_shape(folder_.path(), shape)).has_value(); });
    return *found;
}

void ReadableScreen::wait_until_gone(const std::string& words) const {
    const WordShape shape = shape_of_words(words);
    wait_until("the words " + words + " to go", [&] { return !find_word_shape(folder_.path(), shape); });
}

void ReadableScreen::click(const std::string& words) const {
    xdotool(fmt::format("mousemove 1 {}", readable_height - 1));  // a tooltip could hide them
    click(wait_for(words));
}

void ReadableScreen::enter(const std::string& line) const {
    xdotool(fmt::format("type --delay 0 '{}'", line));
    xdotool("key Return");
}

}  // namespace dogear::editor
