// Widens the guesses by every assignment and call, until none adds anything.
#include "solve/guesses.hpp"

namespace dogear::solver {
namespace {

Guess any_of_kinds(const Content& content, Kinds wanted) {
    Guess all;
    for (std::size_t id = 0; id < content.objects.size(); ++id) {
        if (among(content.objects[id].kind, wanted)) all.known.insert(static_cast<ObjectId>(id));
    }
    return all;
}

}  // namespace

Guesses::Guesses(const Content& game, const State& start)
    : content(game), start_(start), results_(game.routines.size()) {
    for (const Routine& routine : content.routines) locals_.emplace_back(routine.locals.size());
    seed_handlers();
    do {
        grew_ = false;
        for (std::size_t number = 0; number < content.routines.size(); ++number) {
            const auto in = static_cast<RoutineId>(number);
            const auto call = [&](const Expr& expr) { learn_call(in, expr); };
            if (content[in].condition) for_each_expr(*content[in].condition, call);
            for (const Expr& value : content[in].offer.values) for_each_expr(value, call);
            for (const Instruction& instruction : content[in].code) {
                for_each_expr(instruction, call);
                learn(in, instruction);
            }
        }
        for (const ObjectId who : content.all(Kind::character)) {
            if (of({who, Key::playable}).known.contains(true)) widen(edit({ObjectId::game, Key::player}), {{who}});
            if (of({who, Key::playable}).loose != 0) widen(edit({ObjectId::game, Key::player}), {{who}});
        }
    } while (grew_);
}

void Guesses::seed_handlers() {
    const Guess things = any_of_kinds(content, kinds::target);
    const Guess items = any_of_kinds(content, kinds::item);
    const auto seed = [&](RoutineId id, const Guess& target, const Guess& item) {
        if (id == RoutineId::none || content[id].parameters < 2) return;
        local(id, 0).merge(target);
        local(id, 1).merge(item);
    };
    Guess items_or_none = items;
    items_or_none.known.insert(Value());
    seed(content.event(ObjectId::game, "unreachable"), things, items_or_none);
    for (std::size_t id = 0; id < content.objects.size(); ++id) {
        const bool named = among(content.objects[id].kind, kinds::target);
        for (const Handler& handler : content.objects[id].handlers) {
            if (!handler.is_verb) continue;
            // A fallback for a verb also answers that verb with an item.
            const Guess item = handler.item == any_item                   ? items
                               : handler.item == ObjectId::none && !named ? items_or_none
                                                                          : Guess{{handler.item}};
            seed(handler.routine, named ? Guess{{static_cast<ObjectId>(id)}} : things, item);
        }
    }
    const auto seed_running = [&](const Script& script) {
        for (const Frame& frame : script.frames) {
            if (frame.routine == RoutineId::none) continue;
            for (std::size_t slot = 0; slot < frame.values.size(); ++slot)
                local(frame.routine, slot).known.insert(frame.values[slot]);
        }
    };
    seed_running(start_.foreground);
    for (const Script& script : start_.background) seed_running(script);
}

Guess Guesses::at_first(Fact fact) const {
    const World world{content, start_};
    if (fact.key == Key::id) return {{world.read(fact.object, Key::id)}};
    if (fact.key == Key::inventory)
        return {.loose = any_list, .parts = any_of_kinds(content, kinds::item).known, .shortest = 0};
    const Value& standard = content.standard(fact.object, fact.key);
    Guess guess{{standard, world.get(fact.object, fact.key)}};
    if (is_custom(fact.key) || fact.key == Key::player) return guess;
    if (fact.key == Key::room || fact.key == Key::previous_room) {
        guess.merge(any_of_kinds(content, kinds::room));
        if (fact.object != ObjectId::game) guess.known.insert(Value());
    } else if (fact.key == Key::position || fact.key == Key::camera) {
        guess.merge({.loose = any_list, .loose_parts = any_number, .shortest = 2});
    } else if (property(fact.key).access > Access::started || fact.key == Key::visible || fact.key == Key::facing ||
               fact.key == Key::opacity || fact.key == Key::zoom) {
        guess.loose = type_bit(standard.type()) & (any_boolean | any_number | any_text);  // the engine sets these
    }
    return guess;
}

Guess Guesses::of(Fact fact) const {
    const auto found = facts_.find(fact);
    return found != facts_.end() ? found->second : at_first(fact);
}

Guess& Guesses::edit(Fact fact) {
    const auto found = facts_.find(fact);
    return found != facts_.end() ? found->second : facts_.emplace(fact, at_first(fact)).first->second;
}

void Guesses::store(RoutineId in, const Expr& place, const Guess& value, bool inside) {
    const Targets changed = targets(in, place);
    const auto put = [&](Guess& guess) {
        if (inside || changed.inside) grew_ = guess.may_hold(value) || grew_;
        if (!inside && (!changed.inside || (guess.types() & any_holder) == 0)) widen(guess, value);
        // A record that is assigned whole takes its missing fields from the default.
        if (!inside && (value.types() & any_record) != 0 && !changed.local) grew_ = guess.may_hold({}) || grew_;
    };
    if (changed.local) put(local(in, *changed.local));
    for (const Fact fact : changed.facts) put(edit(fact));
}

void Guesses::learn_call(RoutineId in, const Expr& call) {
    if (call.op == Expr::Op::routine || call.op == Expr::Op::original) {
        for (std::size_t i = 0; i < call.operands.size(); ++i)
            widen(local(static_cast<RoutineId>(call.index), i), of(in, call.operands[i]));
    }
    const std::string_view name = command(call);
    if (name == "switch_to") widen(edit({ObjectId::game, Key::player}), of(in, call.operands[0]));
    if (name == "append") store(in, call.operands[0], of(in, call.operands[1]), true);
    if (name != "remove") return;
    store(in, call.operands[0], {}, true);
    const Targets changed = targets(in, call.operands[0]);
    if (changed.local) widen(local(in, *changed.local), {.shortest = 0});
    for (const Fact fact : changed.facts) widen(edit(fact), {.shortest = 0});
}

void Guesses::learn(RoutineId in, const Instruction& instruction) {
    if (instruction.op == Instruction::Op::give_back) {
        const bool is_last = &instruction == &content[in].code.back();
        const auto& code = content[in].code;
        // The return that ends every routine is not reached if the author's own comes just before it.
        if (is_last && code.size() > 2 && code[code.size() - 3].op == Instruction::Op::give_back) return;
        widen(results_[static_cast<std::size_t>(in)], of(in, instruction.value));
    } else if (instruction.op == Instruction::Op::each) {
        widen(local(in, instruction.slot + 1), {.loose = any_number});
        widen(local(in, instruction.target->index), local(in, instruction.slot).entries());
    } else if (instruction.target && instruction.assignment == Operator::set) {
        store(in, *instruction.target, of(in, instruction.value), false);
    } else if (instruction.target) {
        const Guess value = of(in, instruction.value);
        if (const Types plain = value.types() & (any_number | any_text); plain != 0)
            store(in, *instruction.target, {.loose = plain}, false);
        if ((value.types() & any_list) != 0) store(in, *instruction.target, value.entries(), true);
    }
}

}  // namespace dogear::solver
