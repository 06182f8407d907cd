#include "shell/sound/mixer.hpp"

#include <SDL.h>

#include <atomic>
#include <cmath>

#include "base/cache.hpp"
#include "base/limits.hpp"
#include "platform/work_queue.hpp"
#include "shell/sound/ambience.hpp"

namespace dogear::shell {
namespace {

enum Channel : int { voice_channel, first_effect_channel, channel_count = 24 };

int sdl_volume(double level) { return static_cast<int>(std::lround(level * MIX_MAX_VOLUME)); }

}  // namespace

// Only the work queue's thread uses these members, except for `reopened` and the last three, which the caller's uses.
struct Mixer::Impl {
    std::shared_ptr<Assets> assets;
    bool started = false;
    bool is_open = false;
    std::atomic<bool> reopened = false;
    Levels levels;
    std::string music_file;  // compressed; it is decoded as it plays
    Music music;
    Cache<Clip> effects;
    std::array<std::shared_ptr<const Clip>, channel_count> playing;
    Chunk rest_of_voice;
    Ambience ambience;

    std::optional<double> voice_length = 0;
    std::uint64_t voices = 0;
    WorkQueue jobs;

    void enqueue(std::function<void()> work) {
        jobs.run_callbacks();
        jobs.add(nullptr, std::move(work), [] {});
    }

    void enqueue_if_open(const std::function<void()>& work) {
        enqueue([this, work] {
            if (is_open) work();
        });
    }

    std::shared_ptr<const Clip> decode(const std::string& path) const {
        std::shared_ptr<Clip> clip;
        if (path.empty()) return clip;
        assets->read(path, [&](const std::string& bytes) { clip = std::make_shared<Clip>(decode_clip(bytes)); });
        return clip;
    }

    void apply_levels() {
        Mix_VolumeMusic(sdl_volume(levels.music));
        Mix_Volume(voice_channel, sdl_volume(levels.voice));
        for (int channel = first_effect_channel; channel < channel_count; ++channel)
            Mix_Volume(channel, sdl_volume(levels.effects));
        ambience.set_level(levels.ambience);
    }

    bool open() {
        started = started || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        is_open = started && Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, 1024, nullptr, 0) == 0;
        if (!is_open) return false;
        Mix_AllocateChannels(channel_count);
        const auto add_ambience = [](void* self, Uint8* bytes, int size) {
            static_cast<Impl*>(self)->ambience.mix_into(
                {reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(size) / 2});
        };
        Mix_SetPostMix(add_ambience, this);
        apply_levels();
        return true;
    }

    void close() {
        if (!std::exchange(is_open, false)) return;
        Mix_SetPostMix(nullptr, nullptr);
        ambience.stop();
        Mix_HaltChannel(-1);
        music.reset();
        rest_of_voice.reset();
        playing = {};
        effects.clear();
        Mix_CloseAudio();
    }
};

Mixer::Mixer() : impl_(std::make_unique<Impl>()) {}

Mixer::~Mixer() {
    impl_->enqueue(SDL_TLSCleanup);  // SDL does this by itself only on threads that it made
    impl_->jobs.wait();
    impl_->close();
    if (!impl_->started) return;
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Mixer::open() {
    impl_->enqueue([&impl = *impl_] { impl.open(); });
}

void Mixer::handle_event(const SDL_Event& event) {
    const bool removed = event.type == SDL_AUDIODEVICEREMOVED;  // SDL says this only of the device that is open
    if ((!removed && event.type != SDL_AUDIODEVICEADDED) || event.adevice.iscapture != 0) return;
    impl_->enqueue([&impl = *impl_, removed] {
        if (removed) impl.close();
        if (!impl.is_open && impl.open()) impl.reopened = true;
    });
}

bool Mixer::changed_device() { return impl_->reopened.exchange(false); }

void Mixer::set_assets(const std::shared_ptr<Assets>& assets) {
    impl_->enqueue([&impl = *impl_, assets] {
        impl.assets = assets;
        impl.effects.clear();
    });
}

void Mixer::set_levels(Levels levels) {
    impl_->enqueue([&impl = *impl_, levels] {
        impl.levels = levels;
        if (impl.is_open) impl.apply_levels();
    });
}

void Mixer::music(const std::string& path, double from, bool loops) {
    impl_->enqueue_if_open([&impl = *impl_, path, from, loops] {
        impl.music.reset();
        if (path.empty()) return;
        impl.assets->read(path, [&](std::string bytes) {
            impl.music_file = std::move(bytes);
            impl.music = open_music(impl.music_file);
            const double length = Mix_MusicDuration(impl.music.get());
            if (!loops && length > 0 && from >= length) return;
            const int times = loops ? -1 : 1;
            // Some formats can start only at the beginning.
            if (Mix_FadeInMusicPos(impl.music.get(), times, 0, length > 0 ? std::fmod(from, length) : 0) != 0 &&
                Mix_PlayMusic(impl.music.get(), times) != 0)
                fail("it will not play: {}", Mix_GetError());
        });
    });
}

void Mixer::ambience(const std::string& path) {
    impl_->enqueue_if_open([&impl = *impl_, path] {
        impl.ambience.fade_out();
        if (!path.empty())
            impl.assets->read(path, [&](std::string bytes) { impl.ambience.fade_in(open_loop(std::move(bytes))); });
    });
}

void Mixer::voice(const std::string& path, double from) {
    const auto length = std::make_shared<double>(0);
    const auto work = [&impl = *impl_, path, from, length] {
        if (!impl.is_open) return;
        impl.rest_of_voice.reset();
        const auto& clip = impl.playing[voice_channel] = impl.decode(path);
        if (!clip) return;
        *length = clip->seconds();
        if (from >= *length) return;
        const Uint32 heard = static_cast<Uint32>(std::max(from, 0.0) * sample_rate) * bytes_per_sample;
        impl.rest_of_voice.reset(Mix_QuickLoad_RAW(clip->chunk->abuf + heard, clip->chunk->alen - heard));
        Mix_PlayChannel(voice_channel, impl.rest_of_voice.get(), 0);
    };
    impl_->voice_length.reset();
    impl_->jobs.add(nullptr, work, [&impl = *impl_, length, which = ++impl_->voices] {
        if (which == impl.voices) impl.voice_length = *length;
    });
}

std::optional<double> Mixer::voice_length() {
    impl_->jobs.run_callbacks();
    return impl_->voice_length;
}

void Mixer::effect(const std::string& path, double pan) {
    impl_->enqueue_if_open([&impl = *impl_, path, pan] {
        int channel = first_effect_channel;
        while (channel < channel_count && Mix_Playing(channel) != 0) ++channel;
        const auto clip = impl.effects.get(path, [&] { return impl.decode(path); });
        impl.effects.end_frame(limit::mebibyte);
        if (!clip || channel == channel_count) return;
        impl.playing.at(channel) = clip;
        const auto side = [](double away) { return static_cast<Uint8>(255 * std::min(1.0, 1 - away)); };
        Mix_SetPanning(channel, side(pan), side(-pan));
        Mix_PlayChannel(channel, clip->chunk.get(), 0);
    });
}

void Mixer::stop_effects_and_fades() {
    impl_->enqueue_if_open([&impl = *impl_] {
        Mix_HaltChannel(-1);
        impl.ambience.stop();
    });
}

}  // namespace dogear::shell
