// Guesses the shapes of a speaker's mouth where there is no cue file: from how loud the clip is, or from the words.
#pragma once

#include "content/text/catalogue.hpp"
#include "content/voices/mouth_cues.hpp"
#include "media/sound/sound_decoder.hpp"

namespace dogear::shell {

// The mouth is as wide as the clip is loud, compared with its loudest part so far. The clip is decoded only a little
// ahead of the time that is asked about, so that no frame waits for all of it.
class LoudnessMeter {
public:
    // Throws an Error if the file cannot be played.
    explicit LoudnessMeter(std::string file);
    // The result depends only on the time, and not on what was asked before.
    Mouth mouth_at(double seconds);

private:
    struct Slice {
        float level = 0;    // the root of the mean square of its samples
        float loudest = 0;  // of this slice and all before it
    };
    void measure_up_to(std::size_t slice);

    std::unique_ptr<SoundDecoder> decoder_;
    std::vector<Slice> slices_;
    bool ended_ = false;
};

// A shape for each run of vowels or of consonants, and a rest at each full stop or comma within the line. Letters
// outside the Latin alphabet count as syllables. There is at least one shape.
std::vector<Mouth> mouths_of_text(std::string_view text);
// The same for a line with markup. The mouth rests for as long as each [pause].
std::vector<Mouth> mouths_of_line(std::span<const TextRun> line);
constexpr std::uint64_t ticks_per_text_mouth = 5;

}  // namespace dogear::shell
