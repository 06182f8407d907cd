// The one function that advances a game. It reads no clock, file or device: the same content, state and input give
// the same result everywhere.
#pragma once

#include "sim/crossings.hpp"
#include "sim/events.hpp"
#include "sim/ground.hpp"
#include "sim/input.hpp"
#include "state/world.hpp"

namespace dogear {

// What a caller keeps between steps. None of it changes a result, but for how soon a runaway that looks for paths
// is stopped.
struct Workbench {
    Grounds grounds;
    Crossings crossings;
    std::function<void(const Routine&, std::uint32_t instruction)> on_instruction;
    Observer* observer = nullptr;  // the exception: it decides the rolls
    // The solver makes the hit test itself, because its states keep only the shapes that can matter.
    bool skips_hit_test = false;
};

// Adds to the events; it does not clear them.
void step(const Content& content, State& state, const Input& input, Events& events, Workbench& bench);

// Runs a routine that may not wait, such as `on save` or a play's expression, without letting time pass.
// After an error the state is as it was, and the Refusal is thrown on.
Value run_at_once(const Content& content, State& state, Frame frame, Events& events, Workbench& bench);

// After a load into edited content: shows each line being spoken in its new wording, or notes why it cannot.
void reword_lines(const Content& content, State& state, Workbench& bench, Diagnostics& notes);

// The same for walks, whose ground or goal may have changed.
void rethink_walks(const Content& content, State& state, Workbench& bench);

Frame routine_frame(const Content& content, RoutineId id, List arguments = {});
Frame typed_frame(std::shared_ptr<const Routine> routine);

// Checks that a slot exists in this game. Throws a Problem.
std::string slot_name(const Content& content, std::string_view written);

// Every script command, for load_content.
Commands commands();

}  // namespace dogear
