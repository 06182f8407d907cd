// Writes the results of plays in the JUnit XML format, which CI servers read.
#include <algorithm>

#include "base/text.hpp"
#include "testing/suite.hpp"

namespace dogear {
namespace {

std::string xml_text(std::string_view text) {
    std::string escaped;
    for (const char c : repair_utf8(text)) {
        if (std::string_view("<>&\"'\n\r\t").find(c) != std::string_view::npos) {
            escaped += fmt::format("&#{};", static_cast<int>(c));
        } else if (static_cast<unsigned char>(c) < ' ') {
            escaped += "\uFFFD";  // XML cannot hold these at all
        } else {
            escaped += c;
        }
        // Nor can it hold U+FFFE or U+FFFF.
        if (escaped.ends_with("\xEF\xBF\xBE") || escaped.ends_with("\xEF\xBF\xBF")) escaped.back() = '\xBD';
    }
    return escaped;
}

}  // namespace

std::string junit_xml(std::string_view suite, std::span<const PlayResult> results) {
    const auto failures = std::ranges::count(results, false, &PlayResult::passed);
    const std::string counts = fmt::format(R"(tests="{}" failures="{}" errors="0")", results.size(), failures);
    std::string xml =
        fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {1}>\n  <testsuite name=\"{0}\" {1}>\n",
                    xml_text(suite), counts);
    for (const PlayResult& result : results) {
        xml += fmt::format(R"(    <testcase classname="{}" name="{}" time="{:.3f}">)", xml_text(suite),
                           xml_text(result.name), result.seconds);
        if (!result.passed) {
            std::string all;
            for (const Diagnostic& diagnostic : result.diagnostics) all += diagnostic.text() + "\n";
            xml += fmt::format(R"(<failure message="{}">{}</failure>)", xml_text(result.first_error().text()),
                               xml_text(all));
        }
        if (!result.printed.empty()) xml += fmt::format("<system-out>{}</system-out>", xml_text(result.printed));
        xml += "</testcase>\n";
    }
    return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace dogear
