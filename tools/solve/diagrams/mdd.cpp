#include "solve/diagrams/mdd.hpp"

#include <algorithm>
#include <unordered_map>

namespace dogear::solver {
namespace {

constexpr std::uint32_t any_other = UINT32_MAX;

std::uint64_t mix(std::uint64_t hash, std::uint64_t more) {
    hash = (hash + more) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 29U);
}

}  // namespace

Mdd::Mdd(Levels levels, const Budget& budget)
    : budget_(budget), order_(std::move(levels)), table_(1024), memos_(1024) {}

void Mdd::grow() {
    for (const Slot entry : std::exchange(table_, std::vector<Slot>(table_.size() * 2))) {
        if (entry.set == empty_set) continue;
        std::size_t slot = entry.hash & (table_.size() - 1);
        while (table_[slot].set != empty_set) slot = (slot + 1) & (table_.size() - 1);
        table_[slot] = entry;
    }
}

bool Mdd::within_work(std::uint64_t most, const std::function<void()>& job) {
    most_work_ = work_ + most;
    bool done = true;
    try {
        job();
    } catch (const TooMuchWork& stopped) {
        if (stopped.in != this) throw;
        scratch_.clear();
        done = false;
    }
    most_work_ = UINT64_MAX;
    return done;
}

void Mdd::note_work() {
    budget_.check_time();
    if (work_ > most_work_) throw TooMuchWork{this};
    // The cache grows with the work, because a result that it loses has to be worked out again, with all below it.
    constexpr std::size_t most_memos = 1U << 22U;
    if (memos_.size() >= most_memos || memos_.size() >= std::max<std::size_t>(table_.size(), work_ / 64)) return;
    memos_.resize(memos_.size() * 2);
    std::copy_n(memos_.begin(), memos_.size() / 2, memos_.begin() + static_cast<std::ptrdiff_t>(memos_.size() / 2));
}

StateSet Mdd::make(std::uint32_t level, StateSet other, std::span<const StateSet> edges, std::uint32_t low) {
    while (!edges.empty() && edges.back() == other) edges = edges.first(edges.size() - 1);
    if (edges.empty()) return other;
    for (; edges[0] == other; ++low) edges = edges.subspan(1);
    const Node node{level, other, low, low + static_cast<std::uint32_t>(edges.size()),
                    static_cast<std::uint32_t>(edges_.size())};
    if (level % 2 == 1 && node.end == 1) return edges[0];
    std::uint64_t mixed = mix(mix(mix(1, level), other), low);
    for (const StateSet next : edges) mixed = mix(mixed, next);
    const auto hash = static_cast<std::uint32_t>(mixed);
    std::size_t slot = hash & (table_.size() - 1);
    for (; table_[slot].set != empty_set; slot = (slot + 1) & (table_.size() - 1)) {
        if (table_[slot].hash != hash) continue;
        const Node& old = nodes_[table_[slot].set];
        if (old.level == level && old.other == other && old.low == low && std::ranges::equal(edges, edges_of(old)))
            return table_[slot].set;
    }
    // With the tables, and the room that a vector needs as it grows, these keep the search under 1 GiB.
    constexpr std::size_t most_nodes = 8'000'000;
    constexpr std::size_t most_edges = 56'000'000;
    if (nodes_.size() > most_nodes || edges_.size() > most_edges)
        throw NoProof{"the search reached its limit of memory", {}, NoProof::Kind::limit};
    const auto made = static_cast<StateSet>(nodes_.size());
    nodes_.push_back(node);
    edges_.insert(edges_.end(), edges.begin(), edges.end());
    table_[slot] = {hash, made};
    if (nodes_.size() * 2 > table_.size()) grow();
    return made;
}

Mdd::Memo& Mdd::memo(Op op, StateSet a, StateSet b, StateSet c) {
    return memos_[mix(mix(mix(mix(1, tag(op)), a), b), c) & (memos_.size() - 1)];
}

StateSet Mdd::path_of(Branches branches) {
    std::ranges::sort(branches, std::greater());
    StateSet set = full_set;
    for (const Branch branch : branches) set = make(2 * branch.depth, empty_set, std::array{set}, branch.edge);
    return set;
}

StateSet Mdd::matching(const Assignments& required) {
    Branches branches;
    for (const Assignment given : required) branches.push_back(order_.branch_for(given));
    return path_of(std::move(branches));
}

StateSet Mdd::product(const std::set<VarId>& vars, std::span<const std::set<ValueIndex>> values) {
    StateSet all = full_set;
    for (const VarId id : vars) {
        std::vector<StateSet> each;
        for (const ValueIndex index : values[id]) each.push_back(path_of(order_.all_branches_for({id, index})));
        all = intersect(all, unite(empty_set, std::move(each)));
    }
    return all;
}

StateSet Mdd::singleton(const Valuation& valuation) {
    Branches branches;
    for (std::uint32_t depth = 0; depth < order_.size(); ++depth)
        branches.push_back({depth, order_.edge_for(depth, valuation[order_.var_at(depth)])});
    return path_of(std::move(branches));
}

StateSet Mdd::combine(Op op, StateSet a, StateSet b) {
    if (op != Op::subtract && a > b) std::swap(a, b);
    if (a == b) return op == Op::subtract ? empty_set : a;
    if (a == empty_set) return op == Op::intersect || op == Op::subtract ? empty_set : b;
    if (op == Op::subtract && b <= full_set) return b == empty_set ? a : empty_set;
    if (a == full_set && op == Op::intersect) return b;
    if (a == full_set && op == Op::unite) return a;
    return cached(op, a, b, 0, [&] {
        const std::uint32_t level = std::min(nodes_[a].level, nodes_[b].level);
        const auto child = [&](std::uint32_t i) { return combine(op, edge(a, level, i), edge(b, level, i)); };
        const std::uint32_t low = std::min(low_of(a, level), low_of(b, level));
        return build(level, child(any_other), low, std::max(width(a, level), width(b, level)), child);
    });
}

StateSet Mdd::combine_all(Op op, StateSet set, std::vector<StateSet> more) {
    for (std::size_t apart = 1; apart < more.size(); apart *= 2) {
        for (std::size_t i = 0; i + apart < more.size(); i += 2 * apart)
            more[i] = combine(op, more[i], more[i + apart]);
    }
    return more.empty() ? set : combine(op, set, more[0]);
}

bool Mdd::contains(StateSet set, const Valuation& valuation) const {
    while (set > full_set) {
        const std::uint32_t level = nodes_[set].level;
        set = edge(set, level, order_.edge_for(level / 2, valuation[order_.var_at(level / 2)]));
    }
    return set == full_set;
}

bool Mdd::is_inside(StateSet a, StateSet b) {
    if (a == empty_set || b == full_set || a == b || b == empty_set) return a == empty_set || b != empty_set;
    return full_set == cached(Op::inside, a, b, 0, [&] {
               const Node node = nodes_[a];
               for (std::uint32_t i = node.low; i < node.end; ++i) {
                   const StateSet next = edge(a, node.level, i);
                   if (next != empty_set && !is_inside(next, edge(b, node.level, i))) return empty_set;
               }
               return full_set;
           });
}

std::optional<Valuation> Mdd::one_outside(StateSet a, StateSet b) {
    if (is_inside(a, b)) return std::nullopt;
    Valuation valuation(order_.vars());
    while (a != full_set) {
        const std::uint32_t level = nodes_[a].level;
        std::uint32_t i = 0;
        while (is_inside(edge(a, level, i), edge(b, level, i))) ++i;
        order_.assign_from({level / 2, i}, valuation);
        a = edge(a, level, i);
        b = edge(b, level, i);
    }
    return valuation;
}

std::vector<Valuation> Mdd::some_outside(StateSet a, StateSet b, const Valuation& base, std::size_t most) {
    std::vector<Valuation> found;
    Valuation valuation = base;
    const std::function<void(StateSet, StateSet)> descend = [&](StateSet from, StateSet without) {
        if (found.size() == most || is_inside(from, without)) return;
        if (from == full_set) return found.push_back(valuation);
        const Node node = nodes_[from];
        for (std::uint32_t i = node.low; i < node.end; ++i) {
            if (is_inside(edge(from, node.level, i), edge(without, node.level, i))) continue;
            order_.assign_from({node.level / 2, i}, valuation);
            descend(edge(from, node.level, i), edge(without, node.level, i));
            if (nodes_[without].level != node.level) break;
        }
    };
    descend(a, b);
    return found;
}

StateSet Mdd::project(StateSet set, const std::set<VarId>& kept) {
    ++epoch_;
    std::vector<bool> keeps(order_.size());
    std::uint32_t end = 0;
    for (std::uint32_t depth = 0; depth < order_.size(); ++depth) {
        keeps[depth] = kept.contains(order_.var_at(depth));
        if (keeps[depth]) end = depth + 1;
    }
    const std::function<StateSet(StateSet)> below = [&](StateSet from) {
        if (from == empty_set || nodes_[from].level / 2 >= end) return from == empty_set ? empty_set : full_set;
        return cached(Op::project, from, 0, 0, [&] {
            const Node node = nodes_[from];
            const auto child = [&](std::uint32_t i) { return below(edge(from, node.level, i)); };
            if (keeps[node.level / 2]) return build(node.level, empty_set, node.low, node.end, child);
            StateSet any = empty_set;
            for (std::uint32_t i = node.low; i < node.end; ++i) any = unite(any, child(i));
            return any;
        });
    };
    return below(set);
}

StateSet Mdd::copy_of(const Mdd& other, StateSet set, const Variables& vars, std::map<StateSet, StateSet>& done) {
    if (set <= full_set) return set;
    if (const auto known = done.find(set); known != done.end()) return known->second;
    const Node node = other.nodes_[set];
    const VarId var = other.order_.var_at(node.level / 2);
    StateSet copy = empty_set;
    StateSet unmet = copy_of(other, node.other, vars, done);  // for the values that have no number yet
    for (ValueIndex index = 0; index < vars[var].values.size(); ++index) {
        const StateSet child = other.edge(set, node.level, other.order_.edge_for(node.level / 2, index));
        const StateSet with_value = matching({{var, index}});
        copy = unite(copy, intersect(with_value, copy_of(other, child, vars, done)));
        unmet = subtract(unmet, with_value);
    }
    return done[set] = unite(copy, unmet);
}

std::size_t Mdd::nodes_in(StateSet set) const {
    std::vector<bool> seen(nodes_.size());
    std::size_t total = 0;
    for (std::vector<StateSet> open{set}; !open.empty();) {
        const StateSet next = open.back();
        open.pop_back();
        if (seen[next]) continue;
        seen[next] = true;
        ++total;
        std::ranges::copy(edges_of(nodes_[next]), std::back_inserter(open));
    }
    return total;
}

double Mdd::count(StateSet set) const {
    std::unordered_map<StateSet, double> counts{{empty_set, 0}, {full_set, 1}};
    const std::function<double(StateSet)> below = [&](StateSet next) {
        if (const auto known = counts.find(next); known != counts.end()) return known->second;
        double total = 0;
        for (const StateSet child : edges_of(nodes_[next])) total += below(child);
        return counts[next] = total;
    };
    return below(set);
}

}  // namespace dogear::solver
