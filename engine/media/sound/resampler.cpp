#include "media/sound/resampler.hpp"

#include <SDL_audio.h>

#include <algorithm>
#include <numeric>

#include "base/diagnostic.hpp"

namespace dogear {

// SDL 2 restarts its filter's phase at each chunk, which is heard as a crackle unless the chunk makes a whole number
// of output frames. So every chunk is a multiple of the rates' common period. SDL keeps back some frames of the first
// chunk to look ahead, so that one is longer by as many.
Resampler::Resampler(SoundFormat from, SoundFormat to, Source source)
    : from_(from), to_(to), source_(std::move(source)) {
    if (from == to) return;
    stream_.reset(SDL_NewAudioStream(AUDIO_F32SYS, static_cast<Uint8>(from.channels), from.rate, AUDIO_F32SYS,
                                     static_cast<Uint8>(to.channels), to.rate),
                  SDL_FreeAudioStream);
    if (!stream_) throw Error(SDL_GetError());
    constexpr int longest_period = 4096;  // of any two usual rates; a longer chunk would be slow to decode
    const int period = std::min(from.rate / std::gcd(from.rate, to.rate), longest_period);
    const int look_ahead = std::max(512, (512 * from.rate + to.rate - 1) / to.rate);
    const int frames = (look_ahead / period + 1) * period;
    chunk_frames_ = frames;
    chunk_.resize((chunk_frames_ + look_ahead) * from.channels);
}

// After the end, silence pushes out the frames that SDL has kept back.
void Resampler::feed() {
    const std::size_t got = ended_ ? 0 : source_(chunk_);
    ended_ = got < chunk_.size();
    frames_in_ += static_cast<SoundFrames>(got / from_.channels);
    std::ranges::fill(std::span(chunk_).subspan(got), 0.0F);
    if (SDL_AudioStreamPut(static_cast<SDL_AudioStream*>(stream_.get()), chunk_.data(),
                           static_cast<int>(std::span(chunk_).size_bytes())) != 0)
        throw Error(SDL_GetError());
    chunk_.resize(chunk_frames_ * from_.channels);
}

std::size_t Resampler::read(std::span<float> samples) {
    if (!stream_) return source_(samples);
    auto* stream = static_cast<SDL_AudioStream*>(stream_.get());
    const auto wanted = static_cast<int>(samples.size_bytes());
    while (SDL_AudioStreamAvailable(stream) < wanted) feed();
    SDL_AudioStreamGet(stream, samples.data(), wanted);
    auto frames = static_cast<SoundFrames>(samples.size() / to_.channels);
    if (ended_) frames = std::clamp<SoundFrames>(frames_in_ * to_.rate / from_.rate - frames_out_, 0, frames);
    frames_out_ += frames;
    return static_cast<std::size_t>(frames) * to_.channels;
}

}  // namespace dogear
