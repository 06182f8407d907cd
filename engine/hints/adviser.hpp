// Works out a hint, a little at a time, so that a window can go on drawing frames meanwhile.
//
// A hint is given only if the game can surely be won after it. Either the solver's proof covers the state that its
// steps really lead to, or the adviser has played on from there to a win. The second way serves a game that the solver
// could not finish, one with a mod on, and a save from an older version. That a game is lost is said only with a proof.
#pragma once

#include "hints/planner.hpp"

namespace dogear::hints {

// A table, and the content that it has been read for.
struct Guide {
    Guide(std::shared_ptr<const Content> game, std::string table_text)
        : content(std::move(game)),
          table(decode_table(*content, std::move(table_text))),
          same_game(table.fingerprint == fingerprint_of(*content)) {}

    std::shared_ptr<const Content> content;
    Table table;
    bool same_game;
    // From which an adviser has played on to a win, so that the next need not. Only one thread may give advice.
    mutable std::set<Facts> known_wins;
};

// A moment that the player can go back to: by undoing some actions, or else by loading a slot.
struct Moment {
    std::size_t actions = 0;
    std::string slot{};
    std::function<std::optional<State>()> state{};
};
// Lists them, the latest first.
using Past = std::function<std::vector<Moment>()>;

struct Advice {
    Outlook outlook = Outlook::unknown;
    Steps steps{};  // of the hint. There are none if the game has ended, or no way on was found
    // If the game is lost or no win was found, the latest moment that can still be won, and the room that it was in.
    std::optional<Moment> way_back{};
    ObjectId way_back_room = ObjectId::none;
};

class Adviser {
public:
    Adviser(std::shared_ptr<const Guide> guide, const State& state, Past past = {});
    Adviser(const Adviser&) = delete;
    Adviser& operator=(const Adviser&) = delete;

    // Makes about one move in the game. Gives true when the advice is ready.
    bool advance();
    Advice& finish();

    Advice advice;

private:
    Outlook outlook_of(const State& state);
    bool begin();
    bool take_route();
    bool start_looking_back();
    bool look_back();

    std::shared_ptr<const Guide> guide_;
    State state_;
    Past past_;
    SimContext context_;
    Proof proof_;
    enum class Phase : std::uint8_t { beginning, planning, looking_back, done } phase_ = Phase::beginning;
    bool wants_steps_ = true;
    std::optional<Planner> planner_;
    std::size_t routes_ = 0;
    std::vector<Facts> passed_;    // of the states on the way, where they suffice
    std::vector<Moment> moments_;  // still to look at, the latest last
    std::unique_ptr<Adviser> earlier_;
};

}  // namespace dogear::hints
