// Runs the screens, for a press or for a frame.
#include "shell/screens/screens.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

constexpr double fade_in = 0.12;

bool on_a_stop(const Ui& ui) {
    return std::ranges::any_of(ui.stops, [&](const Pane& stop) { return stop.contains(ui.pointer.at); });
}

void go_home(Ui& ui, Device by) {
    if (!ui.stops.empty()) ui.move_pointer(ui.home.value_or(ui.stops[0].centre()), by);
}

}  // namespace

void Shell::resize(int width, int height) {
    width_ = width;
    height_ = height;
    ui_->begin(width, height, {});
}

void Shell::point_at(Point pixel) {
    ui_->pointer.at = pixel * (1 / ui_->paint.pixels_per_unit());
    ui_->pointer.moved_by = Device::mouse;
}

void Shell::run(const Press& pressed) {
    if (content_ != session.shared_content()) refresh();
    Ui& ui = *ui_;
    ui.begin(width_, height_, pressed);
    const std::vector<Opened> screens = screens_;  // a screen may close itself
    ui.live = screens.empty();
    if (at_title_) {
        show_title(*this);
    } else if (session.world().ended()) {
        show_ending(*this);
    } else {
        show_play(*this);
    }
    if (!running()) ui.paint.still_for = HUGE_VAL;
    for (std::size_t i = 0; i < screens.size(); ++i) {
        ui.live = i + 1 == screens.size();
        if (!ui.live && !(i + 2 == screens.size() && screens.back().is_dialog)) continue;
        const double shown = settings.reduced_motion ? 1 : std::min(1.0, (clock - screens[i].opened_at) / fade_in);
        if (shown < 1) ui.paint.changes_in(0);
        const bool already_dim = i > 0 && !screens[i].is_dialog;
        ui.paint.fill(ui.paint.screen(), faded(ui.theme.shade, already_dim ? 1 : shown));
        ui.paint.opacity = already_dim ? 1 : shown;
        (*screens[i].screen)(*this);
        ui.paint.opacity = 1;
    }
    ui.live = true;
    if (shows_pause && !in_menu()) {
        ui.paint.fill(ui.paint.screen(), faded(ui.theme.shade, 0.6));
        ui.paint.write(ui.say(words::paused), ui.paint.screen(),
                       {40, ui.theme.text, Align::centre, true, ui.theme.sunk()});
    }
    notices.show(ui, clock, settings, ui.theme.bar_at_bottom || in_menu() ? 16 : bar_height + 20);
}

void Shell::shortcuts() {
    Ui& ui = *ui_;
    if (ui.take(Button::quick_load)) load("quick");
    if (ui.take(Button::fullscreen)) {
        settings.fullscreen = !settings.fullscreen;
        keep_settings();
    }
    if (!screens_.empty() && (ui.take_back() || ui.take(Button::pause))) close();
    if (at_title_) return;
    if (ui.take(Button::quick_save)) {
        if (session.world().ended()) {
            tell(words::nothing_to_save);
        } else {
            session.save("quick");
        }
    }
    if (ui.take(Button::undo)) undo();
    if (screens_.empty() && ui.take(Button::history)) open(history_screen());
}

void Shell::navigate(const Press& pressed) {
    Ui& ui = *ui_;
    const bool adrift = !on_a_stop(ui) || (ui.pointer.moved_by == Device::mouse && in_menu());
    const bool lost = !ui.paint.screen().contains(ui.pointer.at) || (showing_ && adrift);
    if (lost) return go_home(ui, pressed.device);
    ui.move_pointer(next_stop(ui.stops, ui.pointer.at, pressed.button).value_or(ui.pointer.at), pressed.device);
}

std::optional<Shell::Choosing> Shell::choosing() const {
    if (in_menu()) return Choosing{screens_.size() + 1, at_title_};
    const Situation now = situation(session.world());
    if (now != Situation::menu && now != Situation::prompt) return std::nullopt;
    return Choosing{.answers = play.answers};
}

// With no mouse in use, the pointer starts on each new menu's first choice. Gives whether it has moved.
bool Shell::settle_pointer() {
    const std::optional<Choosing> now = choosing();
    const bool went_back = now && showing_ && now->menus > 0 && now->menus < showing_->menus && on_a_stop(*ui_);
    const bool moves = now && now != showing_ && !went_back && ui_->pointer.moved_by != Device::mouse;
    showing_ = now;
    if (moves) go_home(*ui_, ui_->pointer.moved_by);
    return moves;
}

// Quick clicks stay with what the first of them met. Or a double click on Load would load whichever slot appeared
// under it, and clicking through lines would choose from the menu after them.
bool Shell::is_stray(const Press& pressed) {
    if (pressed.device != Device::mouse || pressed.button != Button::act) return false;
    const bool stray = pressed.doubled && showing_ != clicked_in_;
    if (!stray || !showing_) clicked_in_ = showing_;
    return stray;
}

void Shell::press(const Press& pressed) {
    run({});
    settle_pointer();
    if (is_stray(pressed)) return;
    // Enter takes a menu's first choice, wherever the mouse happens to rest. In a dialog it only points at it, so that
    // hurrying through lines chooses nothing.
    const bool confirms = pressed.button == Button::act && pressed.device != Device::mouse && showing_;
    const bool in_dialog = !in_menu() && !ui_->typing;
    if (confirms && (!on_a_stop(*ui_) || (ui_->pointer.moved_by == Device::mouse && !in_dialog))) {
        go_home(*ui_, pressed.device);
        if (in_dialog) return;
    }
    run(pressed);
    if (ui_->clicked) chime("click");
    if (is_navigation(ui_->press.button)) navigate(pressed);
    shortcuts();
    hear_session();
    run({});  // so that `typing` is known before the next key is read
}

// The title, the game and its ending each come up out of black, but for whichever is shown first.
void Shell::fade_between_acts() {
    constexpr double lasts = 0.4;
    const Act now = at_title_ ? Act::title : session.world().ended() ? Act::ending : Act::game;
    if (std::exchange(act_, now).value_or(now) != now) act_began_ = clock;
    const double dark = 1 - (clock - act_began_) / lasts;
    if (dark <= 0 || settings.reduced_motion) return;
    ui_->paint.fill(ui_->paint.screen(), faded(black, dark));
    ui_->paint.changes_in(0);
}

Strokes Shell::frame() {
    run({});
    if (settle_pointer()) run({});
    Painter& paint = ui_->paint;
    // A mouse's cursor is the system's to draw. In a menu, the lit button is cursor enough.
    cursor = cursor_image(*ui_, *content_);
    fade_between_acts();
    const bool listening = !in_menu() && situation(session.world()) == Situation::busy;
    if (ui_->pointer.moved_by != Device::mouse && !listening && (!showing_ || !on_a_stop(*ui_))) {
        const Rect at = paint.pixels({ui_->pointer.at.x, ui_->pointer.at.y, 0, 0});
        const Rect whole = cursor.image->whole();
        paint.add({cursor.image, whole, {at.x - cursor.tip_x, at.y - cursor.tip_y, whole.w, whole.h}});
    }
    paint.tidy();
    return paint.end();
}

}  // namespace dogear::shell
