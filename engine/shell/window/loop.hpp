// Events in, time on, frame out, then sleep for as long as nothing will change.
#pragma once

#include <chrono>

#include "shell/sound/mixer.hpp"
#include "shell/window/devices.hpp"
#include "shell/window/display.hpp"
#include "shell/window/overlay.hpp"

namespace dogear::shell {

class Loop : private Host {
public:
    Loop(Shell& shell, Display& display, Mixer& mixer, Overlay* overlay);
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;
    ~Loop() override;

    // Until the player quits, closes the window, or the process is told to end.
    void run();

private:
    void take(const SDL_Event& event);
    void pass_time();
    void draw();

    Session& session() override { return shell_.session; }
    bool shows_room() const override { return !shell_.in_menu(); }
    Point to_window(Point room, Point parallax) const override;
    Point to_room(Point window, Point parallax) const override;
    std::optional<Box> box_of(ObjectId thing) override;
    void pause(bool paused) override { paused_by_overlay_ = paused; }
    void reserve(Point margin) override { display_.margin = margin; }
    void pan(Point offset) override { shell_.pan = offset; }
    void refresh() override { shell_.refresh(); }
    void notify(const std::string& text) override { shell_.notices.add(plain(text), shell_.clock); }

    Shell& shell_;
    Display& display_;
    Mixer& mixer_;
    Overlay* overlay_;
    Devices devices_;
    std::chrono::steady_clock::time_point last_time_;
    double may_sleep_ = 0;
    bool unfocused_ = false;
    bool paused_by_overlay_ = false;
};

}  // namespace dogear::shell
