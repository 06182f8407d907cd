// Helpers for UTF-8 text, identifiers and spelling suggestions.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace dogear {

std::size_t count_characters(std::string_view utf8);
bool is_utf8(std::string_view bytes);
// Replaces each invalid sequence with U+FFFD.
std::string repair_utf8(std::string_view bytes);
// The text in Unicode's composed form (NFC). macOS spells "é" in a file's name as "e" and an accent, where keyboards
// type one character. Bytes that are not UTF-8 come back unchanged.
std::string to_nfc(std::string text);
// Replaces each control character but tab and newline with ?, so that a mod cannot send commands to the terminal.
std::string printable(std::string text);
// For the text or an attribute of XML or HTML.
std::string xml_escaped(std::string_view text);
// Throws a LocatedError at the first byte that is zero or is not UTF-8.
void require_utf8(const Source& source);
// If the text begins with a character that word processors substitute, such as a curly quote, says how to fix it.
std::string_view word_processor_hint(std::string_view text);

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_id_letter(char c) { return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_id(std::string_view text);
// Only A to Z change.
std::string lower_case(std::string_view text);

// Throws an Error if the digits name no finite number.
double read_number(std::string_view digits);

// Unlike std::string::find, this never takes time in proportion to the product of the two lengths.
std::size_t find_text(std::string_view whole, std::string_view part);
inline bool contains_text(std::string_view whole, std::string_view part) {
    return find_text(whole, part) != std::string_view::npos;
}

std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);

// The number of insertions, deletions, replacements and swaps of neighbours that turn one text into the other. The cost
// is quadratic, so only the first edit_distance_reach bytes are compared, and counting may stop at `enough`.
constexpr std::size_t edit_distance_reach = 200;
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t enough = edit_distance_reach);
// The name that was most likely meant, or nothing if none is close.
std::string_view closest_name(std::string_view written, std::span<const std::string_view> names);
// "; did you mean 'key'?", or nothing if there is no such name. A Diagnostic adds this itself: see suggest().
std::string did_you_mean(std::string_view name);
inline std::string did_you_mean(std::string_view written, std::span<const std::string_view> names) {
    return did_you_mean(closest_name(written, names));
}
// Throws a LocatedError for the unknown name at this location, and suggests the closest of the known names.
[[noreturn]] void fail_unknown_name(SourceLocation where, std::string cause, std::string_view written,
                                    std::span<const std::string_view> known);

// A hash that is the same on every machine and in every version, because saves hold it.
std::uint64_t stable_hash(std::string_view bytes);

}  // namespace dogear
