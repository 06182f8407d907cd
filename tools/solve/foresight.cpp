// Statements. The earliest waiting instruction always goes next, so the ways through a branch have met before any goes
// on.
#include "solve/foresight.hpp"

#include <algorithm>

namespace dogear::solver {

Foresight::Foresight(const Slice& slice, const Cells& cells, Sets& sets, World world,
                     std::function<bool(CellId)> is_fixed, std::set<CellId>& seen)
    : slice_(slice),
      content_(slice.content),
      cells_(cells),
      sets_(sets),
      world_(world),
      is_fixed_(std::move(is_fixed)),
      seen_(seen) {}

bool Foresight::only_reads(const Expr& expr) {
    bool reads = true;
    for_each_expr(expr, [&](const Expr& part) {
        const Command::Formula formula = command_of(content_, part).formula;
        reads = reads && (part.op != Expr::Op::command || formula == Command::Formula::quantity ||
                          formula == Command::Formula::length);
        if (!reads || (part.op != Expr::Op::routine && part.op != Expr::Op::original)) return;
        const auto callee = static_cast<RoutineId>(part.index);
        const auto [known, is_new] = reading_routines_.emplace(callee, false);  // false meanwhile, for recursion
        for (std::uint32_t at = 0; is_new && reads && at < content_[callee].code.size(); ++at)
            reads = only_reads(callee, at);
        if (is_new) known->second = reads;
        reads = known->second;
    });
    return reads;
}

bool Foresight::only_reads(RoutineId in, std::uint32_t at) {
    const Instruction& instruction = content_[in].code[at];
    if (!slice_.needs(in, at)) return true;
    if (instruction.op == Instruction::Op::say || instruction.op == Instruction::Op::spawn) return false;
    if (slice_.obstacles.contains(slice_.clauses.first(in) + at)) return false;
    return (!instruction.target || instruction.target->op == Expr::Op::local) && only_reads(instruction.value);
}

void Foresight::assign(Cases& local, const Cases& value, Set where) {
    if (value.entries) {
        local = value;
        local.holds = where;
        return;
    }
    Cases merged = then(value, where, [](const Value& one, Set /*where*/) { return just(one); });
    for (const auto& [old, states] : local.values) {
        const Set left = sets_.without(states, where);
        if (left != nothing) merged.values[old] = sets_.either(merged.values[old], left);
    }
    merged.holds = local.entries ? where : sets_.either(local.holds, where);
    local = std::move(merged);
}

void Foresight::run(RoutineId in, std::uint32_t from, Set where, bool outermost, Stretch& stretch) {
    using Op = Instruction::Op;
    std::vector<Cases>& locals = stretch.locals;
    std::map<std::uint32_t, Set> waiting{{from, where}};
    const auto send = [this](std::map<std::uint32_t, Set>& places, std::uint32_t at, Set states) {
        if (states != nothing) places[at] = sets_.either(places[at], states);
    };
    while (!waiting.empty()) {
        constexpr std::int64_t most_steps = 100'000;
        if (++steps_ > most_steps) throw Unforeseen{};
        const std::uint32_t at = waiting.begin()->first;
        const Scope scope{in, locals, waiting.begin()->second};
        waiting.erase(waiting.begin());
        const Instruction& instruction = content_[in].code[at];
        const bool needed = slice_.needs(in, at);
        if (instruction.op == Op::give_back && outermost) {
            send(stretch.exits, needed ? at : quiet_end, scope.where);
        } else if (instruction.op == Op::give_back) {
            assign(stretch.result, needed ? evaluate(scope, instruction.value) : just({}), scope.where);
        } else if (!only_reads(in, at)) {
            send(stretch.exits, at, scope.where);
        } else if (instruction.op == Op::jump ||
                   (!needed && (instruction.op == Op::branch || instruction.op == Op::each))) {
            send(waiting, instruction.jump, scope.where);
        } else if (instruction.op == Op::branch) {
            const Cases tests = evaluate(scope, instruction.value);
            if (tests.entries) throw Unforeseen{};
            for (const auto& [test, states] : tests.values)
                send(waiting, test.truth() ? at + 1 : instruction.jump, sets_.both(states, scope.where));
        } else if (instruction.op == Op::each) {
            const Cases next = locals[instruction.slot + 1];
            const Cases& list = locals[instruction.slot];
            if (sets_.without(scope.where, list.holds) != nothing) throw Unforeseen{};
            const Set goes_on = equal(operate(Operator::less, next, length(list, scope.where), scope.where), true);
            send(waiting, instruction.jump, sets_.without(scope.where, goes_on));
            if (goes_on == nothing) continue;
            assign(locals[instruction.target->index], entry(list, next, goes_on), goes_on);
            assign(locals[instruction.slot + 1], operate(Operator::add, next, just(1), goes_on), goes_on);
            send(waiting, at + 1, goes_on);
        } else {
            Cases value = needed ? evaluate(scope, instruction.value) : Cases{};
            if (needed && instruction.target) {
                if (instruction.assignment != Operator::set)
                    value = operate(instruction.assignment, evaluate(scope, *instruction.target), value, scope.where);
                assign(locals[instruction.target->index], value, scope.where);
            }
            send(waiting, at + 1, scope.where);
        }
    }
}

std::vector<std::uint32_t> Foresight::locals_that_matter(RoutineId in, std::uint32_t at) const {
    if (at == quiet_end) return {};
    const std::vector<Instruction>& code = content_[in].code;
    std::uint32_t from = at;
    for (std::uint32_t later = at; later < code.size(); ++later) {
        if (code[later].op == Instruction::Op::jump) from = std::min(from, code[later].jump);
    }
    std::set<std::uint32_t> slots;
    for (std::size_t number = slice_.clauses.first(in); number < slice_.clauses.end(in); ++number) {
        const Clause& clause = slice_.clauses.all[number];
        if (slice_.needed[number] && clause.at >= from)
            slots.insert(clause.reads_locals.begin(), clause.reads_locals.end());
    }
    return {slots.begin(), slots.end()};
}

std::optional<Foresight::Stretch> Foresight::foresee(const Frame& frame) {
    Stretch stretch;
    for (const Value& local : frame.values) stretch.locals.push_back(just(local));
    steps_ = 0;
    try {
        run(frame.routine, frame.at, everything, true, stretch);
    } catch (const Unforeseen&) {
        return std::nullopt;
    } catch (const Problem&) {
        return std::nullopt;
    }
    for (const auto& [at, states] : stretch.exits) {
        for (const std::uint32_t slot : locals_that_matter(frame.routine, at)) {
            if (sets_.without(states, stretch.locals[slot].holds) != nothing) return std::nullopt;
        }
    }
    return stretch;
}

Set Foresight::equal(const Cases& cases, const Value& value) {
    if (!cases.entries) return cases.values.contains(value) ? cases.values.at(value) : nothing;
    if (!value.is(Value::Type::list) || value.list().size() != cases.entries->size()) return nothing;
    Set same = everything;
    for (std::size_t i = 0; i < value.list().size(); ++i)
        same = sets_.both(same, equal((*cases.entries)[i], value.list()[i]));
    return same;
}

Set Foresight::same_exit(const Stretch& stretch, const Frame& frame) {
    const std::uint32_t at = slice_.needs(frame.routine, frame.at) ? frame.at : quiet_end;
    Set same = stretch.exits.contains(at) ? stretch.exits.at(at) : nothing;
    for (const std::uint32_t slot : locals_that_matter(frame.routine, at))
        same = sets_.both(same, equal(stretch.locals[slot], frame.values[slot]));
    return same;
}

std::optional<Set> Foresight::same_result(RoutineId in, const Expr& condition, const Marks& marks) {
    std::vector<Cases> locals;
    steps_ = 0;
    try {
        if (!only_reads(condition)) return std::nullopt;
        for (const auto& outcome : evaluate({in, locals, everything}, condition).values) {
            if (sets_.has(outcome.second, marks)) return outcome.second;
        }
    } catch (const Unforeseen&) {
        return std::nullopt;
    } catch (const Problem&) {
        return std::nullopt;
    }
    return std::nullopt;
}

Set Foresight::with_slots(ObjectId who, bool one_is_free) {
    const Value slots = world_.get(ObjectId::game, Key::inventory_slots);
    return equal(operate(Operator::less, items_held(who, false, slots.number()), just(slots), everything), one_is_free);
}

}  // namespace dogear::solver
