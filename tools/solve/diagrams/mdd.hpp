// Sets of states, as multi-valued decision diagrams (MDDs). A node tests one variable and has an edge for each value,
// and equal nodes are shared. Variables that do not depend on each other then add to a set's size instead of
// multiplying it. A set is the number of its top node, so equal sets have equal numbers.
//
// A transition relation is a diagram too. Below the node that tests a variable's old value, it may have a node that
// gives the new one. A set is called total if it tests every variable on every path, as unions of singletons do.
#pragma once

#include <span>

#include "solve/diagrams/variable_order.hpp"

namespace dogear::solver {

using StateSet = std::uint32_t;
using Relation = std::uint32_t;
constexpr StateSet empty_set = 0;
constexpr StateSet full_set = 1;

class Mdd {
public:
    Mdd(Levels levels, const Budget& budget);

    StateSet matching(const Assignments& required);
    // The states in which each of these variables has one of the values listed for it. It tests them on every path.
    StateSet product(const std::set<VarId>& vars, std::span<const std::set<ValueIndex>> values);
    StateSet singleton(const Valuation& valuation);
    StateSet intersect(StateSet a, StateSet b) { return combine(Op::intersect, a, b); }
    StateSet unite(StateSet a, StateSet b) { return combine(Op::unite, a, b); }
    StateSet subtract(StateSet a, StateSet b) { return combine(Op::subtract, a, b); }

    bool contains(StateSet set, const Valuation& valuation) const;
    // A member of `a`, which must be total, that `b` lacks. It makes no nodes.
    std::optional<Valuation> one_outside(StateSet a, StateSet b);
    // Up to so many such members, which differ in what `b` tests. `a` need only test every variable that `b` does, and
    // the rest are as in `base`.
    std::vector<Valuation> some_outside(StateSet a, StateSet b, const Valuation& base, std::size_t most);
    // The states that agree with some member of a total set on these variables.
    StateSet project(StateSet set, const std::set<VarId>& kept);
    // The same set as one in diagrams of another order. `done` keeps the results for later calls.
    StateSet copy_of(const Mdd& other, StateSet set, const Variables& vars, std::map<StateSet, StateSet>& done);
    std::size_t nodes_in(StateSet set) const;
    double count(StateSet set) const;
    bool is_inside(StateSet a, StateSet b);  // `a` must be total

    std::uint32_t top_level(Relation relation) const { return nodes_[relation].level / 2; }

    std::uint64_t work() const { return work_; }
    // Does the job unless that takes more than so much work, and gives whether it did.
    bool within_work(std::uint64_t most, const std::function<void()>& job);
    // For writing out a set that is neither empty nor full: the variable that it tests first, and where a value leads.
    VarId first_tested(StateSet set) const { return order_.var_at(nodes_[set].level / 2); }
    StateSet below(StateSet set, ValueIndex index) const {
        return edge(set, nodes_[set].level, order_.edge_for(nodes_[set].level / 2, index));
    }

    // saturation.cpp. The sets that relations are applied to must be total.
    // The relation that makes these writes in the guard's states. `required` is some of what the guard implies.
    // Each variable of `scrambled` may also keep its value, or take any up to the one given. It must have one level.
    Relation relation(StateSet guard, const Assignments& required, const Assignments& writes,
                      const Assignments& scrambled = {});
    // These unite many at once, in pairs, which makes far fewer nodes than one at a time.
    StateSet unite(StateSet set, std::vector<StateSet> more) { return combine_all(Op::unite, set, std::move(more)); }
    Relation unite_relations(Relation relation, std::vector<Relation> more) {
        return combine_all(Op::unite_relations, relation, std::move(more));
    }
    StateSet image(StateSet set, Relation relation) { return apply(Op::image, set, relation, full_set); }
    StateSet preimage(StateSet set, Relation relation, StateSet within) {
        return apply(Op::preimage, set, relation, within);
    }
    // Every state that any series of the relations leads to from the set.
    StateSet forward_closure(StateSet set, std::span<const Relation> relations);
    // Every state of `within` from which some series of the relations leads into the set.
    StateSet backward_closure(StateSet set, std::span<const Relation> relations, StateSet within);

private:
    enum class Op : std::uint32_t {
        intersect,
        unite,
        subtract,
        unite_relations,
        inside,
        image,
        preimage,
        project,
        saturate
    };
    struct Node {
        std::uint32_t level = UINT32_MAX;  // twice its depth in the order, plus 1 if it gives a new value
        StateSet other = empty_set;        // the child for every edge outside [low, end)
        std::uint32_t low = 0;
        std::uint32_t end = 0;
        std::uint32_t first = 0;  // where its children start in edges_
    };
    struct Slot {
        std::uint32_t hash = 0;
        StateSet set = empty_set;
    };
    struct TooMuchWork {
        const Mdd* in;
    };
    struct Memo {
        std::uint32_t op = UINT32_MAX;
        StateSet a = 0, b = 0, c = 0, result = 0;
    };

    // In a node that gives a new value, edge 0 means "unchanged", and edge n + 1 means value n.
    StateSet edge(StateSet set, std::uint32_t level, std::uint32_t i) const {
        const Node& node = nodes_[set];
        if (node.level == level) return i >= node.low && i < node.end ? edges_[node.first + i - node.low] : node.other;
        return level % 2 == 0 || i == 0 ? set : empty_set;
    }
    std::uint32_t low_of(StateSet set, std::uint32_t level) const {
        return nodes_[set].level == level ? nodes_[set].low : level % 2 == 1 ? 0 : UINT32_MAX;
    }
    std::uint32_t width(StateSet set, std::uint32_t level) const {
        return nodes_[set].level == level ? nodes_[set].end : level % 2;
    }
    std::span<const StateSet> edges_of(const Node& node) const {
        return std::span(edges_).subspan(node.first, node.end - node.low);
    }
    // Finds or adds a node. `edges` holds the children from edge `low` on.
    StateSet make(std::uint32_t level, StateSet other, std::span<const StateSet> edges, std::uint32_t low = 0);
    // The same, where `child` gives the child for each edge. It may itself make nodes.
    template <class Child>
    StateSet build(std::uint32_t level, StateSet other, std::uint32_t low, std::uint32_t end, Child child) {
        const std::size_t first = scratch_.size();
        for (std::uint32_t i = low; i < end; ++i) scratch_.push_back(child(i));
        const StateSet made = make(level, other, std::span(scratch_).subspan(first), low);
        scratch_.resize(first);
        return made;
    }
    void grow();
    void note_work();
    // Projection and saturation depend on more than their arguments, so each call has a new epoch in the cache.
    std::uint32_t tag(Op op) const { return static_cast<std::uint32_t>(op) + (op >= Op::project ? epoch_ << 4U : 0); }
    Memo& memo(Op op, StateSet a, StateSet b, StateSet c);
    template <class Work>
    StateSet cached(Op op, StateSet a, StateSet b, StateSet c, Work work) {
        if (const Memo& old = memo(op, a, b, c); old.op == tag(op) && old.a == a && old.b == b && old.c == c)
            return old.result;
        constexpr std::uint64_t between_checks = 1U << 10U;
        if (++work_ % between_checks == 0) note_work();
        const StateSet result = work();
        memo(op, a, b, c) = {tag(op), a, b, c, result};
        return result;
    }

    StateSet path_of(Branches branches);
    StateSet combine(Op op, StateSet a, StateSet b);
    StateSet combine_all(Op op, StateSet set, std::vector<StateSet> more);
    Relation write_below(StateSet guard, std::span<const Branch> writes,
                         std::map<std::pair<StateSet, std::size_t>, Relation>& done);
    StateSet apply(Op op, StateSet set, Relation relation, StateSet within);
    StateSet apply_at_node(Op op, StateSet set, Relation relation, StateSet within);
    StateSet saturate(Op op, StateSet set, StateSet within);
    StateSet saturate_all(Op op, StateSet set, std::span<const Relation> relations, StateSet within);

    const Budget& budget_;
    VariableOrder order_;
    std::vector<Node> nodes_{2};
    std::vector<StateSet> edges_;
    std::vector<Slot> table_;        // a hash table of all nodes, which keeps them unique
    std::vector<Memo> memos_;        // a cache of results, in which a new one replaces an old
    std::vector<StateSet> scratch_;  // a stack of the children of nodes that are being built
    std::vector<std::vector<Relation>> relations_by_level_;
    std::uint32_t epoch_ = 0;
    std::uint64_t work_ = 0;
    std::uint64_t most_work_ = UINT64_MAX;
};

}  // namespace dogear::solver
