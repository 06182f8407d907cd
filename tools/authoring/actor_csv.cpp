// Writes an actor's script as CSV in the form that Excel opens rightly: with a byte order mark, without which it would
// take the text for a local code page, and with every cell quoted.
#include "authoring/actor_lines.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace dogear {
namespace {

// Quotes do not stop a spreadsheet from running "=1+1", or from turning "1-2" into a date. An apostrophe does.
std::string csv_cell(std::string_view text) {
    const std::string_view begun = trim_spaces(text);
    const auto starts_with = [&](const char* sign) { return begun.starts_with(sign); };
    const bool is_formula = std::ranges::any_of(std::array{"=", "+", "-", "@", "＝", "＋", "－", "＠"}, starts_with);
    const bool is_number = !begun.empty() && begun.find_first_not_of("0123456789 .,:/-%$()") == std::string_view::npos;
    std::string cell = is_formula || is_number ? "\"'" : "\"";
    for (const char c : printable(repair_utf8(text))) cell.append(c == '"' ? 2 : 1, c);
    return cell + '"';
}

}  // namespace

std::string actor_csv(std::span<const ActorLine> lines, const std::string& speaker, const ScriptOptions& options) {
    std::string csv = "\xEF\xBB\xBF";
    const auto add_row = [&](std::vector<std::string> cells) {
        constexpr std::ptrdiff_t original_column = 2;
        if (options.language.empty()) cells.erase(cells.begin() + original_column);
        for (std::string& cell : cells) cell = csv_cell(cell);
        csv += join(cells, {&options.separator, 1}) + "\r\n";
    };
    add_row({"File", "Line", "Original", "Status", "Comes after", "Notes", "Scene", "Where", "Folder"});
    for (const ActorLine& one : lines) {
        if (!one.is_wanted(speaker, options)) continue;
        const std::string path = "assets/" + one.recording->wanted;
        add_row({path.substr(path.rfind('/') + 1), one.text, one.original, std::string(one.status()), one.cue, one.note,
                 one.scene, one.place, path.substr(0, path.rfind('/'))});
    }
    return csv;
}

}  // namespace dogear
