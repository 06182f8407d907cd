// Evaluates script that only reads, for every state at once.
//
// `for lock in locks: if lock.open: n += 1` reads 40 flags, so running it tells of one state in 2^40. Here each value
// is a list of cases, each with the set of states in which it holds, and the arms of a branch merge again after it.
// The real interpreter still runs the script. This only finds the other states in which it would end the same way.
#pragma once

#include "sim/interpreter/script_runner.hpp"
#include "solve/diagrams/mdd.hpp"

namespace dogear::solver {

// A value that depends on the state: each thing that it may be, with the states in which it is that.
struct Cases {
    std::map<Value, StateSet, ValueOrder> values;
    std::optional<std::vector<Cases>> entries;  // used instead for a list whose entries vary independently
    StateSet holds = full_set;  // the states in which it is known, since such a list cannot be merged with other cases
};

class SymbolicEvaluator {
public:
    // The outcome of a run of statements that change nothing but locals.
    struct Block {
        std::vector<Cases> locals;
        std::map<std::uint32_t, StateSet> exits;  // the states that stop at each instruction with a side effect
        Cases result;
    };
    static constexpr std::uint32_t unneeded_return = UINT32_MAX;  // the exit for a return that is outside the slice

    // `is_fixed` says whether the action has already read or written a variable.
    SymbolicEvaluator(const Slice& slice, const Variables& vars, Mdd& mdd, World world,
                      std::function<bool(VarId)> is_fixed);

    bool only_reads(RoutineId in, std::uint32_t at);
    // Evaluates from the frame's instruction on. Gives nothing if it meets something that it cannot evaluate.
    std::optional<Block> evaluate_block(const Frame& frame);
    // The states that leave the block where this frame has, with the same values in the locals that still matter.
    StateSet same_exit(const Block& block, const Frame& frame);
    // The states in which the condition has the value that it has in the given one.
    std::optional<StateSet> same_result(RoutineId in, const Expr& condition, const Valuation& valuation,
                                        const List& arguments = {});
    // The states in which a character has a free inventory slot, or those in which they have none.
    StateSet with_slots(ObjectId who, bool one_is_free);

private:
    // Like a script's own error, this makes the evaluator give up, and leaves the work to the real run.
    struct CannotEvaluate : Error {
        CannotEvaluate() : Error("") {}
    };
    struct Scope {
        RoutineId in;
        std::vector<Cases>& locals;
        StateSet where;
    };

    // symbolic_evaluator.cpp
    bool only_reads(const Expr& expr);
    void run(RoutineId in, std::uint32_t from, StateSet where, bool outermost, Block& block);
    void assign(Cases& local, const Cases& value, StateSet where);
    std::vector<std::uint32_t> locals_that_matter(RoutineId in, std::uint32_t at) const;
    StateSet equal(const Cases& cases, const Value& value);

    // symbolic_expressions.cpp
    Cases evaluate(const Scope& scope, const Expr& expr);
    Cases part(const Scope& scope, const Expr& expr);
    Cases chain(const Scope& scope, const Expr& expr);
    Cases search(const Scope& scope, const Cases& sought, const Expr& whole);
    Cases command(const Scope& scope, const Expr& call);
    Cases computed(const Scope& scope, const Expr& call, const List& arguments);
    Cases entry(const Cases& list, const Cases& index, StateSet where);
    Cases length(const Cases& list, StateSet where);
    Cases property_cases(PropertyRef ref);
    Cases variable_cases(VarId id);
    Cases quantity(ObjectId item, ObjectId who);
    Cases items_held(ObjectId who, bool money_counts, double enough);
    Cases operate(Operator op, const Cases& left, const Cases& right, StateSet where);
    // Replaces each case of `first` by the cases that `next` gives for it, and merges them all.
    Cases then(const Cases& first, StateSet where, const std::function<Cases(const Value&, StateSet)>& next);
    static Cases just(Value value) { return {{{std::move(value), full_set}}}; }

    const Slice& slice_;
    const Content& content_;
    const Variables& vars_;
    Mdd& mdd_;
    World world_;
    std::function<bool(VarId)> is_fixed_;
    std::map<RoutineId, bool> reading_routines_;
    std::int64_t steps_ = 0;

    // These exist only so that the engine's own operators can be called.
    State no_state_;
    Events no_events_;
    SimContext no_context_;
    Sim sim_{content_, no_state_, no_events_, no_context_};
    ScriptRunner runner_{sim_, no_state_.foreground, false};
};

}  // namespace dogear::solver
