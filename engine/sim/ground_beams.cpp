// The search for a ground with many corners, where even a glance at every pair would take too long.
//
// A shortest path is taut: it leaves a corner somewhere between straight on and along the corner's edge. So the search
// shines a beam into that angle, and its cost is what the beam lights, however much else there is.
#include <queue>

#include "sim/beam.hpp"
#include "sim/ground.hpp"
#include "sim/work.hpp"

namespace dogear {

// The corners come first in the tree, each as a spur from its point to behind its fences.
const EdgeTree& Ground::beam_tree() {
    if (beam_tree_) return *beam_tree_;
    std::vector<Edge> edges;
    edges.reserve(corners_.size());
    for (const Corner& corner : corners_) edges.push_back({corner.at, corner.behind});
    for (const Ring& ring : fences_) add_edges(ring.points, edges);
    return beam_tree_.emplace(std::move(edges));
}

void Ground::shine(Point eye, Point one_side, Point other_side, bool taut, std::vector<std::uint32_t>& lit) {
    Beam beam(eye, one_side, other_side);
    constexpr int few = 16;
    int grazed = 0;
    const auto is_spur = [&](const EdgeTree::Piece& piece) { return piece.edge < corners_.size(); };
    const auto wanted = [&](std::span<const Point> outline) {
        work_ += 4 * cost::entry;
        return !beam.is_dark() && beam.lights(beam.span_of(outline));
    };
    beam_tree().outward_from(eye, wanted, [&](std::span<const EdgeTree::Piece> pieces) {
        work_ += pieces.size() * 2 * cost::entry;
        for (const EdgeTree::Piece& piece : pieces) {
            const Point at = piece.part.a;
            if (!is_spur(piece) || at != corners_[piece.edge].at || !beam.lights(beam.span_of(Edge{at, at}))) continue;
            const auto hides = [&](const EdgeTree::Piece& other) {
                return !is_spur(other) && blocks(other.part, eye, at);
            };
            if (corners_[piece.edge].tangent_from(eye) && std::ranges::none_of(pieces, hides))
                lit.push_back(piece.edge);
        }
        for (const EdgeTree::Piece& piece : pieces) {
            if (!is_spur(piece)) beam.shade(beam.span_of(piece.part));
        }
        // Light would run on for ever between a straight row of corners and their fences. So once it has
        // grazed a few, the next stops it, and the search goes on from there.
        for (const EdgeTree::Piece& piece : pieces) {
            if (!taut || !is_spur(piece)) continue;
            const Point at = corners_[piece.edge].at;
            const Beam::Span span = beam.span_of(piece.part);
            if (!beam.grazes(at) || !beam.lights(span) || ++grazed <= few || !sees(eye, at)) continue;
            lit.push_back(piece.edge);
            beam.shade(span);
            if (piece.part.a == at) beam.trim_at(at);
        }
    });
}

std::vector<std::uint32_t> Ground::seen_all_round(Point eye) {
    std::vector<std::uint32_t> lit;
    for (const double x : {-1, 1}) {
        for (const double y : {-1, 1}) shine(eye, {x, 0}, {0, y}, false, lit);
    }
    return lit;
}

std::vector<std::uint32_t> Ground::seen_onward(const Corner& corner, Point came_from) {
    if (corner.back == Point{} || came_from == corner.at) return seen_all_round(corner.at);
    const Point straight = (corner.at - came_from) * (1 / distance(corner.at, came_from));
    // A little past the edge, since a corner that touches it may have been rounded to either side.
    constexpr double past = 0.02;
    const bool forward = dot(straight, corner.forth) >= dot(straight, corner.back);
    const Point along = forward ? corner.forth : corner.back;
    const Point edge = along * std::sqrt(1 - past * past) + Point{along.y, -along.x} * (forward ? past : -past);
    std::vector<std::uint32_t> lit;
    if (dot(straight, edge) >= 0) {
        shine(corner.at, straight, edge, true, lit);
    } else {
        const Point square = Point{straight.y, -straight.x} * (forward ? 1 : -1);
        shine(corner.at, straight, square, true, lit);
        shine(corner.at, square, edge, true, lit);
    }
    std::erase_if(lit, [&](std::uint32_t next) { return !corner.tangent_from(corners_[next].at); });
    return lit;
}

Polygon Ground::by_beams(Point from, Point to) {
    std::vector<bool> sees_goal(corners_.size());
    for (const std::uint32_t corner : seen_all_round(to)) sees_goal[corner] = true;

    std::vector<double> walked(corners_.size(), INFINITY);
    std::vector<std::uint32_t> came_from(corners_.size(), unreached);
    std::vector<bool> done(corners_.size());
    using Estimate = std::pair<double, std::uint32_t>;
    std::priority_queue<Estimate, std::vector<Estimate>, std::greater<>> open;
    const auto point_of = [&](std::uint32_t corner) { return corner == start ? from : corners_[corner].at; };
    const auto reach = [&](std::uint32_t before, const std::vector<std::uint32_t>& lit) {
        for (const std::uint32_t next : lit) {
            const double so_far = (before == start ? 0 : walked[before]) + distance(point_of(before), point_of(next));
            if (done[next] || so_far >= walked[next]) continue;
            walked[next] = so_far;
            came_from[next] = before;
            open.emplace(so_far + distance(point_of(next), to), next);
        }
    };
    reach(start, seen_all_round(from));
    while (!open.empty()) {
        const std::uint32_t corner = open.top().second;
        open.pop();
        if (done[corner]) continue;
        done[corner] = true;
        if (sees_goal[corner]) return path_through(came_from, corner, from, to);
        reach(corner, seen_onward(corners_[corner], point_of(came_from[corner])));
    }
    return {};
}

}  // namespace dogear
