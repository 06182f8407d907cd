#include "solve/slicing/clauses.hpp"

namespace dogear::solver {

Clauses::Clauses(const ValueFlow& flow) : flow_(flow) {
    const Content& content = flow.content;
    for (std::size_t number = 0; number < content.routines.size(); ++number) {
        const auto in = static_cast<RoutineId>(number);
        const Routine& routine = content[in];
        firsts_.push_back(all.size());
        all.resize(all.size() + routine.code.size());
        for (std::uint32_t at = 0; at < routine.code.size(); ++at) cut(in, at);
        link_control(in);
        if (routine.form != syntax::Definition::Form::option) continue;
        Clause offer{.role = Clause::Role::condition, .routine = in};
        if (routine.condition) {
            note(offer, *routine.condition);
            offer.risky = offer.risky || !flow.of(in, *routine.condition).only(any_boolean);
        }
        for (const Expr& value : routine.offer.values) {
            if (may_fail(flow, in, value)) note(offer, value);
        }
        all.push_back(std::move(offer));
    }
    firsts_.push_back(all.size());
    for (std::size_t number = 0; number < all.size(); ++number) all[number].number = number;
}

void Clauses::note(Clause& clause, const Expr& expr) const {
    clause.exprs.push_back(&expr);
    clause.risky = clause.risky || may_fail(flow_, clause.routine, expr);
    for_each_expr(expr, [&](const Expr& part) {
        for (const PropertyRef ref : flow_.properties_named(clause.routine, part)) note_read(flow_, clause, ref);
        if (part.op == Expr::Op::local) clause.reads_locals.push_back(part.index);
        if (part.op == Expr::Op::text) {
            for (const Expr& blank : part.operands) {
                for (const ObjectId id : flow_.of(clause.routine, blank).objects())
                    clause.reads.push_back({id, Key::name});
            }
        }
        if (calls_routine(part)) {
            clause.calls.push_back(static_cast<RoutineId>(part.index));
            clause.uses_results.push_back(clause.calls.back());
        }
        if (part.op != Expr::Op::command) return;
        if (command_of(flow_.content, part).variable_write() != nullptr) note_target(clause, part.operands[0], false);
        note_command(flow_, clause, part);
        const Instruction& instruction = flow_.content[clause.routine].code[clause.at];
        const bool whole_call = &part == &instruction.value &&
                                (instruction.op == Instruction::Op::call || instruction.op == Instruction::Op::spawn);
        if (!whole_call) note_result(flow_, clause, part);
    });
}

void Clauses::note_target(Clause& clause, const Expr& target, bool also_read) const {
    const AssignmentTargets changed = flow_.targets(clause.routine, target);
    if (changed.local) clause.writes_locals.push_back(*changed.local);
    if (changed.local && also_read) clause.reads_locals.push_back(*changed.local);
    for (const PropertyRef ref : changed.properties) {
        note_write(flow_, clause, ref);
        if (also_read || changed.inside) note_read(flow_, clause, ref);
    }
}

void Clauses::cut(RoutineId in, std::uint32_t at) {
    using Op = Instruction::Op;
    const Instruction& instruction = flow_.content[in].code[at];
    const Expr& value = instruction.value;
    const std::size_t own = firsts_.back() + at;
    Clause statement{.routine = in, .at = at, .waits = instruction.op == Op::say};
    const Clause part{.routine = in, .at = at, .depends_on = {own}};
    const bool is_call = instruction.op == Op::call || instruction.op == Op::spawn;
    if (is_call && value.op != Expr::Op::command) {
        (instruction.op == Op::call ? statement.calls : statement.spawns)
            .push_back(static_cast<RoutineId>(value.index));
        for (std::uint32_t i = 0; i < value.operands.size(); ++i) {
            Clause& argument = all.emplace_back(part);
            argument.role = Clause::Role::argument;
            argument.argument = i;
            note(argument, value.operands[i]);
        }
    } else {
        note(statement, value);
    }
    if (instruction.speech) {
        for (const Expr& blank : instruction.speech->values) {
            Clause& shown = all.emplace_back(part);
            shown.role = Clause::Role::argument;
            note(shown, blank);
        }
    }
    if (instruction.op == Op::spawn) {
        statement.waits = false;
        statement.runs_later = value.op != Expr::Op::command || !flow_.content.commands[value.index].is_instant();
    }
    if (instruction.op == Op::each) statement.reads_locals = {instruction.slot, instruction.slot + 1};

    Clause* stores = &statement;
    if (instruction.op == Op::call && instruction.target) {
        stores = &all.emplace_back(part);
        stores->role = Clause::Role::result;
        if (value.op == Expr::Op::command) note_result(flow_, *stores, value);
        if (value.op != Expr::Op::command) stores->uses_results.push_back(static_cast<RoutineId>(value.index));
    }
    stores->risky = stores->risky || may_fail(flow_, in, instruction);
    if (instruction.target) {
        note_target(*stores, *instruction.target, instruction.assignment != Operator::set);
        for (const Expr& step : instruction.target->operands) note(*stores, step);
    }
    all[own] = std::move(statement);
}

// Finds the control dependences: each statement depends on the branches that can skip it. A jump back counts as a jump
// to its loop's end, which leaves no cycles. That hides the way a `break` or `return` also decides the loop's later
// rounds, so the second pass adds it.
void Clauses::link_control(RoutineId in) {
    using Op = Instruction::Op;
    const std::vector<Instruction>& code = flow_.content[in].code;
    const std::size_t first = firsts_.back();
    std::vector<std::size_t> sure_next(code.size() + 1, code.size());  // the first instruction on every path onward
    for (std::size_t at = code.size(); at-- > 0;) {
        const Instruction& instruction = code[at];
        if (instruction.op == Op::return_) continue;
        sure_next[at] = at + 1;
        if (instruction.op == Op::jump)
            sure_next[at] = instruction.jump > at ? instruction.jump : code[instruction.jump].jump;
        if (instruction.op != Op::branch && instruction.op != Op::each) continue;
        std::size_t one = at + 1;
        for (std::size_t other = instruction.jump; one != other;) {
            std::size_t& behind = one < other ? one : other;
            all[first + behind].depends_on.push_back(first + at);
            behind = sure_next[behind];
        }
        sure_next[at] = one;
    }
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at].op != Op::jump || code[at].jump > at) continue;
        const std::size_t head = code[at].jump;
        Clause& loop = all[first + head];
        loop.repeats = code[head].op == Op::branch;
        loop.risky = loop.risky || loop.repeats;  // a `while` might never end
        for (std::size_t inside = head + 1; inside < code[head].jump; ++inside) {
            if (code[inside].op == Op::return_ || (code[inside].op == Op::jump && code[inside].jump >= code[head].jump))
                loop.depends_on.push_back(first + inside);
        }
    }
}

}  // namespace dogear::solver
