#include "shell_driver.hpp"

#include <thread>

#include "shell/stage/picking.hpp"
#include "shell/window/keyboard.hpp"

namespace dogear::shell {

std::shared_ptr<const Content> showcase(const std::string& mod, const FilesInMemory& changes) {
    const std::string folder = source_path("tests/games/showcase");
    std::vector<Layer> layers{open_layer(folder)};
    if (!mod.empty()) layers.push_back(open_layer(folder + "/mods/" + mod));
    if (!changes.empty()) layers.push_back(layer_in_memory(changes));
    const LoadResult loaded = load_content(std::make_shared<const GameFiles>(std::move(layers)), commands());
    if (has_errors(loaded.diagnostics)) throw Error(text_of(loaded.diagnostics));
    return loaded.content;
}

void RecordingAudio::record(const std::string& kind, const std::string& path, double from) {
    playing[kind] = path;
    if (!path.empty()) played.push_back(fmt::format("{} {} from {:.0f}", kind, path, from));
}

ShellDriver::ShellDriver(std::shared_ptr<const Content> content, ShellOptions options, std::shared_ptr<Disk> disk)
    : session(std::move(content),
              {.disk = std::move(disk), .thumbnail = [this](const State& state) { return shell.thumbnail(state); }}),
      shell(session, with_recorders(std::move(options))) {
    const Point size = session.content().default_value(ObjectId::game, Key::resolution).point();
    canvas_.emplace(static_cast<int>(size.x), static_cast<int>(size.y));
    shell.resize(static_cast<int>(size.x), static_cast<int>(size.y));
}

ShellOptions ShellDriver::with_recorders(ShellOptions options) {
    // A test may bring an output of its own.
    const AudioOutput& given = *options.audio_output;
    if (typeid(given) == typeid(AudioOutput)) options.audio_output = audio;
    options.log_diagnostic = [this](const Diagnostic& one) { logged.push_back(one.text()); };
    return options;
}

ShellDriver& ShellDriver::begin() {
    shell.new_game();
    settle();
    return *this;
}

void ShellDriver::resize(int width, int height, int density) {
    canvas_.emplace(width * density, height * density);
    shell.resize(width * density, height * density, density);
}

void ShellDriver::ticks(int count) {
    for (int i = 0; i < count; ++i) shell.pass_time(1.000001 / ticks_per_second);
}

void ShellDriver::wait_for_hint() {
    for (ticks(1); shell.hints.is_thinking(); ticks(1)) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

void ShellDriver::settle() {
    ticks(1);
    for (int left = 10'000; !waits_for_player(session.world()); --left) {
        if (left == 0) fail("the game never waits for the player");
        ticks(1);
    }
}

void ShellDriver::press(Button button, Device by) {
    struct Names {
        Button button;
        std::string key;
        std::string pad{};
    };
    static const std::vector<Names> bound{{Button::act, "enter", "pad_a"},
                                          {Button::look, "x", "pad_x"},
                                          {Button::back, "escape", "pad_start"},
                                          {Button::cancel, "", "pad_b"},
                                          {Button::pause, "p"},
                                          {Button::up, "up", "pad_up"},
                                          {Button::down, "down", "pad_down"},
                                          {Button::left, "left", "pad_left"},
                                          {Button::right, "right", "pad_right"},
                                          {Button::next, "tab"},
                                          {Button::previous, "tab"},
                                          {Button::scroll_up, "page_up"},
                                          {Button::scroll_down, "page_down"},
                                          {Button::end_line, "."},
                                          {Button::quick_save, "f5"},
                                          {Button::quick_load, "f9"},
                                          {Button::undo, "u"},
                                          {Button::history, "h"},
                                          {Button::switch_hero, "c", "pad_select"},
                                          {Button::inventory, "i", "pad_lb"},
                                          {Button::next_verb, "v", "pad_rb"},
                                          {Button::fullscreen, "f11"},
                                          {Button::erase, "backspace"}};
    const auto names = std::ranges::find(bound, button, &Names::button);
    Press pressed{button, by};
    const bool keeps_name = !shell.ui().typing || button == Button::act || button == Button::back;
    if (names != bound.end() && by == Device::keyboard && keeps_name) pressed.key = names->key;
    if (names != bound.end() && by == Device::gamepad) pressed.key = names->pad;
    if (by == Device::gamepad) shell.ui().pointer.moved_by = by;
    shell.press(pressed);
}

void ShellDriver::key(char character) { shell.press(press_for({.sym = character}, shell.ui().typing)); }
void ShellDriver::number(std::size_t digit) { key(static_cast<char>('0' + digit)); }

void ShellDriver::click(Point pixel, Button button) {
    shell.point_at(pixel);
    press(button, Device::mouse);
    shell.ui().pointer.grabbed_at.reset();
}

Point ShellDriver::click_point(const std::string& path) {
    shell.frame();
    Ui& ui = shell.ui();
    const Scene scene = scene_of(session.world(), shell.play.view, ui.paint.pictures, false);
    for (const ClickPoint& spot : click_points_of(session.world(), scene, ui.covers)) {
        if (session.content().path(spot.id) == path) return spot.at;
    }
    fail("{} cannot be clicked", path);
}

void ShellDriver::click(const std::string& path, Button button) {
    const Point at = click_point(path);
    click(at * shell.ui().paint.pixels_per_unit(), button);
}

void ShellDriver::tab_to(const std::string& path) {
    for (int tries = 0; tries < 60; ++tries) {
        press(Button::next);
        if (shell.play.pointed_at == session.content().at_path(path)) return;
    }
    fail("Tab never reaches {}", path);
}

void run(Session& session, const std::string& statement) {
    session.send(input::Run{compile_statement(session.content(), std::make_shared<const Source>("test", statement))});
}

bool holds(Session& session, const std::string& expression) {
    return session.evaluate(compile_expression(session.content(), std::make_shared<const Source>("test", expression)))
        .truth();
}

std::string ShellDriver::said() const {
    const List& history = session.state().history.list();
    return history.empty() ? "" : fill_plain(history.back().list()[1].text(), history.back().list()[2].list());
}

const Image& ShellDriver::render() {
    canvas_->show(shell.frame());
    return canvas_->image();
}

}  // namespace dogear::shell
