#include "analysis/value_flow.hpp"

namespace dogear {

std::vector<ObjectId> objects_of(const Content& content, Kinds wanted) {
    std::vector<ObjectId> all;
    for (std::size_t id = 0; id < content.objects.size(); ++id) {
        if (among(content.objects[id].kind, wanted)) all.push_back(static_cast<ObjectId>(id));
    }
    return all;
}

ValueFlow::ValueFlow(const Content& game, const State& start)
    : content(game),
      start_(start),
      rooms_(game.all(Kind::room).begin(), game.all(Kind::room).end()),
      items_(game.all(Kind::item).begin(), game.all(Kind::item).end()),
      properties_(game.objects.size()),
      results_(game.routines.size()) {
    for (const ObjectId id : objects_of(game, kinds::target)) targets_.insert(id);
    for (const Routine& routine : content.routines) locals_.emplace_back(routine.locals.size());
    list_sites();
    const auto gives_objects = [&](Site call) {
        const std::optional<Type>& result = command(call).result;
        return result && (result->entry != nullptr ? *result->entry : *result).form == Type::Form::object;
    };
    if (std::ranges::any_of(calls_, gives_objects)) {
        for (const ObjectId id : objects_of(game, kinds::all)) everything_.insert(id);
    }
    seed_handlers();
    seed_screens();
    // Passes go forward and backward in turn, so a long chain of calls settles quickly in whichever order it is
    // written.
    for (bool forward = true; std::exchange(grew_, false); forward = !forward) {
        for (std::size_t i = 0; i < content.routines.size(); ++i) {
            const Routine& routine = content.routines[forward ? i : content.routines.size() - 1 - i];
            for (const Instruction& instruction : routine.code) apply(id_of(routine), instruction);
            for_each_site(routine, [&](Site site) { apply_call(site); });
        }
        for (const ObjectId screen : content.all(Kind::screen)) apply_control(screen, {});
        for (const ObjectId who : content.all(Kind::character)) {
            const AbstractValue playable = of({who, Key::playable});
            if (playable.known.contains(true) || playable.loose != 0)
                widen(edit({ObjectId::game, Key::player}), {{who}});
        }
    }
}

// Gives each handler's `target` and `item` what the engine may pass, and each running script what its locals hold.
void ValueFlow::seed_handlers() {
    const AbstractValue things{targets_};
    const AbstractValue items{items_};
    const auto seed = [&](RoutineId id, const AbstractValue& target, const AbstractValue& item) {
        if (id == RoutineId::none || content[id].parameters < 2) return;
        local(id, 0).merge(target);
        local(id, 1).merge(item);
    };
    AbstractValue items_or_none = items;
    items_or_none.known.insert(Value());
    seed(content.event(ObjectId::game, "unreachable"), things, items_or_none);
    for (std::size_t id = 0; id < content.objects.size(); ++id) {
        const bool named = among(content.objects[id].kind, kinds::target);
        for (const Handler& handler : content.objects[id].handlers) {
            if (!handler.is_verb && is_pointer_event(handler.trigger)) {
                local(handler.routine, 0).merge({.loose = any_list, .loose_parts = any_number, .shortest = 2});
            } else if (!handler.is_verb && is_hover_event(handler.trigger) &&
                       content.objects[id].kind != Kind::control) {
                local(handler.routine, 0).merge(named ? AbstractValue{{static_cast<ObjectId>(id)}} : things);
            }
            if (!handler.is_verb) continue;
            // A fallback for a verb also answers that verb with an item.
            const AbstractValue item = handler.item == any_item                   ? items
                                       : handler.item == ObjectId::none && !named ? items_or_none
                                                                                  : AbstractValue{{handler.item}};
            seed(handler.routine, named ? AbstractValue{{static_cast<ObjectId>(id)}} : things, item);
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

// What a property holds at the start, and whatever the engine itself may put in it later.
AbstractValue ValueFlow::initial(PropertyRef ref) const {
    const World world{content, start_};
    if (ref.key == Key::id) return {{world.read(ref.object, Key::id)}};
    if (ref.key == Key::inventory) return {.loose = any_list, .parts = items_, .shortest = 0};
    const Value& default_held = content.default_value(ref.object, ref.key);
    AbstractValue held{{default_held}};
    if (const Value* assigned = world.assigned(ref.object, ref.key)) held.known.insert(*assigned);
    if (default_held.type() >= Value::Type::object &&
        find_property_value(content[ref.object].defaults, ref.key) != nullptr)
        held.origins.insert({.property = ref});
    if (is_custom(ref.key) || ref.key == Key::player) return held;
    if (ref.key == Key::shown && content.in_interface(ref.object)) held.loose = any_boolean;  // the shell shows these
    if (ref.key == Key::room || ref.key == Key::previous_room) {
        held.known.merge(rooms_);
        if (ref.object != ObjectId::game) held.known.insert(Value());
    } else if (ref.key == Key::position || ref.key == Key::camera) {
        held.merge({.loose = any_list, .loose_parts = any_number, .shortest = 2});
    } else if (property(ref.key).access > Access::command_only || has_trait(ref.key, trait::engine_sets)) {
        held.loose = type_bit(default_held.type()) & (any_boolean | any_number | any_text);
    }
    return held;
}

AbstractValue ValueFlow::of(PropertyRef ref) const {
    const std::map<Key, AbstractValue>& changed = properties_[static_cast<std::size_t>(ref.object)];
    const auto found = changed.find(ref.key);
    return found != changed.end() ? found->second : initial(ref);
}

AbstractValue& ValueFlow::edit(PropertyRef ref) {
    const auto [entry, is_new] = properties_[static_cast<std::size_t>(ref.object)].try_emplace(ref.key);
    if (is_new) entry->second = initial(ref);
    return entry->second;
}

// Many handlers may say `target.visible = false`, each for every thing in the game. Only the first adds anything.
bool ValueFlow::repeats_last_store(RoutineId in, const Expr& member, const AbstractValue& value) {
    const AbstractValue holder = of(in, member.operands[0]);
    const bool only_objects =
        holder.loose == 0 && !holder.known.empty() && holder.known.rbegin()->is(Value::Type::object);
    if (!only_objects || (value.types() & any_container) != 0) return false;
    auto& [objects, given] = last_stores_[member.value.text()];
    if (std::exchange(objects, holder.known) != holder.known) given = {};
    return !given.merge(value);
}

void ValueFlow::store(RoutineId in, const Expr& place, const AbstractValue& value, bool inside) {
    if (place.op == Expr::Op::member && !inside && repeats_last_store(in, place, value)) return;
    const AssignmentTargets changed = targets(in, place);
    const auto put = [&](AbstractValue& held) {
        if (inside || changed.inside) grew_ = held.may_hold(value) || grew_;
        if (!inside && (!changed.inside || (held.types() & any_container) == 0)) widen(held, value);
        // A record that is assigned whole takes its missing fields from the default.
        if (!inside && (value.types() & any_record) != 0 && !changed.local) grew_ = held.may_hold({}) || grew_;
    };
    if (changed.local) put(local(in, *changed.local));
    // One assignment may reach thousands of objects, whose few values are mostly alike. They then share one set.
    Values previous;
    for (const PropertyRef ref : changed.properties) {
        AbstractValue& held = edit(ref);
        put(held);
        if (held.known.size() <= 4 && held.known == previous) held.known = previous;
        previous = held.known;
    }
    // Where the x in `x.name = value` may be a record or an object, the object's property is replaced whole.
    if (inside || !changed.inside) return;
    for (const PropertyRef ref : properties_named(in, place)) widen(edit(ref), value);
}

void ValueFlow::apply_call(Site site) {
    const RoutineId in = id_of(*site.routine);
    const Expr& call = *site.expr;
    if (call.op == Expr::Op::routine || call.op == Expr::Op::original) {
        for (std::size_t i = 0; i < call.operands.size(); ++i)
            widen(local(static_cast<RoutineId>(call.index), i), of(in, call.operands[i]));
    }
    if (call.op != Expr::Op::command) return;
    apply_screen_command(in, call);
    const Command& command = content.commands[call.index];
    for (const PropertyUse& write : command.writes) {
        if (&write == command.variable_write()) {
            change_list(in, call, write);
        } else if (write.named_by) {
            // A tween passes through values that are written nowhere.
            AbstractValue value = of(in, call.operands[*write.value]);
            if ((value.types() & any_list) != 0) value.merge(any_of_type(type::point));
            value.merge({.loose = static_cast<Types>(value.types() & (any_number | any_text))});
            for (const PropertyRef ref : named_by(site, write)) widen(edit(ref), value);
        } else if (write.value && *write.value < call.operands.size()) {
            const AbstractValue value = of(in, call.operands[*write.value]);
            for (const ObjectId owner : owners(site, write).objects()) {
                for (const Key key : write.keys) {
                    if (property(key).belongs_to(content[owner].kind)) widen(edit({owner, key}), value);
                }
            }
        }
    }
}

// For a command that adds to, or removes from, the variable that it is given.
void ValueFlow::change_list(RoutineId in, const Expr& call, const PropertyUse& write) {
    const bool adds = write.change == PropertyUse::Change::adds;
    store(in, call.operands[0], adds ? of(in, call.operands[*write.value]) : AbstractValue(), true);
    if (adds) return;
    const AssignmentTargets changed = targets(in, call.operands[0]);
    if (changed.local) widen(local(in, *changed.local), {.shortest = 0});
    for (const PropertyRef ref : changed.properties) widen(edit(ref), {.shortest = 0});
}

void ValueFlow::apply(RoutineId in, const Instruction& instruction) {
    if (instruction.op == Instruction::Op::return_) {
        const bool is_last = &instruction == &content[in].code.back();
        const auto& code = content[in].code;
        // The return that ends every routine is not reached if the author's own comes just before it.
        if (is_last && code.size() > 2 && code[code.size() - 3].op == Instruction::Op::return_) return;
        widen(results_[static_cast<std::size_t>(in)], of(in, instruction.value));
    } else if (instruction.op == Instruction::Op::each) {
        widen(local(in, instruction.slot + 1), {.loose = any_number});
        widen(local(in, instruction.target->index),
              elements_of({&content[in], &instruction.value}, local(in, instruction.slot)));
    } else if (instruction.target && instruction.assignment == Operator::set) {
        store(in, *instruction.target, of(in, instruction.value), false);
    } else if (instruction.target) {
        const AbstractValue value = of(in, instruction.value);
        AbstractValue result{.loose = value.types() & (any_number | any_text)};
        if ((result.loose & any_text) != 0) {
            result.origins = value.origins;
            result.origins.insert({.site = {&content[in], &instruction.value}, .appended = true});
        }
        if (result.loose != 0) store(in, *instruction.target, result, false);
        if ((value.types() & any_list) != 0) store(in, *instruction.target, value.entries(), true);
    }
}

}  // namespace dogear
