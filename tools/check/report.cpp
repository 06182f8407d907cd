// Formats diagnostics for `dogear check`, as text or as JSON.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "check/check.hpp"

namespace dogear {
namespace {

// Tabs are kept, so that the caret lines up however wide they are shown.
std::string space_before_column(std::string_view line, int column) {
    std::string space;
    for (const char byte : line) {
        if (static_cast<int>(space.size()) + 1 == column) break;
        if ((byte & 0xC0) != 0x80) space += byte == '\t' ? '\t' : ' ';
    }
    return space;
}

nlohmann::ordered_json replaced_by(const Suggestion& suggestion) {
    if (suggestion.line == 0) return nullptr;
    return {{"line", suggestion.line}, {"column", suggestion.column}, {"end_column", suggestion.end_column}};
}

}  // namespace

std::string text_report(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& one : diagnostics) {
        text += one.text() + '\n';
        if (one.source_line.empty()) continue;
        text += fmt::format("{:>5} | {}\n{:>5} | {}^\n", one.line, printable(one.source_line), "",
                            space_before_column(one.source_line, one.column));
    }
    return text;
}

std::string json_report(const Diagnostics& diagnostics) {
    using OrderedJson = nlohmann::ordered_json;
    OrderedJson list = OrderedJson::array();
    for (const Diagnostic& one : diagnostics) {
        list.push_back({{"file", one.file},
                        {"line", one.line},
                        {"column", one.column},
                        {"severity", one.severity == Severity::warning ? "warning" : "error"},
                        {"message", one.full_message()},
                        {"suggestion", one.suggestion.text.empty() ? OrderedJson() : OrderedJson(one.suggestion.text)},
                        {"source_line", one.source_line},
                        {"replace", replaced_by(one.suggestion)}});
    }
    const auto warnings = std::ranges::count(diagnostics, Severity::warning, &Diagnostic::severity);
    const OrderedJson report{
        {"errors", std::ssize(diagnostics) - warnings}, {"warnings", warnings}, {"diagnostics", list}};
    return report.dump(-1, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

}  // namespace dogear
