// Reads the cue files of Rhubarb Lip Sync, which say when in a voice clip the mouth takes each shape.
#pragma once

#include "content/content.hpp"

namespace dogear {

// The shapes go by Rhubarb's letters.
enum class Mouth : std::uint8_t {
    unknown,  // the line is not lip-synced
    a,        // closed, for M, B and P
    b,        // teeth together, for most consonants
    c,        // open
    d,        // wide open
    e,        // rounded
    f,        // puckered
    g,        // teeth on the lip, for F and V
    h,        // tongue up, for L
    x,        // at rest, in a pause
    done,     // the line is still shown, but has been said
};
// The letters of the shapes from `a` to `x`, in that order.
constexpr std::string_view mouth_letters = "abcdefghx";

struct MouthCue {
    double seconds = 0;  // from when the shape is shown
    Mouth shape = Mouth::x;
    bool operator==(const MouthCue&) const = default;
};

bool is_cue_file_name(std::string_view path);
// The file beside a clip that has its name and one of the extensions .tsv, .json, .xml and .txt, or "". A mod's clip
// does not take the cues of the one that it replaces. Both paths are under assets/.
std::string cue_file_of(const Content& content, const std::string& clip);

// Takes Rhubarb's TSV, JSON or XML, whichever the file holds. The cues are in order of time, and the last one is the
// end of the speech. There are none if a .txt file holds something else, such as the line's words. Throws a
// LocatedError.
std::vector<MouthCue> read_mouth_cues(const Source& source);

Mouth mouth_at(std::span<const MouthCue> cues, double seconds);

}  // namespace dogear
