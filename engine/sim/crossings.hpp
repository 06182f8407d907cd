// Where a path goes into regions and out of them.
#pragma once

#include "state/world.hpp"

namespace dogear {

struct Crossing {
    double distance = 0;  // along the walk
    ObjectId region = ObjectId::none;
    bool enters = false;

    // Edges are inside, so a walker has entered on reaching one, but has left only once past it.
    bool done_by(double walked) const { return enters ? walked >= distance : walked > distance; }
};

// The latest answer, which a walk needs again on every tick. A cache: it changes no answer.
class Crossings {
public:
    // In order.
    const std::vector<Crossing>& of(const World& world, const Polygon& path, std::span<const ObjectId> regions);

private:
    Polygon path_;
    std::vector<std::pair<ObjectId, Area>> regions_;
    std::vector<Crossing> found_;
};

}  // namespace dogear
