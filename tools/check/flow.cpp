#include "check/flow.hpp"

namespace dogear {

Flow::Flow(const Content& game) : content(game) {
    for (std::size_t index = 0; index < content.objects.size(); ++index) {
        for (const Setting& setting : content.objects[index].defaults) {
            if (setting.value.type() >= Value::Type::object)
                stored_[variable(setting.key)].with_default.push_back(static_cast<ObjectId>(index));
        }
    }
    for (const Routine& routine : content.routines) {
        const auto visit = [&](const Expr& expr) { note_call({&routine, &expr}); };
        if (routine.condition) for_each_expr(*routine.condition, visit);
        for (const Expr& value : routine.offer.values) for_each_expr(value, visit);
        for (const Instruction& instruction : routine.code) {
            note(routine, instruction);
            for_each_expr(instruction, visit);
        }
    }
}

void Flow::note(const Routine& routine, const Instruction& instruction) {
    const Site value{&routine, &instruction.value};
    if (instruction.op == Instruction::Op::give_back) {
        stored_[{&routine, result}].values.push_back(value);
    } else if (instruction.op == Instruction::Op::each) {
        stored_[{&routine, instruction.target->index}].lists.emplace_back(&routine, instruction.slot);
    } else if (instruction.target) {
        note_store({&routine, &*instruction.target}, value, instruction.assignment == Operator::add);
    }
}

void Flow::note_call(Site call) {
    const Expr& expr = *call.expr;
    if (expr.op == Expr::Op::command) {
        const std::string_view name = content.commands[expr.index].name;
        calls_[name].push_back(call);
        if (name == "append") note_store(call.operand(0), call.operand(1), false);
        if (name == "place") stored_[variable(Key::room)].values.push_back(call.operand(1));
    } else if (expr.is_call()) {
        for (std::uint32_t i = 0; i < expr.operands.size(); ++i)
            stored_[{&content.routines[expr.index], i}].values.push_back(call.operand(i));
    }
}

// `a.b[0] = x` may put x in the property b of some object, or inside the record a.
void Flow::note_store(Site target, Site value, bool adds) {
    const auto store = [&](Variable into) {
        Stored& stored = stored_[into];
        stored.values.push_back(value);
        stored.added_to = stored.added_to || adds;
    };
    for (;; target = target.operand(0)) {
        const Expr& expr = *target.expr;
        if (expr.op == Expr::Op::local) return store({target.routine, expr.index});
        if (expr.op != Expr::Op::property && expr.op != Expr::Op::member && expr.op != Expr::Op::index) return;
        for (const Key key : {expr.key, expr.custom}) {
            if (key == Key::none) continue;
            store(variable(key));
            assignments_[key].push_back({target, value});
        }
        const bool is_field = expr.op == Expr::Op::member && content.field_names.contains(expr.value.text());
        if (!is_field && expr.op != Expr::Op::index) return;
    }
}

const Sites& Flow::calls(std::string_view command) const {
    static const Sites none;
    const auto found = calls_.find(command);
    return found == calls_.end() ? none : found->second;
}

Sites Flow::arguments(std::string_view command, std::size_t index) const {
    Sites found;
    for (const Site& call : calls(command)) {
        if (index < call.expr->operands.size()) found.push_back(call.operand(index));
    }
    return found;
}

Sites Flow::arguments(const std::function<bool(const Parameter&)>& wanted) const {
    Sites found;
    for (const Command& command : content.commands) {
        for (std::size_t i = 0; i < command.parameters.size(); ++i) {
            if (!wanted(command.parameters[i])) continue;
            for (const Site& site : arguments(command.name, i)) found.push_back(site);
        }
    }
    return found;
}

const std::vector<Flow::Assignment>& Flow::assignments(Key key) const {
    static const std::vector<Assignment> none;
    const auto found = assignments_.find(key);
    return found == assignments_.end() ? none : found->second;
}

Sites Flow::assigned_values(Key key) const {
    Sites values;
    for (const Assignment& assignment : assignments(key)) values.push_back(assignment.value);
    return values;
}

std::set<ObjectId> Flow::changed_by(std::span<const Assignment> assignments) const {
    std::set<ObjectId> changed;
    Sites holders;
    for (const Assignment& assignment : assignments) {
        if (assignment.target.expr->op == Expr::Op::property) {
            changed.insert(assignment.target.expr->object);
        } else {
            holders.push_back(assignment.target.operand(0));
        }
    }
    const Origins held = origins(std::move(holders));
    changed.merge(held.objects());
    for (std::size_t index = 0; held.unknown != 0 && index < content.objects.size(); ++index) {
        if (among(content.objects[index].kind, held.unknown)) changed.insert(static_cast<ObjectId>(index));
    }
    return changed;
}

}  // namespace dogear
