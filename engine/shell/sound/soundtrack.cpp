#include "shell/sound/soundtrack.hpp"

namespace dogear::shell {
namespace {

// A sound that is first asked for within this time of its start has only waited for a frame, and is played whole.
constexpr double barely_begun_seconds = 0.1;

double start_position(double at) { return at < barely_begun_seconds ? 0 : at; }

}  // namespace

void Soundtrack::update_music(const AudioState& target) {
    if (playing_.music == target.music && playing_.music_loops == target.music_loops &&
        (target.music_loops || playing_.music_began == target.music_began))
        return;
    playing_.music = target.music;
    playing_.music_loops = target.music_loops;
    playing_.music_began = target.music_began;
    // After a load or a skip, only what is left of the fade is heard, or a short one if it is over.
    constexpr double rejoining_seconds = 0.5;
    const double from = start_position(target.music_at);
    const double fade = std::max(target.music_fade - from, std::min(target.music_fade, rejoining_seconds));
    output_->music(target.music, from, target.music_loops, fade);
}

void Soundtrack::update_lasting(const std::vector<LastingSound>& wanted, double seconds) {
    constexpr double slack_seconds = 0.25;
    std::erase_if(started_, [&](Started& started) {
        LastingSound& sound = started.sound;
        const auto now =
            std::ranges::find_if(wanted, [&](const LastingSound& one) { return one.is_same_playing(sound); });
        // An undo or a skip may leave the same sound playing, but at another point.
        if (now != wanted.end() && now->at >= sound.at && now->at - sound.at < seconds + slack_seconds) {
            if (now->placement != sound.placement) output_->place(started.channel, now->placement);
            sound = *now;
            return false;
        }
        // The speakers are a little behind the game, so an effect whose wait is over is left to end by itself.
        if (sound.seconds_left - seconds > slack_seconds)
            output_->stop(started.channel, sound.role == SoundRole::loop ? loop_fade_seconds : 0);
        return true;
    });
    for (const LastingSound& sound : wanted) {
        if (std::ranges::any_of(started_, [&](const Started& one) { return one.sound.is_same_playing(sound); }))
            continue;
        started_.push_back({sound, ++last_channel_});
        output_->start(last_channel_, sound.role, sound.path, start_position(sound.at), sound.placement);
    }
}

void Soundtrack::update(const AudioState& target, const Settings& settings, double seconds) {
    const Levels levels{settings.volume * settings.music_volume, settings.volume * settings.ambience_volume,
                        settings.volume * settings.effects_volume, settings.volume * settings.voice_volume,
                        target.ducking};
    if (levels != levels_) output_->set_levels(levels_ = levels);
    voices.set_heard(levels.voice > 0);
    update_music(target);
    update_lasting(target.sounds, seconds);
    if (target.ambience != playing_.ambience)
        output_->ambience(playing_.ambience = target.ambience, target.ambience_fade);
}

void Soundtrack::stop_all() {
    output_->music("", 0, true, 0);
    output_->ambience("", 0);
    for (const Started& started : std::exchange(started_, {})) output_->stop(started.channel, 0);
    output_->stop_effects_and_fades();
    playing_ = {};
}

void Soundtrack::stop_effects(const List& paths, double fade) {
    if (paths.empty()) output_->stop_effect("", fade);
    for (const Value& path : paths) {
        if (!path.text().empty()) output_->stop_effect(path.text(), fade);
        for (const Started& started : started_) {
            if (started.sound.role == SoundRole::effect && started.sound.path == path.text())
                output_->stop(started.channel, fade);
        }
    }
}

void Soundtrack::play(const World& world, const Sound& sound) {
    const List& variants = sound.variants;
    if (sound.stops_in) return stop_effects(variants, *sound.stops_in);
    if (variants.empty()) return;
    std::size_t which = variant_rng_() % variants.size();
    if (variants[which].text() == last_variant_) which = (which + 1) % variants.size();
    if (variants.size() > 1) last_variant_ = variants[which].text();
    output_->effect(variants[which].text(), sound.where ? pan_of(world, *sound.where) : 0);
}

std::optional<double> Soundtrack::voice_length(const Line& line) {
    const LastingSound voice{SoundRole::voice, voices.clip_of(line), line.speaker, line.began};
    if (voice.path.empty()) return 0;
    const auto started =
        std::ranges::find_if(started_, [&](const Started& one) { return one.sound.is_same_playing(voice); });
    const std::optional<double> length =
        started == started_.end() ? std::nullopt : output_->voice_length(started->channel);
    return length > 0 ? *length + voices.seconds_late(line) : length;
}

}  // namespace dogear::shell
