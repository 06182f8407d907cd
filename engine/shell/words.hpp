// The strings that the shell shows to players, as constants such as words::new_game. They are in the format of a
// game's own text, with {placeholders}, and `dogear strings` lists words::all so that a game can translate them.
#pragma once

#include <array>
#include <string_view>

// clang-format off
#define DOGEAR_WORDS(X) \
    /* Menus */ \
    X(carry_on, "Continue") X(new_game, "New game") X(load, "Load") X(save, "Save") X(settings, "Settings") \
    X(mods, "Mods") X(credits, "Credits") X(quit, "Quit") X(paused, "Paused") X(resume, "Resume") X(undo, "Undo") \
    X(history, "History") X(controls, "Controls") X(title_screen, "Title screen") X(menu, "Menu") X(back, "Back") \
    X(cancel, "Cancel") X(ok, "OK") X(loading, "Loading…") X(the_end, "The End") X(game_over, "Game over") \
    X(practice, "Practice: nothing is saved to disk.") \
    /* Play */ \
    X(undone, "Undone.") X(nothing_to_undo, "There is nothing to undo.") X(skip_hint, "Esc: skip") \
    X(inventory, "Inventory") X(carrying_nothing, "You are carrying nothing.") X(play_as, "Play as {name}") \
    X(nothing_said, "Nothing has been said yet.") \
    X(sentence, "{verb} {target}") X(sentence_with_item, "{verb} {item} {joins} {target}") \
    /* Verbs */ \
    X(walk, "Walk to") X(look, "Look at") X(use, "Use") X(talk, "Talk to") X(give, "Give") X(open, "Open") \
    X(close, "Close") X(pick_up, "Pick up") X(push, "Push") X(pull, "Pull") X(joins_on, "on") X(joins_to, "to") \
    /* Slots */ \
    X(save_game, "Save game") X(load_game, "Load game") X(slot, "Slot {number}") X(quick_slot, "Quick save") \
    X(auto_slot, "Autosave") X(empty_slot, "Empty") X(damaged, "Damaged") \
    X(damaged_with_backup, "Damaged; its backup will load") X(foreign, "From another game, or a newer version") \
    X(played, "Played {time}") X(save_count, "Saves: {count}") X(page, "{page} of {pages}") \
    X(describe, "Describe this save") X(overwrite, "Overwrite") X(will_replace, "This replaces “{description}”.") \
    X(will_replace_foreign, "This slot holds a save from another game, or a newer version. Overwrite it?") \
    X(erase, "Delete") X(will_erase, "Delete “{description}”? It will stay under Earlier for a while.") \
    X(nothing_to_save, "The game has ended, so there is nothing to save.") \
    X(not_saved, "Not saved") X(why_not_saved, "If you leave now, your latest progress is lost ({reason}).") X(try_again, "Try again") \
    X(quit_anyway, "Quit anyway") X(leave_anyway, "Leave anyway") \
    /* The history of saves */ \
    X(earlier, "Earlier") X(nothing_earlier, "Earlier moments of your games will appear here.") \
    X(playthrough, "Playthrough {number}") X(kept_room, "Along the way") X(kept_left, "Where you left off") \
    X(kept_replaced, "Replaced") X(kept_deleted, "Deleted") X(kept_ending, "Just before the end") \
    X(kept_found, "Found in the saves folder") \
    X(undo_load, "Undo load") X(undo_new_game, "Undo new game") X(jump_undone, "You are back where you were.") \
    X(may_undo_load, "To go back, choose “Undo load” in the menu.") \
    X(may_undo_new_game, "To go back, choose “Undo new game” in the menu.") \
    /* Files for the player */ \
    X(save_report, "Save a problem report") \
    X(report_saved, "The problem report is in {file}") \
    X(export_saves, "Export saves") \
    X(import_saves, "Import saves") \
    X(saves_exported, "Your saves are in {file}") \
    X(file_not_written, "The file could not be written: {reason}") \
    X(drop_to_import, "To import saves, drop their file on this window.") \
    /* Settings */ \
    X(language, "Language") X(source_language, "Original") X(text_speed, "Text speed") X(text_size, "Text size") \
    X(backdrop, "Text backdrop") X(wait_for_click, "Wait for a click") X(reduced_motion, "Reduced motion") \
    X(fullscreen, "Full screen") X(pause_unfocused, "Pause in background") X(volume, "Volume") X(music, "Music") \
    X(ambience, "Ambience") X(effects, "Effects") X(voice, "Voices") \
    X(sample_line, "Speech will look like this.") X(settings_not_saved, "The settings could not be saved: {reason}") \
    /* Mods */ \
    X(no_mods, "No mods are installed.") X(mods_folder, "Mods go in {folder}") \
    X(mods_refused, "Those mods could not be loaded: {reason}") \
    X(mod_missing, "The mod “{name}” is switched on, but is not in the mods folder.") \
    X(mod_twice, "There is more than one copy of “{name}”. Only {file} is used.") \
    X(mod_from_command_line, "Given on the command line: {file}") \
    X(mod_unusable, "Cannot be used: {reason}") \
    /* Touch */ \
    X(skip, "Skip") \
    X(put_down, "Put the item back") \
    X(do_hurry, "Hurry a walk") \
    X(do_name, "See what things are") \
    X(do_scroll, "Scroll") \
    X(tap, "Tap") \
    X(double_tap, "Double tap") \
    X(long_press, "Touch and hold") \
    X(drag_over_room, "Slide a finger over the room") \
    X(drag_list, "Drag the list") \
    X(tap_magnifier, "Tap the magnifying glass") \
    X(tap_cross, "Tap the cross beside it") \
    X(tap_face, "Tap a face") \
    /* Controls */ \
    X(mouse, "Mouse") X(keyboard, "Keyboard") X(gamepad, "Gamepad") X(do_point, "Point") \
    X(do_act, "Walk, act, end a line") X(do_look, "Look") X(do_reveal, "Show all hotspots") \
    X(do_switch, "Switch character") X(do_verb, "Next verb") X(do_skip, "Skip a scene, or the menu") \
    X(do_quick, "Quick save, quick load") X(left_click, "Left click") X(right_click, "Right click") \
    X(arrow_keys, "Arrows, Tab") X(enter_key, "Enter") X(hold_space, "Hold Space") \
    X(pad_point, "D-pad, stick") X(hold_y, "Hold Y")
// clang-format on

namespace dogear::words {

#define DOGEAR_WORD(name, text) constexpr std::string_view name = text;
DOGEAR_WORDS(DOGEAR_WORD)
#undef DOGEAR_WORD

#define DOGEAR_WORD(name, text) name,
inline constexpr auto all = std::to_array<std::string_view>({DOGEAR_WORDS(DOGEAR_WORD)});
#undef DOGEAR_WORD

}  // namespace dogear::words
