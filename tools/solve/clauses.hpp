// The scripts cut into clauses, each with what it may read, write and call. The slice keeps or drops a clause whole.
#pragma once

#include "analysis/value_flow.hpp"

namespace dogear::solver {

struct Clause {
    // A call that is a whole statement is cut finer, so that an argument or a result that only feeds speech can go.
    enum class Role : std::uint8_t { statement, argument, result, condition };
    Role role = Role::statement;
    RoutineId routine = RoutineId::none;
    std::uint32_t at = 0;
    std::uint32_t argument = 0;
    std::vector<const Expr*> exprs;

    std::vector<PropertyRef> reads;
    std::vector<PropertyRef> writes;
    std::vector<PropertyRef> forgets;  // the writes that put a default back
    std::vector<std::uint32_t> reads_locals;
    std::vector<std::uint32_t> writes_locals;
    std::vector<RoutineId> calls;
    std::vector<RoutineId> uses_results;
    std::vector<RoutineId> spawns;
    // What decides whether it runs: other clauses, by number.
    std::vector<std::size_t> depends_on;

    bool decisive = false;  // it matters whatever reads what: a journey, a menu, an ending
    bool risky = false;     // it might fail, or never end
    bool repeats = false;   // it heads a `while`
    bool waits = false;
    bool travels = false;                   // it may change the room or the player
    bool walks_player = false;              // its only write is the position of `player`
    bool walks_another = false;             // someone who may not be the player
    bool runs_later = false;                // it starts a background script
    std::vector<ObjectId> enters_unmarked;  // rooms in which the player keeps the last room's position
    std::string obstacle;                   // why there can be no proof, if it matters and runs
};

class Clauses {
public:
    explicit Clauses(const ValueFlow& flow);

    std::vector<Clause> all;
    // A routine's statements are numbered in a row from here. Its other clauses follow them.
    std::size_t first(RoutineId id) const { return firsts_[static_cast<std::size_t>(id)]; }
    std::size_t end(RoutineId id) const { return firsts_[static_cast<std::size_t>(id) + 1]; }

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

// commands.cpp: what each command reads and writes, besides its arguments.
void note_command(const ValueFlow& flow, Clause& clause, const Expr& call);
// What a command's result depends on, where that is more than the call itself does.
void note_result(const ValueFlow& flow, Clause& clause, const Expr& call);
// The same for one property, with whatever else the engine reads or writes on its account.
void note_write(const ValueFlow& flow, Clause& clause, PropertyRef fact);
void note_read(const ValueFlow& flow, Clause& clause, PropertyRef fact);
// A hero or a follower, who is wherever the player's last walk happened to leave them.
bool roams(const ValueFlow& flow, ObjectId who);
// The `on timeout` handlers that a timer of this name may run.
std::vector<RoutineId> timeouts(const Content& content, const AbstractValue& name);

}  // namespace dogear::solver
