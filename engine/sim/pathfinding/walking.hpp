// Walking: planning a route over the ground, moving characters along it, followers and region crossings.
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

// Starts one walk. start_walk also sends the followers.
void put_walk(Sim& sim, ObjectId who, Polygon path, Walk::Reason reason);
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

// Ends the `animation`, such as sitting, of someone whom no script has told to walk, if their sheet has a walk.
void get_up(Sim& sim, ObjectId who);

// Cuts a path off after this distance.
Polygon path_prefix(const Polygon& path, double length);
// Puts every walker where it is at the current tick.
void move_walkers(Sim& sim);

// pace.cpp
// The `pace` of a Walk, from the walker's size at each point of the path.
Polygon pace_along(const World& world, ObjectId who, const Polygon& path);
double walked_by(const Walk& walk, Ticks tick);
// These are rounded down: the caller looks again then, which is safe, whereas a tick too late is not.
Ticks tick_after(const Walk& walk, double distance);
inline Ticks arrival_tick(const Walk& walk) { return tick_after(walk, path_length(walk.path)); }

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
// Runs a frame in the foreground while the hero is walking. Unless it waits or moves the hero, the walk goes on, and
// the result is true. Otherwise the walk is cancelled, and so is the click that it was for.
bool interrupt_walk(Sim& sim, Frame frame);
// Runs the handlers for what the hero's walk has crossed in this tick, until one cancels the walk.
void run_crossings(Sim& sim, const Polygon& path, std::span<const Crossing> crossed);

}  // namespace dogear
