// Runs the Shell's screens, either to handle a press or to build a frame, and moves the keyboard and gamepad focus.
#include "shell/shell.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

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

void Shell::run_pass(const Press& pressed, bool is_frame) {
    settle_interface();
    Ui& ui = *ui_;
    begin_pass(pressed);
    ui.paint.pictures.take_missing();
    ui.paint.effect_tick = in_menu() || settings.reduced_motion ? std::nullopt : std::optional(session.state().tick);
    ui.paint.pictures.loops_are_still = settings.reduced_motion;
    ui.paint.effects_advance = running();
    std::optional<Scene> scene;
    if (phase() == Phase::play) {
        scene = show_room(*this);
    } else {
        play.dissolve = {};
        ui.paint.pictures.set_scene(phase() == Phase::title ? "(title)" : "(ending)");
        ui.paint.fill(ui.paint.screen(), black);
    }
    if (!running()) ui.paint.next_change_in = HUGE_VAL;
    const bool lacks_room = says_loading() && ui.paint.pictures.is_missing();
    if (lacks_room) ui.paint.fill(ui.paint.screen(), black);

    ui.paint.use_pixel_grid(ui.theme.pixel_grid);
    layers.arrange(scene ? &*scene : nullptr);
    const Situation now = in_menu() ? Situation::ended : situation(session.world());
    if ((now == Situation::free || now == Situation::walking) && (ui.pointer.showing_hotspots || play.hotspots_shown))
        draw_hotspot_labels(*this, *scene);
    layers.draw(is_frame);
    for (const SpokenLine& spoken : play.lines) {
        if (running()) ui.paint.redraw_in(spoken.playback->next_change_in() / ticks_per_second);
    }
    draw_over_screens();

    layers.handle_press();
    if (scene && !in_menu()) handle_play_input(*this, *scene);
}

void Shell::draw_over_screens() {
    Ui& ui = *ui_;
    const RectF screen = ui.paint.screen();
    const auto in_the_middle = [&](Point size) { return screen.middle(size.x, size.y); };
    if (says_loading() && ui.paint.pictures.is_missing() && runner.menus().empty()) {
        ui.paint.fill(screen, black);
        layers.draw_label("loading", ui.localize(words::loading), in_the_middle);
    }
    if (shows_pause && !in_menu()) {
        ui.paint.fill(screen, faded(ui.theme.shade, 0.6));
        layers.draw_label("paused", ui.localize(words::paused), in_the_middle);
    }
    draw_beside_pointer(*this);
    draw_long_press();
    notices.show(ui, clock, settings, 16 + (in_menu() ? 0 : play.speech_margin.top),
                 [&](const Text& text, const auto& place) {
                     return layers.draw_label("notice", text, [&](Point size) {
                         const RectF wanted = place(size);
                         const RectF rect = free_place(wanted, screen.inset(4), play.keep_clear, wanted.centre());
                         play.keep_clear.push_back({rect.inset(2), Obstacle::line});
                         return rect;
                     });
                 });
}

void Shell::handle_shortcuts() {
    Ui& ui = *ui_;
    if (ui.consume(Button::quick_load)) load("quick");
    if (ui.consume(Button::fullscreen)) {
        settings.fullscreen = !settings.fullscreen;
        save_settings();
    }
    const bool has_menu = !runner.menus().empty();
    if (has_menu && (ui.consume_back() || ui.consume(Button::pause))) runner.close_menu();
    if (at_title_) return;
    if (ui.consume(Button::quick_save)) {
        if (session.world().ended()) {
            show_notice(words::nothing_to_save);
        } else {
            session.save("quick");
        }
    }
    if (ui.consume(Button::undo)) undo();
    if (!has_menu && ui.consume(Button::history)) runner.open_menu("history");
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
    if (in_menu()) {
        const std::vector<ObjectId> menus = runner.menus();
        return ChoiceContext{menus.size() + 1, menus.empty() ? "" : (*runner.content())[menus.back()].id,
                             at_title_ ? 1 : 0};
    }
    const Situation now = situation(session.world());
    if (now == Situation::menu || now == Situation::prompt) return ChoiceContext{.answers = play.answers};
    // A called screen keeps the focus while its handlers run.
    const std::vector<ObjectId> called = called_screens(session.world());
    return called.empty() ? std::nullopt : std::optional(ChoiceContext{.screen = session.content()[called.back()].id});
}

// For keys and gamepads, puts the pointer on a newly opened menu's default choice, and back where it was when play goes
// on. Returns whether it moved.
bool Shell::focus_new_menu() {
    const std::optional<ChoiceContext> now = choice_context();
    const bool went_back = now && focused_context_ && (now->menus > 0 || !now->screen.empty()) &&
                           now->menus < focused_context_->menus && on_focus_stop(*ui_);
    const bool moves = now && now != focused_context_ && !went_back && !points_directly(ui_->pointer.moved_by);
    const ObjectId room = session.playing() ? session.world().room() : ObjectId::none;
    if (now && !focused_context_ && !pointer_in_play_) pointer_in_play_ = {room, ui_->pointer.at};
    focused_context_ = now;
    if (moves) focus_default(*ui_, ui_->pointer.moved_by);
    if (now || !pointer_in_play_ || situation(session.world()) == Situation::busy) return moves;
    const auto [left_in, at] = *std::exchange(pointer_in_play_, std::nullopt);
    if (left_in != room || points_directly(ui_->pointer.moved_by)) return false;
    ui_->move_pointer(at, ui_->pointer.moved_by);
    return true;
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
    run_pass({});
    // What an on-screen keyboard types comes as keys, but the player is still using fingers.
    const bool typed_by_finger = touch_mode_ && ui_->typing && pressed.device != Device::gamepad;
    if (touch_mode_ && pressed.device != Device::touch && !typed_by_finger) {
        set_touch_mode(false);
        run_pass({});
    }
    focus_new_menu();
    if (is_stray_click(pressed)) return;
    // A player who cannot see the room can only open the menu.
    if (says_loading() && runner.menus().empty() && (pressed.button == Button::act || pressed.button == Button::look))
        return at_title_ ? void() : runner.open_menu("pause");
    // Enter activates a menu's default choice, wherever the mouse happens to rest. In a conversation it only moves the
    // focus there, so that hurrying through lines chooses nothing.
    const bool confirms = pressed.button == Button::act && !points_directly(pressed.device) && focused_context_ &&
                          !ui_->focus_stops.empty() && !(ui_->typing && pressed.device == Device::keyboard);
    const bool in_dialog = !in_menu() && !ui_->typing;
    if (confirms && (!on_focus_stop(*ui_) || (points_directly(ui_->pointer.moved_by) && !in_dialog))) {
        focus_default(*ui_, pressed.device);
        if (in_dialog) return;
    }
    if (pressed.button == Button::act && points_directly(pressed.device) && !ui_->covered)
        report_pointer_event(*this, "pointer_down");
    // A tap is over as soon as it is known.
    if (pressed.button == Button::release || pressed.device == Device::touch) report_pointer_event(*this, "pointer_up");
    run_pass(pressed);
    const bool steers = is_arrow(ui_->press.button) && pressed.device == Device::keyboard && is_steering(*this);
    if (is_navigation(ui_->press.button) && !steers) navigate(pressed);
    handle_shortcuts();
    settle_interface();
    handle_session_report();
    if (typed_by_finger && !gestures_.touching()) lift_finger();
    run_pass({});  // so that `typing` is known before the next key is read
}

// Fades in from black on each change between the title screen, the game and an ending, but not at start-up.
void Shell::fade_between_phases() {
    constexpr double lasts = 0.4;
    const Phase now = phase();
    if (std::exchange(phase_, now).value_or(now) != now) phase_began_ = clock;
    const double dark = 1 - (clock - phase_began_) / lasts;
    if (dark <= 0 || settings.reduced_motion) return;
    ui_->paint.fill(ui_->paint.screen(), faded(black, dark));
    ui_->paint.redraw_in(0);
}

DrawList Shell::frame() {
    if (!content_->pointer_hooks.empty()) {
        run_pass({});
        report_pointer(*this);
    }
    run_pass({}, true);
    if (focus_new_menu()) run_pass({}, true);
    Painter& paint = ui_->paint;
    paint.use_pixel_grid(false);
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
