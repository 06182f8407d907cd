// The search for a ground with few corners. Each corner keeps a link to every other that it is tangent to, and whether
// two can see each other is found out, and kept, only when the search is about to rely on it.
#include <queue>

#include "sim/ground.hpp"
#include "sim/work.hpp"

namespace dogear {

std::vector<Ground::Link>& Ground::links_of(std::uint32_t corner) {
    Corner& from = corners_[corner];
    for (std::uint32_t other = 0; !from.linked && other < corners_.size(); ++other) {
        const Corner& to = corners_[other];
        work_ += cost::entry;
        if (other != corner && from.tangent_from(to.at) && to.tangent_from(from.at))
            from.links.push_back({other, Link::Sight::unknown, distance(from.at, to.at)});
    }
    from.linked = true;
    return from.links;
}

Polygon Ground::by_links(Point from, Point to) {
    work_ += corners_.size() * cost::entry;
    struct Leg {
        double estimate;
        double walked;
        std::uint32_t from;
        std::uint32_t to;
        Link* link;
        // Ties go by corner, so that the answer does not depend on what earlier searches left in the cache.
        bool operator<(const Leg& other) const {
            return std::tie(estimate, to, from) > std::tie(other.estimate, other.to, other.from);
        }
    };
    std::vector<std::uint32_t> tangent(corners_.size());
    std::size_t tangents = 0;
    for (std::uint32_t corner = 0; corner < corners_.size(); ++corner) {
        tangent[tangents] = corner;
        tangents += corners_[corner].tangent_from(from) ? 1 : 0;
    }
    std::vector<Leg> first_legs;
    first_legs.reserve(2 * tangents);
    for (const std::uint32_t corner : std::span(tangent).first(tangents)) {
        const double walked = distance(from, corners_[corner].at);
        first_legs.push_back({walked + distance(corners_[corner].at, to), walked, start, corner, nullptr});
    }
    std::priority_queue<Leg> open({}, std::move(first_legs));
    std::vector<std::uint32_t> came_from(corners_.size(), unreached);
    while (!open.empty()) {
        const Leg leg = open.top();
        open.pop();
        work_ += 8 * cost::entry;
        if (came_from[leg.to] != unreached) continue;
        const Corner& corner = corners_[leg.to];
        if (leg.link == nullptr || leg.link->sight == Link::Sight::unknown) {
            const bool clear = sees(leg.from == start ? from : corners_[leg.from].at, corner.at);
            if (leg.link != nullptr) leg.link->sight = clear ? Link::Sight::clear : Link::Sight::blocked;
            if (!clear) continue;
        }
        came_from[leg.to] = leg.from;
        // The estimate is exact for a corner that sees the goal, so the first such corner gives the shortest way.
        if (corner.tangent_from(to) && sees(corner.at, to)) return path_through(came_from, leg.to, from, to);
        for (Link& link : links_of(leg.to)) {
            if (link.sight == Link::Sight::blocked || came_from[link.to] != unreached) continue;
            work_ += cost::entry;
            const double walked = leg.walked + link.length;
            open.push({walked + distance(corners_[link.to].at, to), walked, leg.to, link.to, &link});
        }
    }
    return {};
}

}  // namespace dogear
