// State::carried is by path. These few keys and endings hold what has no path of its own.
#pragma once

#include <string>
#include <string_view>

namespace dogear::carried {

// After a list's path: the entries that it had to do without, and where they stood.
constexpr std::string_view lost_entries = "[]";
// Background scripts whose function or arguments are gone. The second is for those that end with the current room,
// and starts with the first.
constexpr std::string_view scripts = "running.background";
constexpr std::string_view room_scripts = "running.background_of_room";
// A timer whose handler is gone, and the tick at which it ends. This starts with `scripts` too.
constexpr std::string_view timers = "running.background_timers[";
inline std::string timer(std::string_view name) { return std::string(timers).append(name).append("]"); }
// The carried paths whose room has been entered again. Only a game that has them knows which are visit state.
constexpr std::string_view revisited = "revisited";

}  // namespace dogear::carried
