// Assignment: finding the variable or property that an expression names, and changing it without copying it.
#include <utility>

#include "sim/runner.hpp"

namespace dogear {
namespace {

// Takes each level out, so that nothing is shared while it changes, and puts it back.
void change_within(Value& whole, std::span<const Value> steps, const auto& change, WorkBudget& work) {
    if (steps.empty()) return change(whole);
    work.spend(steps[0].size() + (whole.is_shared() ? whole.size() : 0));
    const auto exchange = [&](Value part) {
        return whole.is(Value::Type::record)
                   ? whole.exchange(steps[0].text(), std::move(part))
                   : whole.exchange(static_cast<std::size_t>(steps[0].whole()), std::move(part));
    };
    const int depth = whole.depth();
    Value part = exchange({});
    if (whole.depth() < depth) work.spend(whole.size());  // it took a look at every other entry to know
    change_within(part, steps.subspan(1), change, work);
    exchange(std::move(part));
}

// The default that a place inside a custom property must stay like, if there is one.
const Value* standard_at(const Content& content, const Place& place) {
    if (place.root != Place::Root::property || !is_custom(place.key)) return nullptr;
    const Value* standard = &content.standard(place.object, place.key);
    for (const Value& step : place.steps) {
        if (standard == nullptr || !standard->is(Value::Type::record)) return nullptr;
        standard = standard->find(step.text());
    }
    return standard;
}

}  // namespace

Place Runner::locate(const Expr& expr) {
    using Root = Place::Root;
    if (expr.op == Expr::Op::local) return {.root = Root::local, .slot = expr.index};
    if (expr.op == Expr::Op::property) return {.root = Root::property, .object = expr.object, .key = expr.key};
    if (expr.op != Expr::Op::member && expr.op != Expr::Op::index) return {.held = evaluate(expr)};
    // The index first: working it out can run a function that changes the list.
    Value step = expr.op == Expr::Op::index ? evaluate(expr.operands[1]) : expr.value;
    Place place = locate(expr.operands[0]);
    const Value& holder = peek(place);
    if (expr.op == Expr::Op::member && !holder.is(Value::Type::record)) {
        const Key key = holder.is(Value::Type::object) ? sim.content.property_of(holder.object(), expr.key, expr.custom)
                                                       : Key::none;
        if (key == Key::none) return {.held = member(holder, expr)};
        return {.root = Root::property, .object = holder.object(), .key = key};
    }
    // record["name"] may add a field, but record.name is far more likely a slip.
    if (expr.op == Expr::Op::member || !holder.is(Value::Type::record) || !step.is(Value::Type::text))
        element(holder, step);
    place.steps.push_back(std::move(step));
    return place;
}

const Value& Runner::peek(const Place& place) {
    const Value* value = &place.held;
    if (place.root == Place::Root::local) value = &frame().values[place.slot];
    if (place.root == Place::Root::property) {
        const bool computed = !is_custom(place.key) && property(place.key).access == Access::computed;
        value = computed ? &(result_ = sim.read(place.object, place.key)) : &sim.get(place.object, place.key);
    }
    for (const Value& step : place.steps) value = &element(*value, step);
    return *value;
}

void Runner::alter(const Place& place, const Value& added, int added_depth, const std::function<void(Value&)>& change,
                   bool replaces) {
    if (place.root == Place::Root::nowhere) fail("this cannot be changed: it is not a variable or a property");
    check_depth(static_cast<int>(place.steps.size()) + added_depth);
    const bool is_local = place.root == Place::Root::local;
    // A plain assignment of a number or an empty list is always allowed, so that a script can make room.
    if (!replaces || !place.steps.empty() || added.size() > 1)
        check_total_size(added.size() + (is_local ? frame().values[place.slot].size() : sim.now.store.size()));
    const auto counted_change = [&](Value& held) {
        if (!replaces && held.is_shared()) sim.work.spend(held.size());
        change(held);
    };
    if (is_local) return change_within(frame().values[place.slot], place.steps, counted_change, sim.work);
    Value whole = replaces && place.steps.empty() ? Value() : sim.read(place.object, place.key);
    if (is_custom(place.key)) sim.set(place.object, place.key, {});
    change_within(whole, place.steps, counted_change, sim.work);
    if (is_custom(place.key)) {
        sim.set(place.object, place.key, std::move(whole));
    } else {
        sim.work.spend(whole.size());
        assign(sim, place.object, place.key, std::move(whole));
    }
}

void Runner::store(const Expr& target, Operator op, Value value) {
    const Place place = locate(target);
    if (op != Operator::set) {
        const Value& held = peek(place);
        const bool grows = op == Operator::add && held.type() == value.type() &&
                           (held.is(Value::Type::text) || held.is(Value::Type::list));
        if (grows) {
            check_sum_size(held, value);
            sim.work.spend(value.size());
            return alter(place, value, value.depth(), [&](Value& whole) {
                if (value.is(Value::Type::text)) return whole.append_text(value.text());
                for (const Value& entry : value.list()) whole.append(entry);
            });
        }
        value = apply(*this, op, held, value);
    }
    if (const Value* standard = standard_at(sim.content, place)) {
        if (value.is(Value::Type::record)) sim.work.spend(2 * value.size());
        try {
            value = like_default(sim.content, *standard, std::move(value));
        } catch (const Problem& problem) {
            std::string path = sim.content.path(place.object, place.key);
            for (const Value& step : place.steps) path += "." + step.text();
            fail("{} {}", path, problem.what());
        }
    }
    alter(
        place, value, value.depth(), [&](Value& held) { held = value; }, true);
    const bool new_list = op == Operator::set && place.root == Place::Root::property && place.steps.empty() &&
                          value.is(Value::Type::list);
    if (new_list && !sim.now.carried.record().empty())
        drop_carried(sim, sim.content.path(place.object, place.key).append(carried::lost_entries));
}

}  // namespace dogear
