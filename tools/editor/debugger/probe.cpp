#include "editor/debugger/probe.hpp"

namespace dogear::editor {

bool is_statement(const Routine& routine, std::uint32_t at) {
    using Op = Instruction::Op;
    const auto is_filler = [](const Instruction& one) { return one.op == Op::jump || one.op == Op::block_end; };
    const Instruction& instruction = routine.code[at];
    // Every routine ends in a `return` that nobody wrote.
    if (is_filler(instruction) || at + 1 == routine.code.size()) return false;
    // A `for` sets up its loop in instructions of their own, at the same place in the source.
    return at + 2 == routine.code.size() || is_filler(routine.code[at + 1]) ||
           routine.code[at + 1].offset != instruction.offset;
}

void Probe::observe_step(StepNumber number, const Content& content, State& state, const Input& input, Events& events,
                         SimContext& context) {
    content_ = &content;
    state_ = &state;
    input_ = &input;
    events_ = &events;
    first_step_ = number;
    context.observer = this;
    try {
        step(content, state, input, events, context);
    } catch (...) {
        context.observer = nullptr;
        throw;
    }
    context.observer = nullptr;
    if (!finished) after_step();
}

void Probe::reached(const Script& script) {
    // Any other script is a dry run, such as that of an option's condition.
    if (&script != running_ || finished) return;
    const Frame& frame = script.frames.back();
    if (!is_statement(frame.code(*content_), frame.at)) return;
    const Moment moment{current_step(), latest_.step == current_step() ? latest_.statement + 1 : 0};
    before_statement(moment, script);
    latest_ = moment;
    turn_has_statement_ = true;
}

void Probe::takes_turn(const Script* script) {
    if (!finished && script != nullptr) before_turn(*script);
    if (!finished && script == nullptr && running_ != nullptr) after_turn(*running_);
    running_ = script;
    turn_has_statement_ = false;
}

}  // namespace dogear::editor
