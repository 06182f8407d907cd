// One running game, with everything around `step` that needs a disk or a memory of the past: undo, slots, the history
// of saves and the profile. The window, the test runner and the solver each drive one.
//
// All input and time pass through here, so they can be recorded as a play. When a script saves or loads, `step` only
// emits a request; the session carries it out, and passes the result back in as an input.
#pragma once

#include <ctime>

#include "platform/work_queue.hpp"
#include "session/journal.hpp"
#include "session/play_progress.hpp"
#include "session/run_budget.hpp"
#include "sim/situation.hpp"

namespace dogear {

// A message for the player, before translation: a wording with {placeholders}, and the values that fill them.
struct Notice {
    std::string wording;
    List values;
};

// What has happened in a session since take_events() was last called.
struct SessionEvents {
    std::vector<Line> said;
    std::vector<Sound> sounds;
    std::vector<ItemChange> item_changes;
    std::vector<Notice> notices;     // for the player
    std::vector<std::string> menus;  // that scripts have asked to open
    Diagnostics diagnostics;         // for standard error
    bool jumped = false;  // by a load, undo, reload or new game: nothing that was showing or sounding still is
    bool loaded = false;  // that jump was to a slot
    bool saved = false;   // a save that the player asked for is on disk
};

struct SessionOptions {
    std::shared_ptr<Disk> disk = std::make_shared<MemoryDisk>();
    std::uint64_t seed = 0;
    bool temporary = false;  // the folder will be thrown away, so autosaves need not wait for the disk
    bool practice = false;   // play on a copy of the slots and profile, in memory
    bool autosave = true;    // and keep displaced games and the moments before endings
    // Saves and the profile are written on another thread, and reported when they are done. Autosaves always are.
    bool saves_in_background = false;
    // Notes quickly how that state looks, and gives a function that turns this into a PNG on any thread. If it gives
    // none, the save goes ahead, and poll() asks again.
    std::function<std::function<std::string()>(const State&)> thumbnail{};
    // Seconds since 1970, for the dates on saves. Nothing else depends on it.
    std::function<std::int64_t()> clock = [] { return std::time(nullptr); };
    // Given each line of a play that repeats this session.
    std::function<void(const std::string& line)> record{};
};

class Session {
public:
    // Reads the profile. No game is running until new_game or load.
    Session(std::shared_ptr<const Content> content, SessionOptions options);
    ~Session();

    const Content& content() const { return *content_; }
    const std::shared_ptr<const Content>& shared_content() const { return content_; }
    // These two give the game as it is shown, which is the present one except after show_past().
    const State& state() const { return past_ ? *past_ : state_; }
    World world() const { return {*content_, state()}; }
    World present() const { return {*content_, state_}; }
    bool playing() const { return state_.begun; }
    SimContext& context() { return context_; }
    SessionEvents take_events();

    // With no seed it uses the last one.
    void new_game(std::optional<std::uint64_t> seed = std::nullopt);
    // Gives why the input was refused, or "". A DoubleClick also runs the hero's walk to its end.
    std::string send(const Input& input);
    // The same, for a caller that has just called tick(0), which `send` does before an action.
    std::string send_at_once(const Input& input);
    void tick(Ticks count = 1);
    // Lets time pass while the test holds, jumping over idle ticks. If that uses up the RunBudget, it reports an
    // endless loop and returns false.
    bool run_while(const std::function<bool()>& test, bool skipping = false);
    // Lets time pass until the game waits for the player.
    bool finish();
    // Lets time pass to the end of the current cutscene, if there is one.
    bool skip();
    // Runs a compiled expression now. Throws a LocatedError.
    Value evaluate(std::shared_ptr<const Routine> expression);

    // Goes back one action, if the game allows it; with none to go back through, undoes the load or New game.
    bool can_undo() const;
    bool can_undo_action() const;
    bool undo();
    // The latest load or New game that changed anything and can be undone. Any game allows that.
    std::optional<Jump> undoable_jump() const;
    // Whether that was the last thing that the player did.
    bool just_jumped() const {
        return progress_->changes == 0 && !displaced_.empty() && !displaced_.back().same_as_loaded;
    }
    bool undo_jump();
    // After an ending, goes back to the last moment at which the player had control, and time to use it.
    bool can_retry();
    bool retry();
    // The game before each action that undo can take back, the latest last.
    const std::deque<State>& undo_points() const { return undo_; }
    // The saves of this playthrough that the player may go back to, the latest first.
    std::vector<EarlierSave> saves_of_playthrough();
    // The game that loading a slot would give, or nothing if it cannot be read.
    std::optional<State> peek(const std::string& slot);

    // These report a failure, and give false. `may_replace`: the player has agreed to replace a newer or foreign save.
    bool save(const std::string& slot, const std::string& description = "", bool may_replace = false);
    bool load(const std::string& slot);
    bool erase(const std::string& slot);
    void autosave();
    // Before quitting: tries again whatever could not be written, and waits. Gives why anything is still not on disk,
    // or "".
    std::string finish_writing();
    // Every slot: the numbered ones, then quick and auto.
    std::vector<SlotInfo> slots();
    // The history, by playthrough. `load` and `thumbnail` take these slots too.
    std::vector<EarlierSave> earlier();
    // The slot for Continue: the one written last, or the moment before an ending if that came later.
    std::optional<std::string> latest_slot();
    // A PNG, or "".
    std::string thumbnail(const std::string& slot);
    // Reports background writes that have ended. tick() does too; call it while time stands still.
    void poll();
    bool writing() const { return writes_.pending() || !awaiting_thumbnails_.empty(); }
    // Waits for all background writes, and reports them.
    void flush();

    // Goes on in edited content, matching the state to it as a load does.
    void reload(std::shared_ptr<const Content> content);

    // For tools that have worked out a state of their own.
    void replace_state(State state);

    // For a debugger. Shows that state in place of the present one, until this is given null or the game jumps.
    // Meanwhile no time passes and input is refused, and whatever is saved is still the present. `follows_on`: it is a
    // moment just after the one that was shown, so what is on screen need not start afresh.
    void show_past(std::shared_ptr<const State> state, bool follows_on = false);
    bool shows_past() const { return past_ != nullptr; }
    // Plays on from that state. As with a load, the profile stays, and the game in progress is kept in the history.
    void play_from(State state);

    // One zip of the slots, the history, the profile and the game in progress. It needs no working disk. Throws an
    // Error.
    std::string export_saves();
    // Takes in such a zip, or one save, and tells the player how that went. `name` is the file's, without its folder.
    bool import_saves(const std::string& name, const std::string& bytes);

    // From now on, remembers enough of the recent past for a problem report.
    void keep_journal();
    // A play that repeats the recent past and checks that it ends in the present state. Throws an Error.
    std::string problem_report(std::string_view platform);

    // These replay a problem report; see journal.hpp.
    // Takes up the state in a slot just as it is, with no `on load`. The disk then no longer describes the slots.
    void resume(const std::string& slot);
    bool replaying() const { return replaying_; }
    void describe_slots(List descriptions) { state_.slot_descriptions = std::move(descriptions); }
    // Queues the answer to a script's save or load, which is then given in place of the disk's.
    void fix_outcome(StorageOutcome outcome) { outcomes_.push_back(std::move(outcome)); }
    // Runs `on save` on a copy that is then dropped; starts `on saved`.
    void run_save_handlers();
    void announce_saved();

    // While it is set, time passes one tick at a time, and it is called after each tick and each input.
    std::function<void()> after_each_step;
    // Called with each of the player's actions, before it is taken.
    std::function<void(const Input&)> before_action;
    // If this is set, it is called in place of `step`, and must call that.
    std::function<void(const Content&, State&, const Input&, Events&, SimContext&)> take_step;
    // Called before the whole state is replaced, with a few words for why, such as "Undo".
    std::function<void(std::string_view cause)> before_jump;

private:
    // session.cpp
    struct Outcome {
        std::string refusal;
        Ticks ticks = 0;
    };
    Outcome apply(const Input& input);
    // Runs something that lets much time pass at once.
    void fast_forward(const std::function<void()>& run);
    bool pass_time_while(const std::function<bool()>& test, bool skipping = false);
    void take_in_events(Events& events);
    void answer_storage_request(std::vector<StorageRequest> requests);
    void jump_to(State state, std::string_view cause);
    void notify(std::string_view wording, List values = {});
    // Adds to the recording and the journal. A step that needs the disk or the distant past goes only to the first.
    void record_step(const std::string& step);
    void record_ticks(Ticks count);

    // session_report.cpp
    void restart_journal();
    void note_errors();
    // Whether the request was carried out, or nothing if no outcome has been fixed for it.
    std::optional<bool> answer_with_outcome(const StorageRequest& request);

    // session_saves.cpp
    enum class SaveKind : std::uint8_t { requested, autosave, history, profile };
    Snapshot snapshot_of(const State& state);
    bool write_slot(const std::string& slot, const std::string& description, bool may_replace, bool by_script);
    void keep_in_history(const State& state, std::int64_t actions, KeepReason reason);
    bool read_slot(const std::string& slot, bool by_script);
    void go_to_save(const std::string& slot, DecodedSave save, bool by_script);
    // Gives whether the player was told that the save had to be fitted to a changed game.
    bool start_from_save(DecodedSave save);
    std::optional<EarlierSave> latest_save();
    void read_profile_and_slots();
    // Does nothing unless the profile has changed.
    void write_profile();
    void list_slots();
    void add_late_thumbnails();
    // Runs disk work, now or on the other thread, and tells the player if it fails. Returns false if it has failed
    // already.
    bool run_storage_job(SaveKind kind, bool in_background, std::string_view failure, std::function<void()> work,
                         std::function<void()> if_done);
    // A disk in memory takes no time, and must not be shared between threads.
    bool has_real_disk() const { return dynamic_cast<MemoryDisk*>(&storage_.disk()) == nullptr; }

    // session_undo.cpp
    // Makes the game in progress safe, and the jump undoable. `to` is the save about to be loaded, or null.
    void displace(const std::string& slot, const DecodedSave* to, bool by_script);
    void keep_if_unsaved(const State& state);
    void keep_moment_before_ending();
    void step_back();
    bool restore_displaced();
    // How many undo steps lead back to a safe moment, or 0 if none does.
    std::size_t steps_to_safety() const;
    std::optional<std::string> slot_for_retry();

    std::shared_ptr<const Content> content_;
    SessionOptions options_;
    Storage storage_;
    State state_;
    std::shared_ptr<const State> past_;  // that is shown instead
    std::deque<State> undo_;             // the game before each of the latest actions
    SimContext context_;
    SessionEvents pending_events_;
    std::optional<PlayRecorder> recorder_;
    std::optional<Journal> journal_;
    std::size_t errors_noted_ = 0;  // of the pending diagnostics, in the journal
    std::deque<StorageOutcome> outcomes_;
    bool replaying_ = false;
    std::shared_ptr<PlayProgress> progress_ = std::make_shared<PlayProgress>();  // a write may end after a jump
    std::deque<DisplacedGame> displaced_;                                        // the latest last
    // For finish_writing: the latest autosave and profile, if they failed, and each failed write to the history.
    std::multimap<SaveKind, std::function<void()>> unwritten_;
    std::deque<Snapshot> awaiting_thumbnails_;
    std::string requested_failure_;  // why the last save that was asked for failed
    bool autosave_due_ = false;
    int answering_ = 0;  // storage requests that are being answered, one inside another
    int answered_ = 0;   // since the outermost of those began
    bool profile_due_ = false;
    bool fast_forwarding_ = false;
    RunBudget budget_;
    WorkQueue writes_;  // last, so that its thread ends before what it uses
};

}  // namespace dogear
