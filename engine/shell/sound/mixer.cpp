#include "shell/sound/mixer.hpp"

#include <SDL.h>

#include <atomic>

#include "base/cache.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "platform/work_queue.hpp"
#include "shell/sound/mix.hpp"

namespace dogear::shell {
namespace {

constexpr int most_effects = 23;
// An effect that came later than this would no longer seem to belong to its cause.
constexpr double latest_effect_seconds = 0.33;

struct SoundRequest {
    SoundRole role;
    std::string path;
    double from = 0;
    bool loops = false;
    double fade = 0;
    SoundPlacement placement{};
    Channel channel = 0;
    std::chrono::steady_clock::time_point asked = std::chrono::steady_clock::now();
};

// All playings of an effect share a channel, which is far from the small numbers that callers choose.
Channel channel_of_effect(const std::string& path) { return stable_hash(path) | Channel{1} << 63U; }

// The device and what plays on it. Only the work queue's jobs use this.
class Speaker {
public:
    std::shared_ptr<Assets> assets;
    Cache<SoundFile> effect_files;
    int buffer_frames = 1024;

    SDL_AudioDeviceID device() const { return device_; }

    bool open() {
        started_ = started_ || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        if (!started_) return false;
        const auto render = [](void* self, Uint8* bytes, int size) {
            static_cast<Speaker*>(self)->mix_->render(
                {reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(size) / 2});
        };
        const SDL_AudioSpec wanted{.freq = 44'100,
                                   .format = AUDIO_S16SYS,
                                   .channels = 2,
                                   .samples = static_cast<Uint16>(buffer_frames),
                                   .callback = render,
                                   .userdata = this};
        SDL_AudioSpec given{};
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
        if (device_ == 0) return false;
        mix_.emplace(given.freq).set_levels(levels_);
        SDL_PauseAudioDevice(device_, 0);
        return true;
    }

    void open_without_device(int rate) { mix_.emplace(rate).set_levels(levels_); }

    void close() {
        if (device_ != 0) SDL_CloseAudioDevice(std::exchange(device_, 0));
        mix_.reset();
    }

    void quit() {
        close();
        if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    void set_levels(Levels levels) {
        levels_ = levels;
        change_mix([&](Mix& mix) { mix.set_levels(levels); });
    }

    // The audio callback waits meanwhile, so `change` must be quick.
    void change_mix(const std::function<void(Mix&)>& change) {
        if (!mix_) return;
        SDL_LockAudioDevice(device_);
        change(*mix_);
        SDL_UnlockAudioDevice(device_);
    }

    // Returns the sound's length in seconds, or 0 if it cannot be played.
    double play(const SoundRequest& request) {
        if (!mix_) return 0;
        const bool is_effect = request.role == SoundRole::effect;
        const auto file =
            is_effect ? effect_files.get(request.path, [&] { return read(request.path); }) : read(request.path);
        if (is_effect) effect_files.end_frame(limit::mebibyte);
        if (!file) return 0;
        // A video's file is large, and its pictures have gone on while that was read.
        const std::chrono::duration<double> late = std::chrono::steady_clock::now() - request.asked;
        const double from = request.from + (request.role == SoundRole::video ? late.count() : 0);
        std::unique_ptr<SoundStream> stream;
        assets->attempt(request.path,
                        [&] { stream = std::make_unique<SoundStream>(file, mix_->rate(), from, request.loops); });
        if (!stream) return 0;
        const double seconds = stream->seconds();
        const double fade = std::max(request.fade, from > 0 ? Mix::declick_seconds : 0);
        change_mix([&](Mix& mix) {
            if (!is_effect || mix.playing(SoundRole::effect) < most_effects)
                mix.play(request.channel, request.role, std::move(stream), fade, request.placement);
        });
        return seconds;
    }

private:
    std::shared_ptr<const SoundFile> read(const std::string& path) const {
        std::shared_ptr<SoundFile> file;
        assets->read(path, [&](std::string bytes) { file = std::make_shared<SoundFile>(SoundFile{std::move(bytes)}); });
        return file;
    }

    bool started_ = false;
    SDL_AudioDeviceID device_ = 0;
    Levels levels_;
    std::optional<Mix> mix_;  // present while the device is open
};

}  // namespace

// Jobs use `speaker` and `reopened`. The rest belongs to the caller's thread.
struct Mixer::Impl {
    Speaker speaker;
    std::atomic<bool> reopened = false;

    std::shared_ptr<Assets> assets;
    bool opened = false;
    std::vector<SoundRequest> waiting;                       // for a download, or for open()
    std::map<Channel, std::optional<double>> voice_lengths;  // of the voices that have not been stopped
    WorkQueue jobs;

    void enqueue(std::function<void()> work) {
        jobs.run_callbacks();
        jobs.add(nullptr, std::move(work), [] {});
    }

    bool has_arrived(const std::string& path) const {
        bool arrived = true;
        assets->attempt(path, [&] { arrived = assets->request(path); });
        return arrived;
    }

    void start(const SoundRequest& request) {
        const auto length = std::make_shared<double>(0);
        const auto work = [this, request, length] {
            if (!request.path.empty()) *length = speaker.play(request);
        };
        if (request.role != SoundRole::voice) return enqueue(work);
        jobs.add(nullptr, work, [this, length, channel = request.channel] {
            if (voice_lengths.contains(channel)) voice_lengths[channel] = *length;
        });
    }

    void change_mix(std::function<void(Mix&)> change) {
        enqueue([this, change = std::move(change)] { speaker.change_mix(change); });
    }

    void play(SoundRequest request) {
        if (!assets) request.path.clear();
        if (request.path.empty() || (opened && has_arrived(request.path))) return start(request);
        waiting.push_back(std::move(request));
    }

    void stop(SoundRole role, double fade_seconds = Mix::declick_seconds) {
        std::erase_if(waiting, [role](const SoundRequest& request) { return request.role == role; });
        change_mix([role, fade_seconds](Mix& mix) { mix.stop(role, fade_seconds); });
        if (role == SoundRole::voice) voice_lengths.clear();
    }
};

Mixer::Mixer() : impl_(std::make_unique<Impl>()) {}

Mixer::~Mixer() {
    impl_->enqueue(SDL_TLSCleanup);  // SDL does this by itself only on threads that it made
    impl_->jobs.wait();
    impl_->speaker.quit();
}

void Mixer::open(int buffer_frames) {
    impl_->opened = true;
    // The game's time has not begun to pass, so the sounds of its first moment are not late.
    for (SoundRequest& request : impl_->waiting) request.asked = std::chrono::steady_clock::now();
    impl_->enqueue([&speaker = impl_->speaker, buffer_frames] {
        speaker.buffer_frames = buffer_frames;
        if (speaker.device() == 0) speaker.open();
    });
}

void Mixer::open_without_device(int rate) {
    impl_->opened = true;
    impl_->enqueue([&speaker = impl_->speaker, rate] { speaker.open_without_device(rate); });
}

void Mixer::render(std::span<std::int16_t> samples) {
    impl_->change_mix([samples](Mix& mix) { mix.render(samples); });
    impl_->jobs.wait();
}

void Mixer::update(std::chrono::steady_clock::time_point now) {
    impl_->jobs.run_callbacks();
    for (SoundRequest& request : std::exchange(impl_->waiting, {})) {
        const double late = std::chrono::duration<double>(now - request.asked).count();
        if (request.role == SoundRole::effect && late > latest_effect_seconds) continue;
        if (!impl_->opened || !impl_->has_arrived(request.path)) {
            impl_->waiting.push_back(std::move(request));
            continue;
        }
        // Music and ambience keep to the game's time. No part of a voice or an effect is left out.
        if (request.role == SoundRole::music || request.role == SoundRole::ambience) request.from += late;
        impl_->start(request);
    }
}

bool Mixer::waiting() const { return !impl_->waiting.empty(); }

void Mixer::handle_event(const SDL_Event& event) {
    const bool removed = event.type == SDL_AUDIODEVICEREMOVED;
    if ((!removed && event.type != SDL_AUDIODEVICEADDED) || event.adevice.iscapture != 0) return;
    impl_->enqueue([&impl = *impl_, removed, which = event.adevice.which] {
        // SDL also reports the removal of devices that are not open.
        if (removed && which == impl.speaker.device()) impl.speaker.close();
        if (impl.speaker.device() == 0 && impl.speaker.open()) impl.reopened = true;
    });
}

bool Mixer::changed_device() { return impl_->reopened.exchange(false); }

void Mixer::set_assets(const std::shared_ptr<Assets>& assets) {
    impl_->assets = assets;
    impl_->enqueue([&speaker = impl_->speaker, assets] {
        speaker.assets = assets;
        speaker.effect_files.clear();
    });
}

void Mixer::set_levels(Levels levels) {
    impl_->enqueue([&speaker = impl_->speaker, levels] { speaker.set_levels(levels); });
}

void Mixer::music(const std::string& path, double from, bool loops, double fade) {
    impl_->stop(SoundRole::music, fade);
    impl_->play({SoundRole::music, path, from, loops, fade});
}

void Mixer::ambience(const std::string& path, double fade) {
    impl_->stop(SoundRole::ambience, fade);
    impl_->play({SoundRole::ambience, path, 0, true, fade});
}

void Mixer::effect(const std::string& path, double pan) {
    start(channel_of_effect(path), SoundRole::effect, path, 0, {pan});
}

void Mixer::stop_effect(const std::string& path, double fade) {
    path.empty() ? impl_->stop(SoundRole::effect, fade) : stop(channel_of_effect(path), fade);
}

void Mixer::stop_effects_and_fades() {
    for (const SoundRole role : {SoundRole::effect, SoundRole::voice, SoundRole::loop, SoundRole::video,
                                 SoundRole::ambience, SoundRole::music})
        impl_->stop(role);
}

void Mixer::start(Channel channel, SoundRole role, const std::string& path, double from, SoundPlacement placement) {
    if (role == SoundRole::voice) impl_->voice_lengths[channel].reset();
    const bool loops = role == SoundRole::loop;
    impl_->play({role, path, from, loops, loops ? loop_fade_seconds : 0, placement, channel});
}

void Mixer::place(Channel channel, SoundPlacement placement) {
    for (SoundRequest& request : impl_->waiting) {
        if (request.channel == channel) request.placement = placement;
    }
    impl_->change_mix([channel, placement](Mix& mix) { mix.place(channel, placement); });
}

void Mixer::stop(Channel channel, double fade) {
    std::erase_if(impl_->waiting, [channel](const SoundRequest& request) { return request.channel == channel; });
    impl_->change_mix([channel, fade](Mix& mix) { mix.stop_channel(channel, fade); });
    impl_->voice_lengths.erase(channel);
}

std::optional<double> Mixer::voice_length(Channel channel) {
    impl_->jobs.run_callbacks();
    const auto found = impl_->voice_lengths.find(channel);
    return found == impl_->voice_lengths.end() ? std::optional(0.0) : found->second;
}

}  // namespace dogear::shell
