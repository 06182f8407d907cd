// Follows the values that the engine passes round a screen: a list's entries and a `let` to the expressions inside
// them, what the player types, slides or drags to setters and handlers, and what closes a screen to its caller.
#include <algorithm>

#include "analysis/value_flow.hpp"

namespace dogear {
namespace {

constexpr std::size_t most_numbers_listed = 64;

AbstractValue indices_of(const AbstractValue& list) {
    if ((list.loose & any_list) != 0) return {.loose = any_number};
    AbstractValue indices;
    for (const Value& one : list.known) {
        const std::size_t length = one.is(Value::Type::list) ? one.list().size() : 0;
        if (length > most_numbers_listed) return {.loose = any_number};
        for (std::size_t i = indices.known.size(); i < length; ++i) indices.known.insert(i);
    }
    return indices;
}

// A slider's values are listed if they are few, whole and fixed.
AbstractValue slider_values(const Control& slider) {
    std::array<double, 3> range{0, 100, 1};
    std::size_t next = 0;
    for (const Attr attr : {Attr::min, Attr::max, Attr::step}) {
        const Attribute* given = slider.find(attr);
        if (given != nullptr && (given->routine != RoutineId::none || !given->constant.is_whole()))
            return {.loose = any_number};
        if (given != nullptr) range.at(next) = given->constant.number();
        ++next;
    }
    const auto [min, max, step] = range;
    if ((max - min) / step > most_numbers_listed) return {.loose = any_number};
    AbstractValue values{{min, std::max(min, max)}};
    for (int i = 1; min + i * step < max; ++i) values.known.insert(min + i * step);
    return values;
}

AbstractValue values_entered(const Control& control) {
    if (control.type == ControlType::field) return {.loose = any_text};
    return control.type == ControlType::slider ? slider_values(control) : AbstractValue{{false, true}};
}

}  // namespace

void ValueFlow::pass_arguments(RoutineId id, std::span<const AbstractValue> arguments) {
    if (id == RoutineId::none) return;
    for (std::size_t i = 0; i < std::min(content[id].parameters, arguments.size()); ++i)
        widen(local(id, i), arguments[i]);
}

AbstractValue ValueFlow::of(const Attribute& attribute) const {
    if (attribute.routine == RoutineId::none) return {{attribute.constant}};
    return results_[static_cast<std::size_t>(attribute.routine)];
}

ListEntry ValueFlow::entry_of(ObjectId control) const {
    while (content.control(control).lists > 0 && content.control(control).type != ControlType::list)
        control = content.control(control).parent;
    if (content.control(control).lists == 0) return {{{Value()}}, {{Value()}}};
    const Attribute* each = content.control(control).find(Attr::each);
    const AbstractValue list = each != nullptr ? of(*each) : AbstractValue();
    return {list.entries(), indices_of(list)};
}

// Each routine of a control takes the first so many of the locals, so all can be given the same ones.
void ValueFlow::apply_control(ObjectId id, std::vector<AbstractValue> locals) {
    const Control& control = content.control(id);
    const ListEntry entry = entry_of(id);
    if (control.type == ControlType::list) locals.insert(locals.end(), {entry.value, entry.index});
    for (const RoutineId let : control.lets) {
        pass_arguments(let, locals);
        locals.push_back(results_[static_cast<std::size_t>(let)]);
    }
    for (const Attributes& look : control.own.moods) {
        for (const Attribute& attribute : look) pass_arguments(attribute.routine, locals);
    }
    for (const ObjectId child : control.children) apply_control(child, locals);
    if (control.setter != RoutineId::none) {
        locals.push_back(values_entered(control));
        pass_arguments(control.setter, locals);
    }
    if (control.type == ControlType::screen) return;

    // The arguments are in the order of screen_handler_locals.
    for (const Handler& handler : content[id].handlers) {
        if (handler.trigger == "drop") {
            ListEntry dragged = entry_of(handler.item);
            if (content.control(handler.item).lists == 0) dragged.value = {{handler.item}};
            pass_arguments(handler.routine, std::array{dragged.value, dragged.index, AbstractValue{{Value()}},
                                                       entry.value, entry.index});
        } else {
            const AbstractValue item = handler.item == any_item ? AbstractValue{items_} : AbstractValue{{handler.item}};
            pass_arguments(handler.routine, std::array{entry.value, entry.index, item});
        }
    }
}

void ValueFlow::apply_screen_command(RoutineId in, const Expr& call) {
    const Command::Effect effect = content.commands[call.index].effect;
    if (effect == Command::Effect::closes_screen && !call.operands.empty())
        widen(screen_results_, of(in, call.operands[0]));
    if (effect != Command::Effect::shows_screen && effect != Command::Effect::hides_screen) return;
    for (const ObjectId id : of(in, call.operands[0]).objects()) {
        if (content[id].kind == Kind::screen)
            widen(edit({id, Key::shown}), {{effect == Command::Effect::shows_screen}});
    }
}

void ValueFlow::seed_screens() {
    constexpr std::string_view press = "press ";
    for (const Object& object : content.objects) {
        for (const Handler& handler : object.handlers) {
            if (handler.is_verb) continue;
            if (handler.trigger.starts_with(press))
                pass_arguments(handler.routine, std::array{AbstractValue{{handler.trigger.substr(press.size())}}});
            if (object.kind != Kind::screen || handler.trigger != "pick") continue;
            AbstractValue picked{targets_};
            picked.known.insert(Value());
            pass_arguments(handler.routine, std::array{picked});
        }
    }
    // A save may have been made after a screen was closed, or between an input and its handler.
    const auto as_arguments = [](const Value& list) {
        std::vector<AbstractValue> arguments;
        for (const Value& value : contents_of(list)) arguments.push_back({{value}});
        return arguments;
    };
    for (const Frame& frame : start_.foreground.frames) {
        if (frame.role == CommandRole::call_screen) screen_results_.known.insert(frame.values.back());
        if (frame.role != CommandRole::change) continue;
        pass_arguments(content.control(frame.values[0].object()).setter, as_arguments(frame.values[1]));
        pass_arguments(content.event(frame.values[0].object(), "change"), as_arguments(frame.values[2]));
    }
}

}  // namespace dogear
