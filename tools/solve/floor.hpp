// A room's floor cut into patches: connected pieces inside which no step crosses a region or an edge of the ground.
// A player can get from anywhere in a patch to anywhere else in it with nothing happening, so the search keeps one
// point for each.
#pragma once

#include "solve/budget.hpp"
#include "state/world.hpp"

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
    const std::vector<Piece>& pieces() const { return pieces_; }
    const std::vector<Edge>& edges() const { return edges_; }
    // Where edges end or cross.
    const Polygon& landmarks() const { return landmarks_; }
    bool same_patch(std::size_t a, std::size_t b) const { return pieces_[a].patch == pieces_[b].patch; }
    // The point that stands for a patch.
    Point home(std::size_t patch) const { return pieces_[patches_[patch].widest].centre; }

    // Where to walk, in turn, to get from one point to another without leaving their patch.
    Polygon way(Point from, std::size_t from_piece, Point to, std::size_t to_piece) const;
    // The same, to just inside a neighbouring patch. Empty if there are not so many.
    Polygon way_out(Point from, std::size_t piece, std::size_t neighbour) const;
    std::size_t neighbours(std::size_t piece) const { return patches_[pieces_[piece].patch].exits.size(); }
    std::size_t most_neighbours() const;
    std::size_t patches() const { return patches_.size(); }

    const FloorPlan plan;

private:
    struct Patch {
        std::size_t widest = 0;
        std::vector<Gate> exits;  // one to each neighbour
    };

    void find_landmarks();
    void add_strip(double left, double right);
    void join(std::size_t a, std::size_t b, Point from, Point to);
    void gather_patches();
    bool is_clear(Point a, Point b) const;

    std::vector<Edge> edges_;
    Polygon landmarks_;
    std::vector<Piece> pieces_;
    std::vector<Patch> patches_;
};

}  // namespace dogear::solver
