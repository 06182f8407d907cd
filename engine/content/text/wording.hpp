// A wording is a line as its author wrote it, with each {expression} still in place; a backslash makes the next
// character plain. A spoken line is kept as its wording and the expressions' values, so that it can be shown in
// another language, or in new words after an update.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/colour.hpp"
#include "base/value.hpp"
#include "script/syntax.hpp"

namespace dogear {

std::string wording_of(const syntax::Node& text);
// A wording that shows exactly this text.
std::string plain_wording(std::string_view text);

// The text of each {placeholder} in a wording, in order.
std::vector<std::string> placeholders_in(std::string_view wording);

enum class TextEffect : std::uint8_t { none, shake, wave };

// A stretch of text in one style, from the tags in the wording. Values are never markup.
struct TextRun {
    std::string text;
    bool bold = false;
    bool italic = false;
    std::optional<Colour> colour{};
    TextEffect effect = TextEffect::none;
    double pause = 0;       // the seconds of [pause] just before it. Only a run with a pause can be empty
    bool new_page = false;  // it follows [page], which also leaves a line feed at the end of the run before
};

// Fills placeholders and parses markup. `shown` is the wording or a translation, whose placeholders may be reordered.
std::vector<TextRun> fill(std::string_view shown, std::string_view wording, const List& values);
std::string fill_plain(std::string_view wording, const List& values);

// A sentence about each thing in the wording that looks like a tag but is shown as it stands, or is never closed.
std::vector<std::string> markup_slips(std::string_view wording);

}  // namespace dogear
