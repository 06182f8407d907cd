#include "content/media/subtitles.hpp"

#include <array>

#include "base/text.hpp"
#include "content/text/wording.hpp"

namespace dogear {
namespace {

constexpr std::string_view cue_arrow = "-->";

std::string_view without_blanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

// "01:02:03,400", or with a point, or with no hours.
double cue_time(std::string_view written) {
    std::string digits(written);
    std::ranges::replace(digits, ',', '.');
    const std::vector<std::string_view> parts = split(digits, ':');
    const auto is_number = [](std::string_view part) {
        return !part.empty() && part.size() < 10 && is_digit(part.front()) && is_digit(part.back()) &&
               part.find_first_not_of("0123456789.") == std::string_view::npos && std::ranges::count(part, '.') < 2;
    };
    if (parts.size() < 2 || parts.size() > 3 || !std::ranges::all_of(parts, is_number))
        fail("'{}' is not a time such as 00:01:02,500", printable(std::string(written)));
    double seconds = 0;
    for (const std::string_view part : parts) seconds = seconds * 60 + read_number(part);
    return seconds;
}

// Removes the tag or the entity that the text begins with, if it begins with one, and gives its wording. Bold and
// italics become markup. Other tags are left out, as is SubRip's {\an8} for a position.
std::optional<std::string> take_cue_markup(std::string_view& rest) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 10> known{{{"<b>", "[b]"},
                                                                                          {"</b>", "[/b]"},
                                                                                          {"<i>", "[i]"},
                                                                                          {"</i>", "[/i]"},
                                                                                          {"&amp;", "&"},
                                                                                          {"&lt;", "<"},
                                                                                          {"&gt;", ">"},
                                                                                          {"&nbsp;", "\u00A0"},
                                                                                          {"&lrm;", "\u200E"},
                                                                                          {"&rlm;", "\u200F"}}};
    constexpr std::size_t longest_tag = 100;
    const std::string start = lower_case(rest.substr(0, longest_tag));
    for (const auto& [written, wording] : known) {
        if (!start.starts_with(written)) continue;
        rest.remove_prefix(written.size());
        return std::string(wording);
    }
    const bool is_tag = start.size() > 1 && start[0] == '<' && (start[1] == '/' || is_id_letter(start[1]));
    const std::size_t end = is_tag ? start.find('>') : start.starts_with("{\\") ? start.find('}') : std::string::npos;
    if (end == std::string::npos) return std::nullopt;
    rest.remove_prefix(end + 1);
    return "";
}

std::string cue_wording(std::string_view text) {
    std::string wording;
    while (!text.empty()) {
        if (const std::optional<std::string> markup = take_cue_markup(text)) {
            wording += *markup;
            continue;
        }
        const std::string_view words = text.substr(0, text.find_first_of("<&{", 1));
        wording += plain_wording(words);
        text.remove_prefix(words.size());
    }
    return wording;
}

// WebVTT may have settings after the times.
Subtitle cue_timed_by(std::string_view line) {
    const std::size_t arrow = line.find(cue_arrow);
    const std::string_view after = without_blanks(line.substr(arrow + cue_arrow.size()));
    Subtitle cue{cue_time(without_blanks(line.substr(0, arrow))),
                 cue_time(after.substr(0, after.find_first_of(" \t")))};
    if (cue.ends <= cue.begins) fail("this subtitle must end later than it begins");
    return cue;
}

// A block is the lines between blank ones: perhaps a number or a name, then the times, then the text.
std::optional<Subtitle> cue_in(const Source& source, std::span<const std::string_view> block) {
    const auto where = [&](std::string_view line) {
        return SourceLocation{&source, static_cast<std::uint32_t>(line.data() - source.text().data())};
    };
    const auto has_times = [](std::string_view line) { return contains_text(line, cue_arrow); };
    const auto times = std::ranges::find_if(block, has_times);
    if (times == block.end()) {
        for (const std::string_view word : {"WEBVTT", "NOTE", "STYLE", "REGION"}) {
            if (block[0].starts_with(word)) return std::nullopt;
        }
        fail_at(where(block[0]), "this subtitle has no times, such as 00:00:01,000 --> 00:00:02,500");
    }
    Subtitle cue = at(where(*times), [&] { return cue_timed_by(*times); });
    cue.offset = where(*times).offset;
    for (auto line = times + 1; line != block.end(); ++line) {
        if (has_times(*line)) fail_at(where(*line), "there must be a blank line between two subtitles");
        cue.wording += (cue.wording.empty() ? "" : "\n") + cue_wording(*line);
    }
    return cue.wording.empty() ? std::nullopt : std::optional(std::move(cue));
}

std::string extension_of(std::string_view path) {
    return lower_case(path.substr(std::min(path.rfind('.'), path.size())));
}

}  // namespace

bool is_video_path(std::string_view path) { return extension_of(path) == ".ogv"; }

bool is_subtitles_path(std::string_view path) { return extension_of(path) == ".srt" || extension_of(path) == ".vtt"; }

void require_video_path(std::string_view path) {
    if (!is_video_path(path)) fail("a video must be an Ogg Theora file whose name ends in .ogv, and '{}' is not", path);
}

std::string subtitles_path(const GameFiles& files, std::string_view video) {
    for (const char* extension : {".srt", ".vtt", ".SRT", ".VTT"}) {
        const std::string path = std::string(video.substr(0, video.rfind('.'))) + extension;
        if (files.has_asset(path)) return tidy_path(path);
    }
    return "";
}

std::vector<Subtitle> read_subtitles(const Source& source, Diagnostics& diagnostics) {
    std::vector<Subtitle> cues;
    std::vector<std::string_view> lines = split(source.text(), '\n');
    lines.emplace_back();
    std::vector<std::string_view> block;
    for (const std::string_view line : lines) {
        if (!without_blanks(line).empty()) {
            block.push_back(without_blanks(line));
        } else if (!block.empty()) {
            collect_errors(diagnostics, [&] {
                if (std::optional<Subtitle> cue = cue_in(source, block)) cues.push_back(std::move(*cue));
            });
            block.clear();
        }
    }
    return cues;
}

Subtitles load_subtitles(const GameFiles& files, std::string_view video, Diagnostics& diagnostics) {
    const std::string path = subtitles_path(files, video);
    Subtitles subtitles;
    if (path.empty()) return subtitles;
    Diagnostics found;
    collect_errors(found, [&] {
        subtitles.source = files.holder("assets/" + path)->source("assets/" + path);
        require_utf8(*subtitles.source);
        subtitles.cues = read_subtitles(*subtitles.source, found);
    });
    for (Diagnostic& fault : found) diagnostics.emplace_back(std::move(fault)).severity = Severity::recoverable_error;
    return subtitles;
}

}  // namespace dogear
