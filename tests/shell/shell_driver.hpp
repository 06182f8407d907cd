// Drives a shell that has no window: it sends input, lets time pass, and captures the frames and the sound.
#pragma once

#include "render/canvas.hpp"
#include "shell/shell.hpp"
#include "support/games.hpp"

namespace dogear::shell {

// tests/games/showcase, with one of its mods if that is named, and then these files over it.
std::shared_ptr<const Content> showcase(const std::string& mod = "", const FilesInMemory& changes = {});

void run(Session& session, const std::string& statement);
bool holds(Session& session, const std::string& expression);

inline constexpr std::array all_devices{Device::mouse, Device::keyboard, Device::gamepad, Device::touch};
inline std::string device_name(Device device) {
    return std::array{"mouse", "keyboard", "gamepad", "touch"}.at(static_cast<std::size_t>(device));
}

// Records what would have been played.
class RecordingAudio : public AudioOutput {
public:
    void music(const std::string& path, double from, bool /*loops*/, double /*fade*/) override {
        record("music", path, from);
    }
    void ambience(const std::string& path, double /*fade*/) override { record("ambience", path, 0); }
    void effect(const std::string& path, double pan) override { effects.emplace_back(path, pan); }
    void start(Channel channel, SoundRole role, const std::string& path, double from,
               SoundPlacement /*placement*/) override {
        record(kinds_[channel] = role == SoundRole::voice  ? "voice"
                                 : role == SoundRole::loop ? "loop"
                                                           : "effect",
               path, from);
    }
    void stop(Channel channel, double /*fade*/) override { record(kinds_.at(channel), "", 0); }
    void set_levels(Levels given) override { levels = given; }
    std::optional<double> voice_length(Channel /*channel*/) override { return clip_seconds; }

    std::vector<std::string> played;  // such as "music a.ogg from 3", to the nearest second
    std::map<std::string, std::string> playing;
    std::vector<std::pair<std::string, double>> effects;
    Levels levels;
    double clip_seconds = 0;

private:
    void record(const std::string& kind, const std::string& path, double from);
    std::map<Channel, std::string> kinds_;
};

// A screen, a control or an entry of a list, as it was last laid out. Positions are in layout units.
struct ShownControl {
    std::string name;  // "pause", or "pause.save"
    std::vector<std::size_t> entries;
    std::string text;  // its own, without that of the controls in it
    RectF rect;
    RectF window;  // the inside of the list or pane that scrolls it, or else the whole screen
    bool scrolls_sideways = false;
    bool usable = false;
    bool is_slider = false;
    RectF track;          // of a slider
    double scrolled = 0;  // this and the next two are of a list or pane
    RectF bar;
    std::array<RectF, 2> arrows;

    bool in_view() const { return window.contains(rect.centre()); }
};
using Entries = std::vector<std::size_t>;

class ShellDriver {
public:
    // It starts at the title screen.
    explicit ShellDriver(std::shared_ptr<const Content> content, ShellOptions options = {},
                         std::shared_ptr<Disk> disk = std::make_shared<MemoryDisk>());
    ShellDriver& begin();

    // Sets the canvas's size in CSS pixels.
    void resize(int width, int height, int density);
    void ticks(int count);
    // Lets time pass until the game waits for the player.
    void settle();
    // Runs frames until the hint that was asked for is ready.
    void wait_for_hint();
    // Presses the key or the gamepad's button that is bound to this.
    void press(Button button, Device by = Device::keyboard);
    void key(char character);
    void type(const std::string& text) {
        shell.press({.button = Button::text, .device = Device::keyboard, .text = text});
    }
    void number(std::size_t digit);
    void click(Point pixel, Button button = Button::act);
    // Clicks something in the room, given its full path.
    void click(const std::string& path, Button button = Button::act);
    // Tabs to an item, or to something in the room.
    void tab_to(const std::string& path);
    void run(const std::string& statement) { dogear::shell::run(session, statement); }
    bool holds(const std::string& expression) { return dogear::shell::holds(session, expression); }
    std::string said() const;
    const Image& render();

    // shell_driver_controls.cpp. Controls are named as "screen.control", with an entry's number for each list.
    std::vector<ShownControl> controls();
    // Throws if there is no such control.
    ShownControl control(const std::string& name, const Entries& entries = {});
    bool shows(const std::string& name, const Entries& entries = {});
    std::vector<std::string> texts();
    // The open menus, outermost first.
    std::vector<std::string> menus() const;
    std::string latest_notice() const;
    // Scrolls to a control and puts the pointer or the focus on it, as a player would with `device`.
    Point reach(const std::string& name, const Entries& entries = {});
    // And then presses it.
    void use(const std::string& name, const Entries& entries = {});
    // The same for something in the room, given its full path.
    void use_thing(const std::string& path);
    // These take layout units.
    void point_at(Point at) { shell.point_at(at * shell.ui().paint.pixels_per_unit()); }
    void finger(FingerEvent::Phase phase, Point at) { shell.touch({phase, at * shell.ui().paint.pixels_per_unit()}); }
    void tap(Point at);
    void mouse_down(Point at);
    void mouse_up();
    // With a finger if that is the device, and otherwise with the mouse's button held.
    void drag(Point from, Point to);

    Device device = Device::mouse;
    std::shared_ptr<RecordingAudio> audio = std::make_shared<RecordingAudio>();
    std::vector<std::string> logged;
    Session session;
    Shell shell;

private:
    Point click_point(const std::string& path);
    void press_at(Point at);
    void step_toward(const ShownControl& wanted);
    ShellOptions with_recorders(ShellOptions options);
    std::optional<Canvas> canvas_;
};

}  // namespace dogear::shell
