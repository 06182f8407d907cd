// Decides how spoken lines are shown, and how long they last. The screen `speech` draws them.
#include "shell/shell.hpp"
#include "sim/sounds.hpp"

namespace dogear::shell {

namespace {

// The top of a tall picture, or the whole of a wide one.
RectF face_of(const Scene& scene, const SceneObject& object) {
    RectF box = scene.on_screen(object);
    box.h = std::min(box.h, std::max(box.h * 0.4, box.w * 0.6));
    return box;
}

bool is_in_sight(const World& world, const SceneObject& object) {
    return object.tint.alpha > 0 && world.get(ObjectId::game, Key::curtain).number() < 1;
}

SpokenLine* shown_line(Shell& shell, const Line& line) {
    const auto found =
        std::ranges::find_if(shell.play.lines, [&](const SpokenLine& one) { return is_same_line(one.line, line); });
    return found == shell.play.lines.end() ? nullptr : &*found;
}

double age_of(const Shell& shell, const Line& line) {
    return static_cast<double>(std::max<Ticks>(0, shell.session.state().tick - line.began));
}

void choose_style(const World& world, const Scene& scene, SpokenLine& spoken) {
    const ObjectId speaker = spoken.line.speaker;
    spoken.style = "caption";
    spoken.mouth.reset();
    if (speaker == ObjectId::none || spoken.crowded_out) return;
    const Value& own = world.get(speaker, Key::speech_style);
    const Value& style = own.is_none() ? world.get(ObjectId::game, Key::speech_style) : own;
    if (style == Value("caption")) return;
    spoken.style = "portrait";
    const SceneObject* object = scene.find(speaker);
    if (style == Value("portrait") || object == nullptr || world.get(ObjectId::game, Key::curtain).number() >= 1)
        return;
    const RectF box = scene.on_screen(*object);
    const RectF viewport = scene.view.viewport();
    spoken.face = face_of(scene, *object);
    if (!viewport.inset(-60).contains(box.centre()) && !viewport.contains(spoken.face.centre())) return;
    const Point offset = world.get(speaker, Key::dialog_pos).point();
    const Point above{object->kind == Kind::character ? scene.view.to_screen(object->at).x : box.centre().x, box.y - 2};
    spoken.style = "overhead";
    spoken.mouth = offset == Point{} ? above : scene.view.to_screen(object->at + offset * object->scale);
}

// The age at which a foreground line ends, by the player's settings, the language or a voice clip.
double paced_length(Shell& shell, const Line& line, const LinePlayback& playback) {
    const std::optional<double> clip = shell.sound.voice_length(line);
    const bool heard = clip > 0 && shell.settings.volume * shell.settings.voice_volume > 0;
    const double reading = playback.finished_at(shell.settings.text_speed);
    double length = heard ? (*clip + pause_after_voice_seconds) * ticks_per_second : reading;
    if (heard && shell.settings.text_speed < 1) length = std::max(length, reading);
    return !clip || shell.settings.wait_for_click ? HUGE_VAL : length;
}

// Pages keep up with a voice. Those of a background line share the time that the script gives it.
void set_pace(Shell& shell, const SpokenLine& spoken) {
    const Line& line = spoken.line;
    LinePlayback& playback = *spoken.playback;
    const Settings& settings = shell.settings;
    const double age = age_of(shell, line);
    const auto own_length = static_cast<double>(spoken.lasts.value_or(line.length()));
    const double ends = line.foreground ? paced_length(shell, line, playback)
                                        : static_cast<double>(time_for_line(shell.session.content(), line));
    const bool by_reading = line.foreground && ends == playback.finished_at(settings.text_speed);
    playback.pace = {age, by_reading ? settings.text_speed : playback.length() / ends, settings.text_speed,
                     !settings.reduced_motion && !spoken.lasts};

    Painter& paint = shell.ui().paint;
    // Its clip is still being downloaded or opened.
    if (line.foreground && !shell.sound.voice_length(line)) paint.redraw_in(0);
    const double stops_talking = own_length - time_to_notice / 2.0;
    for (const double moment : {stops_talking, ends, playback.length() / settings.text_speed}) {
        if (moment > age) paint.redraw_in((moment - age) / ticks_per_second);
    }
    if (line.foreground && age >= ends) paint.redraw_in(0);
}

// A background script cannot wait for a slow reader or a long translation, so the line stays on without it.
bool lingers(const Shell& shell, const SpokenLine& spoken, const std::vector<Line>& current) {
    const Line& line = spoken.line;
    const double age = age_of(shell, line);
    return !line.foreground && !spoken.lasts && age >= static_cast<double>(line.length()) &&
           age < spoken.playback->length() / shell.settings.text_speed && spoken.room == shell.session.world().room() &&
           std::ranges::count(current, line.speaker, &Line::speaker) == 0;
}

}  // namespace

Text text_of(Shell& shell, const Line& line) {
    const std::string speaker = line.speaker == ObjectId::none ? "" : shell.session.content()[line.speaker].id;
    return shell.ui().language.line(line.wording.text(), line.values.list(), speaker);
}

void update_spoken_lines(Shell& shell, const Scene& scene) {
    const World world = shell.session.world();
    std::vector<SpokenLine> lines;
    for (const SpokenLine& spoken : shell.play.lines) {
        if (lingers(shell, spoken, scene.lines)) lines.emplace_back(spoken).line.mouth = Mouth::done;
    }
    for (const ShownVideo& video : scene.videos) {
        for (const Subtitle& cue : video.subtitles) {
            const Line line{ObjectId::none, cue.wording, List{}, "", video.playing.began + to_ticks(cue.begins)};
            const SpokenLine* known = shown_line(shell, line);
            lines.push_back(known != nullptr ? *known : SpokenLine{line, world.room()});
            lines.back().lasts = std::max<Ticks>(1, to_ticks(cue.ends - cue.begins));
        }
    }
    for (const Line& line : scene.lines) {
        const SpokenLine* known = shown_line(shell, line);
        lines.push_back(known != nullptr ? *known : SpokenLine{line, world.room()});
        lines.back().line = line;
    }
    for (SpokenLine& spoken : lines) {
        Text text = text_of(shell, spoken.line);
        if (!spoken.playback || string_of(spoken.playback->text()) != string_of(text))
            spoken.playback = std::make_shared<LinePlayback>(std::move(text));
        // The more lines there are, the smaller each one's pages.
        spoken.playback->most_height =
            scene.view.viewport().h * std::min(0.3, 0.45 / static_cast<double>(lines.size()));
        choose_style(world, scene, spoken);
        set_pace(shell, spoken);
    }
    shell.play.lines = std::move(lines);
}

std::vector<Obstacle> faces_in(const World& world, const Scene& scene, const std::vector<SpokenLine>& lines) {
    std::vector<Obstacle> faces;
    for (const SceneObject& object : scene.objects) {
        const auto is_speaker = [&](const SpokenLine& spoken) { return spoken.line.speaker == object.id; };
        const bool has_face =
            object.kind == Kind::character || (object.kind == Kind::prop && std::ranges::any_of(lines, is_speaker));
        if (!has_face || !is_in_sight(world, object)) continue;
        const RectF face = face_of(scene, object).intersection(scene.view.viewport());
        if (face.w > 0 && face.h > 0) faces.push_back({face});
    }
    for (const ShownVideo& video : scene.videos) {
        if (const SceneObject* prop = scene.find(video.playing.prop))
            faces.push_back({scene.on_screen(*prop), Obstacle::panel_under});
    }
    return faces;
}

std::shared_ptr<LinePlayback> playback_of(const Shell& shell, const Value& record) {
    const Value* number = record.find("number");
    if (record.find("began") == nullptr || number == nullptr) return nullptr;
    const auto index = static_cast<std::size_t>(number->whole());
    return index < shell.play.lines.size() ? shell.play.lines[index].playback : nullptr;
}

void advance_speech(Shell& shell) {
    const std::vector<SpokenLine>& lines = shell.play.lines;
    if (lines.empty() || !lines.back().playback->advance()) shell.session.send(input::Advance{});
}

void pace_speech(Shell& shell) {
    const std::vector<Line> lines = lines_on_screen(shell.session.world());
    if (lines.empty() || !lines.back().foreground) return;
    const Line& line = lines.back();
    const SpokenLine* shown = shown_line(shell, line);
    const double length = shown != nullptr ? paced_length(shell, line, *shown->playback)
                                           : paced_length(shell, line, LinePlayback(text_of(shell, line)));
    if (!line.held && length == static_cast<double>(line.length())) return;
    if (age_of(shell, line) >= length) {
        shell.session.send(input::Advance{});
    } else if (!line.held) {
        shell.session.send(input::Hold{});
    }
}

}  // namespace dogear::shell
