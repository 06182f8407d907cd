// Finds the routines that can wait. A call of one must be a whole statement, so that no save holds half an expression.
#include <algorithm>

#include "content/compiler/compiler.hpp"

namespace dogear {
namespace {

bool can_wait(const Content& content, const Expr& expr) {
    if (expr.op == Expr::Op::command) return content.commands[expr.index].must_stand_alone();
    return expr.is_call() && content.routines[expr.index].waits;
}

bool can_wait(const Content& content, const Instruction& instruction) {
    return instruction.op == Instruction::Op::say ||
           (instruction.op == Instruction::Op::call && can_wait(content, instruction.value));
}

}  // namespace

void check_waits(const Content& content, Routine& routine, Diagnostics& diagnostics) {
    const Expr* whole_statement = nullptr;
    const auto check = [&](const Expr& expr) {
        if (&expr == whole_statement || !can_wait(content, expr)) return;
        report(diagnostics, routine.where(expr.offset),
               "this call can wait, so it must be a whole statement, or the whole right side of '=' or 'let'");
    };
    if (routine.condition) for_each_expr(*routine.condition, check);
    if (routine.body_start == 0) {
        for (const Expr& value : routine.offer.values) for_each_expr(value, check);
    }
    for (const Instruction& instruction : routine.code) {
        const bool stands_alone = instruction.op == Instruction::Op::call || instruction.op == Instruction::Op::spawn;
        whole_statement = stands_alone ? &instruction.value : nullptr;
        for_each_expr(instruction, check);
        routine.waits = routine.waits || can_wait(content, instruction);
    }
}

void find_waits(Content& content, Diagnostics& diagnostics) {
    // A routine can wait if it calls one that can, so this repeats until no more are found.
    const auto waits = [&](const Instruction& instruction) { return can_wait(content, instruction); };
    for (bool found = true; found;) {
        found = false;
        for (Routine& routine : content.routines) {
            if (!routine.waits && std::ranges::any_of(routine.code, waits)) routine.waits = found = true;
        }
    }
    for (Routine& routine : content.routines) check_waits(content, routine, diagnostics);

    for (const auto* hooks : {&content.save_hooks, &content.load_hooks}) {
        for (const RoutineId hook : *hooks) {
            for (const Instruction& instruction : content[hook].code) {
                if (!can_wait(content, instruction)) continue;
                report(diagnostics, content[hook].where(instruction.offset),
                       "'on save' and 'on load' may not wait; use 'on saved' or 'on loaded' for this");
            }
        }
    }
}

}  // namespace dogear
