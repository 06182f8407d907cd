// Takes one action through the engine's real `step`, and runs on until the game waits for the player again.
#pragma once

#include "solve/execution/access_recorder.hpp"

namespace dogear::solver {

class ActionRun {
public:
    // Without an Mdd this is a replay: background scripts run on, and each input is written down as a play's step.
    ActionRun(const Model& model, SimContext& context, State from, const Valuation& before,
              std::span<const std::int64_t> rolls, Mdd* mdd = nullptr, bool symbolic = false);
    ActionRun(const ActionRun&) = delete;
    ActionRun& operator=(const ActionRun&) = delete;
    ~ActionRun() { context_.observer = nullptr; }

    // Makes this a run for the search, in which a hero or follower may be anywhere in a zone, and processes run only
    // when they are woken.
    void make_abstract();
    // Gives false if the player cannot take the action. The hero first walks to `start_point`, if that is given.
    // `directly` leaves the route to the engine's pathfinding, whatever regions that crosses.
    bool take(const Action& action, std::optional<Point> start_point = {}, bool directly = false);
    // Runs a new game's opening, or the rest of the action that a save was made in.
    void open();
    // These two are for a replay. The first lets time pass until a process has done something, and gives false if none
    // does. The second takes the hero to where a click will be answered, and gives false if there is no such place.
    bool wait();
    bool walk_up_for(const Action& action);
    // Also for a replay: lets exactly so many ticks pass, and gives whether the player still has control.
    bool pass(Ticks ticks);
    // The new value of each variable that the action wrote.
    std::vector<std::pair<VarId, Value>> results();

    World world() { return {model_.content, state, &recorder}; }

    State state;
    AccessRecorder recorder;
    std::optional<Diagnostic> error;  // the script error that undid the action
    std::vector<std::string> steps;   // in a replay
    std::vector<Input> inputs;        // the same, as they were sent

private:
    bool send(const Input& input);
    void finish();
    Events run_step(const Input& input);
    void write_steps(const std::string& step);
    std::optional<Point> goal_of(const input::Act& act);
    bool answer();
    bool solve(const AssumedPuzzle& puzzle);
    bool walk(const Polygon& points);
    void walk_within_patch(Point to);
    bool approach(Terrain& terrain, ObjectId target, Point goal);
    bool settle();
    bool is_other_hero(ObjectId who);
    bool click(const input::Act& act);
    bool act(const input::Act& act, bool directly);
    bool step_out(std::size_t neighbour, bool directly);
    bool choose(const Action& action);
    bool use_screen(const Action& action);

    const Model& model_;
    SimContext& context_;
    const Valuation& before_;
    bool replays_;
    bool judged_ = true;  // what allows each input has been recorded before it is sent
};

}  // namespace dogear::solver
