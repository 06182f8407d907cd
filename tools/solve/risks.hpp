// Whether a piece of script might fail. An error undoes the whole action, so whatever decides one matters to a win.
#pragma once

#include "analysis/value_flow.hpp"

namespace dogear::solver {

// Neither looks into the functions that it calls.
bool may_fail(const ValueFlow& flow, RoutineId in, const Expr& expr);
// Apart from working out its value.
bool may_fail(const ValueFlow& flow, RoutineId in, const Instruction& instruction);

}  // namespace dogear::solver
