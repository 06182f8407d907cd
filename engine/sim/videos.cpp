#include "sim/videos.hpp"

#include "sim/sim.hpp"

namespace dogear {

bool is_playing_video(const Frame& frame) {
    return (runs(frame, CommandRole::screen_video) || runs(frame, CommandRole::prop_video)) && frame.at > 0;
}

std::optional<PlayingVideo> video_on(const World& world, ObjectId prop) {
    std::optional<PlayingVideo> latest;
    const auto look_in = [&](const Script& script) {
        for (const Frame& frame : script.frames) {
            if (!is_playing_video(frame)) continue;
            // The slots are the prop if there is one, the video, and the tick at which it began.
            const List& slots = frame.values;
            const ObjectId on = runs(frame, CommandRole::prop_video) ? slots[0].object() : ObjectId::none;
            const Ticks began = slots.back().is_none() ? 0 : slots.back().whole();
            if (on == prop && (!latest || began >= latest->began))
                latest = {slots[slots.size() - 2].text(), on, began, frame.until};
        }
    };
    for (const Script& script : world.state.background) look_in(script);
    look_in(world.state.foreground);
    return latest;
}

}  // namespace dogear
