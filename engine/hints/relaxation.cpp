#include "hints/relaxation.hpp"

#include <numeric>
#include <queue>

namespace dogear::hints {
namespace {

constexpr std::uint32_t no_rule = UINT32_MAX;

}  // namespace

RuleIds all_rules(const Table& table) {
    RuleIds all(table.rules.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

Relaxation::Relaxation(const Table& table, RuleIds rules, const std::vector<bool>& avoided)
    : table_(table), rules_(std::move(rules)), first_user_(table.facts + 2) {
    constexpr double last_resort = 1e12;
    at_first_.reserve(rules_.size());
    for (const std::uint32_t id : rules_) {
        const Rule& rule = table.rules[id];
        const bool is_avoided = rule.move < avoided.size() && avoided[rule.move];
        at_first_.push_back({rule.move == no_move ? 0 : is_avoided ? last_resort : 1, rule.needs.size()});
        for (const Fact fact : rule.needs) ++first_user_[fact + 2];
    }
    std::partial_sum(first_user_.begin(), first_user_.end(), first_user_.begin());
    users_.resize(first_user_.back());
    for (std::uint32_t place = 0; place < rules_.size(); ++place) {
        for (const Fact fact : table.rules[rules_[place]].needs) users_[first_user_[fact + 1]++] = place;
    }
}

bool Relaxation::spread(const Facts& from, std::optional<Fact> goal) {
    // Sums can double with each step of a long story, and must stay finite.
    constexpr double dearest = 1e300;
    progress_ = at_first_;
    costs_.assign(table_.facts, HUGE_VAL);
    supporters_.assign(table_.facts, no_rule);
    applicable_.clear();
    using Entry = std::pair<double, Fact>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto settle = [&](Fact fact, double cost) {
        for (std::uint32_t user = first_user_[fact]; user < first_user_[fact + 1]; ++user) {
            Progress& progress = progress_[users_[user]];
            progress.cost = std::min(progress.cost + cost, dearest);
            if (--progress.unmet > 0) continue;
            const std::uint32_t id = rules_[users_[user]];
            const Rule& rule = table_.rules[id];
            if (cost == 0 && rule.move != no_move) applicable_.push_back(id);
            for (const Fact given : rule.gives) {
                if (progress.cost >= costs_[given]) continue;
                costs_[given] = progress.cost;
                supporters_[given] = id;
                open.emplace(progress.cost, given);
            }
        }
    };
    for (const Fact fact : from) costs_[fact] = 0;
    for (const Fact fact : from) settle(fact, 0);
    while (!open.empty() && (!goal || open.top().first < costs_[*goal])) {
        const Entry next = open.top();
        open.pop();
        if (next.first == costs_[next.second]) settle(next.second, next.first);
    }
    return goal && reaches(*goal);
}

const Rule* Relaxation::supporter(Fact fact) const {
    return supporters_[fact] == no_rule ? nullptr : &table_.rules[supporters_[fact]];
}

std::vector<const Rule*> Relaxation::plan(const Facts& goals) const {
    std::vector<const Rule*> rules;
    const auto want = [&](Fact fact) {
        const Rule* rule = supporter(fact);
        if (rule != nullptr && std::find(rules.begin(), rules.end(), rule) == rules.end()) rules.push_back(rule);
    };
    for (const Fact goal : goals) want(goal);
    for (std::size_t next = 0; next < rules.size(); ++next) {
        for (const Fact fact : rules[next]->needs) want(fact);
    }
    return rules;
}

}  // namespace dogear::hints
