#include "analysis/recordings.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "content/text/language_assets.hpp"

namespace dogear {
namespace {

// The first words of a line, as part of a file's name. Latin letters lose their accents, and other alphabets stay.
std::string words_for_name(const std::string& text) {
    constexpr std::size_t most_characters = 36;
    constexpr std::size_t most_bytes = 90;
    std::string name;
    std::string joined = text;
    for (const std::string_view apostrophe : {"'", "’"}) {
        for (auto at = joined.find(apostrophe); at != std::string::npos; at = joined.find(apostrophe, at))
            joined.erase(at, apostrophe.size());
    }
    for (const std::string_view word : words_in(joined)) {
        const std::string plain = loose_key(word);
        const std::string part = is_id("a" + plain) ? plain : to_lower(word);
        if (!name.empty() && count_characters(name) + count_characters(part) >= most_characters) break;
        name += (name.empty() ? "" : "_") + part;
    }
    std::size_t characters = most_characters;
    while (offset_of_character(name, characters) > most_bytes) --characters;
    return to_nfc(name.substr(0, offset_of_character(name, characters)));
}

class RecordingComparer {
public:
    RecordingComparer(const Content& content, const std::string& code, const Catalogue& language)
        : content_(content), code_(code), language_(language) {}

    Recordings compare(std::span<const ScriptLine> lines, std::span<const std::string> clips) {
        for (const ScriptLine& line : lines) add(line);
        for (const std::string& clip : clips) {
            const std::optional<ClipName> name = read_clip_name(clip);
            if (name && name->language == code_ && !used_.contains(clip)) place_unused(clip, *name);
        }
        return std::move(result_);
    }

private:
    std::string path_for(const LineToVoice& line) const {
        if (!line.own_clip.empty()) return path_in_language(line.own_clip, code_);
        const std::string mark = code_.empty() ? "" : "-" + line.mark(language_);
        return path_in_language(
            fmt::format("voices/{}/{}_{}{}.ogg", line.speaker, words_for_name(line.words()), line.key(), mark), code_);
    }

    // Notes the clip of exactly these words as used, and gives it.
    std::string claim(const LineToVoice& line) {
        std::string clip = content_.voices->find_exactly(line, code_, language_);
        if (clip.empty()) return clip;
        used_.insert(clip);
        if (line.own_clip.empty()) clip_by_key_[fmt::format("{}/{}", lower_case(line.speaker), line.key())] = clip;
        return clip;
    }

    void add(const ScriptLine& line) {
        LineToVoice voiced = line.to_voice();
        if (voiced.own_clip.empty() && !voiced.has_words()) return;
        const std::string path = path_for(voiced);
        const auto [known, is_new] = numbers_.emplace(path, result_.wanted.size());
        if (is_new) result_.wanted.push_back({.wanted = path});
        Recording& recording = result_.wanted[known->second];
        recording.lines.push_back(&line);
        if (voiced.own_clip.empty()) speaker_by_key_.emplace(voiced.key(), line.speaker);

        const std::string exact = claim(voiced);
        const std::string general = line.values.empty() ? "" : claim(voiced.with_open_blanks());
        if (!recording.found.empty() || (exact.empty() && general.empty())) {
            if (is_new && voiced.own_clip.empty()) missing_[lower_case(line.speaker)].push_back(known->second);
            return;
        }
        recording.found = exact.empty() ? general : exact;
        if (exact.empty()) voiced = voiced.with_open_blanks();
        const std::string mark = voiced.own_clip.empty() && !code_.empty() ? read_clip_name(recording.found)->mark : "";
        const bool is_current = mark.empty() || mark == voiced.mark(language_);
        recording.status = is_current ? Recording::Status::recorded : Recording::Status::out_of_date;
    }

    // The speaker's line with no clip whose first words are most like those in this name, if any is much like them.
    Recording* edited_line(const ClipName& name) {
        constexpr std::size_t most_comparisons = 500'000;
        Recording* best = nullptr;
        std::size_t least = SIZE_MAX;
        for (const std::size_t number : missing_[name.speaker]) {
            Recording& recording = result_.wanted[number];
            if (recording.status != Recording::Status::missing || ++comparisons_ > most_comparisons) continue;
            const std::string words = read_clip_name(recording.wanted)->words;
            const std::size_t allowed = std::max(words.size(), name.words.size()) * 2 / 5;
            // Words that were only added to the end, or taken from it, leave the line the same one.
            const bool extends = words.starts_with(name.words + "_") || name.words.starts_with(words + "_");
            const std::size_t edits =
                std::min(edit_distance(words, name.words, allowed + 1), extends ? allowed : SIZE_MAX);
            if (edits > allowed || edits >= least) continue;
            least = edits;
            best = &recording;
        }
        return best;
    }

    void place_unused(const std::string& clip, const ClipName& name) {
        const auto rival = clip_by_key_.find(name.speaker + "/" + name.key);
        const auto speaker = speaker_by_key_.find(name.key);
        if (rival != clip_by_key_.end()) {
            result_.spare.push_back({clip, rival->second, ""});
        } else if (Recording* edited = edited_line(name)) {
            edited->status = Recording::Status::out_of_date;
            edited->found = clip;
        } else {
            result_.spare.push_back({clip, "", speaker != speaker_by_key_.end() ? speaker->second : ""});
        }
    }

    const Content& content_;
    const std::string& code_;
    const Catalogue& language_;
    Recordings result_;
    ByName<std::size_t> numbers_;  // of the recordings, by their wanted paths
    std::set<std::string> used_;
    ByName<std::string> clip_by_key_;  // "speaker/key"
    ByName<std::string> speaker_by_key_;
    ByName<std::vector<std::size_t>> missing_;  // by speaker
    std::size_t comparisons_ = 0;
};

}  // namespace

Recordings compare_recordings(const Content& content, std::span<const ScriptLine> lines,
                              std::span<const std::string> clips, const std::string& code, const Catalogue& language) {
    return RecordingComparer(content, code, language).compare(lines, clips);
}

}  // namespace dogear
