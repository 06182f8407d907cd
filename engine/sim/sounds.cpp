#include "sim/sounds.hpp"

#include "content/voices/voice_clips.hpp"
#include "sim/sim.hpp"

namespace dogear {

std::vector<AwaitedSound> awaited_sounds(const World& world) {
    std::vector<AwaitedSound> sounds;
    const auto add = [&](const Script& script) {
        using namespace sound_frame;
        for (const Frame& frame : script.frames) {
            const List& slots = frame.values;
            if (!runs(frame, CommandRole::awaited_sound) || slots[clip].is_none() || slots[began].is_none()) continue;
            const auto place = slots[where].is_none() ? std::nullopt : std::optional(world.middle(slots[where]));
            sounds.push_back({slots[clip].text(), place, slots[began].whole(), frame.until});
        }
    };
    add(world.state.foreground);
    for (const Script& script : world.state.background) add(script);
    return sounds;
}

LineToVoice line_to_voice(const Content& content, const Line& line) {
    return {speaker_id(content, line.speaker), line.wording.text(), line.values.list(), line.voice.text()};
}

Ticks time_for_line(const Content& content, const Line& line) {
    if (line.foreground) return line.length();
    const std::uint32_t milliseconds = content.voices->longest_milliseconds(line_to_voice(content, line));
    return std::max(line.length(), to_ticks(milliseconds / 1000.0 + pause_after_voice_seconds));
}

}  // namespace dogear
