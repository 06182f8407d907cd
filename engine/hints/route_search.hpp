// Searches the real game, best first, for steps that make one fact true.
//
// The rules say which moves to try and how promising each is. A move is made, by `step`, only when it is the most
// promising one left, so a search costs little more than the steps that it finds.
#pragma once

#include <deque>
#include <queue>
#include <set>

#include "hints/moves.hpp"
#include "hints/proof.hpp"

namespace dogear::hints {

// What every search for one hint works with.
struct SearchContext {
    const Content& content;
    const Table& table;
    Proof& proof;
    SimContext& context;
};

class RouteSearch {
public:
    // With `any_progress`, every move is tried, and any step that cannot be taken back will do in place of the goal.
    RouteSearch(SearchContext common, const State& from, Fact goal, Relaxation relaxation, bool any_progress);

    // Makes one move. Gives true when the search is over.
    bool advance();

    Steps route;  // empty if none was found

private:
    struct SearchNode {
        State state;
        Facts facts;
        std::size_t parent = 0;
        Steps steps{};  // from the parent
        std::size_t depth = 0;
    };
    // A move to make from a node; or with no move, a node that turned out to be farther off than it had seemed.
    struct Candidate {
        std::size_t estimate = 0;  // of the whole route's length, with what is left weighted
        std::size_t number = 0;    // in the order of making, which settles ties alike on every platform
        std::size_t node = 0;
        std::optional<Move> move{};
        bool operator<(const Candidate& other) const {
            return estimate != other.estimate ? estimate > other.estimate : number > other.number;
        }
    };

    std::optional<std::size_t> estimate(const Facts& facts, std::size_t depth);
    void expand(std::size_t node);
    void offer(std::size_t node, const Move& move, std::size_t estimate);
    bool is_new(const SearchNode& node);
    bool has_arrived(const Facts& facts) const;

    SearchContext common_;
    Fact goal_;
    Relaxation relaxation_;
    bool any_progress_;
    std::deque<SearchNode> nodes_;
    std::priority_queue<Candidate> open_;
    std::set<std::uint64_t> seen_;
    std::size_t candidates_ = 0;
    std::size_t moves_made_ = 0;
};

}  // namespace dogear::hints
