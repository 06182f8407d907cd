#include "sim/staging/spacing.hpp"

#include "sim/interaction/picking.hpp"
#include "sim/pathfinding/walking.hpp"

namespace dogear {
namespace {

// The floor that someone takes up. It is an ellipse, because the floor is seen at a slant.
struct Footprint {
    static constexpr double depth_share = 0.5;

    ObjectId who = ObjectId::none;
    Point at;
    double width = 0;

    // From 0, on the same point, through 1, where they just touch.
    double gap_to(const Footprint& other) const {
        const Point between = other.at - at;
        return length({between.x, between.y / depth_share}) / ((width + other.width) / 2);
    }
};

// An author may put people close together on purpose, so only a plain collision overrules a script.
constexpr double collision_gap = 0.6;
constexpr double comfortable_gap = 0.95;

class SpotFinder {
public:
    SpotFinder(Sim& sim, ObjectId who) : sim_(sim), world_(sim.unobserved()), room_(world_.room_of(who)), who_(who) {
        if (sim.context.exact_arrivals || room_ == ObjectId::none || !takes_room(who)) return;
        for (const ObjectId other : room_ == world_.room() ? sim.now.present : sim.content.all(Kind::character)) {
            if (other == who || world_.room_of(other) != room_ || !takes_room(other)) continue;
            const Walk* walk = walk_of(sim.now, other);
            others.push_back(footprint(other, walk != nullptr ? walk->path.back() : world_.position(other)));
        }
        sim.work.spend(4 * others.size());
    }

    std::vector<Footprint> others;

    Footprint footprint(ObjectId who, Point at) const {
        const double scale = world_.get(who, Key::scale).number() * scale_at(world_, room_, at);
        const Value& given = world_.get(who, Key::personal_space);
        const Point size = figure_size(world_, who);
        // A sheet's frames leave room for outstretched arms, so an upright figure is judged by its height.
        const double usual = size.x > size.y ? size.x * 0.7 : std::min(size.x, size.y * 0.45);
        return {who, at, std::max(1.0, scale * (given.is_none() ? usual : given.number()))};
    }

    const Footprint* blocker(Point at, double gap) const {
        if (others.empty()) return nullptr;
        const Footprint own = footprint(who_, at);
        const auto found =
            std::ranges::find_if(others, [&](const Footprint& other) { return own.gap_to(other) < gap; });
        return found == others.end() ? nullptr : &*found;
    }

    // Whether someone standing here would hide most of a thing that can be clicked.
    bool hides_a_thing(Point at) const {
        if (others.empty() || room_ != world_.room() || !takes_clicks(world_, who_)) return false;
        HitShape figure = hit_shape(world_, who_);
        const Point shift = at - world_.position(who_);
        figure.box = {figure.box.low + shift, figure.box.high + shift};
        sim_.work.spend(4 * world_.content[room_].children.size());
        return std::ranges::any_of(world_.content[room_].children, [&](ObjectId id) {
            if (!among(world_.content[id].kind, kinds::thing) || !out_of_reach(world_, id).empty()) return false;
            return !world_.content[id].handlers.empty() && mostly_inside(hit_shape(world_, id).box, figure.box);
        });
    }

    // A path to a free place near the end of this one, on the side from which it comes if that is possible.
    std::optional<Polygon> path_beside(const Polygon& path) const {
        const Footprint own = footprint(who_, path.back());
        const Footprint* nearest = blocker(own.at, comfortable_gap);
        const Footprint& centre = nearest != nullptr ? *nearest : own;
        const double step = (own.width + centre.width) / 2 * 1.1;
        const Point from = path[path.size() - std::min<std::size_t>(2, path.size())];
        const double inward = world_.get(room_, Key::size).point().x / 2 - centre.at.x;
        const double side = (from.x != centre.at.x ? from.x - centre.at.x : inward) < 0 ? -1 : 1;
        const Ground* ground = ground_of(world_, sim_.context, room_, who_);
        Polygon spots;
        for (const Point offset : std::initializer_list<Point>{{1, 0},
                                                               {-1, 0},
                                                               {1, 0.5},
                                                               {-1, 0.5},
                                                               {1, -0.5},
                                                               {-1, -0.5},
                                                               {2, 0},
                                                               {-2, 0},
                                                               {0, 0.6},
                                                               {0, -0.6},
                                                               {2, 0.5},
                                                               {-2, 0.5},
                                                               {2, -0.5},
                                                               {-2, -0.5},
                                                               {3, 0},
                                                               {-3, 0}}) {
            Point spot{std::round(centre.at.x + offset.x * side * step), own.at.y + std::round(offset.y * step)};
            if (ground != nullptr) spot = ground->nearest(spot).value_or(spot);
            if (is_in_room(spot) && blocker(spot, comfortable_gap) == nullptr) spots.push_back(spot);
        }
        for (const bool may_hide : {false, true}) {
            for (const Point spot : spots) {
                if (!may_hide && hides_a_thing(spot)) continue;
                Route way = route(world_, sim_.context, who_, spot);
                const bool is_direct = path_length(way.path) < path_length(path) + 2 * distance(spot, own.at);
                if (way.arrives && is_direct && does_the_same(path, way.path)) return std::move(way.path);
            }
            if (nearest == nullptr) break;
        }
        return std::nullopt;
    }

    // Seen from the side, people pass in front of one another, so only a steep leg needs a detour.
    Polygon with_detours(Polygon path) const {
        for (const Footprint& other : others) {
            if (walk_of(sim_.now, other.who) != nullptr) continue;
            for (std::size_t leg = 1; leg < path.size(); ++leg) {
                const Point way = path[leg] - path[leg - 1];
                if (std::abs(way.y) < std::abs(way.x)) continue;
                const Point closest = nearest_on_segment(other.at, path[leg - 1], path[leg]);
                const Footprint own = footprint(who_, closest);
                if (closest == path[leg - 1] || closest == path[leg] || own.gap_to(other) >= collision_gap) continue;
                const double step = (own.width + other.width) / 2 * (closest.x < other.at.x ? -1 : 1);
                if (add_bend(path, leg, other.at + Point{step, 0}) || add_bend(path, leg, other.at - Point{step, 0}))
                    break;
            }
        }
        return path;
    }

private:
    bool takes_room(ObjectId who) const {
        const bool unseen = who == world_.player() && !world_.get(room_, Key::hero).truth();
        return !unseen && world_.get(who, Key::visible).truth() && world_.get(who, Key::personal_space) != Value(0);
    }

    bool is_in_room(Point spot) const { return Box{{}, world_.get(room_, Key::size).point()}.contains(spot); }

    bool add_bend(Polygon& path, std::size_t leg, Point bend) const {
        Ground* ground = ground_of(world_, sim_.context, room_, who_);
        if (ground != nullptr &&
            (ground->shortest(path[leg - 1], bend).size() != 2 || ground->shortest(bend, path[leg]).size() != 2))
            return false;
        Polygon bent = path;
        bent.insert(bent.begin() + static_cast<std::ptrdiff_t>(leg), bend);
        if (!does_the_same(path, bent)) return false;
        path = std::move(bent);
        return true;
    }

    bool does_the_same(const Polygon& one, const Polygon& other) const {
        std::vector<ObjectId> regions;
        for (const ObjectId id : world_.content[room_].children) {
            const Object& child = world_.content[id];
            if (child.kind == Kind::region && !child.handlers.empty()) regions.push_back(id);
            const Area area = child.kind == Kind::walkable_area ? world_.area(id)
                              : child.kind == Kind::prop        ? Area{world_.polygon(id, Key::obstacle), {}}
                                                                : Area{};
            if (!area.outline.empty() && area.contains(one.back()) != area.contains(other.back())) return false;
        }
        return std::ranges::equal(
            crossings_of(world_, one, regions), crossings_of(world_, other, regions),
            [](const Crossing& a, const Crossing& b) { return a.region == b.region && a.enters == b.enters; });
    }

    Sim& sim_;
    World world_;
    ObjectId room_;
    ObjectId who_;
};

// The hero is moved only by the script that the player is waiting for.
bool makes_way(const Sim& sim, ObjectId who) {
    const World world = sim.unobserved();
    if (walk_of(sim.now, who) != nullptr || is_tweening(sim.now, who, Key::position) ||
        !world.get(who, Key::animation).text().empty() || world.get(who, Key::gesture_ends).whole() > sim.now.tick)
        return false;
    if (who == world.player()) return sim.running == &sim.now.foreground;
    return world.get(who, Key::playable).truth() || !world.get(who, Key::follow).is_none();
}

// Has those who are on the claimed place, and can, step aside or else jump there.
void clear_place(Sim& sim, SpotFinder& finder, const Footprint& claimed, bool at_once) {
    for (Footprint& other : finder.others) {
        if (claimed.gap_to(other) >= collision_gap || !makes_way(sim, other.who)) continue;
        SpotFinder theirs(sim, other.who);
        std::erase_if(theirs.others, [&](const Footprint& one) { return one.who == claimed.who; });
        theirs.others.insert(theirs.others.begin(), claimed);
        std::optional<Polygon> aside = theirs.path_beside({other.at});
        if (!aside) continue;
        other.at = aside->back();
        if (at_once) {
            sim.set(other.who, Key::position, other.at);
        } else {
            put_walk(sim, other.who, std::move(*aside), Walk::Reason::following);
        }
    }
}

}  // namespace

Polygon spaced_path(Sim& sim, ObjectId who, Polygon path, Claim claim, ObjectId meets) {
    SpotFinder finder(sim, who);
    // Followers are sent on their way after their leader, and find places of their own.
    std::erase_if(finder.others, [&](const Footprint& other) {
        return other.who == meets || sim.unobserved().leader_of(other.who) == who;
    });
    if (finder.others.empty() || path.empty()) return path;
    if (claim == Claim::insists) clear_place(sim, finder, finder.footprint(who, path.back()), false);
    const bool blocked =
        finder.blocker(path.back(), claim == Claim::insists ? collision_gap : comfortable_gap) != nullptr;
    if (blocked || (claim == Claim::anywhere_near && finder.hides_a_thing(path.back()))) {
        if (std::optional<Polygon> beside = finder.path_beside(path)) path = std::move(*beside);
    }
    return finder.with_detours(std::move(path));
}

void make_room(Sim& sim, ObjectId who, bool unseen) {
    SpotFinder finder(sim, who);
    if (finder.others.empty()) return;
    const Point at = sim.unobserved().position(who);
    if (unseen) clear_place(sim, finder, finder.footprint(who, at), true);
    if (finder.blocker(at, collision_gap) == nullptr) return;
    if (const std::optional<Polygon> beside = finder.path_beside({at})) sim.set(who, Key::position, beside->back());
}

}  // namespace dogear
