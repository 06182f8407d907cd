// Evaluates statements. The earliest waiting instruction always runs next, so the arms of a branch merge before any
// goes further.
#include "solve/execution/symbolic_evaluator.hpp"

#include <algorithm>

namespace dogear::solver {

SymbolicEvaluator::SymbolicEvaluator(const Slice& slice, const Variables& vars, Mdd& mdd, World world,
                                     std::function<bool(VarId)> is_fixed)
    : slice_(slice), content_(slice.content), vars_(vars), mdd_(mdd), world_(world), is_fixed_(std::move(is_fixed)) {}

bool SymbolicEvaluator::only_reads(const Expr& expr) {
    bool reads = true;
    for_each_expr(expr, [&](const Expr& part) {
        const Command& row = command_of(content_, part);
        reads = reads && (part.op != Expr::Op::command || row.formula == Command::Formula::quantity ||
                          row.formula == Command::Formula::length || row.compute != nullptr);
        if (!reads || !calls_routine(part)) return;
        const auto callee = static_cast<RoutineId>(part.index);
        const auto [known, is_new] = reading_routines_.emplace(callee, false);  // false meanwhile, for recursion
        for (std::uint32_t at = 0; is_new && reads && at < content_[callee].code.size(); ++at)
            reads = only_reads(callee, at);
        if (is_new) known->second = reads;
        reads = known->second;
    });
    return reads;
}

bool SymbolicEvaluator::only_reads(RoutineId in, std::uint32_t at) {
    const Instruction& instruction = content_[in].code[at];
    if (!slice_.processes.empty() && takes_time(content_, instruction)) return false;  // a process may cut in
    if (!slice_.needs(in, at)) return true;
    if (instruction.op == Instruction::Op::say || instruction.op == Instruction::Op::spawn) return false;
    if (slice_.unsupported.contains(slice_.clauses.first(in) + at)) return false;
    return (!instruction.target || instruction.target->op == Expr::Op::local) && only_reads(instruction.value);
}

void SymbolicEvaluator::assign(Cases& local, const Cases& value, StateSet where) {
    if (value.entries) {
        local = value;
        local.holds = where;
        return;
    }
    Cases merged = then(value, where, [](const Value& one, StateSet /*where*/) { return just(one); });
    for (const auto& [old, states] : local.values) {
        const StateSet left = mdd_.subtract(states, where);
        if (left != empty_set) merged.values[old] = mdd_.unite(merged.values[old], left);
    }
    merged.holds = local.entries ? where : mdd_.unite(local.holds, where);
    local = std::move(merged);
}

void SymbolicEvaluator::run(RoutineId in, std::uint32_t from, StateSet where, bool outermost, Block& block) {
    using Op = Instruction::Op;
    std::vector<Cases>& locals = block.locals;
    std::map<std::uint32_t, StateSet> waiting{{from, where}};
    const auto send = [this](std::map<std::uint32_t, StateSet>& places, std::uint32_t at, StateSet states) {
        if (states != empty_set) places[at] = mdd_.unite(places[at], states);
    };
    while (!waiting.empty()) {
        constexpr std::int64_t most_steps = 100'000;
        if (++steps_ > most_steps) throw CannotEvaluate{};
        const std::uint32_t at = waiting.begin()->first;
        const Scope scope{in, locals, waiting.begin()->second};
        waiting.erase(waiting.begin());
        const Instruction& instruction = content_[in].code[at];
        const bool needed = slice_.needs(in, at);
        if (instruction.op == Op::return_ && outermost) {
            send(block.exits, needed ? at : unneeded_return, scope.where);
        } else if (instruction.op == Op::return_) {
            assign(block.result, needed ? evaluate(scope, instruction.value) : just({}), scope.where);
        } else if (!only_reads(in, at)) {
            send(block.exits, at, scope.where);
        } else if (instruction.op == Op::jump ||
                   (!needed && (instruction.op == Op::branch || instruction.op == Op::each))) {
            send(waiting, instruction.jump, scope.where);
        } else if (instruction.op == Op::branch) {
            const Cases tests = evaluate(scope, instruction.value);
            if (tests.entries) throw CannotEvaluate{};
            for (const auto& [test, states] : tests.values)
                send(waiting, test.truth() ? at + 1 : instruction.jump, mdd_.intersect(states, scope.where));
        } else if (instruction.op == Op::each) {
            const Cases next = locals[instruction.slot + 1];
            const Cases& list = locals[instruction.slot];
            if (mdd_.subtract(scope.where, list.holds) != empty_set) throw CannotEvaluate{};
            const StateSet goes_on = equal(operate(Operator::less, next, length(list, scope.where), scope.where), true);
            send(waiting, instruction.jump, mdd_.subtract(scope.where, goes_on));
            if (goes_on == empty_set) continue;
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

std::vector<std::uint32_t> SymbolicEvaluator::locals_that_matter(RoutineId in, std::uint32_t at) const {
    if (at == unneeded_return) return {};
    const std::vector<Instruction>& code = content_[in].code;
    std::uint32_t from = at;
    for (std::uint32_t later = at; later < code.size(); ++later) {
        if (code[later].op == Instruction::Op::jump) from = std::min(from, code[later].jump);
    }
    std::set<std::uint32_t> slots;
    for (const Clause& clause : slice_.clauses.of(in)) {
        if (slice_.needed[clause.number] && clause.at >= from)
            slots.insert(clause.reads_locals.begin(), clause.reads_locals.end());
    }
    return {slots.begin(), slots.end()};
}

std::optional<SymbolicEvaluator::Block> SymbolicEvaluator::evaluate_block(const Frame& frame) {
    Block block;
    for (const Value& local : frame.values) block.locals.push_back(just(local));
    steps_ = 0;
    try {
        run(frame.routine, frame.at, full_set, true, block);
    } catch (const Error&) {
        return std::nullopt;
    }
    for (const auto& [at, states] : block.exits) {
        for (const std::uint32_t slot : locals_that_matter(frame.routine, at)) {
            if (mdd_.subtract(states, block.locals[slot].holds) != empty_set) return std::nullopt;
        }
    }
    return block;
}

StateSet SymbolicEvaluator::equal(const Cases& cases, const Value& value) {
    if (!cases.entries) return cases.values.contains(value) ? cases.values.at(value) : empty_set;
    if (!value.is(Value::Type::list) || value.list().size() != cases.entries->size()) return empty_set;
    StateSet same = full_set;
    for (std::size_t i = 0; i < value.list().size(); ++i)
        same = mdd_.intersect(same, equal((*cases.entries)[i], value.list()[i]));
    return same;
}

StateSet SymbolicEvaluator::same_exit(const Block& block, const Frame& frame) {
    const bool returns = content_[frame.routine].code[frame.at].op == Instruction::Op::return_;
    const std::uint32_t at = returns && !slice_.needs(frame.routine, frame.at) ? unneeded_return : frame.at;
    StateSet same = block.exits.contains(at) ? block.exits.at(at) : empty_set;
    for (const std::uint32_t slot : locals_that_matter(frame.routine, at))
        same = mdd_.intersect(same, equal(block.locals[slot], frame.values[slot]));
    return same;
}

std::optional<StateSet> SymbolicEvaluator::same_result(RoutineId in, const Expr& condition, const Valuation& valuation,
                                                       const List& arguments) {
    std::vector<Cases> locals;
    for (const Value& argument : arguments) locals.push_back(just(argument));
    steps_ = 0;
    try {
        if (!only_reads(condition)) return std::nullopt;
        for (const auto& outcome : evaluate({in, locals, full_set}, condition).values) {
            if (mdd_.contains(outcome.second, valuation)) return outcome.second;
        }
    } catch (const Error&) {
        return std::nullopt;
    }
    return std::nullopt;
}

StateSet SymbolicEvaluator::with_slots(ObjectId who, bool one_is_free) {
    const Value slots = world_.get(ObjectId::game, Key::inventory_slots);
    return equal(operate(Operator::less, items_held(who, false, slots.number()), just(slots), full_set), one_is_free);
}

}  // namespace dogear::solver
