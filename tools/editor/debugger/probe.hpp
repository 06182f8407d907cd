// Names each statement that a run executes, so that a later replay can find the same one again.
#pragma once

#include <compare>
#include <set>

#include "sim/step.hpp"

namespace dogear::editor {

// A step is one input, one tick, or one jump to another state. They are counted from the start of the recording.
using StepNumber = std::int64_t;

// A point in a run: just before a step, or inside it, just before one of its statements.
struct Moment {
    static constexpr int between_steps = -1;
    StepNumber step = 0;
    int statement = between_steps;

    bool is_at_statement() const { return statement != between_steps; }
    auto operator<=>(const Moment&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

using PropertySet = std::set<std::pair<ObjectId, Key>>;

// Whether an author would see this instruction as a statement. The compiler adds others.
bool is_statement(const Routine& routine, std::uint32_t at);

// An Observer that does nothing, and changes nothing.
class PassiveObserver : public Observer {
public:
    void read(ObjectId /*id*/, Key /*key*/) override {}
    void wrote(ObjectId /*id*/, Key /*key*/, bool /*forgotten*/) override {}
    void reached(const Script& /*script*/) override {}
    void failed(const Script& /*script*/) override {}
    void evaluated(const Expr& /*expr*/, const Value& /*value*/) override {}
    std::int64_t roll(std::int64_t /*low*/, std::int64_t /*high*/, std::int64_t rolled) override { return rolled; }
    void walk_planned(ObjectId /*who*/, const Polygon& /*path*/, Walk::Reason /*reason*/) override {}
    void arrives(ObjectId /*who*/, Arrival /*how*/) override {}
    void listed_options(const Sim& /*sim*/, ObjectId /*dialog*/) override {}
    void counted_slots(ObjectId /*who*/, bool /*one_is_free*/) override {}
};

// The base of everything that watches a recording or a replay.
class Probe : public PassiveObserver {
public:
    // Calls `step` with this as its observer. `number` is that of the first step that it takes: a Tick may take many.
    void observe_step(StepNumber number, const Content& content, State& state, const Input& input, Events& events,
                      SimContext& context);
    // A replay calls this when it has gone to another state in place of a step.
    virtual void jumped(StepNumber /*number*/, const State& /*to*/, const std::string& /*cause*/) {}

    void reached(const Script& script) final;
    void takes_turn(const Script* script) final;

    bool finished = false;        // the replay need go no further
    bool sees_each_tick = false;  // time does not jump while anything is moving

protected:
    virtual void before_statement(Moment /*moment*/, const Script& /*script*/) {}
    virtual void before_turn(const Script& /*script*/) {}
    virtual void after_turn(const Script& /*script*/) {}
    virtual void after_step() {}

    // These are valid inside the calls above.
    World world() const { return {*content_, *state_}; }
    const Input& current_input() const { return *input_; }
    const Script* running() const { return running_; }
    StepNumber current_step() const { return first_step_ + std::max<Ticks>(events_->ticks - 1, 0); }
    // The latest statement of the running script's turn, or else the start of the step.
    Moment latest_moment() const {
        return turn_has_statement_ && running_ != nullptr ? latest_ : Moment{current_step()};
    }

private:
    const Content* content_ = nullptr;
    const State* state_ = nullptr;
    const Input* input_ = nullptr;
    const Events* events_ = nullptr;
    const Script* running_ = nullptr;
    StepNumber first_step_ = 0;
    Moment latest_{-1};
    bool turn_has_statement_ = false;
};

}  // namespace dogear::editor
