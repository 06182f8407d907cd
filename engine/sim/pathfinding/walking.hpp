// Walking: planning a route over the ground, moving characters along it, followers, facing and region crossings.
#pragma once

#include "sim/sim.hpp"

namespace dogear {

// Null in a room with no walkable areas, where nothing is in the way. A walker is no obstacle to itself.
Ground* ground_of(const World& world, SimContext& context, ObjectId room, ObjectId walker = ObjectId::none);

struct Route {
    Polygon path;          // from where the walker stands, to as near as it can get
    bool arrives = false;  // at the goal, or at the nearest ground if the goal is off it
};
Route route(const World& world, SimContext& context, ObjectId who, Point goal);

void start_walk(Sim& sim, ObjectId who, Polygon path, Walk::Reason reason = Walk::Reason::told);
void stop_walk(Sim& sim, ObjectId who);
// Unlike stop_walk, this leaves the followers walking and does not tell the observer.
void erase_walk(State& state, ObjectId who);
const Walk* walk_of(const State& state, ObjectId who);
// Whose walk a script is waiting for, if anyone's.
ObjectId walker_of(const Script& script);
// Plans every walk again, after the ground or a speed has changed.
void replan_walks(Sim& sim);
// The same after a load into edited content, but a walk whose route is unchanged is left as it is.
void replan_loaded_walks(Sim& sim);
// Sends a follower after its leader.
void follow_leader(Sim& sim, ObjectId follower);

// Cuts a path off after this distance.
Polygon path_prefix(const Polygon& path, double length);
double walked_by(const Walk& walk, Ticks tick);
Ticks tick_after(const Walk& walk, double distance);
// Puts every walker where it is at the current tick.
void move_walkers(Sim& sim);

void turn_toward(Sim& sim, ObjectId who, Point where);
// Turns each standing character toward the one that its `face` property names.
void keep_facing(Sim& sim);

// regions.cpp
// A point at which a path enters or leaves a region.
struct Crossing {
    double distance = 0;  // along the walk
    ObjectId region = ObjectId::none;
    bool enters = false;

    // Edges are inside, so a walker has entered on reaching one, but has left only once past it.
    bool done_by(double walked) const { return enters ? walked >= distance : walked > distance; }
};

// Where a path crosses these regions, in order.
std::vector<Crossing> crossings_of(const World& world, const Polygon& path, std::span<const ObjectId> regions);
// The same for the hero's walk, and the enabled regions that have handlers.
std::vector<Crossing> hero_crossings(const Sim& sim);
// Runs the handlers for what the hero's walk has crossed in this tick, until one cancels the walk.
void run_crossings(Sim& sim, const Polygon& path, std::span<const Crossing> crossed);

}  // namespace dogear
