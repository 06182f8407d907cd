#include "content/text/wording.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace dogear {
namespace {

void append_escaped(std::string& out, std::string_view text, std::string_view special) {
    for (const char c : text) {
        if (special.find(c) != std::string_view::npos) out += '\\';
        out += c;
    }
}

char take_character(std::string_view& rest) {
    if (rest[0] == '\\' && rest.size() > 1) rest.remove_prefix(1);
    const char c = rest[0];
    rest.remove_prefix(1);
    return c;
}

std::string take_placeholder(std::string_view& rest) {
    std::string placeholder;
    rest.remove_prefix(1);
    while (!rest.empty() && rest[0] != '}') placeholder += take_character(rest);
    if (!rest.empty()) rest.remove_prefix(1);
    return placeholder;
}

// What is between the brackets that the text begins with, if that is short enough to be a tag.
std::string_view bracketed(std::string_view rest) {
    constexpr std::size_t longest_tag = 24;
    const std::size_t end = rest.substr(0, longest_tag).find(']');
    return end == std::string_view::npos ? "" : rest.substr(1, end - 1);
}

std::optional<double> pause_in(std::string_view tag) {
    constexpr double usual = 0.5;
    constexpr double longest = 60;
    if (tag == "pause") return usual;
    const std::optional<double> seconds = tag.starts_with("pause=") ? typed_number(tag.substr(6)) : std::nullopt;
    return seconds && *seconds >= 0 && *seconds <= longest ? seconds : std::nullopt;
}

// Changes the style as a tag says. Returns false if there is no such tag.
bool apply_tag(std::string_view tag, TextRun& style) {
    if (tag == "b" || tag == "/b") {
        style.bold = tag == "b";
    } else if (tag == "i" || tag == "/i") {
        style.italic = tag == "i";
    } else if (tag == "/color") {
        style.colour.reset();
    } else if (tag.starts_with("color=") && read_colour(tag.substr(6))) {
        style.colour = read_colour(tag.substr(6));
    } else if (tag == "shake" || tag == "wave") {
        style.effect = tag == "shake" ? TextEffect::shake : TextEffect::wave;
    } else if (tag == "/shake" || tag == "/wave") {
        style.effect = TextEffect::none;
    } else if (tag == "page") {
        style.new_page = true;
    } else if (const std::optional<double> seconds = pause_in(tag)) {
        style.pause += *seconds;
    } else {
        return false;
    }
    return true;
}

// Starts a new run if the text begins with a known tag. Any other bracket is just text.
bool take_tag(std::string_view& rest, std::vector<TextRun>& runs) {
    const std::string_view tag = bracketed(rest);
    const TextRun& last = runs.back();
    const bool replaces = last.text.empty();
    TextRun next = replaces ? last : TextRun{"", last.bold, last.italic, last.colour, last.effect};
    if (!apply_tag(tag, next)) return false;
    rest.remove_prefix(tag.size() + 2);
    if (replaces) runs.pop_back();
    if (tag == "page") {
        rest.remove_prefix(std::min(rest.find_first_not_of(" \n"), rest.size()));
        if (!runs.empty()) runs.back().text.erase(runs.back().text.find_last_not_of(" \n") + 1) += '\n';
    }
    runs.push_back(std::move(next));
    return true;
}

// Why something in brackets is no tag, or "" if it does not seem to be meant as one, as "[Sighs]" does not.
std::string slip_in(std::string_view tag, std::string_view rest) {
    static constexpr std::array<std::string_view, 7> names{"b", "i", "color", "shake", "wave", "pause", "page"};
    const bool closes = tag.starts_with('/');
    const std::string_view name = tag.substr(0, tag.find('=')).substr(closes ? 1 : 0);
    if (!is_id(name)) return "";
    if (name == "color" && !closes) return "a colour is written like [color=#ff8000]";
    if (name == "pause") return "a pause is [pause], or has up to 60 seconds as in [pause=1.5], and is not closed";
    if (name == "page") return "a page break is just [page]";
    if (std::ranges::count(names, name) > 0) return fmt::format("write just [{}{}]", closes ? "/" : "", name);
    const bool is_paired = closes || name.size() < tag.size() || contains_text(rest, fmt::format("[/{}]", name));
    const std::string lower = lower_case(name);
    const std::string_view meant = name.size() > 1 || name != lower ? closest_name(name, names) : "";
    if (!meant.empty() && (is_paired || (name == lower && name.size() > 4)))
        return fmt::format("did you mean '{}'?", meant);
    return is_paired ? "the tags are b, i, color, shake, wave, pause and page" : "";
}

}  // namespace

std::string wording_of(const syntax::Node& text) {
    std::string wording;
    for (std::size_t i = 0;; ++i) {
        append_escaped(wording, text.piece(i), "\\{");
        if (i == text.placeholders()) break;
        wording += '{';
        append_escaped(wording, text.placeholder_as_written(i), "\\{}");
        wording += '}';
    }
    return wording;
}

std::string plain_wording(std::string_view text) {
    std::string wording;
    append_escaped(wording, text, "\\{[");
    return wording;
}

std::vector<std::string> placeholders_in(std::string_view wording) {
    std::vector<std::string> placeholders;
    while (!wording.empty()) {
        if (wording[0] == '{') {
            placeholders.push_back(take_placeholder(wording));
        } else {
            take_character(wording);
        }
    }
    return placeholders;
}

std::vector<TextRun> fill(std::string_view shown, std::string_view wording, const List& values) {
    const std::vector<std::string> placeholders =
        values.empty() ? std::vector<std::string>() : placeholders_in(wording);
    std::vector<TextRun> runs(1);
    std::size_t filled = 0;
    while (!shown.empty()) {
        if (shown[0] == '{') {
            const std::string placeholder = take_placeholder(shown);
            std::size_t which = filled++;
            if (which >= placeholders.size() || placeholders[which] != placeholder) {
                which = static_cast<std::size_t>(std::ranges::find(placeholders, placeholder) - placeholders.begin());
            }
            runs.back().text += which < values.size() ? values[which].text() : "{" + placeholder + "}";
        } else if (shown[0] != '[' || !take_tag(shown, runs)) {
            runs.back().text += take_character(shown);
        }
    }
    std::erase_if(runs, [](const TextRun& run) { return run.text.empty() && run.pause == 0; });
    return runs;
}

std::string fill_plain(std::string_view wording, const List& values) {
    std::string text;
    for (const TextRun& run : fill(wording, wording, values)) text += run.text;
    return text;
}

std::vector<std::string> markup_slips(std::string_view wording) {
    constexpr std::size_t most = 8;
    std::vector<std::string> slips;
    TextRun style;
    while (!wording.empty() && slips.size() < most) {
        if (wording[0] == '{') {
            take_placeholder(wording);
            continue;
        }
        const std::string_view tag = wording[0] == '[' ? bracketed(wording) : "";
        take_character(wording);
        // A wrong closing tag only repeats what has been said of the opening one.
        if (tag.empty() || apply_tag(tag, style) || (tag[0] == '/' && !slips.empty())) continue;
        if (const std::string why = slip_in(tag, wording.substr(0, 4096)); !why.empty())
            slips.push_back(fmt::format("[{}] is not markup, so players will see it; {}", tag, why));
    }
    for (const auto& [is_open, name] : {std::pair{style.bold, "b"},
                                        {style.italic, "i"},
                                        {style.colour.has_value(), "color"},
                                        {style.effect == TextEffect::shake, "shake"},
                                        {style.effect == TextEffect::wave, "wave"}}) {
        if (is_open && slips.empty()) slips.push_back(fmt::format("[{0}] is never closed; add [/{0}]", name));
    }
    return slips;
}

}  // namespace dogear
