// The widgets for settings and lists: toggles, sliders, choosers and scroll bars.
#include "shell/ui/ui.hpp"

namespace dogear::shell {

RectF Ui::labelled_row(RectF rect, const Text& name, double control_width) {
    const bool is_hot = hot(rect);
    if (is_hot) paint.panel(rect, {theme.raised(), faded(theme.accent, 0.7), 10, 1.5});
    RectF inside = rect.inset(12, 0);
    const RectF control = inside.cut_right(control_width, 8);
    paint.draw_text(name, inside, {20, is_hot ? theme.accent : theme.text});
    return control;
}

bool Ui::dragged(RectF rect) {
    if (over(rect) && points_directly(press.device) && consume(Button::act)) pointer.grabbed_at = pointer.at;
    return accepts_input && pointer.grabbed_at && rect.contains(*pointer.grabbed_at);
}

void Ui::toggle(RectF rect, const Text& name, bool& on) {
    const RectF track = labelled_row(rect, name, 50).middle(50, 26);
    paint.panel(track, {on ? theme.accent : theme.sunk(), on ? clear : faded(theme.edge, 0.6), 13, 1.5});
    paint.panel({on ? track.right() - 23 : track.x + 3, track.y + 3, 20, 20}, {on ? theme.panel : theme.dim});
    if (over(rect) && consume_click()) on = !on;
}

void Ui::slider(RectF rect, const Text& name, double& value, SettingRange range) {
    RectF control = labelled_row(rect, name, rect.w * 0.54);
    paint.draw_text(plain(fmt::format("{:.0f}%", value * 100)), control.cut_right(48, 12), {17, theme.dim, Align::end});
    const RectF track = control.middle(control.w - 16, 6);
    const double span = range.most - range.least;
    RectF filled = track;
    filled.w *= (value - range.least) / span;
    paint.panel(track, {theme.sunk()});
    paint.panel(filled, {theme.accent});
    paint.panel(RectF::around({filled.right(), track.centre().y}, 18, 18), {theme.text});

    double wanted = value;
    if (dragged(control.inset(-6, 0))) wanted = range.least + span * (pointer.at.x - track.x) / track.w;
    if (over(rect) && (consume(Button::left) || consume(Button::scroll_down))) wanted -= range.step;
    if (over(rect) && (consume(Button::right) || consume(Button::scroll_up))) wanted += range.step;
    if (wanted == value) return;
    // The value is rounded to hundredths, so that the settings file holds 0.7 and not 0.7000000000000001.
    value = std::clamp(std::round(std::round(wanted / range.step) * range.step * 100) / 100, range.least, range.most);
}

int Ui::chooser(RectF rect, const Text& name, const Text& value) {
    RectF control = labelled_row(rect, name, rect.w * 0.54);
    const RectF before = control.cut_left(22);
    paint.icon(icon::left, before, theme.accent);
    paint.icon(icon::right, control.cut_right(22), theme.accent);
    paint.draw_text(value, control, {20, theme.text, Align::centre, true});
    if (!over(rect)) return 0;
    if (consume_click()) return points_directly(pointer.moved_by) && over(before.inset(-target(24) / 2, 0)) ? -1 : 1;
    if (consume(Button::left)) return -1;
    return consume(Button::right) ? 1 : 0;
}

void Ui::scroll_bar(RectF rect, std::size_t& first, std::size_t max_first, RectF list, double row) {
    first = std::min(first, max_first);
    if (max_first == 0) return;
    const bool back = icon_button(rect.cut_top(rect.w, 6), icon::up, enabled_if(first > 0));
    const bool on = icon_button(rect.cut_bottom(rect.w, 6), icon::down, enabled_if(first < max_first));
    const RectF track = rect.middle(6, rect.h);
    const double thumb = track.h * 0.3;
    const auto steps = static_cast<double>(max_first);
    paint.panel(track, {theme.sunk()});
    paint.panel({track.x, track.y + (track.h - thumb) * static_cast<double>(first) / steps, track.w, thumb},
                {theme.edge});
    if (dragged(rect))
        first = static_cast<std::size_t>(std::lround(steps * std::clamp((pointer.at.y - rect.y) / rect.h, 0.0, 1.0)));
    first = scrolled_by(first, swiped(list, {0, row}), max_first);
    if ((back || consume(Button::scroll_up)) && first > 0) --first;
    if ((on || consume(Button::scroll_down)) && first < max_first) ++first;
}

}  // namespace dogear::shell
