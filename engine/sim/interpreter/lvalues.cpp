// Assignment: finding the variable or property that an expression names, and changing it without copying it.
#include <utility>

#include "sim/interpreter/script_runner.hpp"

namespace dogear {
namespace {

// Applies `change` to a nested element. Each level is moved out and back, so that copy-on-write makes no copy.
void change_within(Value& whole, std::span<const Value> subscripts, const auto& change, WorkBudget& work) {
    if (subscripts.empty()) return change(whole);
    work.spend(subscripts[0].size() + (whole.is_shared() ? whole.size() : 0));
    const auto exchange = [&](Value part) {
        return whole.is(Value::Type::record)
                   ? whole.exchange(subscripts[0].text(), std::move(part))
                   : whole.exchange(static_cast<std::size_t>(subscripts[0].whole()), std::move(part));
    };
    const int depth = whole.depth();
    Value part = exchange({});
    if (whole.depth() < depth) work.spend(whole.size());  // finding the new depth scanned the other entries
    change_within(part, subscripts.subspan(1), change, work);
    exchange(std::move(part));
}

// The default value whose type this part of a custom property must keep, or null.
const Value* default_at(const Content& content, const Lvalue& lvalue) {
    if (lvalue.root != Lvalue::Root::property || !is_custom(lvalue.key)) return nullptr;
    const Value* expected = &content.default_value(lvalue.object, lvalue.key);
    for (const Value& subscript : lvalue.subscripts) {
        if (expected == nullptr || !expected->is(Value::Type::record)) return nullptr;
        expected = expected->find(subscript.text());
    }
    return expected;
}

}  // namespace

Lvalue ScriptRunner::locate(const Expr& expr) {
    using Root = Lvalue::Root;
    if (expr.op == Expr::Op::local) return {.root = Root::local, .slot = expr.index};
    if (expr.op == Expr::Op::property) return {.root = Root::property, .object = expr.object, .key = expr.key};
    if (expr.op != Expr::Op::member && expr.op != Expr::Op::index) return {.held = evaluate(expr)};
    // The index comes first, because evaluating it can run a function that changes the list.
    Value subscript = expr.op == Expr::Op::index ? evaluate(expr.operands[1]) : expr.value;
    Lvalue lvalue = locate(expr.operands[0]);
    const Value& holder = peek(lvalue);
    if (expr.op == Expr::Op::member && !holder.is(Value::Type::record)) {
        const Key key = holder.is(Value::Type::object) ? sim.content.property_of(holder.object(), expr.key, expr.custom)
                                                       : Key::none;
        if (key == Key::none) return {.held = member(holder, expr)};
        return {.root = Root::property, .object = holder.object(), .key = key};
    }
    // record["name"] may add a field, but record.name is far more likely a slip.
    if (expr.op == Expr::Op::member || !holder.is(Value::Type::record) || !subscript.is(Value::Type::text))
        element(holder, subscript);
    lvalue.subscripts.push_back(std::move(subscript));
    return lvalue;
}

const Value& ScriptRunner::peek(const Lvalue& lvalue) {
    const Value* value = &lvalue.held;
    if (lvalue.root == Lvalue::Root::local) value = &frame().values[lvalue.slot];
    if (lvalue.root == Lvalue::Root::property) {
        const bool computed = !is_custom(lvalue.key) && property(lvalue.key).access == Access::computed;
        value = computed ? &(result_ = sim.read(lvalue.object, lvalue.key)) : &sim.get(lvalue.object, lvalue.key);
    }
    for (const Value& subscript : lvalue.subscripts) value = &element(*value, subscript);
    return *value;
}

void ScriptRunner::modify(const Lvalue& lvalue, const Value& added, int added_depth,
                          const std::function<void(Value&)>& change, bool replaces) {
    if (lvalue.root == Lvalue::Root::nowhere) fail("this cannot be changed: it is not a variable or a property");
    check_depth(static_cast<int>(lvalue.subscripts.size()) + added_depth);
    const bool is_local = lvalue.root == Lvalue::Root::local;
    // A plain assignment of a number or an empty list is always allowed, so that a script can make room.
    if (!replaces || !lvalue.subscripts.empty() || added.size() > 1)
        check_total_size(added.size() + (is_local ? frame().values[lvalue.slot].size() : sim.now.store.size()));
    const auto counted_change = [&](Value& held) {
        if (!replaces && held.is_shared()) sim.work.spend(held.size());
        change(held);
    };
    if (is_local) return change_within(frame().values[lvalue.slot], lvalue.subscripts, counted_change, sim.work);
    Value whole = replaces && lvalue.subscripts.empty() ? Value() : sim.read(lvalue.object, lvalue.key);
    if (is_custom(lvalue.key)) sim.set(lvalue.object, lvalue.key, {});
    change_within(whole, lvalue.subscripts, counted_change, sim.work);
    if (is_custom(lvalue.key)) {
        stop_tween(sim, lvalue.object, lvalue.key);
        sim.set(lvalue.object, lvalue.key, std::move(whole));
    } else {
        sim.work.spend(whole.size());
        assign(sim, lvalue.object, lvalue.key, std::move(whole));
    }
}

void ScriptRunner::store(const Expr& target, Operator op, Value value) {
    const Lvalue lvalue = locate(target);
    if (op != Operator::set) {
        const Value& held = peek(lvalue);
        const bool grows = op == Operator::add && held.type() == value.type() &&
                           (held.is(Value::Type::text) || held.is(Value::Type::list));
        if (grows) {
            check_sum_size(held, value);
            sim.work.spend(value.size());
            return modify(lvalue, value, value.depth(), [&](Value& whole) {
                if (value.is(Value::Type::text)) return whole.append_text(value.text());
                for (const Value& entry : value.list()) whole.append(entry);
            });
        }
        value = apply(*this, op, held, value);
    }
    if (const Value* expected = default_at(sim.content, lvalue)) {
        if (value.is(Value::Type::record)) sim.work.spend(2 * value.size());
        try {
            value = conform_to_default(sim.content, *expected, std::move(value));
        } catch (const Error& error) {
            std::string path = sim.content.path(lvalue.object, lvalue.key);
            for (const Value& subscript : lvalue.subscripts) path += "." + subscript.text();
            fail("{} {}", path, error.what());
        }
    }
    modify(
        lvalue, value, value.depth(), [&](Value& held) { held = value; }, true);
    const bool new_list = op == Operator::set && lvalue.root == Lvalue::Root::property && lvalue.subscripts.empty() &&
                          value.is(Value::Type::list);
    if (new_list && !sim.now.carried.record().empty())
        drop_carried(sim, sim.content.path(lvalue.object, lvalue.key).append(carried::lost_entries));
}

}  // namespace dogear
