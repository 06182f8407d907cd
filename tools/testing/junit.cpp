// Writes the results of plays in the JUnit XML format, which CI servers read.
#include <algorithm>

#include "base/text.hpp"
#include "testing/suite.hpp"

namespace dogear {

std::string junit_xml(std::string_view suite, std::span<const PlayResult> results) {
    const auto failures = std::ranges::count(results, false, &PlayResult::passed);
    const std::string counts = fmt::format(R"(tests="{}" failures="{}" errors="0")", results.size(), failures);
    std::string xml =
        fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {1}>\n  <testsuite name=\"{0}\" {1}>\n",
                    xml_escaped(suite), counts);
    for (const PlayResult& result : results) {
        xml += fmt::format(R"(    <testcase classname="{}" name="{}" time="{:.3f}">)", xml_escaped(suite),
                           xml_escaped(result.name), result.seconds);
        if (!result.passed) {
            std::string all;
            for (const Diagnostic& diagnostic : result.diagnostics) all += diagnostic.text() + "\n";
            xml += fmt::format(R"(<failure message="{}">{}</failure>)", xml_escaped(result.first_error().text()),
                               xml_escaped(all));
        }
        if (!result.printed.empty()) xml += fmt::format("<system-out>{}</system-out>", xml_escaped(result.printed));
        xml += "</testcase>\n";
    }
    return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace dogear
