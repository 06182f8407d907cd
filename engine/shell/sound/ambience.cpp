#include "shell/sound/ambience.hpp"

#include <SDL.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>

#include "base/diagnostic.hpp"
#include "shell/owned.hpp"

namespace dogear::shell {

class Ambience::Stream {
public:
    explicit Stream(std::string file)
        : file_(std::move(file)), reader_(SDL_RWFromConstMem(file_.data(), static_cast<int>(file_.size()))) {
        const ov_callbacks through_sdl{
            [](void* to, std::size_t size, std::size_t count, void* in) {
                return SDL_RWread(static_cast<SDL_RWops*>(in), to, size, count);
            },
            [](void* in, ogg_int64_t offset, int from) {
                return SDL_RWseek(static_cast<SDL_RWops*>(in), offset, from) < 0 ? -1 : 0;
            },
            nullptr, [](void* in) { return static_cast<long>(SDL_RWtell(static_cast<SDL_RWops*>(in))); }};
        if (!reader_ || ov_open_callbacks(reader_.get(), &vorbis_, nullptr, 0, through_sdl) != 0)
            fail("it is not Ogg Vorbis");
        opened_.reset(&vorbis_);
        const vorbis_info& info = *ov_info(&vorbis_, 0);
        converter_.reset(SDL_NewAudioStream(AUDIO_S16LSB, static_cast<Uint8>(info.channels),
                                            static_cast<int>(info.rate), AUDIO_S16SYS, 2, sample_rate));
        if (!converter_) throw Problem(SDL_GetError());
    }

    // Its gain moves towards `goal` meanwhile.
    void mix_into(std::span<std::int16_t> samples, double level, double goal) {
        constexpr double fade_step = 1 / (0.5 * 2 * sample_rate);
        std::array<std::int16_t, 2048> part{};
        while (!samples.empty()) {
            const auto wanted = static_cast<int>(std::min(part.size(), samples.size()) * 2);
            const int got = decode(wanted) ? SDL_AudioStreamGet(converter_.get(), part.data(), wanted) / 2 : 0;
            if (got <= 0) return;
            for (std::size_t i = 0; i < static_cast<std::size_t>(got); ++i) {
                gain += std::clamp(goal - gain, -fade_step, fade_step);
                samples[i] =
                    static_cast<std::int16_t>(std::clamp(samples[i] + part[i] * gain * level, -32768.0, 32767.0));
            }
            samples = samples.subspan(static_cast<std::size_t>(got));
        }
    }

    double gain = 0;

private:
    // False if the file has nothing to give, even from its start.
    bool decode(int bytes) {
        std::array<char, 4096> decoded{};
        for (int failures = 0; SDL_AudioStreamAvailable(converter_.get()) < bytes;) {
            int section = 0;
            const long got = ov_read(&vorbis_, decoded.data(), decoded.size(), 0, 2, 1, &section);
            if (got > 0 && SDL_AudioStreamPut(converter_.get(), decoded.data(), static_cast<int>(got)) == 0) {
                failures = 0;
            } else if (++failures > 2 || ov_pcm_seek(&vorbis_, 0) != 0) {
                return false;
            }
        }
        return true;
    }

    std::string file_;
    Owned<SDL_RWops, SDL_RWclose> reader_;
    OggVorbis_File vorbis_{};
    Owned<OggVorbis_File, ov_clear> opened_;
    Owned<SDL_AudioStream, SDL_FreeAudioStream> converter_;
};

Ambience::Ambience() = default;
Ambience::~Ambience() = default;

void Ambience::play(std::string file) {
    auto stream = std::make_unique<Stream>(std::move(file));
    const std::lock_guard lock(mutex_);
    coming_ = std::move(stream);
}

void Ambience::fade_out() {
    const std::lock_guard lock(mutex_);
    if (coming_) going_ = std::move(coming_);
}

void Ambience::stop() {
    const std::lock_guard lock(mutex_);
    coming_.reset();
    going_.reset();
}

void Ambience::set_level(double level) {
    const std::lock_guard lock(mutex_);
    level_ = level;
}

void Ambience::mix_into(std::span<std::int16_t> samples) {
    const std::lock_guard lock(mutex_);
    if (coming_ && level_ > 0) coming_->mix_into(samples, level_, 1);
    if (going_) going_->mix_into(samples, level_, 0);
    if (going_ && going_->gain <= 0) going_.reset();
}

}  // namespace dogear::shell
