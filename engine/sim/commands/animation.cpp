// Commands that play the animations of a sheet, wait for their frames, and ask what is playing.
#include "sim/commands/table.hpp"
#include "sim/pathfinding/walking.hpp"
#include "sim/poses.hpp"

namespace dogear {
namespace {

constexpr double without_art_ms = 500;

Ticks ticks_for(double ms) { return std::max<Ticks>(1, to_ticks(ms / 1000)); }

// Gives the animation that was started, or null if there is no art for it.
const Animation* start_gesture(Call& call, bool holds) {
    Sim& sim = call.sim;
    const ObjectId id = call.object(0);
    // Nobody slides along in a pose. A walk that no script asked for gives way to it, but the player's own does not.
    const Walk* walk = walk_of(sim.now, id);
    const bool on_a_click = walk != nullptr && id == sim.player() && situation(sim) == Situation::walking;
    if (walk != nullptr && walk->reason != Walk::Reason::told) erase_walk(sim.now, id);
    const Animation* animation = find_pose(sim, id, call[1].text()).animation;
    if (on_a_click) return animation;
    sim.set(id, Key::gesture, call[1]);
    sim.set(id, Key::animation_began, sim.now.tick);
    sim.set(id, Key::gesture_ends,
            holds ? last_tick : sim.now.tick + ticks_for(animation != nullptr ? animation->once_ms : without_art_ms));
    return animation;
}

void animate(Call& call) {
    if (call.phase() > 0) return;
    const Animation* animation = start_gesture(call, false);
    double ms = animation != nullptr ? animation->once_ms : without_art_ms;
    if (animation != nullptr && call.given(2)) ms = animation->next_event(call[2].text(), -1).value_or(ms);
    call.sleep(ticks_for(ms), 1);
}

void hold_pose(Call& call) {
    if (call.phase() > 0) return;
    const Animation* animation = start_gesture(call, true);
    call.sleep(ticks_for(animation != nullptr ? animation->once_ms : without_art_ms), 1);
}

void stop_animation(Call& call) {
    end_gesture(call.sim, call.object(0));
    assign(call.sim, call.object(0), Key::animation, "");
}

// The milliseconds until a one-off animation has played through, which is 0 once it has.
double one_off_left(const World& world, ObjectId id) {
    const Ticks ends = world.get(id, Key::gesture_ends).whole();
    if (ends != last_tick) return std::max(0.0, milliseconds(ends - world.state.tick));
    const Playing playing = playing_now(world, id);
    return playing.holds ? std::max(0.0, playing.pose.animation->once_ms - playing.ms) : 0;
}

void wait_for_frame(Call& call) {
    if (call.phase() > 0) return;
    const World world = call.sim.unobserved();
    const ObjectId id = call.object(0);
    if (!call.given(1)) {
        if (const double left = one_off_left(world, id); left > 0) call.sleep(ticks_for(left), 1);
        return;
    }
    const Playing playing = playing_now(world, id);
    const std::optional<double> due = playing.pose.animation != nullptr
                                          ? playing.pose.animation->next_event(call[1].text(), playing.ms)
                                          : std::nullopt;
    call.sleep(ticks_for(due ? *due - playing.ms : without_art_ms), 1);
}

void is_talking(Call& call) {
    call.sim.work.spend(call.sim.now.background.size());
    call.give(std::ranges::count(lines_on_screen(call.sim), call.object(0), &Line::speaker) > 0);
}

}  // namespace

CommandTable animation_commands() {
    using namespace declare;
    const Parameter thing{"thing", type::object(kinds::drawn)};
    const Parameter animation{.name = "animation", .type = type::text, .names = Names::animation};
    const std::vector<PropertyUse> art{{first, {Key::picture, Key::emotion, Key::facing}}};
    const std::vector<PropertyUse> gesture{{first, {Key::gesture, Key::gesture_ends, Key::animation_began}}};
    return {
        {.name = "animate",
         .parameters = {thing,
                        animation,
                        {.name = "until", .type = type::text, .optional = true, .names = Names::frame_event}},
         .reads = art,
         .writes = gesture,
         .waits = Wait::time,
         .help =
             "Plays an animation of its sheet once. With `until`, the script goes on at the frame that has that event.",
         .example = R"(animate(player, "reach"))",
         .run = animate},
        {.name = "pose",
         .parameters = {thing, animation},
         .reads = art,
         .writes = gesture,
         .waits = Wait::time,
         .help = "Plays an animation once, and holds its last frame until another, a walk or `stop_animation`.",
         .example = R"(pose(player, "reach"))",
         .run = hold_pose},
        {.name = "stop_animation",
         .parameters = {thing},
         .writes = {{first, {Key::animation, Key::gesture_ends, Key::animation_began}}},
         .help = "Ends what `animate` or `pose` began, and clears its `animation`.",
         .example = "stop_animation(player)",
         .run = stop_animation},
        {.name = "wait_for_frame",
         .parameters = {thing, {.name = "event", .type = type::text, .optional = true, .names = Names::frame_event}},
         .waits = Wait::time,
         .help = "Waits for the next frame with that event in what it is playing, or with none for a one-off animation "
                 "to end.",
         .example = "wait_for_frame(player)",
         .run = wait_for_frame},
        {.name = "is_animating",
         .parameters = {thing},
         .result = type::boolean,
         .uses = {.clock = true},
         .help = "Whether a one-off animation is still playing.",
         .example = "let busy = is_animating(popsy)",
         .run = [](Call& call) { call.give(one_off_left(call.sim.unobserved(), call.object(0)) > 0); }},
        {.name = "current_frame",
         .parameters = {thing},
         .result = type::count,
         .uses = {.clock = true},
         .help = "How many frames into its present animation it is, from 0.",
         .example = "let step = current_frame(popsy)",
         .run = [](Call& call) { call.give(playing_now(call.sim.unobserved(), call.object(0)).step()); }},
        {.name = "is_talking",
         .parameters = {thing},
         .result = type::boolean,
         .uses = {.clock = true},
         .help = "Whether a line of its is on screen.",
         .example = "let busy = is_talking(popsy)",
         .run = is_talking},
    };
}

}  // namespace dogear
