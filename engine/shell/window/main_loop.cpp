#include "shell/window/main_loop.hpp"

#include "shell/window/renderer_choice.hpp"

namespace dogear::shell {
namespace {

// The sleep is capped because a signal that is delivered to another thread does not interrupt it.
constexpr double longest_sleep = 0.25;
// After a stall, the game goes on from where it was rather than racing to catch up.
constexpr double longest_stall = 0.1;

bool is_from_player(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONDOWN ||
           event.type == SDL_FINGERDOWN;
}

}  // namespace

MainLoop::MainLoop(Shell& shell, Display& display, Mixer& mixer, Overlay* overlay, int sound_buffer_frames)
    : shell_(shell),
      display_(display),
      mixer_(mixer),
      overlay_(overlay),
      sound_buffer_frames_(sound_buffer_frames),
      devices_(overlay != nullptr || in_browser()) {
    if (overlay_ != nullptr) overlay_->attach(display.window(), display.renderer());
}

// Gamepads and sound are slow to start, so the first frame is shown before them.
void MainLoop::start_devices() {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // if it fails, there are just no gamepads
    mixer_.open(sound_buffer_frames_);
    last_time_ = std::chrono::steady_clock::now();
    sleep_seconds_ = 0;
}

MainLoop::~MainLoop() {
    if (overlay_ != nullptr) overlay_->detach();
}

void MainLoop::handle_event(const SDL_Event& event) {
    display_.handle_event(event);
    mixer_.handle_event(event);
    // Closing the window sends SDL_WINDOWEVENT_CLOSE and then SDL_QUIT. SDL_QUIT alone comes from a signal, so the
    // program quits without asking about a failed save: nobody may be there to answer.
    if (event.type == SDL_QUIT && !closing_) shell_.quitting = true;
    if (is_from_player(event)) unfocused_ = false;
    if (event.type == SDL_WINDOWEVENT) {
        if (event.window.event == SDL_WINDOWEVENT_CLOSE) closing_ = true;
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) unfocused_ = true;
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) unfocused_ = false;
    }
    if (overlay_ != nullptr && overlay_->handle_event(event)) return;
    devices_.handle_event(event, shell_, [this](Point window) { return display_.to_canvas(window); });
}

void MainLoop::pass_time() {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double> passed = now - std::exchange(last_time_, now);
    if (mixer_.changed_device()) shell_.sound.stop_all();  // the next update restarts each sound
    mixer_.update();
    shell_.pass_time(std::min(passed.count(), sleep_seconds_ + longest_stall));
    // An author who is editing files is in another window, and wants to see the game go on.
    const bool away = unfocused_ && shell_.settings.pause_in_background && overlay_ == nullptr;
    shell_.time_frozen = paused_by_overlay_ || away || display_.hidden();
    shell_.shows_pause = away;
}

void MainLoop::set_title() {
    const std::shared_ptr<const Content>& content = shell_.content();
    if (titled_for_.lock() == content) return;
    const auto given = [&](Key key) { return content->default_value(ObjectId::game, key).text(); };
    PictureCache& pictures = shell_.ui().paint.pictures;
    display_.set_title(given(Key::title), pictures.sprite(given(Key::icon)));
    if (!pictures.take_missing()) titled_for_ = content;
}

void MainLoop::draw() {
    const double overlay_sleep = overlay_ != nullptr ? overlay_->update(*this) : HUGE_VAL;
    display_.set_fullscreen(shell_.settings.fullscreen);
    display_.keep_awake(!shell_.in_menu() && !shell_.time_frozen &&
                        situation(shell_.session.world()) == Situation::busy);
    sleep_seconds_ = longest_sleep;
    if (display_.hidden()) return;
    const Rect canvas_rect = display_.fit(shell_.session.content());
    shell_.resize(canvas_rect.w, canvas_rect.h, display_.density());
    std::function<void()> over;
    if (overlay_ != nullptr) over = [this] { overlay_->draw(*this); };
    DrawList frame = shell_.frame();
    // For a short wait, the last frame stays on the screen. Pictures that were slow to decode are slow to upload too.
    constexpr int most_upload_frames = 12;
    if (shell_.loading()) upload_frames_left_ = most_upload_frames;
    const bool uploading = !shell_.loading() && upload_frames_left_-- > 0 && !display_.prepare(frame);
    if (uploading || (shell_.loading() && !shell_.says_loading())) {
        sleep_seconds_ = uploading ? 0 : shell_.next_change_in();
        return;
    }
    upload_frames_left_ = 0;
    display_.show(std::move(frame), over);
    devices_.update_window(shell_, display_.window(), [this](Point canvas) { return display_.to_window(canvas); });
    scene_.reset();
    set_title();
    display_.set_cursor(shell_.ui().pointer.moved_by == Device::mouse ? shell_.cursor : CursorImage{});
    sleep_seconds_ = std::min({shell_.next_change_in(), overlay_sleep, mixer_.waiting() ? 0.02 : longest_sleep});
    if (!std::exchange(has_shown_frame_, true)) start_devices();
}

double MainLoop::seconds_until_due() const {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - last_time_;
    return std::max(0.0, sleep_seconds_ - spent.count());
}

void MainLoop::run_frame() {
    // The time spent asleep passed before the event that ended the sleep, so the game advances first.
    pass_time();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle_event(event);
    pass_time();
    draw();
    if (!std::exchange(closing_, false)) return;
    shell_.quit();
    sleep_seconds_ = 0;
    if (!shell_.quitting && display_.hidden()) SDL_RestoreWindow(display_.window());  // to show the failed save
}

Point MainLoop::to_window(Point room, Point parallax) const {
    const RoomView& view = shell_.play.view;
    return display_.to_window(view.to_screen(room + view.shift(parallax)) * shell_.ui().paint.pixels_per_unit());
}

Point MainLoop::to_room(Point window, Point parallax) const {
    const RoomView& view = shell_.play.view;
    return view.to_room(display_.to_canvas(window) * (1 / shell_.ui().paint.pixels_per_unit())) - view.shift(parallax);
}

std::optional<Box> MainLoop::box_of(ObjectId thing) {
    if (!shell_.session.playing()) return std::nullopt;
    if (!scene_) scene_ = scene_of(shell_.session.world(), shell_.play.view, shell_.ui().paint.pictures, false);
    const SceneObject* object = scene_->find(thing);
    if (object == nullptr) return std::nullopt;
    return Box{to_window(object->box.low, {1, 1}), to_window(object->box.high, {1, 1})};
}

std::vector<ControlBox> MainLoop::control_boxes(ObjectId screen) {
    const Painter& paint = shell_.ui().paint;
    const auto in_window = [&](RectF rect) {
        return Box{display_.to_window(Point{rect.x, rect.y} * paint.pixels_per_unit()),
                   display_.to_window(Point{rect.right(), rect.bottom()} * paint.pixels_per_unit())};
    };
    const double pixel = paint.units_per_game_pixel() * paint.pixels_per_unit() / display_.density();
    std::vector<ControlBox> boxes;
    const auto add_children = [&](const Widget& parent, const auto& recurse) -> void {
        for (const Widget& child : parent.children) {
            if (child.key.control == ObjectId::none) continue;
            boxes.push_back(
                {child.key.control, in_window(child.rect), in_window(parent.rect), child.look.anchor, pixel});
            if (child.type != ControlType::list && child.type != ControlType::include) recurse(child, recurse);
        }
    };
    shell_.layers.for_each_screen([&](const Widget& root, bool /*active*/) {
        if (root.key.control == screen) add_children(root, add_children);
    });
    return boxes;
}

}  // namespace dogear::shell
