// Decides whether a piece of script might raise an error. An error undoes the whole action, so whatever decides one
// matters to a win. Where it cannot be sure, it says yes.
#include <algorithm>

#include "solve/slicing/clauses.hpp"

namespace dogear::solver {
namespace {

// Values to test with: the known ones, and a few awkward ones for each type of which any value is possible.
List samples_of(const AbstractValue& possible, int depth = 0) {
    List samples(possible.known.begin(), possible.known.end());
    if ((possible.loose & any_boolean) != 0) samples.insert(samples.end(), {true, false});
    if ((possible.loose & any_number) != 0) samples.insert(samples.end(), {-1, 0, 0.5, 1e5});
    if ((possible.loose & any_text) != 0) samples.insert(samples.end(), {"", "../?"});
    if ((possible.loose & any_record) != 0) samples.emplace_back(Record{{"?", {}}});
    if ((possible.loose & any_list) == 0) return samples;
    if (possible.shortest == 0) samples.emplace_back(List());
    const List entries = depth == 0 ? samples_of(possible.entries(), 1) : List(1);
    for (const Value& entry : entries)
        samples.emplace_back(List(std::clamp<std::size_t>(possible.shortest, 1, 3), entry));
    const auto mixed = std::ranges::adjacent_find(entries, std::ranges::not_equal_to(), &Value::type);
    if (mixed != entries.end()) samples.emplace_back(List{mixed[0], mixed[1]});
    return samples;
}

bool always_fits(const Content& content, const Type& type, const AbstractValue& possible) {
    return std::ranges::all_of(samples_of(possible), [&](const Value& one) { return is_of_type(content, type, one); });
}

bool operator_may_fail(Operator op, const AbstractValue& left, const AbstractValue& right) {
    const auto both_are = [&](Types type) { return left.only(type) && right.only(type); };
    switch (op) {
        case Operator::equal:
        case Operator::unequal: return false;
        case Operator::and_:
        case Operator::or_: return !both_are(any_boolean);
        case Operator::in:
        case Operator::not_in:
            return !right.only(any_list) && !(left.only(any_text) && right.only(any_text | any_container));
        case Operator::add: return !both_are(any_number) && !both_are(any_text) && !both_are(any_list);
        case Operator::subtract:
        case Operator::multiply: return !both_are(any_number);
        case Operator::divide:
        case Operator::remainder: return !both_are(any_number) || right.loose != 0 || right.known.contains(0);
        default: return !both_are(any_number) && !both_are(any_text);
    }
}

bool member_may_fail(const ValueFlow& flow, RoutineId in, const Expr& expr) {
    const Content& content = flow.content;
    const Expr& whole = expr.operands[0];
    const AbstractValue holder = flow.of(in, whole);
    if (holder.loose != 0 && (holder.loose != any_record || whole.op != Expr::Op::property)) return true;
    return !std::ranges::all_of(holder.known, [&](const Value& value) {
        if (value.is(Value::Type::record)) return value.find(expr.value.text()) != nullptr;
        return value.is(Value::Type::object) &&
               (content.property_of(value.object(), expr.key, expr.custom) != Key::none ||
                content.child(value.object(), expr.value.text()) != ObjectId::none);
    });
}

bool index_may_fail(const AbstractValue& holder, const AbstractValue& index) {
    return !holder.only(any_list) || index.loose != 0 || !std::ranges::all_of(index.known, [&](const Value& one) {
        return one.is_whole() && one.whole() >= 0 && static_cast<std::size_t>(one.whole()) < holder.least_length();
    });
}

// Whether the command's own check refuses any combination of the samples that begins with `chosen`.
bool check_may_fail(const Content& content, const Command& command, const std::vector<List>& samples,
                    List chosen = {}) {
    if (chosen.size() < samples.size()) {
        const List& next = samples[chosen.size()];
        chosen.emplace_back();
        return std::ranges::any_of(next, [&](const Value& one) {
            chosen.back() = one;
            return check_may_fail(content, command, samples, chosen);
        });
    }
    chosen.resize(command.slots());
    try {
        command.check(content, chosen);
    } catch (const Error&) {
        return true;
    }
    return false;
}

// Whether the target is a local or an author's own property, or inside one. Those take any change of the right type.
bool is_plain_variable(const AssignmentTargets& changed) {
    return (changed.local || !changed.properties.empty()) &&
           std::ranges::all_of(changed.properties, is_custom, &PropertyRef::key);
}

bool command_may_fail(const ValueFlow& flow, RoutineId in, const Expr& call) {
    const Command& command = flow.content.commands[call.index];
    // An error in the background undoes nothing.
    if (command.fails != Command::Failure::never && command.fails != Command::Failure::in_background) return true;
    if (command.variable_write() != nullptr && !is_plain_variable(flow.targets(in, call.operands[0]))) return true;
    std::vector<List> samples;
    for (std::size_t i = 0; i < call.operands.size(); ++i) {
        const Parameter& parameter = command.parameters[i];
        const AbstractValue argument = flow.of(in, call.operands[i]);
        if (!always_fits(flow.content, parameter.optional ? type::or_none(parameter.type) : parameter.type, argument))
            return true;
        if (command.check != nullptr) samples.push_back(samples_of(argument));
    }
    return command.check != nullptr && check_may_fail(flow.content, command, samples);
}

bool part_may_fail(const ValueFlow& flow, RoutineId in, const Expr& expr) {
    const auto operand = [&](std::size_t i) { return flow.of(in, expr.operands[i]); };
    switch (expr.op) {
        case Expr::Op::member: return member_may_fail(flow, in, expr);
        case Expr::Op::index: return index_may_fail(operand(0), operand(1));
        case Expr::Op::negative: return !operand(0).only(any_number);
        case Expr::Op::not_: return !operand(0).only(any_boolean);
        case Expr::Op::command: return command_may_fail(flow, in, expr);
        case Expr::Op::chain: {
            AbstractValue left = operand(0);
            for (std::size_t i = 0; i < expr.operators.size(); ++i) {
                if (operator_may_fail(expr.operators[i], left, operand(i + 1))) return true;
                if (expr.operators[i] >= Operator::equal) left = {.loose = any_boolean};
            }
            return false;
        }
        default: return false;
    }
}

bool store_may_fail(const ValueFlow& flow, RoutineId in, const Instruction& instruction) {
    const Content& content = flow.content;
    AbstractValue value = flow.of(in, instruction.value);
    const AbstractValue held = flow.of(in, *instruction.target);
    if (instruction.assignment != Operator::set) {
        if (operator_may_fail(instruction.assignment, held, value)) return true;
        value = {.loose = held.types()};
    }
    const AssignmentTargets changed = flow.targets(in, *instruction.target);
    // A member may turn out to be a child, or part of a function's result, and neither can be assigned.
    const bool is_member = instruction.target->op == Expr::Op::member;
    if (is_member && changed.properties.size() < flow.of(in, instruction.target->operands[0]).objects().size())
        return true;
    if (!changed.local && changed.properties.empty()) return true;
    return std::ranges::any_of(changed.properties, [&](PropertyRef ref) {
        if (!is_custom(ref.key)) {
            const Property& row = property(ref.key);
            const bool counts = instruction.assignment == Operator::add && row.access == Access::tracked &&
                                always_fits(content, row.type, flow.of(in, instruction.value));
            return changed.inside || ref.key == Key::room || !row.assignable(content[ref.object].kind) ||
                   (!counts && !always_fits(content, row.type, value));
        }
        const Value& by_default = content.default_value(ref.object, ref.key);
        if (changed.inside) {
            const Types type = held.types();
            return by_default.is(Value::Type::record) &&
                   (type != value.types() || (type & (type - 1)) != 0 || type == any_record);
        }
        if (by_default.is_none()) return !value.only(type_bit(Value::Type::none) | type_bit(Value::Type::object));
        return by_default.is(Value::Type::record) || !value.only(type_bit(by_default.type()));
    });
}

}  // namespace

bool may_fail(const ValueFlow& flow, RoutineId in, const Expr& expr) {
    bool risky = false;
    for_each_expr(expr, [&](const Expr& part) { risky = risky || part_may_fail(flow, in, part); });
    return risky;
}

bool may_fail(const ValueFlow& flow, RoutineId in, const Instruction& instruction) {
    if (instruction.op == Instruction::Op::each) {
        Expr list{.op = Expr::Op::local, .index = instruction.slot};
        return !flow.of(in, list).only(any_list | any_text);
    }
    if (instruction.target) return may_fail(flow, in, *instruction.target) || store_may_fail(flow, in, instruction);
    if (instruction.op == Instruction::Op::branch) return !flow.of(in, instruction.value).only(any_boolean);
    if (instruction.op != Instruction::Op::say) return false;
    return !std::ranges::all_of(flow.of(in, instruction.value).known, [&](const Value& who) {
        return who.is_none() || (who.is(Value::Type::object) && among(flow.content[who.object()].kind, kinds::thing));
    }) || flow.of(in, instruction.value).loose != 0;
}

}  // namespace dogear::solver
