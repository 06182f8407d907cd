#include "saves/matching/resume_point.hpp"

#include <algorithm>
#include <tuple>

namespace dogear {
namespace {

bool waits_for_same(const Content& content, const Instruction& instruction, const SavedPosition& saved) {
    if (instruction.op == Instruction::Op::say) return !saved.wording.is_none();
    if (instruction.op != Instruction::Op::call) return false;
    const Expr& call = instruction.value;
    return call.op == Expr::Op::command ? content.commands[call.index].name == saved.callee
                                        : content.routines[call.index].name == saved.callee;
}

bool has_needed_locals(const Routine& routine, std::uint32_t at, const List& locals) {
    std::set<std::size_t> missing;  // those that would have been set by now
    for (std::size_t slot = 0; slot < routine.parameters; ++slot) missing.insert(slot);
    std::size_t first_to_come = at + 1;
    for (std::size_t i = 0; i < routine.code.size(); ++i) {
        const Instruction& one = routine.code[i];
        if (i > at && one.op == Instruction::Op::jump) first_to_come = std::min<std::size_t>(first_to_come, one.jump);
        if (i >= at) continue;
        if (one.op == Instruction::Op::each && one.jump > at && locals[one.slot].is_none()) return false;
        if (one.target && one.target->op == Expr::Op::local) missing.insert(one.target->index);
    }
    std::erase_if(missing, [&](std::size_t slot) { return !locals[slot].is_none(); });
    bool needed = false;
    // The rest of the routine comes first, and then the next round of any loop.
    const auto scan = [&](std::size_t from, std::size_t to) {
        for (const Instruction& one : std::span(routine.code).first(to).subspan(from)) {
            const bool sets = one.target && one.target->op == Expr::Op::local && one.assignment == Operator::set;
            for_each_expr(one, [&](const Expr& expr) {
                const bool reads = expr.op == Expr::Op::local && !(sets && &expr == one.target.get());
                needed = needed || (reads && missing.contains(expr.index));
            });
            if (sets) missing.erase(one.target->index);
        }
    };
    scan(at + 1, routine.code.size());
    scan(first_to_come, at + 1);
    return !needed;
}

}  // namespace

std::optional<std::uint32_t> find_resume_point(const Content& content, const Routine& routine,
                                               const SavedPosition& saved) {
    std::optional<std::uint32_t> best;
    std::tuple<std::size_t, std::int64_t, bool, std::int64_t> least;
    for (std::uint32_t at = 0; at < routine.code.size(); ++at) {
        const Instruction& instruction = routine.code[at];
        const std::int64_t moved = std::abs(std::int64_t{instruction.logic} - saved.position);
        if (!waits_for_same(content, instruction, saved) || (!saved.effects && moved > 0)) continue;
        const FrameEffects now = effects_around(content, routine, at);
        const FrameEffects& before = saved.effects ? *saved.effects : now;
        const std::tuple difference(effects_changed(before, now),
                                    std::int64_t{std::abs(std::ssize(now.behind) - std::ssize(before.behind))},
                                    instruction.speech && instruction.speech->wording != saved.wording, moved);
        if (best && difference >= least) continue;
        best = at;
        least = difference;
    }
    return best && has_needed_locals(routine, *best, saved.locals) ? best : std::nullopt;
}

}  // namespace dogear
