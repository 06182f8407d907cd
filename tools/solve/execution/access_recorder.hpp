// Observes the engine during one action, and records which variables the action read before writing them, and which it
// wrote. The action does the same in every state that agrees on what it read. It also fixes the rolls of chance.
#pragma once

#include "sim/screens/screen_reader.hpp"
#include "solve/execution/interleaving.hpp"
#include "solve/execution/symbolic_evaluator.hpp"
#include "solve/positions/position_domain.hpp"

namespace dogear::solver {

// What one run of an action did.
struct Trace {
    std::vector<VarId> read;
    std::vector<VarId> written;
    StateSet condition = full_set;  // the states that go the same way, where symbolic evaluation stood in for reading
    std::set<VarId> consulted;      // what the condition may depend on

    std::vector<RandomRoll> random_rolls;  // the rolls that matter, and the choices made by `choose`
    std::set<std::size_t> in_background;   // the numbers of those of them that a play cannot fix
    std::vector<std::int64_t> rolls;       // every roll, up to the last that matters
    Polygon start_points;                  // other points of the hero's patch, from which the action goes differently
    bool uncertain = false;                // a real game may not go this way, since it depends on where someone stands
    std::optional<NoProof> doubt;          // why it is uncertain, or leaves the hero's patch unsettled
    std::optional<NoProof> no_proof;       // set if the run met something that the solver cannot follow
    std::set<ObjectId> reached;            // rooms entered, and items gained
    SourceLocation handler;                // the handler that made the first change
    std::set<RoutineId> handlers;          // all that ran
    SourceLocation last_roll;
    std::map<VarId, SourceLocation> lines;  // the line that last wrote each variable
    Timing timing;                          // if the game has processes
};

class AccessRecorder final : public Observer {
public:
    // Without an Mdd, nothing is evaluated symbolically. `fixed` gives the first rolls that matter, and later ones come
    // out lowest.
    AccessRecorder(const Model& model, const State& state, const Valuation& before, Mdd* mdd, bool symbolic,
                   std::span<const std::int64_t> fixed);

    void read(ObjectId id, Key key) override;
    void wrote(ObjectId id, Key key, bool forgotten) override;
    void reached(const Script& script) override;
    void failed(const Script& script) override;
    void evaluated(const Expr& expr, const Value& value) override;
    std::int64_t roll(std::int64_t low, std::int64_t high, std::int64_t rolled) override;
    std::int64_t background_roll(std::int64_t low, std::int64_t high, std::int64_t rolled) override;
    void takes_turn(const Script* script) override;
    bool holds(const Script& script) override;
    void walk_planned(ObjectId who, const Polygon& path, Walk::Reason reason) override;
    void arrives(ObjectId who, Arrival how) override;
    void listed_options(const Sim& sim, ObjectId dialog) override;
    void counted_slots(ObjectId who, bool one_is_free) override;

    // Whether a dialog option is on its menu. What its condition reads is recorded.
    bool is_offered(const Sim& sim, ObjectId option);
    // The value of an attribute that is an expression. What it reads is recorded. Throws a LocatedError.
    Value read_attribute(ScreenReader& reader, const Attribute& attribute, const List& locals);
    // One of so many ways, from 0, in which the player can take the action. Like a roll, it comes out each way in turn.
    std::size_t choose(double count, SourceLocation where);
    void check_called_screen();
    void record_read(VarId id);
    void record_write(VarId id);
    // Nothing is known of where this action leads.
    void give_up(std::string reason, SourceLocation where);
    // The same, and the slice is shown to be wrong, so nothing else can be trusted either.
    void distrust(std::string reason, SourceLocation where);
    // The frame of the running script's innermost routine, if it has one.
    const Frame* statement() const;
    // The line that it is at.
    SourceLocation here() const;
    // The line to name for a doubt about positions: the current one, or else the last that moved someone or changed the
    // ground, or the handler, or the hero's definition.
    SourceLocation blame() const;
    // Gives the rolls made since the last call, as a play must fix them.
    std::vector<std::int64_t> take_rolls();

    Trace trace;
    std::optional<PositionDomain> positions;   // not in a replay, where every position is known
    std::optional<Interleaving> interleaving;  // nor there, and only if the game has processes
    bool rolls_freely = false;                 // rolls that are not fixed come out as the seed says
    bool choosing = false;  // the menu is being listed only to check a choice, which is_offered has done

private:
    const Script& running() const { return running_ != nullptr ? *running_ : state_.foreground; }
    bool is_outside_slice() const;
    void check_ground(ObjectId id);
    void check_declared(PropertyRef ref);
    void read_room();
    void write_room_with(PropertyRef ref);
    // Whether reads are being ignored, because the statement is outside the slice or has been evaluated symbolically.
    bool is_muted() const;
    void require(StateSet states);
    SymbolicEvaluator& evaluator();
    void follow_block(const Script& script);

    enum Use : std::uint8_t { was_read = 1, changed = 2 };
    const Model& model_;
    const State& state_;
    const Valuation& before_;
    Mdd* mdd_;
    bool symbolic_;
    std::span<const std::int64_t> fixed_;
    std::vector<std::uint8_t> uses_;  // by variable
    std::vector<std::int64_t> all_rolls_;
    const Script* running_ = nullptr;  // while it takes its turn

    std::unique_ptr<SymbolicEvaluator> evaluator_;
    std::optional<SymbolicEvaluator::Block> block_;
    std::size_t block_depth_ = 0;
    int failed_blocks_ = 0;
    RoutineId dry_run_ = RoutineId::none;  // the option or attribute that is being worked out, on a copy of the state
    double ways_ = 1;                      // the product of the counts given to `choose`
    bool condition_evaluated_ = false;
    bool handler_known_ = false;
    SourceLocation last_move_;
};

}  // namespace dogear::solver
