// Commands for the camera and sound.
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

void play_sound(Call& call) {
    Sound sound{call[0].is(Value::Type::list) ? call[0].list() : List{call[0]}, std::nullopt};
    call.sim.work.spend(call[0].size());
    if (call.given(1)) sound.where = call.sim.middle(call[1]);
    constexpr std::size_t most_at_once = 64;
    if (!call.sim.is_skipping() && !sound.variants.empty() && call.sim.events.sounds.size() < most_at_once)
        call.sim.events.sounds.push_back(std::move(sound));
}

void start_music(Call& call) { play_music(call.sim, call[0], call.number_or(1, 1), !call.given(2) || call[2].truth()); }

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
        {.name = "play_sound",
         .parameters = {{"sound", type::one_or_more(type::sound)}, {"where", type::place, optional}},
         .reads = {middle_of(second)},
         .help = "Plays an effect, or one of a list of variants, from a place in the stereo field.",
         .example = R"(play_sound(["knock_1.ogg", "knock_2.ogg"], living_room.door))",
         .run = play_sound},
        {.name = "play_music",
         .parameters = {{"music", type::sound}, {"fade", type::seconds, optional}, {"loop", type::boolean, optional}},
         .writes = {{game, {Key::playing_music}}},
         .help = "Changes the music, unless that loop is playing already.",
         .example = R"(play_music("chase.ogg", 2))",
         .run = start_music},
        {.name = "stop_music",
         .parameters = {{"fade", type::seconds, optional}},
         .writes = {{game, {Key::playing_music}}},
         .help = "Fades the music out.",
         .example = "stop_music(3)",
         .run = [](Call& call) { play_music(call.sim, "", call.number_or(0, 1), true); }},
        {.name = "play_ambience",
         .parameters = {{"sound", type::sound}},
         .writes = {{game, {Key::playing_ambience}}},
         .help = "Loops a sound under the music, until another room.",
         .example = R"(play_ambience("rain.ogg"))",
         .run = [](Call& call) { call.sim.set(ObjectId::game, Key::playing_ambience, call[0]); }},
        {.name = "stop_ambience",
         .writes = {{game, {Key::playing_ambience}}},
         .help = "Stops it.",
         .example = "stop_ambience()",
         .run = [](Call& call) { call.sim.set(ObjectId::game, Key::playing_ambience, ""); }},
    };
}

}  // namespace dogear
