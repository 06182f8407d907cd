#include "solve/sets.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace dogear::solver {
namespace {

constexpr std::uint32_t any_other = UINT32_MAX;

std::uint64_t stir(std::uint64_t hash, std::uint64_t more) {
    hash = (hash + more) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 29U);
}

}  // namespace

Sets::Sets(Order order, const Budget& budget)
    : budget_(budget), questions_(std::move(order)), table_(1024), memos_(1024) {}

std::size_t Sets::slot_for(const Node& wanted, std::span<const Set> edges) const {
    std::uint64_t hash = stir(stir(stir(1, wanted.level), wanted.other), wanted.low);
    for (const Set next : edges) hash = stir(hash, next);
    for (;; ++hash) {
        const std::size_t slot = hash & (table_.size() - 1);
        const Node& node = nodes_[table_[slot]];
        if (table_[slot] == nothing || (node.level == wanted.level && node.other == wanted.other &&
                                        node.low == wanted.low && std::ranges::equal(edges, edges_of(node))))
            return slot;
    }
}

void Sets::grow() {
    table_.assign(table_.size() * 2, nothing);
    for (Set set = everything + 1; set < nodes_.size(); ++set)
        table_[slot_for(nodes_[set], edges_of(nodes_[set]))] = set;
}

void Sets::note_work() {
    budget_.check_time();
    if (work_ > most_work_) throw Overworked{};
    // An answer that is forgotten has to be worked out again, with all below it.
    constexpr std::size_t most_memos = 1U << 22U;
    if (memos_.size() >= most_memos || memos_.size() >= std::max<std::size_t>(table_.size(), work_ / 64)) return;
    memos_.resize(memos_.size() * 2);
    std::copy_n(memos_.begin(), memos_.size() / 2, memos_.begin() + static_cast<std::ptrdiff_t>(memos_.size() / 2));
}

Set Sets::make(std::uint32_t level, Set other, std::span<const Set> edges, std::uint32_t low) {
    while (!edges.empty() && edges.back() == other) edges = edges.first(edges.size() - 1);
    if (edges.empty()) return other;
    for (; edges[0] == other; ++low) edges = edges.subspan(1);
    const Node node{level, other, low, low + static_cast<std::uint32_t>(edges.size()),
                    static_cast<std::uint32_t>(edges_.size())};
    if (level % 2 == 1 && node.end == 1) return edges[0];
    const std::size_t slot = slot_for(node, edges);
    if (table_[slot] != nothing) return table_[slot];
    // With the tables, and the room that a vector needs as it grows, these keep the search under 1 GiB.
    constexpr std::size_t most_nodes = 8'000'000;
    constexpr std::size_t most_edges = 56'000'000;
    if (nodes_.size() > most_nodes || edges_.size() > most_edges) throw Stuck{"the search reached its limit of memory"};
    const auto made = static_cast<Set>(nodes_.size());
    nodes_.push_back(node);
    edges_.insert(edges_.end(), edges.begin(), edges.end());
    table_[slot] = made;
    if (nodes_.size() * 2 > table_.size()) grow();
    return made;
}

Sets::Memo& Sets::memo(Op op, Set a, Set b, Set c) {
    return memos_[stir(stir(stir(stir(1, tag(op)), a), b), c) & (memos_.size() - 1)];
}

Set Sets::giving(Answers answers) {
    std::ranges::sort(answers, std::greater());
    Set set = everything;
    for (const Answer answer : answers) set = make(2 * answer.place, nothing, std::array{set}, answer.edge);
    return set;
}

Set Sets::where(const Pins& pins) {
    Answers answers;
    for (const Pin pin : pins) answers.push_back(questions_.telling(pin));
    return giving(std::move(answers));
}

Set Sets::only(const Marks& marks) {
    Answers answers;
    for (std::uint32_t place = 0; place < questions_.size(); ++place)
        answers.push_back({place, questions_.edge_for(place, marks[questions_.cell_at(place)])});
    return giving(std::move(answers));
}

Set Sets::combine(Op op, Set a, Set b) {
    if (op != Op::without && a > b) std::swap(a, b);
    if (a == b) return op == Op::without ? nothing : a;
    if (a == nothing) return op == Op::both || op == Op::without ? nothing : b;
    if (op == Op::without && b <= everything) return b == nothing ? a : nothing;
    if (a == everything && op == Op::both) return b;
    if (a == everything && op == Op::either) return a;
    return remembered(op, a, b, 0, [&] {
        const std::uint32_t level = std::min(nodes_[a].level, nodes_[b].level);
        const std::uint32_t size = std::max(width(a, level), width(b, level));
        const Set other = combine(op, edge(a, level, any_other), edge(b, level, any_other));
        const std::size_t first = scratch_.size();
        const std::uint32_t low = std::min(low_of(a, level), low_of(b, level));
        for (std::uint32_t i = low; i < size; ++i) {
            const Set next = combine(op, edge(a, level, i), edge(b, level, i));
            scratch_.push_back(next);
        }
        const Set made = make(level, other, std::span(scratch_).subspan(first), low);
        scratch_.resize(first);
        return made;
    });
}

Set Sets::combine_all(Op op, Set set, std::vector<Set> more) {
    for (std::size_t apart = 1; apart < more.size(); apart *= 2) {
        for (std::size_t i = 0; i + apart < more.size(); i += 2 * apart)
            more[i] = combine(op, more[i], more[i + apart]);
    }
    return more.empty() ? set : combine(op, set, more[0]);
}

Set Sets::shadow(Set set, const std::set<CellId>& cells) {
    std::vector<bool> kept;
    for (std::uint32_t place = 0; place < questions_.size(); ++place) {
        if (!cells.contains(questions_.cell_at(place))) continue;
        kept.resize(std::size_t{2} * place + 1);
        kept.back() = true;
    }
    ++epoch_;
    return shadow_below(set, kept);
}

Set Sets::shadow_below(Set set, const std::vector<bool>& kept) {
    const Node node = nodes_[set];
    if (node.level >= kept.size()) return set == nothing ? nothing : everything;
    return remembered(Op::shadow, set, 0, 0, [&] {
        const std::size_t first = scratch_.size();
        Set any = nothing;
        for (std::uint32_t i = node.low; i < node.end; ++i) {
            const Set next = shadow_below(edge(set, node.level, i), kept);
            if (kept[node.level]) scratch_.push_back(next);
            if (!kept[node.level]) any = either(any, next);
        }
        if (kept[node.level]) any = make(node.level, nothing, std::span(scratch_).subspan(first), node.low);
        scratch_.resize(first);
        return any;
    });
}

bool Sets::has(Set set, const Marks& marks) const {
    while (set > everything) {
        const std::uint32_t level = nodes_[set].level;
        set = edge(set, level, questions_.edge_for(level / 2, marks[questions_.cell_at(level / 2)]));
    }
    return set == everything;
}

bool Sets::is_inside(Set a, Set b) {
    if (a == nothing || b == everything || a == b || b == nothing) return a == nothing || b != nothing;
    return everything == remembered(Op::inside, a, b, 0, [&] {
               const Node node = nodes_[a];
               for (std::uint32_t i = node.low; i < node.end; ++i) {
                   const Set next = edge(a, node.level, i);
                   if (next != nothing && !is_inside(next, edge(b, node.level, i))) return nothing;
               }
               return everything;
           });
}

std::optional<Marks> Sets::one_without(Set a, Set b) {
    if (is_inside(a, b)) return std::nullopt;
    Marks marks(questions_.cells());
    while (a != everything) {
        const std::uint32_t level = nodes_[a].level;
        std::uint32_t i = 0;
        while (is_inside(edge(a, level, i), edge(b, level, i))) ++i;
        questions_.learn({level / 2, i}, marks);
        a = edge(a, level, i);
        b = edge(b, level, i);
    }
    return marks;
}

void Sets::pick(Set set, Marks& marks) const {
    while (set > everything) {
        const std::uint32_t level = nodes_[set].level;
        std::uint32_t i = 0;
        while (edge(set, level, i) == nothing) ++i;
        questions_.learn({level / 2, i}, marks);
        set = edge(set, level, i);
    }
}

bool Sets::pick_outside(Set set, const Cells& cells, Marks& marks) const {
    std::unordered_set<Set> full{everything};
    const std::function<bool(Set)> has_gap = [&](Set next) {
        if (next == nothing || !full.insert(next).second) return next == nothing;
        const std::uint32_t level = nodes_[next].level;
        const CellId cell = questions_.cell_at(level / 2);
        for (std::uint32_t mark = 0; mark < cells[cell].values.size(); ++mark) {
            if (!has_gap(edge(next, level, mark))) continue;
            marks[cell] = mark;
            return true;
        }
        return false;
    };
    return has_gap(set);
}

std::size_t Sets::nodes_in(Set set) const {
    std::vector<bool> seen(nodes_.size());
    std::size_t total = 0;
    for (std::vector<Set> open{set}; !open.empty();) {
        const Set next = open.back();
        open.pop_back();
        if (seen[next]) continue;
        seen[next] = true;
        ++total;
        std::ranges::copy(edges_of(nodes_[next]), std::back_inserter(open));
    }
    return total;
}

double Sets::count(Set set) const {
    std::unordered_map<Set, double> counts{{nothing, 0}, {everything, 1}};
    const std::function<double(Set)> below = [&](Set next) {
        if (const auto known = counts.find(next); known != counts.end()) return known->second;
        double total = 0;
        for (const Set child : edges_of(nodes_[next])) total += below(child);
        return counts[next] = total;
    };
    return below(set);
}

}  // namespace dogear::solver
