// Cuts the floor into upright strips at every corner and crossing, so that each strip is a stack of trapezoids.
#include "solve/floor.hpp"

#include <algorithm>
#include <deque>
#include <map>

namespace dogear::solver {
namespace {

constexpr double too_thin = 1e-4;

bool in_any(const std::vector<Area>& areas, Point p) {
    return std::ranges::any_of(areas, [p](const Area& area) { return area.contains(p); });
}

double girth(const Polygon& corners) {
    return std::min(corners[1].x - corners[0].x, (corners[3].y - corners[0].y + corners[2].y - corners[1].y) / 2);
}

Point just_inside(Point gate, Point centre) {
    return gate + (centre - gate) * std::min(1.0, 1 / distance(gate, centre));
}

}  // namespace

Floor::Floor(FloorPlan shapes) : plan(std::move(shapes)) {
    const auto add_ring = [this](const Polygon& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) edges_.push_back({ring[i], ring[(i + 1) % ring.size()]});
    };
    for (const auto* areas : {&plan.lasting, &plan.passing, &plan.blocked, &plan.dividers}) {
        for (const Area& area : *areas) {
            add_ring(area.outline);
            for (const Polygon& hole : area.holes) add_ring(hole);
        }
    }
    constexpr std::size_t most_edges = 2000;
    if (edges_.size() > most_edges) throw Stuck{"a room's ground and regions have more than 2,000 corners"};
    find_landmarks();
    std::vector<double> xs;
    for (const Point landmark : landmarks_) {
        if (xs.empty() || landmark.x - xs.back() >= too_thin) xs.push_back(landmark.x);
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
        if (pieces_.size() > most_pieces) throw Stuck{"a room's ground and regions cross each other too often"};
    }
    gather_patches();
}

void Floor::find_landmarks() {
    for (std::size_t i = 0; i < edges_.size(); ++i) {
        const Edge& edge = edges_[i];
        landmarks_.push_back(edge.a);
        for (std::size_t j = 0; j < i; ++j) {
            if (const auto share = meeting(edge.a, edge.b, edges_[j].a, edges_[j].b))
                landmarks_.push_back(edge.a + (edge.b - edge.a) * *share);
        }
    }
    std::ranges::sort(landmarks_, {}, [](Point p) { return std::pair(p.x, p.y); });
    landmarks_.erase(std::unique(landmarks_.begin(), landmarks_.end()), landmarks_.end());
}

void Floor::add_strip(double left, double right) {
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
        if (girth(piece.corners) > 8) {
            const double x = std::round(middle);
            piece.centre = {x, std::round((top.y_at(x) + bottom.y_at(x)) / 2)};
        }
        const bool lasts = in_any(plan.lasting, piece.centre);
        const bool is_floor = (lasts || in_any(plan.passing, piece.centre)) && !in_any(plan.blocked, piece.centre);
        if (is_floor) {
            for (const Area& area : plan.dividers) piece.inside.push_back(area.contains(piece.centre));
            for (const Area& area : plan.passing) piece.inside.push_back(!lasts && area.contains(piece.centre));
            pieces_.push_back(piece);
            if (has_one_above) join(pieces_.size() - 2, pieces_.size() - 1, piece.corners[0], piece.corners[1]);
        }
        has_one_above = is_floor;
    }
}

void Floor::join(std::size_t a, std::size_t b, Point from, Point to) {
    pieces_[a].gates.push_back({a, b, (from + to) * 0.5, distance(from, to)});
    pieces_[b].gates.push_back({b, a, (from + to) * 0.5, distance(from, to)});
}

void Floor::gather_patches() {
    for (std::size_t first = 0; first < pieces_.size(); ++first) {
        if (pieces_[first].patch != SIZE_MAX) continue;
        Patch& patch = patches_.emplace_back(Patch{first});
        pieces_[first].patch = patches_.size() - 1;
        for (std::vector<std::size_t> open{first}; !open.empty();) {
            const Piece& piece = pieces_[open.back()];
            if (girth(piece.corners) > girth(pieces_[patch.widest].corners)) patch.widest = open.back();
            open.pop_back();
            for (const Gate& gate : piece.gates) {
                if (pieces_[gate.to].patch != SIZE_MAX || pieces_[gate.to].inside != piece.inside) continue;
                pieces_[gate.to].patch = piece.patch;
                open.push_back(gate.to);
            }
        }
    }
    for (const Piece& piece : pieces_) {
        std::vector<Gate>& exits = patches_[piece.patch].exits;
        for (const Gate& gate : piece.gates) {
            if (same_patch(gate.from, gate.to)) continue;
            const auto known =
                std::ranges::find_if(exits, [&](const Gate& exit) { return same_patch(exit.to, gate.to); });
            if (known == exits.end()) {
                exits.push_back(gate);
            } else if (gate.width > known->width) {
                *known = gate;
            }
        }
    }
}

std::size_t Floor::most_neighbours() const {
    std::size_t most = 0;
    for (const Patch& patch : patches_) most = std::max(most, patch.exits.size());
    return most;
}

bool Floor::is_clear(Point a, Point b) const {
    return std::ranges::none_of(edges_, [&](const Edge& edge) {
        const auto share = meeting(a, b, edge.a, edge.b);
        return share && *share > 1e-9 && *share < 1 - 1e-9;
    });
}

Polygon Floor::way(Point from, std::size_t from_piece, Point to, std::size_t to_piece) const {
    std::map<std::size_t, const Gate*> onward{{to_piece, nullptr}};
    for (std::deque<std::size_t> open{to_piece}; !open.empty() && !onward.contains(from_piece); open.pop_front()) {
        for (const Gate& gate : pieces_[open.front()].gates) {
            if (same_patch(gate.from, gate.to) && onward.emplace(gate.to, &gate).second) open.push_back(gate.to);
        }
    }
    Polygon points{pieces_[from_piece].centre};
    for (const Gate* gate = onward.at(from_piece); gate != nullptr; gate = onward.at(gate->from))
        points.insert(points.end(), {gate->at, pieces_[gate->from].centre});
    points.push_back(to);
    Polygon kept;
    for (std::size_t next = 0; next < points.size() && from != to; ++next) {
        while (next + 1 < points.size() && is_clear(from, points[next + 1])) ++next;
        from = kept.emplace_back(points[next]);
    }
    return kept;
}

Polygon Floor::way_out(Point from, std::size_t piece, std::size_t neighbour) const {
    if (neighbour >= neighbours(piece)) return {};
    const Gate& exit = patches_[pieces_[piece].patch].exits[neighbour];
    Polygon points = way(from, piece, just_inside(exit.at, pieces_[exit.from].centre), exit.from);
    points.push_back(just_inside(exit.at, pieces_[exit.to].centre));
    return points;
}

}  // namespace dogear::solver
