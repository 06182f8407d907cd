// Evaluates expressions on abstract values.
#include <algorithm>

#include "analysis/value_flow.hpp"

namespace dogear {
namespace {

AbstractValue arithmetic(Operator op, const AbstractValue& left, const AbstractValue& right) {
    if (op >= Operator::equal) return {.loose = any_boolean};
    if (left.numbers_known() && right.numbers_known() && left.known.size() == 1 && right.known.size() == 1 &&
        op <= Operator::multiply) {
        const double a = left.known.begin()->number();
        const double b = right.known.begin()->number();
        return {{op == Operator::add ? a + b : op == Operator::subtract ? a - b : a * b}};
    }
    AbstractValue sum{.loose = left.types() & right.types() & (any_number | any_text | any_list)};
    if ((sum.loose & any_list) == 0) return sum;
    sum.shortest = left.least_length();
    sum.may_hold(left.entries());
    sum.may_hold(right.entries());
    return sum;
}

}  // namespace

AbstractValue ValueFlow::of(RoutineId in, const Expr& expr) const {
    using Op = Expr::Op;
    const Origin here{{&content[in], &expr}};
    switch (expr.op) {
        case Op::constant:
            if (expr.value.type() < Value::Type::object) return {{expr.value}};
            return {.known = {expr.value}, .origins = {here}};
        case Op::local: return locals_[static_cast<std::size_t>(in)][expr.index];
        case Op::property: return of({expr.object, expr.key});
        case Op::member: return of_member(in, expr);
        case Op::index: return elements_of(here.site, of(in, expr.operands[0]));
        case Op::list:
        case Op::record: return of_literal(in, expr);
        case Op::text: return {.loose = any_text, .origins = {here}};
        case Op::negative: return arithmetic(Operator::subtract, {{0}}, of(in, expr.operands[0]));
        case Op::not_: return {.loose = any_boolean};
        case Op::chain: return of_chain(in, expr);
        case Op::command: return of_command(in, expr);
        default: return results_[expr.index];
    }
}

AbstractValue ValueFlow::of(std::span<const Site> sites) const {
    AbstractValue all;
    for (const Site& site : sites) all.merge(of(site));
    return all;
}

AbstractValue ValueFlow::of_member(RoutineId in, const Expr& expr) const {
    const AbstractValue holder = of(in, expr.operands[0]);
    AbstractValue found = (holder.loose & any_record) != 0 ? holder.entries() : AbstractValue{};
    // A field keeps the type of its default.
    if (const Expr& whole = expr.operands[0]; whole.op == Expr::Op::property && (holder.loose & any_record) != 0) {
        const Value& declared = content.default_value(whole.object, whole.key);
        const Value* field = declared.is(Value::Type::record) ? declared.find(expr.value.text()) : nullptr;
        const Types type = field == nullptr ? 0 : type_bit(field->type()) & (any_boolean | any_number | any_text);
        if (type != 0) return {.loose = type, .origins = holder.origins};
    }
    for (const Value& value : holder.known) {
        if (value.is(Value::Type::record) && value.find(expr.value.text()) != nullptr)
            found.merge({.known = {*value.find(expr.value.text())}, .origins = holder.origins});
        if (!value.is(Value::Type::object)) continue;
        const ObjectId child = content.child(value.object(), expr.value.text());
        if (child != ObjectId::none) found.known.insert(child);
        const Key key = content.property_of(value.object(), expr.key, expr.custom);
        if (key != Key::none) found.merge(of({value.object(), key}));
    }
    return found;
}

AbstractValue ValueFlow::of_literal(RoutineId in, const Expr& expr) const {
    const bool is_list = expr.op == Expr::Op::list;
    AbstractValue made{.loose = is_list ? any_list : any_record, .shortest = is_list ? expr.operands.size() : SIZE_MAX};
    // A deeper list is left loose, because each `let b = [a, a]` would double the work of looking inside it.
    constexpr int deepest_known = 4;
    List settled;
    bool reached = true;  // false while nothing is known to reach one of the entries
    for (const Expr& operand : expr.operands) {
        const AbstractValue entry = of(in, operand);
        reached = reached && entry.types() != 0;
        if (entry.loose == 0 && entry.known.size() == 1 && entry.known.begin()->depth() < deepest_known)
            settled.push_back(*entry.known.begin());
        made.may_hold(entry);
    }
    if (!reached) return {.origins = made.origins};
    if (settled.size() < expr.operands.size()) return made;
    if (is_list) return {.known = {Value(std::move(settled))}, .origins = made.origins};
    Record fields;
    for (std::size_t i = 0; i < settled.size(); ++i) fields[expr.value.list()[i].text()].value = settled[i];
    return {.known = {Value(std::move(fields))}, .origins = made.origins};
}

AbstractValue ValueFlow::of_chain(RoutineId in, const Expr& expr) const {
    if (expr.operators.back() >= Operator::equal) return {.loose = any_boolean};
    AbstractValue left = of(in, expr.operands[0]);
    for (std::size_t i = 0; i < expr.operators.size(); ++i)
        left = arithmetic(expr.operators[i], left, of(in, expr.operands[i + 1]));
    if (expr.operators[0] == Operator::add && left.types() != any_number) left.origins.insert({{&content[in], &expr}});
    return left;
}

std::vector<PropertyRef> ValueFlow::properties_named(RoutineId in, const Expr& expr) const {
    if (expr.op == Expr::Op::property) return {{expr.object, expr.key}};
    std::vector<PropertyRef> named;
    if (expr.op != Expr::Op::member) return named;
    for (const ObjectId id : of(in, expr.operands[0]).objects()) {
        const Key key = content.property_of(id, expr.key, expr.custom);
        if (key != Key::none) named.push_back({id, key});
    }
    return named;
}

AssignmentTargets ValueFlow::targets(RoutineId in, const Expr& place) const {
    if (place.op == Expr::Op::local) return {place.index};
    AssignmentTargets found;
    if (place.op == Expr::Op::index ||
        (place.op == Expr::Op::member && (of(in, place.operands[0]).types() & any_record) != 0)) {
        found = targets(in, place.operands[0]);
        found.inside = true;
    }
    for (const PropertyRef named : properties_named(in, place)) found.properties.push_back(named);
    return found;
}

}  // namespace dogear
