#include "base/diagnostic.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace dogear {

Source::Source(std::string path, std::string text, int first_line)
    : path_(std::move(path)), text_(std::move(text)), first_line_(first_line), line_starts_{0} {
    if (text_.starts_with("\xEF\xBB\xBF")) text_.erase(0, 3);
    // With only CRs between its lines, a first comment would swallow the whole file.
    if (text_.find('\n') == std::string::npos && text_.find('\r') < text_.size() - 1)
        std::ranges::replace(text_, '\r', '\n');
    constexpr std::size_t stride = 2048;
    for (std::size_t end = 0; end != std::string::npos;) {
        end = text_.find('\n', line_starts_.back());
        for (std::size_t at = line_starts_.back() + stride; at < std::min(end, text_.size()); at += stride)
            milestones_.emplace_back(at, column_of(at));
        if (end != std::string::npos) line_starts_.push_back(static_cast<std::uint32_t>(end + 1));
    }
}

int Source::column_of(std::size_t offset) const {
    std::pair<std::uint32_t, int> known{*(std::ranges::upper_bound(line_starts_, offset) - 1), 1};
    const auto next = std::ranges::upper_bound(milestones_, offset, {}, &std::pair<std::uint32_t, int>::first);
    if (next != milestones_.begin()) known = std::max(known, *(next - 1));
    const std::string_view between = std::string_view(text_).substr(known.first, offset - known.first);
    return known.second + static_cast<int>(count_characters(between));
}

int Source::line_of(std::size_t offset) const {
    return first_line_ + static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin()) - 1;
}

std::string_view Source::line_at(std::size_t offset) const {
    const auto next = std::ranges::upper_bound(line_starts_, offset);
    const std::size_t start = *(next - 1);
    const std::size_t end = next == line_starts_.end() ? text_.size() : *next - 1;
    std::string_view line = std::string_view(text_).substr(start, end - start);
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

Diagnostic::Diagnostic(Where where, std::string cause, Severity level) : message(std::move(cause)), severity(level) {
    if (where.source == nullptr) return;
    const Source& source = *where.source;
    const std::string_view whole_line = source.line_at(where.offset);
    constexpr std::size_t longest_quoted = 400;
    file = source.path();
    line = source.line_of(where.offset);
    column = source.column_of(where.offset);
    if (whole_line.size() <= longest_quoted) source_line = mend_utf8(whole_line);
}

Diagnostic::Diagnostic(std::string path, std::string cause, Severity level)
    : file(std::move(path)), message(std::move(cause)), severity(level) {}

std::string Diagnostic::text() const {
    const char* level = severity == Severity::warning ? "warning" : "error";
    if (file.empty()) return fmt::format("{}: {}", level, message);
    return fmt::format("{}:{}:{}: {}: {}", file, line, column, level, message);
}

bool has_errors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& one) { return one.severity == Severity::error; });
}

}  // namespace dogear
