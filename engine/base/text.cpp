#include "base/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/ranges.h>
#include <utf8.h>
#include <utf8proc.h>
#define XXH_INLINE_ALL
#define XXH_NO_XXH3
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <numeric>

namespace dogear {

std::size_t count_characters(std::string_view utf8) {
    // A file that is all one line has its columns counted from its start. Counting in bytes lets that be vectorised.
    constexpr std::size_t most_in_a_byte = 240;
    std::size_t total = 0;
    for (std::size_t start = 0; start < utf8.size(); start += most_in_a_byte) {
        std::uint8_t count = 0;
        for (const char byte : utf8.substr(start, most_in_a_byte)) count += (byte & 0xC0) != 0x80 ? 1 : 0;
        total += count;
    }
    return total;
}

bool is_utf8(std::string_view bytes) { return utf8::is_valid(bytes.begin(), bytes.end()); }

std::string repair_utf8(std::string_view bytes) {
    std::string repaired;
    utf8::unchecked::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(repaired));
    return repaired;
}

std::string to_nfc(std::string text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return text;
    utf8proc_uint8_t* composed = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), static_cast<utf8proc_ssize_t>(text.size()),
                     &composed, static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(composed, std::free);
    if (size >= 0) text.assign(composed, composed + size);
    return text;
}

std::string printable(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n'; }, '?');
    return text;
}

void require_utf8(const Source& source) {
    const std::string& text = source.text();
    const auto beyond_ascii = std::ranges::find_if(text, [](char byte) { return (byte & 0x80) != 0; });
    const auto invalid = static_cast<std::size_t>(utf8::find_invalid(beyond_ascii, text.end()) - text.begin());
    const std::size_t first = std::min(invalid, text.find('\0'));
    if (first < text.size()) {
        fail_at({&source, static_cast<std::uint32_t>(first)},
                "this file is not UTF-8 text{}; save it with the UTF-8 encoding",
                first < invalid ? " (there is a zero byte here)" : "");
    }
}

std::string_view word_processor_hint(std::string_view text) {
    for (const std::string_view quote : {"“", "”", "„", "‘", "’"}) {
        if (text.starts_with(quote)) return "curly quotes cannot enclose text; use straight double quotes (\")";
    }
    if (text.starts_with('\'')) return "single quotes cannot enclose text; use straight double quotes (\")";
    if (text.starts_with("\u00A0")) return "this is a non-breaking space; use an ordinary space";
    if (text.starts_with("–") || text.starts_with("−")) return "this is a dash; use a plain minus sign (-)";
    return "";
}

bool is_id(std::string_view text) {
    return !text.empty() && !is_digit(text[0]) && std::ranges::all_of(text, is_id_letter);
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& c : lowered) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lowered;
}

double read_number(std::string_view digits) {
    double number = 0;
    // Not every standard library has a from_chars for doubles.
    const auto read = fast_float::from_chars(digits.data(), digits.data() + digits.size(), number);
    const bool vanished = number == 0 && digits.find_first_of("123456789") < digits.find_first_of("eE");
    if (read.ec != std::errc() || std::isinf(number) || vanished) fail("this number is too large or too small to hold");
    return number;
}

std::string xml_escaped(std::string_view text) {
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

std::size_t find_text(std::string_view whole, std::string_view part) {
    constexpr std::size_t short_part = 16;
    if (part.size() <= short_part || part.size() > whole.size()) return whole.find(part);
    // Knuth, Morris and Pratt's search. border[n] is how much still matches when a match of n bytes goes no further.
    std::vector<std::size_t> border(part.size() + 1);
    const auto extend = [&](std::size_t matched, char next) {
        while (matched > 0 && part[matched] != next) matched = border[matched];
        return part[matched] == next ? matched + 1 : 0;
    };
    for (std::size_t n = 1; n < part.size(); ++n) border[n + 1] = extend(border[n], part[n]);
    std::size_t matched = 0;
    for (std::size_t end = 0; end < whole.size(); ++end) {
        matched = extend(matched, whole[end]);
        if (matched == part.size()) return end + 1 - matched;
    }
    return std::string_view::npos;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t enough) {
    a = a.substr(0, edit_distance_reach);
    b = b.substr(0, edit_distance_reach);
    std::array<std::array<int, edit_distance_reach + 1>, 3> rows;  // the latest three
    std::iota(rows[0].begin(), rows[0].begin() + b.size() + 1, 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i - 1) % 3];
        int least = row[0] = static_cast<int>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], rows[(i - 2) % 3][j - 2] + 1);
            least = std::min(least, row[j]);
        }
        if (static_cast<std::size_t>(least) >= enough) return enough;
    }
    return static_cast<std::size_t>(rows[a.size() % 3][b.size()]);
}

std::string_view closest_name(std::string_view written, std::span<const std::string_view> names) {
    const std::string wanted = lower_case(written);
    std::string_view best;
    std::size_t to_beat = std::max<std::size_t>(1, written.size() / 3) + 1;
    for (const std::string_view name : names) {
        if (name == written || name.size() >= written.size() + to_beat || written.size() >= name.size() + to_beat)
            continue;
        const std::size_t edits = edit_distance(wanted, lower_case(name), to_beat);
        if (edits >= to_beat) continue;
        best = name;
        to_beat = edits;
    }
    if (!best.empty() || written.size() < 4) return best;
    // Failing that, the shortest name whose first or last words these are, as "walk_to" are of "walk_to_point".
    for (const std::string_view name : names) {
        const bool goes_on = name.starts_with(wanted + "_") || name.ends_with("_" + wanted);
        if (goes_on && (best.empty() || name.size() < best.size())) best = name;
    }
    return best;
}

std::string did_you_mean(std::string_view name) {
    return name.empty() ? "" : fmt::format("; did you mean '{}'?", name);
}

void fail_unknown_name(SourceLocation where, std::string cause, std::string_view written,
                       std::span<const std::string_view> known) {
    Diagnostic unknown(where, std::move(cause));
    unknown.suggest(closest_name(written, known), range_of_name(where, written));
    throw LocatedError(std::move(unknown));
}

std::uint64_t stable_hash(std::string_view bytes) { return XXH64(bytes.data(), bytes.size(), 0); }

}  // namespace dogear
