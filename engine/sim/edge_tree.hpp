// Finds the edges near a segment, or in front of an eye, without looking at all of them.
//
// The plane is cut in two again and again, across or along the edges, into convex cells that each hold a few pieces of
// them. Unlike a grid, that copes with detail crowded into one spot, and with thousands of long edges side by side.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/geometry.hpp"

namespace dogear {

struct Edge {
    Point a;
    Point b;
};

void add_edges(const Polygon& ring, std::vector<Edge>& edges);

// Whether the two cross.
inline bool blocks(const Edge& fence, Point a, Point b) {
    return (cross(b - a, fence.a - a) > 0) != (cross(b - a, fence.b - a) > 0) &&
           (cross(fence.b - fence.a, a - fence.a) > 0) != (cross(fence.b - fence.a, b - fence.a) > 0);
}

class EdgeTree {
public:
    struct Piece {
        Edge part;  // runs the same way as the whole
        std::uint32_t edge = 0;
    };

    explicit EdgeTree(std::vector<Edge> edges = {});

    // Whether the test holds for any edge within `margin` of the segment. It may be asked about others, or one twice.
    // It starts from a's end, since what hides one corner from another is usually close to it.
    template <class Test>
    bool any_near(Point a, Point b, double margin, const Test& test, std::uint32_t from = 0) const {
        for (const Cell* cell = &cells_[from];; cell = &cells_[from]) {
            if (cell->halves == 0)
                return std::ranges::any_of(pieces_of(*cell),
                                           [&](const Piece& piece) { return test(edges_[piece.edge]); });
            const double at_a = cell->cut.height(a);
            const double at_b = cell->cut.height(b);
            if (std::min(at_a, at_b) > margin || std::max(at_a, at_b) < -margin) {
                from = cell->halves + (at_a > 0 ? 1 : 0);
                continue;
            }
            const bool falls = at_a > at_b;
            const double fall = at_a - at_b;
            const auto at_height = [&](double height, Point otherwise) {
                const double share = (at_a - height) / fall;
                return share > 0 && share < 1 ? a + (b - a) * share : otherwise;
            };
            if (any_near(a, at_height(falls ? -margin : margin, b), margin, test, cell->halves + (falls ? 1 : 0)))
                return true;
            a = at_height(falls ? margin : -margin, a);
            from = cell->halves + (falls ? 0 : 1);
        }
    }

    // Visits the pieces in each cell, so that none comes after one that it hides from the eye. It skips any part of
    // the plane whose convex outline is not `wanted`.
    template <class Wanted, class Visit>
    void outward_from(Point eye, const Wanted& wanted, const Visit& visit, std::uint32_t from = 0,
                      bool holds_eye = true) const {
        const Cell& cell = cells_[from];
        if (!holds_eye && !wanted(std::span(outlines_).subspan(cell.first_point, cell.points))) return;
        if (cell.halves == 0) return visit(pieces_of(cell));
        const std::uint32_t near = cell.cut.height(eye) > 0 ? 1 : 0;
        outward_from(eye, wanted, visit, cell.halves + near, holds_eye);
        outward_from(eye, wanted, visit, cell.halves + 1 - near, false);
    }

    struct Cut {
        Point normal;  // of length 1
        double offset = 0;
        double height(Point p) const { return dot(normal, p) - offset; }
    };

private:
    struct Cell {
        Cut cut;
        std::uint32_t halves = 0;  // the one below the cut, which the one above follows; 0 if it is not cut
        std::uint32_t first_piece = 0;
        std::uint32_t pieces = 0;
        std::uint32_t first_point = 0;
        std::uint32_t points = 0;
    };

    void fill(std::uint32_t cell, std::vector<Piece> pieces, const Polygon& outline, int depth);
    std::span<const Piece> pieces_of(const Cell& cell) const {
        return {pieces_.data() + cell.first_piece, cell.pieces};
    }

    std::vector<Edge> edges_;
    std::vector<Cell> cells_{1};
    std::vector<Piece> pieces_;
    Polygon outlines_;
};

EdgeTree tree_of(std::span<const Polygon> rings);

}  // namespace dogear
