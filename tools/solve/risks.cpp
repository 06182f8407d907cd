#include "solve/risks.hpp"

#include <algorithm>

namespace dogear::solver {
namespace {

// Tries the known values, and a few awkward ones for each loose type.
bool always_fits(const Content& content, const Type& type, const Guess& guess, bool optional = false) {
    List samples(guess.known.begin(), guess.known.end());
    if ((guess.loose & any_boolean) != 0) samples.emplace_back(true);
    if ((guess.loose & any_number) != 0) samples.insert(samples.end(), {-1, 0.5, 1e5});
    if ((guess.loose & any_text) != 0) samples.emplace_back("../?");
    if ((guess.loose & any_record) != 0) samples.emplace_back(Record{{"?", {}}});
    if ((guess.loose & any_list) != 0) {
        const bool numbers = guess.entries().only(any_number);
        samples.emplace_back(List(std::min<std::size_t>(guess.shortest, 3), numbers ? Value(1) : Value()));
    }
    try {
        for (const Value& sample : samples) {
            if (!optional || !sample.is_none()) check_type(content, type, sample);
        }
    } catch (const Problem&) {
        return false;
    }
    return true;
}

bool operator_may_fail(Operator op, const Guess& left, const Guess& right) {
    const auto both_are = [&](Types type) { return left.only(type) && right.only(type); };
    switch (op) {
        case Operator::equal:
        case Operator::unequal: return false;
        case Operator::both:
        case Operator::either: return !both_are(any_boolean);
        case Operator::in:
        case Operator::not_in:
            return !right.only(any_list) && !(left.only(any_text) && right.only(any_text | any_holder));
        case Operator::add: return !both_are(any_number) && !both_are(any_text) && !both_are(any_list);
        case Operator::subtract:
        case Operator::multiply: return !both_are(any_number);
        case Operator::divide:
        case Operator::remainder: return !both_are(any_number) || right.loose != 0 || right.known.contains(0);
        default: return !both_are(any_number) && !both_are(any_text);
    }
}

bool member_may_fail(const Guesses& guesses, RoutineId in, const Expr& expr) {
    const Content& content = guesses.content;
    const Expr& whole = expr.operands[0];
    const Guess holder = guesses.of(in, whole);
    if (holder.loose != 0 && (holder.loose != any_record || whole.op != Expr::Op::property)) return true;
    return !std::ranges::all_of(holder.known, [&](const Value& value) {
        if (value.is(Value::Type::record)) return value.find(expr.value.text()) != nullptr;
        return value.is(Value::Type::object) &&
               (content.property_of(value.object(), expr.key, expr.custom) != Key::none ||
                content.child(value.object(), expr.value.text()) != ObjectId::none);
    });
}

bool index_may_fail(const Guess& holder, const Guess& index) {
    return !holder.only(any_list) || index.loose != 0 || !std::ranges::all_of(index.known, [&](const Value& one) {
        return one.is_whole() && one.whole() >= 0 && static_cast<std::size_t>(one.whole()) < holder.least_length();
    });
}

bool command_may_fail(const Guesses& guesses, RoutineId in, const Expr& call) {
    const Command& command = guesses.content.commands[call.index];
    const auto argument = [&](std::size_t i) { return guesses.of(in, call.operands[i]); };
    for (std::size_t i = 0; i < call.operands.size(); ++i) {
        const Parameter& parameter = command.parameters[i];
        if (!always_fits(guesses.content, parameter.type, argument(i), parameter.optional)) return true;
    }
    if (command.name == "len") return !argument(0).only(any_text | any_holder);
    if (command.name == "turn") return call.operands[1].op != Expr::Op::constant;
    if (command.name == "pick") return argument(0).least_length() == 0;
    if (command.name == "place" && call.operands.size() > 2) return call.operands[2].op != Expr::Op::constant;
    if (command.name != "random") return command.name == "wander" || command.name == "save_game";
    const Guess low = argument(0);
    const Guess high = argument(1);
    return !low.known.empty() && !high.known.empty() && low.known.rbegin()->number() > high.known.begin()->number();
}

bool part_may_fail(const Guesses& guesses, RoutineId in, const Expr& expr) {
    const auto operand = [&](std::size_t i) { return guesses.of(in, expr.operands[i]); };
    switch (expr.op) {
        case Expr::Op::member: return member_may_fail(guesses, in, expr);
        case Expr::Op::index: return index_may_fail(operand(0), operand(1));
        case Expr::Op::negative: return !operand(0).only(any_number);
        case Expr::Op::opposite: return !operand(0).only(any_boolean);
        case Expr::Op::command: return command_may_fail(guesses, in, expr);
        case Expr::Op::chain: {
            Guess left = operand(0);
            for (std::size_t i = 0; i < expr.operators.size(); ++i) {
                if (operator_may_fail(expr.operators[i], left, operand(i + 1))) return true;
                if (expr.operators[i] >= Operator::equal) left = {.loose = any_boolean};
            }
            return false;
        }
        default: return false;
    }
}

bool store_may_fail(const Guesses& guesses, RoutineId in, const Instruction& instruction) {
    const Content& content = guesses.content;
    Guess value = guesses.of(in, instruction.value);
    const Guess held = guesses.of(in, *instruction.target);
    if (instruction.assignment != Operator::set) {
        if (operator_may_fail(instruction.assignment, held, value)) return true;
        value = {.loose = held.types()};
    }
    const Targets changed = guesses.targets(in, *instruction.target);
    return std::ranges::any_of(changed.facts, [&](Fact fact) {
        if (!is_custom(fact.key)) {
            const Property& row = property(fact.key);
            const bool counts = instruction.assignment == Operator::add && row.access == Access::tracked &&
                                always_fits(content, row.type, guesses.of(in, instruction.value));
            return changed.inside || fact.key == Key::room || !row.assignable(content[fact.object].kind) ||
                   (!counts && !always_fits(content, row.type, value));
        }
        const Value& standard = content.standard(fact.object, fact.key);
        if (changed.inside) {
            const Types type = held.types();
            return standard.is(Value::Type::record) && (type != value.types() || (type & (type - 1)) != 0);
        }
        if (standard.is_none()) return !value.only(type_bit(Value::Type::none) | type_bit(Value::Type::object));
        return standard.is(Value::Type::record) || !value.only(type_bit(standard.type()));
    });
}

}  // namespace

bool may_fail(const Guesses& guesses, RoutineId in, const Expr& expr) {
    bool risky = false;
    for_each_expr(expr, [&](const Expr& part) { risky = risky || part_may_fail(guesses, in, part); });
    return risky;
}

bool may_fail(const Guesses& guesses, RoutineId in, const Instruction& instruction) {
    if (instruction.op == Instruction::Op::each) {
        Expr list{.op = Expr::Op::local, .index = instruction.slot};
        return !guesses.of(in, list).only(any_list);
    }
    if (instruction.target)
        return may_fail(guesses, in, *instruction.target) || store_may_fail(guesses, in, instruction);
    if (instruction.op == Instruction::Op::branch) return !guesses.of(in, instruction.value).only(any_boolean);
    if (instruction.op != Instruction::Op::say) return false;
    return !std::ranges::all_of(guesses.of(in, instruction.value).known, [&](const Value& who) {
        return who.is_none() || (who.is(Value::Type::object) && guesses.content[who.object()].kind == Kind::character);
    }) || guesses.of(in, instruction.value).loose != 0;
}

}  // namespace dogear::solver
