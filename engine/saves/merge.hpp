// A three-way merge of values, for a profile that two programs have both changed.
#pragma once

#include "base/value.hpp"

namespace dogear {

// Keeps both sides' changes to `base`. Records merge field by field, and a list gains and loses what either side added
// or removed. A number that both raised takes the higher value, and one that both lowered the lower, as a best score
// would. In any other conflict, ours wins.
Value merge_values(const Value& base, const Value& ours, const Value& theirs);

}  // namespace dogear
