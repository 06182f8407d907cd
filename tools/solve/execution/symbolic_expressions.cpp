// Evaluates expressions symbolically, as lists of cases.
#include <algorithm>

#include "solve/execution/symbolic_evaluator.hpp"

namespace dogear::solver {

Cases SymbolicEvaluator::then(const Cases& first, StateSet where,
                              const std::function<Cases(const Value&, StateSet)>& next) {
    constexpr std::size_t most_cases = 10'000;
    if (first.entries) throw CannotEvaluate{};
    Cases all;
    for (const auto& [value, states] : first.values) {
        const StateSet here = mdd_.intersect(states, where);
        if (here == empty_set) continue;
        Cases more = next(value, here);
        if (more.entries && here == where) return more;
        if (more.entries || all.values.size() > most_cases) throw CannotEvaluate{};
        for (const auto& [result, also] : more.values) {
            const StateSet common = mdd_.intersect(here, also);
            if (common != empty_set) all.values[result] = mdd_.unite(all.values[result], common);
        }
    }
    return all;
}

Cases SymbolicEvaluator::operate(Operator op, const Cases& left, const Cases& right, StateSet where) {
    if ((op == Operator::equal || op == Operator::unequal) && left.entries.has_value() != right.entries.has_value()) {
        return then(left.entries ? right : left, where, [&](const Value& whole, StateSet here) {
            const StateSet same = equal(left.entries ? left : right, whole);
            return Cases{{{op == Operator::equal, same}, {op != Operator::equal, mdd_.subtract(here, same)}}};
        });
    }
    return then(left, where, [&](const Value& a, StateSet here) {
        return then(right, here, [&](const Value& b, StateSet /*there*/) {
            sim_.work.new_tick();
            return just(apply(runner_, op, a, b));
        });
    });
}

Cases SymbolicEvaluator::variable_cases(VarId id) {
    if (vars_[id].form == Variable::Form::location) throw CannotEvaluate{};
    if (is_fixed_(id)) return just(vars_.value(world_, id));
    Cases cases;
    for (const auto& [value, index] : vars_[id].indices) cases.values[value] = mdd_.matching({{id, index}});
    return cases;
}

Cases SymbolicEvaluator::property_cases(PropertyRef ref) {
    const std::span<const VarId> ids = vars_.of(ref);
    if (ref.key == Key::inventory) throw CannotEvaluate{};
    if (ids.empty()) return just(world_.read(ref.object, ref.key));
    if (vars_.room_follows_player() && ref == PropertyRef{ObjectId::game, Key::room}) {
        return then(variable_cases(ids[0]), full_set, [&](const Value& room, StateSet where) {
            if (!room.is_none()) return just(room);
            return then(property_cases({ObjectId::game, Key::player}), where, [&](const Value& who, StateSet) {
                return who.is_none() ? Cases{} : property_cases({who.object(), Key::room});
            });
        });
    }
    if (!vars_[ids[0]].is_part()) return variable_cases(ids[0]);
    if (vars_[ids[0]].form != Variable::Form::field || !vars_[ids[0]].part.is(Value::Type::number))
        throw CannotEvaluate{};
    Cases list{.entries = std::vector<Cases>()};
    for (const VarId id : ids) list.entries->push_back(variable_cases(id));
    return list;
}

Cases SymbolicEvaluator::quantity(ObjectId item, ObjectId who) {
    const Value holder = world_.holder(who);
    return then(property_cases({item, Key::stacks}), full_set, [&](const Value& stacks, StateSet /*where*/) {
        const auto own = std::ranges::find(stacks.list(), holder, [](const Value& stack) { return stack.list()[0]; });
        return just(own == stacks.list().end() ? Value(0) : own->list()[1]);
    });
}

// How many different items someone holds. Counting stops at `enough`.
Cases SymbolicEvaluator::items_held(ObjectId who, bool money_counts, double enough) {
    Cases total = just(0);
    for (const ObjectId item : content_.all(Kind::item)) {
        if (!money_counts && content_.default_value(item, Key::money).truth()) continue;
        const Cases held =
            then(quantity(item, who), full_set, [](const Value& n, StateSet) { return just(n.number() > 0 ? 1 : 0); });
        total = then(total, full_set, [&](const Value& so_far, StateSet where) {
            return so_far.number() >= enough ? just(so_far) : operate(Operator::add, just(so_far), held, where);
        });
    }
    return total;
}

Cases SymbolicEvaluator::length(const Cases& list, StateSet where) {
    if (list.entries) return just(list.entries->size());
    return then(list, where, [](const Value& one, StateSet /*where*/) { return just(one.list().size()); });
}

Cases SymbolicEvaluator::entry(const Cases& list, const Cases& index, StateSet where) {
    return then(index, where, [&](const Value& i, StateSet here) {
        if (!list.entries)
            return then(list, here, [&](const Value& one, StateSet /*there*/) { return just(element(one, i)); });
        if (i.whole() < 0 || static_cast<std::size_t>(i.whole()) >= list.entries->size()) throw CannotEvaluate{};
        return (*list.entries)[static_cast<std::size_t>(i.whole())];
    });
}

Cases SymbolicEvaluator::part(const Scope& scope, const Expr& expr) {
    const Expr& whole = expr.operands[0];
    const Cases name = expr.op == Expr::Op::member ? just(expr.value) : evaluate(scope, expr.operands[1]);
    if (whole.op == Expr::Op::property) {
        const std::span<const VarId> ids = vars_.of({whole.object, whole.key});
        if (!ids.empty() && vars_[ids[0]].form == Variable::Form::field) {
            return then(name, scope.where, [&](const Value& field, StateSet /*where*/) {
                const auto id = vars_.part_of({whole.object, whole.key}, Variable::Form::field, field);
                if (!id) throw CannotEvaluate{};
                return variable_cases(*id);
            });
        }
    }
    const Cases holder = evaluate(scope, whole);
    if (expr.op == Expr::Op::index) return entry(holder, name, scope.where);
    return then(holder, scope.where, [&](const Value& one, StateSet /*where*/) {
        if (one.is(Value::Type::record)) return just(element(one, expr.value));
        if (one.is_none()) throw CannotEvaluate{};
        const Key key = content_.property_of(one.object(), expr.key, expr.custom);
        const ObjectId child = content_.child(one.object(), expr.value.text());
        if ((key == Key::none) == (child == ObjectId::none)) throw CannotEvaluate{};
        return key != Key::none ? property_cases({one.object(), key}) : just(child);
    });
}

Cases SymbolicEvaluator::search(const Scope& scope, const Cases& sought, const Expr& whole) {
    const PropertyRef named{whole.object, whole.key};
    const std::span<const VarId> ids = whole.op == Expr::Op::property ? vars_.of(named) : std::span<const VarId>();
    if (!ids.empty() && vars_[ids[0]].form >= Variable::Form::entry) {
        return then(sought, scope.where, [&](const Value& one, StateSet here) {
            const auto id = vars_.part_of(named, Variable::Form::entry, one);
            return id ? operate(Operator::greater, variable_cases(*id), just(0), here) : just(false);
        });
    }
    const Cases list = evaluate(scope, whole);
    if (!list.entries) return operate(Operator::in, sought, list, scope.where);
    Cases found = just(false);
    for (const Cases& one : *list.entries) {
        found = then(found, scope.where, [&](const Value& already, StateSet here) {
            return already.truth() ? just(true) : operate(Operator::equal, sought, one, here);
        });
    }
    return found;
}

Cases SymbolicEvaluator::chain(const Scope& scope, const Expr& expr) {
    Cases left = evaluate(scope, expr.operands[0]);
    for (std::size_t i = 0; i < expr.operators.size(); ++i) {
        const Operator op = expr.operators[i];
        const Expr& right = expr.operands[i + 1];
        if (op == Operator::in || op == Operator::not_in) {
            left = operate(Operator::equal, search(scope, left, right), just(op == Operator::in), scope.where);
        } else if (op == Operator::and_ || op == Operator::or_) {
            left = then(left, scope.where, [&](const Value& so_far, StateSet here) {
                if (so_far.truth() == (op == Operator::or_)) return just(so_far);
                return then(evaluate({scope.in, scope.locals, here}, right), here,
                            [](const Value& next, StateSet /*there*/) { return just(next.truth()); });
            });
        } else {
            left = operate(op, left, evaluate(scope, right), scope.where);
        }
    }
    return left;
}

// Calls the command's own function for each case of the arguments that follow these.
Cases SymbolicEvaluator::computed(const Scope& scope, const Expr& call, const List& arguments) {
    if (arguments.size() == call.operands.size()) {
        Value result = computed_result(content_, command_of(content_, call), arguments);
        steps_ += static_cast<std::int64_t>(result.size());
        if (result.size() > limit::text_size / 32) throw CannotEvaluate{};  // only the real run applies the limits
        return just(std::move(result));
    }
    return then(evaluate(scope, call.operands[arguments.size()]), scope.where, [&](const Value& next, StateSet here) {
        List more = arguments;
        more.push_back(next);
        return computed({scope.in, scope.locals, here}, call, more);
    });
}

Cases SymbolicEvaluator::command(const Scope& scope, const Expr& call) {
    const Command& row = command_of(content_, call);
    if (row.compute != nullptr) return computed(scope, call, {});
    const Expr& first = call.operands[0];
    if (row.formula == Command::Formula::length) {
        if (first.key == Key::inventory) {
            const Cases who = first.op == Expr::Op::member ? evaluate(scope, first.operands[0]) : just(first.object);
            return then(who, scope.where, [&](const Value& one, StateSet /*where*/) {
                if (one.is_none() || content_[one.object()].kind != Kind::character) throw CannotEvaluate{};
                return items_held(one.object(), true, limit::whole_number);
            });
        }
        const auto id = first.op == Expr::Op::property
                            ? vars_.part_of({first.object, first.key}, Variable::Form::length)
                            : std::nullopt;
        return id ? variable_cases(*id) : length(evaluate(scope, first), scope.where);
    }
    const Cases owners = call.operands.size() > 1 ? evaluate(scope, call.operands[1]) : just({});
    const Cases count = then(evaluate(scope, first), scope.where, [&](const Value& item, StateSet here) {
        return then(owners, here, [&](const Value& who, StateSet /*there*/) {
            check_arguments(content_, row, {item, who});
            return quantity(item.object(), who.is_none() ? world_.player() : who.object());
        });
    });
    return row.result && row.result->form == Type::Form::boolean
               ? operate(Operator::greater, count, just(0), scope.where)
               : count;
}

Cases SymbolicEvaluator::evaluate(const Scope& scope, const Expr& expr) {
    using Op = Expr::Op;
    const auto operand = [&](std::size_t i) { return evaluate(scope, expr.operands[i]); };
    switch (expr.op) {
        case Op::constant: return just(expr.value);
        case Op::local:
            if (mdd_.subtract(scope.where, scope.locals[expr.index].holds) != empty_set) throw CannotEvaluate{};
            return scope.locals[expr.index];
        case Op::property: return property_cases({expr.object, expr.key});
        case Op::member:
        case Op::index: return part(scope, expr);
        case Op::negative: return operate(Operator::subtract, just(0), operand(0), scope.where);
        case Op::not_:
            return then(operand(0), scope.where, [](const Value& one, StateSet) { return just(!one.truth()); });
        case Op::chain: return chain(scope, expr);
        case Op::command: return command(scope, expr);
        case Op::list: {
            Cases list{.entries = std::vector<Cases>()};
            List settled;
            for (std::size_t i = 0; i < expr.operands.size(); ++i) {
                const Cases& one = list.entries->emplace_back(operand(i));
                if (one.values.size() == 1 && mdd_.subtract(scope.where, one.values.begin()->second) == empty_set)
                    settled.push_back(one.values.begin()->first);
            }
            return settled.size() == expr.operands.size() ? just(std::move(settled)) : list;
        }
        case Op::routine:
        case Op::original: {
            const auto callee = static_cast<RoutineId>(expr.index);
            Block call{std::vector<Cases>(content_[callee].locals.size(), just({}))};
            call.result.holds = empty_set;
            for (std::size_t i = 0; i < expr.operands.size(); ++i) call.locals[i] = operand(i);
            run(callee, content_[callee].body_start, scope.where, false, call);
            if (call.result.entries && mdd_.subtract(scope.where, call.result.holds) != empty_set)
                throw CannotEvaluate{};
            call.result.holds = full_set;
            return call.result;
        }
        default: throw CannotEvaluate{};
    }
}

}  // namespace dogear::solver
