#include "script/cursor.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace dogear {

char Cursor::skip_whitespace() {
    while (at_ < text_.size()) {
        const char c = text_[at_];
        if (c == '#') {
            at_ = std::min(text_.find('\n', at_), text_.size());
        } else if (c == ' ' || c == '\t' || (c == '\n' && open_brackets > 0)) {
            ++at_;
        } else if (c == '\r') {
            if (++at_ < text_.size() && text_[at_] != '\n' && text_[at_] != '\r') {
                fail_at(where(raw_offset() - 1),
                        "this line ends with a lone CR; save the file with LF or CRLF line endings");
            }
        } else {
            return c;
        }
    }
    return '\0';
}

std::uint32_t Cursor::offset() {
    peek();
    return raw_offset();
}

std::string_view Cursor::peek_word() {
    if (is_digit(peek())) return "";
    const std::string_view ahead = rest();
    return {ahead.begin(), std::ranges::find_if_not(ahead, is_id_letter)};
}

bool Cursor::take(std::string_view sign) {
    if (peek() != sign[0] || !rest().starts_with(sign)) return false;
    at_ += sign.size();
    return true;
}

bool Cursor::take_word(std::string_view word) { return peek() == word[0] && peek_word() == word && take(word); }

bool Cursor::at_line_end() {
    const char c = peek();
    return c == '\n' || c == '\0';
}

void Cursor::expect(std::string_view sign) {
    if (!take(sign)) expected(fmt::format("'{}'", sign));
}

void Cursor::expect_line_end() {
    if (!at_line_end()) expected("the end of the line");
}

syntax::Word Cursor::word(std::string_view what) {
    const syntax::Node read = name(what);
    return {std::string(read.written()), read.offset};
}

syntax::Node Cursor::name(std::string_view what) {
    const std::string_view found = peek_word();
    if (found.empty()) expected(what);
    syntax::Node read(syntax::Form::path, raw_offset(), found);
    at_ += found.size();
    return read;
}

double Cursor::number() {
    if (!is_digit(peek())) expected("a number");
    const std::uint32_t start = raw_offset();
    const auto digits_after = [this](std::string_view lead) {
        if (!rest().starts_with(lead) || rest().size() == lead.size() || !is_digit(rest()[lead.size()])) return false;
        at_ += lead.size();
        while (at_ < text_.size() && is_digit(text_[at_])) ++at_;
        return true;
    };
    digits_after("");
    digits_after(".");
    if (rest().starts_with('e') || rest().starts_with('E')) {
        const std::string_view sign = rest().substr(1, 1);
        digits_after(rest().substr(0, sign == "+" || sign == "-" ? 2 : 1));
    }
    return at(where(start), [&] { return read_number(since(start)); });
}

void Cursor::expected(std::string_view what) {
    if (at_line_end()) fail_at(where(raw_offset()), "expected {}, but the line ends", what);
    if (const auto hint = word_processor_hint(rest()); !hint.empty()) fail_at(where(raw_offset()), "{}", hint);
    std::string_view found = peek_word();
    if (found.empty()) {
        const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
        found = {rest().begin(), std::find_if_not(rest().begin() + 1, rest().end(), continues)};
    }
    fail_at(where(raw_offset()), "expected {}, but found '{}'", what, found.substr(0, 60));
}

std::optional<std::string_view> Cursor::next_line() {
    while (true) {
        const std::uint32_t start = raw_offset();
        const char first = peek();
        if (at_ >= text_.size()) return std::nullopt;
        if (first != '\n') return since(start);
        ++at_;
    }
}

void Cursor::abandon_line() {
    open_brackets = 0;
    at_ = std::min(text_.find('\n', at_), text_.size());
}

}  // namespace dogear
