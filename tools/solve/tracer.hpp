// Follows one action through the real step, and notes which cells it read before writing them, and which it wrote.
// The action then does the same in every state that agrees on what it read.
#pragma once

#include "solve/foresight.hpp"
#include "solve/whereabouts.hpp"

namespace dogear::solver {

// What the search knows of a game before it starts.
struct Model {
    const Slice& slice;
    Floors& floors;
    Cells& cells;
    bool tries_every_means = false;  // even those that only a large game needs

    // Whether a cell says only who is played, where the heroes and followers are, or which menu is open.
    bool is_of_party(CellId id) const;
};

struct Trace {
    std::vector<CellId> read;
    std::vector<CellId> written;
    // What it needs besides, where foresight stood in for reading, and the cells that this is about.
    Set condition = everything;
    std::set<CellId> foreseen;

    std::vector<Chance> chances;      // those that matter
    std::vector<std::int64_t> rolls;  // every one, up to the last that matters
    Polygon stances;                  // other points of the hero's patch, from which it goes differently
    bool unsure = false;              // a real game may not go this way, since it depends on where someone stands
    std::optional<Stuck> doubt;       // why it is unsure, or leaves the hero's patch unsettled
    std::optional<Stuck> obstacle;
    std::set<ObjectId> reached;    // rooms entered, and items gained
    Where handler;                 // the one that made the first change
    std::set<RoutineId> handlers;  // all that ran
    Where last_roll;
    std::map<CellId, Where> lines;  // that last wrote each
};

class Tracer final : public Observer {
public:
    // With no sets it only follows. `fixed` gives the first rolls that matter; later ones come out lowest.
    Tracer(const Model& model, const State& state, const Marks& before, Sets* sets, bool foresees,
           std::span<const std::int64_t> fixed);

    void read(ObjectId id, Key key) override;
    void wrote(ObjectId id, Key key, bool forgotten) override;
    void reached(const Script& script) override;
    void failed(const Script& script) override;
    void evaluated(const Expr& expr, const Value& value) override;
    std::int64_t roll(std::int64_t low, std::int64_t high, std::int64_t rolled) override;
    void sets_out(ObjectId who, const Polygon& path, Walk::Reason reason) override;
    void arrives(ObjectId who, Arrival how) override;
    void listed_options(const Sim& sim, ObjectId dialog) override;
    void counted_slots(ObjectId who, bool one_is_free) override;

    bool is_offered(const Sim& sim, ObjectId option);
    void pin(CellId id);
    void write(CellId id);
    void block(std::string reason, Where where);
    // The line that the foreground is at.
    Where here() const;
    // The same; or else the line that last changed who is where or the ground, or the handler, or the hero.
    Where blame() const;
    // The rolls since this was last asked, as a play must fix them.
    std::vector<std::int64_t> take_rolls();

    Trace trace;
    std::optional<Whereabouts> whereabouts;  // not in a replay, where every position is known
    bool rolls_freely = false;
    bool choosing = false;  // the menu is being listed only to check a choice, which is_offered has done

private:
    // The foreground's innermost routine, if it has one.
    const Frame* statement() const;
    void check_declared(PropertyRef fact);
    bool is_muted() const;
    void require(Set states);
    Foresight& foresight();
    void follow_stretch(const Script& script);

    enum Use : std::uint8_t { pinned = 1, changed = 2 };
    const Model& model_;
    const State& state_;
    const Marks& before_;
    Sets* sets_;
    bool foresees_;
    std::span<const std::int64_t> fixed_;
    std::vector<std::uint8_t> uses_;
    std::vector<std::int64_t> all_rolls_;

    std::unique_ptr<Foresight> foresight_;
    std::optional<Foresight::Stretch> stretch_;
    std::size_t stretch_depth_ = 0;
    int failed_stretches_ = 0;
    RoutineId offering_ = RoutineId::none;  // the option whose condition is being worked out
    bool condition_foreseen_ = false;
    bool handler_known_ = false;
    Where last_stir_;
};

}  // namespace dogear::solver
