#include "content/screens/json_diagnostics.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace dogear {
namespace {

// A part of a message about a script, and what to say in its place.
constexpr std::pair<std::string_view, std::string_view> json_advice[] = {
    {R"(use straight double quotes ("))", R"(use double quotes, which in JSON are written \"like this\")"},
    {R"((write \{ for)", R"((write \\{ for)"},
    {"so it must be a whole statement, or the whole right side of '=' or 'let'",
     "and an expression in a screen cannot; call it from a handler"},
    {"this cannot be changed: it is not a variable or a property",
     "this must be the name of a property that can be changed, such as a global or one in the screen's 'state'"},
    {"no variable or object named 'value'",
     "there is no 'value' here: only a list's entries have one, and its 'if' and 'each' are about the whole list"},
    {"expected the end of the line, but found '&'", "found '&'; write 'and'"},
    {"expected the end of the line, but found '|'", "found '|'; write 'or'"},
    {"expected a value, but found '!'", "found '!'; write 'not'"},
    {"but the line ends", "but the text ends"},
};

// The bytes of the JSON escape that begins this text. A character beyond U+FFFF is written as two \u escapes.
std::size_t json_escape_size(std::string_view text) {
    if (!text.starts_with("\\u")) return 2;
    const std::string first_digits = lower_case(text.substr(2, 2));
    return first_digits >= "d8" && first_digits <= "db" ? 12 : 6;
}

// The column of the file's line that matches this one of the line that was compiled, if the two can be lined up.
std::optional<int> column_in_json(std::string_view compiled, std::string_view written, int column) {
    std::string_view rest = written;
    const std::string_view before =
        compiled.substr(0, offset_of_character(compiled, static_cast<std::size_t>(column - 1)));
    for (std::size_t at = 0; at < before.size();) {
        const std::string_view code = compiled.substr(at);
        std::size_t in_code = offset_of_character(code.substr(0, 4), 1);
        std::size_t in_json = in_code;
        if (rest.starts_with('\\')) {
            in_json = json_escape_size(rest);
            if (code.starts_with(rest.substr(0, in_json))) in_code = in_json;  // scripts have the same escape
        } else if (!rest.starts_with(code.substr(0, in_code))) {
            return std::nullopt;
        }
        at += in_code;
        rest.remove_prefix(std::min(in_json, rest.size()));
    }
    return 1 + static_cast<int>(count_characters(written.substr(0, written.size() - rest.size())));
}

void restore_json_line(Diagnostic& diagnostic, std::string_view written) {
    if (written.ends_with('\r')) written.remove_suffix(1);
    const std::string compiled = diagnostic.source_line;
    if (compiled.empty() || compiled == written) return;
    const std::optional<int> column = column_in_json(compiled, written, diagnostic.column);
    if (!column) return;
    diagnostic.column = *column;
    // A Diagnostic decides whether a line is short enough to quote.
    const Source line("", std::string(written));
    diagnostic.source_line = Diagnostic(SourceLocation{&line, 0}, "").source_line;
    if (Suggestion& suggestion = diagnostic.suggestion; suggestion.line == diagnostic.line) {
        for (int* end : {&suggestion.column, &suggestion.end_column})
            *end = column_in_json(compiled, written, *end).value_or(*end);
    }
}

}  // namespace

void restate_for_json(const Content& content, Diagnostics& diagnostics) {
    if (diagnostics.empty()) return;
    std::set<std::pair<std::string_view, int>> lines_with_code;
    for (const auto& source : content.attribute_sources) lines_with_code.emplace(source->path(), source->line_of(0));
    ByName<std::vector<std::string_view>> lines_by_file;
    for (Diagnostic& diagnostic : diagnostics) {
        if (!lines_with_code.contains({diagnostic.file, diagnostic.line})) continue;
        for (const auto& [in_script, in_json] : json_advice) {
            if (const std::size_t at = diagnostic.message.find(in_script); at != std::string::npos)
                diagnostic.message.replace(at, in_script.size(), in_json);
        }
        std::vector<std::string_view>& lines = lines_by_file[diagnostic.file];
        if (lines.empty()) {
            const auto file = std::ranges::find(content.sources, diagnostic.file, &Source::path);
            if (file != content.sources.end()) lines = split((*file)->text(), '\n');
        }
        if (const auto index = static_cast<std::size_t>(diagnostic.line - 1); index < lines.size())
            restore_json_line(diagnostic, lines[index]);
    }
}

}  // namespace dogear
