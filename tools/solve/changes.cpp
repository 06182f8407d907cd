// Applies changes to sets of states.
//
// `close` is Ciardo's saturation: a node is closed under all the changes that touch only its own cell and later ones
// before anything above it is. So each puzzle is worked through once, not once for each order of the others.
#include <algorithm>

#include "solve/sets.hpp"

namespace dogear::solver {

Change Sets::change(Set guard, const Pins& pins, const Pins& writes) {
    Answers answers;
    for (const Pin write : writes) {
        const auto pin = std::ranges::find(pins, write.cell, &Pin::cell);
        questions_.add_changes(write, pin != pins.end() ? std::optional(pin->mark) : std::nullopt, answers);
    }
    std::ranges::sort(answers);
    std::map<std::pair<Set, std::size_t>, Change> done;
    return write_below(guard, answers, done);
}

Change Sets::write_below(Set guard, std::span<const Answer> writes,
                         std::map<std::pair<Set, std::size_t>, Change>& done) {
    if (guard == nothing || writes.empty()) return guard;
    if (const auto known = done.find({guard, writes.size()}); known != done.end()) return known->second;
    const Node node = nodes_[guard];
    const std::uint32_t level = 2 * writes[0].place + 1;
    if (node.level >= level) {
        const Change rest = write_below(guard, writes.subspan(1), done);
        return done[{guard, writes.size()}] = make(level, nothing, std::array{rest}, writes[0].edge + 1);
    }
    const Change other = write_below(node.other, writes, done);
    std::vector<Set> edges;
    for (std::uint32_t i = node.low; i < node.end; ++i)
        edges.push_back(write_below(edge(guard, node.level, i), writes, done));
    return done[{guard, writes.size()}] = make(node.level, other, edges, node.low);
}

Set Sets::shift(Op op, Set set, Change change, Set within) {
    if (set == nothing || change == nothing || within == nothing) return nothing;
    const bool closes = op == Op::close_after || op == Op::close_before;
    if (change == everything && op == Op::close_after) return set;
    if (change == everything) return closes ? close(op, both(set, within), within) : both(set, within);
    return remembered(op, set, change, within, [&] {
        const Set moved = shift_node(op, set, change, within);
        return closes ? close(op, moved, within) : moved;
    });
}

Set Sets::shift_node(Op op, Set set, Change change, Set within) {
    const bool forward = op == Op::after || op == Op::close_after;
    const std::uint32_t level = nodes_[set].level;
    const Set sources = forward ? set : within;
    // Calls further down use the scratch beyond this one's, and leave it as they found it.
    const std::size_t first = scratch_.size();
    for (std::uint32_t from = nodes_[sources].low; from < nodes_[sources].end; ++from) {
        const Set source = edge(sources, level, from);
        const Change rest = edge(change, level, from);
        if (source == nothing || rest == nothing) continue;
        for (std::uint32_t i = low_of(rest, level + 1); i < width(rest, level + 1); ++i) {
            const Change below = edge(rest, level + 1, i);
            if (below == nothing) continue;
            const std::uint32_t to = i == 0 ? from : i - 1;
            const Set moved =
                forward ? shift(op, source, below, everything) : shift(op, edge(set, level, to), below, source);
            if (moved == nothing) continue;
            const std::size_t slot = first + (forward ? to : from);
            if (slot >= scratch_.size()) scratch_.resize(slot + 1, nothing);
            const Set joined = either(scratch_[slot], moved);
            scratch_[slot] = joined;
        }
    }
    const Set made = make(level, nothing, std::span(scratch_).subspan(first));
    scratch_.resize(first);
    return made;
}

Set Sets::close(Op op, Set set, Set within) {
    if (set <= everything || set == within) return set;
    return remembered(Op::close, set, within, 0, [&] {
        const Node node = nodes_[set];
        const std::size_t first = scratch_.size();
        for (std::uint32_t i = node.low; i < node.end; ++i) {
            const Set next = close(op, edge(set, node.level, i), edge(within, node.level, i));
            scratch_.push_back(next);
        }
        Set closed = make(node.level, nothing, std::span(scratch_).subspan(first), node.low);
        scratch_.resize(first);
        for (Set earlier = nothing; earlier != closed;) {
            earlier = closed;
            for (const Change change : changes_by_level_[node.level / 2])
                closed = either(closed, shift_node(op, closed, change, within));
            if (earlier != closed) budget_.check_time();
        }
        memo(Op::close, closed, within, 0) = {tag(Op::close), closed, within, 0, closed};
        return closed;
    });
}

Set Sets::close_all(Op op, Set set, std::span<const Change> changes, Set within) {
    ++epoch_;
    changes_by_level_.assign(questions_.size(), {});
    for (const Change change : changes) {
        if (change > everything) changes_by_level_[nodes_[change].level / 2].push_back(change);
    }
    return close(op, set, within);
}

Set Sets::all_after(Set set, std::span<const Change> changes) {
    return close_all(Op::close_after, set, changes, everything);
}

std::optional<Set> Sets::all_after(Set set, std::span<const Change> changes, std::uint64_t most_work) {
    most_work_ = work_ + most_work;
    std::optional<Set> all;
    try {
        all = all_after(set, changes);
    } catch (const Overworked&) {
        scratch_.clear();
    }
    most_work_ = UINT64_MAX;
    return all;
}

Set Sets::all_before(Set set, std::span<const Change> changes, Set within) {
    return close_all(Op::close_before, both(set, within), changes, within);
}

}  // namespace dogear::solver
