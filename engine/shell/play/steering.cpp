// Walks the hero by the arrow keys or the stick, in a game that has `steering`. Each change of direction is an ordinary
// walk to a point, so regions, followers, saves and recordings need nothing new.
#include "shell/shell.hpp"
#include "sim/pathfinding/walking.hpp"

namespace dogear::shell {
namespace {

// One of sixteen directions, so that a trembling stick does not start a walk on every frame.
Point steered_direction(const Pointer& pointer) {
    const Point held = pointer.arrows_held != Point{} ? pointer.arrows_held : pointer.stick_deflection;
    if (length(held) < 0.15) return {};
    const Point coarse{std::round(2 * held.x / length(held)), std::round(2 * held.y / length(held))};
    return coarse * (1 / length(coarse));
}

// The farthest point that can be reached in a straight line. Against an edge, it is a short slide along that.
Point steered_goal(Shell& shell, Point direction) {
    const World world = shell.session.world();
    const Point size = world.get(world.room(), Key::size).point();
    Ground* ground = ground_of(world, shell.session.context(), world.room(), world.hero());
    const double step = std::max(1.0, world.get(ObjectId::game, Key::resolution).point().y / 240);
    const auto is_open = [&](Point point) {
        return ground != nullptr ? ground->island(point).has_value() : Box{{}, size}.contains(point);
    };
    const Point from = world.position(world.hero());
    constexpr int most_steps = 200;
    int steps = 0;
    while (steps < most_steps && is_open(from + direction * (step * (steps + 1)))) ++steps;
    if (steps > 1 || ground == nullptr) return from + direction * (step * steps);
    const Point slid = ground->nearest(from + direction * (6 * step), ground->island(from)).value_or(from);
    const bool makes_way =
        dot(slid - from, direction) > step / 2 && path_length(ground->shortest(from, slid)) < 8 * step;
    return makes_way ? slid : from;
}

// So that Enter or A acts on what the hero has walked up to.
void point_at_nearest_thing(Shell& shell, Device device) {
    const World world = shell.session.world();
    Ui& ui = shell.ui();
    const Scene scene = scene_of(world, shell.play.view, ui.paint.pictures, shell.settings.reduced_motion);
    double least = world.get(ObjectId::game, Key::resolution).point().y / 5;
    ui.pointer = {.moved_by = device, .stick_deflection = ui.pointer.stick_deflection};
    for (const ClickPoint& spot : click_points_of(world, scene, ui.covers)) {
        const double away = distance(world.spot(spot.id), world.position(world.hero()));
        if (spot.id == world.hero() || away >= least) continue;
        least = away;
        ui.move_pointer(spot.at, device);
    }
}

}  // namespace

bool is_steering(const Shell& shell) {
    const World world = shell.session.world();
    if (!world.get(ObjectId::game, Key::steering).truth() || shell.in_menu() || world.hero() == ObjectId::none)
        return false;
    const Situation now = situation(world);
    return now == Situation::free || now == Situation::walking;
}

void steer(Shell& shell) {
    PlayScreenState& play = shell.play;
    const World world = shell.session.world();
    if (!is_steering(shell) || shell.ui().typing) {
        // A region's handler may interrupt a walk that then goes on. It must still be stopped if the key has been let
        // go.
        if (situation(world) != Situation::busy && shell.running()) play.steered = {};
        return;
    }
    const Pointer& pointer = shell.ui().pointer;
    const Point direction = steered_direction(pointer);
    const Point before = std::exchange(play.steered, direction);
    const bool walking = situation(world) == Situation::walking;
    if (direction != Point{}) play.steered_by = pointer.arrows_held != Point{} ? Device::keyboard : Device::gamepad;
    if (direction == before && (walking || direction == Point{})) return;

    const Point here = world.position(world.hero());
    const Point goal = direction == Point{} ? here : steered_goal(shell, direction);
    if (goal != here || walking) shell.session.send(input::WalkTo{goal, before != Point{}});
    if (direction == Point{}) point_at_nearest_thing(shell, play.steered_by);
}

}  // namespace dogear::shell
