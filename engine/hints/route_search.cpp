#include "hints/route_search.hpp"

#include <cmath>

#include "base/rng.hpp"
#include "base/text.hpp"

namespace dogear::hints {
namespace {

constexpr std::size_t weight_of_estimate = 2;
constexpr std::size_t long_shot = 6;  // added for a move that no rule recommends

}  // namespace

RouteSearch::RouteSearch(SearchContext common, const State& from, Fact goal, Relaxation relaxation, bool any_progress)
    : common_(common), goal_(goal), relaxation_(std::move(relaxation)), any_progress_(any_progress) {
    is_new(nodes_.emplace_back(SearchNode{from, read_facts(common.table, {common.content, from}).facts}));
    open_.push({});
}

std::optional<std::size_t> RouteSearch::estimate(const Facts& facts, std::size_t depth) {
    if (!relaxation_.spread(facts, goal_)) return std::nullopt;
    const std::vector<const Rule*> plan = relaxation_.plan({goal_});
    const auto moves = std::count_if(plan.begin(), plan.end(), [](const Rule* rule) { return rule->move != no_move; });
    return depth + weight_of_estimate * static_cast<std::size_t>(moves);
}

void RouteSearch::offer(std::size_t node, const Move& move, std::size_t estimate) {
    for (Move& variant : variants_of(move, {common_.content, nodes_[node].state}, common_.context))
        open_.push({estimate, ++candidates_, node, std::move(variant)});
}

void RouteSearch::expand(std::size_t node) {
    const Table& table = common_.table;
    const SearchNode& from = nodes_[node];
    const std::optional<std::size_t> here = estimate(from.facts, from.depth);
    if (!here) return;
    std::vector<std::size_t> best(table.moves.size(), SIZE_MAX);  // a move has a rule for each way that it can go
    for (const std::uint32_t id : RuleIds(relaxation_.applicable())) {
        const Rule& rule = table.rules[id];
        const std::optional<std::size_t> there = estimate(table.after(rule, from.facts), from.depth + 1);
        if (there) best[rule.move] = std::min(best[rule.move], *there);
    }
    for (std::size_t move = 0; move < best.size(); ++move) {
        if (best[move] != SIZE_MAX) offer(node, table.moves[move], best[move]);
    }
    if (from.state.background.empty()) return;
    if (table.has_waits) offer(node, {{input::Tick{ticks_per_second}}}, *here + 1);
    if (table.has_waits || any_progress_) offer(node, {{input::Tick{}}}, *here + long_shot);
}

// Facts leave out where people stand, the dice and the clock, so those count only where they may matter.
bool RouteSearch::is_new(const SearchNode& node) {
    std::uint64_t hash = 0;
    const auto mix = [&](auto more) { hash = Rng{hash ^ static_cast<std::uint64_t>(more)}.next(); };
    for (const Fact fact : node.facts) mix(fact);
    const Step* last = node.steps.empty() ? nullptr : &node.steps.back();
    if (last != nullptr && last->by_chance) mix(node.state.foreground.dice.state);
    if (last != nullptr && std::holds_alternative<input::WalkTo>(last->input)) {
        const Point at = std::get<input::WalkTo>(last->input).where;
        mix(std::llround(at.x));
        mix(std::llround(at.y));
    }
    for (const Script& script : node.state.background) {
        if (!common_.table.has_waits || script.frames.empty()) continue;
        for (const Frame& frame : script.frames) mix(frame.at);
        mix(std::max<Ticks>(0, script.frames.back().until - node.state.tick) / ticks_per_second);
    }
    for (const Walk& walk : node.state.walks) {
        if (common_.table.has_waits) mix((node.state.tick - walk.began) / ticks_per_second);
    }
    return seen_.insert(hash).second;
}

bool RouteSearch::has_arrived(const Facts& facts) const {
    const auto is_ahead = [&](Fact fact) { return common_.table.is_ahead(fact, nodes_[0].facts); };
    return holds(facts, goal_) || holds(facts, won) ||
           (any_progress_ && std::any_of(facts.begin(), facts.end(), is_ahead));
}

bool RouteSearch::advance() {
    const std::size_t most_moves = any_progress_ ? 5000 : 600;
    if (open_.empty() || moves_made_ == most_moves) return true;
    const Candidate next = open_.top();
    open_.pop();
    if (!next.move) {
        expand(next.node);
        return false;
    }
    ++moves_made_;
    const SearchNode& from = nodes_[next.node];
    Steps steps = make_move(common_.table, *next.move, {common_.content, from.state}, common_.context);
    if (steps.empty()) return false;
    const State state = steps.back().after;
    const World world{common_.content, state};
    const Reading reading = read_facts(common_.table, world);
    const Outlook outlook = common_.proof.outlook(world, reading);
    const bool arrived = has_arrived(reading.facts);
    // If the goal itself loses the game, it is too soon for it.
    if (outlook == Outlook::lost || (arrived && outlook == Outlook::unknown && common_.proof.seems_lost(reading)))
        return holds(reading.facts, goal_);
    SearchNode node{state, reading.facts, next.node, std::move(steps), from.depth + 1};
    if (arrived) {
        for (const SearchNode* at = &node; at != &nodes_[0]; at = &nodes_[at->parent])
            route.insert(route.begin(), at->steps.begin(), at->steps.end());
        return true;
    }
    if (!is_new(node)) return false;
    if (const std::optional<std::size_t> real = estimate(node.facts, node.depth)) {
        nodes_.push_back(std::move(node));
        open_.push({*real, 0, nodes_.size() - 1});
    }
    return false;
}

}  // namespace dogear::hints
