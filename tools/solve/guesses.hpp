// The names by which the solver knows the analysis of value flow.
#pragma once

#include "analysis/value_flow.hpp"

namespace dogear::solver {

using Fact = PropertyRef;
using Guess = AbstractValue;
using Guesses = ValueFlow;

}  // namespace dogear::solver
