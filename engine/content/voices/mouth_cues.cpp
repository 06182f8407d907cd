#include "content/voices/mouth_cues.hpp"

#include "base/json_tree.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "content/files/game_files.hpp"

namespace dogear {
namespace {

constexpr std::array cue_extensions{".tsv", ".json", ".xml", ".txt"};

class CueReader {
public:
    explicit CueReader(const Source& source) : source_(source) {}

    std::vector<MouthCue> read() {
        const std::string_view text = trim_spaces(source_.text());
        text.starts_with('{') || text.starts_with('/') ? read_json()
        : text.starts_with('<')                        ? read_xml()
                                                       : read_table();
        if (cues_.empty()) fail_at({&source_, 0}, "this file has no mouth cues");
        return std::move(cues_);
    }

private:
    // `part` must lie in the source's text.
    SourceLocation where(std::string_view part) const {
        return {&source_, static_cast<std::uint32_t>(part.data() - source_.text().data())};
    }

    double time_of(std::string_view written) const {
        std::string digits(written);
        std::ranges::replace(digits, ',', '.');  // no clip is so long that a comma could mark thousands
        const std::optional<double> seconds = typed_number(digits);
        if (!seconds) fail_at(where(written), "expected a time in seconds, such as 0.25, but found '{}'", written);
        return *seconds;
    }

    void add(SourceLocation place, double seconds, std::string_view name) {
        const std::size_t letter = name.size() == 1 ? mouth_letters.find(lower_case(name)) : std::string_view::npos;
        if (letter == std::string_view::npos)
            fail_at(place, "expected a mouth shape, from A to H or X, but found '{}'", name);
        if (seconds < (cues_.empty() ? 0 : cues_.back().seconds))
            fail_at(place, "the cues must be in order of time from 0, but this one goes back to {}", seconds);
        if (!cues_.empty() && cues_.back().seconds == seconds) cues_.pop_back();
        cues_.push_back({seconds, static_cast<Mouth>(letter + 1)});
    }

    void add_span(SourceLocation place, double start, double end, std::string_view name) {
        add(place, start, name);
        add(place, end, "x");
    }

    // The cells that are not empty. Cues that were corrected in a spreadsheet may have its separators and quotes.
    static std::vector<std::string_view> cells_of(std::string_view row) {
        const std::string_view separators = "\t;, ";
        const auto separator =
            std::ranges::find_if(separators, [&](char c) { return row.find(c) != std::string_view::npos; });
        std::vector<std::string_view> cells;
        for (std::string_view cell : split(row, separator != separators.end() ? *separator : '\t')) {
            cell = trim_spaces(cell);
            if (cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"'))
                cell = cell.substr(1, cell.size() - 2);
            if (!cell.empty()) cells.push_back(cell);
        }
        return cells;
    }

    // "0.05<tab>D"
    void read_table() {
        for (const std::string_view line : split(source_.text(), '\n')) {
            const std::vector<std::string_view> cells = cells_of(trim_spaces(line));
            if (cells.empty()) continue;
            if (cells.size() != 2)
                fail_at(where(line), "expected a time, a tab and a mouth shape, as Rhubarb writes them");
            add(where(line), time_of(cells[0]), cells[1]);
        }
    }

    // {"mouthCues": [{"start": 0.05, "end": 0.27, "value": "D"}]}
    void read_json() {
        const Json json = read_json_tree(source_);
        for (const Json& cue : json.need("mouthCues").entries())
            add_span(cue.where, cue.need("start").number(), cue.need("end").number(), cue.need("value").text());
    }

    double time_attribute(std::string_view tag, std::string_view name) const {
        const std::vector<std::string_view> parts = split(tag, contains_text(tag, "\"") ? '"' : '\'');
        for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
            const std::string_view before = trim_spaces(parts[i].substr(0, parts[i].rfind('=')));
            if (before.ends_with(name)) return time_of(parts[i + 1]);
        }
        fail_at(where(tag), "this cue has no '{}'", name);
    }

    // <mouthCue start="0.05" end="0.27">D</mouthCue>
    void read_xml() {
        bool in_comment = false;
        for (const std::string_view element : split(source_.text(), '<')) {
            if (in_comment || element.starts_with("!--")) {
                in_comment = !contains_text(element, "-->");
                continue;
            }
            if (element.substr(0, element.find_first_of(" \t\r\n>")) != "mouthCue") continue;
            const std::string_view tag = element.substr(0, element.find('>'));
            const double start = time_attribute(tag, "start");
            add_span(where(tag), start, time_attribute(tag, "end"),
                     trim_spaces(element.substr(std::min(tag.size() + 1, element.size()))));
        }
        if (!contains_text(source_.text(), "</mouthCues"))
            fail_at({&source_, 0}, "this file is cut short, or is not Rhubarb's: it has no </mouthCues>");
    }

    const Source& source_;
    std::vector<MouthCue> cues_;
};

// Rhubarb's examples call its table output.txt, but it also takes a line's words from a .txt file.
bool is_transcript(const Source& source) {
    if (!source.path().ends_with(".txt")) return false;
    const std::string_view text = trim_spaces(source.text());
    return !text.starts_with("0.0") && !text.starts_with('{') && !text.starts_with('<') && !text.starts_with("0\t");
}

}  // namespace

bool is_cue_file_name(std::string_view path) {
    return std::ranges::any_of(cue_extensions, [&](const char* extension) { return path.ends_with(extension); });
}

std::string cue_file_of(const Content& content, const std::string& clip) {
    const GameFiles& files = *content.files;
    if (!files.has_asset(clip)) return "";
    const std::string path = tidy_path(clip);
    const Layer* const of_clip = files.holder("assets/" + path);
    for (const char* extension : cue_extensions) {
        std::string cues = path.substr(0, path.rfind('.')) + extension;
        const Layer* const holder = files.holder("assets/" + cues);
        if (holder != nullptr && holder >= of_clip && content.sheet(cues) == nullptr) return cues;
    }
    return "";
}

std::vector<MouthCue> read_mouth_cues(const Source& source) {
    if (is_transcript(source)) return {};
    require_utf8(source);
    return CueReader(source).read();
}

Mouth mouth_at(std::span<const MouthCue> cues, double seconds) {
    const auto next = std::ranges::upper_bound(cues, seconds, {}, &MouthCue::seconds);
    if (next == cues.end()) return Mouth::done;
    return next == cues.begin() ? Mouth::x : std::prev(next)->shape;
}

}  // namespace dogear
