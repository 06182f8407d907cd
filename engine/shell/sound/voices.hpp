// Gives each line on screen its clip in the player's language, and the shape of its speaker's mouth.
//
// The shape comes from the clip's cue file, or else from its loudness, or else from the line's text. Each is a function
// of the ticks since the line began, so a loaded game shows the same mouth as the saved one did.
#pragma once

#include <list>

#include "content/text/catalogue.hpp"
#include "shell/assets.hpp"
#include "shell/sound/lip_sync.hpp"
#include "sim/events.hpp"
#include "state/world.hpp"

namespace dogear::shell {

class Voices {
public:
    // Each of these must be called before anything else. The catalogue must last until the next call.
    void set_assets(std::shared_ptr<Assets> assets);
    void set_language(std::string code, const Catalogue& catalogue);
    // With voices turned off, lines take the time of their text, and so mouths follow that.
    void set_heard(bool heard) { heard_ = heard; }

    // Forgets all other lines, and notes how long these have waited for their clips. Call it whenever time has passed.
    void follow(std::span<const Line> lines, Ticks now);

    // The path of a line's clip, or "".
    std::string clip_of(const Line& line) { return spoken(line).clip; }
    // In a browser a clip may arrive after its line has begun, and is then played from its start.
    double seconds_late(const Line& line);
    double seconds_into(const Line& line, Ticks now);

    // Sets each line's `mouth`.
    void shape_mouths(const World& world, std::span<Line> lines);
    // The seconds until any of those mouths may be seen to move.
    double next_change_in() const { return next_change_in_; }

private:
    struct Spoken {
        Line line;
        std::string clip;
        Ticks late = 0;
        std::optional<Ticks> waiting_since{};
        bool opened = false;  // the next two have been read, if they can be
        std::vector<MouthCue> cues{};
        std::optional<LoudnessMeter> loudness{};
        std::vector<Mouth> from_text{};
    };

    Spoken& spoken(const Line& line);
    bool has_arrived(const std::string& path) const;
    void open(Spoken& voice);
    Mouth mouth_of(const World& world, const Line& line);

    std::shared_ptr<Assets> assets_;
    std::string language_;
    const Catalogue* catalogue_ = nullptr;
    bool heard_ = true;
    double next_change_in_ = HUGE_VAL;
    std::list<Spoken> spoken_;
};

}  // namespace dogear::shell
