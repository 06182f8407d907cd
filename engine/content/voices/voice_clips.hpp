// Finds the recording of a spoken line. A line either names its clip, with `voice "clip.ogg"`, or is matched to one by
// who says it and what is said, so that it keeps its clip wherever it moves. Such a clip is called
//
//     voices/SPEAKER/any_words_KEY.ogg                        or, in another language,
//     languages/CODE/voices/SPEAKER/any_words_KEY-MARK.ogg
//
// KEY is a hash of the line in the author's language. MARK is a hash of the translation that was recorded, by which
// `check` can tell that it has changed since. The words before them are only for people.
#pragma once

#include <set>

#include "content/text/catalogue.hpp"

namespace dogear {

constexpr std::string_view narrator_id = "narrator";
std::string_view speaker_id(const Content& content, ObjectId speaker);

// The parts of such a clip's path. All but the language are in lower case.
struct ClipName {
    std::string language;
    std::string speaker;
    std::string words;
    std::string key;
    std::string mark;  // may be empty
};
// Nothing if the path, which is under assets/, is not of that form. Its extension does not matter.
std::optional<ClipName> read_clip_name(std::string_view path);

// A line, as far as it decides the clip.
struct LineToVoice {
    std::string_view speaker;
    std::string_view wording;
    List values;
    std::string_view own_clip;  // that the line names, or ""

    // The line with its blanks left open. Its clip serves for any values that have none of their own.
    LineToVoice with_open_blanks() const;
    // What is said, with no markup or extra spaces. With an empty catalogue, it is in the author's language.
    std::string words(const Catalogue& language = {}) const;
    // False for a line such as "..." or "{answer}", of which nothing could be recorded.
    bool has_words() const;
    std::string key() const;
    std::string mark(const Catalogue& language) const;
};

class VoiceClips {
public:
    // Reads only the list of files.
    explicit VoiceClips(std::shared_ptr<const GameFiles> files);

    // The clip to play: the language's, or else the author's own, or else "".
    std::string find(const LineToVoice& line, std::string_view code, const Catalogue& language) const;
    // The best clip of exactly these words in exactly this language, or "".
    std::string find_exactly(const LineToVoice& line, std::string_view code, const Catalogue& language) const;
    // The length of the line's longest clip in any language, which is therefore the same for every player.
    std::uint32_t longest_milliseconds(const LineToVoice& line) const;
    // Whether a file has the name of a clip that is matched by its words, but for the extension.
    bool lies_beside_clip(std::string_view path) const;

private:
    struct Take {
        std::string path;
        std::string mark;
        const Layer* layer = nullptr;
    };
    std::span<const Take> takes(const LineToVoice& line, std::string_view code) const;

    std::shared_ptr<const GameFiles> files_;
    ByName<std::vector<Take>> takes_;           // by language, speaker and key
    std::set<std::string, std::less<>> stems_;  // their paths, without extensions
    std::set<std::string> languages_{""};       // that have a folder
};

}  // namespace dogear
