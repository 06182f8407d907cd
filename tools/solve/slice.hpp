// The part of a game that can affect a win: which properties, which clauses, which actions.
//
// It starts from journeys, menus and endings, and takes in whatever those read, whatever writes that, and whatever
// decides whether any of it runs or fails. All else may be left at any value, and plays out however it likes.
#pragma once

#include "sim/input.hpp"
#include "solve/budget.hpp"
#include "solve/clauses.hpp"
#include "solve/cover.hpp"

namespace dogear::solver {

struct Action {
    Input input;                       // a WalkTo stands for stepping into a neighbouring patch of floor
    ObjectId room = ObjectId::none;    // if it can only be taken there
    ObjectId option = ObjectId::none;  // for a dialog's
    std::size_t neighbour = 0;
    bool settles = false;  // it is no input: it finds out which patch the hero turns out to be in
};

// Something that a player might try, with every handler that might answer it.
struct Attempt {
    input::Act act;
    std::vector<RoutineId> answers;
    bool swapped = false;
};
std::vector<Attempt> all_attempts(const Content& content, const Budget& budget);

class Slice {
public:
    // `thorough` also takes in what decides which items and options can be reached.
    Slice(const ValueFlow& flow, const Clauses& clauses, const State& start, bool thorough, const Budget& budget);

    bool needs(RoutineId in, std::uint32_t at) const { return needed[clauses.first(in) + at]; }
    bool changes(RoutineId id) const { return id != RoutineId::none && changing_[static_cast<std::size_t>(id)]; }
    bool may_fail(RoutineId id) const { return weighty_[static_cast<std::size_t>(id)]; }  // or change something
    bool matters(PropertyRef fact) const { return facts.contains(fact); }
    bool is_written(PropertyRef fact) const { return writers_.contains(fact); }
    const std::vector<std::size_t>& writers(PropertyRef fact) const;
    bool local_matters(RoutineId in, std::uint32_t slot) const { return locals_.contains({in, slot}); }
    // Whether the clauses allow for a write, or an error, that a real run has just made at these frames.
    bool foresees_write(const Frame& frame, PropertyRef fact) const;
    bool foresees_error(const std::vector<Frame>& frames) const;
    // An option that is always on its menu, if the dialog has one.
    ObjectId standing_option(ObjectId dialog) const;
    // Whether the player's way over the region can matter.
    bool is_border(ObjectId region) const;
    bool is_obstacle(ObjectId id) const;
    bool reads_inventory_order() const;  // inventory_order.cpp
    bool may_be_in(ObjectId who, ObjectId room) const;
    bool ground_may_part(ObjectId room) const;
    // By routine, whether a background script may run it.
    std::vector<bool> spawned_routines() const;

    const Content& content;
    const ValueFlow& flow;
    const Clauses& clauses;
    std::vector<bool> needed;  // by clause
    std::set<PropertyRef> facts;
    std::vector<Action> actions;
    Cover cover;
    std::set<ObjectId> mapped_rooms;  // where it matters where the player stands
    // Why there can be no proof once a statement or an option's condition has run, by its clause's number.
    std::map<std::size_t, std::string> obstacles;

private:
    // slice.cpp
    void need(std::size_t clause);
    void want(PropertyRef fact);
    void follow_clause(std::size_t number);
    void follow_fact(PropertyRef fact);
    void follow_local(RoutineId in, std::uint32_t slot);
    void mark_changing(std::size_t clause);
    void mark_weighty(std::size_t clause);
    void enter(RoutineId id, std::vector<std::uint8_t>& progress);
    void find_risks();
    bool starts_endless_timer(const Clause& clause) const;
    void find_obstacles();

    // actions.cpp
    void choose_acts(const std::vector<Attempt>& attempts);
    void find_endless_waits();
    void choose_options(bool thorough);
    void choose_other_actions();

    // rooms.cpp
    void map_rooms(const Budget& budget);
    bool has_obstacle(ObjectId id) const;
    // The properties that decide how an area or an obstacle lies on the ground.
    std::vector<PropertyRef> ground_facts(ObjectId id) const;
    bool has_ground(ObjectId room) const;
    void find_walks_that_matter();
    std::vector<bool> reached_from(std::vector<RoutineId> roots) const;

    const State& start_;
    std::set<ObjectId> parted_rooms_;  // the mapped rooms that have more than one patch
    std::map<PropertyRef, std::vector<std::size_t>> writers_;
    std::vector<std::vector<std::size_t>> callers_;  // the clauses that call or spawn each routine
    std::set<std::pair<RoutineId, std::uint32_t>> locals_;
    std::vector<bool> effective_;  // by clause: it changes something that matters
    // By routine: it has such a clause; it has one, or one that might fail.
    std::vector<bool> changing_;
    std::vector<bool> weighty_;
    std::set<RoutineId> endless_;     // those that may wait in a `while` for ever, which keeps the player from acting
    std::vector<RoutineId> answers_;  // to the actions
    std::vector<std::size_t> clauses_to_follow_;
    std::vector<PropertyRef> facts_to_follow_;
};

}  // namespace dogear::solver
