// The Shell's clock, and starting, loading and leaving a game. Input is in shell_input.cpp.
#include "shell/shell.hpp"

#include "shell/sound/frame_sounds.hpp"

#include "render/canvas.hpp"
#include "shell/words.hpp"

namespace dogear::shell {

Shell::Shell(Session& played, ShellOptions shell_options)
    : session(played),
      options(std::move(shell_options)),
      settings(options.settings),
      sound(options.audio_output),
      saved_settings_(settings),
      at_title_(!played.playing()) {
    session.keep_journal();
    refresh();
}

void Shell::refresh() {
    const Pointer pointer = ui_ ? ui_->pointer : Pointer{.moved_by = touch_mode_ ? Device::touch : Device::mouse};
    if (content_ != session.shared_content()) play = {};  // it holds ids from the old content
    content_ = session.shared_content();
    const auto assets = std::make_shared<Assets>(content_, options.log_diagnostic);
    ui_ = std::make_unique<Ui>(assets);
    ui_->pointer = pointer;
    if (options.loads_gradually) ui_->paint.pictures.load_gradually();
    begin_pass({});
    sound.audio_output().set_assets(assets);
    sound.voices.set_assets(assets);
    set_language(settings.language);
    runner.load();
}

void Shell::set_language(const std::string& code) {
    Diagnostics diagnostics;
    ui_->language = code.empty() ? Catalogue() : Catalogue(*content_->files, code, diagnostics);
    const std::string& shown = code.empty() ? content_->default_value(ObjectId::game, Key::language).text() : code;
    ui_->right_to_left = is_right_to_left(shown);
    ui_->paint.set_language(shown);
    ui_->paint.pictures.set_language(code);
    sound.voices.set_language(code, ui_->language);
    settings.language = code;
    for (const Diagnostic& diagnostic : diagnostics) options.log_diagnostic(diagnostic);
}

std::string Shell::save_settings() {
    if (settings == saved_settings_ || !options.save_settings) return "";
    try {
        options.save_settings(saved_settings_, settings);
        saved_settings_ = settings;
        return "";
    } catch (const LocatedError& error) {
        options.log_diagnostic(error.diagnostic);
        show_notice(words::settings_not_saved, {error.diagnostic.message});
        return error.diagnostic.message;
    }
}

void Shell::show_notice(std::string_view wording, const List& values) {
    notices.add(ui_->localize(wording, values), clock);
}

void Shell::play_ui_sound(std::string_view name) {
    const std::string path = text_field(&content_->default_value(ObjectId::game, Key::sounds), name);
    if (!path.empty()) sound.audio_output().effect(path, 0);
}

Text Shell::name_of(ObjectId id) const {
    return plain(ui_->language.translate_text(session.world().get(id, Key::name).text()));
}

void Shell::handle_session_report() {
    if (content_ != session.shared_content()) refresh();
    const SessionEvents report = session.take_events();
    for (const Diagnostic& diagnostic : report.diagnostics) options.log_diagnostic(diagnostic);
    for (const Notice& notice : report.notices) {
        // A script's `notify` arrives as finished text, so the translation is looked up for that whole text.
        const bool finished = notice.values.empty() && ui_->language.translate(notice.wording) == notice.wording;
        notices.add(finished ? plain(ui_->language.translate_text(fill_plain(notice.wording, {})))
                             : ui_->localize(notice.wording, notice.values),
                    clock);
    }
    if (report.jumped) play = {};
    if (report.jumped || report.saved) runner.forget_disk();
    if (report.saved) layers.forget_thumbnails();
    if (!report.menus.empty()) runner.settle();
    for (const std::string& menu : report.menus) runner.open_menu(menu);
    if (report.loaded) sound.stop_all();
    for (const Sound& effect : report.sounds) sound.play(session.world(), effect);
    if (report.saved) play_ui_sound("save");
    note_item_changes(*this, report.item_changes);
}

void Shell::settle_interface() {
    if (content_ != session.shared_content()) refresh();
    runner.settle();
    if (content_ != session.shared_content()) {
        refresh();
        runner.settle();
    }
    const std::size_t menus = runner.menus().size();
    if (menus < opened_from_.size()) {
        if (!points_directly(ui_->pointer.moved_by)) ui_->pointer.at = opened_from_[menus];
        layers.forget_thumbnails();
        save_settings();
    }
    opened_from_.resize(menus, ui_->pointer.at);
}

void Shell::pass_time(double seconds) {
    constexpr double drift_speed = 800;
    constexpr double longest_frame = 0.05;
    clock += seconds;
    handle_session_report();
    if (const Point stick_deflection = ui_->pointer.stick_deflection;
        stick_deflection != Point{} && !is_steering(*this))
        ui_->move_pointer(ui_->pointer.at + stick_deflection * (drift_speed * std::min(seconds, longest_frame)),
                          Device::gamepad);
    handle_gesture(gestures_.pass_time(clock));
    session.poll();
    settle_interface();
    hints.update(phase() == Phase::play && in_menu());
    if (running() && !loading()) steer(*this);
    for (tick_fraction_ += seconds * ticks_per_second; tick_fraction_ >= 1 && running() && !loading();
         --tick_fraction_) {
        pace_speech(*this);
        session.tick();
        for (const Sound& effect : frame_sounds(session.world())) sound.play(session.world(), effect);
    }
    if (!running() || loading()) tick_fraction_ = 0;
    handle_session_report();
    if (!at_title_ && !settings.reduced_motion) play.camera.update(session.world(), std::min(seconds, longest_frame));
    AudioState heard =
        at_title_ ? title_audio_state(*content_) : audio_state_of(session.world(), sound.voices, !running());
    for (const ShownVideo& video : play.videos) {
        if (video.has_sound && phase() == Phase::play)
            add_video_sound(session.world(), video.playing, !running() || loading(), heard);
    }
    sound.update(heard, settings, seconds);
}

double Shell::next_change_in() const {
    constexpr double one_tick = 1.0 / ticks_per_second;
    if (loading()) return decoding_ ? 0 : one_tick;
    const bool active = session.writing() || hints.is_thinking() || ui_->pointer.stick_deflection != Point{};
    double seconds = active ? 0 : std::min(ui_->paint.next_change_in, runner.next_change_in());
    if (!running()) return std::max(seconds, one_tick);
    const State& state = session.state();
    seconds = std::min(seconds, sound.voices.next_change_in());
    // A line that is being read has said when it will next change.
    const bool is_reading = !play.lines.empty() && play.lines.back().line.foreground;
    if ((!waits_for_player(session.world()) && !is_reading) || !state.walks.empty() || !state.tweens.empty() ||
        play.camera.lag() != Point{})
        seconds = 0;
    for (const Script& script : state.background) {
        const Ticks until = script.frames.empty() ? 0 : script.frames.back().until;
        seconds = std::min(seconds, static_cast<double>(until - state.tick) * one_tick);
    }
    // Round up, so that the window wakes just after a tick is due.
    return (std::max(1.0, std::ceil(seconds / one_tick - 1e-6)) - tick_fraction_) * one_tick;
}

std::function<std::string()> Shell::thumbnail(const State& state) {
    constexpr int side = 320;
    if (content_ != session.shared_content()) refresh();
    // A save may be requested while a screen is handling a press. That pass is never shown, so its draw list can go.
    Painter& paint = ui_->paint;
    paint.begin(width_, height_);
    const World world{*content_, state};
    // If this is the room that frames are about to show, the last room's pictures should go before these come.
    const bool is_shown = !at_title_ && !session.world().ended() && world.room() == session.world().room();
    if (is_shown) paint.pictures.set_scene((*content_)[world.room()].id);
    paint.pictures.take_missing();
    const Scene scene =
        scene_of(world, RoomView(world, paint.screen(), paint.pixels_per_unit(), {}, false), paint.pictures, false);
    draw_room(world, scene, paint, room_labels(*this, world));
    DrawList room = paint.end();
    if (paint.pictures.take_missing()) return nullptr;
    const int longest = std::max(width_, height_);
    return [room = std::move(room), from = width_, wide = std::max(1, width_ * side / longest),
            high = std::max(1, height_ * side / longest)]() -> std::string {
        try {
            return encode_png(paint_resized(room, from, wide, high));
        } catch (const std::exception&) {
            return "";  // the save is safe without its picture
        }
    };
}

void Shell::back_to_game() {
    runner.close_all_menus();
    save_settings();
    at_title_ = false;
}

void Shell::new_game() {
    session.new_game(options.seed ? std::optional(options.seed()) : std::nullopt);
    back_to_game();
    if (options.practice) show_notice(words::practice);
    offer_to_undo_jump();
}

void Shell::offer_to_undo_jump() {
    handle_session_report();  // so that "Game loaded." comes first
    if (session.just_jumped())
        show_notice(session.undoable_jump() == Jump::load ? words::may_undo_load : words::may_undo_new_game);
}

bool Shell::load(const std::string& slot) {
    const bool continues = at_title_ && slot == session.latest_slot();
    if (!session.load(slot)) return false;
    back_to_game();
    if (!continues) offer_to_undo_jump();
    return true;
}

void Shell::undo() { session.just_jumped() ? undo_jump() : undo_action(); }

void Shell::undo_action() {
    const bool undone = !at_title_ && session.undo();
    if (undone) back_to_game();
    show_notice(undone ? words::undone : words::nothing_to_undo);
}

void Shell::undo_jump() {
    const bool undone = session.undo_jump();
    if (undone) {
        back_to_game();
        notices = {};  // the notices were about the load that has been undone
    }
    show_notice(undone ? words::jump_undone : words::nothing_to_undo);
}

void Shell::retry() {
    if (session.retry()) back_to_game();
}

std::string Shell::save_everything() {
    if (!at_title_) session.autosave();
    const std::string failure = session.finish_writing();
    const std::string settings_failure = save_settings();
    return failure.empty() ? settings_failure : failure;
}

void Shell::leave_for_title() { save_and_leave(false); }

void Shell::quit() { save_and_leave(true); }

void Shell::save_and_leave(bool quits) {
    departure = {quits, save_everything()};
    if (departure.failure.empty()) return depart();
    handle_session_report();
    notices = {};  // the menu reports the failure instead
    runner.open_menu("not_saved");
}

void Shell::depart() {
    runner.close_all_menus();
    quitting = departure.quits;
    if (quitting) saved_on_quitting = departure.failure.empty();
    if (!quitting) at_title_ = true;
    departure = {};
}

}  // namespace dogear::shell
