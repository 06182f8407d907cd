// Commands for the camera.
#include "sim/camera.hpp"
#include "sim/commands/table.hpp"

namespace dogear {
namespace {

void pan(Call& call) {
    tween(call, ObjectId::game, Key::camera, camera_centre(call.sim), call.sim.middle(call[0]), call[1].number());
}

void camera_follow(Call& call) {
    assign(call.sim, ObjectId::game, Key::camera, {});
    assign(call.sim, ObjectId::game, Key::camera_follows, call[0]);
}

void curtain_down(Call& call) {
    call.sim.set(ObjectId::game, Key::curtain_style, call.given(0) ? call[0] : "fade");
    tween_to(call, ObjectId::game, Key::curtain, 1, call.number_or(1, 0.5));
}

}  // namespace

CommandTable stage_commands() {
    using namespace declare;
    const Parameter seconds{"seconds", type::seconds};
    const Parameter some_seconds{"seconds", type::seconds, optional};
    return {
        {.name = "pan",
         .parameters = {{"where", type::place}, seconds},
         .reads = {middle_of(first),
                   {game, {Key::resolution, Key::zoom, Key::camera_follows}},
                   {anyone, {Key::size, Key::room, Key::position}}},
         .writes = {{game, {Key::camera}}},
         .waits = Wait::time,
         .help = "Moves the camera there, and holds it until `camera_follow` or another room.",
         .example = "pan([900, 200], 2)",
         .run = pan},
        {.name = "camera_follow",
         .parameters = {{"who", type::object(kinds::drawn), optional}},
         .writes = {{game, {Key::camera}}, {.of = game, .keys = {Key::camera_follows}, .value = 0}},
         .help = "Has the camera follow the player again, or someone else.",
         .example = "camera_follow()",
         .run = camera_follow},
        {.name = "zoom",
         .parameters = {{"factor", property(Key::zoom).type}, seconds},
         .writes = {{game, {Key::zoom}}},
         .waits = Wait::time,
         .help = "Zooms in, or under 1 out to show more of a large room.",
         .example = "zoom(2, 1)",
         .run = [](Call& call) { tween_to(call, ObjectId::game, Key::zoom, call[0], call[1].number()); }},
        {.name = "shake",
         .parameters = {{"pixels", property(Key::shake).type}, seconds},
         .writes = {{game, {Key::shake}}},
         .waits = Wait::time,
         .help = "Shakes the camera, dying away.",
         .example = "shake(8, 0.5)",
         .run = [](Call& call) { tween(call, ObjectId::game, Key::shake, call[0], 0, call[1].number()); }},
        {.name = "curtain_down",
         .parameters = {{"style", type::choice("fade wipe iris"), optional}, some_seconds},
         .writes = {{game, {Key::curtain, Key::curtain_style}}},
         .waits = Wait::time,
         .help = "Hides the room until `curtain_up`. Speech still shows.",
         .example = R"(curtain_down("iris", 1))",
         .run = curtain_down},
        {.name = "curtain_up",
         .parameters = {some_seconds},
         .writes = {{game, {Key::curtain}}},
         .waits = Wait::time,
         .help = "Shows the room again.",
         .example = "curtain_up()",
         .run = [](Call& call) { tween_to(call, ObjectId::game, Key::curtain, 0, call.number_or(0, 0.5)); }},
    };
}

}  // namespace dogear
