// A room's floor cut into patches: connected pieces inside which no step crosses a region or an edge of the ground.
// A player can get from anywhere in a patch to anywhere else in it with nothing happening, so the search keeps one
// point for each.
#pragma once

#include <list>

#include "sim/step.hpp"
#include "solve/slice.hpp"

namespace dogear::solver {

struct FloorPlan {
    std::vector<Area> lasting;   // ground that is there for good
    std::vector<Area> passing;   // ground that may come or go
    std::vector<Area> blocked;   // obstacles that are there for good
    std::vector<Area> dividers;  // regions, and whatever else parts one patch from the next
    bool operator==(const FloorPlan&) const = default;
};

class Floor {
public:
    explicit Floor(FloorPlan plan);

    // The floor is made of convex pieces. This gives one that touches the point and is ground now, if any is.
    using IsGround = std::function<bool(Point)>;
    std::optional<std::size_t> piece_at(Point p, const IsGround& is_ground) const;
    bool same_patch(std::size_t a, std::size_t b) const { return pieces_[a].patch == pieces_[b].patch; }
    // The point that stands for a piece's patch.
    Point home(std::size_t piece) const { return pieces_[patches_[pieces_[piece].patch].widest].centre; }
    std::optional<Point> nearest_home(Point p) const;

    // Where to walk, in turn, to get from one point to another without leaving their patch.
    Polygon way(Point from, std::size_t from_piece, Point to, std::size_t to_piece) const;
    // The same, to just inside a neighbouring patch. Empty if there are not so many.
    Polygon way_out(Point from, std::size_t piece, std::size_t neighbour) const;
    std::size_t neighbours(std::size_t piece) const { return patches_[pieces_[piece].patch].exits.size(); }
    std::size_t most_neighbours() const;
    std::size_t patches() const { return patches_.size(); }

    const FloorPlan plan;

private:
    struct Edge {
        Point a;
        Point b;
        double y_at(double x) const { return a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x); }
    };
    struct Gate {
        std::size_t from = 0;
        std::size_t to = 0;
        Point at;
        double width = 0;
    };
    struct Piece {
        Polygon corners;  // left top, right top, right bottom, left bottom
        Point centre;
        std::vector<bool> inside;  // each divider, then each passing area
        std::vector<Gate> gates;
        std::size_t patch = SIZE_MAX;
    };
    struct Patch {
        std::size_t widest = 0;
        std::vector<Gate> exits;  // one to each neighbour
    };

    std::vector<double> cuts() const;
    void add_strip(double left, double right);
    void join(std::size_t a, std::size_t b, Point from, Point to);
    void gather_patches();
    bool is_clear(Point a, Point b) const;

    std::vector<Edge> edges_;
    std::vector<Piece> pieces_;
    std::vector<Patch> patches_;
};

// Where a hero or follower stands, as the search sees it.
class Floors {
public:
    Floors(const Slice& slice, const State& start);

    struct Footing {
        const Floor* floor = nullptr;  // null where it makes no difference
        std::optional<std::size_t> piece;
    };
    Footing footing(const World& world, ObjectId room, Point p);
    // Its patch's point; its own, off the floor; none in a room with no map.
    Value spot(const World& world, ObjectId who);
    const Floor& of(const World& world, ObjectId room);
    // The most neighbours that a patch in the room may have. A floor that turns out to have more is an obstacle.
    std::size_t most_neighbours(const World& world, ObjectId room);

private:
    void add_shapes(const World& world, ObjectId room, FloorPlan& plan) const;

    bool may_move(ObjectId id) const;

    const Slice& slice_;
    bool has_moving_parts_ = false;
    std::set<ObjectId> never_disabled_;
    std::set<ObjectId> obstacles_;
    std::vector<Area> dividers_;  // of the rooms that can be entered without a marker
    std::map<ObjectId, std::list<Floor>> floors_;
    std::map<ObjectId, std::size_t> most_neighbours_;
    Workbench bench_;
};

}  // namespace dogear::solver
