// What the player is told when a save had to be fitted to a game that has changed. The log has the details, by path.
#pragma once

#include <array>
#include <string_view>

#include "saves/save_file.hpp"

namespace dogear {
namespace notice {

constexpr std::string_view at_checkpoint =
    "The game has changed since this save, so you are back at the checkpoint just before.";
constexpr std::string_view partly_used =
    "Some of this save is for things that are not in this game now. It has been kept.";
constexpr std::string_view adjusted = "Some of this save has been adjusted to fit the game as it is now.";

inline constexpr std::array about_edits{at_checkpoint, partly_used, adjusted};

}  // namespace notice

// The one notice that says most about this load, or "" if the save was used just as it was. Ask after `wake`.
inline std::string_view edit_notice(const DecodedSave& save) {
    if (save.at_checkpoint) return notice::at_checkpoint;
    if (!save.state.carried.record().empty()) return notice::partly_used;
    return save.notes.empty() ? "" : notice::adjusted;
}

}  // namespace dogear
