// The strings that the shell's own code shows to players, as constants such as words::undone. They are in the format of
// a game's own text, with {placeholders}, and `dogear strings` lists words::all so that a game can translate them. The
// words of menus are in their screens.
#pragma once

#include <array>
#include <string_view>

// clang-format off
#define DOGEAR_WORDS(X) \
    X(paused, "Paused") X(loading, "Loading…") X(practice, "Practice: nothing is saved to disk.") \
    X(interface_failed, "The game's own menus have a fault, so the usual ones are used: {reason}") \
    /* Play */ \
    X(undone, "Undone.") X(nothing_to_undo, "There is nothing to undo.") \
    X(nothing_happens, "Nothing comes of that.") X(cannot_do, "That cannot be done now.") \
    X(sentence, "{verb} {target}") X(sentence_with_item, "{verb} {item} {joins} {target}") \
    /* Verbs */ \
    X(walk, "Walk to") X(look, "Look at") X(use, "Use") X(talk, "Talk to") X(give, "Give") X(open, "Open") \
    X(close, "Close") X(pick_up, "Pick up") X(push, "Push") X(pull, "Pull") X(joins_on, "on") X(joins_to, "to") \
    /* Slots */ \
    X(slot, "Slot {number}") X(quick_slot, "Quick save") X(auto_slot, "Autosave") \
    X(nothing_to_save, "The game has ended, so there is nothing to save.") \
    /* The history of saves */ \
    X(kept_room, "Along the way") X(kept_left, "Where you left off") \
    X(kept_replaced, "Replaced") X(kept_deleted, "Deleted") X(kept_ending, "Just before the end") \
    X(kept_found, "Found in the saves folder") X(jump_undone, "You are back where you were.") \
    X(may_undo_load, "To go back, choose “Undo load” in the menu.") \
    X(may_undo_new_game, "To go back, choose “Undo new game” in the menu.") \
    /* Files for the player */ \
    X(report_saved, "The problem report is in {file}") X(saves_exported, "Your saves are in {file}") \
    X(file_not_written, "The file could not be written: {reason}") \
    X(drop_to_import, "To import saves, drop their file on this window.") \
    /* Hints: where */ \
    X(hint_here, "There is something to do right here.") X(hint_room, "There is something to do in [b]{room}[/b].") \
    X(hint_hero_in_room, "[b]{hero}[/b] has something to do in [b]{room}[/b].") \
    X(hint_carried, "Look through what you are carrying.") X(hint_explore, "There is somewhere new to go from here.") \
    X(hint_someone_else, "Someone else may be able to help.") X(hint_scene, "Let this play out first.") \
    /* Hints: what */ \
    X(hint_thing, "Take a closer look at [b]{thing}[/b].") X(hint_item, "Think about [b]{item}[/b].") \
    X(hint_person, "It has to do with [b]{character}[/b].") X(hint_hero, "See how [b]{hero}[/b] is getting on.") \
    X(hint_look_around, "Have another look around [b]{room}[/b].") X(hint_time, "Some things take time.") \
    X(hint_stand, "It matters where you walk.") X(hint_choices, "One of these choices matters.") \
    X(hint_in_view, "Look closely at what is in front of you.") \
    /* Hints: how */ \
    X(hint_act, "{verb} [b]{target}[/b].") X(hint_act_with_item, "{verb} [b]{item}[/b] {joins} [b]{target}[/b].") \
    X(hint_go, "Go to [b]{room}[/b].") X(hint_leave, "Go by way of [b]{exit}[/b].") \
    X(hint_double_click, "Double-click [b]{target}[/b].") X(hint_middle_click, "Middle-click [b]{target}[/b].") \
    X(hint_switch, "Switch to [b]{hero}[/b].") X(hint_choose, "Choose “{choice}”") X(hint_type, "Type “{text}”.") \
    X(hint_press, "Press [b]{control}[/b].") X(hint_drag, "Drag [b]{control}[/b] to [b]{target}[/b].") \
    X(hint_set, "Set [b]{control}[/b] to {value}.") X(hint_key, "Press the [b]{key}[/b] key.") \
    X(hint_walk_to, "Walk over to [b]{thing}[/b].") X(hint_walk_left, "Walk to the left.") X(hint_stop, "Stop walking.") \
    X(hint_walk_middle, "Walk to the middle.") X(hint_walk_right, "Walk to the right.") \
    X(hint_wait_a_moment, "Wait a moment.") X(hint_wait, "Wait for about {count} seconds.") \
    X(hint_spoken, "[b]{speaker}:[/b] “{line}”") \
    /* Hints: a lost game */ \
    X(hint_lost, "This game can no longer be won.") X(hint_went_back, "The game can be won from here.") \
    X(hint_no_way, "No way to win could be found from here.") \
    X(hint_earlier, "There was one earlier, in [b]{room}[/b], and you can go back to that moment.") \
    X(hint_undo, "It last could in [b]{room}[/b], and you can go back to that moment.") \
    X(hint_load, "It still can from an earlier save, in [b]{room}[/b].") \
    /* Settings */ \
    X(source_language, "Original") X(settings_not_saved, "The settings could not be saved: {reason}") \
    /* Mods */ \
    X(mods_refused, "Those mods could not be loaded: {reason}") \
    X(mod_missing, "The mod “{name}” is switched on, but is not in the mods folder.") \
    X(mod_twice, "There is more than one copy of “{name}”. Only {file} is used.") \
    X(mod_from_command_line, "Given on the command line: {file}") \
    X(mod_unusable, "Cannot be used: {reason}")
// clang-format on

namespace dogear::words {

#define DOGEAR_WORD(name, text) constexpr std::string_view name = text;
DOGEAR_WORDS(DOGEAR_WORD)
#undef DOGEAR_WORD

#define DOGEAR_WORD(name, text) name,
inline constexpr auto all = std::to_array<std::string_view>({DOGEAR_WORDS(DOGEAR_WORD)});
#undef DOGEAR_WORD

}  // namespace dogear::words
