// Text with all that is known of each character before it is cut into rows.
#pragma once

#include "shell/text/layout.hpp"

namespace dogear::shell {

struct Letter {
    Face face;
    hb_script_t script = HB_SCRIPT_COMMON;
    std::int8_t level = 0;  // odd for right to left
    std::optional<Colour> colour;
    bool may_end_row = false;
    std::size_t word = 0;
};

// It has no line feeds.
class Paragraph {
public:
    // `first` is its place in the whole text.
    Paragraph(std::vector<std::uint32_t> characters, std::vector<Letter> letters, std::size_t first, double size);

    // Where each row ends.
    std::vector<std::size_t> wrap(double width) const;
    TextRow row(std::size_t from, std::size_t to) const;

private:
    bool is_space(std::size_t at) const { return characters_[at] == ' ' || characters_[at] == U'\u3000'; }
    void shape(std::size_t from, std::size_t to, TextRow& row) const;

    std::vector<std::uint32_t> characters_;
    std::vector<Letter> letters_;
    std::vector<double> advances_;
    std::size_t first_;
    double size_;
    bool right_to_left_ = false;
};

}  // namespace dogear::shell
