#include "base/text.hpp"
#include "shell/ui/ui.hpp"

namespace dogear::shell {

void Ui::backing(Pane pane, double radius) {
    cover(pane);
    paint.panel(pane, {faded(theme.panel, 0.93), faded(theme.edge, 0.8), radius, 1.5, true});
}

Colour Ui::face(Pane pane, bool is_hot, Emphasis emphasis) {
    if (emphasis == Emphasis::disabled) {
        paint.panel(pane, {faded(theme.raised(), 0.4)});
        return faded(theme.dim, 0.5);
    }
    if (is_hot) {
        paint.panel(pane, {theme.accent});
        return theme.sunk();
    }
    const bool stands_out = emphasis != Emphasis::normal;
    const Colour fill = emphasis == Emphasis::chosen ? mixed(theme.panel, theme.accent, 0.25) : theme.raised();
    paint.panel(pane, {fill, stands_out ? theme.accent : faded(theme.edge, 0.35), 10, 1.5});
    return stands_out ? theme.accent : theme.text;
}

bool Ui::button(Pane pane, const Text& label, Emphasis emphasis) {
    const bool is_hot = emphasis != Emphasis::disabled && hot(pane);
    if (emphasis == Emphasis::primary && live) home = pane.centre();
    paint.write(label, pane.inset(10, 0),
                {std::min(22.0, pane.h * 0.56), face(pane, is_hot, emphasis), Align::centre, true});
    return is_hot && take_click();
}

bool Ui::icon_button(Pane pane, std::string_view icon, Emphasis emphasis) {
    const bool is_hot = emphasis != Emphasis::disabled && hot(pane);
    paint.icon(icon, pane.inset(std::min(pane.w, pane.h) * 0.2), face(pane, is_hot, emphasis));
    return is_hot && take_click();
}

Pane Ui::window(const Text& title, double width, double height) {
    const Pane screen = paint.screen();
    const Pane pane = screen.middle(std::min(width, screen.w - 24), std::min(height, screen.h - 20));
    cover(pane);
    paint.panel(pane, {theme.panel, theme.edge, 18, 2, true});
    Pane inside = pane.inset(26, 20);
    paint.write(title, inside.cut_top(36, 10), {30, theme.accent, Align::centre, true});
    paint.fill(inside.cut_top(1, 15), faded(theme.edge, 0.5));
    return inside;
}

void Ui::field(Pane pane, std::string& text, const Text& hint) {
    constexpr std::size_t most_characters = 80;
    typing = typing || live;
    if (take(Button::text) && count_characters(text + press.text) <= most_characters) text += press.text;
    if (take(Button::erase) && !text.empty()) {
        while (text.size() > 1 && (static_cast<unsigned char>(text.back()) & 0xC0U) == 0x80) text.pop_back();
        text.pop_back();
    }
    paint.panel(pane, {theme.sunk(), theme.accent, 8, 1.5});
    const Pane inside = pane.inset(14, 0);
    const Label label = paint.measure(plain(text), {22, theme.text});
    // The end stays in view.
    const Pane written{inside.x + std::min(0.0, inside.w - label.size.x - 4), inside.y, label.size.x, inside.h};
    paint.clip(pane.inset(10, 0));
    if (text.empty()) paint.write(hint, inside.inset(6, 0), {22, faded(theme.dim, 0.6)});
    paint.write(label, written);
    const double caret = label.layout->rows[0].right_to_left ? written.x - 3 : written.right() + 1;
    paint.fill({caret, pane.centre().y - 13, 2, 26}, theme.accent);
    paint.unclip();
}

void Ui::tip(const Text& text, Point near, double size) {
    const Pane screen = paint.screen();
    const Label label = paint.measure(text, {size, theme.text, Align::centre, true, clear, 3}, screen.w * 0.6);
    Pane pane = Pane::around(near, label.size.x + 26, label.size.y + 10);
    const double gap = pane.h / 2 + 20;
    pane.y += pane.y - gap < 4 ? gap + 24 : -gap;
    pane = pane.kept_in(screen.inset(4));
    paint.panel(pane, {faded(theme.panel, 0.92), faded(theme.edge, 0.8), 16, 1.5});
    paint.write(label, pane);
}

}  // namespace dogear::shell
