// Chooses which uses of screens and keys the search must try, and takes in the attributes that allow them.
//
// An input is tried if its handler changes something that matters. On a called screen that the search can meet, it is
// also tried if it may close the screen or fail, since either takes the player out.
#include <algorithm>

#include "sim/screens/screen_inputs.hpp"
#include "solve/slicing/screen_structure.hpp"
#include "solve/slicing/slice.hpp"

namespace dogear::solver {
namespace {

constexpr std::size_t most_entries_named = 128;

// The slots of screen_handler_locals that hold an entry's number.
constexpr std::uint32_t index_slot = 1;
constexpr std::uint32_t target_index_slot = 4;

}  // namespace

bool Slice::may_be_kept(ObjectId screen) const { return flow.of({screen, Key::shown}).known.contains(true); }

bool Slice::is_worth_trying(RoutineId response, bool kept, bool called) const {
    if (response == RoutineId::none || (!kept && !called)) return false;
    return changes(response) || endless_.contains(response) || (called && is_significant(response));
}

bool Slice::entered_value_matters(ObjectId control) const {
    const RoutineId setter = content.control(control).setter;
    return local_matters(setter, static_cast<std::uint32_t>(content[setter].parameters - 1));
}

// The setter may be in the slice only because it can fail. An author's property takes one text as well as another.
bool Slice::typed_text_matters(ObjectId field) const {
    const RoutineId setter = content.control(field).setter;
    const std::vector<PropertyRef>& writes = clauses.of(setter)[0].writes;
    return changes(setter) || (is_significant(setter) && !std::ranges::all_of(writes, is_custom, &PropertyRef::key));
}

// Whether an expression of the control, or of any inside it, needs one of the control's locals.
bool Slice::attribute_local_matters(ObjectId id, std::uint32_t slot) const {
    const Control& control = content.control(id);
    const auto uses = [&](RoutineId routine) {
        return routine != RoutineId::none && slot < content[routine].parameters && local_matters(routine, slot);
    };
    return uses(control.setter) || std::ranges::any_of(control.lets, uses) ||
           std::ranges::any_of(control.own[Mood::normal], uses, &Attribute::routine) ||
           std::ranges::any_of(control.children, [&](ObjectId child) { return attribute_local_matters(child, slot); });
}

bool Slice::order_matters(ObjectId list) const {
    const auto lets = static_cast<std::uint32_t>(content.control(list).lets.size());
    if (attribute_local_matters(list, count_locals(content, list) - lets - 1)) return true;
    const auto is_inside = [&](ObjectId id) { return std::ranges::count(lists_around(content, id), list) > 0; };
    for (const auto& [id, control] : content.controls) {
        for (const Handler& handler : content[id].handlers) {
            const bool drops = handler.trigger == "drop";
            if (is_inside(id) && local_matters(handler.routine, drops ? target_index_slot : index_slot)) return true;
            // An entry can be dropped on its equal, though not on itself.
            if (drops && is_inside(handler.item) && (is_inside(id) || local_matters(handler.routine, index_slot)))
                return true;
        }
    }
    return false;
}

// Each entry gets an action of its own where it can, so that its rules depend on nothing that the other entries read.
std::vector<EntryChoice> Slice::entries_to_try(ObjectId list) {
    const AbstractValue whole = flow.of(*content.control(list).find(Attr::each));
    const AbstractValue entry = whole.entries();
    const Expr* listed = listed_property(content, list);
    const RoutineId each = attribute_routine(content, list, Attr::each);
    std::vector<EntryChoice> choices;
    if (listed != nullptr && entry.loose == 0 && entry.known.size() <= most_entries_named && !order_matters(list)) {
        entry_reads_[each] = EntryChoice::By::value;
        for (const Value& value : entry.known) choices.push_back({EntryChoice::By::value, value});
        return choices;
    }
    if (listed != nullptr && is_custom(listed->key)) entry_reads_[each] = EntryChoice::By::index;
    std::size_t longest = 0;
    for (const Value& one : whole.known) longest = std::max(longest, one.is(Value::Type::list) ? one.list().size() : 0);
    const std::size_t named = longest <= most_entries_named ? longest : 0;
    for (std::size_t i = 0; i < named; ++i) choices.push_back({EntryChoice::By::index, i});
    if (whole.loose != 0 || named < longest) choices.push_back({EntryChoice::By::any_from, named});
    return choices;
}

void Slice::need_attributes(ObjectId control, std::initializer_list<Attr> attrs) {
    for (const Attr attr : attrs) {
        const RoutineId id = attribute_routine(content, control, attr);
        if (id == RoutineId::none) continue;
        need(clauses.first(id));
        handlers_.push_back(id);
    }
}

// Takes in whatever decides that a control is there and enabled.
void Slice::need_control(ObjectId id) {
    const Control& control = content.control(id);
    need_attributes(id, {Attr::when, Attr::enabled, Attr::each});
    std::uint32_t slot = count_locals(content, id) - static_cast<std::uint32_t>(control.lets.size());
    for (const RoutineId let : control.lets) {
        handlers_.push_back(let);  // if it fails, the input is refused
        if (attribute_local_matters(id, slot++)) need(clauses.first(let));
    }
    if (control.type != ControlType::screen) return need_control(control.parent);
    if (may_be_kept(id)) want({id, Key::shown});
    for (const ObjectId includer : includers_of(content, id)) need_control(includer);
}

// Adds the action for each choice of entries in the lists round these controls.
void Slice::add_screen_action(Action action, std::initializer_list<ObjectId> controls) {
    std::vector<Action> made{std::move(action)};
    for (const ObjectId id : controls) {
        need_control(id);
        for (const ObjectId list : lists_around(content, id)) {
            const std::vector<EntryChoice> choices = entries_to_try(list);
            constexpr std::size_t most_actions = 20'000;
            if (made.size() * choices.size() > most_actions)
                throw NoProof{"this control can be used in too many ways to try them all", content[id].where};
            for (const Action& shorter : std::exchange(made, {})) {
                for (const EntryChoice& choice : choices) made.emplace_back(shorter).entries.push_back(choice);
            }
        }
    }
    std::ranges::move(made, std::back_inserter(actions));
}

void Slice::choose_control_actions(ObjectId id, bool kept, bool called) {
    const Control& control = content.control(id);
    const auto add = [&](Input input, RoutineId response, std::initializer_list<ObjectId> controls) {
        handlers_.push_back(response);
        add_screen_action({.input = std::move(input), .screen = content[id].parent, .when_called = called}, controls);
    };
    const auto counts = [&](RoutineId response) { return is_worth_trying(response, kept, called); };

    if (const RoutineId click = click_handler(content, id); counts(click)) add(input::Click{{id}}, click, {id});
    for (const ObjectId item : content[id].handlers.empty() ? std::vector<ObjectId>() : content.all(Kind::item)) {
        const RoutineId use = click_handler(content, id, item);
        if (!counts(use)) continue;
        want({item, Key::stacks});
        add(input::Click{{id}, item}, use, {id});
    }
    for (const Handler& handler : content[id].handlers) {
        if (handler.trigger != "drop" || !counts(handler.routine)) continue;
        need_attributes(handler.item, {Attr::draggable});
        add(input::Drop{{handler.item}, {id}}, handler.routine, {handler.item, id});
    }

    const RoutineId change = content.event(id, "change");
    if (control.setter == RoutineId::none || (!counts(control.setter) && !counts(change))) return;
    const bool toggles = control.type == ControlType::checkbox;
    need_attributes(id, {Attr::min, Attr::max, Attr::step, Attr::max_length});
    if (toggles && entered_value_matters(id)) need_attributes(id, {Attr::binds});
    if (control.type != ControlType::slider) handlers_.push_back(attribute_routine(content, id, Attr::binds));
    handlers_.push_back(control.setter);
    add(toggles ? Input(input::Click{{id}}) : Input(input::Fill{{id}}), change, {id});
}

// Only the frontmost handler hears a key, so every handler for it counts if one does.
void Slice::choose_keys() {
    std::map<std::string_view, std::vector<std::pair<ObjectId, RoutineId>>> listeners;
    for (std::size_t number = 0; number < content.objects.size(); ++number) {
        for (const Handler& handler : content.objects[number].handlers) {
            if (!key_of(handler).empty())
                listeners[key_of(handler)].emplace_back(static_cast<ObjectId>(number), handler.routine);
        }
    }
    for (const auto& [key, handlers] : listeners) {
        Action action{input::KeyPress{std::string(key)}};
        bool counts = false;
        for (const auto& [owner, routine] : handlers) {
            const bool is_screen = content[owner].kind == Kind::screen;
            if (!is_worth_trying(routine, !is_screen || may_be_kept(owner), may_be_called(owner))) continue;
            counts = true;
            action.when_called = action.when_called || may_be_called(owner);
            if (is_screen) action.screen = owner;
        }
        if (!counts) continue;
        actions.push_back(std::move(action));
        for (const auto& [owner, routine] : handlers) {
            handlers_.push_back(routine);
            if (content[owner].kind == Kind::screen && may_be_kept(owner)) want({owner, Key::shown});
        }
    }
}

void Slice::choose_screen_actions() {
    find_called_screens();
    entry_reads_.clear();
    for (const ObjectId screen : content.all(Kind::screen)) {
        const std::vector<ObjectId> hosts = hosts_of(content, screen);
        const bool kept = std::ranges::any_of(hosts, [this](ObjectId host) { return may_be_kept(host); });
        const bool called = std::ranges::any_of(hosts, [this](ObjectId host) { return may_be_called(host); });
        for (const ObjectId id : content[screen].children) choose_control_actions(id, kept, called);
    }
    choose_keys();
}

std::optional<EntryChoice::By> Slice::reads_one_entry(RoutineId each) const {
    const auto found = entry_reads_.find(each);
    return found != entry_reads_.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace dogear::solver
