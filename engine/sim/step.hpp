// The one function that advances a game. It reads no clock, file or device: the same content, state and input give
// the same result everywhere.
//
// An Input either starts a script or lets time pass. There is one foreground script, during which the player has no
// control, and any number of background scripts. They take turns until all are waiting, and then time jumps to the next
// tick at which something is due. Scripts change the game through the commands in commands/.
#pragma once

#include "sim/events.hpp"
#include "sim/input.hpp"
#include "sim/pathfinding/ground.hpp"
#include "state/world.hpp"

namespace dogear {

// What the interface's own commands work on. The shell defines it.
struct InterfaceHost;

// The cache and hooks that a caller keeps between steps. They do not change results, except that cached pathfinding
// counts less toward the work limit.
struct SimContext {
    GroundCache grounds;
    std::function<void(const Routine&, std::uint32_t instruction)> on_instruction;
    Observer* observer = nullptr;  // may change results, since it can decide random rolls
    // The solver makes the hit test itself, because its states keep only the shapes that can matter.
    bool skips_hit_test = false;
    // The solver also knows only roughly where people stand, so it has nobody step aside. See staging/spacing.hpp.
    bool exact_arrivals = false;
    InterfaceHost* host = nullptr;  // only where the interface runs
};

// Adds to the events; it does not clear them.
void step(const Content& content, State& state, const Input& input, Events& events, SimContext& context);

// Runs a routine that may not wait, such as `on save` or a play's expression, without letting time pass.
// After an error the state is as it was, and the LocatedError is thrown on.
Value run_at_once(const Content& content, State& state, Frame frame, Events& events, SimContext& context);

// After a load into edited content: shows each line being spoken in its new wording, or notes why it cannot.
void reword_lines(const Content& content, State& state, SimContext& context, Diagnostics& notes);

Frame routine_frame(const Content& content, RoutineId id, List arguments = {});
// A call of the command that has this role.
Frame role_frame(const Content& content, CommandRole role, List arguments);
Frame typed_frame(std::shared_ptr<const Routine> routine);

// Checks that a slot exists in this game. Throws an Error.
std::string slot_name(const Content& content, std::string_view written);

// Every script command, for load_content.
Commands commands();

}  // namespace dogear
