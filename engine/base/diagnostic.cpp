#include "base/diagnostic.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace dogear {

Source::Source(std::string path, std::string text, int first_line)
    : path_(std::move(path)), text_(std::move(text)), first_line_(first_line) {
    if (text_.starts_with("\xEF\xBB\xBF")) text_.erase(0, 3);
    // Old Mac line endings are converted, since otherwise a first comment would swallow the whole file.
    if (text_.find('\n') == std::string::npos && text_.find('\r') < text_.size() - 1)
        std::ranges::replace(text_, '\r', '\n');
    for (auto end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1))
        line_starts_.push_back(static_cast<std::uint32_t>(end + 1));
}

std::size_t Source::line_index(std::size_t offset) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin()) - 1;
}

int Source::column_of(std::size_t offset) const {
    const std::size_t start = line_starts_[line_index(offset)];
    return 1 + static_cast<int>(count_characters(std::string_view(text_).substr(start, offset - start)));
}

std::string_view Source::line_at(std::size_t offset) const {
    const std::size_t index = line_index(offset);
    const std::size_t end = index + 1 < line_starts_.size() ? line_starts_[index + 1] - 1 : text_.size();
    std::string_view line = std::string_view(text_).substr(line_starts_[index], end - line_starts_[index]);
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

SourceRange range_of_name(SourceLocation where, std::string_view name) {
    const auto range = [&](std::size_t from, std::size_t to) {
        return SourceRange{where.source, static_cast<std::uint32_t>(where.offset + from),
                           static_cast<std::uint32_t>(where.offset + to)};
    };
    if (where.source == nullptr || where.offset >= where.source->text().size()) return range(0, 0);
    const std::string_view rest = std::string_view(where.source->text()).substr(where.offset);
    if (!rest.starts_with('"')) return range(0, rest.starts_with(name) ? name.size() : 0);
    std::size_t closing = 1;
    while (closing < rest.size() && rest[closing] != '"') closing += rest[closing] == '\\' ? 2 : 1;
    // A text with escapes is taken to spell the name, as "caf\u00e9" does "café".
    const std::string_view inside = rest.substr(1, closing - 1);
    return inside == name || inside.find('\\') != std::string_view::npos ? range(1, 1 + inside.size()) : range(0, 0);
}

Diagnostic::Diagnostic(SourceLocation where, std::string cause, Severity level)
    : message(std::move(cause)), severity(level) {
    if (where.source == nullptr) return;
    const Source& source = *where.source;
    file = source.path();
    line = source.line_of(where.offset);
    column = source.column_of(where.offset);
    constexpr std::size_t longest_quoted = 400;
    const std::string_view quoted = source.line_at(where.offset);
    if (quoted.size() <= longest_quoted) source_line = repair_utf8(quoted);
}

Diagnostic::Diagnostic(std::string path, std::string cause, Severity level)
    : file(std::move(path)), message(std::move(cause)), severity(level) {}

Diagnostic& Diagnostic::suggest(std::string_view replacement, SourceRange replaced) {
    suggestion = {std::string(replacement)};
    // These characters would need escaping, which differs between scripts and data files.
    if (replacement.empty() || replaced.empty() || replacement.find_first_of("\"\\{}") != std::string_view::npos)
        return *this;
    suggestion.line = replaced.source->line_of(replaced.start);
    suggestion.column = replaced.source->column_of(replaced.start);
    suggestion.end_column = replaced.source->column_of(replaced.end);
    return *this;
}

std::string Diagnostic::full_message() const { return message + did_you_mean(suggestion.text); }

std::string Diagnostic::text() const {
    const char* level = severity == Severity::warning ? "warning" : "error";
    if (file.empty()) return printable(fmt::format("{}: {}", level, full_message()));
    return printable(fmt::format("{}:{}:{}: {}: {}", file, line, column, level, full_message()));
}

const Diagnostic* first_error(const Diagnostics& diagnostics) {
    const auto error = std::ranges::find(diagnostics, Severity::error, &Diagnostic::severity);
    return error == diagnostics.end() ? nullptr : &*error;
}

void throw_first_error(const Diagnostics& diagnostics) {
    if (const Diagnostic* error = first_error(diagnostics)) throw LocatedError(*error);
}

}  // namespace dogear
