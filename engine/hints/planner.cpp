#include "hints/planner.hpp"

namespace dogear::hints {
namespace {

bool is_menu(const Table& table, Fact fact) {
    return table.variable_for(fact) != nullptr && table.variable_for(fact)->form == Variable::Form::menu;
}

bool is_no_menu(const Table& table, Fact fact) {
    return is_menu(table, fact) && fact == table.variable_for(fact)->first;
}

}  // namespace

Planner::Planner(SearchContext common, State from)
    : common_(common),
      from_(std::move(from)),
      facts_(read_facts(common.table, {common.content, from_}).facts),
      ahead_(common.table.facts),
      tried_(common.table.moves.size()) {
    for (Fact fact = 0; fact < ahead_.size(); ++fact) ahead_[fact] = common.table.is_ahead(fact, facts_);
}

bool Planner::is_puzzle(const Rule& rule) const {
    return std::any_of(rule.gives.begin(), rule.gives.end(), [&](Fact fact) { return ahead_[fact]; });
}

// Of a game's endings, hints keep to the one with the fewest puzzles left.
std::vector<const Rule*> Planner::shortest_way_to_win(const Relaxation& relaxation) const {
    const Table& table = common_.table;
    std::map<std::uint32_t, std::pair<double, const Rule*>> cheapest;  // by move
    for (const std::uint32_t id : table.givers[won]) {
        const Rule& rule = table.rules[id];
        double cost = 0;
        for (const Fact fact : rule.needs) cost += relaxation.cost(fact);
        auto& best = cheapest.try_emplace(rule.move, HUGE_VAL, nullptr).first->second;
        if (cost < best.first) best = {cost, &rule};
    }
    std::vector<const Rule*> shortest;
    std::size_t least = SIZE_MAX;
    for (const auto& [move, best] : cheapest) {
        if (best.second == nullptr) continue;
        std::vector<const Rule*> way = relaxation.plan(best.second->needs);
        way.push_back(best.second);
        std::size_t length = 0;
        for (const Rule* rule : way) length += !is_puzzle(*rule) ? 0 : tried_[rule->move] ? table.rules.size() : 1;
        if (length < least) shortest = std::move(way);
        least = std::min(least, length);
    }
    return shortest;
}

std::optional<Fact> Planner::choose_puzzle() {
    const Table& table = common_.table;
    Relaxation relaxation(table, all_rules(table), tried_);
    relaxation.spread(facts_, std::nullopt);
    const auto changes_room = [&](const Rule* rule) {
        const bool switches =
            rule->move != no_move && std::holds_alternative<input::SwitchHero>(table.moves[rule->move].inputs.at(0));
        return !switches && std::any_of(rule->gives.begin(), rule->gives.end(), [&](Fact fact) {
            return table.variable_for(fact) != nullptr && table.variable_for(fact)->key == Key::room;
        });
    };
    const auto is_menu_closed = [&](Fact fact) { return is_no_menu(table, fact); };
    const bool in_menu = std::none_of(facts_.begin(), facts_.end(), is_menu_closed);
    std::optional<Fact> goal;
    std::size_t least = SIZE_MAX;
    for (const Rule* rule : shortest_way_to_win(relaxation)) {
        if (!is_puzzle(*rule) || tried_[rule->move]) continue;
        const std::vector<const Rule*> before = relaxation.plan(rule->needs);
        if (std::any_of(before.begin(), before.end(), [&](const Rule* other) { return is_puzzle(*other); })) continue;
        // What can be done in this room comes before going elsewhere.
        constexpr std::size_t journey = 4;
        std::size_t distance = changes_room(rule) ? journey : 0;
        for (const Rule* other : before) distance += other->move == no_move ? 0 : changes_room(other) ? journey : 1;
        // And what can be done on the screen that is open comes before leaving it.
        constexpr std::size_t leaving = 100;
        for (const Rule* other : before)
            distance += in_menu && std::any_of(other->gives.begin(), other->gives.end(), is_menu_closed) ? leaving : 0;
        if (distance >= least) continue;
        least = distance;
        trying_ = rule->move;
        // A score rises with many puzzles, so the fact that fewest rules give is the one that marks this puzzle.
        goal.reset();
        for (const Fact fact : rule->gives) {
            if (ahead_[fact] && (!goal || table.givers[fact].size() < table.givers[*goal].size())) goal = fact;
        }
    }
    return goal;
}

RuleIds Planner::rules_toward(Fact goal) const {
    const Table& table = common_.table;
    // Nearly every rule needs no menu to be open. So closing one is wanted only where a wanted rule may open it.
    std::vector<RuleIds> in_menu(table.facts);
    for (std::uint32_t id = 0; id < table.rules.size(); ++id) {
        for (const Fact fact : table.rules[id].needs) {
            if (is_menu(table, fact) && !is_no_menu(table, fact)) in_menu[fact].push_back(id);
        }
    }
    RuleIds chosen;
    std::vector<bool> considered(table.rules.size());
    const auto consider = [&](const RuleIds& rules) {
        for (const std::uint32_t id : rules) {
            const Rule& rule = table.rules[id];
            if (considered[id]) continue;
            considered[id] = true;
            const bool is_later =
                std::any_of(rule.needs.begin(), rule.needs.end(), [&](Fact one) { return ahead_[one]; });
            const bool is_other = is_puzzle(rule) && (!holds(rule.gives, goal) || tried_[rule.move]);
            if (!is_later && !is_other) chosen.push_back(id);
        }
    };
    consider(table.givers[goal]);
    for (const Fact fact : facts_) consider(in_menu[fact]);
    std::vector<bool> wanted(table.facts);
    for (std::size_t next = 0; next < chosen.size(); ++next) {
        const Rule& rule = table.rules[chosen[next]];
        for (const Fact fact : rule.needs) {
            if (!wanted[fact] && !is_no_menu(table, fact)) consider(table.givers[fact]);
            wanted[fact] = true;
        }
        for (const Fact fact : rule.gives) consider(in_menu[fact]);
    }
    std::sort(chosen.begin(), chosen.end());
    return chosen;
}

bool Planner::advance() {
    if (!search_) {
        constexpr std::size_t most_tries = 12;
        const Table& table = common_.table;
        const std::optional<Fact> goal = ++tries_ <= most_tries ? choose_puzzle() : std::nullopt;
        if (!goal) trying_ = no_move;
        search_.emplace(common_, from_, goal.value_or(won),
                        Relaxation(table, goal ? rules_toward(*goal) : all_rules(table)), !goal);
        return false;
    }
    if (!search_->advance()) return false;
    route = std::move(search_->route);
    search_.reset();
    if (!route.empty() || trying_ == no_move) return true;
    tried_[trying_] = true;
    return false;
}

}  // namespace dogear::hints
