// Commands that play a video and wait for its end.
#include "content/media/subtitles.hpp"
#include "sim/commands/table.hpp"
#include "sim/situation.hpp"

namespace dogear {
namespace {

// A video that is missing or broken takes one tick, so the game goes on without it.
void wait_for_video(Call& call, const Value& path) {
    Sim& sim = call.sim;
    if (call.phase() > 0) return;
    if (sim.content.is_interface()) fail("a menu cannot wait for a video; give it as a control's picture instead");
    if (!call.runner.background && !in_cutscene(sim)) ++sim.now.cutscenes;
    call.frame.values.back() = sim.now.tick;
    call.sleep(std::max<Ticks>(1, to_ticks(sim.content.files->sound_milliseconds(path.text()) / 1000.0)), 1);
}

void play_video(Call& call) {
    if (call.runner.background)
        fail("a background script cannot fill the screen with a video; use play_video_on, or an 'on timeout' handler");
    wait_for_video(call, call[0]);
}

}  // namespace

CommandTable video_commands() {
    const Parameter video{"video", type::picture};
    const Parameter began{"began", type::count};
    return {
        {.name = "play_video",
         .parameters = {video},
         .role = CommandRole::screen_video,
         .check = [](const Content& /*content*/, const List& given) { require_video_path(given[0].text()); },
         .fails = Command::Failure::in_background,
         .waits = Command::Wait::time,
         .notes = {began},
         .help = "Fills the screen with a video, with its sound and subtitles, until it ends or is skipped.",
         .example = R"(play_video("intro.ogv"))",
         .run = play_video},
        {.name = "play_video_on",
         .parameters = {{"prop", type::object(kinds::prop)}, video},
         .role = CommandRole::prop_video,
         .check = [](const Content& /*content*/, const List& given) { require_video_path(given[1].text()); },
         .waits = Command::Wait::time,
         .notes = {began},
         .help = "The same, in place of a prop's picture. From a background script, play goes on meanwhile.",
         .example = R"(play_video_on(living_room.vase, "news.ogv"))",
         .run = [](Call& call) { wait_for_video(call, call[1]); }},
    };
}

}  // namespace dogear
