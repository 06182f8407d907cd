// Decides where spoken lines go, and how long they last. Words appear one by one, counted from the tick at which the
// line began, so a loaded game carries on from the same word. The screen `speech` draws them.
#include "base/text.hpp"
#include "shell/shell.hpp"

namespace dogear::shell {

Text text_of(Shell& shell, const Line& line) {
    const std::string speaker = line.speaker == ObjectId::none ? "" : shell.session.content()[line.speaker].id;
    return shell.ui().language.line(line.wording.text(), line.values.list(), speaker);
}

std::size_t characters_revealed(Shell& shell, Ticks began, const Text& text) {
    constexpr double per_tick = 1.25;
    const auto age = static_cast<double>(std::max<Ticks>(0, shell.session.state().tick - began));
    const auto revealed = static_cast<std::size_t>(age * per_tick * shell.settings.text_speed) + 1;
    if (shell.settings.reduced_motion || revealed > count_characters(string_of(text))) return SIZE_MAX;
    if (shell.running()) shell.ui().paint.redraw_in(0);
    return revealed;
}

std::vector<SpokenLine> spoken_lines(const World& world, const Scene& scene) {
    std::vector<SpokenLine> lines;
    for (const Line& line : scene.lines) {
        if (line.speaker == ObjectId::none) {
            lines.push_back({line, "caption"});
            continue;
        }
        const Value& own = world.get(line.speaker, Key::speech_style);
        const Value& style = own.is_none() ? world.get(ObjectId::game, Key::speech_style) : own;
        const SceneObject* object = scene.find(line.speaker);
        const bool overhead = style.is_none() || style.text() == "overhead";
        const bool seen = object != nullptr && world.get(ObjectId::game, Key::curtain).number() < 1 &&
                          scene.view.viewport().inset(-60).contains(scene.on_screen(*object).centre());
        if (overhead && seen) {
            const Point offset = world.get(line.speaker, Key::dialog_pos).point();
            const Point above{scene.view.to_screen(object->at).x, scene.on_screen(*object).y - 2};
            lines.push_back({line, "overhead",
                             offset == Point{} ? above : scene.view.to_screen(object->at + offset * object->scale)});
        } else if (line.foreground || !overhead || world.room_of(line.speaker) != world.room()) {
            lines.push_back({line, style == Value("caption") ? "caption" : "portrait"});
        }
    }
    return lines;
}

void pace_speech(Shell& shell) {
    constexpr double pause_after_clip = 0.3;
    const std::vector<Line> lines = lines_on_screen(shell.session.world());
    if (lines.empty() || !lines.back().foreground) return;
    const Line& line = lines.back();
    const std::optional<double> clip = shell.sound.voice_length(line);
    const bool heard = clip > 0 && shell.settings.volume * shell.settings.voice_volume > 0;
    const double reading =
        static_cast<double>(reading_time(string_of(text_of(shell, line)))) / shell.settings.text_speed;
    double length = heard ? (*clip + pause_after_clip) * ticks_per_second : reading;
    if (heard && shell.settings.text_speed < 1) length = std::max(length, reading);
    if (!clip || shell.settings.wait_for_click) length = HUGE_VAL;
    if (!line.held && length == static_cast<double>(reading_time(line.text()))) return;
    if (static_cast<double>(shell.session.state().tick - line.began) >= length) {
        shell.session.send(input::Advance{});
    } else if (!line.held) {
        shell.session.send(input::Hold{});
    }
}

}  // namespace dogear::shell
