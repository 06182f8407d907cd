// Whether a win can depend on the order in which items were picked up. If not, the search need not keep it.
#include <algorithm>

#include "solve/slicing/slice.hpp"

namespace dogear::solver {
namespace {

bool is_inventory(const Slice& slice, RoutineId in, const Expr& expr) {
    return std::ranges::count(slice.flow.properties_named(in, expr), Key::inventory, &PropertyRef::key) > 0;
}

// Whether the order of a `for` loop's rounds cannot matter. That is so if each round only speaks, takes items away or
// adds to a number, and reads nothing that another round writes.
bool rounds_commute(const Slice& slice, RoutineId in, std::size_t head) {
    using Op = Instruction::Op;
    const std::vector<Instruction>& code = slice.content[in].code;
    const std::size_t first = slice.clauses.first(in);
    const std::size_t end = code[head].jump;
    const std::uint32_t entry = code[head].target->index;
    for (std::size_t at = head + 1; at < end; ++at) {
        const Instruction& step = code[at];
        if (step.op == Op::jump && step.jump >= end) return false;
        if (step.op == Op::say || step.op == Op::block_end || step.op == Op::jump || !slice.needed[first + at])
            continue;
        bool reads_only_the_entry = true;
        for_each_expr(step.value, [&](const Expr& part) {
            const bool varies = part.op == Expr::Op::local
                                    ? part.index != entry
                                    : std::ranges::any_of(slice.flow.properties_named(in, part),
                                                          [&](PropertyRef ref) { return slice.is_written(ref); });
            reads_only_the_entry = reads_only_the_entry && !varies && (!part.is_call() || &part == &step.value);
        });
        const bool is_command = step.value.op == Expr::Op::command;
        const std::vector<PropertyUse>& writes = command_of(slice.content, step.value).writes;
        const bool takes = step.op == Op::call && !step.target && writes.size() == 1 &&
                           writes[0].keys == std::vector{Key::stacks} &&
                           writes[0].change == PropertyUse::Change::removes;
        const bool adds = step.op == Op::assign && step.assignment == Operator::add && !is_command &&
                          slice.flow.of(in, step.value).numbers_known();
        const bool tests = step.op == Op::branch && !is_command && step.value.op != Expr::Op::routine;
        if (!reads_only_the_entry || !(takes || adds || tests)) return false;
    }
    return true;
}

bool reads_order(const Slice& slice, RoutineId in, const Expr& expr) {
    if (is_inventory(slice, in, expr)) return true;
    const bool searches = expr.op == Expr::Op::chain && expr.operators.size() == 1 &&
                          (expr.operators[0] == Operator::in || expr.operators[0] == Operator::not_in);
    const bool last_in_any_order = searches || command_of(slice.content, expr).formula == Command::Formula::length;
    return std::ranges::any_of(expr.operands, [&](const Expr& operand) {
        const bool is_last = &operand == &expr.operands[expr.operands.size() - 1];
        return !(last_in_any_order && is_last && is_inventory(slice, in, operand)) && reads_order(slice, in, operand);
    });
}

}  // namespace

bool Slice::reads_inventory_order() const {
    for (const Clause& clause : clauses.all) {
        if (!needed[clause.number] || reads_one_entry(clause.routine)) continue;
        // A `for` first puts its list in a local of its own.
        const std::vector<Instruction>& code = content[clause.routine].code;
        std::size_t head = clause.at;
        while (head < code.size() && head < clause.at + 2 && code[head].op == Instruction::Op::assign) ++head;
        const bool loops = head < code.size() && code[head].op == Instruction::Op::each &&
                           clause.writes_locals == std::vector{code[head].slot};
        for (const Expr* expr : clause.exprs) {
            if (loops && is_inventory(*this, clause.routine, *expr) && rounds_commute(*this, clause.routine, head))
                continue;
            if (reads_order(*this, clause.routine, *expr)) return true;
        }
    }
    return false;
}

}  // namespace dogear::solver
