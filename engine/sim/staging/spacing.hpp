// Keeps characters from coming to rest on one another.
//
// Everyone has a resting place: where they stand, or where their walk ends. A new one is kept clear of the others,
// either by stopping beside them or by having them step aside. Neither ever changes what happens in the game: the new
// path crosses the same regions as the old, and ends on the same walkable areas. If no such place is free, nobody
// moves.
#pragma once

#include "sim/sim.hpp"

namespace dogear {

// How much a walker needs the very point at which its path ends.
enum class Claim : std::uint8_t {
    anywhere_near,  // a follower or wanderer, who also keeps from standing in front of what can be clicked
    yields,         // it stops beside whoever is there
    insists,        // an idle hero or follower who is there steps aside; it stops beside anyone else
};

// The path to walk instead. It also goes round anyone who stands in the way of a walk into or out of the picture.
// `meets` is someone whose `walk_to_point` the path ends at, and who may therefore be as near as that puts them.
Polygon spaced_path(Sim& sim, ObjectId who, Polygon path, Claim claim, ObjectId meets = ObjectId::none);
// The same for someone who has just been put in a room. They are moved aside, or if the player is not yet watching,
// those who would step aside are.
void make_room(Sim& sim, ObjectId who, bool unseen);

}  // namespace dogear
