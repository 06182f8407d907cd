#include <utf8/unchecked.h>

#include "base/text.hpp"
#include "shell/text/paragraph.hpp"

namespace dogear::shell {
namespace {

CharacterInfo character_info(Fonts& fonts, char32_t character, const TextRun& run, const CharacterInfo* before) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    if (before == nullptr) return {fonts.face_for(character, run.bold, run.italic), script, 0, run.colour};
    // A combining accent uses its base letter's font. Spaces and punctuation take the writing system of the text
    // before.
    const bool stays = script == HB_SCRIPT_INHERITED && before->face.has(character);
    const bool neutral = script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED;
    return {stays ? before->face : fonts.face_for(character, run.bold, run.italic), neutral ? before->script : script,
            0, run.colour};
}

std::vector<Paragraph> paragraphs_of(Fonts& fonts, std::span<const TextRun> runs, double size) {
    constexpr std::size_t max_characters = 50'000;  // far more than anyone can read on one screen
    std::vector<Paragraph> paragraphs;
    std::vector<std::uint32_t> characters;
    std::vector<CharacterInfo> infos;
    std::size_t count = 0;
    const auto end_paragraph = [&] {
        const std::size_t first = count - characters.size();
        paragraphs.emplace_back(std::exchange(characters, {}), std::exchange(infos, {}), first, size);
    };
    for (const TextRun& run : runs) {
        const std::string text = repair_utf8(run.text);
        for (auto next = text.begin(); next != text.end() && count < max_characters; ++count) {
            const std::uint32_t character = utf8::unchecked::next(next);
            if (character == '\n') {
                end_paragraph();
                continue;
            }
            characters.push_back(std::max<std::uint32_t>(character, ' '));
            infos.push_back(character_info(fonts, characters.back(), run, infos.empty() ? nullptr : &infos.back()));
        }
    }
    end_paragraph();
    return paragraphs;
}

std::vector<std::size_t> row_ends(const Paragraph& paragraph, const TextLayoutOptions& options) {
    std::vector<std::size_t> ends = paragraph.wrap(options.width);
    if (!options.balanced || ends.size() == 1) return ends;
    for (int percent = 55; percent < 100; percent += 3) {
        std::vector<std::size_t> narrower = paragraph.wrap(options.width * percent / 100);
        if (narrower.size() == ends.size()) return narrower;
    }
    return ends;
}

void end_with_ellipsis(Fonts& fonts, TextRow& row, const TextLayoutOptions& options) {
    const TextRun dots{"…"};
    Glyph ellipsis = lay_out(fonts, {&dots, 1}, {options.size}).rows[0].glyphs.at(0);
    std::vector<Glyph>& glyphs = row.glyphs;
    double cut = 0;
    while (!glyphs.empty() && row.width - cut + ellipsis.advance > options.width) {
        const auto last = row.right_to_left ? glyphs.begin() : glyphs.end() - 1;
        cut += last->advance;
        glyphs.erase(last);
    }
    if (row.right_to_left) {
        for (Glyph& glyph : glyphs) glyph.at.x += ellipsis.advance - cut;
    } else {
        ellipsis.at.x = row.width - cut;
    }
    glyphs.insert(row.right_to_left ? glyphs.begin() : glyphs.end(), ellipsis);
    row.width += ellipsis.advance - cut;
}

}  // namespace

std::size_t TextLayout::bytes() const {
    std::size_t total = sizeof *this;
    for (const TextRow& row : rows) total += sizeof row + row.glyphs.capacity() * sizeof(Glyph);
    return total;
}

TextLayout lay_out(Fonts& fonts, std::span<const TextRun> runs, const TextLayoutOptions& options) {
    TextLayout layout{.size = options.size};
    for (const Paragraph& paragraph : paragraphs_of(fonts, runs, options.size)) {
        std::size_t start = 0;
        for (const std::size_t end : row_ends(paragraph, options))
            layout.rows.push_back(paragraph.row(std::exchange(start, end), end));
    }
    if (layout.rows.size() > options.max_rows) {
        layout.rows.resize(options.max_rows);
        end_with_ellipsis(fonts, layout.rows.back(), options);
    }
    for (const TextRow& row : layout.rows) layout.width = std::max(layout.width, row.width);
    return layout;
}

}  // namespace dogear::shell
