#include "base/graphemes.hpp"

#include <utf8/unchecked.h>
#include <utf8proc.h>

namespace dogear {
namespace {

Grapheme::Sort grapheme_sort(utf8proc_int32_t first) {
    const utf8proc_category_t category = utf8proc_category(first);
    if (category == UTF8PROC_CATEGORY_ZS) return Grapheme::Sort::space;
    // The categories from LU to PC are the letters, marks, numbers and underscores.
    const bool in_word = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_PC;
    return in_word ? Grapheme::Sort::word : Grapheme::Sort::other;
}

}  // namespace

std::vector<Grapheme> graphemes_of(std::string_view text) {
    std::vector<Grapheme> graphemes;
    utf8proc_int32_t state = 0;
    utf8proc_int32_t before = 0;
    std::size_t count = 0;
    for (auto next = text.begin(); next != text.end(); ++count) {
        const auto start = static_cast<std::size_t>(next - text.begin());
        const auto character = static_cast<utf8proc_int32_t>(utf8::unchecked::next(next));
        if (count == 0 || utf8proc_grapheme_break_stateful(before, character, &state))
            graphemes.push_back({start, count, grapheme_sort(character)});
        before = character;
    }
    graphemes.push_back({text.size(), count});
    return graphemes;
}

}  // namespace dogear
