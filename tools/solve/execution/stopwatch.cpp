#include "solve/execution/stopwatch.hpp"

#include <algorithm>

#include "sim/pathfinding/walking.hpp"

namespace dogear::solver {

Ticks walking_time(const World& world, SimContext& context, ObjectId who, Stand from, Point to) {
    const ObjectId room = world.room_of(who);
    if (room == ObjectId::none) return 0;
    Polygon starts;
    if (from.room == room) starts.push_back({from.x, from.y});
    for (const ObjectId child : starts.empty() ? world.content[room].children : std::vector<ObjectId>()) {
        if (world.content[child].kind == Kind::walkable_area)
            std::ranges::copy(world.area(child).outline, std::back_inserter(starts));
    }
    const Point size = world.get(room, Key::size).point();
    if (starts.empty()) starts = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    State state = world.state;
    const World moved{world.content, state};
    Ticks longest = 0;
    for (const Point start : starts) {
        put_value(world.content, state, {who, Key::position}, start);
        Walk walk{who, route(moved, context, who, to).path, 0, moved.get(who, Key::speed).number()};
        if (path_length(walk.path) == 0) continue;
        walk.pace = pace_along(moved, who, walk.path);
        longest = std::max(longest, arrival_tick(walk) + 1);
    }
    return longest;
}

void Stopwatch::sets_out(Point goal, bool exactly) {
    timing_.end = timing_.goal = {world_.room(), goal.x, goal.y};
    if (exactly) return;
    allowance_ += walking_time(world_, context_, world_.hero(), {}, goal);
    loses_hero();
}

void Stopwatch::walk_planned(ObjectId who, const Polygon& path) {
    const std::vector<Frame>& frames = world_.state.foreground.frames;
    if (path.empty() || frames.empty() || !runs(frames.back(), CommandRole::walk) ||
        frames.back().values[0] != Value(who))
        return;
    const bool is_hero = who == world_.hero();
    const Value& goal = frames.back().values[1];
    const bool goal_moves = goal.is(Value::Type::object) && slice_.is_written({goal.object(), Key::position});
    const bool is_exact = is_hero && timing_.end && timing_.end->room != ObjectId::none && !goal_moves;
    if (!is_exact) allowance_ += (goal_moves ? 2 : 1) * walking_time(world_, context_, who, {}, path.back());
    if (is_hero) timing_.end = goal_moves ? Stand{} : Stand{world_.room(), path.back().x, path.back().y};
}

void Stopwatch::arrives(ObjectId who, Observer::Arrival how) {
    if (who == world_.player()) timing_.end = how == Observer::Arrival::at_a_point ? Stand{world_.room()} : Stand{};
}

// The walk to the click counts once a region on the way has started a process.
void Stopwatch::begin_step() {
    counts_step_ = situation(world_) != Situation::walking || !deadlines_.empty();
    allowance_at_step_ = allowance_;
}

void Stopwatch::end_step(Ticks passed) {
    if (counts_step_) counted_ += passed;
}

void Stopwatch::stop() {
    // A pause may have cut a transition short.
    Ticks rest = 0;
    for (const Tween& tween : world_.state.tweens) rest = std::max(rest, tween.ends - world_.state.tick);
    if (!waits_for_player(world_)) counted_ += rest;
    timing_.duration = now();
    for (auto& [process, left] : timing_.slack)
        left = deadlines_.contains(process) ? std::max<Ticks>(0, deadlines_[process] - now()) : 0;
    if (!timing_.end || timing_.end->room == ObjectId::none) return;
    const ObjectId hero = world_.hero();
    const bool is_known = hero != ObjectId::none && timing_.end->room == world_.room();
    timing_.end = is_known ? Stand{world_.room(), world_.position(hero).x, world_.position(hero).y} : Stand{};
}

}  // namespace dogear::solver
