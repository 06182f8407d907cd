// The interface's commands for starting, leaving and going back.
#include "shell/interface/commands/table.hpp"

namespace dogear::shell {
namespace {

bool is_available(Shell& shell, const std::string& what) {
    Session& session = shell.session;
    if (what == "quit") return shell.options.can_quit;
    if (what == "mods") return static_cast<bool>(shell.options.open_with_mods);
    if (shell.at_title()) return false;
    if (what == "undo") return session.can_undo_action();
    if (what == "hint") return shell.phase() == Phase::play && shell.hints.offers_hints();
    if (what == "skip") return can_skip(session.world());
    if (what == "retry") return recalled(shell, what, [&] { return session.can_retry(); }).truth();
    // After an ending, that is offered only if it is what brought the player there.
    return session.undoable_jump() == (what == "undo_load" ? Jump::load : Jump::new_game) &&
           (!session.world().ended() || session.just_jumped());
}

Value device_word(const Ui& ui) {
    if (ui.touch_mode()) return "touch";
    return ui.pointer.moved_by == Device::gamepad    ? "gamepad"
           : ui.pointer.moved_by == Device::keyboard ? "keyboard"
                                                     : "mouse";
}

}  // namespace

CommandTable menu_commands() {
    return {
        query({"can",
               {{"what", type::choice("undo undo_load undo_new_game retry skip quit mods hint")}},
               type::boolean,
               "Whether the player can do that now.",
               R"(let quits = can("quit"))"},
              [](Shell& shell, const List& given) { return is_available(shell, given[0].text()); }),
        query({"in_menu",
               {},
               type::boolean,
               "Whether a menu has been called, which stops the game's time.",
               "let paused = in_menu()"},
              [](Shell& shell, const List&) { return !shell.runner.menus().empty(); }),
        query({"device",
               {},
               type::text,
               R"(What the player is using: "mouse", "touch", "keyboard" or "gamepad".)",
               R"(let fingers = device() == "touch")"},
              [](Shell& shell, const List&) { return device_word(shell.ui()); }),
        query({"bar_edge", {}, type::text, R"(The theme's `bar`: "top" or "bottom".)", "let edge = bar_edge()"},
              [](Shell& shell, const List&) { return shell.ui().theme.bar_at_bottom ? "bottom" : "top"; }),
        interface_command({watch_frame::command,
                           {},
                           {},
                           "Waits until the player or the game may have changed something. Unlike a loop round "
                           "`wait`, a loop round this lets an idle window sleep.",
                           "wait_for_change()"},
                          Command::Wait::time,
                          [](Call& call) {
                              if (call.phase() != watch_frame::woken) call.wait(watch_frame::watching);
                          }),
        request({"resume", {}, {}, "Closes every menu.", "resume()"},
                [](Shell& shell, const List&) { shell.runner.close_all_menus(); }),
        request({"new_game", {}, {}, "Starts a new game.", "new_game()"},
                [](Shell& shell, const List&) { shell.new_game(); }),
        request({"undo", {}, {}, "Undoes the last action, and closes every menu.", "undo()"},
                [](Shell& shell, const List&) { shell.undo_action(); }),
        request({"undo_load", {}, {}, "Undoes the last load or New game.", "undo_load()"},
                [](Shell& shell, const List&) { shell.undo_jump(); }),
        request({"retry", {}, {}, "After an ending, goes back to the last safe moment.", "retry()"},
                [](Shell& shell, const List&) { shell.retry(); }),
        request({"leave_for_title",
                 {},
                 {},
                 "Saves, and goes to the title screen. If the save fails, the menu `not_saved` opens instead.",
                 "leave_for_title()"},
                [](Shell& shell, const List&) { shell.leave_for_title(); }),
        request({"quit", {}, {}, "Saves and quits, in the same way.", "quit()"},
                [](Shell& shell, const List&) {
                    if (shell.options.can_quit) shell.quit();
                }),
        query({"save_failure",
               {},
               a_record,
               "For `not_saved`: the `description` of what went wrong, and the `state`, \"quitting\" or \"leaving\".",
               "let why = save_failure().description"},
              [](Shell& shell, const List&) {
                  return record_of({{"description", shell.departure.failure},
                                    {"state", shell.departure.quits ? "quitting" : "leaving"}});
              }),
        request(
            {"leave_anyway", {}, {}, "For `not_saved`: goes on leaving, though nothing was saved.", "leave_anyway()"},
            [](Shell& shell, const List&) {
                if (!shell.departure.failure.empty()) shell.depart();
            }),
        query({"field_text",
               {},
               type::text,
               "For `keyboard`: what is in the field that it was opened for.",
               "let start = field_text()"},
              [](Shell& shell, const List&) { return shell.layers.keyboard_text(); }),
        request({"fill_field",
                 {{"text", type::text}},
                 {},
                 "For `keyboard`: closes it, and puts the text in that field.",
                 R"(fill_field("Nell"))"},
                [](Shell& shell, const List& given) { shell.layers.finish_keyboard(given[0].text()); }),
    };
}

}  // namespace dogear::shell
