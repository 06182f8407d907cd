#include "shell/text/paragraph.hpp"

#include <linebreak.h>
#include <unicode/ubidi.h>
#include <unicode/utf16.h>

#include <mutex>

#include "shell/text/syllables.hpp"

namespace dogear::shell {
namespace {

// A range of characters with one font, writing system and direction, which one call to HarfBuzz can shape.
struct ShapingRun {
    std::size_t from = 0;
    std::size_t to = 0;
    int level = 0;
};

// Reorders runs from logical to visual order, by rule L2 of the Unicode bidirectional algorithm.
void put_in_visual_order(std::vector<ShapingRun>& runs) {
    int deepest = 0;
    for (const ShapingRun& one : runs) deepest = std::max(deepest, one.level);
    for (int level = deepest; level > 0; --level) {
        const auto inside = [level](const ShapingRun& one) { return one.level >= level; };
        for (auto start = runs.begin(); start != runs.end();) {
            start = std::find_if(start, runs.end(), inside);
            const auto end = std::find_if_not(start, runs.end(), inside);
            std::reverse(start, end);
            start = end;
        }
    }
}

// Sets each character's embedding level, and returns whether the paragraph as a whole runs from right to left.
bool find_bidi_levels(std::span<const std::uint32_t> characters, std::span<CharacterInfo> infos) {
    std::vector<UChar> utf16;
    for (const std::uint32_t character : characters) {
        if (U16_LENGTH(character) == 2) utf16.push_back(U16_LEAD(character));
        utf16.push_back(U16_LENGTH(character) == 2 ? U16_TRAIL(character) : static_cast<UChar>(character));
    }
    const Owned<UBiDi, ubidi_close> bidi(ubidi_open());
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(bidi.get(), utf16.data(), static_cast<std::int32_t>(utf16.size()), UBIDI_DEFAULT_LTR, nullptr,
                  &status);
    const UBiDiLevel* levels = ubidi_getLevels(bidi.get(), &status);
    if (U_FAILURE(status) != 0) throw std::bad_alloc();
    for (std::size_t i = 0; i < characters.size(); levels += U16_LENGTH(characters[i++]))
        infos[i].level = static_cast<std::int8_t>(*levels);
    return ubidi_getParaLevel(bidi.get()) % 2 == 1;
}

// Small letters on whole pixels tend to touch, and words to run together, so this leans toward rounding up. A font that
// was drawn for this size keeps its own spacing.
double whole_advance(double advance, bool is_space) {
    const bool is_whole = std::abs(advance - std::round(advance)) < 0.02;
    return std::round(advance + (is_whole ? 0 : is_space ? 1 : 0.3));
}

bool joins_letters(hb_script_t script) {
    constexpr std::array joined{HB_SCRIPT_ARABIC,     HB_SCRIPT_SYRIAC,  HB_SCRIPT_NKO,     HB_SCRIPT_MONGOLIAN,
                                HB_SCRIPT_DEVANAGARI, HB_SCRIPT_BENGALI, HB_SCRIPT_GURMUKHI};
    return std::ranges::count(joined, script) > 0;
}

}  // namespace

Paragraph::Paragraph(std::vector<std::uint32_t> characters, std::vector<CharacterInfo> infos, std::size_t first,
                     const TextLayoutOptions& options)
    : characters_(std::move(characters)),
      infos_(std::move(infos)),
      advances_(infos_.size()),
      first_(first),
      size_(options.size),
      on_grid_(options.on_grid),
      language_(options.language) {
    const std::size_t count = characters_.size();
    if (count == 0) return;
    right_to_left_ = find_bidi_levels(characters_, infos_);

    static std::once_flag tables_made;
    std::call_once(tables_made, init_linebreak);
    std::string breaks(count, '\0');
    set_linebreaks_utf32(characters_.data(), count, "", breaks.data());
    for (std::size_t i = 0; i < count; ++i) {
        infos_[i].may_end_row = breaks[i] <= LINEBREAK_ALLOWBREAK || surely_begins_syllable(characters_, i + 1);
        infos_[i].word = i == 0 || infos_[i - 1].may_end_row || infos_[i].after_pause ? first_ + i : infos_[i - 1].word;
    }
    for (const Glyph& glyph : row(0, count).glyphs) advances_[glyph.character - first_] += glyph.advance;
}

std::vector<std::size_t> Paragraph::wrap(double width) const {
    std::vector<std::size_t> ends;
    std::size_t start = 0;
    std::size_t last_break = 0;
    double used = 0;
    for (std::size_t i = 0; i < infos_.size(); ++i) {
        used += advances_[i];
        // The row ends at the last break opportunity. A word longer than a whole row is broken between syllables.
        if (used > width && i > start && !is_space(i) && advances_[i] > 0) {
            std::size_t cut = i;
            while (cut > start && !may_begin_syllable(characters_, cut)) --cut;
            start = last_break > start ? last_break : cut > start ? cut : i;
            ends.push_back(start);
            used = 0;
            i = start - 1;
        } else if (infos_[i].may_end_row) {
            last_break = i + 1;
        }
    }
    ends.push_back(infos_.size());
    return ends;
}

void Paragraph::add_glyph(TextRow& row, std::size_t at, std::uint32_t id, Point offset, double advance) const {
    const CharacterInfo& info = infos_[at];
    row.glyphs.push_back({info.face,
                          id,
                          {row.width + offset.x, offset.y},
                          advance,
                          first_ + at,
                          info.word,
                          info.colour,
                          info.level % 2 == 1,
                          is_space(at),
                          info.effect,
                          joins_letters(info.script)});
    row.width += advance;
}

void Paragraph::shape_bitmap(std::size_t from, std::size_t to, TextRow& row) const {
    const Face& face = infos_[from].face;
    const bool backward = infos_[from].level % 2 == 1;
    const auto index = [&](std::size_t step) { return backward ? to - 1 - step : from + step; };
    const auto shown = [&](std::size_t step) -> char32_t {
        const std::uint32_t character = characters_[index(step)];
        const std::uint32_t mirrored = hb_unicode_mirroring(hb_unicode_funcs_get_default(), character);
        return backward && face.has(mirrored) ? mirrored : character;
    };
    for (std::size_t step = 0; step < to - from; ++step) {
        int advance = face.bitmap->glyphs.at(shown(step)).advance;
        if (face.synthetic_bold && advance > 0) ++advance;
        if (step + 1 < to - from) advance += face.bitmap->kerning(shown(step), shown(step + 1));
        add_glyph(row, index(step), shown(step), {}, std::max(0, advance) * whole_scale(*face.bitmap, size_));
    }
}

void Paragraph::shape(std::size_t from, std::size_t to, TextRow& row) const {
    const CharacterInfo& style = infos_[from];
    if (style.face.bitmap != nullptr) return shape_bitmap(from, to, row);
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_utf32(buffer.get(), characters_.data(), static_cast<int>(characters_.size()),
                        static_cast<unsigned>(from), static_cast<int>(to - from));
    hb_buffer_set_direction(buffer.get(), style.level % 2 == 1 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), style.script);
    hb_buffer_set_language(buffer.get(), language_);
    hb_shape(style.face.font, buffer.get(), nullptr, 0);
    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    const double scale = size_ / Fonts::em;
    for (unsigned i = 0; i < count; ++i) {
        double advance = positions[i].x_advance * scale;
        if (on_grid_ && advance > 0)
            advance = whole_advance(advance, is_space(glyphs[i].cluster)) + (style.face.synthetic_bold ? 1 : 0);
        add_glyph(row, glyphs[i].cluster, glyphs[i].codepoint,
                  {positions[i].x_offset * scale, -positions[i].y_offset * scale}, advance);
    }
}

TextRow Paragraph::row(std::size_t from, std::size_t to) const {
    while (to > from && to < infos_.size() && is_space(to - 1)) --to;
    std::vector<ShapingRun> runs;
    for (std::size_t i = from; i < to; ++i) {
        const CharacterInfo& info = infos_[i];
        const bool goes_on = i > from && info.face == infos_[i - 1].face && info.script == infos_[i - 1].script &&
                             info.level == infos_[i - 1].level;
        if (!goes_on) runs.push_back({i, i, info.level});
        ++runs.back().to;
    }
    put_in_visual_order(runs);
    TextRow result{.right_to_left = right_to_left_, .first = first_ + from};
    for (const ShapingRun& run : runs) shape(run.from, run.to, result);
    return result;
}

}  // namespace dogear::shell
