// Cuts the floor into vertical strips at every corner and crossing, so that each strip is a stack of trapezoids.
#include "solve/positions/floor_mesh.hpp"

#include <algorithm>
#include <deque>
#include <map>

namespace dogear::solver {
namespace {

constexpr double too_thin = 1e-4;

bool in_any(const std::vector<Area>& areas, Point p) {
    return std::ranges::any_of(areas, [p](const Area& area) { return area.contains(p); });
}

// A trapezoid's width or its mean height, whichever is less.
double thickness(const Polygon& corners) {
    return std::min(corners[1].x - corners[0].x, (corners[3].y - corners[0].y + corners[2].y - corners[1].y) / 2);
}

Point just_inside(Point portal, Point centre) {
    return portal + (centre - portal) * std::min(1.0, 1 / distance(portal, centre));
}

}  // namespace

FloorMesh::FloorMesh(FloorPlan shapes) : plan(std::move(shapes)) {
    const auto add_ring = [this](const Polygon& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) edges_.push_back({ring[i], ring[(i + 1) % ring.size()]});
    };
    for (const auto* areas : {&plan.permanent, &plan.switchable, &plan.blocked, &plan.dividers}) {
        for (const Area& area : *areas) {
            add_ring(area.outline);
            for (const Polygon& hole : area.holes) add_ring(hole);
        }
    }
    constexpr std::size_t most_edges = 2000;
    if (edges_.size() > most_edges) throw NoProof{"a room's ground and regions have more than 2,000 corners"};
    find_vertices();
    std::vector<double> xs;
    for (const Point vertex : vertices_) {
        if (xs.empty() || vertex.x - xs.back() >= too_thin) xs.push_back(vertex.x);
    }
    std::size_t before = 0;
    for (std::size_t i = 1; i < xs.size(); ++i) {
        const std::size_t first = pieces_.size();
        add_strip(xs[i - 1], xs[i]);
        for (std::size_t left = before; left < first; ++left) {
            for (std::size_t right = first; right < pieces_.size(); ++right) {
                const double top = std::max(pieces_[left].corners[1].y, pieces_[right].corners[0].y);
                const double bottom = std::min(pieces_[left].corners[2].y, pieces_[right].corners[3].y);
                if (bottom - top > too_thin) join(left, right, {xs[i - 1], top}, {xs[i - 1], bottom});
            }
        }
        before = first;
        constexpr std::size_t most_pieces = 200'000;
        if (pieces_.size() > most_pieces) throw NoProof{"a room's ground and regions cross each other too often"};
    }
    gather_patches();
}

void FloorMesh::find_vertices() {
    for (std::size_t i = 0; i < edges_.size(); ++i) {
        const Edge& edge = edges_[i];
        vertices_.push_back(edge.a);
        for (std::size_t j = 0; j < i; ++j) {
            if (const auto share = segment_intersection(edge.a, edge.b, edges_[j].a, edges_[j].b))
                vertices_.push_back(edge.a + (edge.b - edge.a) * *share);
        }
    }
    std::ranges::sort(vertices_, {}, [](Point p) { return std::pair(p.x, p.y); });
    vertices_.erase(std::unique(vertices_.begin(), vertices_.end()), vertices_.end());
}

void FloorMesh::add_strip(double left, double right) {
    const double middle = (left + right) / 2;
    std::vector<Edge> across;
    std::ranges::copy_if(edges_, std::back_inserter(across),
                         [middle](const Edge& edge) { return (edge.a.x < middle) != (edge.b.x < middle); });
    std::ranges::sort(across, {}, [middle](const Edge& edge) { return edge.y_at(middle); });
    bool has_one_above = false;
    for (std::size_t i = 1; i < across.size(); ++i) {
        const Edge& top = across[i - 1];
        const Edge& bottom = across[i];
        if (bottom.y_at(middle) - top.y_at(middle) < too_thin) continue;
        Piece piece{
            {{left, top.y_at(left)}, {right, top.y_at(right)}, {right, bottom.y_at(right)}, {left, bottom.y_at(left)}},
            {middle, (top.y_at(middle) + bottom.y_at(middle)) / 2}};
        // Whole numbers read better in a play.
        if (thickness(piece.corners) > 8) {
            const double x = std::round(middle);
            piece.centre = {x, std::round((top.y_at(x) + bottom.y_at(x)) / 2)};
        }
        const bool lasts = in_any(plan.permanent, piece.centre);
        const bool is_floor = (lasts || in_any(plan.switchable, piece.centre)) && !in_any(plan.blocked, piece.centre);
        if (is_floor) {
            for (const Area& area : plan.dividers) piece.inside.push_back(area.contains(piece.centre));
            for (const Area& area : plan.switchable) piece.inside.push_back(!lasts && area.contains(piece.centre));
            pieces_.push_back(piece);
            if (has_one_above) join(pieces_.size() - 2, pieces_.size() - 1, piece.corners[0], piece.corners[1]);
        }
        has_one_above = is_floor;
    }
}

void FloorMesh::join(std::size_t a, std::size_t b, Point from, Point to) {
    pieces_[a].portals.push_back({a, b, (from + to) * 0.5, distance(from, to)});
    pieces_[b].portals.push_back({b, a, (from + to) * 0.5, distance(from, to)});
}

void FloorMesh::gather_patches() {
    for (std::size_t first = 0; first < pieces_.size(); ++first) {
        if (pieces_[first].patch != SIZE_MAX) continue;
        Patch& patch = patches_.emplace_back(Patch{first});
        pieces_[first].patch = patches_.size() - 1;
        for (std::vector<std::size_t> open{first}; !open.empty();) {
            const Piece& piece = pieces_[open.back()];
            if (thickness(piece.corners) > thickness(pieces_[patch.widest].corners)) patch.widest = open.back();
            open.pop_back();
            for (const Portal& portal : piece.portals) {
                if (pieces_[portal.to].patch != SIZE_MAX || pieces_[portal.to].inside != piece.inside) continue;
                pieces_[portal.to].patch = piece.patch;
                open.push_back(portal.to);
            }
        }
    }
    for (const Piece& piece : pieces_) {
        std::vector<Portal>& exits = patches_[piece.patch].exits;
        for (const Portal& portal : piece.portals) {
            if (same_patch(portal.from, portal.to)) continue;
            const auto known =
                std::ranges::find_if(exits, [&](const Portal& exit) { return same_patch(exit.to, portal.to); });
            if (known == exits.end()) {
                exits.push_back(portal);
            } else if (portal.width > known->width) {
                *known = portal;
            }
        }
    }
}

std::size_t FloorMesh::most_neighbours() const {
    std::size_t most = 0;
    for (const Patch& patch : patches_) most = std::max(most, patch.exits.size());
    return most;
}

bool FloorMesh::is_clear(Point a, Point b) const {
    return std::ranges::none_of(edges_, [&](const Edge& edge) {
        const auto share = segment_intersection(a, b, edge.a, edge.b);
        return share && *share > 1e-9 && *share < 1 - 1e-9;
    });
}

// Searches breadth first through the portals, and then drops each waypoint that a straight line can skip.
Polygon FloorMesh::path_within_patch(Point from, std::size_t from_piece, Point to, std::size_t to_piece) const {
    std::map<std::size_t, const Portal*> onward{{to_piece, nullptr}};
    for (std::deque<std::size_t> open{to_piece}; !open.empty() && !onward.contains(from_piece); open.pop_front()) {
        for (const Portal& portal : pieces_[open.front()].portals) {
            if (same_patch(portal.from, portal.to) && onward.emplace(portal.to, &portal).second)
                open.push_back(portal.to);
        }
    }
    Polygon points{pieces_[from_piece].centre};
    for (const Portal* portal = onward.at(from_piece); portal != nullptr; portal = onward.at(portal->from))
        points.insert(points.end(), {portal->at, pieces_[portal->from].centre});
    points.push_back(to);
    Polygon kept;
    for (std::size_t next = 0; next < points.size() && from != to; ++next) {
        while (next + 1 < points.size() && is_clear(from, points[next + 1])) ++next;
        from = kept.emplace_back(points[next]);
    }
    return kept;
}

Polygon FloorMesh::path_to_neighbour(Point from, std::size_t piece, std::size_t neighbour) const {
    if (neighbour >= neighbours(piece)) return {};
    const Portal& exit = patches_[pieces_[piece].patch].exits[neighbour];
    Polygon points = path_within_patch(from, piece, just_inside(exit.at, pieces_[exit.from].centre), exit.from);
    points.push_back(just_inside(exit.at, pieces_[exit.to].centre));
    return points;
}

}  // namespace dogear::solver
