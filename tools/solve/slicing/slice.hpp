// The program slice: the properties, clauses and actions that can affect a win.
//
// It starts from room changes, menus and endings. It then takes in whatever those read, whatever writes that, and every
// condition that decides whether any of it runs. An error undoes a whole action and a `while` may never end, so in an
// action that changes something, any statement that cannot be shown safe is taken in too, even speech. Nothing outside
// the slice can change anything inside it, so it may be left at any value. An action whose handlers change nothing in
// the slice is not tried, unless it might wait for ever, or call a screen that the player cannot leave.
#pragma once

#include "sim/input.hpp"
#include "solve/assumptions.hpp"
#include "solve/budget.hpp"
#include "solve/slicing/clauses.hpp"
#include "solve/slicing/occlusion.hpp"
#include "solve/slicing/processes.hpp"

namespace dogear::solver {

// Which entry of a list on a screen an action uses.
struct EntryChoice {
    enum class By : std::uint8_t {
        value,     // the first that equals `which`
        index,     // the one with that number
        any_from,  // each in turn from that number on
    };
    By by = By::index;
    Value which;
};

// Something that the search tries in each state.
struct Action {
    Input input;                       // a WalkTo stands for stepping into a neighbouring patch of floor
    ObjectId room = ObjectId::none;    // if it can only be taken there
    ObjectId option = ObjectId::none;  // if it chooses a dialog's option
    std::size_t neighbour = 0;         // which patch a WalkTo steps into
    bool settles = false;              // it sends no input, but finds out which patch the hero turns out to be in

    // For an input to a screen. It names only the controls, and these give their entries, outermost list first.
    std::vector<EntryChoice> entries{};
    ObjectId screen = ObjectId::none;
    bool when_called = false;  // it may be taken while a called screen waits

    // These two are a wait, and their input is a Tick.
    std::optional<std::size_t> process{};  // it runs this one on to its next wait
    bool resumes = false;                  // it goes on with an action that has paused to let processes run

    const AssumedPuzzle* solves = nullptr;  // it stands for all the moves of this puzzle
};

// A verb on a target that a player might try, with every handler that might answer it.
struct Interaction {
    input::Act act;
    std::vector<RoutineId> handlers;
    bool swapped = false;  // its handler names the two items the other way round
};
std::vector<Interaction> all_interactions(const Content& content, const Budget& budget);

class Slice {
public:
    // `thorough` also takes in what decides which items and options can be reached.
    Slice(const ValueFlow& flow, const Clauses& clauses, const State& start, const Assumptions& assumed, bool thorough,
          const Budget& budget);

    bool needs(RoutineId in, std::uint32_t at) const { return needed[clauses.first(in) + at]; }
    // Whether a routine may change something in the slice. It is significant if it may do that, or may fail.
    bool changes(RoutineId id) const { return id != RoutineId::none && changing_[static_cast<std::size_t>(id)]; }
    bool is_significant(RoutineId id) const { return significant_[static_cast<std::size_t>(id)]; }
    bool matters(PropertyRef ref) const { return properties.contains(ref); }
    bool is_written(PropertyRef ref) const { return writers_.contains(ref); }
    const std::vector<std::size_t>& writers(PropertyRef ref) const;
    bool local_matters(RoutineId in, std::uint32_t slot) const { return locals_.contains({in, slot}); }
    // Whether the clauses predicted a write, or an error, that a real run has just made at these frames.
    bool predicts_write(const Frame& frame, PropertyRef ref) const;
    bool predicts_error(const std::vector<Frame>& frames) const;
    // An option that is always on its menu, if the dialog has one.
    ObjectId permanent_option(ObjectId dialog) const;
    // Whether this is a region with a significant handler, so that crossing its edge can matter.
    bool is_active_region(ObjectId region) const;
    bool is_obstacle(ObjectId id) const;
    bool reads_inventory_order() const;  // inventory_order.cpp
    bool may_be_in(ObjectId who, ObjectId room) const;
    bool ground_may_split(ObjectId room) const;
    // The routines that a background script may run.
    std::set<RoutineId> spawned_routines() const;

    // Whether this is someone outside the party whose place the search cannot know, such as one who wanders.
    bool roams(ObjectId who) const { return roamers_.contains(who); }

    // processes.cpp
    std::optional<std::size_t> process_of(const Script& script) const;
    // Those that a statement may start or stop.
    std::span<const std::size_t> processes_controlled(RoutineId in, std::uint32_t at) const;

    // Whether the search is ready to find this screen waiting for input.
    bool may_be_called(ObjectId screen) const { return called_screens_.contains(screen); }
    // screen_actions.cpp. The first is for a slider or a checkbox.
    bool entered_value_matters(ObjectId control) const;
    bool typed_text_matters(ObjectId field) const;
    // For a list's `each` that just names a property: how an action picks the one entry that it reads of it.
    std::optional<EntryChoice::By> reads_one_entry(RoutineId each) const;

    const Content& content;
    const ValueFlow& flow;
    const Clauses& clauses;
    std::vector<bool> needed;          // by clause
    std::set<PropertyRef> properties;  // the properties that matter
    std::vector<Action> actions;
    std::vector<Process> processes;  // the timers come first
    std::size_t answers_tried = 0;   // how many of a `choose` menu's answers are among them
    Occlusion occlusion;
    std::set<ObjectId> tracked_rooms;  // the rooms in which it matters where the party stands
    // Why there can be no proof once a statement or an option's condition has run, by its clause's number.
    std::map<std::size_t, std::string> unsupported;

private:
    // slice.cpp
    void need(std::size_t clause);
    void want(PropertyRef ref);
    void follow_clause(std::size_t number);
    void follow_property(PropertyRef ref);
    void follow_local(RoutineId in, std::uint32_t slot);
    void mark_changing(std::size_t clause);
    void mark_significant(std::size_t clause);
    void find_risks_in(RoutineId id, std::vector<std::uint8_t>& progress);
    // The roots, and all that they call or spawn.
    std::set<RoutineId> reached_from(std::vector<RoutineId> roots) const;
    // The routines that have such a clause, and all that call them, or optionally spawn them.
    std::set<RoutineId> callers_of(const std::function<bool(const Clause&)>& wanted, bool spawns_count) const;
    void find_risks();
    bool starts_endless_timer(const Clause& clause) const;
    void find_unsupported();

    // actions.cpp
    void choose_acts(const std::vector<Interaction>& interactions);
    void choose_options(bool thorough);
    void choose_other_actions();

    // processes.cpp
    void find_processes();
    void find_timers();
    bool spawns_process(const Clause& clause) const;
    void find_spawned_processes();
    bool keep_timing_of(const Clause& clause);
    void add_footprint(Process& process, const Clause& clause, bool in_background,
                       std::set<std::pair<std::size_t, bool>>& visited) const;
    void find_footprints();

    // screen_calls.cpp
    void mark_screen_calls();
    void find_called_screens();
    bool is_always_there(ObjectId id) const;
    bool can_always_be_closed(ObjectId screen) const;
    bool may_close_screen_later(const Clause& clause) const;

    // screen_actions.cpp
    void choose_screen_actions();
    void choose_keys();
    void choose_control_actions(ObjectId id, bool kept, bool called);
    void add_screen_action(Action action, std::initializer_list<ObjectId> controls);
    bool is_worth_trying(RoutineId response, bool kept, bool called) const;
    bool may_be_kept(ObjectId screen) const;
    void need_control(ObjectId id);
    void need_attributes(ObjectId control, std::initializer_list<Attr> attrs);
    bool attribute_local_matters(ObjectId id, std::uint32_t slot) const;
    bool order_matters(ObjectId list) const;
    std::vector<EntryChoice> entries_to_try(ObjectId list);

    // tracked_rooms.cpp
    void find_tracked_rooms(const Budget& budget);
    bool has_obstacle(ObjectId id) const;
    // The properties that decide how an area or an obstacle lies on the ground.
    std::vector<PropertyRef> ground_properties(ObjectId id) const;
    bool has_ground(ObjectId room) const;
    void find_walks_that_matter();
    void find_roamers();
    bool is_idle_walk(const Clause& clause) const;
    bool only_heads_for(const Clause& clause, PropertyRef ref) const;

    const State& start_;
    std::set<ObjectId> divided_rooms_;  // the tracked rooms that have more than one patch
    std::map<PropertyRef, std::vector<std::size_t>> writers_;
    std::vector<std::vector<std::size_t>> callers_;  // the clauses that call or spawn each routine
    std::set<std::pair<RoutineId, std::uint32_t>> locals_;
    std::vector<bool> changing_clauses_;  // by clause, whether it may change something in the slice
    std::vector<bool> changing_;          // by routine
    std::vector<bool> significant_;       // by routine
    std::set<RoutineId> endless_;      // those that may wait in a `while` for ever, which keeps the player from acting
    std::vector<RoutineId> handlers_;  // the handlers of the actions, and the attributes that allow them
    std::set<RoutineId> closers_;      // those that may close a screen
    std::set<ObjectId> called_screens_;
    std::map<RoutineId, EntryChoice::By> entry_reads_;
    std::set<RoutineId> timed_;                                   // those whose waits are in the slice
    std::map<std::size_t, std::vector<std::size_t>> controlled_;  // by statement, the processes it starts or stops
    std::set<ObjectId> roamers_;
    std::vector<std::size_t> clauses_to_follow_;
    std::vector<PropertyRef> properties_to_follow_;
};

}  // namespace dogear::solver
