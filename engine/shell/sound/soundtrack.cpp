#include "shell/sound/soundtrack.hpp"

#include "sim/camera.hpp"

namespace dogear::shell {

AudioState audio_state_of(const World& world, bool paused) {
    const auto game = [&](Key key) -> const Value& { return world.get(ObjectId::game, key); };
    const auto since = [&](Ticks tick) { return static_cast<double>(world.state.tick - tick) / ticks_per_second; };
    const Ticks began = game(Key::music_began).whole();
    AudioState target{
        game(Key::playing_music).text(), since(began), game(Key::music_fade).number(),
        game(Key::music_loops).truth(),  began,        world.ended() ? "" : game(Key::playing_ambience).text()};
    for (const Line& line : lines_on_screen(world)) {
        if (paused || line.voice.text().empty()) continue;
        target.voice = line.voice.text();
        target.voice_began = line.began;
        target.voice_at = since(line.began);
    }
    return target;
}

AudioState title_audio_state(const Content& content) {
    return {.music = content.default_value(ObjectId::game, Key::title_music).text(), .music_fade = 0.6};
}

// There is one music stream, so the old piece goes out before the new one comes in, each in half the time.
void Soundtrack::update_music(const AudioState& target, double seconds) {
    const bool wanted = playing_.music == target.music && playing_.music_loops == target.music_loops &&
                        (target.music_loops || playing_.music_began == target.music_began);
    const double fade = target.music.empty() ? target.music_fade : target.music_fade / 2;
    // The window may have slept until now, and that time must not count towards a fade that is only starting.
    const double change = fade > 0 ? (fading_ ? seconds : 0) / fade : 1;
    gain_ = std::clamp(gain_ + (wanted ? change : -change), 0.0, 1.0);
    fading_ = !wanted || gain_ < 1;
    if (wanted || (gain_ > 0 && !playing_.music.empty())) return;
    gain_ = fade > 0 ? 0 : 1;
    playing_.music = target.music;
    playing_.music_loops = target.music_loops;
    playing_.music_began = target.music_began;
    // A piece that was delayed only by the fade is played from its start.
    output_->music(target.music, target.music_at <= target.music_fade + 0.1 ? 0 : target.music_at, target.music_loops);
}

void Soundtrack::update(const AudioState& target, const Settings& settings, double seconds) {
    update_music(target, seconds);
    const Levels levels{settings.volume * settings.music_volume * gain_, settings.volume * settings.ambience_volume,
                        settings.volume * settings.effects_volume, settings.volume * settings.voice_volume};
    if (levels != levels_) output_->set_levels(levels_ = levels);
    if (target.voice != playing_.voice || target.voice_began != playing_.voice_began) {
        playing_.voice_began = target.voice_began;
        output_->voice(playing_.voice = target.voice, target.voice_at < 0.1 ? 0 : target.voice_at);
    }
    if (target.ambience != playing_.ambience) output_->ambience(playing_.ambience = target.ambience);
}

void Soundtrack::stop_all() {
    output_->music("", 0, true);
    output_->ambience("");
    output_->voice("", 0);
    output_->stop_effects_and_fades();
    playing_ = {};
    fading_ = false;
}

void Soundtrack::play(const World& world, const Sound& sound) {
    const List& variants = sound.variants;
    if (variants.empty()) return;
    std::size_t which = variant_rng_() % variants.size();
    if (variants[which].text() == last_variant_) which = (which + 1) % variants.size();
    if (variants.size() > 1) last_variant_ = variants[which].text();
    const double across = world.get(ObjectId::game, Key::resolution).point().x;
    const double pan = sound.where ? (sound.where->x - camera_centre(world).x) / across * 1.4 : 0;
    output_->effect(variants[which].text(), std::clamp(pan, -0.9, 0.9));
}

std::optional<double> Soundtrack::voice_length(const Line& line) {
    if (line.voice.text().empty()) return 0;
    if (playing_.voice != line.voice.text() || playing_.voice_began != line.began) return std::nullopt;
    return output_->voice_length();
}

}  // namespace dogear::shell
