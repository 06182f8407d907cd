// Cuts the scripts into clauses, which are the nodes of the dependence graph that the slice is taken from. A clause is
// a statement or part of one, with all that it may read, write and call. The slice keeps or drops a clause whole.
#pragma once

#include "analysis/value_flow.hpp"

namespace dogear::solver {

struct Clause {
    // A call that is a whole statement is cut finer, so that an argument or a result that only feeds speech can go.
    enum class Role : std::uint8_t { statement, argument, result, condition };
    Role role = Role::statement;
    std::size_t number = 0;  // in Clauses::all
    RoutineId routine = RoutineId::none;
    std::uint32_t at = 0;        // its instruction
    std::uint32_t argument = 0;  // which one, for that role
    std::vector<const Expr*> exprs;

    std::vector<PropertyRef> reads;
    std::vector<PropertyRef> writes;
    std::vector<PropertyRef> forgets;  // the writes that restore a default
    std::vector<std::uint32_t> reads_locals;
    std::vector<std::uint32_t> writes_locals;
    std::vector<RoutineId> calls;
    std::vector<RoutineId> uses_results;
    std::vector<RoutineId> spawns;
    std::vector<std::size_t> depends_on;  // the clauses that decide whether it runs

    bool always_matters = false;  // it always matters, since it changes the room, opens a menu or ends the game
    bool risky = false;           // it might fail, or never end
    bool repeats = false;         // it heads a `while`
    bool waits = false;
    bool travels = false;        // it may change the room or the player
    bool walks_player = false;   // its only write is the position of `player`
    bool walks_another = false;  // it walks someone who may not be the player
    bool runs_later = false;     // it starts a background script
    bool closes_screen = false;
    bool runs_waiting_handler = false;  // it shows or hides a screen whose `on show` or `on hide` may wait
    AbstractValue timers;               // the names of those that it may start or stop
    std::vector<ObjectId> calls_screens;
    std::vector<ObjectId> enters_unmarked;  // the rooms that it may send the player to with no marker
    std::string unsupported;                // why there can be no proof, if it is in the slice and runs
};

class Clauses {
public:
    explicit Clauses(const ValueFlow& flow);

    std::vector<Clause> all;
    // A routine's statements are numbered in a row from here. Its other clauses follow them.
    std::size_t first(RoutineId id) const { return firsts_[static_cast<std::size_t>(id)]; }
    std::size_t end(RoutineId id) const { return firsts_[static_cast<std::size_t>(id) + 1]; }
    std::span<const Clause> of(RoutineId id) const { return std::span(all).subspan(first(id), end(id) - first(id)); }

private:
    void cut(RoutineId in, std::uint32_t at);
    void note(Clause& clause, const Expr& expr) const;
    void note_target(Clause& clause, const Expr& target, bool also_read) const;
    void link_control(RoutineId in);

    const ValueFlow& flow_;
    std::vector<std::size_t> firsts_;
};

// The row of the command that an expression calls. For any other expression it is an empty row, which declares nothing.
inline const Command& command_of(const Content& content, const Expr& expr) {
    static const Command no_command{};
    return expr.op == Expr::Op::command ? content.commands[expr.index] : no_command;
}

inline bool calls_routine(const Expr& expr) { return expr.op == Expr::Op::routine || expr.op == Expr::Op::original; }

// may_fail.cpp: whether a piece of script might raise an error. Neither looks into the functions that it calls, and the
// second covers only what the instruction does with its value.
bool may_fail(const ValueFlow& flow, RoutineId in, const Expr& expr);
bool may_fail(const ValueFlow& flow, RoutineId in, const Instruction& instruction);

// command_effects.cpp: adds to a clause what a command reads and writes, besides its arguments.
void note_command(const ValueFlow& flow, Clause& clause, const Expr& call);
// Adds what a command's result depends on, which may be more than the call itself does.
void note_result(const ValueFlow& flow, Clause& clause, const Expr& call);
// These add one property, and whatever else the engine writes or reads along with it.
void note_write(const ValueFlow& flow, Clause& clause, PropertyRef ref);
void note_read(const ValueFlow& flow, Clause& clause, PropertyRef ref);
// The party is every possible hero and follower. They stand wherever the player's last walk happened to leave them.
bool is_in_party(const ValueFlow& flow, ObjectId who);
bool is_party_position(const ValueFlow& flow, PropertyRef ref);
// The `on timeout` handlers that a timer of this name may run.
std::vector<RoutineId> timeouts(const Content& content, const AbstractValue& name);

}  // namespace dogear::solver
