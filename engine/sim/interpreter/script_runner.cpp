// The interpreter's statements, calls and returns.
#include "sim/interpreter/script_runner.hpp"

#include <algorithm>
#include <utility>

#include "sim/interpreter/call.hpp"

namespace dogear {
namespace {

// A load returns to the checkpoint if the logic of one of these routines has changed.
void note_action_routine(const ScriptRunner& runner, RoutineId id) {
    State& state = runner.sim.now;
    const bool part_of_play = runner.background ? !runner.script.awaited : &runner.script == &state.foreground;
    if (id == RoutineId::none || !part_of_play || state.foreground.frames.empty()) return;
    const auto place = std::ranges::lower_bound(state.action_routines, id);
    if (place == state.action_routines.end() || *place != id) state.action_routines.insert(place, id);
}

std::uint64_t size_of_locals(const Script& script) {
    std::uint64_t size = 0;
    for (const Frame& frame : script.frames) {
        for (const Value& value : frame.values) size += value.size();
    }
    return size;
}

// The locals of waiting scripts count toward the size limit. The total can only be too large if some script holds more
// than an equal share.
void check_waiting_locals(const State& state, const Script& script) {
    if (size_of_locals(script) <= limit::all_values / limit::background_scripts) return;
    std::uint64_t total = size_of_locals(state.foreground);
    for (const Script& other : state.background) total += size_of_locals(other);
    check_total_size(total);
}

}  // namespace

Frame routine_frame(const Content& content, RoutineId id, List arguments) {
    arguments.resize(content[id].locals.size());
    return {.routine = id, .values = std::move(arguments)};
}

Frame typed_frame(std::shared_ptr<const Routine> routine) {
    List locals(routine->locals.size());
    return {.typed = std::move(routine), .values = std::move(locals)};
}

Frame command_frame(const Content& content, std::uint32_t command, List arguments) {
    arguments.resize(content.commands[command].slots());
    return {.role = content.commands[command].role, .command = command, .values = std::move(arguments)};
}

Frame role_frame(const Content& content, CommandRole role, List arguments) {
    const auto row = std::ranges::find(content.commands, role, &Command::role);
    return command_frame(content, static_cast<std::uint32_t>(row - content.commands.begin()), std::move(arguments));
}

bool ScriptRunner::run_down_to(std::size_t floor) {
    const std::size_t outer_floor = std::exchange(floor_, floor);
    bool finished = true;
    try {
        while (finished && script.frames.size() > floor) {
            if (frame().is_command()) {
                finished = resume_command();
                continue;
            }
            finished = sim.observer == nullptr || sim.depth > 0 || !sim.observer->holds(script);
            if (!finished) break;
            const Routine& routine = frame().code(sim.content);
            const Instruction& instruction = routine.code[frame().at];
            sim.work.spend(sim.context.grounds.take_work());
            if (instruction.op != Instruction::Op::block_end && instruction.op != Instruction::Op::jump)
                sim.work.check();
            progressed = true;
            if (sim.context.on_instruction) sim.context.on_instruction(routine, frame().at);
            if (sim.observer != nullptr) sim.observer->reached(script);
            execute(instruction);
        }
        if (!finished && progressed) check_waiting_locals(sim.now, script);
    } catch (const Error& error) {
        fail_at(location_of(sim.content, script), "{}", error.what());
    }
    floor_ = outer_floor;
    return finished;
}

SourceLocation location_of(const Content& content, const Script& script) {
    for (auto frame = script.frames.rbegin(); frame != script.frames.rend(); ++frame) {
        if (frame->is_command()) continue;
        const Routine& routine = frame->code(content);
        return routine.where(routine.code[frame->at].offset);
    }
    return script.spawner == RoutineId::none ? SourceLocation{} : content[script.spawner].where(script.spawner_offset);
}

void ScriptRunner::execute(const Instruction& instruction) {
    using Op = Instruction::Op;
    switch (instruction.op) {
        case Op::say: {
            const Speech& speech = *instruction.speech;
            const Value speaker = evaluate(instruction.value);
            if (!speaker.is_none() &&
                (!speaker.is(Value::Type::object) || !among(sim.content[speaker.object()].kind, kinds::thing))) {
                fail("only a character, prop or hotspot can speak, not {}", describe(sim.content, speaker));
            }
            return push(sim.frame(CommandRole::say,
                                  {speaker, speech.wording, values_of(speech), speech.voice, speech.emotion}));
        }
        case Op::call: return start(instruction.value);
        case Op::return_: return return_from_call(evaluate(instruction.value));
        case Op::assign: store(*instruction.target, instruction.assignment, evaluate(instruction.value)); break;
        case Op::spawn: start_in_background(instruction); break;
        case Op::branch:
            if (condition_holds(sim.content, evaluate(instruction.value))) break;
            [[fallthrough]];
        case Op::jump: frame().at = instruction.jump; return;
        case Op::each: {
            List& locals = frame().values;
            if (Value& whole = locals[instruction.slot]; whole.is(Value::Type::text)) {
                sim.work.spend(2 * whole.characters());
                whole = characters_of(whole);
            }
            const List& entries = locals[instruction.slot].list();
            const auto next = static_cast<std::size_t>(locals[instruction.slot + 1].whole());
            if (next >= entries.size()) {
                locals[instruction.slot] = {};  // so that later saves do not hold the list
                frame().at = instruction.jump;
                return;
            }
            locals[instruction.target->index] = entries[next];
            locals[instruction.slot + 1] = next + 1;
            break;
        }
        case Op::cutscene:
            if (&script == &sim.now.foreground && !in_cutscene(sim)) ++sim.now.cutscenes;
            break;
        case Op::block_end: break;
    }
    ++frame().at;
}

void ScriptRunner::push(Frame frame) {
    const auto is_routine = [](const Frame& one) { return !one.is_command(); };
    if (script.frames.size() > limit::calls && !frame.is_command() &&
        static_cast<std::size_t>(std::ranges::count_if(script.frames, is_routine)) > limit::calls) {
        fail("this is past the limit of {} nested calls", limit::calls);
    }
    script.frames.push_back(std::move(frame));
}

Frame ScriptRunner::frame_for(const Expr& call) {
    List arguments = evaluate_all(call.operands);
    if (call.op == Expr::Op::command) {
        check_arguments(sim.content, sim.content.commands[call.index], arguments);
        return command_frame(sim.content, call.index, std::move(arguments));
    }
    const auto id = static_cast<RoutineId>(call.index);
    Frame made = routine_frame(sim.content, id, std::move(arguments));
    made.at = sim.content[id].body_start;
    return made;
}

void ScriptRunner::start(const Expr& call) {
    if (call.op != Expr::Op::command || !sim.content.commands[call.index].is_instant()) return push(frame_for(call));
    finish_call(call_now(call));
}

// Stores the result of the call at which the top frame stands, and moves past it. A frame that stands at any other
// instruction was only interrupted.
void ScriptRunner::finish_call(Value result) {
    const Instruction& instruction = frame().code(sim.content).code[frame().at];
    if (instruction.op == Instruction::Op::call && instruction.target)
        store(*instruction.target, Operator::set, std::move(result));
    if (instruction.op == Instruction::Op::call || instruction.op == Instruction::Op::say) ++frame().at;
}

void ScriptRunner::start_in_background(const Instruction& instruction) {
    const Expr& call = instruction.value;
    if (call.op == Expr::Op::command && sim.content.commands[call.index].is_instant()) {
        call_now(call);
        return;
    }
    Frame first = frame_for(call);
    const List arguments(first.values.begin(),
                         first.values.begin() + static_cast<std::ptrdiff_t>(call.operands.size()));
    const bool by_room = sim.content[frame().code(sim.content).owner].kind == Kind::room;
    const bool replaces_itself = background && script.is_call(first, arguments);
    const RoutineId spawner = frame().routine;
    note_action_routine(*this, first.routine);
    const Value group = instruction.slot > 0 ? frame().values[instruction.slot - 1] : Value();
    Script& spawned = spawn(sim, std::move(first), arguments);
    spawned.group = group.is_whole() ? group.whole() : 0;
    spawned.dice = {(background ? script.dice : sim.now.seeds).next()};
    spawned.ends_with_room = by_room;
    spawned.spawner = spawner;
    spawned.spawner_offset = call.offset;
    if (replaces_itself) stop_scripts(sim, [this](const Script& other) { return &other == &script; });
}

void ScriptRunner::return_from_call(Value result) {
    note_action_routine(*this, frame().routine);
    script.frames.pop_back();
    progressed = true;
    if (script.frames.size() <= floor_) {
        result_ = std::move(result);
    } else if (!frame().is_command()) {
        finish_call(std::move(result));
    }
}

bool ScriptRunner::resume_command() {
    if (frame().until > sim.now.tick) return false;
    // The command works on a frame of its own, because what it evaluates may grow the stack under it.
    const std::size_t index = script.frames.size() - 1;
    Frame own = frame();
    sim.work.spend(8);
    Call call(*this, own);
    call.resume();
    progressed = progressed || own.at != script.frames[index].at || call.next != Call::Next::wait;
    script.frames[index] = std::move(own);
    switch (call.next) {
        case Call::Next::done: return_from_call(std::move(call.result)); return true;
        case Call::Next::run:
            if (call.child) push(std::move(*call.child));
            return true;
        case Call::Next::foreground:
            script.foreground_request = Script::ForegroundRequest::asked;
            if (sim.now.foreground.frames.empty()) {
                push_foreground(sim, std::move(*call.child));
            } else {
                sim.interruption = std::move(call.child);
            }
            script.foreground_request = Script::ForegroundRequest::made;
            return false;
        case Call::Next::wait: break;
    }
    return false;
}

Value ScriptRunner::run_to_end(Frame frame) {
    const std::size_t floor = script.frames.size();
    push(std::move(frame));
    if (!run_down_to(floor))
        fail_at(location_of(sim.content, script), "this waits, but was called where waiting is not possible");
    return std::move(result_);
}

}  // namespace dogear
