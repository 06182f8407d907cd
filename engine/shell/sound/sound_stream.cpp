#include "shell/sound/sound_stream.hpp"

#include <algorithm>
#include <cmath>

namespace dogear::shell {

SoundStream::SoundStream(std::shared_ptr<const SoundFile> file, int rate, double from, bool loops)
    : file_(std::move(file)),
      decoder_(open_sound(file_->content)),
      loops_(loops && decoder_->info().length > 0),
      resampler_(decoder_->info().format, {2, rate}, [this](std::span<float> samples) { return decode(samples); }) {
    const SoundInfo& info = decoder_->info();
    SoundFrames frame = std::llround(std::clamp(from, 0.0, 1e12) * info.format.rate);
    if (loops_ && frame >= info.loop.end)
        frame = info.loop.start + (frame - info.loop.start) % (info.loop.end - info.loop.start);
    decoder_->seek(frame);
    // A decoder builds its tables at the first read, which is therefore done here and not on the audio thread.
    head_.resize(2);
    head_.resize(resampler_.read(head_));
}

std::size_t SoundStream::read(std::span<float> samples) {
    if (head_.empty() || samples.empty()) return resampler_.read(samples);
    std::ranges::copy(head_, samples.begin());
    head_.clear();
    return 2 + resampler_.read(samples.subspan(2));
}

// The loop is closed before resampling, so that the resampler sees one unbroken sound.
std::size_t SoundStream::decode(std::span<float> samples) {
    if (!loops_) return decoder_->read(samples);
    const SoundInfo& info = decoder_->info();
    const auto channels = static_cast<std::size_t>(info.format.channels);
    std::size_t filled = 0;
    while (filled < samples.size()) {
        const SoundFrames at = decoder_->position();
        const auto room = static_cast<SoundFrames>((samples.size() - filled) / channels);
        const auto wanted = static_cast<std::size_t>(std::min(room, info.loop.end - at)) * channels;
        const std::size_t got = decoder_->read(samples.subspan(filled, wanted));
        if (got == 0 && at == info.loop.start) break;  // the file is damaged here
        if (got == 0) decoder_->seek(info.loop.start);
        filled += got;
    }
    return filled;
}

}  // namespace dogear::shell
