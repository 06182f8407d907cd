#include "content/files/mod_names.hpp"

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

// Each of these three removes what it finds at the start of the text, and says whether there was any.
bool skip_word(std::string_view& text, std::string_view word) {
    const bool found = text.starts_with(word);
    if (found) text.remove_prefix(word.size());
    return found;
}

bool skip_run(std::string_view& text, std::string_view characters = "0123456789") {
    const std::size_t count = std::min(text.find_first_not_of(characters), text.size());
    text.remove_prefix(count);
    return count > 0;
}

// Such as the ".2.3" of "1.2.3".
bool skip_further_numbers(std::string_view& text, std::string_view separators) {
    bool found = false;
    while (text.size() > 1 && separators.find(text[0]) != std::string_view::npos && is_digit(text[1])) {
        text.remove_prefix(1);
        found = skip_run(text);
    }
    return found;
}

// Any number of " (1)", " copy", " copy 2" and " - copy".
bool is_only_copy_marks(std::string_view text) {
    while (!text.empty()) {
        if (skip_word(text, "(") || skip_word(text, " (")) {
            if (!skip_run(text) || !skip_word(text, ")")) return false;
        } else if (skip_word(text, " copy") || skip_word(text, " - copy")) {
            if (text.size() > 1 && is_digit(text[1]) && skip_word(text, " ")) skip_run(text);
        } else {
            return false;
        }
    }
    return true;
}

// What follows a version's numbers, less any "-beta.2" or single letter.
std::string_view after_version_suffix(std::string_view text) {
    std::string_view rest = text.substr(text.find_first_of("-_ .") == 0 ? 1 : 0);
    if (skip_word(rest, "alpha") || skip_word(rest, "beta") || skip_word(rest, "rc")) {
        skip_word(rest, ".");
        skip_run(rest);
        return rest;
    }
    return text.substr(!text.empty() && text[0] >= 'a' && text[0] <= 'z' ? 1 : 0);
}

// The version in the end of a name such as "-v2", "_1.2b" or " 1.0-beta (1)", or nothing if it is not of that form.
std::string_view version_in(std::string_view tail) {
    std::string_view rest = tail;
    const bool has_v = skip_run(rest, "-_ .") && skip_word(rest, "v");
    if (!has_v) {
        rest = tail;
        skip_run(rest, "-_ ");
    }
    const std::string_view start = rest;
    if (!skip_run(rest) || !(skip_further_numbers(rest, has_v ? "._" : ".") || has_v)) return {};
    rest = after_version_suffix(rest);
    return is_only_copy_marks(rest) ? start.substr(0, start.size() - rest.size()) : std::string_view();
}

}  // namespace

// The name is the shortest start that leaves only a version and marks of a copy, either of which may be missing.
VersionedName split_version(const std::string& file_name) {
    constexpr std::size_t longest_file_name = 255;
    if (file_name.size() > longest_file_name) return {file_name, ""};
    const std::string lower = lower_case(file_name);
    for (std::size_t end = 1; end < lower.size(); ++end) {
        const std::string_view tail = std::string_view(lower).substr(end);
        if (const std::string_view version = version_in(tail); !version.empty())
            return {file_name.substr(0, end), file_name.substr(version.data() - lower.data(), version.size())};
        if (is_only_copy_marks(tail)) return {file_name.substr(0, end), ""};
    }
    return {file_name, ""};
}

bool is_older_version(std::string_view version, std::string_view than) {
    return version_order(version) < version_order(than);
}

bool is_same_name(const std::string& a, const std::string& b) { return comparable(a) == comparable(b); }

}  // namespace dogear
