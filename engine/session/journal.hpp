// The recent past of a session, from which a problem report is written: a play that ends in exactly the present state.
//
// The journal is always on in a player, so it does little: it keeps a copy of a State, which is cheap, and the steps
// since then. Nothing is encoded until a report is asked for. When a stretch is full a new one begins, and only the
// one before it is kept.
//
// A replay has neither the player's folder of saves nor anything from before its first state. So whatever depended on
// those is noted by its result: the file that a load read, the state that Undo load went back to, the slots'
// descriptions, the moment at which a background save was done, and the outcome of a script's save or load.
#pragma once

#include <deque>

#include "session/play_recorder.hpp"

namespace dogear {

// What came of a script's save_game or load_game.
struct StorageOutcome {
    enum class Kind : std::uint8_t { failed, saved, loaded };
    Kind kind = Kind::failed;
    Value slot_descriptions = List{};  // after a save
    std::string file{};                // the text that a load read
};

class Journal {
public:
    Journal(std::shared_ptr<const Content> content, const State& now) { restart(std::move(content), now); }

    // Forgets all but the errors. This is for changes that no step can repeat, such as other mods.
    void restart(std::shared_ptr<const Content> content, const State& now);
    // Begins a new stretch if this one is full. Call it only between steps.
    void make_room(const State& now);

    void add(const std::string& step) { steps_.add(step); }
    void add_ticks(Ticks ticks) { steps_.add_ticks(ticks); }
    // A load by the player, with the text that it read.
    void add_load(const std::string& slot, std::string file);
    // A jump to a state that a replay could not find by itself. `cause` is for a comment.
    void add_jump(std::string_view cause, const State& to);
    // Undo of one action. It is a jump, unless that action is in this stretch.
    void add_undo(const State& to);
    void add_outcome(StorageOutcome outcome);
    void add_error(const Diagnostic& error);
    // Follows the session's stack of undo points as it grows or shrinks.
    void count_undo_points(int change) { undo_points_ = std::max(0, undo_points_ + change); }
    void forget_undo_points() { undo_points_ = 0; }

    // The text of the play. `platform` is for its opening comments. Throws an Error if the state cannot be saved.
    std::string report(const State& now, std::string_view platform);

private:
    struct Entry {
        std::string step;
        std::shared_ptr<const State> state{};  // to resume from
        std::string file{};                    // to load
    };
    struct Stretch {
        State start;
        std::vector<Entry> entries{};
        // A step is not always noted before its scripts run, so these are apart, and a replay is given them first.
        std::vector<StorageOutcome> outcomes{};
        std::size_t weight = 0;  // roughly the bytes that it will take in a report
    };
    void add_entry(Entry entry);
    std::string heading(std::string_view platform) const;
    std::string steps_from(std::size_t first_stretch) const;

    std::shared_ptr<const Content> content_;
    std::deque<Stretch> stretches_;
    int undo_points_ = 0;  // how many of the latest ones a replay of the current stretch has too
    std::deque<std::string> errors_;
    PlayRecorder steps_{[this](const std::string& step) { add_entry({step}); }};  // last, as it writes when destroyed
};

// A hash of all that a save would hold, the profile and the slots' descriptions. It is the same on every platform.
std::string state_digest(const Content& content, const State& state);
// The steps that start a play afresh in exactly this state.
std::string steps_to_resume(const Content& content, const State& state);
// The step that sets the slots' descriptions in a replay.
std::string slots_step(const Value& descriptions);

}  // namespace dogear
