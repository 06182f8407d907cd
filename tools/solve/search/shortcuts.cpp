#include "solve/search/shortcuts.hpp"

#include <algorithm>

namespace dogear::solver {
namespace {

// Ways about are worked out in a small diagram of their own, which has only the navigation variables and the gates:
// those that a move to another room reads.
class ShortcutFinder {
public:
    ShortcutFinder(Search& search, const std::vector<const Rule*>& rules)
        : search_(search), vars_(search.model.vars), rules_(rules) {
        for (VarId id = 0; id < vars_.size(); ++id) navigates_.push_back(search.model.is_navigation(id));
        for (const Rule* rule : rules) {
            const auto is_room = [this](Assignment write) { return vars_[write.var].ref.key == Key::room; };
            if (!only_navigates(*rule) || std::ranges::none_of(rule->writes, is_room)) continue;
            for (const Assignment given : rule->required) {
                if (!navigates_[given.var]) gates_.insert(given.var);
            }
        }
        Levels levels;
        for (const VarId id : gates_) levels.push_back({id});
        for (auto id = static_cast<VarId>(vars_.size()); id-- > 0;) {
            if (navigates_[id]) levels.push_back({id});
        }
        map_.emplace(std::move(levels), search.budget);
    }

    Shortcuts find(std::span<const Valuation> landmarks) {
        sort_rules();
        Shortcuts found{rules_};
        constexpr std::size_t most_homes = 8;
        constexpr std::uint64_t most_work = 30'000'000;
        StateSet near_a_home = empty_set;
        for (const Valuation& landmark : landmarks) {
            if (landmark[Variables::menu] != Variables::no_menu || map_->contains(near_a_home, landmark)) continue;
            const auto add = [&] {
                found.homes.push_back(home_at(landmark));
                near_a_home = map_->unite(near_a_home, back_);
            };
            if (!map_->within_work(most_work, add) || found.homes.size() == most_homes) break;
        }
        std::vector<Rule> others;
        for (const Rule* rule : rules_) {
            if (!replaced_.contains(rule)) others.push_back({rule->required, rule->condition, rule->writes});
        }
        found.others = relations_of(others);
        return found;
    }

private:
    // One rule, or two in a row.
    struct Errand {
        Rule whole;
        std::vector<const Rule*> parts;
    };

    bool only_navigates(const Rule& rule) const {
        return rule.condition == full_set &&
               std::ranges::all_of(rule.writes, [this](Assignment write) { return navigates_[write.var]; });
    }
    bool is_on_map(Assignment one) const { return navigates_[one.var] || gates_.contains(one.var); }

    bool tests_navigation(StateSet condition) {
        if (condition <= full_set) return false;
        if (const auto known = tests_navigation_.find(condition); known != tests_navigation_.end())
            return known->second;
        const VarId id = search_.mdd->first_tested(condition);
        bool tests = navigates_[id];
        for (ValueIndex index = 0; !tests && index < vars_[id].values.size(); ++index)
            tests = tests_navigation(search_.mdd->below(condition, index));
        return tests_navigation_[condition] = tests;
    }

    static std::optional<Rule> in_a_row(const Rule& first, const Rule& second) {
        if (second.condition != full_set) return std::nullopt;
        Rule both{first.required, first.condition, second.writes};
        for (const Assignment given : second.required) {
            const auto written = std::ranges::find(first.writes, given.var, &Assignment::var);
            const auto read = std::ranges::find(first.required, given.var, &Assignment::var);
            if (written == first.writes.end() && read == first.required.end()) {
                both.required.push_back(given);
            } else if (given != (written != first.writes.end() ? *written : *read)) {
                return std::nullopt;
            }
        }
        for (const Assignment write : first.writes) {
            if (std::ranges::count(second.writes, write.var, &Assignment::var) == 0) both.writes.push_back(write);
        }
        return both;
    }

    // A menu that is about something, such as which item is being handed over, is not on the map. So the rule that
    // opens it is joined to each answer.
    void sort_rules() {
        std::map<ValueIndex, std::vector<const Rule*>> answers;
        for (const Rule* rule : rules_) {
            const auto menu = std::ranges::find(rule->required, Variables::menu, &Assignment::var);
            if (menu != rule->required.end() && menu->index != Variables::no_menu) answers[menu->index].push_back(rule);
        }
        std::vector<Relation> walks;
        const auto on_map = [this](Assignment one) { return is_on_map(one); };
        for (const Rule* rule : rules_) {
            if (only_navigates(*rule) && std::ranges::all_of(rule->required, on_map)) {
                walks.push_back(map_->relation(map_->matching(rule->required), rule->required, rule->writes));
                continue;
            }
            if (tests_navigation(rule->condition)) continue;
            errands_.push_back({{rule->required, rule->condition, rule->writes}, {rule}});
            const auto menu = std::ranges::find(rule->writes, Variables::menu, &Assignment::var);
            if (menu == rule->writes.end()) continue;
            for (const Rule* answer : answers[menu->index]) {
                if (std::optional<Rule> both = in_a_row(*rule, *answer)) errands_.push_back({*both, {rule, answer}});
            }
        }
        std::map<std::uint32_t, std::vector<Relation>> by_top;
        for (const Relation walk : walks) by_top[map_->top_level(walk)].push_back(walk);
        for (auto& [top, all] : by_top) walks_.push_back(map_->unite_relations(empty_set, std::move(all)));
    }

    // Copies a set of the gates' values from the map, leaving out each test that makes no difference.
    StateSet from_map(StateSet set) {
        if (set <= full_set) return set;
        if (const auto known = copies_.find(set); known != copies_.end()) return known->second;
        Mdd& mdd = *search_.mdd;
        const VarId id = map_->first_tested(set);
        std::set<StateSet> rests;
        std::vector<StateSet> cases;
        for (ValueIndex index = 0; index < vars_[id].values.size(); ++index) {
            const StateSet rest = *rests.insert(from_map(map_->below(set, index))).first;
            cases.push_back(mdd.intersect(mdd.matching({{id, index}}), rest));
        }
        return copies_[set] = rests.size() == 1 ? *rests.begin() : mdd.unite(empty_set, std::move(cases));
    }

    Home home_at(const Valuation& landmark) {
        Assignments place;
        std::set<VarId> mapped = gates_;
        std::vector<std::set<ValueIndex>> any_value(vars_.size());
        for (VarId id = 0; id < vars_.size(); ++id) {
            if (navigates_[id]) place.push_back({*mapped.insert(id).first, landmark[id]});
            for (ValueIndex index = 0; mapped.contains(id) && index < vars_[id].values.size(); ++index)
                any_value[id].insert(index);
        }
        const StateSet there = map_->intersect(map_->product(mapped, any_value), map_->matching(place));
        out_ = map_->forward_closure(there, walks_);
        back_ = map_->backward_closure(there, walks_, out_);

        // By what an errand needs and does on the map: the gates with which it can be run.
        std::map<std::pair<Assignments, Assignments>, StateSet> open_gates;
        std::set<std::tuple<Assignments, StateSet, Assignments>> made;
        for (const Errand& errand : errands_) {
            Assignments required;
            Assignments writes;
            const auto on_map = [this](Assignment one) { return is_on_map(one); };
            std::ranges::copy_if(errand.whole.required, std::back_inserter(required), on_map);
            std::ranges::copy_if(errand.whole.writes, std::back_inserter(writes), on_map);
            const auto [gates, is_new] = open_gates.try_emplace({required, writes});
            if (is_new) {
                const Relation relation = map_->relation(map_->matching(required), required, writes);
                gates->second = from_map(map_->project(map_->preimage(back_, relation, out_), gates_));
            }
            if (gates->second == empty_set) continue;
            replaced_.insert(errand.parts.begin(), errand.parts.end());
            const auto navigates = [this](Assignment one) { return navigates_[one.var]; };
            std::erase_if(required = errand.whole.required, navigates);
            std::erase_if(writes = errand.whole.writes, navigates);
            if (!writes.empty())
                made.emplace(required, search_.mdd->intersect(errand.whole.condition, gates->second), writes);
        }
        std::vector<Rule> shortcuts;
        shortcuts.reserve(made.size());
        for (const auto& [required, condition, writes] : made) shortcuts.push_back({required, condition, writes});
        return {search_.mdd->matching(place), relations_of(shortcuts)};
    }

    std::vector<Relation> relations_of(std::span<const Rule> rules) {
        std::vector<Relation> relations;
        for (const auto& part : search_.parts_of(rules)) relations.push_back(part.second);
        return relations;
    }

    Search& search_;
    const Variables& vars_;
    const std::vector<const Rule*>& rules_;
    std::vector<bool> navigates_;  // by variable
    std::set<VarId> gates_;
    std::optional<Mdd> map_;
    std::vector<Relation> walks_;  // on the map
    StateSet out_ = empty_set;     // on the map: what can be reached from the latest home
    StateSet back_ = empty_set;    // and the part of that from which there is a way back
    std::vector<Errand> errands_;
    std::set<const Rule*> replaced_;
    std::map<StateSet, StateSet> copies_;
    std::map<StateSet, bool> tests_navigation_;
};

}  // namespace

Shortcuts find_shortcuts(Search& search, const std::vector<const Rule*>& rules, std::span<const Valuation> landmarks) {
    return ShortcutFinder(search, rules).find(landmarks);
}

}  // namespace dogear::solver
