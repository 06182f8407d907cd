// Who the player is, and who holds each item. No item is lost or doubled here: stacks only change hands.
#include "sim/pathfinding/walking.hpp"
#include "sim/reconcile/rules.hpp"

namespace dogear {
namespace {

// The new player goes on from where the old one stood, and the old one goes to where the files now put it.
void take_over_from(Reconciler& load, const Value& old_player) {
    Sim& sim = load.sim;
    const Value* room = load.recorded("room");
    const Value* position = load.recorded("position");
    if (room == nullptr || !is_of_type(sim.content, type::room, *room)) return;
    sim.set(sim.player(), Key::room, *room);
    if (position != nullptr && is_of_type(sim.content, type::point, *position))
        sim.set(sim.player(), Key::position, *position);
    std::erase_if(sim.now.walks,
                  [&](const Walk& walk) { return walk.who == sim.player() || Value(walk.who) == old_player; });
    if (!is_of_type(sim.content, type::character, old_player)) return;
    sim.set(sim.player(), Key::previous_room, sim.get(old_player.object(), Key::previous_room));
    for (const Key key : {Key::room, Key::previous_room, Key::position, Key::facing})
        sim.unset(old_player.object(), key);
}

// The inventory in which today's game would keep a stack that the save gives to `owner`.
ObjectId rightful_holder(const Reconciler& load, ObjectId owner) {
    const Sim& sim = load.sim;
    if (owner == ObjectId::game || (load.listed("heroes", owner) && !is_controllable(sim, owner)))
        return sim.holder(sim.player());
    // One who joined a shared inventory during play keeps earlier belongings out of it.
    return load.listed("sharing", owner) ? owner : sim.holder(owner);
}

// Takes out of what is carried the stacks of heroes that the game no longer has. Each owner is its path.
List reclaim_stacks(Reconciler& load, ObjectId item) {
    Value& all = load.sim.now.carried;
    if (all.record().empty()) return {};
    const std::string path = fmt::format("{}.@stacks{}", load.sim.content.path(item), carried::lost_entries);
    const Value* lost = all.find(path);
    if (lost == nullptr || !lost->is(Value::Type::record) || lost->find("entries") == nullptr) return {};
    List reclaimed;
    List left;
    List places;
    for (const Value& stack : lost->find("entries")->list()) {
        const Value* owner = stack.list().size() == 3 ? stack.list()[0].find("$ref") : nullptr;
        if (owner != nullptr && load.listed("heroes", *owner) && stack.list()[1].whole() > 0) {
            reclaimed.emplace_back(List{owner->text(), stack.list()[1], stack.list()[2].whole()});
        } else {
            places.emplace_back(left.size());
            left.push_back(stack);
        }
    }
    if (reclaimed.empty()) return {};
    Record kept = all.record();
    kept.erase(path);
    if (!left.empty()) kept[path].value = Record{{"at", {std::move(places)}}, {"entries", {std::move(left)}}};
    all = std::move(kept);
    return reclaimed;
}

void rehome_stacks(Reconciler& load, ObjectId item) {
    Sim& sim = load.sim;
    List saved = sim.get(item, Key::stacks).list();
    for (Value& stack : reclaim_stacks(load, item)) saved.push_back(std::move(stack));
    const auto name = [&](const Value& owner) {
        if (owner.is(Value::Type::text)) return owner.text();
        return owner.object() == ObjectId::game ? std::string("the shared inventory")
                                                : sim.content.path(owner.object());
    };
    List stacks;
    for (const Value& stack : saved) {
        const Value& owner = stack.list()[0];
        const Value holder =
            owner.is(Value::Type::text) ? sim.holder(sim.player()) : rightful_holder(load, owner.object());
        if (holder != owner) {
            load.report("{}.@stacks: {} moved from {} to {}", sim.content.path(item), stack.list()[1].whole(),
                        name(owner), name(holder));
        }
        const auto same = std::ranges::find(stacks, holder, [](const Value& one) { return one.list()[0]; });
        if (same == stacks.end()) {
            stacks.emplace_back(List{holder, stack.list()[1], stack.list()[2]});
        } else {
            same->exchange(1, std::min(same->list()[1].number() + stack.list()[1].number(), limit::whole_number));
        }
    }
    if (stacks != sim.get(item, Key::stacks).list()) sim.set(item, Key::stacks, std::move(stacks));
}

// The stacks of this item that the save's own files began a game with, as [owner, quantity, order].
List old_starting_stacks(const Reconciler& load, ObjectId item) {
    List stacks;
    for (const Value& entry : load.recorded("starting_items")->list()) {
        if (entry.list().size() == 2 && entry.list()[0] == Value(item)) stacks = entry.list()[1].list();
    }
    const Type& stacks_type = property(Key::stacks).type;
    std::erase_if(stacks,
                  [&](const Value& stack) { return !is_of_type(load.sim.content, stacks_type, List(1, stack)); });
    return stacks;
}

std::int64_t total_of(const List& stacks, ObjectId owner = ObjectId::none) {
    std::int64_t total = 0;
    for (const Value& stack : stacks) {
        if (owner == ObjectId::none || stack.list()[0] == Value(owner)) total += stack.list()[1].whole();
    }
    return total;
}

// An item that has never changed hands is where the files put it, unless that would take it away from the heroes.
void keep_starting_item(Reconciler& load, ObjectId item, const List& old_stacks) {
    Sim& sim = load.sim;
    const auto would_vanish = [&](const Value& stack) {
        const ObjectId owner = stack.list()[0].object();
        return (owner == ObjectId::game || load.listed("heroes", owner)) &&
               total_of(sim.get(item, Key::stacks).list(), rightful_holder(load, owner)) == 0;
    };
    if (std::ranges::none_of(old_stacks, would_vanish)) return;
    sim.set(item, Key::stacks, old_stacks);
    sim.set(item, Key::found, true);
    load.report("{}.@stacks: it is kept, though a new game would not start with it there", sim.content.path(item));
}

// Once play has moved an item, the save decides who holds it. A character that play has never touched, such as a new
// shopkeeper, still gets what the files now add for it.
void add_starting_items(Reconciler& load, ObjectId item, const List& old_stacks) {
    Sim& sim = load.sim;
    const List& starting = sim.content.default_value(item, Key::stacks).list();
    std::int64_t added = total_of(starting) - total_of(old_stacks);  // less than 1 if they have only moved
    for (const Value& stack : starting) {
        const ObjectId owner = stack.list()[0].object();
        const std::int64_t quantity = std::min(added, stack.list()[1].whole());
        Value stacks = sim.get(item, Key::stacks);
        const bool untouched = sim.now.store.page(sim.content[owner].first_page) == nullptr;
        if (quantity < 1 || !untouched || total_of(old_stacks, owner) + total_of(stacks.list(), owner) > 0) continue;
        stacks.append(List{owner, quantity, stack.list()[2]});
        sim.set(item, Key::stacks, std::move(stacks));
        added -= quantity;
        load.report("{}.@stacks: {} now has {}, as in a new game", sim.content.path(item), sim.content.path(owner),
                    quantity);
    }
}

// Dropping an item could make the game impossible, so a full inventory only refuses more until there is room.
void report_overfull(Reconciler& load) {
    const Sim& sim = load.sim;
    const Value& slots = sim.get(ObjectId::game, Key::inventory_slots);
    if (slots.is_none() || sim.assigned(ObjectId::game, Key::inventory_slots) != nullptr) return;
    std::map<ObjectId, std::int64_t> used;
    for (const ObjectId item : sim.content.all(Kind::item)) {
        if (sim.get(item, Key::money).truth()) continue;
        for (const Value& stack : sim.get(item, Key::stacks).list()) ++used[stack.list()[0].object()];
    }
    for (const auto& [owner, count] : used) {
        if (count > slots.whole()) {
            load.report("{}.inventory holds {} items, though inventory_slots is {}; they are kept",
                        sim.content.path(owner), count, slots.whole());
        }
    }
}

}  // namespace

void record_party(const World& world, Record& facts) {
    List heroes;
    List sharing;
    for (const ObjectId who : world.content.all(Kind::character)) {
        if (is_controllable(world, who)) heroes.emplace_back(who);
        if (world.holder(who) != who) sharing.emplace_back(who);
    }
    List starting_items;
    for (const ObjectId item : world.content.all(Kind::item)) {
        const Value& stacks = world.content.default_value(item, Key::stacks);
        if (!stacks.list().empty()) starting_items.emplace_back(List{item, stacks});
    }
    facts["starting_items"].value = std::move(starting_items);
    facts["heroes"].value = std::move(heroes);
    if (!sharing.empty()) facts["sharing"].value = std::move(sharing);
    facts["player"].value = world.player();
    facts["room"].value = world.room();
    if (world.player() != ObjectId::none) facts["position"].value = world.position(world.player());
}

void reconcile_player(Reconciler& load) {
    Sim& sim = load.sim;
    const Value* before = load.recorded("player");
    if (before == nullptr || *before == Value(sim.player()) || !sim.now.begun) return;
    if (sim.player() == ObjectId::none) return load.report("game.@player: the game no longer has a player");
    const std::string now = sim.content.path(sim.player());
    const bool still_playable = is_of_type(sim.content, type::character, *before) &&
                                is_controllable(sim, before->object()) &&
                                sim.room_of(before->object()) != ObjectId::none;
    if (still_playable) {
        sim.set(ObjectId::game, Key::player, *before);
        load.report("game.@player stays {}, though the game now starts with {}", sim.content.path(sim.player()), now);
    } else {
        if (!load.listed("heroes", sim.player())) take_over_from(load, *before);
        load.report("game.@player is now {}", now);
    }
    if (sim.room_of(sim.player()) != ObjectId::none) sim.set(ObjectId::game, Key::room, sim.room_of(sim.player()));
    sim.index_characters();
}

void reconcile_inventories(Reconciler& load) {
    for (const ObjectId item : load.sim.content.all(Kind::item)) {
        if (load.recorded("starting_items") != nullptr) {
            const bool moved_by_play = load.sim.assigned(item, Key::stacks) != nullptr;
            (moved_by_play ? add_starting_items : keep_starting_item)(load, item, old_starting_stacks(load, item));
        }
        if (load.sim.assigned(item, Key::stacks) != nullptr) rehome_stacks(load, item);
    }
    report_overfull(load);
}

}  // namespace dogear
