// Says whether the states that follow from one state can be won, where the solver's proof covers them.
#pragma once

#include "hints/reader.hpp"
#include "hints/relaxation.hpp"

namespace dogear::hints {

enum class Outlook : std::uint8_t { unknown, winnable, lost };

class Proof {
public:
    // `same_game` is whether the table's fingerprint is the content's.
    Proof(const Table& table, bool same_game, const World& start);

    Outlook outlook(const World& world, const Reading& reading);
    // A guess, for a state whose outlook is unknown. It only keeps a search from going that way.
    bool seems_lost(const Reading& reading);
    // Whether a win from one state with these facts shows that any other with them can be won.
    bool facts_suffice(const Reading& reading) const { return fits_ && table_.facts_suffice && reading.recognised; }

private:
    Outlook look_up(const Reading& reading);
    bool may_hold(Node top, const Facts& facts);

    const Table& table_;
    bool fits_;  // the table is of this game, and its constants hold
    bool start_seems_lost_ = false;
    std::vector<bool> visited_;  // by node
    std::optional<Relaxation> relaxation_;
};

}  // namespace dogear::hints
