// Sim is a World that can be changed, and lasts for one call of step(). The functions below it are the game's rules,
// grouped by the file that defines them. Only sim/ and the solver use this header.
#pragma once

#include <algorithm>

#include "sim/interpreter/work_budget.hpp"
#include "sim/situation.hpp"
#include "state/carried.hpp"

namespace dogear {

inline bool runs(const Frame& frame, CommandRole role) { return frame.role == role; }
// The script's top frame, if that is a command with this role which has started and is now waiting. Otherwise null.
auto* waiting_in(auto& script, CommandRole role) {
    auto* top = script.frames.empty() ? nullptr : &script.frames.back();
    return top != nullptr && runs(*top, role) && top->at > 0 ? top : nullptr;
}
// The phase in which `act` and `stroll` wait for the hero to arrive.
constexpr std::uint32_t walking_phase = 1;
// The values of a frame of `act`.
namespace act_frame {
enum Slot : std::size_t { verb, target, item, destination, aim, deadline, hailed, cut_off, target_turned };
}
Frame command_frame(const Content& content, std::uint32_t command, List arguments);

// Thrown to stop the running script at once, with no error.
struct Halt {};

class Sim : public World {
public:
    Sim(const Content& game, State& changing, Events& out, SimContext& shared)
        : World{game, changing, shared.observer}, now(changing), events(out), context(shared) {
        context.grounds.take_work();  // discards pathfinding work from before this step
    }

    State& now;  // the same object as `state`, but writable
    Events& events;
    SimContext& context;
    Script* running = nullptr;
    std::optional<std::int64_t> skipped_scene;
    std::optional<Frame> interruption;  // what a background script wants run in the middle of the walk to a click
    bool ground_changed = false;
    WorkBudget work;
    int depth = 0;  // how deeply the expression being evaluated is nested

    // Sets a property with no checks and no side effects. Scripts go through assign() instead.
    void set(ObjectId id, Key key, Value value) {
        note_write(id, key);
        work.spend(2);
        now.store.exchange(content[id].page_of(key), key, std::move(value));
        if (observer != nullptr) observer->wrote(id, key, false);
    }
    void unset(ObjectId id, Key key) {
        note_write(id, key);
        work.spend(2);
        now.store.erase(content[id].page_of(key), key);
        if (observer != nullptr) observer->wrote(id, key, true);
    }
    void increment(ObjectId id, Key key) { set(id, key, std::min(get(id, key).number() + 1, limit::whole_number)); }

    void index_characters() {
        work.spend(content.all(Kind::character).size());
        dogear::index_characters(content, now);
    }

    Frame frame(CommandRole role, List arguments = {}) const { return role_frame(content, role, std::move(arguments)); }
    // Whether the player is skipping the current cutscene.
    bool is_skipping() const { return skipped_scene == now.cutscenes && in_cutscene(*this); }

private:
    void note_write(ObjectId id, Key key) {
        if (content.is_interface() && !content.in_interface(id) && id != ObjectId::profile) refuse_write(id, key);
        if (id == ObjectId::profile) events.profile_changed = true;
    }
    [[noreturn]] void refuse_write(ObjectId id, Key key) const;
};

// assign.cpp: sets a built-in property for a script. It checks the type and applies the side effects.
void assign(Sim& sim, ObjectId id, Key key, Value value);
// Stops what `animate` is playing or `pose` is holding.
void end_gesture(Sim& sim, ObjectId id);

// carried.cpp
// Drops the entries of State::carried whose paths have this prefix.
void drop_carried(Sim& sim, std::string_view path_start);
void note_revisit(Sim& sim, ObjectId room);

// scheduler.cpp
// Runs every script until none can go on without time passing.
void run_ready_scripts(Sim& sim);
// Takes the checkpoint and starts a foreground script, or interrupts the one that is running.
void push_foreground(Sim& sim, Frame frame);
// Runs a script until it waits or has only `floor` frames. An error rolls back the foreground, or stops any other.
enum class RunResult : std::uint8_t { none, waiting, finished, stopped };
RunResult run_script(Sim& sim, Script& script, std::size_t floor = 0);
Script& spawn(Sim& sim, Frame first, List arguments);
// Throws Halt if the running script is one of them.
void stop_scripts(Sim& sim, const std::function<bool(const Script&)>& which);

// time.cpp
void pass_time(Sim& sim, Ticks most);
Ticks to_ticks(double seconds);
// Adds the present tick to a property that lists the last few times at which something happened.
void note_tick(Sim& sim, ObjectId id, Key key);
void start_tween(Sim& sim, ObjectId id, Key key, Value from, Value to, Ticks duration, Easing easing = {});
void stop_tween(Sim& sim, ObjectId id, Key key);
bool is_tweening(const State& state, ObjectId id, Key key);

// rooms.cpp
// Counts the visit, starts the room's sound and resets the camera. It runs between `on exit` and `on enter`.
void enter_room(Sim& sim, ObjectId room);
// Moves a character and its followers. The player is never moved off screen as a follower; the result is true if the
// caller must take the player there.
bool move_character(Sim& sim, ObjectId who, ObjectId room, std::optional<Point> where);
// A position means nothing in another room. So a character that play has moved stays in its room if an update
// starts it elsewhere.
inline void pin_room(Sim& sim, ObjectId who) { sim.set(who, Key::room, sim.room_of(who)); }
void play_music(Sim& sim, const Value& path, double fade, bool loops);
// A `fade` of none is the usual one.
void play_ambience(Sim& sim, const Value& path, const Value& fade = {});

// inventory.cpp: each makes the whole change, or makes none and returns false.
bool change_quantity(Sim& sim, ObjectId item, ObjectId who, std::int64_t by);
bool hand_over(Sim& sim, ObjectId item, ObjectId to, std::int64_t quantity);

}  // namespace dogear
