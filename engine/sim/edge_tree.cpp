#include "sim/edge_tree.hpp"

#include <array>

namespace dogear {
namespace {

using Piece = EdgeTree::Piece;
using Cut = EdgeTree::Cut;

bool is_above(double at_a, double at_b) { return std::max(at_a, at_b) > 0; }
bool is_below(double at_a, double at_b) { return std::min(at_a, at_b) <= 0; }

// Judged on a sample: the one that leaves the two halves smallest. Nothing if none leaves both smaller than the whole.
std::optional<Cut> best_cut(const std::vector<Piece>& pieces) {
    constexpr std::size_t most_sampled = 24;
    const std::size_t count = std::min(pieces.size(), most_sampled);
    std::array<Edge, most_sampled> sample;
    // Uneven steps, so that a regular pattern of edges is not always met at the same point.
    for (std::size_t i = 0; i < count; ++i)
        sample[i] = pieces[i * pieces.size() / count + i * 7 % (pieces.size() / count)].part;

    std::optional<Cut> best;
    std::size_t least = SIZE_MAX;
    const auto consider = [&](Cut cut) {
        // Never through a row of points: along the cut itself, neither side would be the nearer.
        constexpr double nudge = 1.37e-5;
        cut.offset += nudge;
        std::size_t above = 0;
        std::size_t below = 0;
        for (const Edge& edge : std::span(sample).first(count)) {
            above += is_above(cut.height(edge.a), cut.height(edge.b)) ? 1 : 0;
            below += is_below(cut.height(edge.a), cut.height(edge.b)) ? 1 : 0;
        }
        if (above == count || below == count || above * above + below * below >= least) return;
        least = above * above + below * below;
        best = cut;
    };
    const auto through_middle = [&](Point normal) {
        double sum = 0;
        for (const Edge& edge : std::span(sample).first(count)) sum += dot(normal, edge.a + edge.b) / 2;
        return Cut{normal, sum / static_cast<double>(count)};
    };
    consider(through_middle({1, 0}));
    consider(through_middle({0, 1}));
    const std::size_t good_enough = count * count * 3 / 4;
    for (std::size_t i = 0; i < count && least > good_enough; ++i) {
        const Edge& edge = sample[(count / 2 + i) % count];
        if (edge.a == edge.b) continue;
        const Point normal = Point{edge.a.y - edge.b.y, edge.b.x - edge.a.x} * (1 / distance(edge.a, edge.b));
        consider({normal, dot(normal, edge.a)});
    }
    return best;
}

// The part of a convex outline that is above the cut, or with a `side` of -1 below it.
Polygon half_of(const Polygon& outline, const Cut& cut, double side) {
    Polygon half;
    half.reserve(outline.size() + 1);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Point a = outline[i];
        const Point b = outline[(i + 1) % outline.size()];
        const double at_a = side * cut.height(a);
        const double at_b = side * cut.height(b);
        if (at_a >= 0) half.push_back(a);
        if ((at_a >= 0) != (at_b >= 0)) half.push_back(a + (b - a) * (at_a / (at_a - at_b)));
    }
    return half;
}

}  // namespace

void add_edges(const Polygon& ring, std::vector<Edge>& edges) {
    for (std::size_t i = 0; i < ring.size(); ++i) edges.push_back({ring[i], ring[(i + 1) % ring.size()]});
}

EdgeTree tree_of(std::span<const Polygon> rings) {
    std::vector<Edge> edges;
    for (const Polygon& ring : rings) add_edges(ring, edges);
    return EdgeTree(std::move(edges));
}

EdgeTree::EdgeTree(std::vector<Edge> edges) : edges_(std::move(edges)) {
    std::vector<Piece> pieces;
    Polygon ends;
    for (const Edge& edge : edges_) {
        pieces.push_back({edge, static_cast<std::uint32_t>(pieces.size())});
        ends.insert(ends.end(), {edge.a, edge.b});
    }
    const Point low = bounds(ends).low - Point{1, 1};
    const Point high = bounds(ends).high + Point{1, 1};
    fill(0, std::move(pieces), {low, {high.x, low.y}, high, {low.x, high.y}}, 0);
}

void EdgeTree::fill(std::uint32_t cell, std::vector<Piece> pieces, const Polygon& outline, int depth) {
    constexpr std::size_t few = 12;
    constexpr int deepest = 48;
    // Edges that cross each other could be cut into as many pieces as there are crossings.
    constexpr std::size_t most_for_an_edge = 64;
    const bool has_room = depth < deepest && pieces_.size() < most_for_an_edge * edges_.size();
    const auto size_of = [](const auto& all) { return static_cast<std::uint32_t>(all.size()); };
    const std::optional<Cut> cut = pieces.size() > few && has_room ? best_cut(pieces) : std::nullopt;
    const std::uint32_t halves = cut ? size_of(cells_) : 0;
    cells_[cell] = {cut.value_or(Cut{}), halves,          size_of(pieces_), cut ? 0 : size_of(pieces),
                    size_of(outlines_),  size_of(outline)};
    outlines_.insert(outlines_.end(), outline.begin(), outline.end());
    if (!cut) {
        pieces_.insert(pieces_.end(), pieces.begin(), pieces.end());
        return;
    }
    std::vector<Piece> above;
    above.reserve(pieces.size());
    std::size_t below = 0;  // these stay in `pieces`
    for (const Piece piece : pieces) {
        const auto [a, b] = piece.part;
        const double at_a = cut->height(a);
        const double at_b = cut->height(b);
        if (!is_above(at_a, at_b)) {
            pieces[below++] = piece;
        } else if (!is_below(at_a, at_b)) {
            above.push_back(piece);
        } else {
            const Point middle = a + (b - a) * (at_a / (at_a - at_b));
            above.push_back({at_a > 0 ? Edge{a, middle} : Edge{middle, b}, piece.edge});
            pieces[below++] = {at_a > 0 ? Edge{middle, b} : Edge{a, middle}, piece.edge};
        }
    }
    pieces.resize(below);
    cells_.resize(cells_.size() + 2);
    fill(halves, std::move(pieces), half_of(outline, *cut, -1), depth + 1);
    fill(halves + 1, std::move(above), half_of(outline, *cut, 1), depth + 1);
}

}  // namespace dogear
