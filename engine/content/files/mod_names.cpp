#include "content/files/mod_names.hpp"

#include <regex>
#include <tuple>
#include <vector>

#include "base/text.hpp"

namespace dogear {
namespace {

// A version in a form that sorts: its numbers, whether it is a full release, and then whatever follows the numbers.
std::tuple<std::vector<double>, bool, std::string> version_order(std::string_view version) {
    std::vector<double> numbers;
    std::size_t at = std::min(version.find_first_of("0123456789"), version.size());
    while (at < version.size() && is_digit(version[at])) {
        double& number = numbers.emplace_back();
        for (; at < version.size() && is_digit(version[at]); ++at) number = number * 10 + (version[at] - '0');
        if (at < version.size() && (version[at] == '.' || version[at] == '_')) ++at;
    }
    while (!numbers.empty() && numbers.back() == 0) numbers.pop_back();
    const std::string rest = lower_case(version.substr(at));
    const auto says = [&](std::string_view word) { return rest.find(word) != std::string::npos; };
    return {numbers, !says("alpha") && !says("beta") && !says("rc"), rest};
}

std::string comparable(const std::string& name) {
    constexpr std::string_view no_break_space = "\u00a0";
    std::string plain = lower_case(to_nfc(name));
    for (auto at = plain.find(no_break_space); at != std::string::npos; at = plain.find(no_break_space, at))
        plain.erase(at, no_break_space.size());
    std::erase(plain, ' ');
    return plain;
}

}  // namespace

VersionedName split_version(const std::string& file_name) {
    constexpr std::size_t longest_file_name = 255;
    static const std::regex pattern(R"((.+?))"
                                    R"((?:(?:[-_ .]+v(\d+(?:[._]\d+)*)|[-_ ]*(\d+(?:\.\d+)+)))"
                                    R"(([-_ .]?(?:alpha|beta|rc)[.]?\d*|[a-z])?)?)"
                                    R"((?: ?\(\d+\)|(?: -)? copy(?: \d+)?)*)",
                                    std::regex::icase);
    std::smatch parts;
    if (file_name.size() > longest_file_name || !std::regex_match(file_name, parts, pattern)) return {file_name, ""};
    return {parts.str(1), parts.str(2) + parts.str(3) + parts.str(4)};
}

bool is_older_version(std::string_view version, std::string_view than) {
    return version_order(version) < version_order(than);
}

bool is_same_name(const std::string& a, const std::string& b) { return comparable(a) == comparable(b); }

}  // namespace dogear
