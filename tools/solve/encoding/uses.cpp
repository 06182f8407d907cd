#include "solve/encoding/uses.hpp"

namespace dogear::solver {
namespace {

// Walks each clause's expressions from the top, passing down how much of each operand can be observed.
class UsageAnalysis {
public:
    explicit UsageAnalysis(const Slice& slice) : slice_(slice), flow_(slice.flow) {
        // What is observed of a local or a result is observed of whatever goes into it, one pass for each hop.
        constexpr int most_passes = 8;
        for (int pass = 0; pass <= most_passes; ++pass) {
            const auto before = passed_on_;
            gives_up_ = pass == most_passes;
            uses.clear();
            for (const Clause& clause : slice.clauses.all) {
                if (slice.needed[clause.number]) analyse(clause);
            }
            if (passed_on_ == before) break;
        }
        for (const Clause& clause : slice.clauses.all) {
            if (slice.needed[clause.number] && clause.role == Clause::Role::result) note_prompt(clause);
        }
    }

    std::map<PropertyRef, Uses> uses;
    std::map<const Instruction*, Observed> prompts;

private:
    using Which = PartUse::Which;
    static inline const Observed anything{.exact = true, .exact_sequence = true};
    static constexpr std::uint32_t result = UINT32_MAX;

    // What `close_screen` is given counts as the result of no routine.
    Observed passed_on(RoutineId in, std::uint32_t slot) { return gives_up_ ? anything : passed_on_[{in, slot}]; }
    // A text that a script holds while it waits at a menu is part of the state, just as it is.
    Observed observed_of(RoutineId in, std::uint32_t slot) {
        Observed observed = passed_on(in, slot);
        observed.held = observed.held || slice_.content[in].waits;
        return observed;
    }
    // How much is observed of an expression that is a whole clause.
    Observed observed_by(const Clause& clause, const Instruction& instruction) {
        using Op = Instruction::Op;
        if (clause.role == Clause::Role::condition || slice_.content[in_].form == syntax::Definition::Form::attribute)
            return anything;
        if (clause.role == Clause::Role::argument && calls_routine(instruction.value))
            return observed_of(static_cast<RoutineId>(instruction.value.index), clause.argument);
        if (clause.role == Clause::Role::argument) return anything;
        if (instruction.op == Op::return_) return observed_of(in_, result);
        const bool fills_a_local = instruction.op != Op::each && instruction.target &&
                                   instruction.target->op == Expr::Op::local && instruction.assignment == Operator::set;
        if (!fills_a_local) return anything;
        return calls_screen(instruction) ? passed_on(in_, instruction.target->index)
                                         : observed_of(in_, instruction.target->index);
    }
    bool calls_screen(const Instruction& instruction) const {
        return command_of(slice_.content, instruction.value).effect == Command::Effect::calls_screen;
    }
    AbstractValue value_of(const Expr& expr) const { return flow_.of(in_, expr); }
    Uses* custom(const Expr& expr) {
        return expr.op == Expr::Op::property && is_custom(expr.key) ? &uses[{expr.object, expr.key}] : nullptr;
    }
    void note_part_use(const Expr& whole, const Expr& when, Which which, Value part = {}) {
        custom(whole)->part_uses.push_back({&when, {{whole.object, whole.key}, which, std::move(part)}});
    }

    void analyse(const Clause& clause) {
        in_ = clause.routine;
        const Instruction& instruction = slice_.content[in_].code[clause.at];
        if (const auto by = slice_.reads_one_entry(in_)) return read_listed(instruction.value, *by);
        // A `for` keeps its list in a local, and looks at every entry.
        if (instruction.op == Instruction::Op::each) passed_on_[{in_, instruction.slot}].exact_sequence = true;
        const bool stores =
            instruction.target &&
            clause.role == (instruction.op == Instruction::Op::call ? Clause::Role::result : Clause::Role::statement);
        if (stores && store_step(instruction)) return;
        if (stores) store(instruction);
        const Observed observed = observed_by(clause, instruction);
        if (clause.role == Clause::Role::result && calls_routine(instruction.value))
            passed_on_[{static_cast<RoutineId>(instruction.value.index), result}].merge(observed);
        if (clause.role == Clause::Role::result && calls_screen(instruction))
            passed_on_[{RoutineId::none, result}].merge(observed);
        for (const Expr* expr : clause.exprs) {
            if (expr == &instruction.value && read_continuation(instruction)) continue;
            const auto is_it = [expr](const Expr& step) { return &step == expr; };
            if (!stores || std::ranges::none_of(instruction.target->operands, is_it)) read(*expr, observed);
        }
    }

    void note_prompt(const Clause& clause) {
        const Instruction& instruction = slice_.content[clause.routine].code[clause.at];
        if (command_of(slice_.content, instruction.value).role != CommandRole::prompt) return;
        const Expr& target = *instruction.target;
        Observed& observed = prompts[&instruction] = anything;
        if (instruction.assignment != Operator::set) return;
        if (target.op == Expr::Op::local) observed = passed_on(clause.routine, target.index);
        const Uses* use = custom(target);
        if (use != nullptr && !use->continued && !use->measured && !use->by_field && !use->searched)
            observed = use->value;
    }

    // A list on a screen. The action itself records the entry that it uses.
    void read_listed(const Expr& listed, EntryChoice::By by) {
        Uses* list = custom(listed);
        if (list == nullptr) return;
        if (by == EntryChoice::By::value) {
            list->searched = true;
        } else {
            list->by_field = list->indexed = true;
        }
    }

    // `code = code + digit` and `code = slice(code, 0, -1)` observe nothing of how `code` begins: they only keep it.
    bool read_continuation(const Instruction& instruction) {
        if (!instruction.target || instruction.assignment != Operator::set || custom(*instruction.target) == nullptr)
            return false;
        const Expr& target = *instruction.target;
        const Value& by_default = slice_.content.default_value(target.object, target.key);
        if (!by_default.is(Value::Type::text) && !by_default.is(Value::Type::list)) return false;
        std::vector<const Expr*> steps;
        const Expr* first = &instruction.value;
        bool cuts = false;
        for (; first->op != Expr::Op::property; first = first->operands.data()) {
            const bool adds = first->op == Expr::Op::chain &&
                              std::ranges::count(first->operators, Operator::add) == std::ssize(first->operators);
            const bool continues = first->op == Expr::Op::text && by_default.is(Value::Type::text) &&
                                   !first->operands.empty() && first->value.list()[0].text().empty();
            const bool is_start = command_of(slice_.content, *first).formula == Command::Formula::part &&
                                  first->operands[1].op == Expr::Op::constant && first->operands[1].value == Value(0);
            if (!adds && !continues && !is_start) return false;
            cuts = cuts || is_start;
            steps.push_back(first);
        }
        if (first->object != target.object || first->key != target.key) return false;
        read(*first, {});
        custom(target)->continued = true;
        custom(target)->cut = custom(target)->cut || cuts;
        for (const Expr* step : steps) {
            for (const Expr& operand : std::span(step->operands).subspan(1)) read(operand, anything);
        }
        return true;
    }

    // `n = n + 1` is `n += 1`.
    bool store_step(const Instruction& instruction) {
        const Expr& sum = instruction.value;
        Uses* number = custom(*instruction.target);
        if (number == nullptr || instruction.assignment != Operator::set || sum.op != Expr::Op::chain ||
            sum.operators.size() != 1 || sum.operators[0] > Operator::subtract || custom(sum.operands[0]) != number ||
            !value_of(sum.operands[1]).numbers_known())
            return false;
        number->unsplit = true;
        number->note_store(sum.operators[0], value_of(sum.operands[1]));
        read(sum.operands[1], anything);
        return true;
    }

    void store(const Instruction& instruction) {
        const Expr& target = *instruction.target;
        const AbstractValue value = value_of(instruction.value);
        if (!target.operands.empty() && custom(target.operands[0]) != nullptr &&
            flow_.properties_named(in_, target).empty()) {
            const bool named = target.op == Expr::Op::member;
            Uses& whole = *custom(target.operands[0]);
            whole.by_field = true;
            whole.indexed = whole.indexed || !named;
            if (named) whole.fields[target.value.text()].note_store(instruction.assignment, value);
            whole.fields_set.merge(named ? AbstractValue{{target.value}} : value_of(target.operands[1]));
            note_part_use(target.operands[0], named ? instruction.value : target.operands[1],
                          named ? Which::fixed : Which::by_value, target.value);
            whole.unsplit = whole.unsplit || (named && instruction.op == Instruction::Op::call);
            if (!named) read(target.operands[1], anything);
            return;
        }
        if (target.op == Expr::Op::local && instruction.assignment != Operator::set) read(target, anything);
        for (const Expr& step : target.operands) read(step, anything);
        for (const PropertyRef ref : flow_.targets(in_, target).properties) {
            Uses& use = uses[ref];
            use.unsplit = true;
            use.continued = use.continued || instruction.assignment != Operator::set;
            use.note_store(instruction.assignment, value);
        }
    }

    void read(const Expr& expr, const Observed& observed) {
        for (const PropertyRef ref : flow_.properties_named(in_, expr)) {
            Uses& use = uses[ref];
            use.value.merge(observed);
            use.read_whole = true;
            use.unsplit = use.unsplit || expr.op == Expr::Op::member;
            if (custom(expr) != nullptr) note_part_use(expr, expr, Which::all);
        }
        if (expr.op == Expr::Op::local) passed_on_[{in_, expr.index}].merge(observed);
        if (calls_routine(expr)) {
            const auto callee = static_cast<RoutineId>(expr.index);
            passed_on_[{callee, result}].merge(observed);
            for (std::uint32_t i = 0; i < expr.operands.size(); ++i) read(expr.operands[i], observed_of(callee, i));
            return;
        }
        if (read_part(expr, observed) || read_shifted(expr, observed) || read_comparison(expr) ||
            read_command(expr, observed))
            return;
        for (const Expr& operand : expr.operands) read(operand, anything);
    }

    bool read_part(const Expr& expr, const Observed& observed) {
        if ((expr.op != Expr::Op::member && expr.op != Expr::Op::index) || custom(expr.operands[0]) == nullptr)
            return false;
        custom(expr.operands[0])->by_field = true;
        if (expr.op == Expr::Op::member) {
            note_part_use(expr.operands[0], expr.operands[0], Which::fixed, expr.value);
            custom(expr.operands[0])->fields[expr.value.text()].value.merge(observed);
        } else {
            custom(expr.operands[0])->indexed = true;
            note_part_use(expr.operands[0], expr.operands[1], Which::by_value);
            read(expr.operands[1], anything);
        }
        return true;
    }

    // Comparing `n - 1` or `n / 24` with a constant is comparing n with another, so the range widens to hold that.
    bool read_shifted(const Expr& expr, Observed observed) {
        if (expr.op != Expr::Op::chain) return false;
        for (std::size_t i = expr.operators.size(); i-- > 0;) {
            const AbstractValue by = value_of(expr.operands[i + 1]);
            if (!by.numbers_known() || by.known.size() != 1) return false;
            const Value& amount = *by.known.begin();
            const Operator op = expr.operators[i];
            const bool scales = amount.is_whole() && amount.whole() > 0 && amount.whole() <= Observed::longest_period;
            if (op == Operator::add || op == Operator::subtract) {
                observed.widen(std::abs(amount.number()));
            } else if (scales && op == Operator::divide) {
                observed.lowest *= amount.number();
                observed.highest *= amount.number();
                if (observed.period > 1) observed.merge({.period = observed.period * amount.whole()});
            } else if (scales && op == Operator::remainder) {
                observed = {.period = amount.whole()};
            } else if (!scales || op != Operator::multiply) {
                return false;
            }
        }
        read(expr.operands[0], observed);
        for (const Expr& operand : std::span(expr.operands).subspan(1)) read(operand, anything);
        return true;
    }

    bool read_comparison(const Expr& expr) {
        if (expr.op != Expr::Op::chain || expr.operators.size() != 1) return false;
        const Operator op = expr.operators[0];
        const Expr& left = expr.operands[0];
        const Expr& right = expr.operands[1];
        Observed of_left;
        Observed of_right = anything;
        if (op >= Operator::equal && op <= Operator::at_least) {
            of_left.compare_with(value_of(right));
            of_right = {};
            of_right.compare_with(value_of(left));
            if (op != Operator::equal && op != Operator::unequal)
                of_left.exact_sequence = of_right.exact_sequence = true;
        } else if (op == Operator::in || op == Operator::not_in) {
            of_left.compare_with(value_of(right).entries());
            of_left.exact_sequence = of_left.exact_sequence || !value_of(right).only(any_list);
            if (Uses* whole = custom(right)) {
                whole->searched = true;
                note_part_use(right, left, Which::sought);
                read(left, of_left);
                return true;
            }
        } else if (const AbstractValue by = value_of(right); op == Operator::remainder && by.numbers_known()) {
            for (const Value& period : by.known)
                of_left.merge(period.is_whole() && period.whole() > 0 && period.whole() <= Observed::longest_period
                                  ? Observed{.period = period.whole()}
                                  : anything);
        } else {
            return false;
        }
        read(left, of_left);
        read(right, of_right);
        return true;
    }

    // How many of an item are held is a number like any other.
    void note_quantities(const Expr& call, const Observed& observed) {
        const Command& command = command_of(slice_.content, call);
        const auto write = std::ranges::find(command.writes, std::vector{Key::stacks}, &PropertyUse::keys);
        if (command.formula != Command::Formula::quantity && write == command.writes.end()) return;
        for (const ObjectId item : value_of(call.operands[0]).objects()) {
            Uses& held = uses[{item, Key::stacks}];
            if (write == command.writes.end()) {
                if (command.result->form != Type::Form::boolean) held.value.merge(observed);
                continue;
            }
            const AbstractValue amount = call.operands.size() > 1 ? value_of(call.operands[1]) : AbstractValue{{1}};
            held.value.compare_with(amount);
            held.value.exact = held.value.exact || write->change == PropertyUse::Change::sets;
            held.note_store(write->change == PropertyUse::Change::adds ? Operator::add : Operator::subtract, amount);
        }
    }

    bool read_command(const Expr& call, const Observed& observed) {
        using Formula = Command::Formula;
        const Command& command = command_of(slice_.content, call);
        if (command.effect == Command::Effect::closes_screen) {
            for (const Expr& operand : call.operands) read(operand, passed_on(RoutineId::none, result));
            return true;
        }
        for (const PropertyUse& write : command.writes) {
            for (const PropertyRef ref : flow_.named_by({&slice_.content[in_], &call}, write)) {
                uses[ref].unsplit = true;
                uses[ref].value.merge(anything);
            }
        }
        if (command.formula == Formula::rounded || normalises_text(command)) {
            Observed inner = observed;
            inner.widen(1);
            inner.normalised = true;
            read(call.operands[0], inner);
            return true;
        }
        note_quantities(call, observed);
        const bool least = command.formula == Formula::least;
        if ((least || command.formula == Formula::greatest) && call.operands.size() == 2) {
            for (std::size_t i = 0; i < 2; ++i) {
                Observed capped{.capped_above = least, .capped_below = !least};
                capped.compare_with(value_of(call.operands[1 - i]));
                read(call.operands[i], capped);
            }
            return true;
        }
        const PropertyUse* write = command.variable_write();
        if (command.formula != Formula::length && write == nullptr) return false;
        Uses* list = custom(call.operands[0]);
        // Only a command that takes a list and a value can leave the order of the list out of account.
        const bool by_value = write != nullptr && write->change != PropertyUse::Change::sets && write->value == 1U;
        if (write != nullptr && (list == nullptr || !by_value)) {
            for (const PropertyRef ref : flow_.targets(in_, call.operands[0]).properties) uses[ref].unsplit = true;
            return false;
        }
        if (list == nullptr) return false;
        note_part_use(call.operands[0], call.operands.back(), Which::length);
        if (write == nullptr) {
            list->measured = true;
            list->length.merge(observed);
            return true;
        }
        const bool adds = write->change == PropertyUse::Change::adds;
        (adds ? list->added_to : list->taken_from) = true;
        if (adds) list->added.merge(value_of(call.operands[1]));
        note_part_use(call.operands[0], call.operands[1], Which::by_value);
        read(call.operands[1], anything);
        return true;
    }

    const Slice& slice_;
    const ValueFlow& flow_;
    RoutineId in_ = RoutineId::none;
    std::map<std::pair<RoutineId, std::uint32_t>, Observed> passed_on_;  // by local, or `result`
    bool gives_up_ = false;
};

}  // namespace

AllUses analyse_uses(const Slice& slice) {
    UsageAnalysis analysis(slice);
    return {std::move(analysis.uses), std::move(analysis.prompts)};
}

}  // namespace dogear::solver
