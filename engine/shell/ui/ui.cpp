// The Ui's input handling: consuming presses, hit testing, and moving the focus.
#include "shell/ui/ui.hpp"

namespace dogear::shell {

std::string string_of(const Text& text) {
    std::string joined;
    for (const Run& run : text) joined += run.text;
    return joined;
}

void Ui::begin(int width, int height, Press pressed) {
    paint.begin(width, height);
    press = std::move(pressed);
    accepts_input = true;
    covered = typing = clicked = false;
    cursor = {};
    stops.clear();
    covers.clear();
    default_focus.reset();
}

Text Ui::localize(std::string_view wording, const List& values) const {
    return fill(language.translate(wording), wording, values);
}

bool Ui::consume(Button button) {
    if (!accepts_input || press.button != button) return false;
    press.button = Button::none;
    return true;
}

void Ui::cover(Pane rect) {
    covers.push_back(rect);
    covered = covered || over(rect);
}

bool Ui::hot(Pane rect) {
    cover(rect);
    if (accepts_input) stops.push_back(rect);
    return over(rect);
}

bool Ui::consume_click() {
    const bool taken = consume(Button::act);
    clicked = clicked || taken;
    return taken;
}

void Ui::move_pointer(Point to, Device by) {
    const Pane screen = paint.screen();
    pointer.at = {std::clamp(to.x, 0.0, screen.w - 1), std::clamp(to.y, 0.0, screen.h - 1)};
    pointer.moved_by = by;
}

std::optional<Point> next_stop(const std::vector<Pane>& stops, Point from, Button button) {
    if (stops.empty()) return std::nullopt;
    // The search runs backwards, because a small button is added after the card that it lies on.
    const auto here = std::find_if(stops.rbegin(), stops.rend(), [&](const Pane& stop) { return stop.contains(from); });
    if (button == Button::next || button == Button::previous) {
        if (here == stops.rend()) return (button == Button::next ? stops.front() : stops.back()).centre();
        const auto index = static_cast<std::size_t>(stops.rend() - here - 1);
        return stops[(index + (button == Button::next ? 1 : stops.size() - 1)) % stops.size()].centre();
    }
    const Pane start = here == stops.rend() ? Pane::around(from, 1, 1) : *here;
    const bool sideways = button == Button::left || button == Button::right;
    const double sign = button == Button::left || button == Button::up ? -1 : 1;
    std::optional<Point> best;
    double least = HUGE_VAL;
    for (const Pane& stop : stops) {
        const Point gap = stop.centre() - start.centre();
        const double ahead = sign * (sideways ? gap.x : gap.y);
        const double aside = std::abs(sideways ? gap.y : gap.x);
        const double clear_of = std::max(0.0, aside - (sideways ? stop.h + start.h : stop.w + start.w) / 2 + 1);
        const double cost = ahead + 0.3 * aside + 3 * clear_of;
        // A wide button in the row above does not count as lying to the right. A card's inner button is reached only by
        // pressing Right.
        const bool alongside = clear_of > 0 && ahead < (sideways ? stop.w + start.w : stop.h + start.h) / 2;
        const bool nested = start.contains(stop.centre()) && button != Button::right;
        if (ahead < 1 || alongside || nested || cost >= least) continue;
        least = cost;
        best = stop.centre();
    }
    return best;
}

}  // namespace dogear::shell
