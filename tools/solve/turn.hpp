// One action, taken through the real step and run until the game waits for the player again.
#pragma once

#include "solve/tracer.hpp"

namespace dogear::solver {

class Turn {
public:
    // With no sets, this is a replay: background scripts run on, and each input is written as a play's step.
    Turn(const Model& model, Workbench& bench, State from, const Marks& before, std::span<const std::int64_t> rolls,
         Sets* sets = nullptr, bool foresees = false);
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() { bench_.observer = nullptr; }

    // Makes this a turn of the search, in which a hero or follower may be anywhere in a zone.
    void follow_whereabouts();
    // False if the player cannot take it. It is taken from a point of the hero's patch, if one is given.
    // `directly` leaves the way to the engine, whatever regions that crosses.
    bool take(const Action& action, std::optional<Point> stance = {}, bool directly = false);
    // Runs a new game's opening, or the rest of the action that a save was made in.
    void open();
    // What each cell that it wrote now holds.
    std::vector<std::pair<CellId, Value>> results();

    World world() { return {model_.slice.content, state, &tracer}; }

    State state;
    Tracer tracer;
    std::optional<Diagnostic> error;  // that undid it
    std::vector<std::string> steps;

private:
    bool send(const Input& input);
    void finish();
    void absorb(const Events& events);
    bool walk(const Polygon& points);
    void walk_within_patch(Point to);
    bool approach(Terrain& terrain, ObjectId target, Point goal);
    bool settle();
    bool click(const input::Act& act);
    bool act(const input::Act& act, bool directly);
    bool step_out(std::size_t neighbour, bool directly);
    bool choose(const Action& action);

    const Model& model_;
    Workbench& bench_;
    const Marks& before_;
    bool replays_;
};

}  // namespace dogear::solver
