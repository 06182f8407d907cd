// One turn of the main loop: it handles events, advances time, draws a frame, and works out when the next is due.
#pragma once

#include <chrono>

#include "shell/sound/mixer.hpp"
#include "shell/window/display.hpp"
#include "shell/window/input_devices.hpp"
#include "shell/window/overlay.hpp"

namespace dogear::shell {

class MainLoop : private OverlayHost {
public:
    MainLoop(Shell& shell, Display& display, Mixer& mixer, Overlay* overlay, int sound_buffer_frames);
    MainLoop(const MainLoop&) = delete;
    MainLoop& operator=(const MainLoop&) = delete;
    ~MainLoop() override;

    // Shell::quitting is set when the player quits or closes the window, or the process is told to end.
    void run_frame();
    double seconds_until_due() const;
    bool has_shown_frame() const { return has_shown_frame_; }
    // Whether the screen is behind the game, because pictures are still on their way.
    bool loading() const { return shell_.loading() || upload_frames_left_ > 0; }

private:
    void handle_event(const SDL_Event& event);
    void pass_time();
    void draw();
    void start_devices();
    void set_title();

    Session& session() override { return shell_.session; }
    bool shows_room() const override { return !shell_.in_menu(); }
    Point to_window(Point room, Point parallax) const override;
    Point to_room(Point window, Point parallax) const override;
    std::optional<Box> box_of(ObjectId thing) override;
    std::vector<ControlBox> control_boxes(ObjectId screen) override;
    void pause(bool paused) override { paused_by_overlay_ = paused; }
    void reserve(Point margin) override { display_.margin = margin; }
    void pan(Point offset) override { shell_.pan = offset; }
    void magnify(double factor) override { shell_.magnification = factor; }
    void refresh() override { shell_.refresh(); }
    void drop_pointer() override { shell_.ui().pointer = {}; }

    Shell& shell_;
    Display& display_;
    Mixer& mixer_;
    Overlay* overlay_;
    int sound_buffer_frames_;
    InputDevices devices_;
    std::optional<Scene> scene_;  // for box_of, while the overlay draws
    std::weak_ptr<const Content> titled_for_;
    std::chrono::steady_clock::time_point last_time_ = std::chrono::steady_clock::now();
    double sleep_seconds_ = 0;
    int upload_frames_left_ = 0;
    bool has_shown_frame_ = false;
    bool unfocused_ = false;
    bool closing_ = false;
    bool paused_by_overlay_ = false;
};

}  // namespace dogear::shell
