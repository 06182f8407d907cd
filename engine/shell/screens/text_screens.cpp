// The screens that only show text: the history of what was said, the credits and the controls.
#include "base/text.hpp"
#include "shell/screens/screens.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

// A window of paragraphs that scrolls two rows at a time.
void show_scrolling_text(Shell& shell, std::string_view title, const std::vector<Text>& paragraphs, Align align,
                         double height, std::size_t& scrolled) {
    constexpr double gap = 8;
    Ui& ui = shell.ui();
    RectF inside = ui.window(ui.localize(title), 860, height);
    back_button(shell, inside);
    const RectF bar = inside.cut_right(ui.target(32), 10);
    if (align == Align::centre) inside.cut_left(bar.w + 10);
    const TextStyle style{21 * shell.settings.text_size, ui.theme.text, align};
    std::vector<Label> labels;
    double total = -gap;
    for (const Text& paragraph : paragraphs)
        total += labels.emplace_back(ui.paint.measure(paragraph, style, inside.w)).size.y + gap;
    const double hidden = std::max(0.0, total - inside.h);
    const double step = style.size * 2.6;
    if (ui.consume(Button::up)) ui.press.button = Button::scroll_up;
    if (ui.consume(Button::down)) ui.press.button = Button::scroll_down;
    ui.scroll_bar(bar, scrolled, static_cast<std::size_t>(std::ceil(hidden / step)), inside, step);
    RectF rest = inside;
    rest.y -= std::min(hidden, static_cast<double>(scrolled) * step);
    if (align == Align::centre && hidden == 0) rest.y += (inside.h - total) / 2;
    ui.paint.clip(inside.inset(-6, 0));
    for (const Label& label : labels) ui.paint.draw_text(label, rest.cut_top(label.size.y, gap));
    ui.paint.unclip();
}

Text history_entry(Shell& shell, const List& entry) {
    const World world = shell.session.world();
    const Ui& ui = shell.ui();
    const ObjectId speaker = world.content.find(Kind::character, entry[0].text());
    Text text = ui.language.line(entry[1].text(), entry[2].list(), entry[0].text());
    for (TextRun& run : text) {
        run.italic = run.italic || entry[0].text().empty();
        if (entry[3].truth()) run.colour = ui.theme.accent;
    }
    if (speaker != ObjectId::none)
        text.insert(text.begin(), {string_of(shell.name_of(speaker)) + ":  ", true, false,
                                   colour_of(world.get(speaker, Key::text_color))});
    return text;
}

}  // namespace

Screen history_screen() {
    return [scrolled = SIZE_MAX](Shell& shell) mutable {
        std::vector<Text> lines;
        for (const Value& entry : shell.session.state().history.list())
            lines.push_back(history_entry(shell, entry.list()));
        if (lines.empty()) lines.push_back(shell.ui().localize(words::nothing_said));
        show_scrolling_text(shell, words::history, lines, Align::start, 640, scrolled);
        if (shell.ui().consume(Button::history)) shell.close();
    };
}

Screen credits_screen() {
    return [scrolled = std::size_t{0}](Shell& shell) mutable {
        const std::string credits = shell.ui().language.translate_text(
            shell.session.content().default_value(ObjectId::game, Key::credits).text());
        std::vector<Text> lines;
        for (const std::string_view line : split(credits, '\n')) lines.push_back({{std::string(line), lines.empty()}});
        show_scrolling_text(shell, words::credits, lines, Align::centre, lines.size() > 6 ? 640 : 400, scrolled);
    };
}

Screen controls_screen() {
    return [](Shell& shell) {
        using namespace words;
        using Row = std::array<std::string_view, 4>;
        Ui& ui = shell.ui();
        const bool cycles = interface_of(shell.session.content()) == Interface::icon_bar;
        std::vector<Row> rows{{"", mouse, keyboard, gamepad},
                              {do_point, "", arrow_keys, pad_point},
                              {do_act, left_click, enter_key, "A"},
                              {cycles ? do_verb : do_look, right_click, "X", "X"},
                              {do_reveal, "", hold_space, hold_y},
                              {inventory, "", "I", "LB"},
                              {do_switch, "", "C", "Select"},
                              {do_skip, "", "Esc", "Start"},
                              {do_quick, "", "S, L", ""},
                              {words::menu, "", "P", ""},
                              {undo, "", "U", ""},
                              {history, "", "H", ""}};
        if (!cycles && !verbs_of(shell.session.content()).empty())
            rows.insert(rows.begin() + 4, {do_verb, "", "V, 1–9", "RB"});
        if (ui.touch_mode()) {
            rows = {
                {do_act, tap},          {do_hurry, double_tap},     {do_look, long_press}, {do_name, drag_over_room},
                {do_scroll, drag_list}, {do_reveal, tap_magnifier}, {put_down, tap_cross}, {do_switch, tap_face}};
        }
        const std::size_t devices = ui.touch_mode() ? 1 : 3;
        RectF inside = ui.window(ui.localize(controls), 820, 540);
        back_button(shell, inside);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            RectF row = inside.cell(i, 1, rows.size(), 0);
            if (i % 2 == 1) ui.paint.panel(row, {faded(ui.theme.raised(), 0.7), clear, 6});
            row = row.inset(12, 0);
            ui.paint.draw_text(ui.localize(rows[i][0]), row.cut_left(row.w * 0.38), {19, ui.theme.text});
            for (std::size_t column = 1; column <= devices; ++column) {
                const bool heading = rows[i][0].empty();
                ui.paint.draw_text(ui.localize(rows[i].at(column)), row.cell(column - 1, devices, 1, 6),
                                   {19, heading ? ui.theme.accent : ui.theme.dim, Align::centre, heading});
            }
        }
    };
}

}  // namespace dogear::shell
