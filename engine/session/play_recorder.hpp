// Writes everything that a session is told as a play, which repeats it exactly.
#pragma once

#include <functional>

#include "platform/disk.hpp"
#include "sim/input.hpp"
#include "state/world.hpp"

namespace dogear {

class PlayRecorder {
public:
    explicit PlayRecorder(std::function<void(const std::string& line)> write) : write_(std::move(write)) {}
    PlayRecorder(const PlayRecorder&) = delete;
    PlayRecorder& operator=(const PlayRecorder&) = delete;
    ~PlayRecorder() { flush(); }

    void add(const std::string& step);
    // A load by the player. A play makes other autosaves and history than a window does, so those come with their file.
    void add_load(Disk& disk, const Content& content, const std::string& slot);
    void add_ticks(Ticks ticks);
    void flush();

private:
    std::function<void(const std::string&)> write_;
    std::optional<Ticks> ticks_;  // even `tick 0` runs what is ready
};

// An input as a play's step, such as "use key on door". It is "" for those that only a session sends.
std::string step_for(const World& world, const Input& input);
bool is_action(const Input& input);
// The step that puts this file in a play's sandbox.
std::string given_step(const std::string& file, std::string_view bytes);
// Text as a script or play writes it.
std::string script_text(std::string_view text);
// What a play means by a control: a full path, SCREEN.CONTROL, or an id on a screen that takes input. None if nothing.
ObjectId find_control(const World& world, std::string_view written);
// What a play means by a target: a full path, or else the room's child, its character, or an item. None if nothing.
ObjectId find_target(const World& world, std::string_view written);

}  // namespace dogear
