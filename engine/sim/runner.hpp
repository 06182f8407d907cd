// The interpreter. All that it needs to go on is in the script's frames, so it can stop at any wait, be saved, and
// be made anew on the next tick.
#pragma once

#include "sim/sim.hpp"

namespace dogear {

// A variable, a property, or something inside one.
struct Place {
    enum class Root : std::uint8_t { local, property, nowhere };
    Root root = Root::nowhere;
    std::uint32_t slot = 0;
    ObjectId object = ObjectId::none;
    Key key = Key::none;
    Value held;  // for `nowhere`
    List steps;  // indexes and field names
};

class Runner {
public:
    Runner(Sim& game, Script& own, bool in_background) : sim(game), script(own), background(in_background) {}

    // False if the script must wait first. Throws a Refusal for a script error.
    bool run_down_to(std::size_t floor);
    // Runs a call to its end, where waiting is not possible.
    Value run_whole(Frame frame);
    // For an option's condition and text, which belong to a routine that is not running.
    Value evaluate_in(RoutineId id, const Expr& expr);
    Value values_in(RoutineId id, const Speech& speech);
    // The values in a line that the top frame is about to say.
    Value values_of(const Speech& speech);

    Value evaluate(const Expr& expr);
    const Value& peek(const Place& place);
    // Changes the value at a place in place. `added` is about how much `change` puts in; it must not throw.
    // `replaces`: it has no use for what was there.
    void alter(const Place& place, const Value& added, int added_depth, const std::function<void(Value&)>& change,
               bool replaces = false);
    void push(Frame frame);

    Sim& sim;
    Script& script;
    const bool background;
    bool moved = false;  // whether the script got any further

private:
    // runner.cpp
    void execute(const Instruction& instruction);
    bool resume_command();
    void start(const Expr& call);
    void start_in_background(const Expr& call);
    Frame frame_for(const Expr& call);
    void give_back(Value result);
    template <class Evaluate>
    Value within(RoutineId id, Evaluate evaluate);

    // evaluate.cpp
    Value work_out(const Expr& expr);
    List evaluate_all(std::span<const Expr> exprs);
    Value call_now(const Expr& call);
    Value chain(const Expr& expr);
    Value read(ObjectId id, Key key);
    Value member(const Value& holder, const Expr& expr);
    std::string text_of(const Expr& expr);
    Value text(const Expr& expr);

    // places.cpp
    Place locate(const Expr& expr);
    void store(const Expr& target, Operator op, Value value);

    Frame& frame() { return script.frames.back(); }

    std::size_t floor_ = 0;
    Value result_;
};

// operators.cpp
Value apply(Runner& runner, Operator op, const Value& left, const Value& right);
// Throw a Problem that names the limit.
void check_text_size(std::size_t bytes);
void check_list_length(std::size_t length);
void check_total_size(std::uint64_t values);
void check_depth(int depth);
void check_sum_size(const Value& left, const Value& right);
std::size_t list_index(const Value& list, const Value& index);
const Value& element(const Value& holder, const Value& index);
bool condition_holds(const Content& content, const Value& test);
// A value as it appears inside text.
std::string shown(const World& world, const Value& value);

}  // namespace dogear
