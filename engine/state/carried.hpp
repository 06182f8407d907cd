// State::carried keeps the parts of a save that the current game cannot use, such as those of a mod that is switched
// off. Its keys are property paths, apart from the special keys and suffixes below.
#pragma once

#include <string>
#include <string_view>

namespace dogear::carried {

// Follows a list's path. It holds the entries that could not be loaded, and their positions in the list.
constexpr std::string_view lost_entries = "[]";
// Background scripts whose function or arguments are gone, and those of them that end with the current room. The second
// key starts with the first, so that dropping by prefix removes both.
constexpr std::string_view scripts = "running.background";
constexpr std::string_view room_scripts = "running.background_of_room";
// A timer whose handler is gone, and the tick at which it ends. This starts with `scripts` too.
constexpr std::string_view timers = "running.background_timers[";
inline std::string timer(std::string_view name) { return std::string(timers).append(name).append("]"); }
// The carried paths whose room has been entered again. Only a game that has them knows which are visit state.
constexpr std::string_view revisited = "revisited";

}  // namespace dogear::carried
