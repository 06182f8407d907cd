// Sets of states, as decision diagrams: a node asks for one cell's mark, and equal nodes are shared.
// Cells that do not depend on each other then add to a set's size instead of multiplying it.
//
// A change is a diagram too. Below the node that asks for a cell's old mark it may have one that gives the new.
#pragma once

#include <span>

#include "solve/questions.hpp"

namespace dogear::solver {

using Set = std::uint32_t;
using Change = std::uint32_t;
constexpr Set nothing = 0;
constexpr Set everything = 1;

class Sets {
public:
    Sets(Order order, const Budget& budget);

    Set where(const Pins& pins);
    Set only(const Marks& marks);
    Set both(Set a, Set b) { return combine(Op::both, a, b); }
    Set either(Set a, Set b) { return combine(Op::either, a, b); }
    Set without(Set a, Set b) { return combine(Op::without, a, b); }
    // The marks that these cells have in the set, whatever the others have.
    Set shadow(Set set, const std::set<CellId>& cells);

    bool has(Set set, const Marks& marks) const;
    // A member of the first, which must ask for every cell, that the second lacks. It makes no nodes.
    std::optional<Marks> one_without(Set a, Set b);
    // Changes the marks to those of a member, as far as the set asks for them.
    void pick(Set set, Marks& marks) const;
    // The same for a state that it lacks, made of the marks seen so far. False if it has them all.
    // Only where each cell has one level.
    bool pick_outside(Set set, const Cells& cells, Marks& marks) const;
    bool spreads_any() const { return questions_.spreads_any(); }
    std::size_t nodes_in(Set set) const;
    double count(Set set) const;

    // changes.cpp. The sets that these take must ask for every cell, as those built from `only` do.
    // The pins are some of what the guard requires.
    Change change(Set guard, const Pins& pins, const Pins& writes);
    // These add many at once, in pairs, which makes far fewer nodes than one at a time.
    Set either(Set set, std::vector<Set> more) { return combine_all(Op::either, set, std::move(more)); }
    Change join(Change change, std::vector<Change> more) { return combine_all(Op::join, change, std::move(more)); }
    Set after(Set set, Change change) { return shift(Op::after, set, change, everything); }
    Set before(Set set, Change change, Set within) { return shift(Op::before, set, change, within); }
    // All that the changes lead to from the set.
    Set all_after(Set set, std::span<const Change> changes);
    // The same, unless it takes more than this many steps.
    std::optional<Set> all_after(Set set, std::span<const Change> changes, std::uint64_t most_work);
    // All within a set that they lead from to another.
    Set all_before(Set set, std::span<const Change> changes, Set within);

private:
    enum class Op : std::uint32_t {
        both,
        either,
        without,
        join,
        inside,
        after,
        before,
        shadow,
        close,
        close_after,
        close_before
    };
    struct Node {
        std::uint32_t level = UINT32_MAX;  // twice the question's place in the order, plus 1 if it gives a new mark
        Set other = nothing;               // for every edge outside its range
        std::uint32_t low = 0;
        std::uint32_t end = 0;
        std::uint32_t first = 0;  // where its edges are kept
    };
    struct Overworked {};
    struct Memo {
        std::uint32_t op = UINT32_MAX;
        Set a = 0, b = 0, c = 0, result = 0;
    };

    // A node that gives a new mark has "unchanged" as its edge 0, and each mark one further on.
    Set edge(Set set, std::uint32_t level, std::uint32_t i) const {
        const Node& node = nodes_[set];
        if (node.level == level) return i >= node.low && i < node.end ? edges_[node.first + i - node.low] : node.other;
        return level % 2 == 0 || i == 0 ? set : nothing;
    }
    std::uint32_t low_of(Set set, std::uint32_t level) const {
        return nodes_[set].level == level ? nodes_[set].low : level % 2 == 1 ? 0 : UINT32_MAX;
    }
    std::uint32_t width(Set set, std::uint32_t level) const {
        return nodes_[set].level == level ? nodes_[set].end : level % 2;
    }
    std::span<const Set> edges_of(const Node& node) const {
        return std::span(edges_).subspan(node.first, node.end - node.low);
    }
    // The edges are those from `low` on.
    Set make(std::uint32_t level, Set other, std::span<const Set> edges, std::uint32_t low = 0);
    std::size_t slot_for(const Node& wanted, std::span<const Set> edges) const;
    void grow();
    void note_work();
    // Answers that depend on more than their arguments are kept apart by the epoch.
    std::uint32_t tag(Op op) const { return static_cast<std::uint32_t>(op) + (op >= Op::shadow ? epoch_ << 4U : 0); }
    Memo& memo(Op op, Set a, Set b, Set c);
    template <class Work>
    Set remembered(Op op, Set a, Set b, Set c, Work work) {
        if (const Memo& old = memo(op, a, b, c); old.op == tag(op) && old.a == a && old.b == b && old.c == c)
            return old.result;
        constexpr std::uint64_t between_checks = 1U << 10U;
        if (++work_ % between_checks == 0) note_work();
        const Set result = work();
        memo(op, a, b, c) = {tag(op), a, b, c, result};
        return result;
    }

    Set giving(Answers answers);
    Set combine(Op op, Set a, Set b);
    bool is_inside(Set a, Set b);
    Set combine_all(Op op, Set set, std::vector<Set> more);
    Set shadow_below(Set set, const std::vector<bool>& kept);
    Change write_below(Set guard, std::span<const Answer> writes, std::map<std::pair<Set, std::size_t>, Change>& done);
    Set shift(Op op, Set set, Change change, Set within);
    Set shift_node(Op op, Set set, Change change, Set within);
    Set close(Op op, Set set, Set within);
    Set close_all(Op op, Set set, std::span<const Change> changes, Set within);

    const Budget& budget_;
    Questions questions_;
    std::vector<Node> nodes_{2};
    std::vector<Set> edges_;
    std::vector<Set> table_;
    std::vector<Memo> memos_;
    std::vector<Set> scratch_;
    std::vector<std::vector<Change>> changes_by_level_;
    std::uint32_t epoch_ = 0;
    std::uint64_t work_ = 0;
    std::uint64_t most_work_ = UINT64_MAX;
};

}  // namespace dogear::solver
