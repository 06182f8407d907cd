// Finds the states in which an action plainly cannot be taken, so that it need not be tried in each kind of them.
#include <algorithm>

#include "solve/search/search.hpp"

namespace dogear::solver {

// Each of these adds the variables that it tests to `support`.
StateSet Search::with_value(PropertyRef ref, const Value& value, std::set<VarId>& support) {
    const std::optional<VarId> id = model.vars.whole(ref);
    if (!id) return World{model.content, model.start}.get(ref.object, ref.key) == value ? full_set : empty_set;
    support.insert(*id);
    return mdd->matching({{*id, model.vars.intern({}, *id, value)}});
}

StateSet Search::in_room(ObjectId room, std::set<VarId>& support) {
    const PropertyRef shown{ObjectId::game, Key::room};
    if (!model.vars.room_follows_player()) return with_value(shown, room, support);
    StateSet player_there = empty_set;
    for (const ObjectId hero : model.slice.flow.heroes()) {
        player_there = mdd->unite(player_there, mdd->intersect(with_value({ObjectId::game, Key::player}, hero, support),
                                                               with_value({hero, Key::room}, room, support)));
    }
    return mdd->unite(with_value(shown, room, support), mdd->intersect(with_value(shown, {}, support), player_there));
}

// Those in which the player does not hold it, as far as the values met so far go.
StateSet Search::without_item(ObjectId item, std::set<VarId>& support) {
    const std::optional<VarId> id = model.vars.part_of({item, Key::stacks}, Variable::Form::stacks);
    if (!id) return empty_set;
    support.insert(*id);
    StateSet states = empty_set;
    for (const ObjectId hero : model.slice.flow.heroes()) {
        const Value holder = World{model.content, model.start}.holder(hero);
        const StateSet playing = with_value({ObjectId::game, Key::player}, hero, support);
        for (const auto& [stacks, index] : model.vars[*id].indices) {
            if (std::ranges::none_of(stacks.list(), [&](const Value& stack) { return stack.list()[0] == holder; }))
                states = mdd->unite(states, mdd->intersect(playing, mdd->matching({{*id, index}})));
        }
    }
    return states;
}

StateSet Search::plainly_impossible(const Action& action, std::set<VarId>& support) {
    const auto at_menu = [this](ValueIndex menu) { return mdd->matching({{Variables::menu, menu}}); };
    support.insert(Variables::menu);
    if (std::holds_alternative<input::Choose>(action.input) || std::holds_alternative<input::Answer>(action.input))
        return mdd->unite(at_menu(Variables::no_menu), at_menu(Variables::unsettled));
    if (action.resumes) return mdd->unite(at_menu(Variables::no_menu), at_menu(Variables::unsettled));
    if (action.process) {
        const VarId id = *support.insert(Variables::of_process(*action.process)).first;
        return mdd->unite(at_menu(Variables::unsettled), mdd->matching({{id, Variables::idle}}));
    }
    if (action.when_called || action.solves != nullptr) return at_menu(Variables::unsettled);
    StateSet possible = at_menu(action.settles ? Variables::unsettled : Variables::no_menu);
    if (action.room != ObjectId::none) possible = mdd->intersect(possible, in_room(action.room, support));
    const auto* act = std::get_if<input::Act>(&action.input);
    if (act != nullptr && act->item != ObjectId::none)
        possible = mdd->subtract(possible, without_item(act->item, support));
    if (act != nullptr && model.content[act->target].kind == Kind::character) {
        const auto [met, is_new] = meetings_.try_emplace(act->target);
        for (const ObjectId room : is_new ? model.content.all(Kind::room) : std::vector<ObjectId>()) {
            auto& [states, tested] = met->second;
            const StateSet there = with_value({act->target, Key::room}, room, tested);
            if (there != empty_set) states = mdd->unite(states, mdd->intersect(there, in_room(room, tested)));
        }
        possible = mdd->intersect(possible, met->second.first);
        support.insert(met->second.second.begin(), met->second.second.end());
    }
    return mdd->subtract(full_set, possible);
}

}  // namespace dogear::solver
