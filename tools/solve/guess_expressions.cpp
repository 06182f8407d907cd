// What an expression might give, from the guesses so far.
#include <algorithm>

#include "solve/guesses.hpp"

namespace dogear::solver {
namespace {

Guess guess_sum(Operator op, const Guess& left, const Guess& right) {
    if (op >= Operator::equal) return {.loose = any_boolean};
    if (left.numbers_known() && right.numbers_known() && left.known.size() == 1 && right.known.size() == 1 &&
        op <= Operator::multiply) {
        const double a = left.known.begin()->number();
        const double b = right.known.begin()->number();
        return {{op == Operator::add ? a + b : op == Operator::subtract ? a - b : a * b}};
    }
    Guess sum{.loose = left.types() & right.types() & (any_number | any_text | any_list)};
    if ((sum.loose & any_list) == 0) return sum;
    sum.shortest = left.least_length();
    sum.may_hold(left.entries());
    sum.may_hold(right.entries());
    return sum;
}

Guess guess_roll(const Guess& low, const Guess& high) {
    constexpr double most_listed = 64;
    if (!low.numbers_known() || !high.numbers_known()) return {.loose = any_number};
    if (low.known.empty() || high.known.empty()) return {};
    const double from = low.known.begin()->number();
    const double span = high.known.rbegin()->number() - from;
    if (span > most_listed) return {.loose = any_number};
    Guess roll;
    for (int i = 0; i <= span; ++i) roll.known.insert(from + i);
    return roll;
}

Guess guess_length(const Guess& whole) {
    if (whole.loose != 0 || !whole.only(any_list)) return {.loose = any_number};
    Guess length;
    for (const Value& list : whole.known) length.known.insert(list.list().size());
    return length;
}

}  // namespace

Guess Guesses::of(RoutineId in, const Expr& expr) const {
    using Op = Expr::Op;
    switch (expr.op) {
        case Op::constant: return {{expr.value}};
        case Op::local: return locals_[static_cast<std::size_t>(in)][expr.index];
        case Op::property: return of({expr.object, expr.key});
        case Op::member: return of_member(in, expr);
        case Op::index: return of(in, expr.operands[0]).entries();
        case Op::list:
        case Op::record: return of_literal(in, expr);
        case Op::text: return {.loose = any_text};
        case Op::negative: return guess_sum(Operator::subtract, {{0}}, of(in, expr.operands[0]));
        case Op::opposite: return {.loose = any_boolean};
        case Op::chain: return of_chain(in, expr);
        case Op::command: return of_command(in, expr);
        default: return results_[expr.index];
    }
}

Guess Guesses::of_member(RoutineId in, const Expr& expr) const {
    const Guess holder = of(in, expr.operands[0]);
    Guess found = (holder.loose & any_record) != 0 ? holder.entries() : Guess{};
    // A field keeps the type of its default.
    if (const Expr& whole = expr.operands[0]; whole.op == Expr::Op::property && (holder.loose & any_record) != 0) {
        const Value& standard = content.standard(whole.object, whole.key);
        const Value* field = standard.is(Value::Type::record) ? standard.find(expr.value.text()) : nullptr;
        const Types type = field == nullptr ? 0 : type_bit(field->type()) & (any_boolean | any_number | any_text);
        if (type != 0) return {.loose = type};
    }
    for (const Value& value : holder.known) {
        if (value.is(Value::Type::record) && value.find(expr.value.text()) != nullptr)
            found.known.insert(*value.find(expr.value.text()));
        if (!value.is(Value::Type::object)) continue;
        const ObjectId child = content.child(value.object(), expr.value.text());
        if (child != ObjectId::none) found.known.insert(child);
        const Key key = content.property_of(value.object(), expr.key, expr.custom);
        if (key != Key::none) found.merge(of({value.object(), key}));
    }
    return found;
}

Guess Guesses::of_literal(RoutineId in, const Expr& expr) const {
    const bool is_list = expr.op == Expr::Op::list;
    Guess made{.loose = is_list ? any_list : any_record, .shortest = is_list ? expr.operands.size() : SIZE_MAX};
    List settled;
    for (const Expr& operand : expr.operands) {
        const Guess entry = of(in, operand);
        if (entry.types() == 0) return {};
        if (entry.loose == 0 && entry.known.size() == 1) settled.push_back(*entry.known.begin());
        made.may_hold(entry);
    }
    if (settled.size() < expr.operands.size()) return made;
    if (is_list) return {{Value(std::move(settled))}};
    Record fields;
    for (std::size_t i = 0; i < settled.size(); ++i) fields[expr.value.list()[i].text()].value = settled[i];
    return {{Value(std::move(fields))}};
}

Guess Guesses::of_chain(RoutineId in, const Expr& expr) const {
    if (expr.operators.back() >= Operator::equal) return {.loose = any_boolean};
    Guess left = of(in, expr.operands[0]);
    for (std::size_t i = 0; i < expr.operators.size(); ++i)
        left = guess_sum(expr.operators[i], left, of(in, expr.operands[i + 1]));
    return left;
}

Guess Guesses::of_command(RoutineId in, const Expr& call) const {
    const std::string_view name = command(call);
    const auto one_of = [name](std::initializer_list<std::string_view> names) {
        return std::ranges::find(names, name) != names.end();
    };
    if (name == "pick") return of(in, call.operands[0]).entries();
    if (name == "len") return guess_length(of(in, call.operands[0]));
    if (name == "random") return guess_roll(of(in, call.operands[0]), of(in, call.operands[1]));
    if (name == "choose") return guess_roll({{0}}, {{call.operands.size() - 1}});
    if (name == "find_path") return {.loose = any_list, .loose_parts = any_list | any_number, .shortest = 0};
    if (one_of({"keys", "choices", "get_saves_descriptions"}))
        return {.loose = any_list, .loose_parts = any_text, .shortest = 0};
    if (one_of({"ending", "prompt"})) return {.loose = any_text};
    if (one_of({"item_count", "min", "max", "abs", "floor", "round", "distance", "timer_left", "saves_count"}))
        return {.loose = any_number};
    if (one_of({"has_item", "add_item", "remove_item", "give_item", "remove", "walk", "has_save", "save_game",
                "load_game"}))
        return {.loose = any_boolean};
    constexpr Types plain = any_boolean | any_number | any_text | any_holder;
    return {{Value()}, plain, {}, plain, 0};
}

std::vector<Fact> Guesses::facts_named(RoutineId in, const Expr& expr) const {
    if (expr.op == Expr::Op::property) return {{expr.object, expr.key}};
    std::vector<Fact> named;
    if (expr.op != Expr::Op::member) return named;
    for (const ObjectId id : of(in, expr.operands[0]).objects()) {
        const Key key = content.property_of(id, expr.key, expr.custom);
        if (key != Key::none) named.push_back({id, key});
    }
    return named;
}

Targets Guesses::targets(RoutineId in, const Expr& place) const {
    if (place.op == Expr::Op::local) return {place.index};
    Targets found;
    if (place.op == Expr::Op::index ||
        (place.op == Expr::Op::member && (of(in, place.operands[0]).types() & any_record) != 0)) {
        found = targets(in, place.operands[0]);
        found.inside = true;
    }
    for (const Fact fact : facts_named(in, place)) found.facts.push_back(fact);
    return found;
}

}  // namespace dogear::solver
