// Finds every footing in a zone. The part that is off the ground is halved again and again, until no point of any bit
// can be nearest to a patch that has not been found. That can be told from the bit's centre, because a point's distance
// to anything differs from the centre's by no more than the bit's radius.
#include <algorithm>
#include <deque>

#include "solve/positions/convex.hpp"
#include "solve/positions/terrain.hpp"

namespace dogear::solver {
namespace {

class FootingFinder {
public:
    FootingFinder(const World& world, const Terrain& terrain) : world_(world), terrain_(terrain) {}

    Footings find(const Zone& zone, const Budget& budget) {
        std::deque<Polygon> open(zone.parts.begin(), zone.parts.end());
        constexpr std::size_t most_halvings = 20'000;
        for (std::size_t halvings = 0; !open.empty(); open.pop_front()) {
            budget.check_time();
            const Polygon& bit = open.front();
            if (bit.size() == 1) note(bit[0]);
            if (bit.size() < 3 || !note_ground_under(bit)) continue;
            const Point centre = centre_of(bit);
            note(centre);
            const double limit = distance_to_ground(centre) + 2 * radius_from(bit, centre);
            const bool may_be_new = is_near_new_patch(centre, limit);
            const bool may_fire = result_.triggers_nothing && is_near_region(centre, limit);
            if (!may_be_new && !may_fire) continue;
            if (++halvings > most_halvings) {
                result_.complete = result_.complete && !may_be_new;
                result_.triggers_nothing = result_.triggers_nothing && !may_fire;
                continue;
            }
            auto [one, other] = halves(bit);
            open.push_back(std::move(one));
            open.push_back(std::move(other));
        }
        return result_;
    }

private:
    bool is_ground(const FloorMesh::Piece& piece) const { return terrain_.islands[piece.patch] != Terrain::gone; }

    void note(Point p) {
        const Footing footing = terrain_.footing(p);
        result_.found.emplace(footing, p);
        if (!footing.off_ground) return;
        // With no walkable areas the first step goes straight to wherever the player clicks.
        if (!terrain_.ground && !terrain_.active_regions.empty()) result_.triggers_nothing = false;
        const std::optional<Point> nearest = terrain_.nearest_ground(p);
        if (nearest && !terrain_.triggers(world_, {p, *nearest}).empty()) result_.triggers_nothing = false;
    }

    // Notes the patches under a bit, and gives whether some of it is off the ground.
    bool note_ground_under(const Polygon& bit) {
        constexpr double sliver = 1e-3;  // anything narrower is ignored
        const Box box = bounds(bit);
        const double next_to_nothing = sliver * distance(box.low, box.high);
        double left = area_of(bit);
        for (const FloorMesh::Piece& piece : terrain_.floor.pieces()) {
            if (!is_ground(piece) || piece.corners[0].x > box.high.x || piece.corners[1].x < box.low.x) continue;
            const Polygon shared = overlap(bit, piece.corners);
            left -= area_of(shared);
            if (area_of(shared) > next_to_nothing) result_.found.emplace(Footing{piece.patch}, centre_of(shared));
        }
        return left > next_to_nothing;
    }

    double distance_to_ground(Point p) const { return distance(p, terrain_.nearest_ground(p).value_or(p)); }

    bool is_near_new_patch(Point p, double limit) const {
        return std::ranges::any_of(terrain_.floor.pieces(), [&](const FloorMesh::Piece& piece) {
            return is_ground(piece) && !result_.found.contains({piece.patch, true}) &&
                   distance_to(piece.corners, p) < limit;
        });
    }

    bool is_near_region(Point p, double limit) const {
        const auto is_near = [&](const Polygon& ring) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                if (distance_to({ring[i], ring[(i + 1) % ring.size()]}, p) < limit) return true;
            }
            return false;
        };
        return std::ranges::any_of(
            std::span(terrain_.floor.plan.dividers).first(terrain_.active_regions.size()),
            [&](const Area& area) { return is_near(area.outline) || std::ranges::any_of(area.holes, is_near); });
    }

    const World& world_;
    const Terrain& terrain_;
    Footings result_;
};

}  // namespace

const Footings& Terrain::footings(const World& world, const Zone& zone, const Budget& budget) {
    if (!known_footings.contains(&zone)) known_footings[&zone] = FootingFinder(world, *this).find(zone, budget);
    return known_footings[&zone];
}

}  // namespace dogear::solver
