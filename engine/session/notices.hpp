// What the session tells the player. These are wordings, so that they can be translated.
#pragma once

#include <array>
#include <string_view>

#include "sim/events.hpp"

namespace dogear::notice {

constexpr std::string_view saved = "Game saved.";
constexpr std::string_view practice = "Practice: this save lasts only until you quit.";
constexpr std::string_view not_saved = "The game could not be saved: {reason}";
constexpr std::string_view loaded = "Game loaded.";
constexpr std::string_view empty_slot = "There is no saved game in that slot.";
constexpr std::string_view not_loaded = "That save could not be loaded: {reason}";
constexpr std::string_view from_backup = "{file} is damaged or missing, so its backup was loaded.";
constexpr std::string_view at_checkpoint =
    "The game has changed since this save, so you are back at the checkpoint just before.";
constexpr std::string_view partly_used =
    "Some of this save is for things that are not in this game now. It has been kept.";
constexpr std::string_view adjusted = "Some of this save has been adjusted to fit the game as it is now.";
constexpr std::string_view not_deleted = "That save could not be deleted: {reason}";
constexpr std::string_view profile_unreadable = "Your profile could not be fully read: {reason}";
constexpr std::string_view script_error = "Something went wrong in the game's scripts: {reason}";
constexpr std::string_view imported = "The saves have been imported. Continue will load the latest of them.";
constexpr std::string_view nothing_to_import = "All of those saves are here already.";
constexpr std::string_view import_foreign =
    "That file is from another game, or a newer version, so nothing was imported.";
constexpr std::string_view import_too_large = "That file is too large to be saves, so nothing was imported.";
constexpr std::string_view import_damaged =
    "That file is damaged or is not a save, so nothing was imported ({reason}).";
constexpr std::string_view not_imported = "The saves could not be imported: {reason}";

inline constexpr std::array all{saved,
                                practice,
                                not_saved,
                                loaded,
                                empty_slot,
                                not_loaded,
                                from_backup,
                                at_checkpoint,
                                partly_used,
                                adjusted,
                                not_deleted,
                                profile_unreadable,
                                script_error,
                                no_room_notice,
                                imported,
                                nothing_to_import,
                                import_foreign,
                                import_too_large,
                                import_damaged,
                                not_imported,
                                unreachable_reply};

}  // namespace dogear::notice
