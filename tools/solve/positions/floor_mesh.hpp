// A room's floor cut into trapezoids, called pieces, which are grouped into patches. A patch is a connected part of the
// floor that no region's edge runs through. A player can walk between any two points of a patch with nothing
// happening, so the search keeps one point for each.
#pragma once

#include "solve/budget.hpp"
#include "state/world.hpp"

namespace dogear::solver {

// The shapes that a mesh is made from.
struct FloorPlan {
    std::vector<Area> permanent;   // ground that is always there
    std::vector<Area> switchable;  // ground that may come or go
    std::vector<Area> blocked;     // obstacles that are always there
    std::vector<Area> dividers;    // regions, then obstacles that may come or go
    bool operator==(const FloorPlan&) const = default;
};

class FloorMesh {
public:
    explicit FloorMesh(FloorPlan plan);

    struct Edge {
        Point a;
        Point b;
        double y_at(double x) const { return a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x); }
    };
    // The middle of the side that two pieces share.
    struct Portal {
        std::size_t from = 0;
        std::size_t to = 0;
        Point at;
        double width = 0;
    };
    struct Piece {
        Polygon corners;  // left top, right top, right bottom, left bottom
        Point centre;
        std::vector<bool> inside;  // whether it is in each divider, then in each switchable area
        std::vector<Portal> portals;
        std::size_t patch = SIZE_MAX;
    };
    const std::vector<Piece>& pieces() const { return pieces_; }
    const std::vector<Edge>& edges() const { return edges_; }
    // The points where edges end or cross.
    const Polygon& vertices() const { return vertices_; }
    bool same_patch(std::size_t a, std::size_t b) const { return pieces_[a].patch == pieces_[b].patch; }
    // The point that stands for a patch.
    Point home(std::size_t patch) const { return pieces_[patches_[patch].widest].centre; }

    // The waypoints of a walk between two points of a patch that does not leave the patch.
    Polygon path_within_patch(Point from, std::size_t from_piece, Point to, std::size_t to_piece) const;
    // The waypoints of a walk to just inside the nth neighbouring patch, or none if there is no such neighbour.
    Polygon path_to_neighbour(Point from, std::size_t piece, std::size_t neighbour) const;
    std::size_t neighbours(std::size_t piece) const { return patches_[pieces_[piece].patch].exits.size(); }
    std::size_t most_neighbours() const;
    std::size_t patches() const { return patches_.size(); }

    const FloorPlan plan;

private:
    struct Patch {
        std::size_t widest = 0;
        std::vector<Portal> exits;  // one to each neighbour
    };

    void find_vertices();
    void add_strip(double left, double right);
    void join(std::size_t a, std::size_t b, Point from, Point to);
    void gather_patches();
    bool is_clear(Point a, Point b) const;

    std::vector<Edge> edges_;
    Polygon vertices_;
    std::vector<Piece> pieces_;
    std::vector<Patch> patches_;
};

}  // namespace dogear::solver
