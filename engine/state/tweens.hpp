// Which properties can be tweened, and the value that a tween has at each tick.
#pragma once

#include "state/state.hpp"

namespace dogear {

// Throws an Error unless this is a number, point or colour that scripts may change, and the value suits it.
void check_tween(const Content& content, ObjectId id, Key key, const Value& value);

// The value stays within the property's range even if the easing overshoots.
Value tween_value(const Tween& tween, Ticks tick);

}  // namespace dogear
