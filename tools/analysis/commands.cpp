// Works out what a call of a command may give, from what its row declares.
#include <algorithm>

#include "analysis/value_flow.hpp"

namespace dogear {
namespace {

constexpr Types any_plain = any_boolean | any_number | any_text | any_container;

AbstractValue whole_numbers(const AbstractValue& low, const AbstractValue& high) {
    constexpr double most_listed = 64;
    if (!low.numbers_known() || !high.numbers_known()) return {.loose = any_number};
    if (low.known.empty() || high.known.empty()) return {};
    const double from = low.known.begin()->number();
    const double span = high.known.rbegin()->number() - from;
    if (span > most_listed) return {.loose = any_number};
    AbstractValue numbers;
    for (int i = 0; i <= span; ++i) numbers.known.insert(from + i);
    return numbers;
}

AbstractValue length_of(const AbstractValue& whole) {
    if (whole.loose != 0 || !whole.only(any_list)) return {.loose = any_number};
    AbstractValue length;
    for (const Value& list : whole.known) length.known.insert(list.list().size());
    return length;
}

// The form of a result, or of its entries if it is a list.
Type::Form innermost_form(const Type& type) { return type.entry != nullptr ? type.entry->form : type.form; }

// Calls the command's own function on every combination of the arguments, if those are all known and few enough.
//
// Feeding a result back, as in `x = sqrt(x)`, could give new values for ever, so only one combination is allowed.
// The game has only so many objects, so a command that gives those is allowed many.
std::optional<AbstractValue> computed_values(const Content& content, const Command& command,
                                             const std::vector<AbstractValue>& arguments) {
    const bool gives_objects = innermost_form(*command.result) == Type::Form::object;
    const std::size_t most_calls = gives_objects ? 4096 : 1;
    constexpr std::uint64_t largest_value = 256;
    std::vector<List> calls(1);
    for (const AbstractValue& argument : arguments) {
        if (argument.loose != 0 || calls.size() * argument.known.size() > most_calls) return std::nullopt;
        std::vector<List> longer;
        for (const Value& value : argument.known) {
            if (value.size() > largest_value) return std::nullopt;
            for (const List& call : calls) longer.emplace_back(call).push_back(value);
        }
        calls = std::move(longer);
    }
    AbstractValue results;
    for (List& call : calls) {
        try {
            const Value result = computed_result(content, command, std::move(call));
            if (!gives_objects && result.size() > largest_value) return std::nullopt;
            results.known.insert(result);
        } catch (const Error&) {
            continue;  // such a call gives nothing
        }
    }
    return results;
}

// A list that holds only what the given one does.
AbstractValue list_drawn_from(const AbstractValue& list, std::size_t shortest) {
    if ((list.types() & any_list) == 0) return {};
    AbstractValue drawn{.loose = any_list, .shortest = shortest};
    drawn.may_hold(list.entries());
    return drawn;
}

}  // namespace

std::optional<std::size_t> most_answers(const ValueFlow& flow, Site call) {
    const AbstractValue first = flow.of(call.operand(0));
    const std::size_t others = call.expr->operands.size() - 1;
    if (call.expr->operands[0].op == Expr::Op::list) return call.expr->operands[0].operands.size() + others;
    if ((first.loose & any_list) != 0) return std::nullopt;
    std::size_t longest = 1;
    for (const Value& value : first.known) {
        if (value.is(Value::Type::list)) longest = std::max(longest, value.list().size());
    }
    return longest + others;
}

AbstractValue ValueFlow::any_of_type(const Type& type) const {
    AbstractValue any;
    if (type.or_none) any.known.insert(Value());
    switch (type.form) {
        case Type::Form::boolean: any.loose = any_boolean; break;
        case Type::Form::number:
        case Type::Form::whole: any.loose = any_number; break;
        case Type::Form::text: any.loose = any_text; break;
        case Type::Form::point: any.merge({.loose = any_list, .loose_parts = any_number, .shortest = 2}); break;
        case Type::Form::object:
            // Objects are never loose, so each is listed.
            if ((type.kinds & kinds::named) == kinds::named && !everything_.empty()) {
                any.known.merge(everything_);
                break;
            }
            for (const ObjectId id : objects_of(content, type.kinds)) any.known.insert(id);
            break;
        case Type::Form::list:
            any.merge({.loose = any_list, .shortest = 0});
            any.may_hold(any_of_type(*type.entry));
            break;
        default: any.merge({{Value()}, any_plain, {}, any_plain, 0});
    }
    return any;
}

AbstractValue ValueFlow::objects_called(const AbstractValue& names) const {
    if ((names.loose & any_text) != 0) return any_of_type(type::or_none(type::object(kinds::all)));
    AbstractValue found;
    for (const Value& name : names.known) {
        if (!name.is(Value::Type::text)) continue;
        const std::vector<ObjectId> objects = objects_named(content, name.text());
        for (const ObjectId id : objects) found.known.insert(id);
        if (objects.empty()) found.known.insert(Value());
    }
    return found;
}

AbstractValue ValueFlow::of_command(RoutineId in, const Expr& call) const {
    using Formula = Command::Formula;
    const Command& command = content.commands[call.index];
    const Site site{&content[in], &call};
    const auto argument = [&](std::size_t i) { return of(in, call.operands[i]); };
    if (command.effect == Command::Effect::calls_screen) return screen_results_;
    switch (command.formula) {
        case Formula::entry: return argument(0).entries();
        case Formula::length: return length_of(argument(0));
        case Formula::in_range: return whole_numbers(argument(0), argument(1));
        case Formula::index: {
            const std::optional<std::size_t> answers = most_answers(*this, site);
            return answers ? whole_numbers({{0}}, {{static_cast<double>(*answers) - 1}}) : any_of_type(type::count);
        }
        case Formula::reordered: {
            const AbstractValue list = argument(0);
            return list_drawn_from(list, list.least_length());
        }
        case Formula::part: {
            const AbstractValue whole = argument(0);
            AbstractValue part = list_drawn_from(whole, 0);
            if ((whole.types() & any_text) != 0) part.merge(elements_of(site, {.loose = any_text}));
            return part;
        }
        default: break;
    }
    if (!command.result) return {{Value()}};
    std::optional<AbstractValue> result;
    if (command.formula == Formula::named) result = objects_called(argument(0));
    if (command.compute != nullptr) {
        std::vector<AbstractValue> arguments(call.operands.size());
        for (std::size_t i = 0; i < arguments.size(); ++i) arguments[i] = argument(i);
        result = computed_values(content, command, arguments);
    }
    if (!result) result = any_of_type(*command.result);
    // Such text may name any file, timer or ending, although it is written nowhere.
    const bool makes_text = command.compute != nullptr && innermost_form(*command.result) == Type::Form::text;
    if (makes_text || command.formula == Formula::built_text) result->origins.insert({.site = site, .appended = true});
    if (innermost_form(*command.result) == Type::Form::object) result->origins.insert({site});
    return std::move(*result);
}

}  // namespace dogear
