#include "content/text/gettext.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "base/text.hpp"

namespace dogear {
namespace {

constexpr std::string_view escape_letters = "ntrabfv\"\\'?";
constexpr std::string_view escaped_characters = "\n\t\r\a\b\f\v\"\\'?";

class PoReader {
public:
    explicit PoReader(const Source& source) : source_(source), text_(source.text()) {}

    // Skips the comments before an entry, and notes their flags. Returns false at the end of the file.
    bool at_entry() {
        fuzzy_ = false;
        for (skip_spaces(); rest().starts_with('#'); skip_spaces()) {
            const std::string_view comment = take_line();
            if (comment.starts_with("#,") && comment.find("fuzzy") != std::string_view::npos) fuzzy_ = true;
            if (comment.starts_with("#~")) fuzzy_ = false;  // the flag was the obsolete entry's
        }
        return !rest().empty();
    }

    void read_entry(std::vector<Translation>& found) {
        began_ = at_;
        Translation entry{.context = field("msgctxt").value_or(""), .fuzzy = fuzzy_};
        entry.wording = need("msgid");
        const std::optional<std::string> plural = field("msgid_plural");
        entry.plural = plural.has_value();
        entry.where = here();
        entry.shown = need(plural ? "msgstr[0]" : "msgstr");
        if (plural) {
            entry.one = entry.wording;
            entry.many = *plural;
            entry.forms = {entry.shown};
            for (int nth = 1; auto form = field(fmt::format("msgstr[{}]", nth)); ++nth) entry.forms.push_back(*form);
            Translation many = entry;
            many.wording = *plural;
            many.shown = entry.forms.back();
            found.push_back(std::move(many));
        }
        found.push_back(std::move(entry));
    }

    void pass_broken_entry() {
        if (at_ == began_) take_line();
        const auto begins_entry = [&] {
            return rest().starts_with('#') || rest().starts_with("msgid ") || rest().starts_with("msgctxt ");
        };
        for (skip_spaces(); !rest().empty() && !begins_entry(); skip_spaces()) take_line();
    }

private:
    std::string_view rest() const { return text_.substr(at_); }
    SourceLocation here() const { return {&source_, static_cast<std::uint32_t>(at_)}; }
    void skip_spaces() { at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size()); }

    std::string_view take_line() {
        const std::string_view line = rest().substr(0, rest().find('\n'));
        at_ += line.size();
        return line;
    }

    [[noreturn]] void expected(std::string_view what) const {
        const std::string_view hint = word_processor_hint(rest());
        if (!hint.empty()) fail_at(here(), "{}", hint);
        fail_at(here(), "expected {} here", what);
    }

    std::string need(std::string_view keyword) {
        std::optional<std::string> text = field(keyword);
        if (!text) expected(keyword);
        return std::move(*text);
    }

    std::optional<std::string> field(std::string_view keyword) {
        if (!rest().starts_with(keyword)) return std::nullopt;
        const std::string_view next = rest().substr(keyword.size(), 1);
        if (next == "[" || next == "_") return std::nullopt;
        at_ += keyword.size();
        skip_spaces();
        if (!rest().starts_with('"')) expected("text in double quotes");
        const SourceLocation start = here();
        std::string text;
        for (; rest().starts_with('"'); skip_spaces()) take_quoted(text);
        if (!is_utf8(text) || text.find('\0') != std::string::npos)
            fail_at(start, "these escapes do not make UTF-8 text");
        return text;
    }

    void take_quoted(std::string& text) {
        const SourceLocation opening = here();
        for (++at_; at_ < text_.size() && text_[at_] != '"' && text_[at_] != '\n';)
            text += text_[at_] == '\\' ? take_escape() : text_[at_++];
        if (!rest().starts_with('"')) fail_at(opening, "this text has no closing quote on its line");
        ++at_;
    }

    char take_escape() {
        const SourceLocation backslash = here();
        ++at_;
        const std::size_t known = rest().empty() ? std::string_view::npos : escape_letters.find(rest()[0]);
        if (known != std::string_view::npos) {
            ++at_;
            return escaped_characters[known];
        }
        const bool hex = rest().starts_with('x');
        const std::string_view digits = hex ? rest().substr(1, 2) : rest().substr(0, 3);
        unsigned char byte = 0;
        const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), byte, hex ? 16 : 8);
        if (read.ec != std::errc()) fail_at(backslash, R"(unknown escape; for a backslash, write \\)");
        at_ = static_cast<std::size_t>(read.ptr - text_.data());
        return static_cast<char>(byte);
    }

    const Source& source_;
    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t began_ = 0;
    bool fuzzy_ = false;
};

}  // namespace

std::vector<Translation> read_translations(const Source& source, Diagnostics& diagnostics, bool only_first) {
    constexpr std::size_t most_errors = 100;  // a file with this many is not a .po file at all
    std::vector<Translation> found;
    Diagnostics errors;
    if (collect_errors(errors, [&] { require_utf8(source); })) {
        PoReader reader(source);
        while (reader.at_entry() && errors.size() < most_errors) {
            if (!collect_errors(errors, [&] { reader.read_entry(found); })) reader.pass_broken_entry();
            if (only_first) break;
        }
    }
    for (Diagnostic& error : errors) diagnostics.emplace_back(std::move(error)).severity = Severity::recoverable_error;
    return found;
}

std::string po_quoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        const std::size_t known = escaped_characters.find(c);
        if (known != std::string_view::npos && c != '\'' && c != '?') {
            quoted += {'\\', escape_letters[known]};
        } else if (static_cast<unsigned char>(c) < ' ') {
            quoted += fmt::format("\\{:03o}", static_cast<int>(c));
        } else {
            quoted += c;
        }
    }
    return quoted + '"';
}

}  // namespace dogear
