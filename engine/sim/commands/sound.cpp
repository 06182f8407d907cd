// Commands for effects, music and ambience.
#include "base/text.hpp"
#include "content/files/game_files.hpp"
#include "sim/commands/table.hpp"
#include "sim/sounds.hpp"

namespace dogear {
namespace {

List sounds_given(Call& call) {
    call.sim.work.spend(call[0].size());
    return call[0].is(Value::Type::list) ? call[0].list() : List{call[0]};
}

void report_sound(Sim& sim, Sound sound) {
    constexpr std::size_t most_at_once = 64;
    if (sim.events.sounds.size() < most_at_once) sim.events.sounds.push_back(std::move(sound));
}

void play_sound(Call& call) {
    Sound sound{sounds_given(call), std::nullopt};
    if (call.given(1)) sound.where = call.sim.middle(call[1]);
    if (!call.sim.is_skipping() && !sound.variants.empty()) report_sound(call.sim, std::move(sound));
}

void play_sound_and_wait(Call& call) {
    Sim& sim = call.sim;
    if (call.phase() > 0) return;
    // No time passes in a menu.
    if (sim.content.is_interface()) return play_sound(call);
    const List variants = sounds_given(call);
    if (variants.empty()) return;
    // The dice are left alone, so that adding a variant changes no later roll.
    const Value& clip = variants[static_cast<std::size_t>(stable_hash(std::to_string(sim.now.tick)) % variants.size())];
    const Ticks length = to_ticks(sim.content.files->sound_milliseconds(clip.text()) / 1000.0);
    call[sound_frame::clip] = clip;
    call[sound_frame::began] = sim.now.tick;
    call.sleep(std::max<Ticks>(length, 1), 1);
}

void stop_sound(Call& call) {
    Sim& sim = call.sim;
    const List paths = call.given(0) ? sounds_given(call) : List();
    if (call.given(0) && paths.empty()) return;
    const double fade = call.number_or(1, 0);
    const auto cut_short = [&](Script& script) {
        sim.work.spend(script.frames.size());
        for (Frame& frame : script.frames) {
            if (!runs(frame, CommandRole::awaited_sound)) continue;
            if (paths.empty() || std::ranges::count(paths, frame.values[sound_frame::clip]) > 0)
                frame.until = std::min(frame.until, sim.now.tick + std::max<Ticks>(to_ticks(fade), 1));
        }
    };
    cut_short(sim.now.foreground);
    for (Script& script : sim.now.background) cut_short(script);
    report_sound(sim, {paths, std::nullopt, fade});
}

void start_music(Call& call) { play_music(call.sim, call[0], call.number_or(1, 1), !call.given(2) || call[2].truth()); }

}  // namespace

CommandTable sound_commands() {
    using namespace declare;
    const Parameter variants{"sound", type::one_or_more(type::sound)};
    const Parameter where{"where", type::place, optional};
    const Parameter fade{"fade", type::seconds, optional};
    return {
        {.name = "play_sound",
         .parameters = {variants, where},
         .reads = {middle_of(second)},
         .help = "Plays an effect, or one of a list of variants, from a place in the stereo field.",
         .example = R"(play_sound(["knock_1.ogg", "knock_2.ogg"], living_room.door))",
         .run = play_sound},
        {.name = "play_sound_and_wait",
         .parameters = {variants, where},
         .role = CommandRole::awaited_sound,
         .waits = Wait::time,
         .notes = {{"clip", type::text}, {"began", type::count}},
         .help = "The same, but waits until it has ended. A save holds its place in the sound.",
         .example = R"(play_sound_and_wait("chime.ogg"))",
         .run = play_sound_and_wait},
        {.name = "stop_sound",
         .parameters = {{"sound", type::one_or_more(type::sound), optional}, fade},
         .help = "Stops an effect, or those in a list, or with none every effect. A script that waits for one goes on.",
         .example = R"(stop_sound("siren.ogg", 0.5))",
         .run = stop_sound},
        {.name = "play_music",
         .parameters = {{"music", type::sound}, fade, {"loop", type::boolean, optional}},
         .writes = {{game, {Key::playing_music}}},
         .help = "Cross-fades to other music, unless that loop is playing already.",
         .example = R"(play_music("chase.ogg", 2))",
         .run = start_music},
        {.name = "stop_music",
         .parameters = {fade},
         .writes = {{game, {Key::playing_music}}},
         .help = "Fades the music out.",
         .example = "stop_music(3)",
         .run = [](Call& call) { play_music(call.sim, "", call.number_or(0, 1), true); }},
        {.name = "play_ambience",
         .parameters = {{"sound", type::sound}, fade},
         .writes = {{game, {Key::playing_ambience}}},
         .help = "Loops a sound under the music, until another room.",
         .example = R"(play_ambience("rain.ogg", 4))",
         .run = [](Call& call) { play_ambience(call.sim, call[0], call[1]); }},
        {.name = "stop_ambience",
         .parameters = {fade},
         .writes = {{game, {Key::playing_ambience}}},
         .help = "Fades it out.",
         .example = "stop_ambience()",
         .run = [](Call& call) { play_ambience(call.sim, "", call[0]); }},
    };
}

}  // namespace dogear
