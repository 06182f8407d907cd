// Works out what each property, local and function result might ever hold, without running the scripts.
//
// This is an abstract interpretation. Every variable starts with its default, and is widened by each assignment and
// call until nothing grows. Conditions and the order of statements are ignored. So the answer may allow too much, but
// never too little: `solve` relies on that for its proofs, and `check` for saying that something never happens.
#pragma once

#include <optional>

#include "analysis/abstract_value.hpp"
#include "state/world.hpp"

namespace dogear {

// What an assignment may change.
struct AssignmentTargets {
    std::optional<std::uint32_t> local;
    std::vector<PropertyRef> properties;
    bool inside = false;  // an entry or field, rather than the whole
};

// An assignment or a command that changes a built-in property.
struct Write {
    AbstractValue owners;             // whose property it may be
    std::optional<Site> value;        // what is stored, if the script gives it
    Site call{};                      // for a command, its call
    const PropertyUse* by = nullptr;  // and its declaration of this write

    // Whether one of these objects may be the owner. That is assumed where no owner is known.
    bool may_change(const AbstractValue& objects) const;
};

// What `value` and `index` may be for a control: those of its innermost list, or none outside any.
struct ListEntry {
    AbstractValue value;
    AbstractValue index;
};

// The result of the analysis. `of` gives the abstract value of an expression or a property.
class ValueFlow {
public:
    // The content and the state that play starts from must both outlive it.
    ValueFlow(const Content& game, const State& start);

    AbstractValue of(RoutineId in, const Expr& expr) const;
    AbstractValue of(Site site) const { return of(id_of(*site.routine), *site.expr); }
    AbstractValue of(std::span<const Site> sites) const;
    AbstractValue of(PropertyRef ref) const;
    AbstractValue of(const Attribute& attribute) const;
    ListEntry entry_of(ObjectId control) const;
    // The properties that a name or a member may be.
    std::vector<PropertyRef> properties_named(RoutineId in, const Expr& expr) const;
    AssignmentTargets targets(RoutineId in, const Expr& place) const;
    // The characters that can ever be the player.
    std::vector<ObjectId> heroes() const { return of({ObjectId::game, Key::player}).objects(); }

    // Every call of a command.
    const std::vector<Site>& calls() const { return calls_; }
    const Command& command(Site call) const { return content.commands[call.expr->index]; }
    // Every argument that is given for such a parameter.
    std::vector<Site> arguments(const std::function<bool(const Parameter&)>& wanted) const;
    std::vector<Write> writes(Key built_in) const;
    // The properties that a call may mean, if it names them in an argument.
    std::vector<PropertyRef> named_by(Site call, const PropertyUse& use) const;
    // Every value that a script stores in the property.
    std::vector<Site> values_written(Key built_in) const;
    // The objects for which a script may change any of these properties.
    std::set<ObjectId> changeable(std::span<const Key> keys) const;
    std::set<ObjectId> changeable(std::initializer_list<Key> keys) const { return changeable(std::span(keys)); }

    const Content& content;

private:
    RoutineId id_of(const Routine& routine) const { return static_cast<RoutineId>(&routine - content.routines.data()); }

    // expressions.cpp
    AbstractValue of_member(RoutineId in, const Expr& expr) const;
    AbstractValue of_literal(RoutineId in, const Expr& expr) const;
    AbstractValue of_chain(RoutineId in, const Expr& expr) const;

    // commands.cpp
    AbstractValue of_command(RoutineId in, const Expr& call) const;
    AbstractValue any_of_type(const Type& type) const;
    AbstractValue objects_called(const AbstractValue& names) const;

    // value_flow.cpp
    AbstractValue initial(PropertyRef ref) const;
    void seed_handlers();
    void apply_call(Site site);
    void change_list(RoutineId in, const Expr& call, const PropertyUse& write);
    void apply(RoutineId in, const Instruction& instruction);
    void store(RoutineId in, const Expr& place, const AbstractValue& value, bool inside);
    bool repeats_last_store(RoutineId in, const Expr& member, const AbstractValue& value);
    void widen(AbstractValue& variable, const AbstractValue& more) { grew_ = variable.merge(more) || grew_; }
    AbstractValue& edit(PropertyRef ref);
    AbstractValue& local(RoutineId in, std::size_t slot) { return locals_[static_cast<std::size_t>(in)][slot]; }

    // screens.cpp
    void seed_screens();
    void apply_control(ObjectId id, std::vector<AbstractValue> locals);
    void apply_screen_command(RoutineId in, const Expr& call);
    void pass_arguments(RoutineId id, std::span<const AbstractValue> arguments);

    // writes.cpp
    void list_sites();
    void list_assignment(Site place, Site value);
    AbstractValue owners(Site call, const PropertyUse& use) const;

    const State& start_;
    Values rooms_, items_, targets_, everything_;           // all that the game has
    std::vector<std::map<Key, AbstractValue>> properties_;  // by object; only those that scripts may change
    std::vector<std::vector<AbstractValue>> locals_;
    std::vector<AbstractValue> results_;
    AbstractValue screen_results_{{Value()}};  // what any screen may be closed with
    // By a member's name: the objects that it was last stored in, and what all of them have been given.
    std::map<std::string_view, std::pair<Values, AbstractValue>> last_stores_;
    bool grew_ = true;  // whether another pass is needed

    std::vector<Site> calls_;
    std::map<Key, std::vector<std::pair<Site, Site>>> assignments_;  // the property as it is named, and the value
};

// The most answers that a call of `choose` can offer, or nothing if there is no telling.
std::optional<std::size_t> most_answers(const ValueFlow& flow, Site call);

// Every object of these kinds.
std::vector<ObjectId> objects_of(const Content& content, Kinds wanted);

// Calls visit(site) for every expression in a routine.
template <class Visit>
void for_each_site(const Routine& routine, Visit visit) {
    const auto visit_expr = [&](const Expr& expr) { visit(Site{&routine, &expr}); };
    if (routine.condition) for_each_expr(*routine.condition, visit_expr);
    for (const Expr& value : routine.offer.values) for_each_expr(value, visit_expr);
    for (const Instruction& instruction : routine.code) for_each_expr(instruction, visit_expr);
}

}  // namespace dogear
