#include "hints/relaxation.hpp"
#include "puzzles/chart.hpp"

namespace dogear::hints {
namespace {

// A puzzle; or with `facts`, an outcome that several puzzles can each bring about.
struct Vertex {
    RuleIds rules{};
    Facts facts{};
    std::set<std::size_t> members{};  // of an outcome
    std::set<std::size_t> needs{};    // directly or not
};

class DependencyFinder {
public:
    DependencyFinder(const Table& table, const Facts& start) : table_(table), start_(start) {}

    std::vector<Puzzle> find() {
        add_puzzles();
        add_outcomes();
        for (std::size_t without = 0; without < vertices_.size(); ++without) find_what_needs(without);
        for (std::size_t id = 0; id < vertices_.size(); ++id) drop_implied_outcomes(id);
        for (std::size_t id = 0; id < vertices_.size(); ++id) {
            if (is_puzzle(id) && holds(table_.rules[vertices_[id].rules[0]].gives, won)) draw(id);
        }
        if (std::ranges::all_of(puzzles_, [this](const Puzzle& one) { return one.hero == puzzles_[0].hero; })) {
            for (Puzzle& puzzle : puzzles_) puzzle.hero = ObjectId::none;
        }
        return puzzles_;
    }

private:
    bool is_puzzle(std::size_t id) const { return vertices_[id].facts.empty(); }
    const Value& value_of(Fact fact) const {
        return table_.variable_for(fact)->values[fact - table_.variable_for(fact)->first];
    }
    std::optional<Fact> need_on(const Rule& rule, const Variable* variable) const {
        const auto need = std::ranges::find(rule.needs, variable, [&](Fact one) { return table_.variable_for(one); });
        return need != rule.needs.end() ? std::optional(*need) : std::nullopt;
    }
    static double quantity_in(const Value& stacks) {
        double total = 0;
        for (const Value& stack : stacks.list()) total += stack.list()[1].number();
        return total;
    }

    // What a rule does that makes it a puzzle. Of an item, that is only that there is more of it.
    Facts achievements(const Rule& rule) const {
        Facts facts;
        for (const Fact given : rule.gives) {
            const Variable* variable = table_.variable_for(given);
            if (given == won) facts.push_back(won);
            if (variable == nullptr || variable->key == Key::room || variable->key == Key::player) continue;
            const std::optional<Fact> old = need_on(rule, variable);
            if (variable->form == Variable::Form::stacks) {
                if (quantity_in(value_of(given)) > (old ? quantity_in(value_of(*old)) : 0)) facts.push_back(given);
            } else if (table_.is_ahead(given, old ? Facts{*old} : start_)) {
                facts.push_back(given);
            }
        }
        return facts;
    }

    // Moves that change the same things are one puzzle, as when a scone is bought with a coin or by asking.
    void add_puzzles() {
        Relaxation all(table_, all_rules(table_));
        all.spread(start_, std::nullopt);
        std::map<std::pair<std::uint32_t, ObjectId>, std::pair<RuleIds, std::set<std::uint32_t>>> by_move;
        for (std::uint32_t id = 0; id < table_.rules.size(); ++id) {
            const Rule& rule = table_.rules[id];
            const Facts facts = achievements(rule);
            if (rule.move == no_move || facts.empty() || !can_fire(all, id)) continue;
            const std::pair group(rule.move, hero_in(rule));
            by_move[group].first.push_back(id);
            for (const Fact fact : facts) by_move[group].second.insert(mark_of(fact, rule.move));
        }
        std::map<std::set<std::uint32_t>, std::size_t> by_effect;
        for (const auto& [group, found] : by_move) {
            const auto [place, is_new] = by_effect.emplace(found.second, vertices_.size());
            if (is_new) vertices_.emplace_back();
            std::ranges::copy(found.first, std::back_inserter(vertices_[place->second].rules));
        }
    }

    // The same for achievements that count as the same.
    std::uint32_t mark_of(Fact fact, std::uint32_t move) const {
        if (fact == won) {
            const auto same = std::ranges::find(table_.moves, table_.moves[move].ending, &Move::ending);
            return table_.facts + static_cast<std::uint32_t>(same - table_.moves.begin());
        }
        return table_.variable_for(fact)->form == Variable::Form::stacks ? table_.variable_for(fact)->first : fact;
    }

    void add_outcomes() {
        std::map<std::uint32_t, Vertex> by_mark;
        for (std::size_t id = 0; id < vertices_.size(); ++id) {
            for (const std::uint32_t rule : vertices_[id].rules) {
                for (const Fact fact : achievements(table_.rules[rule])) {
                    Vertex& outcome = by_mark[mark_of(fact, table_.rules[rule].move)];
                    outcome.members.insert(id);
                    if (!holds(outcome.facts, fact))
                        outcome.facts.insert(std::ranges::lower_bound(outcome.facts, fact), fact);
                }
            }
        }
        for (auto& entry : by_mark) {
            Vertex& outcome = entry.second;
            if (outcome.members.size() < 2) continue;
            for (const std::size_t member : outcome.members) {
                std::ranges::copy_if(vertices_[member].rules, std::back_inserter(outcome.rules), [&](std::uint32_t id) {
                    return std::ranges::any_of(achievements(table_.rules[id]),
                                               [&](Fact one) { return holds(outcome.facts, one); });
                });
            }
            vertices_.push_back(std::move(outcome));
        }
    }

    bool can_fire(const Relaxation& relaxation, std::uint32_t rule) const {
        return std::ranges::all_of(table_.rules[rule].needs, [&](Fact fact) { return relaxation.reaches(fact); });
    }

    void find_what_needs(std::size_t without) {
        std::vector<bool> gone(table_.rules.size());
        for (const std::uint32_t id : vertices_[without].rules) gone[id] = true;
        RuleIds rest = all_rules(table_);
        std::erase_if(rest, [&](std::uint32_t id) { return gone[id]; });
        Relaxation relaxation(table_, std::move(rest));
        relaxation.spread(start_, std::nullopt);
        for (Vertex& vertex : vertices_) {
            if (std::ranges::none_of(vertex.rules, [&](std::uint32_t id) { return can_fire(relaxation, id); }))
                vertex.needs.insert(without);
        }
    }

    // Needing an outcome says nothing new where every way to it is needed anyway, or only one way is.
    void drop_implied_outcomes(std::size_t id) {
        std::set<std::size_t>& needs = vertices_[id].needs;
        std::erase_if(needs, [&](std::size_t need) {
            return std::ranges::any_of(vertices_[need].members,
                                       [&](std::size_t one) { return one == id || needs.contains(one); });
        });
    }

    // The one object that this property holds in all of a puzzle's rules.
    ObjectId always_has(const Vertex& vertex, const std::function<ObjectId(const Rule&)>& object_in) const {
        std::set<ObjectId> found;
        for (const std::uint32_t id : vertex.rules) found.insert(object_in(table_.rules[id]));
        return found.size() == 1 ? *found.begin() : ObjectId::none;
    }
    ObjectId needed_value(const Rule& rule, ObjectId id, Key key) const {
        for (const Fact fact : rule.needs) {
            const Variable* variable = table_.variable_for(fact);
            if (variable != nullptr && variable->object == id && variable->key == key) return value_of(fact).object();
        }
        return ObjectId::none;
    }

    ObjectId hero_in(const Rule& rule) const { return needed_value(rule, ObjectId::game, Key::player); }

    // A rule that opens the menu in which this one applies, or else this one.
    const Rule& opener_of(const Rule& rule) const {
        const Variable* menu = table_.variables.data();
        const auto is_outside_menus = [&](const Rule& one) {
            return need_on(one, menu).value_or(menu->first) == menu->first;
        };
        if (is_outside_menus(rule)) return rule;
        for (const std::uint32_t id : table_.givers[*need_on(rule, menu)]) {
            if (is_outside_menus(table_.rules[id])) return table_.rules[id];
        }
        return rule;
    }

    Puzzle describe(const Vertex& vertex) const {
        const Rule& first = table_.rules[vertex.rules[0]];
        Puzzle puzzle{.move = first.move, .opener = opener_of(first).move, .wins = holds(first.gives, won)};
        puzzle.gives_item = !puzzle.wins && std::ranges::any_of(achievements(first), [this](Fact fact) {
            return table_.variable_for(fact)->form == Variable::Form::stacks;
        });
        puzzle.hero = always_has(vertex, [this](const Rule& rule) { return hero_in(rule); });
        puzzle.room = always_has(vertex, [this](const Rule& own) {
            const Rule& rule = opener_of(own);
            const ObjectId shown = needed_value(rule, ObjectId::game, Key::room);
            return shown != ObjectId::none || hero_in(rule) == ObjectId::none
                       ? shown
                       : needed_value(rule, hero_in(rule), Key::room);
        });
        return puzzle;
    }

    // Adds a puzzle after all that it needs. Gives nothing for one that is itself waiting to be added.
    std::optional<std::size_t> draw(std::size_t id) {
        if (const auto [place, is_new] = drawn_.try_emplace(id); !is_new) return place->second;
        const Vertex& vertex = vertices_[id];
        Puzzle puzzle = describe(vertex);
        const auto add_need = [&](std::size_t need, std::vector<std::size_t>& to) {
            const std::optional<std::size_t> number = draw(need);
            if (!number || std::ranges::count(to, *number) > 0) return;
            to.push_back(*number);
            puzzle.stage = std::max(puzzle.stage, puzzles_[*number].stage + 1);
        };
        for (const std::size_t need : vertex.needs) {
            const auto implies_it = [&](std::size_t other) { return vertices_[other].needs.contains(need); };
            if (std::ranges::any_of(vertex.needs, implies_it)) continue;
            if (is_puzzle(need)) add_need(need, puzzle.needs);
            for (const std::size_t member : vertices_[need].members) {
                if (!vertices_[member].needs.contains(id) && !vertices_[member].needs.contains(need))
                    add_need(member, puzzle.needs_some);
            }
        }
        puzzles_.push_back(std::move(puzzle));
        return drawn_[id] = puzzles_.size() - 1;
    }

    const Table& table_;
    const Facts& start_;
    std::vector<Vertex> vertices_;
    std::map<std::size_t, std::optional<std::size_t>> drawn_;
    std::vector<Puzzle> puzzles_;
};

}  // namespace

std::vector<Puzzle> find_puzzles(const Table& table, const Facts& start) {
    return DependencyFinder(table, start).find();
}

}  // namespace dogear::hints
