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

// Records what would have been played.
class RecordingAudio : public AudioOutput {
public:
    void music(const std::string& path, double from, bool /*loops*/) override { record("music", path, from); }
    void ambience(const std::string& path) override { record("ambience", path, 0); }
    void voice(const std::string& path, double from) override { record("voice", path, from); }
    void effect(const std::string& path, double pan) override { effects.emplace_back(path, pan); }
    void set_levels(Levels given) override { levels = given; }
    std::optional<double> voice_length() override { return clip_seconds; }

    std::vector<std::string> played;  // such as "music a.ogg from 3", to the nearest second
    std::map<std::string, std::string> playing;
    std::vector<std::pair<std::string, double>> effects;
    Levels levels;
    double clip_seconds = 0;

private:
    void record(const std::string& kind, const std::string& path, double from);
};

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
    void press(Button button, Device device = Device::keyboard);
    void number(std::size_t key);
    void click(Point pixel, Button button = Button::act);
    // Clicks something in the room, given its full path.
    void click(const std::string& path, Button button = Button::act);
    // Tabs to an item, or to something in the room.
    void tab_to(const std::string& path);
    // Tabs to a menu's stop, counting from 0, and presses Enter.
    void pick(std::size_t stop);
    void run(const std::string& statement) { dogear::shell::run(session, statement); }
    bool holds(const std::string& expression) { return dogear::shell::holds(session, expression); }
    std::string said() const;
    const Image& render();

    std::shared_ptr<RecordingAudio> audio = std::make_shared<RecordingAudio>();
    std::vector<std::string> logged;
    Session session;
    Shell shell;

private:
    ShellOptions with_recorders(ShellOptions options);
    std::optional<Canvas> canvas_;
};

}  // namespace dogear::shell
