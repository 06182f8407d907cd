// Controls for lists and settings.
#include "shell/ui/ui.hpp"

namespace dogear::shell {

Pane Ui::labelled_row(Pane pane, const Text& name, double control_width) {
    const bool is_hot = hot(pane);
    if (is_hot) paint.panel(pane, {theme.raised(), faded(theme.accent, 0.7), 10, 1.5});
    Pane inside = pane.inset(12, 0);
    const Pane control = inside.cut_right(control_width, 8);
    paint.write(name, inside, {20, is_hot ? theme.accent : theme.text});
    return control;
}

bool Ui::dragged(Pane pane) {
    if (over(pane) && press.device == Device::mouse && take(Button::act)) pointer.grabbed_at = pointer.at;
    return live && pointer.grabbed_at && pane.contains(*pointer.grabbed_at);
}

void Ui::toggle(Pane pane, const Text& name, bool& on) {
    const Pane track = labelled_row(pane, name, 50).middle(50, 26);
    paint.panel(track, {on ? theme.accent : theme.sunk(), on ? clear : faded(theme.edge, 0.6), 13, 1.5});
    paint.panel({on ? track.right() - 23 : track.x + 3, track.y + 3, 20, 20}, {on ? theme.panel : theme.dim});
    if (over(pane) && take_click()) on = !on;
}

void Ui::slider(Pane pane, const Text& name, double& value, Range range) {
    Pane control = labelled_row(pane, name, pane.w * 0.54);
    paint.write(plain(fmt::format("{:.0f}%", value * 100)), control.cut_right(48, 12), {17, theme.dim, Align::end});
    const Pane track = control.middle(control.w - 16, 6);
    const double span = range.most - range.least;
    Pane filled = track;
    filled.w *= (value - range.least) / span;
    paint.panel(track, {theme.sunk()});
    paint.panel(filled, {theme.accent});
    paint.panel(Pane::around({filled.right(), track.centre().y}, 18, 18), {theme.text});

    double wanted = value;
    if (dragged(control.inset(-6, 0))) wanted = range.least + span * (pointer.at.x - track.x) / track.w;
    if (over(pane) && (take(Button::left) || take(Button::scroll_down))) wanted -= range.step;
    if (over(pane) && (take(Button::right) || take(Button::scroll_up))) wanted += range.step;
    if (wanted == value) return;
    // By way of hundredths, so that the file holds 0.7 and not 0.7000000000000001.
    value = std::clamp(std::round(std::round(wanted / range.step) * range.step * 100) / 100, range.least, range.most);
}

int Ui::chooser(Pane pane, const Text& name, const Text& value) {
    Pane control = labelled_row(pane, name, pane.w * 0.54);
    const Pane before = control.cut_left(22);
    paint.icon(icon::left, before, theme.accent);
    paint.icon(icon::right, control.cut_right(22), theme.accent);
    paint.write(value, control, {20, theme.text, Align::centre, true});
    if (!over(pane)) return 0;
    if (take_click()) return pointer.moved_by == Device::mouse && over(before.inset(-12, 0)) ? -1 : 1;
    if (take(Button::left)) return -1;
    return take(Button::right) ? 1 : 0;
}

void Ui::scroll_bar(Pane pane, std::size_t& first, std::size_t last_first) {
    first = std::min(first, last_first);
    if (last_first == 0) return;
    const bool back = icon_button(pane.cut_top(pane.w, 6), icon::up, enabled_if(first > 0));
    const bool on = icon_button(pane.cut_bottom(pane.w, 6), icon::down, enabled_if(first < last_first));
    const Pane track = pane.middle(6, pane.h);
    const double thumb = track.h * 0.3;
    const auto steps = static_cast<double>(last_first);
    paint.panel(track, {theme.sunk()});
    paint.panel({track.x, track.y + (track.h - thumb) * static_cast<double>(first) / steps, track.w, thumb},
                {theme.edge});
    if (dragged(pane))
        first = static_cast<std::size_t>(std::lround(steps * std::clamp((pointer.at.y - pane.y) / pane.h, 0.0, 1.0)));
    if ((back || take(Button::scroll_up)) && first > 0) --first;
    if ((on || take(Button::scroll_down)) && first < last_first) ++first;
}

}  // namespace dogear::shell
