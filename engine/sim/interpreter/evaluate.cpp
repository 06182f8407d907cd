// The interpreter's expressions. Evaluating an expression never waits.
#include "base/text.hpp"
#include "content/compiler/resolve_names.hpp"
#include "sim/interpreter/call.hpp"

namespace dogear {
namespace {

bool truth_of(const Content& content, const Value& value, std::string_view word) {
    if (!value.is(Value::Type::boolean)) fail("'{}' needs true or false, not {}", word, describe(content, value));
    return value.truth();
}

}  // namespace

Value ScriptRunner::evaluate(const Expr& expr) {
    sim.work.check();
    if (sim.depth++ > limit::evaluation_depth)
        fail("calls inside expressions are past the nesting limit of {} levels", limit::evaluation_depth);
    Value value = compute(expr);
    --sim.depth;
    if (sim.observer != nullptr) sim.observer->evaluated(expr, value);
    return value;
}

Value ScriptRunner::compute(const Expr& expr) {
    using Op = Expr::Op;
    switch (expr.op) {
        case Op::constant: return expr.value;
        case Op::local: return frame().values[expr.index];
        case Op::property: return read(expr.object, expr.key);
        case Op::member: return member(evaluate(expr.operands[0]), expr);
        case Op::index: {
            const Value holder = evaluate(expr.operands[0]);
            const Value index = evaluate(expr.operands[1]);
            sim.work.spend(index.size() - 1);
            if (!holder.is(Value::Type::text)) return element(holder, index);
            if (holder.characters() < holder.text().size()) sim.work.spend(2 * holder.size());
            return character_at(holder, index);
        }
        case Op::list:
        case Op::record: {
            Value made = evaluate_all(expr.operands);
            if (expr.op == Op::record) {
                Record fields;
                for (std::size_t i = 0; i < expr.operands.size(); ++i)
                    fields[expr.value.list()[i].text()].value = made.list()[i];
                made = std::move(fields);
            }
            check_depth(made.depth());
            check_total_size(made.size());
            return made;
        }
        case Op::text: return text(expr);
        case Op::negative: return -evaluate(expr.operands[0]).number();
        case Op::not_: return !truth_of(sim.content, evaluate(expr.operands[0]), "not");
        case Op::chain: return chain(expr);
        default: return call_now(expr);
    }
}

List ScriptRunner::evaluate_all(std::span<const Expr> exprs) {
    List values;
    values.reserve(exprs.size());
    for (const Expr& expr : exprs) values.push_back(evaluate(expr));
    return values;
}

Value ScriptRunner::call_now(const Expr& call) {
    if (call.op != Expr::Op::command) return run_to_end(frame_for(call));
    const Command& command = sim.content.commands[call.index];
    if (!command.is_instant()) return run_to_end(frame_for(call));
    sim.work.spend(4);
    const bool changes = command.variable_write() != nullptr;
    List arguments = evaluate_all(std::span(call.operands).subspan(changes ? 1 : 0));
    Lvalue lvalue;
    if (changes) {
        lvalue = locate(call.operands[0]);
        arguments.emplace(arguments.begin());
    }
    check_arguments(sim.content, command, arguments);
    Frame own = command_frame(sim.content, call.index, std::move(arguments));
    Call running(*this, own);
    running.lvalue = &lvalue;
    running.resume();
    return std::move(running.result);
}

Value ScriptRunner::chain(const Expr& expr) {
    Value left = evaluate(expr.operands[0]);
    for (std::size_t i = 0; i < expr.operators.size(); ++i) {
        const Operator op = expr.operators[i];
        if (op != Operator::and_ && op != Operator::or_) {
            left = apply(*this, op, left, evaluate(expr.operands[i + 1]));
        } else if (truth_of(sim.content, left, spelling(op)) == (op == Operator::or_)) {
            break;
        } else {
            left = truth_of(sim.content, evaluate(expr.operands[i + 1]), spelling(op));
        }
    }
    return left;
}

Value ScriptRunner::read(ObjectId id, Key key) {
    if (key == Key::inventory) sim.work.spend(sim.content.all(Kind::item).size());
    return sim.read(id, key);
}

Value ScriptRunner::member(const Value& holder, const Expr& expr) {
    const std::string& name = expr.value.text();
    if (holder.is(Value::Type::record)) return element(holder, expr.value);
    if (!holder.is(Value::Type::object)) fail("{} has no property '{}'", describe(sim.content, holder), name);
    const ObjectId id = holder.object();
    if (const Key key = sim.content.property_of(id, expr.key, expr.custom); key != Key::none) {
        const bool is_extra = !is_custom(key) && among(sim.content[id].kind, property(key).extra);
        if (!is_extra || sim.content.child(id, name) == ObjectId::none) return read(id, key);
    }
    const ObjectId child = sim.content.child(id, name);
    if (child == ObjectId::none) {
        fail("{} has no property '{}'{}", sim.content.path(id), name,
             did_you_mean(name, member_names(sim.content, id)));
    }
    return child;
}

std::string ScriptRunner::text_of(const Expr& expr) {
    const Value value = evaluate(expr);
    std::string text = display_text(sim, value);
    sim.work.spend(value.size());
    return text;
}

Value ScriptRunner::text(const Expr& expr) {
    const List& pieces = expr.value.list();
    std::string out = pieces[0].text();
    for (std::size_t i = 0; i < expr.operands.size(); ++i) {
        out.append(text_of(expr.operands[i])).append(pieces[i + 1].text());
        check_text_size(out.size());
    }
    sim.work.spend(size_of_text(out));
    return out;
}

Value ScriptRunner::values_of(const Speech& speech) {
    List values;
    std::size_t size = 0;
    for (const Expr& expr : speech.values) {
        values.emplace_back(text_of(expr));
        size += values.back().text().size();
        check_text_size(size);
    }
    return values;
}

}  // namespace dogear
