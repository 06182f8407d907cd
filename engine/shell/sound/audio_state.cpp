#include "shell/sound/audio_state.hpp"

#include "sim/camera.hpp"
#include "sim/situation.hpp"
#include "sim/sounds.hpp"

namespace dogear::shell {
namespace {

double seconds_of(Ticks ticks) { return static_cast<double>(ticks) / ticks_per_second; }

// The player hears through the hero, except while the camera is showing something else.
Point listener_of(const World& world) {
    const ObjectId followed = world.get(ObjectId::game, Key::camera_follows).object();
    const bool on_hero = world.hero() != ObjectId::none && world.get(ObjectId::game, Key::camera).is_none() &&
                         (followed == ObjectId::none || followed == world.hero());
    return on_hero ? world.position(world.hero()) : camera_centre(world);
}

void add_loops(const World& world, std::vector<LastingSound>& sounds) {
    std::vector<LastingSound> loops;
    const auto add = [&](ObjectId id) {
        const std::string& path = world.get(id, Key::loop_sound).text();
        if (path.empty() || !world.get(id, Key::visible).truth()) return;
        const Value& own_range = world.get(id, Key::loop_range);
        const double range =
            own_range.is_none() ? world.get(ObjectId::game, Key::resolution).point().x : own_range.number();
        const Point where = world.middle(id);
        // The ear hears a square as a steady fall.
        const double nearness = std::max(0.0, 1 - distance(where, listener_of(world)) / range);
        const SoundPlacement placement{pan_of(world, where),
                                       world.get(id, Key::loop_volume).number() * nearness * nearness};
        loops.push_back({.role = SoundRole::loop, .path = path, .source = id, .placement = placement});
    };
    for (const ObjectId id : world.content[world.room()].children) add(id);
    for (const ObjectId id : world.state.present) add(id);
    constexpr std::size_t most_loops = 16;
    std::ranges::stable_sort(loops, std::greater(), [](const LastingSound& loop) { return loop.placement.gain; });
    loops.resize(std::min(loops.size(), most_loops));
    sounds.insert(sounds.end(), loops.begin(), loops.end());
}

}  // namespace

double pan_of(const World& world, Point where) {
    const double across = world.get(ObjectId::game, Key::resolution).point().x;
    return std::clamp((where.x - camera_centre(world).x) / across * 1.4, -0.9, 0.9);
}

AudioState audio_state_of(const World& world, Voices& voices, bool paused) {
    const auto game = [&](Key key) -> const Value& { return world.get(ObjectId::game, key); };
    const Ticks now = world.state.tick;
    AudioState target{.music = game(Key::playing_music).text(),
                      .music_at = seconds_of(now - game(Key::music_began).whole()),
                      .music_fade = game(Key::music_fade).number(),
                      .music_loops = game(Key::music_loops).truth(),
                      .music_began = game(Key::music_began).whole(),
                      .ambience_fade = game(Key::ambience_fade).number(),
                      .ducking = game(Key::ducking).number()};
    if (world.ended()) return target;
    target.ambience = game(Key::playing_ambience).text();
    add_loops(world, target.sounds);
    if (paused) return target;

    const std::vector<Line> lines = lines_on_screen(world);
    voices.follow(lines, now);
    // The foreground's line is the last, and must not be among those that are left out of a crowd.
    constexpr std::size_t most_of_a_kind = 16;
    for (const Line& line : std::span(lines).last(std::min(lines.size(), most_of_a_kind))) {
        const std::string clip = voices.clip_of(line);
        if (!clip.empty())
            target.sounds.push_back({SoundRole::voice, clip, line.speaker, line.began, voices.seconds_into(line, now)});
    }
    const std::vector<AwaitedSound> awaited = awaited_sounds(world);
    for (const AwaitedSound& sound : std::span(awaited).first(std::min(awaited.size(), most_of_a_kind))) {
        const SoundPlacement placement{sound.where ? pan_of(world, *sound.where) : 0};
        target.sounds.push_back({SoundRole::effect, sound.path, ObjectId::none, sound.began,
                                 seconds_of(now - sound.began), placement, seconds_of(sound.ends - now)});
    }
    return target;
}

void add_video_sound(const World& world, const PlayingVideo& video, bool paused, AudioState& target) {
    const bool fills_screen = video.prop == ObjectId::none;
    if (fills_screen) {
        target.music = target.ambience = "";
        target.music_fade = target.ambience_fade = 0.3;
        std::erase_if(target.sounds, [](const LastingSound& sound) { return sound.role == SoundRole::loop; });
    }
    const Ticks now = world.state.tick;
    if (paused || now >= video.ends) return;
    const SoundPlacement placement{fills_screen ? 0 : pan_of(world, world.middle(video.prop))};
    target.sounds.push_back({SoundRole::video, video.path, video.prop, video.began, video.seconds_at(now), placement});
}

AudioState title_audio_state(const Content& content) {
    return {.music = content.default_value(ObjectId::game, Key::title_music).text(), .music_fade = 0.6};
}

}  // namespace dogear::shell
