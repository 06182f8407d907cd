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
std::string mend_utf8(std::string_view bytes);
// With ? for each control character but tab and newline: a stranger's mod must not send the terminal commands.
std::string printable(std::string text);
// Refuses a file that is not UTF-8, at the first byte that shows it.
void require_utf8(const Source& source);
// Why the character that begins this text cannot stand there, if it is one that word processors put in.
std::string_view word_processor_hint(std::string_view text);

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_id_letter(char c) { return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_id(std::string_view text);
// Only A to Z change.
std::string lower_case(std::string_view text);

// Throws a Problem if the digits name no finite number.
double read_number(std::string_view digits);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);

// Insertions, deletions, replacements and swaps of neighbours, within the first bytes: the cost is quadratic.
constexpr std::size_t edit_distance_reach = 200;
// It may stop counting at `enough`.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t enough = edit_distance_reach);
// The name that was most likely meant, or nothing if none is close.
std::string_view closest_name(std::string_view written, std::span<const std::string_view> names);
// "; did you mean 'key'?", or nothing if there is no such name. A Diagnostic adds this itself: see suggest().
std::string did_you_mean(std::string_view name);
inline std::string did_you_mean(std::string_view written, std::span<const std::string_view> names) {
    return did_you_mean(closest_name(written, names));
}
// Refuses the unknown name that is written at this place, and suggests the closest of the known ones.
[[noreturn]] void refuse_unknown(Where where, std::string cause, std::string_view written,
                                 std::span<const std::string_view> known);

// The same on every machine and in every version, because saves hold these.
std::uint64_t stable_hash(std::string_view bytes);

}  // namespace dogear
