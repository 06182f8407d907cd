#include "shell/text/paragraph.hpp"

#include <fribidi.h>
#include <linebreak.h>

#include <mutex>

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

}  // namespace

Paragraph::Paragraph(std::vector<std::uint32_t> characters, std::vector<CharacterInfo> infos, std::size_t first,
                     double size)
    : characters_(std::move(characters)),
      infos_(std::move(infos)),
      advances_(infos_.size()),
      first_(first),
      size_(size) {
    const std::size_t count = characters_.size();
    if (count == 0) return;
    const auto length = static_cast<FriBidiStrIndex>(count);
    std::vector<FriBidiCharType> types(count);
    std::vector<FriBidiBracketType> brackets(count);
    std::vector<FriBidiLevel> levels(count);
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_get_bidi_types(characters_.data(), length, types.data());
    fribidi_get_bracket_types(characters_.data(), length, types.data(), brackets.data());
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction, levels.data()) == 0)
        throw std::bad_alloc();
    right_to_left_ = direction == FRIBIDI_PAR_RTL;

    static std::once_flag tables_made;
    std::call_once(tables_made, init_linebreak);
    std::string breaks(count, '\0');
    set_linebreaks_utf32(characters_.data(), count, "", breaks.data());
    for (std::size_t i = 0; i < count; ++i) {
        infos_[i].level = levels[i];
        infos_[i].may_end_row = breaks[i] <= LINEBREAK_ALLOWBREAK;
        infos_[i].word = i == 0 || infos_[i - 1].may_end_row ? first_ + i : infos_[i - 1].word;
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
        // The row ends at the last break opportunity. A word longer than a whole row is broken where it overflows.
        if (used > width && i > start && !is_space(i) && advances_[i] > 0) {
            start = last_break > start ? last_break : i;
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

void Paragraph::shape(std::size_t from, std::size_t to, TextRow& row) const {
    const CharacterInfo& style = infos_[from];
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_utf32(buffer.get(), characters_.data(), static_cast<int>(characters_.size()),
                        static_cast<unsigned>(from), static_cast<int>(to - from));
    hb_buffer_set_direction(buffer.get(), style.level % 2 == 1 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), style.script);
    hb_shape(style.face.font, buffer.get(), nullptr, 0);
    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    const double scale = size_ / Fonts::em;
    for (unsigned i = 0; i < count; ++i) {
        const CharacterInfo& info = infos_[glyphs[i].cluster];
        const Point at{row.width + positions[i].x_offset * scale, -positions[i].y_offset * scale};
        const double advance = positions[i].x_advance * scale;
        row.glyphs.push_back(
            {style.face, glyphs[i].codepoint, at, advance, first_ + glyphs[i].cluster, info.word, info.colour});
        row.width += advance;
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
    TextRow result{.right_to_left = right_to_left_};
    for (const ShapingRun& run : runs) shape(run.from, run.to, result);
    return result;
}

}  // namespace dogear::shell
