// The script interpreter. It runs a routine's instructions, evaluates their expression trees and resumes commands.
// All of a script's progress is in its frames, so it can stop at any wait and be saved. Any ScriptRunner resumes it.
#pragma once

#include "sim/sim.hpp"

namespace dogear {

// Something that can be assigned to: a variable, a property, or an element inside one.
struct Lvalue {
    enum class Root : std::uint8_t { local, property, nowhere };
    Root root = Root::nowhere;
    std::uint32_t slot = 0;
    ObjectId object = ObjectId::none;
    Key key = Key::none;
    Value held;       // the value itself, for an expression that is not assignable (`nowhere`)
    List subscripts;  // indexes and field names
};

class ScriptRunner {
public:
    ScriptRunner(Sim& game, Script& own, bool in_background) : sim(game), script(own), background(in_background) {}

    // Runs until only `floor` frames are left. Returns false if the script must wait first. Throws a LocatedError.
    bool run_down_to(std::size_t floor);
    // Runs a call to its end, where waiting is not possible.
    Value run_to_end(Frame frame);
    // The values in a line that the top frame is about to say.
    Value values_of(const Speech& speech);

    Value evaluate(const Expr& expr);
    List evaluate_all(std::span<const Expr> exprs);
    const Value& peek(const Lvalue& lvalue);
    // Calls `change`, which must not throw, on the stored value without copying it. `added` is roughly what it puts in,
    // for the size limits. `replaces` means that it does not read the old value.
    void modify(const Lvalue& lvalue, const Value& added, int added_depth, const std::function<void(Value&)>& change,
                bool replaces = false);

    Sim& sim;
    Script& script;
    const bool background;
    bool progressed = false;  // whether the script got any further

private:
    // script_runner.cpp
    void execute(const Instruction& instruction);
    void push(Frame frame);
    bool resume_command();
    void start(const Expr& call);
    void finish_call(Value result);
    void start_in_background(const Instruction& instruction);
    Frame frame_for(const Expr& call);
    void return_from_call(Value result);

    // evaluate.cpp
    Value compute(const Expr& expr);
    Value call_now(const Expr& call);
    Value chain(const Expr& expr);
    Value read(ObjectId id, Key key);
    Value member(const Value& holder, const Expr& expr);
    std::string text_of(const Expr& expr);
    Value text(const Expr& expr);

    // lvalues.cpp
    Lvalue locate(const Expr& expr);
    void store(const Expr& target, Operator op, Value value);

    Frame& frame() { return script.frames.back(); }

    std::size_t floor_ = 0;
    Value result_;
};

// operators.cpp
Value apply(ScriptRunner& runner, Operator op, const Value& left, const Value& right);
// Each of these five throws an Error that names the limit.
void check_text_size(std::size_t bytes);
void check_list_length(std::size_t length);
void check_total_size(std::uint64_t values);
void check_depth(int depth);
void check_sum_size(const Value& left, const Value& right);
std::size_t list_index(const Value& list, const Value& index);
const Value& element(const Value& holder, const Value& index);
Value character_at(const Value& text, const Value& index);
List characters_of(const Value& text);
// Throws an Error if arithmetic has overflowed.
double finite_result(double number);
bool condition_holds(const Content& content, const Value& test);
// A value as it appears inside text.
std::string display_text(const World& world, const Value& value);

}  // namespace dogear
