// The Ui's input handling: consuming presses, hit testing, and moving the focus.
#include "shell/ui/ui.hpp"

namespace dogear::shell {

std::string string_of(const Text& text) {
    std::string joined;
    for (const TextRun& run : text) joined += run.text;
    return joined;
}

void Ui::begin(int width, int height, Press pressed, double finger_pixels) {
    // On a small screen everything is drawn larger, until a finger is 56 units or the screen is at its fewest units.
    // Widgets then grow by themselves, as far as still lets a menu have seven rows.
    paint.wanted_pixels_per_unit = finger_pixels / 56;
    paint.begin(width, height);
    finger = std::min(finger_pixels / paint.pixels_per_unit(), paint.screen().h / 8.4);
    press = std::move(pressed);
    accepts_input = true;
    covered = typing = false;
    cursor = {};
    focus_stops.clear();
    covers.clear();
    button_faces.clear();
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

double Ui::speech_size() const {
    const double readable = finger * 0.36;  // 16 CSS pixels in touch mode
    return std::max(theme.text_size ? std::min(*theme.text_size * paint.units_per_game_pixel(), 72.0) : 25, readable);
}

void Ui::move_pointer(Point to, Device by) {
    const RectF screen = paint.screen();
    pointer.at = {std::clamp(to.x, 0.0, screen.w - 1), std::clamp(to.y, 0.0, screen.h - 1)};
    pointer.moved_by = by;
}

std::optional<Point> next_focus_stop(const std::vector<RectF>& focus_stops, Point from, Button button) {
    if (focus_stops.empty()) return std::nullopt;
    // The search runs backwards, because a small button is added after the card that it lies on.
    const auto here =
        std::find_if(focus_stops.rbegin(), focus_stops.rend(), [&](const RectF& stop) { return stop.contains(from); });
    if (button == Button::next || button == Button::previous) {
        if (here == focus_stops.rend())
            return (button == Button::next ? focus_stops.front() : focus_stops.back()).centre();
        const auto index = static_cast<std::size_t>(focus_stops.rend() - here - 1);
        return focus_stops[(index + (button == Button::next ? 1 : focus_stops.size() - 1)) % focus_stops.size()]
            .centre();
    }
    const RectF start = here == focus_stops.rend() ? RectF::around(from, 1, 1) : *here;
    const bool sideways = button == Button::left || button == Button::right;
    const double sign = button == Button::left || button == Button::up ? -1 : 1;
    std::optional<Point> best;
    double least = HUGE_VAL;
    for (const RectF& stop : focus_stops) {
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
