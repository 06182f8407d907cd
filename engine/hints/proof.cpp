#include "hints/proof.hpp"

namespace dogear::hints {

Proof::Proof(const Table& table, bool same_game, const World& start) : table_(table), fits_(same_game) {
    for (const auto& [id, key] : table.constants)
        fits_ = fits_ && start.get(id, key) == start.content.default_value(id, key);
    start_seems_lost_ = look_up(read_facts(table, start)) == Outlook::lost;
}

bool Proof::may_hold(Node top, const Facts& facts) {
    if (top <= everything) return top == everything;
    visited_.assign(table_.nodes.size(), false);
    for (std::vector<Node> open{top}; !open.empty();) {
        const std::uint32_t* node = &table_.nodes[open.back()];
        open.pop_back();
        for (const std::uint32_t* edge = node + 1; edge < node + 1 + std::size_t{2} * *node; edge += 2) {
            const Node next = edge[1];
            if (next == nothing || visited_[next] || !holds(facts, edge[0])) continue;
            if (next == everything) return true;
            visited_[next] = true;
            open.push_back(next);
        }
    }
    return false;
}

Outlook Proof::look_up(const Reading& reading) {
    if (!reading.recognised || may_hold(table_.doubtful, reading.facts)) return Outlook::unknown;
    const bool safe = may_hold(table_.safe, reading.facts);
    return safe == may_hold(table_.lost, reading.facts) ? Outlook::unknown : safe ? Outlook::winnable : Outlook::lost;
}

Outlook Proof::outlook(const World& world, const Reading& reading) {
    if (world.ended()) return holds(reading.facts, won) ? Outlook::winnable : Outlook::lost;
    return fits_ && table_.proved ? look_up(reading) : Outlook::unknown;
}

bool Proof::seems_lost(const Reading& reading) {
    if (!start_seems_lost_ && look_up(reading) == Outlook::lost) return true;
    if (!relaxation_) relaxation_.emplace(table_, all_rules(table_));
    return !relaxation_->spread(reading.facts, won);
}

}  // namespace dogear::hints
