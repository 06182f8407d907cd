// Works out, for every state at once, what a stretch of script that only reads would do.
//
// `for lock in locks: if lock.open: n += 1` reads 40 flags, so running it tells of one state in 2^40. Here each value
// is a list of cases, each with the set of states in which it holds, and the ways through a branch meet again after
// it. The real interpreter still runs the stretch; this only says which other states would have ended it the same way.
#pragma once

#include "sim/runner.hpp"
#include "solve/sets.hpp"

namespace dogear::solver {

struct Cases {
    std::map<Value, Set, ValueOrder> values;
    std::optional<std::vector<Cases>> entries;  // instead, a list whose entries vary by themselves
    Set holds = everything;  // elsewhere the value was lost, by such a list replacing it or being replaced
};

class Foresight {
public:
    struct Stretch {
        std::vector<Cases> locals;
        std::map<std::uint32_t, Set> exits;  // the first instruction that is not only a read, or `quiet_end`
        Cases result;
    };
    static constexpr std::uint32_t quiet_end = UINT32_MAX;

    // `is_fixed` tells whether the run so far has settled a cell. Every other cell that is used is added to `seen`.
    Foresight(const Slice& slice, const Cells& cells, Sets& sets, World world, std::function<bool(CellId)> is_fixed,
              std::set<CellId>& seen);

    bool only_reads(RoutineId in, std::uint32_t at);
    // Nothing if there is something in it that cannot be foreseen.
    std::optional<Stretch> foresee(const Frame& frame);
    // The states that leave the stretch where this frame has, with the same values in the locals that still matter.
    Set same_exit(const Stretch& stretch, const Frame& frame);
    // The states in which it comes out as it does in this one.
    std::optional<Set> same_result(RoutineId in, const Expr& condition, const Marks& marks);
    Set with_slots(ObjectId who, bool one_is_free);

private:
    struct Unforeseen {};
    struct Scope {
        RoutineId in;
        std::vector<Cases>& locals;
        Set where;
    };

    // foresight.cpp
    bool only_reads(const Expr& expr);
    void run(RoutineId in, std::uint32_t from, Set where, bool outermost, Stretch& stretch);
    void assign(Cases& local, const Cases& value, Set where);
    std::vector<std::uint32_t> locals_that_matter(RoutineId in, std::uint32_t at) const;
    Set equal(const Cases& cases, const Value& value);

    // foresight_values.cpp
    Cases evaluate(const Scope& scope, const Expr& expr);
    Cases part(const Scope& scope, const Expr& expr);
    Cases chain(const Scope& scope, const Expr& expr);
    Cases search(const Scope& scope, const Cases& sought, const Expr& whole);
    Cases command(const Scope& scope, const Expr& call);
    Cases entry(const Cases& list, const Cases& index, Set where);
    Cases length(const Cases& list, Set where);
    Cases fact(PropertyRef fact);
    Cases cell(CellId id);
    Cases quantity(ObjectId item, ObjectId who);
    Cases items_held(ObjectId who, bool money_counts, double enough);
    Cases operate(Operator op, const Cases& left, const Cases& right, Set where);
    // For each case of the first, the cases that `next` gives for it.
    Cases then(const Cases& first, Set where, const std::function<Cases(const Value&, Set)>& next);
    static Cases just(Value value) { return {{{std::move(value), everything}}}; }

    const Slice& slice_;
    const Content& content_;
    const Cells& cells_;
    Sets& sets_;
    World world_;
    std::function<bool(CellId)> is_fixed_;
    std::set<CellId>& seen_;
    std::map<RoutineId, bool> reading_routines_;
    std::int64_t steps_ = 0;

    // Only so that the engine's own operators can be used.
    State no_state_;
    Events no_events_;
    Workbench no_bench_;
    Sim sim_{content_, no_state_, no_events_, no_bench_};
    Runner runner_{sim_, no_state_.foreground, false};
};

}  // namespace dogear::solver
