// The lexer. It reads a script or a play one word or symbol at a time. Text may hold expressions, which may hold text,
// so the parser asks for what it expects next instead of working from a list of tokens.
#pragma once

#include <optional>
#include <string_view>

#include "base/diagnostic.hpp"
#include "script/syntax.hpp"

namespace dogear {

class Cursor {
public:
    explicit Cursor(const Source& source) : source_(source), text_(source.text()) {}

    // These skip spaces and comments first, and line ends too while inside brackets.
    char peek() { return at_ < text_.size() && text_[at_] > '#' ? text_[at_] : skip_whitespace(); }
    std::uint32_t offset();
    std::string_view peek_word();
    bool take(std::string_view sign);
    bool take_word(std::string_view word);
    // For words such as `spawn` and `break`, which are keywords only where a name would make no sense.
    template <class Test>
    bool take_keyword(std::string_view word, Test what_follows_fits) {
        const std::uint32_t start = offset();
        if (take_word(word) && what_follows_fits()) return true;
        go_to(start);
        return false;
    }
    bool at_line_end();
    void expect(std::string_view sign);
    void expect_line_end();
    syntax::Word word(std::string_view what);
    syntax::Node name(std::string_view what);
    double number();
    [[noreturn]] void expected(std::string_view what);

    // Moves to the start of the next line that holds something, and gives its indentation; nothing at the end.
    std::optional<std::string_view> next_line();
    // Skips the rest of the line, to recover from an error.
    void abandon_line();

    // These skip nothing. They are for reading the inside of quoted text.
    std::string_view rest() const { return text_.substr(at_); }
    std::uint32_t raw_offset() const { return static_cast<std::uint32_t>(at_); }
    void advance(std::size_t bytes) { at_ += bytes; }
    void go_to(std::uint32_t offset) { at_ = offset; }
    std::string_view since(std::uint32_t offset) const { return text_.substr(offset, at_ - offset); }

    SourceLocation where(std::uint32_t offset) const { return {&source_, offset}; }

    int open_brackets = 0;

private:
    char skip_whitespace();

    const Source& source_;
    std::string_view text_;
    std::size_t at_ = 0;
};

}  // namespace dogear
