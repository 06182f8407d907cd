// Animation, camera and sound.
#include "sim/camera.hpp"
#include "sim/commands/table.hpp"
#include "sim/looks.hpp"

namespace dogear {
namespace {

// Starts a glide in the first phase, then waits for its end.
void glide(Call& call, ObjectId id, Key key, Value from, const Value& to, double seconds) {
    if (call.phase() == 0) {
        assign(call.sim, id, key, to);
        start_glide(call.sim, id, key, std::move(from), to, to_ticks(seconds));
    }
    if (gliding(call.sim.now, id, key)) call.wait(1);
}

void glide_to(Call& call, ObjectId id, Key key, const Value& to, double seconds) {
    glide(call, id, key, call.sim.get(id, key), to, seconds);
}

void animate(Call& call) {
    Sim& sim = call.sim;
    const ObjectId id = call.object(0);
    if (call.phase() > 0) return;
    const Animation* animation = find_pose(sim, id, call[1].text()).animation;
    constexpr double without_art_ms = 500;
    const Ticks duration =
        std::max<Ticks>(1, to_ticks((animation != nullptr ? animation->once_ms : without_art_ms) / 1000));
    sim.set(id, Key::gesture, call[1]);
    sim.set(id, Key::animation_began, sim.now.tick);
    sim.set(id, Key::gesture_ends, sim.now.tick + duration);
    call.sleep(duration, 1);
}

void move(Call& call) {
    const Value& where = call[1];
    glide_to(call, call.object(0), Key::position,
             where.is_point() ? where : call.sim.get(where.object(), Key::position), call[2].number());
}

void fade(Call& call) { glide_to(call, call.object(0), Key::opacity, call[1], call[2].number()); }

void pan(Call& call) {
    glide(call, ObjectId::game, Key::camera, camera_centre(call.sim), call.sim.middle(call[0]), call[1].number());
}

void camera_follow(Call& call) {
    assign(call.sim, ObjectId::game, Key::camera, {});
    assign(call.sim, ObjectId::game, Key::camera_follows, call[0]);
}

void zoom(Call& call) { glide_to(call, ObjectId::game, Key::zoom, call[0], call[1].number()); }

void shake(Call& call) { glide(call, ObjectId::game, Key::shake, call[0], 0, call[1].number()); }

void curtain_down(Call& call) {
    call.sim.set(ObjectId::game, Key::curtain_style, call.given(0) ? call[0] : "fade");
    glide_to(call, ObjectId::game, Key::curtain, 1, call.number_or(1, 0.5));
}

void curtain_up(Call& call) { glide_to(call, ObjectId::game, Key::curtain, 0, call.number_or(0, 0.5)); }

void play_sound(Call& call) {
    Sound sound{call[0].is(Value::Type::list) ? call[0].list() : List{call[0]}, std::nullopt};
    call.sim.work.charge(call[0].cost_to_copy());
    if (call.given(1)) sound.where = call.sim.middle(call[1]);
    constexpr std::size_t most_at_once = 64;
    if (!call.sim.unseen() && !sound.variants.empty() && call.sim.events.sounds.size() < most_at_once)
        call.sim.events.sounds.push_back(std::move(sound));
}

void start_music(Call& call) { play_music(call.sim, call[0], call.number_or(1, 1), !call.given(2) || call[2].truth()); }
void stop_music(Call& call) { play_music(call.sim, "", call.number_or(0, 1), true); }
void play_ambience(Call& call) { call.sim.set(ObjectId::game, Key::playing_ambience, call[0]); }
void stop_ambience(Call& call) { call.sim.set(ObjectId::game, Key::playing_ambience, ""); }

}  // namespace

void add_stage_commands(CommandTable& table) {
    using namespace declare;
    const Parameter thing{"thing", type::object(kinds::drawn)};
    const Parameter seconds{"seconds", type::seconds};
    const Parameter some_seconds{"seconds", type::seconds, optional};
    table.insert(
        table.end(),
        {
            {"animate",
             {thing, {"animation", type::text}},
             extra,
             waits,
             show,
             "Plays an animation of its sheet once.",
             R"(animate(player, "reach"))",
             animate,
             1},
            {"move",
             {thing, {"where", type::place}, seconds},
             extra,
             waits,
             logic,
             "Slides it there in a straight line.",
             "move(living_room.vase, [140, 230], 0.5)",
             move,
             1},
            {"fade",
             {thing, {"opacity", type::between(0, 1)}, seconds},
             extra,
             waits,
             show,
             "Changes its opacity gradually.",
             "fade(popsy, 0, 1)",
             fade,
             1},
            {"pan",
             {{"where", type::place}, seconds},
             extra,
             waits,
             show,
             "Moves the camera there, and holds it until `camera_follow` or another room.",
             "pan([900, 200], 2)",
             pan,
             1},
            {"camera_follow",
             {{"who", type::object(kinds::drawn), optional}},
             extra,
             instant,
             show,
             "Has the camera follow the player again, or someone else.",
             "camera_follow()",
             camera_follow},
            {"zoom",
             {{"factor", property(Key::zoom).type}, seconds},
             extra,
             waits,
             show,
             "Zooms in, or with 1 back out.",
             "zoom(2, 1)",
             zoom,
             1},
            {"shake",
             {{"pixels", property(Key::shake).type}, seconds},
             extra,
             waits,
             show,
             "Shakes the camera, dying away.",
             "shake(8, 0.5)",
             shake,
             1},
            {"curtain_down",
             {{"style", type::choice("fade wipe iris"), optional}, some_seconds},
             extra,
             waits,
             show,
             "Hides the room until `curtain_up`. Speech still shows.",
             R"(curtain_down("iris", 1))",
             curtain_down,
             1},
            {"curtain_up", {some_seconds}, extra, waits, show, "Shows the room again.", "curtain_up()", curtain_up, 1},
            {"play_sound",
             {{"sound", type::one_or_more(type::sound)}, {"where", type::place, optional}},
             extra,
             instant,
             show,
             "Plays an effect, or one of a list of variants, from a place in the stereo field.",
             R"(play_sound(["knock_1.ogg", "knock_2.ogg"], living_room.door))",
             play_sound},
            {"play_music",
             {{"music", type::sound}, {"fade", type::seconds, optional}, {"loop", type::boolean, optional}},
             extra,
             instant,
             show,
             "Changes the music, unless that loop is playing already.",
             R"(play_music("chase.ogg", 2))",
             start_music},
            {"stop_music",
             {{"fade", type::seconds, optional}},
             extra,
             instant,
             show,
             "Fades the music out.",
             "stop_music(3)",
             stop_music},
            {"play_ambience",
             {{"sound", type::sound}},
             extra,
             instant,
             show,
             "Loops a sound under the music, until another room.",
             R"(play_ambience("rain.ogg"))",
             play_ambience},
            {"stop_ambience", {}, extra, instant, show, "Stops it.", "stop_ambience()", stop_ambience},
        });
}

}  // namespace dogear
