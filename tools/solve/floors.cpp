#include <algorithm>

#include "sim/walking.hpp"
#include "solve/floor.hpp"

namespace dogear::solver {

Floors::Floors(const Slice& slice, const State& start) : slice_(slice) {
    const Content& content = slice.content;
    const auto only_enables = [&](std::size_t writer) {
        const Clause& clause = slice.clauses.all[writer];
        const Instruction& instruction = content[clause.routine].code[clause.at];
        return instruction.op == Instruction::Op::assign && clause.forgets.empty() &&
               instruction.value.op == Expr::Op::constant && instruction.value.value == Value(true);
    };
    for (std::size_t number = 0; number < content.objects.size(); ++number) {
        const auto id = static_cast<ObjectId>(number);
        if (slice.is_obstacle(id)) obstacles_.insert(id);
        has_moving_parts_ =
            has_moving_parts_ ||
            ((slice.is_obstacle(id) || among(content[id].kind, kinds::area)) &&
             (may_move(id) || slice.is_written({id, Key::enabled}) || slice.is_written({id, Key::visible})));
        if (content[id].kind == Kind::walkable_area &&
            std::ranges::all_of(slice.writers({id, Key::enabled}), only_enables))
            never_disabled_.insert(id);
    }
    for (const ObjectId room : slice.unmarked_rooms) {
        FloorPlan plan;
        add_shapes({content, start}, room, plan);
        for (const auto* areas : {&plan.lasting, &plan.passing, &plan.blocked, &plan.dividers}) {
            for (const Area& area : *areas) {
                if (std::ranges::count(dividers_, area) == 0) dividers_.push_back(area);
            }
        }
    }
}

bool Floors::may_move(ObjectId id) const {
    return std::ranges::any_of(std::array{Key::position, Key::polygon, Key::holes, Key::obstacle, Key::room},
                               [&](Key key) {
                                   return slice_.is_written({id, key});
                               });
}

void Floors::add_shapes(const World& world, ObjectId room, FloorPlan& plan) const {
    const Content& content = slice_.content;
    for (const ObjectId child : content[room].children) {
        if (slice_.is_border(child)) plan.dividers.push_back(world.area(child));
        if (content[child].kind != Kind::walkable_area) continue;
        const bool lasts =
            never_disabled_.contains(child) && !may_move(child) && world.get(child, Key::enabled).truth();
        (lasts ? plan.lasting : plan.passing).push_back(world.area(child));
    }
    if (plan.lasting.empty() && plan.passing.empty()) {
        const Point size = world.get(room, Key::size).point();
        plan.lasting.push_back({{{0, 0}, {size.x, 0}, size, {0, size.y}}});
        return;
    }
    for (const ObjectId id : obstacles_) {
        if (world.room_of(id) != room) continue;
        const bool lasts =
            !may_move(id) && !slice_.is_written({id, Key::visible}) && world.get(id, Key::visible).truth();
        (lasts ? plan.blocked : plan.dividers).push_back({world.polygon(id, Key::obstacle)});
    }
}

const Floor& Floors::of(const World& world, ObjectId room) {
    FloorPlan plan;
    add_shapes(world, room, plan);
    plan.dividers.insert(plan.dividers.end(), dividers_.begin(), dividers_.end());
    std::list<Floor>& known = floors_[room];
    const auto found = std::ranges::find(known, plan, &Floor::plan);
    if (found != known.end()) return *found;
    const Floor& made = known.emplace_back(std::move(plan));
    if (most_neighbours_.contains(room) && made.most_neighbours() > most_neighbours_.at(room))
        throw Stuck{"this room's regions and ground change shape too much to follow", slice_.content[room].where};
    return made;
}

std::size_t Floors::most_neighbours(const World& world, ObjectId room) {
    const Floor& floor = of(world, room);
    // Patches that merge or move can gain neighbours.
    const std::size_t spare = floor.plan.passing.empty() && !has_moving_parts_ ? 0 : floor.patches() + 4;
    return most_neighbours_[room] = floor.most_neighbours() + spare;
}

Floors::Footing Floors::footing(const World& world, ObjectId room, Point p) {
    if (!slice_.mapped_rooms.contains(room)) return {};
    const Floor& floor = of(world, room);
    const Ground* ground = ground_of(world, bench_, room, world.player());
    return {&floor, floor.piece_at(p, [ground](Point q) { return ground == nullptr || ground->island(q); })};
}

Value Floors::spot(const World& world, ObjectId who) {
    const ObjectId room = world.room_of(who);
    if (!slice_.mapped_rooms.contains(room)) return {};
    const Walk* walk = walk_of(world.state, who);
    const Point p = walk != nullptr ? walk->path.back() : world.position(who);
    const Footing found = footing(world, room, p);
    return found.piece ? found.floor->home(*found.piece) : p;
}

}  // namespace dogear::solver
