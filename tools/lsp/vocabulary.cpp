#include "lsp/vocabulary.hpp"

namespace dogear::lsp {
namespace {

constexpr Kinds room_or_game = kinds::room | kinds::game;
constexpr Kinds not_dialogs = kinds::all & ~kinds::dialog;

constexpr Term definitions[] = {
    {"on", "Begins a handler for a verb or an event, as in `on click door:`."},
    {"func", "Begins a function. One in game.script or game/scripts/ can be called from any file."},
    {"option", "Begins an option of this dialog, as in `option greet \"Good morning.\":`.", kinds::dialog}};

constexpr Term events[] = {
    {"enter", "Runs as the player comes into the room, or into the region that follows.", kinds::room},
    {"exit", "Runs as the player leaves the room, or the region that follows.", kinds::room},
    {"start", "Runs when the dialog starts, before its menu.", kinds::dialog},
    {"new_game", "Runs before the first room's `on enter`.", kinds::game},
    {"unreachable", "Runs in place of the handler when the player cannot get to the target.", kinds::game},
    {"timeout", "Runs when the timer of the name that follows ends.", room_or_game},
    {"save", "Runs on the copy of the game that is about to be saved. It may not wait."},
    {"load", "Runs when a save has been read. It may not wait."},
    {"saved", "Runs once a save has been written.", kinds::game},
    {"loaded", "Runs once play goes on from a save.", kinds::game},
    {"press", "Runs on the keys that follow, in quotes. `value` is the key.", room_or_game | kinds::screen},
    {"hover", "Runs in the background when the pointer comes to a target.", not_dialogs},
    {"unhover", "Runs in the background when the pointer leaves a target.", not_dialogs},
    {"pointer_move", "Runs in the background as the pointer moves. `value` is the point.", room_or_game},
    {"pointer_down", "Runs in the background as the button goes down. `value` is the point.", room_or_game},
    {"pointer_up", "Runs in the background as the button goes up. `value` is the point.", room_or_game},
    {"show", "Runs when the screen is shown or called.", kinds::screen},
    {"hide", "Runs when the screen is hidden or closed.", kinds::screen},
    {"change", "Runs after a field, slider or checkbox has set its property.", kinds::screen},
    {"drop", "Runs when one control is dragged onto another, as in `on drop words on blank:`.", kinds::screen}};

constexpr Term option_flags[] = {{"once", "The option is dropped after one use."},
                                 {"off", "The option starts disabled."},
                                 {"silent", "The player does not say the option's text."},
                                 {"if", "The option is offered only while the condition holds."}};

constexpr Term statements[] = {
    {"if", "Runs the block if the condition is true."},
    {"elif", "Runs the block if no earlier condition was true, and this one is."},
    {"else", "Runs the block if no condition was true."},
    {"while", "Repeats the block while the condition is true."},
    {"for", "Runs the block for each entry of a list or character of a text, as in `for thing in player.inventory:`."},
    {"break", "Leaves the innermost loop."},
    {"continue", "Goes on with the innermost loop's next turn."},
    {"return", "Ends the handler or function, which may give a value."},
    {"pass", "Does nothing. It fills a block."},
    {"let", "Makes a local, as in `let answer = choose(\"Yes\", \"No\")`."},
    {"spawn", "Runs the call in the background."},
    {"together", "A block that waits for all that it spawns."},
    {"cutscene", "A block that the player can skip. Skipping ends just as watching does."},
    {"narrator", "Speaks a line that belongs to no character."}};

constexpr Term values[] = {{"true", "The boolean that holds."},
                           {"false", "The boolean that does not hold."},
                           {"none", "No object."},
                           {"not", "The opposite of a condition."},
                           {"this", "The object whose script this is."},
                           {"game", "The game, whose properties are in game.json."},
                           {"globals", "The variables that last for one game."},
                           {"profile", "The variables that outlast every game."}};

constexpr Term steps[] = {{"walk", "`walk X Y` walks to a point."},
                          {"choose", "`choose ID` picks a dialog's option, and `choose N` a one-off answer, from 0."},
                          {"answer", "`answer \"text\"` types at a prompt."},
                          {"hero", "`hero ID` switches to another playable character."},
                          {"drag", "`drag ID [N] to ID [N]` drags a control or entry, and drops it on another."},
                          {"fill", "`fill ID VALUE` sets a field, a slider or a checkbox."},
                          {"press", "`press \"KEY\"` presses a key that an `on press` can hear now."},
                          {"hover", "`hover T` points at a thing or control. With no name, it points at nothing."},
                          {"pointer_move", "`pointer_move X Y` moves the pointer."},
                          {"pointer_down", "`pointer_down X Y` presses the pointer's button."},
                          {"pointer_up", "`pointer_up X Y` releases the pointer's button."},
                          {"start", "`start STEP` begins an action, and does not run on."},
                          {"tick", "`tick N` lets N ticks pass, at 60 a second."},
                          {"finish", "Runs until the game waits for the player."},
                          {"skip", "Presses Esc, then finishes."},
                          {"hold", "Keeps the current line on screen."},
                          {"advance", "Ends the current line."},
                          {"release", "Gives the current line its usual length again."},
                          {"hurry", "A double click: runs the hero's walk to its end."},
                          {"expect", "`expect EXPRESSION` fails unless it is true."},
                          {"do", "`do STATEMENT` runs one statement to its end."},
                          {"print", "`print EXPRESSION` writes a line of JSON."},
                          {"save", "`save SLOT [\"description\"]` saves."},
                          {"load", "`load SLOT` loads."},
                          {"erase", "`erase SLOT` erases a save."},
                          {"relaunch", "Starts as a new process would."},
                          {"new_game", "Presses New game."},
                          {"undo", "Goes back one action."},
                          {"undo_load", "Undoes the latest load or New game."},
                          {"retry", "After an ending, goes back to before the last action."},
                          {"seed", "`seed N` reseeds the random numbers."},
                          {"roll", "`roll N` fixes the foreground's next `random`."},
                          {"screenshot", "`screenshot FILE.png` draws the current frame."}};

constexpr Term expectations[] = {{"said", "Fails unless that whole line was on screen since the latest action."},
                                 {"shown", "Fails unless that is the whole text of a control now on screen."}};

}  // namespace

std::span<const Term> definition_words() { return definitions; }
std::span<const Term> event_words() { return events; }
std::span<const Term> option_words() { return option_flags; }
std::span<const Term> statement_words() { return statements; }
std::span<const Term> value_words() { return values; }
std::span<const Term> step_terms() { return steps; }
std::span<const Term> expectation_words() { return expectations; }

}  // namespace dogear::lsp
