// How the engine says that something is wrong with what a user wrote.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/limits.hpp"

namespace dogear {

// A text file as it was read, less any BOM.
class Source {
public:
    // first_line is for text cut from a larger file, such as one step of a play.
    Source(std::string path, std::string text, int first_line = 1);
    const std::string& path() const { return path_; }
    const std::string& text() const { return text_; }
    int line_of(std::size_t offset) const;
    // In characters, from 1.
    int column_of(std::size_t offset) const;
    // The line that holds the offset, without its ending; or at most so many bytes of it.
    std::string_view line_at(std::size_t offset, std::size_t most_bytes = std::string::npos) const;

private:
    struct Position {
        int line = 1;
        int column = 1;
        std::uint32_t line_start = 0;
    };
    Position moved(Position position, std::size_t from, std::size_t to) const;
    Position position_of(std::size_t offset) const;

    std::string path_;
    std::string text_;
    // At even steps through the text, so that neither a million lines nor one long line is costly.
    std::vector<Position> milestones_;
};

struct Where {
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
    Where with_quote() const { return {source, start > 0 && source->text()[start - 1] == '"' ? start - 1 : start}; }
    std::string_view text() const { return std::string_view(source->text()).substr(start, end - start); }
};

// The range of a name that is written at this place, either bare or as the whole of a quoted text. It leaves out the
// quotes. It is empty if something else is written there.
SourceRange range_of_name(Where where, std::string_view name);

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
    flaw,  // an error to `check`, but the game can still be played, as with a missing picture
    error,
};

struct Diagnostic {
    Diagnostic(Where where, std::string cause, Severity level = Severity::error);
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

bool has_errors(const Diagnostics& diagnostics);
inline bool too_many_errors(const Diagnostics& diagnostics) {
    return diagnostics.size() >= limit::errors && diagnostics.back().severity == Severity::error;
}
// For what a file can repeat millions of times. A full list takes only what is graver than its last.
inline void report(Diagnostics& diagnostics, Where where, std::string cause, Severity level = Severity::error) {
    if (diagnostics.size() < limit::errors || diagnostics.back().severity < level)
        diagnostics.emplace_back(where, std::move(cause), level);
}

// A cause that does not know its place. Whoever knows the file and line catches it and adds them.
class Problem : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// A cause with its place. It ends the reading of one line, file or action.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(Diagnostic cause) : std::runtime_error(cause.text()), diagnostic(std::move(cause)) {}
    Diagnostic diagnostic;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw Problem(fmt::format(format, std::forward<Args>(args)...));
}

template <class... Args>
[[noreturn]] void refuse(Where where, fmt::format_string<Args...> format, Args&&... args) {
    throw Refusal(Diagnostic(where, fmt::format(format, std::forward<Args>(args)...)));
}

// Runs the work, and gives any Problem that it meets this place.
template <class Work>
auto at(Where where, Work&& work) {
    try {
        return work();
    } catch (const Problem& problem) {
        throw Refusal(Diagnostic(where, problem.what()));
    }
}

// Runs the work, and lists what it refuses, so that one run reports every error. False if it refused.
template <class Work>
bool collect(Diagnostics& diagnostics, Work&& work) {
    if (too_many_errors(diagnostics)) return false;
    try {
        work();
        return true;
    } catch (const Refusal& refusal) {
        diagnostics.push_back(refusal.diagnostic);
        return false;
    }
}

}  // namespace dogear
