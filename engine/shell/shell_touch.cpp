// Turns gestures into the pointer movements and presses that the screens understand. A finger is a mouse that exists
// only while it touches the screen, so nothing stays highlighted after it lifts.
#include <numbers>

#include "shell/shell.hpp"

namespace dogear::shell {

void Shell::touch(FingerEvent event) {
    event.at = event.at * (1 / density_);
    handle_gesture(gestures_.handle(event, clock));
}

void Shell::handle_gesture(const Gesture& gesture) {
    using enum Gesture::Kind;
    if (gesture.kind == none) return;
    const Point at = gesture.at * (density_ / ui_->paint.pixels_per_unit());
    if (gesture.kind == began) {
        lift_finger();
        run_pass({});  // to learn where the widgets are
        finger_landed_ = ui_->pointer.at = aim_finger(*this, at, finger_size * density_ / ui_->paint.pixels_per_unit());
        return;
    }
    if (gesture.kind == dragged) {
        Pointer& pointer = ui_->pointer;
        if (!pointer.swiped_to && !ui_->covered) report_pointer_event(*this, "pointer_down");
        if (!pointer.swiped_to) pointer.grabbed_at = pointer.swiped_to = finger_landed_;
        pointer.at = at;
        pointer.moved_by = Device::touch;
        play.looked_at.clear();
        return;
    }
    if (gesture.kind == ended) {
        run_pass({});  // a slider or list follows the last of a drag that no frame has shown
        run_pass({Button::release, Device::touch});
        report_pointer_event(*this, "pointer_up");
    } else {
        ui_->move_pointer(finger_landed_, Device::touch);
        const Button button = gesture.kind == held                ? Button::look
                              : gesture.kind == two_finger_tapped ? Button::middle
                                                                  : Button::act;
        press({button, Device::touch, gesture.kind == double_tapped});
    }
    if (gesture.kind == held) return;
    lift_finger();
    // The layout changes only now, so that the first tap hits what the player saw.
    set_touch_mode(true);
}

void Shell::cancel_touch() {
    if (std::exchange(gestures_, {}).touching()) lift_finger();
}

void Shell::lift_finger() {
    ui_->pointer = {.moved_by = Device::touch};
    play.looked_at.clear();
}

void Shell::set_touch_mode(bool on) {
    if (std::exchange(touch_mode_, on) == on) return;
    play.hotspots_shown = false;
    begin_pass({});
}

// A ring, wide enough to show round the finger, closes as the press becomes a long one.
void Shell::draw_long_press() {
    constexpr int steps = 24;
    constexpr int unseen_steps = 7;  // so that a tap shows nothing
    if (!gestures_.touching()) return;
    Ui& ui = *ui_;
    const double progress = gestures_.hold_progress(clock);
    if (!gestures_.awaits_long_press() && play.looked_at.empty()) return;
    if (play.looked_at.empty()) ui.paint.redraw_in(0);
    const int step = play.looked_at.empty() ? static_cast<int>(progress * steps) : steps;
    if (step < unseen_steps || (play.looked_at.empty() && (in_menu() || play.pointed_at == ObjectId::none))) return;
    const double side = 1.8 * finger_size * density_ / ui.paint.pixels_per_unit();
    const auto draw = [&](Drawing& drawing) {
        constexpr double top = -std::numbers::pi / 2;
        Path arc;
        arc.arc({side / 2, side / 2}, side / 2 - 6, top, top + 2 * std::numbers::pi * step / steps);
        drawing.stroke(arc, ui.theme.sunk(), 9);
        drawing.stroke(arc, ui.theme.accent, 5);
    };
    ui.paint.draw_shape(fmt::format("ring {}", step), RectF::around(ui.pointer.at, side, side), draw);
    if (!play.looked_at.empty()) draw_tooltip(*this, play.looked_at);
}

}  // namespace dogear::shell
