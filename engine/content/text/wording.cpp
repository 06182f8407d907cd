#include "content/text/wording.hpp"

#include <algorithm>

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

// Starts a new run if the text begins with a known tag. Any other bracket is just text.
bool take_tag(std::string_view& rest, std::vector<TextRun>& runs) {
    constexpr std::size_t longest_tag = 18;
    const std::size_t end = rest.substr(0, longest_tag).find(']');
    if (end == std::string_view::npos) return false;
    const std::string_view tag = rest.substr(1, end - 1);
    TextRun next{"", runs.back().bold, runs.back().italic, runs.back().colour};
    if (tag == "b" || tag == "/b") {
        next.bold = tag == "b";
    } else if (tag == "i" || tag == "/i") {
        next.italic = tag == "i";
    } else if (tag == "/color") {
        next.colour.reset();
    } else if (tag.starts_with("color=") && read_colour(tag.substr(6))) {
        next.colour = read_colour(tag.substr(6));
    } else {
        return false;
    }
    rest.remove_prefix(end + 1);
    runs.push_back(std::move(next));
    return true;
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
    std::erase_if(runs, [](const TextRun& run) { return run.text.empty(); });
    return runs;
}

std::string fill_plain(std::string_view wording, const List& values) {
    std::string text;
    for (const TextRun& run : fill(wording, wording, values)) text += run.text;
    return text;
}

}  // namespace dogear
