// One playing of a sound file: decodes it bit by bit, follows its loop, and converts it to the device's format.
#pragma once

#include <string>

#include "media/sound/resampler.hpp"

namespace dogear::shell {

// A file as it is stored. Several streams may share one.
struct SoundFile {
    std::string content;
    std::size_t bytes() const { return content.size(); }
};

class SoundStream {
public:
    // Starts where a sound would be after playing for `from` seconds. A file's loop points apply only if it `loops`.
    // Throws an Error if the file cannot be played.
    SoundStream(std::shared_ptr<const SoundFile> file, int rate, double from, bool loops);
    SoundStream(const SoundStream&) = delete;
    SoundStream& operator=(const SoundStream&) = delete;

    // The length of the file, played once.
    double seconds() const { return decoder_->info().seconds(); }
    // Fills `samples` with stereo frames. Returns the number of samples, which is less only at the end.
    std::size_t read(std::span<float> samples);

private:
    std::size_t decode(std::span<float> samples);

    std::shared_ptr<const SoundFile> file_;
    std::unique_ptr<SoundDecoder> decoder_;
    bool loops_;
    Resampler resampler_;
    std::vector<float> head_;  // decoded in advance, and not yet read
};

}  // namespace dogear::shell
