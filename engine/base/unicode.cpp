#include "base/unicode.hpp"

#include <fast_float/fast_float.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "base/text.hpp"

namespace dogear {
namespace {

using CodePoint = utf8proc_int32_t;

bool is_all_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

const utf8proc_uint8_t* utf8_bytes(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

// Removes the first character of a text that is not empty, and returns it.
CodePoint take_code_point(std::string_view& text) {
    CodePoint code = 0;
    const auto size = utf8proc_iterate(utf8_bytes(text), static_cast<utf8proc_ssize_t>(text.size()), &code);
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return size > 0 ? code : 0xFFFD;
}

void append_code_point(std::string& out, CodePoint code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = static_cast<std::size_t>(utf8proc_encode_char(code, bytes.data()));
    out.append(reinterpret_cast<const char*>(bytes.data()), size);
}

bool is_white_space(CodePoint code) {
    const utf8proc_category_t category = utf8proc_category(code);
    return (code >= '\t' && code <= '\r') || code == 0x85 || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

// Accents and apostrophes are `ignorable`: they neither continue a word nor end it.
enum class Casing : std::uint8_t { cased, ignorable, other };

Casing casing_of(CodePoint code) {
    switch (utf8proc_category(code)) {
        case UTF8PROC_CATEGORY_LU:
        case UTF8PROC_CATEGORY_LL:
        case UTF8PROC_CATEGORY_LT: return Casing::cased;
        case UTF8PROC_CATEGORY_MN:
        case UTF8PROC_CATEGORY_ME:
        case UTF8PROC_CATEGORY_CF:
        case UTF8PROC_CATEGORY_LM:
        case UTF8PROC_CATEGORY_SK: return Casing::ignorable;
        default: break;
    }
    const bool inside_words = std::u32string_view(U"'.:·‘’").find(static_cast<char32_t>(code)) != std::string::npos;
    return inside_words ? Casing::ignorable : Casing::other;
}

bool word_goes_on(std::string_view rest) {
    while (!rest.empty()) {
        const Casing next = casing_of(take_code_point(rest));
        if (next != Casing::ignorable) return next == Casing::cased;
    }
    return false;
}

// The marks that writers of Latin, Greek, Cyrillic, Hebrew and Arabic letters may leave out.
bool is_accent(CodePoint code) {
    const bool in_range =
        (code >= 0x300 && code <= 0x6FF) || (code >= 0x1AB0 && code <= 0x1AFF) || (code >= 0x1DC0 && code <= 0x1DFF);
    return in_range && utf8proc_category(code) == UTF8PROC_CATEGORY_MN;
}

// Unicode does not decompose a letter whose accent is a stroke, nor Turkish's dotless i.
CodePoint without_stroke(CodePoint code) {
    const std::size_t found = std::u32string_view(U"øłđħı").find(static_cast<char32_t>(code));
    return found == std::string::npos ? code : "oldhi"[found];
}

CodePoint as_ascii_digit(CodePoint code) {
    constexpr CodePoint full_width = 0xFF01 - '!';
    if (code > full_width + ' ' && code <= full_width + '~') return code - full_width;
    for (const CodePoint zero : {0x660, 0x6F0}) {  // Arabic and Persian
        if (code >= zero && code <= zero + 9) return '0' + code - zero;
    }
    return code == 0x2212 ? '-' : code;
}

}  // namespace

std::string to_upper(std::string_view text) {
    std::string upper;
    upper.reserve(text.size());
    while (!text.empty()) {
        const CodePoint code = take_code_point(text);
        // utf8proc has only the one-to-one mappings. The others, such as "ﬁ" to "FI", follow from case folding.
        std::array<CodePoint, 4> folded{};
        const bool may_expand = code >= 0x80 && utf8proc_category(code) != UTF8PROC_CATEGORY_LU;
        const auto count =
            may_expand ? utf8proc_decompose_char(code, folded.data(), folded.size(), UTF8PROC_CASEFOLD, nullptr) : 1;
        if (count <= 1) {
            append_code_point(upper, utf8proc_toupper(code));
            continue;
        }
        for (const CodePoint part : std::span(folded).first(static_cast<std::size_t>(count)))
            append_code_point(upper, utf8proc_toupper(part));
    }
    return upper;
}

std::string to_lower(std::string_view text) {
    if (is_all_ascii(text)) return lower_case(text);
    std::string lower;
    lower.reserve(text.size());
    bool in_word = false;
    while (!text.empty()) {
        const CodePoint code = take_code_point(text);
        if (code == U'Σ' && in_word && !word_goes_on(text)) {
            lower += "ς";
        } else {
            append_code_point(lower, utf8proc_tolower(code));
            if (code == U'İ') lower += "\u0307";  // it keeps its dot
        }
        if (const Casing casing = casing_of(code); casing != Casing::ignorable) in_word = casing == Casing::cased;
    }
    return lower;
}

std::string_view trim_spaces(std::string_view text) {
    for (std::string_view rest = text; !rest.empty() && is_white_space(take_code_point(rest));) text = rest;
    while (!text.empty()) {
        std::size_t start = text.size() - 1;
        while (start > 0 && continues_character(text[start])) --start;
        std::string_view last = text.substr(start);
        if (!is_white_space(take_code_point(last))) break;
        text = text.substr(0, start);
    }
    return text;
}

std::string loose_key(std::string_view text) {
    text = trim_spaces(text);
    if (is_all_ascii(text)) return lower_case(text);
    constexpr auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE);
    // Characters are decomposed one by one, because sorting a long run of marks would take quadratic time.
    std::string key;
    while (!text.empty()) {
        std::array<CodePoint, 32> parts{};
        const auto count = utf8proc_decompose_char(take_code_point(text), parts.data(), parts.size(), options, nullptr);
        for (std::size_t i = 0; static_cast<utf8proc_ssize_t>(i) < count && i < parts.size(); ++i) {
            if (!is_accent(parts[i])) append_code_point(key, without_stroke(parts[i]));
        }
    }
    return std::string(trim_spaces(key));
}

std::size_t offset_of_character(std::string_view text, std::size_t index) {
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        if (!continues_character(text[offset]) && index-- == 0) return offset;
    }
    return text.size();
}

std::optional<double> typed_number(std::string_view text) {
    std::string digits;
    for (text = trim_spaces(text); !text.empty();) append_code_point(digits, as_ascii_digit(take_code_point(text)));
    const bool has_plus = digits.starts_with('+') && !digits.starts_with("+-");
    const char* const end = digits.data() + digits.size();
    double number = 0;
    const auto read = fast_float::from_chars(digits.data() + (has_plus ? 1 : 0), end, number);
    if (read.ec != std::errc() || read.ptr != end || !std::isfinite(number)) return std::nullopt;
    return number + 0.0;  // never negative zero
}

}  // namespace dogear
