// One step in progress: the game, with the means to change it. Only sim/ and the solver use this.
#pragma once

#include <algorithm>

#include "sim/situation.hpp"
#include "sim/work_budget.hpp"
#include "state/carried.hpp"

namespace dogear {

using Inner = CommandRole;

inline bool runs(const Frame& frame, CommandRole role) { return frame.role == role; }
// The phase in which `act` and `stroll` wait for the hero to arrive.
constexpr std::uint32_t on_the_way = 1;
Frame command_frame(const Content& content, std::uint32_t command, List arguments);

// Thrown to stop the running script at once, with no error.
struct Halt {};

class Sim : public World {
public:
    Sim(const Content& game, State& changing, Events& out, Workbench& kept)
        : World{game, changing, kept.observer}, now(changing), events(out), bench(kept) {
        bench.grounds.take_work();  // which was somebody else's
    }

    State& now;
    Events& events;
    Workbench& bench;
    Script* running = nullptr;
    std::optional<std::int64_t> skipped_scene;
    bool ground_changed = false;
    WorkBudget work;
    int depth = 0;  // of expressions being worked out

    // As the engine sets a property: no checks, no consequences. Gives what was assigned before.
    Value set(ObjectId id, Key key, Value value) {
        if (id == ObjectId::profile) events.profile_changed = true;
        work.spend(2);
        Value before = now.store.exchange(content[id].page_of(key), key, std::move(value));
        if (observer != nullptr) observer->wrote(id, key, false);
        return before;
    }
    void unset(ObjectId id, Key key) {
        if (id == ObjectId::profile) events.profile_changed = true;
        work.spend(2);
        now.store.erase(content[id].page_of(key), key);
        if (observer != nullptr) observer->wrote(id, key, true);
    }
    void count(ObjectId id, Key key) { set(id, key, std::min(get(id, key).number() + 1, limit::whole_number)); }

    void index_characters() {
        work.spend(content.all(Kind::character).size());
        dogear::index_characters(content, now);
    }

    Frame frame(CommandRole role, List arguments = {}) const {
        const auto row = std::ranges::find(content.commands, role, &Command::role);
        return command_frame(content, static_cast<std::uint32_t>(row - content.commands.begin()), std::move(arguments));
    }
    bool unseen() const { return skipped_scene == now.scenes && in_cutscene(*this); }
};

// assign.cpp: as a script sets a property, with its type checked and whatever follows from it.
void assign(Sim& sim, ObjectId id, Key key, Value value);

// carried.cpp
// Drops what a save carried under a path.
void drop_carried(Sim& sim, std::string_view path_start);
void note_revisit(Sim& sim, ObjectId room);

// scripts.cpp
// Runs every script until none can go on without time passing.
void settle(Sim& sim);
// Starts the foreground, taking the checkpoint; or, if it is running, interrupts it.
void push_foreground(Sim& sim, Frame frame);
// Runs a script until it is down to `floor` frames, or waits. An error rolls it back, or stops it.
enum class Progress : std::uint8_t { none, waiting, finished, stopped };
Progress run_script(Sim& sim, Script& script, std::size_t floor = 0);
Script& spawn(Sim& sim, Frame first, List arguments);
// Throws Halt if the running script is one of them.
void stop_scripts(Sim& sim, const std::function<bool(const Script&)>& which);

// time.cpp
void pass_time(Sim& sim, Ticks most);
Ticks to_ticks(double seconds);
void start_glide(Sim& sim, ObjectId id, Key key, Value from, Value to, Ticks duration);
void stop_glide(Sim& sim, ObjectId id, Key key);
bool gliding(const State& state, ObjectId id, Key key);

// rooms.cpp
// The change itself, between `on exit` and `on enter`.
void enter_room(Sim& sim, ObjectId room);
// Its followers come too, but for the player. Gives whether the player is one of them.
bool move_character(Sim& sim, ObjectId who, ObjectId room, std::optional<Point> where);
// A position means nothing in another room. So a character that play has moved stays in its room if an update
// starts it elsewhere.
inline void pin_room(Sim& sim, ObjectId who) { sim.set(who, Key::room, sim.room_of(who)); }
void play_music(Sim& sim, const Value& path, double fade, bool loops);

// inventory.cpp: all or nothing.
bool change_quantity(Sim& sim, ObjectId item, ObjectId who, std::int64_t by);
bool hand_over(Sim& sim, ObjectId item, ObjectId to, std::int64_t quantity);

}  // namespace dogear
