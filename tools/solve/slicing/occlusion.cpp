#include "solve/slicing/occlusion.hpp"

#include <algorithm>

#include "sim/pathfinding/walking.hpp"
#include "sim/situation.hpp"
#include "solve/slicing/slice.hpp"

namespace dogear::solver {
namespace {

// A hero or follower can walk out from behind things, so they are hidden only if the whole room is.
HitShape shape_of_whole_room(const World& world, ObjectId who, bool behind_everything) {
    const Point size = world.get(world.room(), Key::size).point();
    return {who, {!behind_everything, {true, size.y, true, who}}, {{0, 0}, {size.x, 0}, size, {0, size.y}}, {{}, size}};
}

bool may_overlap(const HitShape& cover, const HitShape& target) {
    return cover.priority > target.priority && (cover.parallax != target.parallax || cover.box.overlaps(target.box));
}

bool names_a_place(const Type& type) {
    return type.form == Type::Form::place || type.form == Type::Form::marker || type.form == Type::Form::point ||
           (type.entry != nullptr && names_a_place(*type.entry));
}

// Whether a character starts in the room, or a statement that moves them between rooms may name it.
bool may_visit(const Slice& slice, const World& start, ObjectId who, ObjectId room) {
    bool found = is_in_party(slice.flow, who) || start.room_of(who) == room ||
                 slice.content.default_value(who, Key::room) == Value(room);
    for (const std::size_t number : slice.writers({who, Key::room})) {
        const Clause& clause = slice.clauses.all[number];
        for_each_expr(slice.content[clause.routine].code[clause.at].value, [&](const Expr& part) {
            found = found || slice.flow.of(clause.routine, part).known.contains(room);
        });
    }
    return found;
}

}  // namespace

State Occlusion::start_in(ObjectId room) const {
    State state = start_;
    put_value(slice_.content, state, {ObjectId::game, Key::room}, room);
    put_value(slice_.content, state, {ObjectId::game, Key::player}, {});
    return state;
}

void Occlusion::add_places(const AbstractValue& possible, ObjectId id, ObjectId room, Places& places) const {
    const World world{slice_.content, start_};
    places.anywhere = places.anywhere || possible.loose != 0;
    for (const Value& place : possible.known) {
        if (place.is_point()) {
            places.points.push_back(place);
        } else if (place.is(Value::Type::list)) {
            add_places({Values(place.list().begin(), place.list().end())}, id, room, places);
        } else if (place.is(Value::Type::text)) {
            add_places({{world.content.child(room, place.text())}}, id, room, places);  // a marker, by its name
        } else if (place.is(Value::Type::object) && among(world.content[place.object()].kind, kinds::placed)) {
            const ObjectId goal = place.object();
            places.anywhere = places.anywhere || slice_.is_written({goal, Key::position}) ||
                              slice_.is_written({goal, Key::walk_to_point});
            places.points.insert(places.points.end(), {world.position(goal), world.spot(goal)});
        }
    }
}

Occlusion::Places Occlusion::places_of(ObjectId id, ObjectId room) const {
    const Content& content = slice_.content;
    const World world{content, start_};
    const PropertyRef position{id, Key::position};
    const bool is_character = content[id].kind == Kind::character;
    Places places{{world.position(id), content.default_value(id, Key::position)}};
    for (const std::size_t number : slice_.writers(position)) {
        const Clause& clause = slice_.clauses.all[number];
        const Instruction& instruction = content[clause.routine].code[clause.at];
        const Expr& value = instruction.value;
        const auto add = [&](const Expr& place) {
            if (slice_.flow.properties_named(clause.routine, place) != std::vector{position})
                add_places(slice_.flow.of(clause.routine, place), id, room, places);
        };
        if (is_character && !clause.unsupported.empty()) {
            places.by_a_hero = true;
        } else if (instruction.target && clause.role != Clause::Role::statement) {
            places.anywhere = true;
        } else if (instruction.target && instruction.op != Instruction::Op::call) {
            const bool whole = instruction.assignment == Operator::set &&
                               !slice_.flow.targets(clause.routine, *instruction.target).inside;
            whole ? add(value) : void(places.anywhere = true);
        } else if (value.op == Expr::Op::command) {
            const Command& command = content.commands[value.index];
            for (std::size_t i = 0; i < value.operands.size(); ++i) {
                const auto stores_it = [i](const PropertyUse& use) { return use.named_by && use.value == i; };
                if (names_a_place(command.slot(i).type) || std::ranges::any_of(command.writes, stores_it))
                    add(value.operands[i]);
            }
            const bool in_background = clause.runs_later || in_background_.contains(clause.routine);
            if (is_character && clause.waits && !in_background && slice_.ground_may_split(room)) places.anywhere = true;
        } else {
            places.anywhere = true;
        }
    }
    // A walk to a point off the ground ends on the nearest ground, and so may a move to another room.
    const Ground* ground = is_character && slice_.is_written(position) ? ground_of(world, context_, room, id) : nullptr;
    for (const Value& point : ground != nullptr ? places.points : std::vector<Value>())
        places.points.emplace_back(ground->nearest(point.point()).value_or(point.point()));
    return places;
}

std::vector<PropertyRef> Occlusion::shape_properties(ObjectId id, ObjectId room) const {
    const Content& content = slice_.content;
    const bool has_polygon = !slice_.is_written({id, Key::interaction_polygon}) &&
                             !World{content, start_}.get(id, Key::interaction_polygon).list().empty();
    std::vector<PropertyRef> refs;
    for (const Key key : keys_with(trait::shapes_clicks)) {
        if (property(key).belongs_to(content[id].kind) && (key != Key::picture || !has_polygon))
            refs.push_back({id, key});
    }
    if (content[id].kind != Kind::character) return refs;
    refs.push_back({room, Key::depth_scale});
    for (const ObjectId region : content[room].children) {
        if (content[region].kind != Kind::region || slice_.flow.of({region, Key::scale}).known == Values{1}) continue;
        for (const Key key : {Key::scale, Key::enabled, Key::position, Key::polygon, Key::holes})
            refs.push_back({region, key});
    }
    return refs;
}

const Occlusion::Shapes& Occlusion::shapes_of(ObjectId id, ObjectId room) {
    const auto [entry, is_new] = shapes_.try_emplace({id, room});
    Shapes& shapes = entry->second;
    if (!is_new) return shapes;
    shapes.refs = shape_properties(id, room);
    const World start{slice_.content, start_};
    shapes.places = is_in_party(slice_.flow, id) ? Places{{start.position(id)}} : places_of(id, room);
    // A thing that may stand anywhere is also measured at each depth, to find how large it can be.
    if (shapes.places.anywhere || shapes.places.by_a_hero || is_in_party(slice_.flow, id)) {
        for (const Value& step : start.get(room, Key::depth_scale).list())
            shapes.places.points.emplace_back(Point{shapes.places.points[0].point().x, step.point().x});
    }
    std::vector<State> states{start_in(room)};
    for (const PropertyRef ref : shapes.refs) {
        if (!slice_.is_written(ref)) continue;
        AbstractValue possible = slice_.flow.of(ref);
        if (ref == PropertyRef{id, Key::position})
            possible = {Values(shapes.places.points.begin(), shapes.places.points.end())};
        if (possible.loose == any_boolean) possible = {{true, false}};
        constexpr std::size_t most_shapes = 256;
        if (possible.loose != 0 || states.size() * possible.known.size() > most_shapes) {
            shapes.complete = false;
            shapes.bulky = shapes.bulky || ref.key != Key::picture;
            continue;
        }
        for (const State& state : std::exchange(states, {})) {
            for (const Value& value : possible.known) {
                if (is_of_type(slice_.content, property(ref.key).type, value))
                    put_value(slice_.content, states.emplace_back(state), ref, value);
            }
        }
    }
    for (const State& state : states) shapes.all.push_back(hit_shape({slice_.content, state}, id));
    const double room_width = start.get(room, Key::size).point().x;
    const auto is_wide = [&](const HitShape& one) { return one.box.high.x - one.box.low.x > room_width / 2; };
    shapes.bulky = shapes.bulky || std::ranges::any_of(shapes.all, is_wide);
    return shapes;
}

// Leaves out the heroes and followers whom the player can get out of the way, by walking or by switching to them.
std::vector<ObjectId> Occlusion::possible_covers(ObjectId room) {
    const World world{slice_.content, start_};
    std::vector<ObjectId> things = world.content[room].children;
    Values heroes;
    for (const ObjectId hero : slice_.flow.heroes()) heroes.insert(hero);
    // In a room that shows no hero, such as a map, nobody can lead a follower away.
    const bool can_walk = slice_.flow.of({room, Key::hero}).known == Values{true};
    for (const ObjectId who : world.content.all(Kind::character)) {
        const bool gives_way =
            heroes == Values{who} || slice_.flow.of({who, Key::playable}).known == Values{true} ||
            (can_walk && std::ranges::includes(heroes, slice_.flow.of({who, Key::follow}).known, ValueOrder()));
        if (may_visit(slice_, world, who, room) && (!gives_way || shapes_of(who, room).bulky)) things.push_back(who);
    }
    std::erase_if(things, [&](ObjectId id) {
        const auto never = [&](Key key) { return !slice_.is_written({id, key}) && !world.get(id, key).truth(); };
        return !among(world.content[id].kind, kinds::thing) || never(Key::visible) || never(Key::clickable);
    });
    return things;
}

const std::vector<PropertyRef>& Occlusion::properties_deciding(ObjectId target, ObjectId room) {
    const auto [entry, is_new] = occluders_.try_emplace({target, room});
    Occluders& occluders = entry->second;
    const bool is_character = slice_.content[target].kind == Kind::character;
    if (!is_new || (is_character && !may_visit(slice_, {slice_.content, start_}, target, room))) return occluders.refs;
    if (in_background_.empty()) in_background_ = slice_.spawned_routines();
    const State state = start_in(room);
    const World world{slice_.content, state};
    const Shapes own = is_in_party(slice_.flow, target) ? Shapes{.all = {shape_of_whole_room(world, target, true)}}
                                                        : shapes_of(target, room);
    const bool unlisted = !own.complete || own.places.anywhere || slice_.is_written({room, Key::size});

    // Things that may stand anywhere are counted by the most area that they can cover.
    std::vector<HitShape> fixed;
    double movable_area = 0;
    double bystanders_area = 0;
    for (const ObjectId id : possible_covers(room)) {
        if (id == target) continue;
        const Shapes& shapes = shapes_of(id, room);
        const bool movable = shapes.places.anywhere || shapes.places.by_a_hero || is_in_party(slice_.flow, id);
        bool overlaps = unlisted || movable || !shapes.complete;
        double largest = shapes.complete ? 0 : HUGE_VAL;
        for (const HitShape& shape : shapes.all) {
            const Point size = shape.box.high - shape.box.low;
            const auto lies_over = [&](const HitShape& one) { return may_overlap(shape, one); };
            if (movable) {
                largest = std::max(largest, size.x * size.y);
            } else if (std::ranges::any_of(own.all, lies_over)) {
                fixed.push_back(shape);
                overlaps = true;
            }
        }
        (is_in_party(slice_.flow, id) ? bystanders_area : movable_area) += largest;
        if (overlaps) (is_in_party(slice_.flow, id) ? occluders.bystanders : occluders.covers).push_back(id);
    }
    const auto always_shows = [&](double area) {
        const auto shows = [&](const HitShape& one) { return is_exposed(world, one, fixed, area); };
        return !unlisted && std::ranges::all_of(own.all, shows);
    };
    occluders.needs_hit_test = !always_shows(movable_area);
    if (!occluders.bystanders.empty() && always_shows(movable_area + bystanders_area)) occluders.bystanders.clear();

    std::vector<PropertyRef>& refs = occluders.refs;
    for (const ObjectId id : occluders.bystanders)
        refs.insert(refs.end(),
                    {{id, Key::visible}, {id, Key::clickable}, {id, Key::room}, {id, Key::follow}, {room, Key::hero}});
    if (!occluders.needs_hit_test) return refs;
    refs.insert(refs.end(), own.refs.begin(), own.refs.end());
    refs.push_back({room, Key::size});
    for (const ObjectId id : occluders.covers) {
        refs.insert(refs.end(), {{id, Key::visible}, {id, Key::clickable}});
        if (world.content[id].kind == Kind::character) refs.push_back({id, Key::room});
        if (world.content[id].kind == Kind::prop) refs.push_back({id, Key::attached_to});
        refs.insert(refs.end(), shapes_of(id, room).refs.begin(), shapes_of(id, room).refs.end());
    }
    return refs;
}

// A click is made before the hero walks, so a target that has been covered since then is still acted on.
void Occlusion::require_steady(const Occluders& occluders, ObjectId target) const {
    for (const Process& process : slice_.processes) {
        if (std::ranges::none_of(occluders.refs, [&](PropertyRef ref) { return process.all.writes.contains(ref); }))
            continue;
        throw NoProof{fmt::format("'{}' may cover {} while the player walks to it; make it not clickable as well",
                                  process.name, slice_.content[target].id),
                      process.where};
    }
}

bool Occlusion::can_hit(const World& world, ObjectId target) const {
    const auto found = occluders_.find({target, world.room()});
    if (found == occluders_.end()) return true;
    const Occluders& occluders = found->second;
    if (occluders.needs_hit_test) {
        std::vector<HitShape> others;
        for (const ObjectId id : occluders.covers) {
            if (out_of_reach(world, id).empty()) others.push_back(hit_shape(world, id));
        }
        const HitShape own = is_in_party(slice_.flow, target)
                                 ? shape_of_whole_room(world, target, target == world.player())
                                 : hit_shape(world, target);
        if (!is_exposed(world, own, others)) {
            require_steady(occluders, target);
            return false;
        }
    }
    for (const ObjectId who : occluders.bystanders) {
        const bool gives_way =
            !shapes_.at({who, world.room()}).bulky &&
            (world.get(who, Key::playable).truth() ||
             (world.hero() != ObjectId::none && world.get(who, Key::follow) == Value(world.player())));
        if (gives_way || who == world.player() || !out_of_reach(world, who).empty()) continue;
        throw NoProof{fmt::format("a win may depend on whether {} has been left standing in front of {}",
                                  world.content[who].id, world.content[target].id),
                      world.content[target].where};
    }
    return true;
}

}  // namespace dogear::solver
