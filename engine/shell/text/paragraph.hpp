// Bidirectional analysis, line breaking and shaping for one paragraph, which is a stretch of text with no line feeds.
#pragma once

#include "shell/text/layout.hpp"

namespace dogear::shell {

struct CharacterInfo {
    Face face;
    hb_script_t script = HB_SCRIPT_COMMON;
    std::int8_t level = 0;  // the bidirectional embedding level, which is odd for right-to-left text
    std::optional<Colour> colour;
    bool may_end_row = false;
    std::size_t word = 0;  // the index of the first character of its word
    TextEffect effect = TextEffect::none;
    bool after_pause = false;  // it appears later than the character before, so it begins a word
};

class Paragraph {
public:
    // `first` is the index of the paragraph's first character in the whole text.
    Paragraph(std::vector<std::uint32_t> characters, std::vector<CharacterInfo> infos, std::size_t first,
              const TextLayoutOptions& options);

    // Breaks the paragraph into rows of at most this width, and returns the index at which each row ends.
    std::vector<std::size_t> wrap(double width) const;
    TextRow row(std::size_t from, std::size_t to) const;

private:
    bool is_space(std::size_t at) const { return characters_[at] == ' ' || characters_[at] == U'\u3000'; }
    void shape(std::size_t from, std::size_t to, TextRow& row) const;
    void shape_bitmap(std::size_t from, std::size_t to, TextRow& row) const;
    void add_glyph(TextRow& row, std::size_t at, std::uint32_t id, Point offset, double advance) const;

    std::vector<std::uint32_t> characters_;
    std::vector<CharacterInfo> infos_;
    std::vector<double> advances_;
    std::size_t first_;
    double size_;
    bool on_grid_;
    hb_language_t language_;
    bool right_to_left_ = false;
};

}  // namespace dogear::shell
