// Improves an order of variables by simulated annealing.
//
// At each level, a diagram must remember those variables above that share a rule with one below, and each of them can
// double its width. The cost of an order is the sum of these widths.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "solve/search/search.hpp"

namespace dogear::solver {
namespace {

class Annealer {
public:
    // Variables that are in just the same groups stay together, as one unit.
    Annealer(const std::vector<VarId>& order, const std::vector<std::vector<VarId>>& groups) {
        std::map<VarId, std::vector<std::size_t>> memberships;
        const std::set<VarId> movable(order.begin(), order.end());
        std::set<std::vector<VarId>> distinct;
        for (std::vector<VarId> group : groups) {
            std::erase_if(group, [&](VarId id) { return !movable.contains(id); });
            if (group.size() < 2 || !distinct.insert(group).second) continue;
            for (const VarId id : group) memberships[id].push_back(distinct.size());
        }
        std::map<std::vector<std::size_t>, std::size_t> units;
        std::map<std::size_t, std::vector<std::size_t>> members;
        for (const VarId id : order) {
            const auto [unit, is_new] = units.try_emplace(memberships[id], units_.size());
            if (is_new) units_.emplace_back();
            units_[unit->second].push_back(id);
            for (const std::size_t group : is_new ? unit->first : std::vector<std::size_t>())
                members[group].push_back(unit->second);
        }
        neighbours_.resize(units_.size());
        for (const auto& group : members) {
            for (const std::size_t unit : group.second)
                std::ranges::copy(group.second, std::back_inserter(neighbours_[unit]));
        }
        for (std::vector<std::size_t>& near : neighbours_) {
            std::ranges::sort(near);
            near.erase(std::unique(near.begin(), near.end()), near.end());
            size_ += near.size() + 1;
        }
        constexpr double growth = 1.5;  // less than 2, since what is remembered is seldom independent
        constexpr double widest = 200;
        for (std::size_t cut = 0; cut <= units_.size(); ++cut)
            widths_.push_back(std::pow(growth, std::min(static_cast<double>(cut), widest)));
    }

    std::vector<VarId> run() {
        std::vector<std::size_t> order(units_.size());
        std::iota(order.begin(), order.end(), 0);
        constexpr std::size_t most_work = 40'000'000;
        const std::size_t steps = order.size() < 3 ? 0 : std::min(most_work / size_, 4 * order.size() * order.size());
        double cost = cost_of(order);
        std::vector<std::size_t> changed;
        for (std::size_t step = 0; step < steps; ++step) {
            changed = order;
            move_block(changed);
            const double next = cost_of(changed);
            constexpr double hottest = 0.02;
            const double tolerance = hottest * static_cast<double>(steps - step) / static_cast<double>(steps);
            if (next > cost * (1 + tolerance * static_cast<double>(below(100)) / 100)) continue;
            order.swap(changed);
            cost = next;
        }
        std::vector<VarId> vars;
        for (const std::size_t unit : order) vars.insert(vars.end(), units_[unit].begin(), units_[unit].end());
        return vars;
    }

private:
    std::size_t below(std::size_t end) { return static_cast<std::size_t>(dice_.next() % end); }

    // Moves a run of units, perhaps turned round, to beside a neighbour of its first.
    void move_block(std::vector<std::size_t>& order) {
        const auto at = [&](std::size_t place) { return order.begin() + static_cast<std::ptrdiff_t>(place); };
        const std::size_t first = below(order.size());
        const std::size_t end = first + 1 + below(1 + below(1 + below(order.size() - first)));
        const std::vector<std::size_t>& near = neighbours_[order[first + below(end - first)]];
        const auto goal = near.empty() || below(4) == 0
                              ? at(below(order.size() + 1))
                              : std::ranges::find(order, dice_.pick(near)) + static_cast<std::ptrdiff_t>(below(2));
        if (below(2) == 0) std::reverse(at(first), at(end));
        if (goal < at(first)) std::rotate(goal, at(first), at(end));
        if (goal > at(end)) std::rotate(at(first), at(end), goal);
    }

    // What is remembered can be counted on either side of a level, and the smaller count holds.
    double cost_of(const std::vector<std::size_t>& order) {
        places_.resize(order.size());
        changes_.assign(order.size(), {});
        for (std::size_t place = 0; place < order.size(); ++place) places_[order[place]] = place;
        for (std::size_t place = 0; place < order.size(); ++place) {
            std::size_t low = place;
            std::size_t high = place;
            for (const std::size_t unit : neighbours_[order[place]]) {
                low = std::min(low, places_[unit]);
                high = std::max(high, places_[unit]);
            }
            ++changes_[place].first;
            --changes_[high].first;
            ++changes_[low].second;
            --changes_[place].second;
        }
        double cost = 0;
        int from_above = 0;
        int from_below = 0;
        for (const auto& change : changes_) {
            from_above += change.first;
            from_below += change.second;
            cost += widths_[static_cast<std::size_t>(std::min(from_above, from_below))];
        }
        return cost;
    }

    std::vector<std::vector<VarId>> units_;
    std::vector<std::vector<std::size_t>> neighbours_;  // by unit
    std::size_t size_ = 0;                              // the work of finding one cost
    std::vector<double> widths_;                        // by how many units are remembered
    std::vector<std::size_t> places_;
    std::vector<std::pair<int, int>> changes_;
    Rng dice_;
};

}  // namespace

std::vector<VarId> refine_order(const std::vector<VarId>& order, const std::vector<std::vector<VarId>>& groups) {
    return Annealer(order, groups).run();
}

}  // namespace dogear::solver
