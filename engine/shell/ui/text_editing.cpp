#include "shell/ui/text_editing.hpp"

#include <utility>

#include <utf8/unchecked.h>

#include "base/graphemes.hpp"
#include "base/text.hpp"

namespace dogear::shell {
namespace {

// The index of the first cluster that starts at or after a byte, or else of the entry for the text's end.
std::size_t cluster_from(const std::vector<Grapheme>& clusters, std::size_t position) {
    const auto found = std::ranges::lower_bound(clusters, position, {}, &Grapheme::start);
    return std::min(static_cast<std::size_t>(found - clusters.begin()), clusters.size() - 1);
}

}  // namespace

std::string as_one_line(std::string_view text) {
    const std::string whole = repair_utf8(text);
    std::string line;
    bool after_break = false;
    for (auto next = whole.begin(); next != whole.end();) {
        const auto start = next;
        const std::uint32_t code = utf8::unchecked::next(next);
        if ((code >= '\t' && code <= '\r') || code == 0x85 || code == 0x2028 || code == 0x2029) {
            after_break = true;
        } else if (code >= ' ' && (code < 0x7F || code >= 0xA0) && code != 0xFEFF) {
            if (std::exchange(after_break, false) && code != ' ' && !line.empty() && line.back() != ' ') line += ' ';
            line.append(start, next);
        }
    }
    return line;
}

TextEditor::TextEditor(std::string& text, TextFieldState& state, std::size_t max_characters)
    : text_(text), state_(state), max_characters_(max_characters) {
    if (state.selection_start() == std::exchange(state.length, text.size())) state.caret = state.anchor = text.size();
    const std::vector<Grapheme> clusters = graphemes_of(text);
    for (std::size_t* position : {&state.caret, &state.anchor})
        *position = clusters[cluster_from(clusters, *position)].start;
}

void TextEditor::move_to(std::size_t position, bool selecting) {
    const std::vector<Grapheme> clusters = graphemes_of(text_);
    state_.caret = clusters[cluster_from(clusters, position)].start;
    if (!selecting) state_.anchor = state_.caret;
}

void TextEditor::select_word(std::size_t position) {
    if (text_.empty()) return;
    const std::vector<Grapheme> clusters = graphemes_of(text_);
    std::size_t last = cluster_from(clusters, position + 1);
    std::size_t first = last - 1;
    const Grapheme::Sort sort = clusters[first].sort;
    while (first > 0 && clusters[first - 1].sort == sort) --first;
    while (last + 1 < clusters.size() && clusters[last].sort == sort) ++last;
    state_.anchor = clusters[first].start;
    state_.caret = clusters[last].start;
}

// By words, the caret passes whatever lies before the next word, and then that word.
std::size_t TextEditor::next_stop(bool forward, bool by_word) const {
    const std::vector<Grapheme> clusters = graphemes_of(text_);
    std::size_t at = cluster_from(clusters, state_.caret);
    for (bool in_word = false; forward ? at + 1 < clusters.size() : at > 0;) {
        const bool is_word = clusters[forward ? at : at - 1].sort == Grapheme::Sort::word;
        if (std::exchange(in_word, is_word) && !is_word) break;
        at = forward ? at + 1 : at - 1;
        if (!by_word) break;
    }
    return clusters[at].start;
}

void TextEditor::step(bool forward, const Press& press) {
    if (state_.selection_size() > 0 && !press.shift && !press.by_word)
        return move_to(state_.selection_start() + (forward ? state_.selection_size() : 0), false);
    move_to(next_stop(forward, press.by_word), press.shift);
}

void TextEditor::erase(bool forward, bool by_word) {
    if (state_.selection_size() == 0) state_.caret = next_stop(forward, by_word);
    replace_selection("");
}

// As many whole clusters are taken as there is room for.
void TextEditor::replace_selection(std::string_view with) {
    const std::size_t start = state_.selection_start();
    text_.erase(start, state_.selection_size());
    const std::size_t room = max_characters_ - std::min(max_characters_, count_characters(text_));
    const std::vector<Grapheme> clusters = graphemes_of(with);
    const std::size_t taken = (std::ranges::upper_bound(clusters, room, {}, &Grapheme::character) - 1)->start;
    text_.insert(start, with.substr(0, taken));
    state_.length = text_.size();
    move_to(start + taken, false);
}

bool TextEditor::apply(const Press& press, bool right_to_left) {
    switch (press.button) {
        case Button::left:
        case Button::right:
            if (press.device == Device::gamepad) return false;  // its arrows move over the on-screen keyboard
            step((press.button == Button::right) != right_to_left, press);
            break;
        case Button::home: move_to(0, press.shift); break;
        case Button::end: move_to(text_.size(), press.shift); break;
        case Button::select_all:
            state_.anchor = 0;
            state_.caret = text_.size();
            break;
        case Button::erase:
        case Button::erase_forward: erase(press.button == Button::erase_forward, press.by_word); break;
        case Button::text:
            state_.composition.clear();
            if (const std::string line = as_one_line(press.text); !line.empty()) replace_selection(line);
            break;
        case Button::compose:
            state_.composition = as_one_line(press.text);
            state_.composition_caret = press.number;
            if (!state_.composition.empty()) replace_selection("");
            break;
        default: return false;
    }
    state_.dragging = false;
    return true;
}

}  // namespace dogear::shell
