// What should be heard now. It is read from the state rather than started by events, so a load, an undo or a skip needs
// no case of its own: what the state says is playing, plays.
#pragma once

#include "shell/sound/audio_output.hpp"
#include "shell/sound/voices.hpp"
#include "sim/videos.hpp"

namespace dogear::shell {

// A voice, a thing's loop, a video's track, or an effect that a script is waiting for.
struct LastingSound {
    SoundRole role = SoundRole::effect;
    std::string path;
    ObjectId source = ObjectId::none;
    Ticks began = 0;
    double at = 0;  // seconds into the file; always 0 for a loop
    SoundPlacement placement{};
    double seconds_left = HUGE_VAL;  // known only for an effect

    bool is_same_playing(const LastingSound& other) const {
        return role == other.role && source == other.source && began == other.began && path == other.path;
    }
};

struct AudioState {
    std::string music;
    double music_at = 0;  // seconds since it began
    double music_fade = 0;
    bool music_loops = true;
    Ticks music_began = 0;
    std::string ambience;
    double ambience_fade = 0.5;
    double ducking = 0;
    std::vector<LastingSound> sounds;
};

// Voices and awaited effects stop while the game is paused, since they keep to its time.
AudioState audio_state_of(const World& world, Voices& voices, bool paused);
// Adds the track of a video that can be seen. One that fills the screen silences the room.
void add_video_sound(const World& world, const PlayingVideo& video, bool paused, AudioState& target);
AudioState title_audio_state(const Content& content);

// Where in the stereo field a point of the room is heard, which follows from where it is on the screen.
double pan_of(const World& world, Point where);

}  // namespace dogear::shell
