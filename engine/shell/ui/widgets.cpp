// The basic widgets: panels, buttons, windows, the text field and the tooltip.
#include "shell/ui/text_field.hpp"

namespace dogear::shell {

void Ui::background_panel(RectF rect, double radius) {
    cover(rect);
    paint.panel(rect, {faded(theme.panel, 0.93), faded(theme.edge, 0.8), radius, 1.5, true});
}

Colour Ui::button_face(RectF rect, bool is_hot, Emphasis emphasis) {
    if (accepts_input) button_faces.push_back(rect);
    if (emphasis == Emphasis::disabled) {
        paint.panel(rect, {faded(theme.raised(), 0.4)});
        return faded(theme.dim, 0.5);
    }
    if (is_hot) {
        paint.panel(rect, {theme.accent});
        return theme.sunk();
    }
    const bool stands_out = emphasis != Emphasis::normal;
    const Colour fill = emphasis == Emphasis::chosen ? mixed(theme.panel, theme.accent, 0.25) : theme.raised();
    paint.panel(rect, {fill, stands_out ? theme.accent : faded(theme.edge, 0.35), 10, 1.5});
    return stands_out ? theme.accent : theme.text;
}

bool Ui::button(RectF rect, const Text& label, Emphasis emphasis) {
    const bool is_hot = emphasis != Emphasis::disabled && hot(rect);
    if (emphasis == Emphasis::primary && accepts_input) default_focus = rect.centre();
    paint.draw_text(label, rect.inset(10, 0),
                    {std::min(22.0, rect.h * 0.56), button_face(rect, is_hot, emphasis), Align::centre, true});
    return is_hot && consume_click();
}

bool Ui::icon_button(RectF rect, std::string_view icon, Emphasis emphasis) {
    const bool is_hot = emphasis != Emphasis::disabled && hot(rect);
    paint.icon(icon, rect.inset(std::min(rect.w, rect.h) * 0.2), button_face(rect, is_hot, emphasis));
    return is_hot && consume_click();
}

RectF Ui::window(const Text& title, double width, double height, bool at_top) {
    const RectF space = touch_mode() ? paint.screen().inset(4) : paint.screen().inset(12, 10);
    RectF rect = space.middle(std::min(width, space.w), std::min(height, space.h));
    if (at_top) rect.y = space.y;
    cover(rect);
    paint.panel(rect, {theme.panel, theme.edge, 18, 2, true});
    const bool tight = touch_mode();
    RectF inside = tight ? rect.inset(16, 12) : rect.inset(26, 20);
    paint.draw_text(title, tight ? inside.cut_top(30, 6) : inside.cut_top(36, 10),
                    {30, theme.accent, Align::centre, true});
    paint.fill(inside.cut_top(1, tight ? 8 : 15), faded(theme.edge, 0.5));
    return inside;
}

void Ui::text_input(RectF rect, std::string& text, const Text& hint) {
    paint.panel(rect, {theme.sunk(), theme.accent, 8, 1.5});
    const TextFieldLook look{{22, theme.text}, faded(theme.dim, 0.6), theme.accent, faded(theme.accent, 0.35)};
    text_field(*this, rect.inset(12, 0), text, text_input_state_, look, hint, true);
}

void Ui::tooltip(const Text& text, Point near, double size) {
    const RectF screen = paint.screen();
    const Label label = paint.measure(text, {size, theme.text, Align::centre, true, clear, 3}, screen.w * 0.6);
    RectF rect = RectF::around(near, label.size.x + 26, label.size.y + 10);
    const bool by_finger = pointer.moved_by == Device::touch;
    const double gap = rect.h / 2 + (by_finger ? target(48) : 20);
    if (rect.y - gap >= 4) {
        rect.y -= gap;
    } else if (by_finger) {  // below the finger is the hand, so it goes to one side
        rect.x += (rect.centre().x < screen.centre().x ? 1 : -1) * (rect.w / 2 + target(48));
    } else {
        rect.y += gap + 24;
    }
    rect = rect.clamped_to(screen.inset(4));
    paint.panel(rect, {faded(theme.panel, 0.92), faded(theme.edge, 0.8), 16, 1.5});
    paint.draw_text(label, rect);
}

}  // namespace dogear::shell
