// Reads the facts of a real State, and looks them up in what the solver proved.
#pragma once

#include "hints/table.hpp"
#include "state/world.hpp"

namespace dogear::hints {

// A state as the table sees it. Where several values of a variable may be the right one, it has them all.
struct Reading {
    Facts facts;
    bool recognised = true;  // every value is one that the solver met
};

Reading read_facts(const Table& table, const World& world);

enum class Outlook : std::uint8_t { unknown, winnable, lost };

// Says whether the states that follow from one state can be won, where the solver's proof covers them.
class Proof {
public:
    // `same_game` is whether the table's fingerprint is the content's.
    Proof(const Table& table, bool same_game, const World& start);

    Outlook outlook(const World& world, const Reading& reading);

private:
    bool may_hold(Node top, const Facts& facts);

    const Table& table_;
    bool applies_;
    std::vector<bool> visited_;  // by node
};

}  // namespace dogear::hints
