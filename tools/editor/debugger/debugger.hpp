// A debugger that runs backward, independent of any window.
//
// The game itself is never stopped in the middle of a tick, nor wound back. A Timeline records it, and the debugger
// finds a moment by replaying that, and has the Session show it in place of the present. So a breakpoint that the
// running game reaches is found just afterwards, and is shown as a moment in the recent past.
//
// probe, timeline and timeline_replay record and replay. stops, watch and stretch_play each search or write out a
// timeline. The files that include debugger_view.hpp draw the Debug tab.
#pragma once

#include "editor/debugger/stops.hpp"
#include "editor/debugger/stretch_play.hpp"
#include "editor/debugger/watch.hpp"

namespace dogear::editor {

class Debugger {
public:
    // Records the session from now on. The session must outlast this.
    explicit Debugger(Session& session);
    Debugger(const Debugger&) = delete;
    Debugger& operator=(const Debugger&) = delete;
    ~Debugger();

    // Call this before each frame. If the past is shown, it plays on by that many ticks. Returns true if the game
    // should pause: at a breakpoint, after a step, or at the end of a report.
    bool update(Ticks ticks_to_play = 0);

    // The timeline of the open report, or else the game's own. Nothing below may be called while it is empty.
    const Timeline& timeline() const { return report_ ? *report_->timeline : live_; }
    // This changes whenever timeline() becomes another recording, whose steps are numbered afresh.
    int recording() const { return report_ ? -recordings_ : recordings_; }
    // The moment that is shown, or null at the present.
    const Stop* stop() const { return stop_ ? &*stop_ : nullptr; }
    Moment moment() const { return stop_ ? stop_->moment : Moment{timeline().end()}; }

    void go_to(Moment moment) { show(moment, false); }
    void go_to_tick(Ticks tick);
    // This also closes a report.
    void go_to_present();
    // Returns false if the recording has no such stop yet. The game must then run, and update() will find it.
    bool step_forward(Stride stride);
    // Throws an Error if there is no such stop.
    void step_back(Stride stride);
    // Makes the moment that is shown the present, from the start of its step.
    void play_from_here();

    struct Watch {
        std::string expression;
        std::string value{};  // or an error
        bool is_faulty = false;
    };
    // Throws an Error if the expression does not compile.
    void add_watch(const std::string& expression);
    void remove_watch(std::size_t index) { watches_.erase(watches_.begin() + static_cast<std::ptrdiff_t>(index)); }
    // With their values at the moment that is shown.
    const std::vector<Watch>& watches();
    // Goes to just before the latest change. Throws an Error if there has been none.
    ValueChange go_to_last_change(const std::string& expression);

    // Runs a problem report, or any play, apart from the game and its saves, and shows its last error or its end.
    // Returns whatever else went wrong in it. Throws an Error if it cannot start.
    Diagnostics open_report(Source play);
    const Source* report() const { return report_ ? &report_->play : nullptr; }

    Breakpoints breakpoints;

private:
    struct Report {
        Source play;
        std::unique_ptr<Timeline> timeline;
    };
    void show(Moment moment, bool follows_on);
    void follow_session();
    void follow_reload();

    Session& session_;
    std::shared_ptr<const Content> content_;
    Timeline live_;
    std::optional<Report> report_;
    int recordings_ = 0;
    std::optional<Stop> stop_;
    StopRule awaited_;    // a step that the running game has yet to finish
    Moment searched_to_;  // for stops, while the game runs
    std::vector<Watch> watches_;
    std::optional<Moment> watches_read_at_;
};

}  // namespace dogear::editor
