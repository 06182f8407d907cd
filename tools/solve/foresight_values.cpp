// Expressions, as cases.
#include <algorithm>

#include "solve/foresight.hpp"

namespace dogear::solver {

Cases Foresight::then(const Cases& first, Set where, const std::function<Cases(const Value&, Set)>& next) {
    constexpr std::size_t most_cases = 10'000;
    if (first.entries) throw Unforeseen{};
    Cases all;
    for (const auto& [value, states] : first.values) {
        const Set here = sets_.both(states, where);
        if (here == nothing) continue;
        Cases more = next(value, here);
        if (more.entries && here == where) return more;
        if (more.entries || all.values.size() > most_cases) throw Unforeseen{};
        for (const auto& [result, also] : more.values) {
            const Set both = sets_.both(here, also);
            if (both != nothing) all.values[result] = sets_.either(all.values[result], both);
        }
    }
    return all;
}

Cases Foresight::operate(Operator op, const Cases& left, const Cases& right, Set where) {
    return then(left, where, [&](const Value& a, Set here) {
        return then(right, here, [&](const Value& b, Set /*there*/) {
            sim_.work.new_tick();
            return just(apply(runner_, op, a, b));
        });
    });
}

Cases Foresight::cell(CellId id) {
    if (cells_[id].form == Cell::Form::spot) throw Unforeseen{};
    if (is_fixed_(id)) return just(cells_.value(world_, id));
    seen_.insert(id);
    Cases cases;
    for (const auto& [value, mark] : cells_[id].marks) cases.values[value] = sets_.where({{id, mark}});
    return cases;
}

Cases Foresight::fact(PropertyRef fact) {
    const std::span<const CellId> ids = cells_.of(fact);
    if (fact.key == Key::inventory) throw Unforeseen{};
    if (ids.empty()) return just(world_.read(fact.object, fact.key));
    if (!cells_[ids[0]].is_part()) return cell(ids[0]);
    if (cells_[ids[0]].form != Cell::Form::field || !cells_[ids[0]].part.is(Value::Type::number)) throw Unforeseen{};
    Cases list{.entries = std::vector<Cases>()};
    for (const CellId id : ids) list.entries->push_back(cell(id));
    return list;
}

Cases Foresight::quantity(ObjectId item, ObjectId who) {
    const Value holder = world_.holder(who);
    return then(fact({item, Key::stacks}), everything, [&](const Value& stacks, Set /*where*/) {
        const auto own = std::ranges::find(stacks.list(), holder, [](const Value& stack) { return stack.list()[0]; });
        return just(own == stacks.list().end() ? Value(0) : own->list()[1]);
    });
}

Cases Foresight::items_held(ObjectId who, bool money_counts, double enough) {
    Cases total = just(0);
    for (const ObjectId item : content_.all(Kind::item)) {
        if (!money_counts && content_.standard(item, Key::money).truth()) continue;
        const Cases held =
            then(quantity(item, who), everything, [](const Value& n, Set) { return just(n.number() > 0 ? 1 : 0); });
        total = then(total, everything, [&](const Value& so_far, Set where) {
            return so_far.number() >= enough ? just(so_far) : operate(Operator::add, just(so_far), held, where);
        });
    }
    return total;
}

Cases Foresight::length(const Cases& list, Set where) {
    if (list.entries) return just(list.entries->size());
    return then(list, where, [](const Value& one, Set /*where*/) { return just(one.list().size()); });
}

Cases Foresight::entry(const Cases& list, const Cases& index, Set where) {
    return then(index, where, [&](const Value& i, Set here) {
        if (!list.entries)
            return then(list, here, [&](const Value& one, Set /*there*/) { return just(element(one, i)); });
        if (i.whole() < 0 || static_cast<std::size_t>(i.whole()) >= list.entries->size()) throw Unforeseen{};
        return (*list.entries)[static_cast<std::size_t>(i.whole())];
    });
}

Cases Foresight::part(const Scope& scope, const Expr& expr) {
    const Expr& whole = expr.operands[0];
    const Cases name = expr.op == Expr::Op::member ? just(expr.value) : evaluate(scope, expr.operands[1]);
    if (whole.op == Expr::Op::property) {
        const std::span<const CellId> ids = cells_.of({whole.object, whole.key});
        if (!ids.empty() && cells_[ids[0]].form == Cell::Form::field) {
            return then(name, scope.where, [&](const Value& field, Set /*where*/) {
                const auto id = cells_.part_of({whole.object, whole.key}, Cell::Form::field, field);
                if (!id) throw Unforeseen{};
                return cell(*id);
            });
        }
    }
    const Cases holder = evaluate(scope, whole);
    if (expr.op == Expr::Op::index) return entry(holder, name, scope.where);
    return then(holder, scope.where, [&](const Value& one, Set /*where*/) {
        if (one.is(Value::Type::record)) return just(element(one, expr.value));
        if (one.is_none()) throw Unforeseen{};
        const Key key = content_.property_of(one.object(), expr.key, expr.custom);
        const ObjectId child = content_.child(one.object(), expr.value.text());
        if ((key == Key::none) == (child == ObjectId::none)) throw Unforeseen{};
        return key != Key::none ? fact({one.object(), key}) : just(child);
    });
}

Cases Foresight::search(const Scope& scope, const Cases& sought, const Expr& whole) {
    const PropertyRef named{whole.object, whole.key};
    const std::span<const CellId> ids = whole.op == Expr::Op::property ? cells_.of(named) : std::span<const CellId>();
    if (!ids.empty() && cells_[ids[0]].form >= Cell::Form::entry) {
        return then(sought, scope.where, [&](const Value& one, Set here) {
            const auto id = cells_.part_of(named, Cell::Form::entry, one);
            return id ? operate(Operator::greater, cell(*id), just(0), here) : just(false);
        });
    }
    const Cases list = evaluate(scope, whole);
    if (!list.entries) return operate(Operator::in, sought, list, scope.where);
    Cases found = just(false);
    for (const Cases& one : *list.entries) {
        found = then(found, scope.where, [&](const Value& already, Set here) {
            return already.truth() ? just(true) : operate(Operator::equal, sought, one, here);
        });
    }
    return found;
}

Cases Foresight::chain(const Scope& scope, const Expr& expr) {
    Cases left = evaluate(scope, expr.operands[0]);
    for (std::size_t i = 0; i < expr.operators.size(); ++i) {
        const Operator op = expr.operators[i];
        const Expr& right = expr.operands[i + 1];
        if (op == Operator::in || op == Operator::not_in) {
            left = operate(Operator::equal, search(scope, left, right), just(op == Operator::in), scope.where);
        } else if (op == Operator::both || op == Operator::either) {
            left = then(left, scope.where, [&](const Value& so_far, Set here) {
                if (so_far.truth() == (op == Operator::either)) return just(so_far);
                return then(evaluate({scope.in, scope.locals, here}, right), here,
                            [](const Value& next, Set /*there*/) { return just(next.truth()); });
            });
        } else {
            left = operate(op, left, evaluate(scope, right), scope.where);
        }
    }
    return left;
}

Cases Foresight::command(const Scope& scope, const Expr& call) {
    const Expr& first = call.operands[0];
    const Command& row = command_of(content_, call);
    if (row.formula == Command::Formula::length) {
        if (first.key == Key::inventory) {
            const Cases who = first.op == Expr::Op::member ? evaluate(scope, first.operands[0]) : just(first.object);
            return then(who, scope.where, [&](const Value& one, Set /*where*/) {
                if (one.is_none() || content_[one.object()].kind != Kind::character) throw Unforeseen{};
                return items_held(one.object(), true, limit::whole_number);
            });
        }
        const auto id = first.op == Expr::Op::property ? cells_.part_of({first.object, first.key}, Cell::Form::length)
                                                       : std::nullopt;
        return id ? cell(*id) : length(evaluate(scope, first), scope.where);
    }
    const Cases owners = call.operands.size() > 1 ? evaluate(scope, call.operands[1]) : just({});
    const Cases count = then(evaluate(scope, first), scope.where, [&](const Value& item, Set here) {
        return then(owners, here, [&](const Value& who, Set /*there*/) {
            check_arguments(content_, row, {item, who});
            return quantity(item.object(), who.is_none() ? world_.player() : who.object());
        });
    });
    return row.result && row.result->form == Type::Form::boolean
               ? operate(Operator::greater, count, just(0), scope.where)
               : count;
}

Cases Foresight::evaluate(const Scope& scope, const Expr& expr) {
    using Op = Expr::Op;
    const auto operand = [&](std::size_t i) { return evaluate(scope, expr.operands[i]); };
    switch (expr.op) {
        case Op::constant: return just(expr.value);
        case Op::local:
            if (sets_.without(scope.where, scope.locals[expr.index].holds) != nothing) throw Unforeseen{};
            return scope.locals[expr.index];
        case Op::property: return fact({expr.object, expr.key});
        case Op::member:
        case Op::index: return part(scope, expr);
        case Op::negative: return operate(Operator::subtract, just(0), operand(0), scope.where);
        case Op::opposite:
            return then(operand(0), scope.where, [](const Value& one, Set) { return just(!one.truth()); });
        case Op::chain: return chain(scope, expr);
        case Op::command: return command(scope, expr);
        case Op::list: {
            Cases list{.entries = std::vector<Cases>()};
            List settled;
            for (std::size_t i = 0; i < expr.operands.size(); ++i) {
                const Cases& one = list.entries->emplace_back(operand(i));
                if (one.values.size() == 1 && sets_.without(scope.where, one.values.begin()->second) == nothing)
                    settled.push_back(one.values.begin()->first);
            }
            return settled.size() == expr.operands.size() ? just(std::move(settled)) : list;
        }
        case Op::routine:
        case Op::original: {
            const auto callee = static_cast<RoutineId>(expr.index);
            Stretch call{std::vector<Cases>(content_[callee].locals.size(), just({}))};
            call.result.holds = nothing;
            for (std::size_t i = 0; i < expr.operands.size(); ++i) call.locals[i] = operand(i);
            run(callee, content_[callee].body_start, scope.where, false, call);
            if (call.result.entries && sets_.without(scope.where, call.result.holds) != nothing) throw Unforeseen{};
            call.result.holds = everything;
            return call.result;
        }
        default: throw Unforeseen{};
    }
}

}  // namespace dogear::solver
