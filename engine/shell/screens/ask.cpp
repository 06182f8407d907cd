// Small windows that ask one thing.
#include "shell/screens/screens.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

constexpr double ask_width = 620;
constexpr double letters_height = 4 * 40;

// Draws all but `extra`, the height of whatever goes between the message and the buttons, and gives that pane.
Pane ask_frame(Ui& ui, const Question& question, double extra, Pane& buttons) {
    const Label message =
        ui.paint.measure(question.message, {22, ui.theme.text, Align::centre, false, clear, 5, true}, ask_width - 52);
    const double said = question.message.empty() ? 0 : message.size.y + 16;
    const double height = said + extra + 46 + 40;
    Pane inside;
    if (question.title.empty()) {
        const Pane box = ui.paint.screen().middle(ask_width, height);
        ui.backing(box, 18);
        inside = box.inset(26, 20);
    } else {
        inside = ui.window(question.title, ask_width, height + 62);
    }
    if (said > 0) ui.paint.write(message, inside.cut_top(message.size.y, 16));
    buttons = inside.cut_bottom(46);
    return inside;
}

void show_letters(Ui& ui, Pane pane) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789.,'-?!";
    constexpr std::size_t columns = 11;
    const auto cell = [&](std::size_t index) { return pane.cell(index, columns, 4, 4); };
    for (std::size_t i = 0; i <= letters.size(); ++i) {
        const std::string letter(i < letters.size() ? letters.substr(i, 1) : " ");
        if (ui.button(cell(i), plain(letter == " " ? "␣" : letter)))
            ui.press = {.button = Button::text, .text = letter};
    }
    if (ui.icon_button(cell(letters.size() + 1), icon::erase) || ui.take(Button::look)) ui.press = {Button::erase};
}

}  // namespace

Reply ask_for_text(Ui& ui, const Question& question, std::string& text) {
    const bool with_letters = ui.pointer.moved_by == Device::gamepad;
    Pane buttons;
    Pane inside = ask_frame(ui, question, 48 + 18 + (with_letters ? letters_height + 10 : 0), buttons);
    const Pane field = inside.cut_top(48, 10);
    if (with_letters) show_letters(ui, inside.cut_top(letters_height));
    ui.field(field, text, question.hint);
    buttons = buttons.middle(question.can_cancel ? 412 : 200, buttons.h);
    if (question.can_cancel && ui.button(buttons.cut_left(200, 12), ui.say(words::cancel))) return Reply::no;
    return ui.button(buttons, question.confirm, Emphasis::primary) ? Reply::yes : Reply::none;
}

Screen confirm_screen(Question question, std::function<void(Shell&)> if_confirmed) {
    return [question = std::move(question), if_confirmed = std::move(if_confirmed)](Shell& shell) {
        Ui& ui = shell.ui();
        Pane buttons;
        ask_frame(ui, question, 6, buttons);
        buttons = buttons.middle(412, buttons.h);
        if (ui.button(buttons.cut_left(200, 12), ui.say(words::cancel), Emphasis::primary)) shell.close();
        if (!ui.button(buttons, question.confirm)) return;
        shell.close();
        if_confirmed(shell);
    };
}

Screen not_saved_screen(const std::string& reason, std::string_view leave_anyway, std::function<void(Shell&)> try_again,
                        std::function<void(Shell&)> leave) {
    return [reason, leave_anyway, try_again = std::move(try_again), leave = std::move(leave)](Shell& shell) {
        Ui& ui = shell.ui();
        Pane buttons;
        ask_frame(ui, {ui.say(words::not_saved), ui.say(words::why_not_saved, {reason})}, 6, buttons);
        if (ui.button(buttons.cell(0, 3, 1, 10), ui.say(words::cancel))) shell.close();
        if (ui.button(buttons.cell(1, 3, 1, 10), ui.say(words::try_again), Emphasis::primary)) try_again(shell);
        if (ui.button(buttons.cell(2, 3, 1, 10), ui.say(leave_anyway))) leave(shell);
    };
}

Pane back_button(Shell& shell, Pane& inside) {
    Ui& ui = shell.ui();
    Pane row = inside.cut_bottom(44, 14);
    if (ui.button(row.cut_right(160, 14), ui.say(words::back))) shell.close();
    return row;
}

}  // namespace dogear::shell
