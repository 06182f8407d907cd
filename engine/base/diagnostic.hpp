// How the engine reports that something is wrong with what a user wrote. Code that knows only the cause throws an
// Error. Code that knows the file and position turns that into a LocatedError, which carries a Diagnostic. Loaders
// gather those in a list, so that one run reports every mistake.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/limits.hpp"

namespace dogear {

// The path and text of a file, without any byte order mark. It turns byte offsets into lines and columns.
class Source {
public:
    // first_line is for text cut from a larger file, such as one step of a play.
    Source(std::string path, std::string text, int first_line = 1);
    const std::string& path() const { return path_; }
    const std::string& text() const { return text_; }
    int line_of(std::size_t offset) const { return first_line_ + static_cast<int>(line_index(offset)); }
    // Columns count characters, from 1.
    int column_of(std::size_t offset) const;
    // The line that holds the offset, without its line ending.
    std::string_view line_at(std::size_t offset) const;

private:
    std::size_t line_index(std::size_t offset) const;

    std::string path_;
    std::string text_;
    int first_line_;
    std::vector<std::uint32_t> line_starts_{0};
};

struct SourceLocation {
    const Source* source = nullptr;
    std::uint32_t offset = 0;
};

// A stretch of a file's text, in bytes. The end is one past its last byte.
struct SourceRange {
    const Source* source = nullptr;
    std::uint32_t start = 0;
    std::uint32_t end = 0;

    bool empty() const { return start == end; }
    // Where it starts, or the quote just before it: that is where a diagnostic about a text points.
    SourceLocation with_quote() const {
        return {source, start > 0 && source->text()[start - 1] == '"' ? start - 1 : start};
    }
    std::string_view text() const { return std::string_view(source->text()).substr(start, end - start); }
};

// The range of a name that is written at this place, either bare or as the whole of a quoted text. It leaves out the
// quotes. It is empty if something else is written there.
SourceRange range_of_name(SourceLocation where, std::string_view name);

// What the author probably meant to write.
struct Suggestion {
    std::string text;  // empty if there is no suggestion
    // The characters that the text should replace, in the diagnostic's file. The end is one past the last of them.
    // The line is 0 if the remedy is not such an edit, as when a file has to be renamed.
    int line = 0;
    int column = 0;
    int end_column = 0;
};

enum class Severity : std::uint8_t {
    warning,
    recoverable_error,  // `check` fails, but the game still plays, as with a missing picture
    error,
};

struct Diagnostic {
    Diagnostic(SourceLocation where, std::string cause, Severity level = Severity::error);
    Diagnostic(std::string path, std::string cause, Severity level = Severity::error);
    // Suggests writing this in place of the range. Empty text suggests nothing.
    Diagnostic& suggest(std::string_view replacement, SourceRange replaced = {});
    // The message, followed by "; did you mean 'key'?" if there is a suggestion.
    std::string full_message() const;
    // file:line:column: error: full message
    std::string text() const;

    std::string file;
    int line = 1;
    int column = 1;  // in characters
    std::string source_line;
    std::string message;
    Severity severity;
    Suggestion suggestion;
};

using Diagnostics = std::vector<Diagnostic>;

// The first diagnostic that stops a game, or null.
const Diagnostic* first_error(const Diagnostics& diagnostics);
inline bool has_errors(const Diagnostics& diagnostics) { return first_error(diagnostics) != nullptr; }
// Throws it as a LocatedError, if there is one.
void throw_first_error(const Diagnostics& diagnostics);
inline bool too_many_errors(const Diagnostics& diagnostics) {
    return diagnostics.size() >= limit::errors && diagnostics.back().severity == Severity::error;
}
// Adds a diagnostic. Once the list has reached its limit, it takes only one that is more severe than its last.
inline void report(Diagnostics& diagnostics, SourceLocation where, std::string cause,
                   Severity level = Severity::error) {
    if (diagnostics.size() < limit::errors || diagnostics.back().severity < level)
        diagnostics.emplace_back(where, std::move(cause), level);
}

// An error that has no location. The caller that knows the file and line catches it and adds them.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// An error with its location. It ends the reading of one line, file or action.
class LocatedError : public std::runtime_error {
public:
    explicit LocatedError(Diagnostic cause) : std::runtime_error(cause.text()), diagnostic(std::move(cause)) {}
    Diagnostic diagnostic;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw Error(fmt::format(format, std::forward<Args>(args)...));
}

template <class... Args>
[[noreturn]] void fail_at(SourceLocation where, fmt::format_string<Args...> format, Args&&... args) {
    throw LocatedError(Diagnostic(where, fmt::format(format, std::forward<Args>(args)...)));
}

// Runs the work, and rethrows any Error as a LocatedError at this location, which may be just a file's path.
template <class Work, class Location = SourceLocation>
auto at(const Location& where, Work&& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw LocatedError(Diagnostic(where, error.what()));
    }
}

// Runs the work. If that throws a LocatedError, adds its diagnostic to the list and returns false.
template <class Work>
bool collect_errors(Diagnostics& diagnostics, Work&& work) {
    if (too_many_errors(diagnostics)) return false;
    try {
        work();
        return true;
    } catch (const LocatedError& error) {
        diagnostics.push_back(error.diagnostic);
        return false;
    }
}

}  // namespace dogear
