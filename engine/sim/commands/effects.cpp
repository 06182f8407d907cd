// Commands for flashes, dissolves and bursts of particles.
#include "sim/commands/table.hpp"

namespace dogear {
namespace {

// Runs one of the game's properties down from 1 to 0, and waits for that.
void run_down(Call& call, Key key, double seconds) {
    if (call.phase() == 0) start_tween(call.sim, ObjectId::game, key, 1, 0, to_ticks(seconds));
    if (is_tweening(call.sim.now, ObjectId::game, key)) call.wait(1);
}

void flash_screen(Call& call) {
    if (call.phase() == 0) call.sim.set(ObjectId::game, Key::flash_color, call.given(0) ? call[0] : "#ffffff");
    run_down(call, Key::flash, call.number_or(1, 0.4));
}

}  // namespace

CommandTable effect_commands() {
    using namespace declare;
    const Parameter seconds{"seconds", type::seconds, optional};
    return {
        {.name = "flash",
         .parameters = {{"color", type::colour, optional}, seconds},
         .writes = {{game, {Key::flash, Key::flash_color}}},
         .waits = Wait::time,
         .help = "Lights up the whole room, in white unless a colour is given, and lets that die away.",
         .example = R"(flash("#e0e8ff", 0.5))",
         .run = flash_screen},
        {.name = "dissolve",
         .parameters = {seconds},
         .writes = {{game, {Key::dissolve}}},
         .waits = Wait::time,
         .help = "Cross-dissolves from the room as it was last shown to the room as the script has just made it.",
         .example = "dissolve(2)",
         .run = [](Call& call) { run_down(call, Key::dissolve, call.number_or(0, 1)); }},
        {.name = "burst",
         .parameters = {{"emitter", type::object(kinds::prop)}},
         .writes = {{first, {Key::bursts}}},
         .help = "Has a prop give off all its particles at once, whether or not it is `emitting`.",
         .example = "burst(living_room.vase)",
         .run = [](Call& call) { note_tick(call.sim, call.object(0), Key::bursts); }},
    };
}

}  // namespace dogear
