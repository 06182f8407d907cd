// Runs the Shell's screens, either to handle a press or to build a frame, and moves the keyboard and gamepad focus.
#include "shell/screens/screens.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

constexpr double fade_in = 0.12;

bool on_focus_stop(const Ui& ui) {
    return std::ranges::any_of(ui.focus_stops, [&](const RectF& stop) { return stop.contains(ui.pointer.at); });
}

void focus_default(Ui& ui, Device by) {
    if (!ui.focus_stops.empty()) ui.move_pointer(ui.default_focus.value_or(ui.focus_stops[0].centre()), by);
}

}  // namespace

void Shell::resize(int width, int height, double density) {
    width_ = width;
    height_ = height;
    density_ = density;
    begin_pass({});
}

void Shell::begin_pass(const Press& pressed) {
    ui_->begin(width_, height_, pressed, touch_mode_ ? finger_size * density_ : 0);
}

void Shell::point_at(Point pixel) {
    if (gestures_.touching()) return;
    set_touch_mode(false);
    ui_->pointer.at = pixel * (1 / ui_->paint.pixels_per_unit());
    ui_->pointer.moved_by = Device::mouse;
}

void Shell::run_screens(const Press& pressed) {
    if (content_ != session.shared_content()) refresh();
    Ui& ui = *ui_;
    begin_pass(pressed);
    const std::vector<OpenScreen> screens = screens_;  // a screen may close itself
    ui.accepts_input = screens.empty();
    ui.paint.pictures.take_missing();
    if (at_title_) {
        show_title(*this);
    } else if (session.world().ended()) {
        show_ending(*this);
    } else {
        show_play(*this);
    }
    if (says_loading() && ui.paint.pictures.is_missing()) {
        ui.paint.fill(ui.paint.screen(), black);
        ui.paint.draw_text(ui.localize(words::loading), ui.paint.screen(), {28, ui.theme.dim, Align::centre});
    }
    if (!running()) ui.paint.next_change_in = HUGE_VAL;
    for (std::size_t i = 0; i < screens.size(); ++i) {
        ui.accepts_input = i + 1 == screens.size();
        if (!ui.accepts_input && !(i + 2 == screens.size() && screens.back().is_dialog)) continue;
        const double shown = settings.reduced_motion ? 1 : std::min(1.0, (clock - screens[i].opened_at) / fade_in);
        if (shown < 1) ui.paint.redraw_in(0);
        const bool already_dim = i > 0 && !screens[i].is_dialog;
        ui.paint.fill(ui.paint.screen(), faded(ui.theme.shade, already_dim ? 1 : shown));
        ui.paint.opacity = already_dim ? 1 : shown;
        (*screens[i].screen)(*this);
        ui.paint.opacity = 1;
    }
    ui.accepts_input = true;
    if (shows_pause && !in_menu()) {
        ui.paint.fill(ui.paint.screen(), faded(ui.theme.shade, 0.6));
        ui.paint.draw_text(ui.localize(words::paused), ui.paint.screen(),
                           {40, ui.theme.text, Align::centre, true, ui.theme.sunk()});
    }
    draw_long_press();
    notices.show(ui, clock, settings, ui.theme.bar_at_bottom || in_menu() ? 16 : bar_height(ui) + 20);
}

void Shell::handle_shortcuts() {
    Ui& ui = *ui_;
    if (ui.consume(Button::quick_load)) load("quick");
    if (ui.consume(Button::fullscreen)) {
        settings.fullscreen = !settings.fullscreen;
        save_settings();
    }
    if (!screens_.empty() && (ui.consume_back() || ui.consume(Button::pause))) close();
    if (at_title_) return;
    if (ui.consume(Button::quick_save)) {
        if (session.world().ended()) {
            show_notice(words::nothing_to_save);
        } else {
            session.save("quick");
        }
    }
    if (ui.consume(Button::undo)) undo();
    if (screens_.empty() && ui.consume(Button::history)) open(history_screen());
}

void Shell::navigate(const Press& pressed) {
    Ui& ui = *ui_;
    const bool unfocused = !on_focus_stop(ui) || (points_directly(ui.pointer.moved_by) && in_menu());
    const bool lost = !ui.paint.screen().contains(ui.pointer.at) || (focused_context_ && unfocused);
    if (lost) return focus_default(ui, pressed.device);
    ui.move_pointer(next_focus_stop(ui.focus_stops, ui.pointer.at, pressed.button).value_or(ui.pointer.at),
                    pressed.device);
}

std::optional<Shell::ChoiceContext> Shell::choice_context() const {
    if (in_menu()) return ChoiceContext{screens_.size() + 1, at_title_};
    const Situation now = situation(session.world());
    if (now != Situation::menu && now != Situation::prompt) return std::nullopt;
    return ChoiceContext{.answers = play.answers};
}

// For keys and gamepads, puts the pointer on a newly opened menu's default choice. Returns whether it moved.
bool Shell::focus_new_menu() {
    const std::optional<ChoiceContext> now = choice_context();
    const bool went_back =
        now && focused_context_ && now->menus > 0 && now->menus < focused_context_->menus && on_focus_stop(*ui_);
    const bool moves = now && now != focused_context_ && !went_back && !points_directly(ui_->pointer.moved_by);
    focused_context_ = now;
    if (moves) focus_default(*ui_, ui_->pointer.moved_by);
    return moves;
}

// A rapid repeat click is ignored if the menu has changed since the first click. Otherwise a double click on Load would
// load whichever slot appeared under it, and clicking through lines would choose from the menu after them.
bool Shell::is_stray_click(const Press& pressed) {
    if (!points_directly(pressed.device) || pressed.button != Button::act) return false;
    const bool stray = pressed.double_click && focused_context_ != clicked_context_;
    if (!stray || !focused_context_) clicked_context_ = focused_context_;
    return stray;
}

void Shell::press(const Press& pressed) {
    run_screens({});
    // What an on-screen keyboard types comes as keys, but the player is still using fingers.
    const bool typed_by_finger = touch_mode_ && ui_->typing && pressed.device != Device::gamepad;
    if (touch_mode_ && pressed.device != Device::touch && !typed_by_finger) {
        set_touch_mode(false);
        run_screens({});
    }
    focus_new_menu();
    if (is_stray_click(pressed)) return;
    // A player who cannot see the room can only open the menu.
    if (says_loading() && screens_.empty() && (pressed.button == Button::act || pressed.button == Button::look))
        return at_title_ ? void() : open(pause_screen());
    // Enter activates a menu's default choice, wherever the mouse happens to rest. In a conversation it only moves the
    // focus there, so that hurrying through lines chooses nothing.
    const bool confirms = pressed.button == Button::act && !points_directly(pressed.device) && focused_context_;
    const bool in_dialog = !in_menu() && !ui_->typing;
    if (confirms && (!on_focus_stop(*ui_) || (points_directly(ui_->pointer.moved_by) && !in_dialog))) {
        focus_default(*ui_, pressed.device);
        if (in_dialog) return;
    }
    run_screens(pressed);
    if (ui_->clicked) play_ui_sound("click");
    if (is_navigation(ui_->press.button)) navigate(pressed);
    handle_shortcuts();
    handle_session_report();
    if (typed_by_finger && !gestures_.touching()) lift_finger();
    run_screens({});  // so that `typing` is known before the next key is read
}

// Fades in from black on each change between the title screen, the game and an ending, but not at start-up.
void Shell::fade_between_phases() {
    constexpr double lasts = 0.4;
    const Phase now = at_title_ ? Phase::title : session.world().ended() ? Phase::ending : Phase::game;
    if (std::exchange(phase_, now).value_or(now) != now) phase_began_ = clock;
    const double dark = 1 - (clock - phase_began_) / lasts;
    if (dark <= 0 || settings.reduced_motion) return;
    ui_->paint.fill(ui_->paint.screen(), faded(black, dark));
    ui_->paint.redraw_in(0);
}

DrawList Shell::frame() {
    run_screens({});
    if (focus_new_menu()) run_screens({});
    Painter& paint = ui_->paint;
    // The system draws the mouse's cursor. A finger has none. For other devices it is drawn here, unless a highlighted
    // button shows it.
    cursor = cursor_image(*ui_, *content_);
    fade_between_phases();
    const bool listening = !in_menu() && situation(session.world()) == Situation::busy;
    if (!points_directly(ui_->pointer.moved_by) && !listening && (!focused_context_ || !on_focus_stop(*ui_))) {
        const Rect at = paint.pixels({ui_->pointer.at.x, ui_->pointer.at.y, 0, 0});
        const Rect whole = cursor.image->whole();
        paint.add({cursor.image, whole, {at.x - cursor.tip_x, at.y - cursor.tip_y, whole.w, whole.h}});
    }
    loading_since_ = paint.pictures.take_missing() ? std::optional(loading_since_.value_or(clock)) : std::nullopt;
    decoding_ = paint.pictures.is_decoding();
    paint.trim_caches();
    return paint.end();
}

}  // namespace dogear::shell
