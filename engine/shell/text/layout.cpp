#include <utf8/unchecked.h>

#include "base/text.hpp"
#include "shell/text/paragraph.hpp"

namespace dogear::shell {
namespace {

CharacterInfo character_info(Fonts& fonts, char32_t character, const TextRun& run, Face first,
                             const CharacterInfo* before) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    if (before == nullptr) return {fonts.face_for(character, run.bold, run.italic, first), script, 0, run.colour};
    // A combining accent uses its base letter's font. Spaces and punctuation take the writing system of the text
    // before.
    const bool stays = script == HB_SCRIPT_INHERITED && before->face.has(character);
    const bool neutral = script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED;
    return {stays ? before->face : fonts.face_for(character, run.bold, run.italic, first),
            neutral ? before->script : script, 0, run.colour};
}

std::vector<Paragraph> paragraphs_of(Fonts& fonts, std::span<const TextRun> runs, const TextLayoutOptions& options) {
    constexpr std::size_t max_characters = 50'000;  // far more than anyone can read on one screen
    std::vector<Paragraph> paragraphs;
    std::vector<std::uint32_t> characters;
    std::vector<CharacterInfo> infos;
    std::size_t count = 0;
    const auto end_paragraph = [&] {
        const std::size_t first = count - characters.size();
        paragraphs.emplace_back(std::exchange(characters, {}), std::exchange(infos, {}), first, options);
    };
    for (const TextRun& run : runs) {
        const std::string text = repair_utf8(run.text);
        bool after_pause = run.pause > 0;
        for (auto next = text.begin(); next != text.end() && count < max_characters; ++count) {
            const std::uint32_t character = utf8::unchecked::next(next);
            if (character == '\n') {
                end_paragraph();
                continue;
            }
            characters.push_back(std::max<std::uint32_t>(character, ' '));
            infos.push_back(
                character_info(fonts, characters.back(), run, options.first, infos.empty() ? nullptr : &infos.back()));
            infos.back().effect = run.effect;
            infos.back().after_pause = std::exchange(after_pause, false);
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
    const TextRun dots{options.first.has('.') && !options.first.has(U'…') ? "..." : "…"};
    TextRow ellipsis =
        lay_out(fonts, {&dots, 1}, {.size = options.size, .first = options.first, .on_grid = options.on_grid}).rows[0];
    std::vector<Glyph>& glyphs = row.glyphs;
    double cut = 0;
    while (!glyphs.empty() && row.width - cut + ellipsis.width > options.width) {
        const auto last = row.right_to_left ? glyphs.begin() : glyphs.end() - 1;
        cut += last->advance;
        glyphs.erase(last);
    }
    for (Glyph& glyph : row.right_to_left ? glyphs : ellipsis.glyphs)
        glyph.at.x += (row.right_to_left ? ellipsis.width : row.width) - cut;
    glyphs.insert(row.right_to_left ? glyphs.begin() : glyphs.end(), ellipsis.glyphs.begin(), ellipsis.glyphs.end());
    row.width += ellipsis.width - cut;
}

// How far a bitmap glyph reaches outside its row. Its font may put it anywhere.
double overhang(const TextLayout& layout, const TextRow& row, const Glyph& glyph) {
    const BitmapFont& font = *glyph.face.bitmap;
    const BitmapFont::Glyph& shape = font.glyphs.at(glyph.id);
    const double scale = whole_scale(font, layout.size);
    const double left = glyph.at.x + shape.left * scale;
    const double top = layout.baseline + (shape.top - font.baseline) * scale;
    return std::max(
        {-left, -top, left + shape.from.w * scale - row.width, top + shape.from.h * scale - layout.row_height});
}

TextLayout empty_layout(const TextLayoutOptions& options) {
    if (const BitmapFont* font = options.first.bitmap) {
        const double scale = whole_scale(*font, options.size);
        return {
            .size = font->size * scale, .row_height = font->line_height * scale, .baseline = font->baseline * scale};
    }
    const double size = options.on_grid ? std::round(options.size) : options.size;
    const double high = std::ceil(size * 1.3);
    return {.size = size, .row_height = high, .baseline = std::round(high / 2 + size * 0.33)};
}

}  // namespace

std::size_t TextLayout::bytes() const {
    std::size_t total = sizeof *this;
    for (const TextRow& row : rows) total += sizeof row + row.glyphs.capacity() * sizeof(Glyph);
    return total;
}

TextLayout lay_out(Fonts& fonts, std::span<const TextRun> runs, const TextLayoutOptions& wanted) {
    TextLayout layout = empty_layout(wanted);
    layout.on_grid = wanted.on_grid;
    TextLayoutOptions options = wanted;
    options.size = layout.size;
    options.language = hb_language_from_string(fonts.language().c_str(), -1);
    for (const Paragraph& paragraph : paragraphs_of(fonts, runs, options)) {
        std::size_t start = 0;
        for (const std::size_t end : row_ends(paragraph, options))
            layout.rows.push_back(paragraph.row(std::exchange(start, end), end));
    }
    if (layout.rows.size() > options.max_rows) {
        layout.rows.resize(options.max_rows);
        end_with_ellipsis(fonts, layout.rows.back(), options);
    }
    double reach = 0;
    for (const TextRow& row : layout.rows) {
        layout.width = std::max(layout.width, row.width);
        for (const Glyph& glyph : row.glyphs) {
            if (glyph.face.bitmap != nullptr) reach = std::max(reach, overhang(layout, row, glyph));
        }
    }
    // A bitmap font's rows may be too low for the fonts that it falls back on.
    const double spare = layout.size * (options.first.bitmap != nullptr ? 0.5 : 0.3);
    layout.margin = static_cast<int>(spare + std::min(reach, 4 * layout.size)) + 1;
    return layout;
}

}  // namespace dogear::shell
