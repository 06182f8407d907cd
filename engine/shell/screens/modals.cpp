// Small modal windows: a text prompt, a confirmation, and the warning that the game could not be saved.
#include "shell/screens/screens.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

constexpr double modal_width = 620;
constexpr double keyboard_height = 4 * 40;

// Draws the window and its message. Returns a space `extra` high below the message, and sets `buttons` to the last row.
RectF draw_modal(Ui& ui, const ModalPrompt& prompt, double extra, RectF& buttons, bool at_top = false) {
    const double width = at_top ? std::min(860.0, ui.paint.screen().w - 2 * corner_height(ui) - 12) : modal_width;
    const std::size_t rows = at_top && !prompt.title.empty() ? 2 : at_top ? 4 : 5;
    const Label message =
        ui.paint.measure(prompt.message, {22, ui.theme.text, Align::centre, false, clear, rows, true}, width - 52);
    const double said = prompt.message.empty() ? 0 : message.size.y + 16;
    const double height = said + extra + ui.target(46);
    RectF inside;
    if (prompt.title.empty()) {
        RectF box = ui.paint.screen().middle(width, height + 40);
        if (at_top) box.y = 4;
        ui.background_panel(box, 18);
        inside = box.inset(26, 20);
    } else {
        inside = ui.window(prompt.title, width, height + ui.window_frame(), at_top);
    }
    if (said > 0) ui.paint.draw_text(message, inside.cut_top(message.size.y, 16));
    buttons = inside.cut_bottom(ui.target(46));
    return inside;
}

void show_on_screen_keyboard(Ui& ui, RectF rect) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789.,'-?!";
    constexpr std::size_t columns = 11;
    const auto cell = [&](std::size_t index) { return rect.cell(index, columns, 4, 4); };
    for (std::size_t i = 0; i <= letters.size(); ++i) {
        const std::string letter(i < letters.size() ? letters.substr(i, 1) : " ");
        if (ui.button(cell(i), plain(letter == " " ? "␣" : letter)))
            ui.press = {.button = Button::text, .text = letter};
    }
    if (ui.icon_button(cell(letters.size() + 1), icon::erase) || ui.consume(Button::look)) ui.press = {Button::erase};
}

// The device's own keyboard will cover the lower half of the screen, so the field and buttons share a row at the top.
Reply ask_above_keyboard(Ui& ui, const ModalPrompt& prompt, std::string& text) {
    RectF row;
    draw_modal(ui, prompt, 0, row, true);
    const RectF confirm = row.cut_right(150, 8);
    const bool cancelled = prompt.can_cancel && ui.button(row.cut_right(130, 8), ui.localize(words::cancel));
    ui.text_input(row, text, prompt.hint);
    ui.button_faces.push_back(row);  // a tap on the field is not a near miss of a button
    return ui.button(confirm, prompt.confirm, Emphasis::primary) ? Reply::yes : cancelled ? Reply::no : Reply::none;
}

}  // namespace

Reply ask_for_text(Ui& ui, const ModalPrompt& prompt, std::string& text) {
    if (ui.touch_mode()) return ask_above_keyboard(ui, prompt, text);
    const bool with_keyboard = ui.pointer.moved_by == Device::gamepad;
    RectF buttons;
    RectF inside = draw_modal(ui, prompt, 48 + 18 + (with_keyboard ? keyboard_height + 10 : 0), buttons);
    const RectF field = inside.cut_top(48, 10);
    if (with_keyboard) show_on_screen_keyboard(ui, inside.cut_top(keyboard_height));
    ui.text_input(field, text, prompt.hint);
    buttons = buttons.middle(prompt.can_cancel ? 412 : 200, buttons.h);
    if (prompt.can_cancel && ui.button(buttons.cut_left(200, 12), ui.localize(words::cancel))) return Reply::no;
    return ui.button(buttons, prompt.confirm, Emphasis::primary) ? Reply::yes : Reply::none;
}

Screen confirm_screen(ModalPrompt prompt, std::function<void(Shell&)> if_confirmed) {
    return [prompt = std::move(prompt), if_confirmed = std::move(if_confirmed)](Shell& shell) {
        Ui& ui = shell.ui();
        RectF buttons;
        draw_modal(ui, prompt, 6, buttons);
        buttons = buttons.middle(412, buttons.h);
        if (ui.button(buttons.cut_left(200, 12), ui.localize(words::cancel), Emphasis::primary)) shell.close();
        if (!ui.button(buttons, prompt.confirm)) return;
        shell.close();
        if_confirmed(shell);
    };
}

Screen not_saved_screen(const std::string& reason, std::string_view leave_anyway, std::function<void(Shell&)> try_again,
                        std::function<void(Shell&)> leave) {
    return [reason, leave_anyway, try_again = std::move(try_again), leave = std::move(leave)](Shell& shell) {
        Ui& ui = shell.ui();
        RectF buttons;
        RectF above = draw_modal(ui, {ui.localize(words::not_saved), ui.localize(words::why_not_saved, {reason})},
                                 ui.target(46) + 16, buttons);
        if (ui.button(buttons.cell(0, 3, 1, 10), ui.localize(words::cancel))) shell.close();
        if (ui.button(buttons.cell(1, 3, 1, 10), ui.localize(words::try_again), Emphasis::primary)) try_again(shell);
        if (ui.button(buttons.cell(2, 3, 1, 10), ui.localize(leave_anyway))) leave(shell);
        if (ui.button(above.cut_top(ui.target(46)), ui.localize(words::export_saves))) shell.export_saves();
    };
}

RectF back_button(Shell& shell, RectF& inside) {
    Ui& ui = shell.ui();
    RectF row = inside.cut_bottom(ui.target(44), 14);
    if (ui.button(row.cut_right(160, 14), ui.localize(words::back))) shell.close();
    return row;
}

}  // namespace dogear::shell
