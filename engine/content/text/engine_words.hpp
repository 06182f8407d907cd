// The words that the engine itself puts into a game. They are translated like the author's.
#pragma once

#include <string_view>

namespace dogear {

// The hero's reply when a game has no `on unreachable`.
constexpr std::string_view unreachable_reply = "I can't reach that from here.";
// The notice for an item that cannot be handed over.
constexpr std::string_view no_room_notice = "There is no room for that.";

}  // namespace dogear
