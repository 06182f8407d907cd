// Applies transition relations to sets of states.
//
// `saturate` is Ciardo's saturation: a node is closed under all the relations that touch only its own level and lower
// ones before anything above it is. So each puzzle is worked through once, not once for each order of the others.
#include <algorithm>

#include "solve/diagrams/mdd.hpp"

namespace dogear::solver {

Relation Mdd::relation(StateSet guard, const Assignments& required, const Assignments& writes,
                       const Assignments& scrambled) {
    Branches branches;
    for (const Assignment last : scrambled) branches.emplace_back(order_.branch_for(last)).and_below = true;
    for (const Assignment write : writes) {
        if (std::ranges::count(scrambled, write.var, &Assignment::var) > 0) continue;
        const auto given = std::ranges::find(required, write.var, &Assignment::var);
        order_.add_written_branches(write, given != required.end() ? std::optional(given->index) : std::nullopt,
                                    branches);
    }
    std::ranges::sort(branches);
    std::map<std::pair<StateSet, std::size_t>, Relation> done;
    return write_below(guard, branches, done);
}

Relation Mdd::write_below(StateSet guard, std::span<const Branch> writes,
                          std::map<std::pair<StateSet, std::size_t>, Relation>& done) {
    if (guard == empty_set || writes.empty()) return guard;
    if (const auto known = done.find({guard, writes.size()}); known != done.end()) return known->second;
    const Node node = nodes_[guard];
    const std::uint32_t level = 2 * writes[0].depth + 1;
    if (node.level >= level) {
        const Relation rest = write_below(guard, writes.subspan(1), done);
        const std::uint32_t end = writes[0].edge + 2;
        return done[{guard, writes.size()}] = build(level, empty_set, writes[0].and_below ? 0 : end - 1, end,
                                                    [rest](std::uint32_t /*i*/) { return rest; });
    }
    const auto child = [&](std::uint32_t i) { return write_below(edge(guard, node.level, i), writes, done); };
    const Relation other = write_below(node.other, writes, done);
    return done[{guard, writes.size()}] = build(node.level, other, node.low, node.end, child);
}

StateSet Mdd::apply(Op op, StateSet set, Relation relation, StateSet within) {
    if (set == empty_set || relation == empty_set || within == empty_set) return empty_set;
    if (relation == full_set) return intersect(set, within);
    return cached(op, set, relation, within, [&] { return apply_at_node(op, set, relation, within); });
}

StateSet Mdd::apply_at_node(Op op, StateSet set, Relation relation, StateSet within) {
    const bool forward = op == Op::image;
    const std::uint32_t level = nodes_[set].level;
    const StateSet sources = forward ? set : within;
    // Calls further down use the scratch beyond this one's, and leave it as they found it.
    const std::size_t first = scratch_.size();
    for (std::uint32_t from = nodes_[sources].low; from < nodes_[sources].end; ++from) {
        const StateSet source = edge(sources, level, from);
        const Relation rest = edge(relation, level, from);
        if (source == empty_set || rest == empty_set) continue;
        for (std::uint32_t i = low_of(rest, level + 1); i < width(rest, level + 1); ++i) {
            const Relation below = edge(rest, level + 1, i);
            if (below == empty_set) continue;
            const std::uint32_t to = i == 0 ? from : i - 1;
            const StateSet moved =
                forward ? apply(op, source, below, full_set) : apply(op, edge(set, level, to), below, source);
            if (moved == empty_set) continue;
            const std::size_t slot = first + (forward ? to : from);
            if (slot >= scratch_.size()) scratch_.resize(slot + 1, empty_set);
            const StateSet joined = unite(scratch_[slot], moved);  // this may move the scratch
            scratch_[slot] = joined;
        }
    }
    const StateSet made = make(level, empty_set, std::span(scratch_).subspan(first));
    scratch_.resize(first);
    return made;
}

StateSet Mdd::saturate(Op op, StateSet set, StateSet within) {
    if (set <= full_set || set == within) return set;
    return cached(Op::saturate, set, within, 0, [&] {
        const std::uint32_t level = nodes_[set].level;
        const auto close_below = [&](StateSet open) {
            const auto child = [&](std::uint32_t i) {
                return saturate(op, edge(open, level, i), edge(within, level, i));
            };
            return build(level, empty_set, nodes_[open].low, nodes_[open].end, child);
        };
        // What a relation leads to is mostly known already, so it joins the set before the levels below are closed.
        const std::vector<Relation>& relations = relations_by_level_[level / 2];
        StateSet closed = close_below(set);
        for (std::size_t i = 0, idle = 0; idle < relations.size(); i = (i + 1) % relations.size()) {
            const StateSet wider = unite(closed, apply_at_node(op, closed, relations[i], within));
            idle = wider == closed ? idle + 1 : 0;
            if (wider != closed) closed = close_below(wider);
        }
        memo(Op::saturate, closed, within, 0) = {tag(Op::saturate), closed, within, 0, closed};
        return closed;
    });
}

StateSet Mdd::saturate_all(Op op, StateSet set, std::span<const Relation> relations, StateSet within) {
    ++epoch_;
    relations_by_level_.assign(order_.size(), {});
    for (const Relation relation : relations) {
        if (relation > full_set) relations_by_level_[nodes_[relation].level / 2].push_back(relation);
    }
    return saturate(op, set, within);
}

StateSet Mdd::forward_closure(StateSet set, std::span<const Relation> relations) {
    return saturate_all(Op::image, set, relations, full_set);
}

StateSet Mdd::backward_closure(StateSet set, std::span<const Relation> relations, StateSet within) {
    return saturate_all(Op::preimage, intersect(set, within), relations, within);
}

}  // namespace dogear::solver
