#include "sim/pathfinding/walking.hpp"

#include <algorithm>

#include "sim/poses.hpp"
#include "sim/staging/facing.hpp"
#include "sim/staging/spacing.hpp"

namespace dogear {
namespace {

// Sends the followers toward where their leader will stop, and then their own followers. Each character has one
// leader, so a cycle can only lead back to `first`.
void send_followers(Sim& sim, ObjectId leader, ObjectId first) {
    if (sim.now.linked.empty()) return;
    const Walk* leading = walk_of(sim.now, leader);
    const Point goal = leading != nullptr ? leading->path.back() : sim.position(leader);
    for (const ObjectId who : sim.now.linked) {
        if (sim.leader_of(who) != leader || who == first) continue;
        const Walk* own = walk_of(sim.now, who);
        if (sim.room_of(who) != sim.room_of(leader) || (own != nullptr && own->reason == Walk::Reason::told)) continue;
        const Polygon path = route(sim, sim.context, who, goal).path;
        Polygon part = path_prefix(path, path_length(path) - sim.get(who, Key::follow_distance).number());
        part = spaced_path(sim, who, std::move(part), Claim::anywhere_near);
        if (path_length(part) > 0) get_up(sim, who);
        put_walk(sim, who, std::move(part), Walk::Reason::following);
        send_followers(sim, who, first);
    }
}

}  // namespace

Polygon path_prefix(const Polygon& path, double length) {
    Polygon part{path[0]};
    for (std::size_t i = 1; i < path.size() && length > 0; ++i) {
        const double leg = distance(path[i - 1], path[i]);
        part.push_back(length >= leg ? path[i] : path[i - 1] + (path[i] - path[i - 1]) * (length / leg));
        length -= leg;
    }
    return part;
}

Ground* ground_of(const World& world, SimContext& context, ObjectId room, ObjectId walker) {
    if (room == ObjectId::none) return nullptr;
    GroundPlan plan;
    bool has_areas = false;
    for (const ObjectId child : world.content[room].children) {
        if (world.content[child].kind != Kind::walkable_area) continue;
        has_areas = true;
        if (world.get(child, Key::enabled).truth()) plan.areas.push_back(world.area(child));
    }
    if (!has_areas) return nullptr;
    const auto add_obstacle = [&](ObjectId id) {
        if (!world.get(id, Key::obstacle).list().empty() && world.get(id, Key::visible).truth())
            plan.obstacles.push_back(world.polygon(id, Key::obstacle));
    };
    for (const ObjectId child : world.content[room].children) {
        if (world.content[child].kind == Kind::prop) add_obstacle(child);
    }
    for (const ObjectId who : room == world.room() ? world.state.present : world.content.all(Kind::character)) {
        // The walker, its leader, its followers and anyone who is walking are not obstacles.
        const bool makes_way = who == walker || walk_of(world.state, who) != nullptr ||
                               (walker != ObjectId::none && (world.get(who, Key::follow).object() == walker ||
                                                             world.get(walker, Key::follow).object() == who));
        if (!makes_way && world.room_of(who) == room) add_obstacle(who);
    }
    return &context.grounds.of(std::move(plan));
}

Route route(const World& world, SimContext& context, ObjectId who, Point goal) {
    const Point from = world.position(who);
    Ground* ground = ground_of(world, context, world.room_of(who), who);
    if (ground == nullptr) return {{from, goal}, true};
    const std::optional<Point> start = ground->nearest(from);
    const std::optional<Point> wanted = ground->nearest(goal);
    if (!start || !wanted) return {{from}, false};
    Route found{ground->shortest(*start, *wanted), true};
    if (found.path.empty()) {
        const Point nearest = ground->nearest(goal, ground->island(*start)).value_or(*start);
        found = {ground->shortest(*start, nearest), false};
    }
    if (found.path.empty() || found.path[0] != from) found.path.insert(found.path.begin(), from);
    return found;
}

void put_walk(Sim& sim, ObjectId who, Polygon path, Walk::Reason reason) {
    if (sim.observer != nullptr) sim.observer->walk_planned(who, path, reason);
    const bool moves = path_length(path) > 0;
    const bool fidgets =
        (moves || walk_of(sim.now, who) != nullptr) && !sim.unobserved().get(who, Key::fidgets).list().empty();
    erase_walk(sim.now, who);
    if (moves) {
        stop_tween(sim, who, Key::position);
        pin_room(sim, who);
        end_gesture(sim, who);
        note_turn(sim, who);
        Polygon pace = pace_along(sim, who, path);
        sim.now.walks.push_back(
            {who, std::move(path), sim.now.tick, sim.get(who, Key::speed).number(), reason, std::move(pace)});
    }
    if (fidgets) sim.set(who, Key::still_since, moves ? arrival_tick(sim.now.walks.back()) : sim.now.tick);
}

void start_walk(Sim& sim, ObjectId who, Polygon path, Walk::Reason reason) {
    put_walk(sim, who, std::move(path), reason);
    send_followers(sim, who, who);
}

void stop_walk(Sim& sim, ObjectId who) {
    if (walk_of(sim.now, who) != nullptr) start_walk(sim, who, {});
}

void erase_walk(State& state, ObjectId who) {
    std::erase_if(state.walks, [who](const Walk& walk) { return walk.who == who; });
}

const Walk* walk_of(const State& state, ObjectId who) {
    const auto found = std::ranges::find(state.walks, who, &Walk::who);
    return found == state.walks.end() ? nullptr : &*found;
}

ObjectId walker_of(const Script& script) {
    const Frame* walk = waiting_in(script, CommandRole::walk);
    return walk != nullptr ? walk->values[0].object() : ObjectId::none;
}

void replan_loaded_walks(Sim& sim) {
    State& state = sim.now;
    for (const Walk& walk : std::vector(state.walks)) {
        Polygon path = route(sim, sim.context, walk.who, walk.path.back()).path;
        const double left = path_length(walk.path) - walked_by(walk, state.tick);
        constexpr double same = 0.01;
        if (std::abs(path_length(path) - left) > same || path.back() != walk.path.back())
            put_walk(sim, walk.who, std::move(path), walk.reason);
    }
    // If the hero is walking to a click, clear its destination, so that `act` checks again on arrival.
    if (situation(sim) == Situation::walking && runs(state.foreground.frames[0], CommandRole::act))
        state.foreground.frames[0].values[act_frame::destination] = {};
}

void replan_walks(Sim& sim) {
    for (const Walk& walk : std::vector(sim.now.walks)) {
        put_walk(sim, walk.who, route(sim, sim.context, walk.who, walk.path.back()).path, walk.reason);
    }
}

void follow_leader(Sim& sim, ObjectId follower) {
    const ObjectId leader = sim.leader_of(follower);
    const Walk* walk = walk_of(sim.now, follower);
    if (walk != nullptr && walk->reason == Walk::Reason::following) stop_walk(sim, follower);
    if (leader != ObjectId::none) send_followers(sim, leader, leader);
}

void get_up(Sim& sim, ObjectId who) {
    const World world = sim.unobserved();
    if (!world.get(who, Key::animation).text().empty() &&
        find_pose(world, who, world.get(who, Key::walk_animation).text()).animation != nullptr)
        sim.set(who, Key::animation, "");
}

void move_walkers(Sim& sim) {
    if (sim.now.walks.empty()) return;
    std::erase_if(sim.now.walks, [&](const Walk& walk) {
        const double walked = walked_by(walk, sim.now.tick);
        const bool arrived = walked >= path_length(walk.path);
        const Polygon behind = arrived ? walk.path : path_prefix(walk.path, walked);
        sim.set(walk.who, Key::position, behind.back());
        const std::size_t leg = std::max<std::size_t>(behind.size() - 1, 1);
        face_along(sim, walk.who, walk.path[leg] - walk.path[leg - 1]);
        return arrived;
    });
    keep_facing(sim);
}

}  // namespace dogear
