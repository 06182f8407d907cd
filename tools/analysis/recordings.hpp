// Compares what is said in a game with the voice clips that it has in one language. `dogear voices` prints the result,
// and `check` reports what is amiss in it.
#pragma once

#include "analysis/script_lines.hpp"

namespace dogear {

// One clip that the game wants. A speaker who says the same words in several places needs only one.
struct Recording {
    enum class Status : std::uint8_t { recorded, missing, out_of_date };

    std::vector<const ScriptLine*> lines;
    Status status = Status::missing;
    std::string wanted;  // the path under assets/ to save it as
    std::string found;   // the clip that it has, or that was made for its earlier words
};

struct Recordings {
    std::vector<Recording> wanted;  // in the order of the lines
    // The clips that belong to no line, or that another clip of the same line is played in place of.
    struct Spare {
        std::string path;
        std::string rival;    // that other clip, if there is one
        std::string speaker;  // someone else who now says those words, if anyone does
    };
    std::vector<Spare> spare;
};

// `clips` is from voice_clips_in. The result points into `lines`. The author's own language has the code "".
Recordings compare_recordings(const Content& content, std::span<const ScriptLine> lines,
                              std::span<const std::string> clips, const std::string& code, const Catalogue& language);

}  // namespace dogear
