// Finds the places in the scripts that give a command an argument, or change a property.
#include <algorithm>

#include "analysis/value_flow.hpp"

namespace dogear {

bool Write::may_change(const AbstractValue& objects) const {
    const std::vector<ObjectId> ids = owners.objects();
    return ids.empty() || std::ranges::any_of(ids, [&](ObjectId id) { return objects.known.contains(id); });
}

void ValueFlow::list_sites() {
    for (const Routine& routine : content.routines) {
        for (const Instruction& instruction : routine.code) {
            if (instruction.target) list_assignment({&routine, &*instruction.target}, {&routine, &instruction.value});
        }
        for_each_site(routine, [&](Site call) {
            if (call.expr->op != Expr::Op::command) return;
            calls_.push_back(call);
            const PropertyUse* write = command(call).variable_write();
            if (write != nullptr && write->change == PropertyUse::Change::adds)
                list_assignment(call.operand(0), call.operand(*write->value));
        });
    }
}

// `a.b[0] = x` may change the property b of some object, or a field inside the record a.
void ValueFlow::list_assignment(Site place, Site value) {
    const Expr& expr = *place.expr;
    if (expr.key != Key::none && !is_custom(expr.key)) assignments_[expr.key].emplace_back(place, value);
    if (expr.op == Expr::Op::index || (expr.op == Expr::Op::member && content.field_names.contains(expr.value.text())))
        list_assignment(place.operand(0), value);
}

AbstractValue ValueFlow::owners(Site call, const PropertyUse& use) const {
    if (use.of == PropertyUse::Owner::game) return {{ObjectId::game}};
    if (use.of == PropertyUse::Owner::player) return of({ObjectId::game, Key::player});
    if (use.of == PropertyUse::Owner::anyone) {
        AbstractValue anyone{targets_};
        anyone.known.merge(rooms_);
        return anyone;
    }
    if (*use.argument() >= call.expr->operands.size()) return {};
    AbstractValue given = of(call.operand(*use.argument()));
    given.merge(given.entries());
    return given;
}

std::vector<PropertyRef> ValueFlow::named_by(Site call, const PropertyUse& use) const {
    if (!use.named_by) return {};
    const AbstractValue names = of(call.operand(*use.named_by));
    std::vector<PropertyRef> found;
    for (const ObjectId id : owners(call, use).objects()) {
        const auto add = [&](Key key) {
            if (key != Key::none && (is_custom(key) || property(key).assignable(content[id].kind)))
                found.push_back({id, key});
        };
        for (const Value& name : names.known) {
            if (name.is(Value::Type::text)) add(content.property_of(id, name.text()));
        }
        if ((names.loose & any_text) == 0) continue;
        for (const PropertyValue& own : content[id].defaults) add(is_custom(own.key) ? own.key : Key::none);
        for (const Property& row : properties()) add(row.belongs_to(content[id].kind) ? row.key : Key::none);
    }
    return found;
}

std::vector<Site> ValueFlow::arguments(const std::function<bool(const Parameter&)>& wanted) const {
    std::vector<Site> found;
    for (const Site& call : calls_) {
        for (std::size_t i = 0; i < call.expr->operands.size(); ++i) {
            if (wanted(command(call).parameters[i])) found.push_back(call.operand(i));
        }
    }
    return found;
}

std::vector<Write> ValueFlow::writes(Key built_in) const {
    std::vector<Write> found;
    if (const auto assigned = assignments_.find(built_in); assigned != assignments_.end()) {
        for (const auto& [place, value] : assigned->second) {
            const Expr& named = *place.expr;
            AbstractValue holder =
                named.op == Expr::Op::property ? AbstractValue{{named.object}} : of(place.operand(0));
            const auto has_it = [&](const Value& one) {
                return one.is(Value::Type::object) &&
                       content.property_of(one.object(), named.key, named.custom) == built_in;
            };
            // It may instead be a record's field, or an author's property of the same name. In code that nothing calls,
            // the holder is not known at all.
            if (std::ranges::any_of(holder.known, has_it) || holder.types() == 0)
                found.push_back({std::move(holder), value});
        }
    }
    for (const Site& call : calls_) {
        for (const PropertyUse& use : command(call).writes) {
            const bool is_named =
                use.named_by && std::ranges::count(named_by(call, use), built_in, &PropertyRef::key) > 0;
            if (!is_named && std::ranges::find(use.keys, built_in) == use.keys.end()) continue;
            found.push_back({owners(call, use), std::nullopt, call, &use});
            if (use.value && *use.value < call.expr->operands.size()) found.back().value = call.operand(*use.value);
        }
    }
    return found;
}

std::vector<Site> ValueFlow::values_written(Key built_in) const {
    std::vector<Site> values;
    for (const Write& write : writes(built_in)) {
        if (write.value) values.push_back(*write.value);
    }
    return values;
}

std::set<ObjectId> ValueFlow::changeable(std::span<const Key> keys) const {
    AbstractValue changed;
    Values last;  // the same large set often comes many times in a row
    for (const Key key : keys) {
        for (const Write& write : writes(key)) {
            if (std::exchange(last, write.owners.known) != write.owners.known) changed.known.merge(last);
        }
    }
    const std::vector<ObjectId> objects = changed.objects();
    return {objects.begin(), objects.end()};
}

}  // namespace dogear
