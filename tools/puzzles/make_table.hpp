// Turns what the solver learns about a game into a hint table (see engine/hints/table.hpp).
#pragma once

#include "hints/table.hpp"
#include "solve/solve.hpp"

namespace dogear::hints {

struct MadeTable {
    std::string text;     // as encode_table gives it, or "" if the solver came upon no way to win and has no proof
    Diagnostics why_not;  // if it has no proof
};

// Where the solver gives up, the table has the rules that it had learnt, or that it learns by guessing, and no proof.
// Throws a LocatedError if the game fails as it starts, or the options' save is refused.
MadeTable make_table(const std::shared_ptr<const Content>& content, SolveOptions options);

// table_cache.cpp. The same for a new game, but a table is made only once for the same files, and is then kept in the
// user's cache folder. It takes about a minute at most, and throws an Error once `cancelled` is set.
MadeTable cached_table(const std::shared_ptr<const Content>& content, const std::atomic<bool>& cancelled = false);

// The table for an export, or "" if the game has turned hints off. A game that the solver cannot search is exported all
// the same, with no table and a warning.
std::string table_to_ship(const std::shared_ptr<const Content>& content, Diagnostics& warnings,
                          const std::atomic<bool>& cancelled = false);

// stages.cpp: fills in each variable's `stages`, from the table's rules.
void find_stages(Table& table);

}  // namespace dogear::hints
