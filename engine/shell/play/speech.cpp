// Draws spoken lines as bubbles or captions, and decides how long they last. Words appear one by one, counted from the
// tick at which the line began, so a loaded game carries on from the same word.
#include "base/text.hpp"
#include "shell/shell.hpp"

namespace dogear::shell {
namespace {

Text text_of(Shell& shell, const Line& line) {
    const std::string speaker = line.speaker == ObjectId::none ? "" : shell.session.content()[line.speaker].id;
    return shell.ui().language.line(line.wording.text(), line.values.list(), speaker);
}

std::size_t characters_revealed(Shell& shell, const Line& line, const Text& text) {
    constexpr double per_tick = 1.25;
    const auto age = static_cast<double>(std::max<Ticks>(0, shell.session.state().tick - line.began));
    const auto revealed = static_cast<std::size_t>(age * per_tick * shell.settings.text_speed) + 1;
    if (shell.settings.reduced_motion || revealed > count_characters(string_of(text))) return SIZE_MAX;
    shell.ui().paint.redraw_in(0);
    return revealed;
}

TextStyle speech_style(Shell& shell, Colour colour, Align align) {
    const bool bare = !shell.settings.text_backdrop;
    return {speech_size(shell),    colour, align, bare, bare ? shell.ui().theme.sunk() : clear, SIZE_MAX,
            align == Align::centre};
}

// Lays out text, reducing its size until it fits the height.
Label shrink_to_fit(Painter& paint, const Text& text, TextStyle style, double width, double height) {
    constexpr double smallest = 11;
    Label label = paint.measure(text, style, width);
    while (label.size.y > height && style.size > smallest) {
        style.size *= 0.85;
        label = paint.measure(text, style, width);
    }
    return label;
}

// Places captions one after another, up from the bottom or down from the top. The first caption decides which.
struct CaptionStack {
    Shell& shell;
    const Scene& scene;
    RectF space;
    std::optional<bool> from_top{};

    RectF next(const Line& line, double width, double height) {
        const auto cut = [&](RectF& from, bool top) {
            return (top ? from.cut_top(height, 10) : from.cut_bottom(height, 10)).middle(width, height);
        };
        if (!from_top) {
            RectF trial = space;
            const std::vector<RectF> candidates{cut(trial, false), cut(trial, true)};
            from_top = shell.play.caption_placer.choose(shell.session.world(), scene, candidates, line.began) == 1;
        }
        return cut(space, *from_top);
    }
};

void draw_caption(CaptionStack& stack, const Line& line, const Text& text, Colour colour, bool with_portrait) {
    Shell& shell = stack.shell;
    const RectF space = stack.space;
    Ui& ui = shell.ui();
    Painter& paint = ui.paint;
    const World world = shell.session.world();
    const bool named = line.speaker != ObjectId::none;
    Sprite portrait;
    if (named && with_portrait) {
        portrait =
            animated_sprite(world, paint, world.get(line.speaker, Key::portrait).text(),
                            is_talking(world, line) ? "talk" : "idle", world.get(line.speaker, Key::emotion).text());
    }
    const double side = portrait.image ? 128 : 0;
    const double gap = portrait.image ? 18 : 0;
    const double widest = std::min(space.w - 40, 860 * shell.settings.text_size) - 48 - side - gap;
    const Align align = portrait.image ? Align::start : Align::centre;
    const Label label =
        shrink_to_fit(paint, text, speech_style(shell, named ? ui.theme.text : colour, align), widest, space.h - 80);
    TextStyle name_style = speech_style(shell, colour, align);
    name_style.size *= 0.8;
    name_style.bold = true;
    const Label name = paint.measure(named ? shell.name_of(line.speaker) : Text{}, name_style, widest);
    const double name_height = named ? name.size.y : 0;
    const double width = portrait.image ? widest : std::max(label.size.x, name.size.x);
    const double height = std::max(side, label.size.y + name_height) + 28;
    const RectF box = stack.next(line, width + side + gap + 48, height);
    if (shell.settings.text_backdrop)
        paint.panel(box, {faded(ui.theme.panel, 0.93), faded(ui.theme.edge, 0.8), 16, 1.5, true});
    RectF inside = box.inset(24, 14);
    paint.fit(portrait, inside.cut_left(side, gap));
    if (named) paint.draw_text(name, inside.cut_top(name_height));
    paint.draw_text(label, inside.cut_top(label.size.y), characters_revealed(shell, line, text));
}

}  // namespace

double speech_size(Shell& shell) {
    const double units =
        shell.ui().paint.screen().h / shell.session.content().default_value(ObjectId::game, Key::resolution).point().y;
    const std::optional<double> themed = shell.ui().theme.text_size;
    const double readable = shell.ui().finger * 0.36;  // 16 CSS pixels in touch mode
    return std::max(themed ? std::min(*themed * units, 72.0) : 25, readable) * shell.settings.text_size;
}

void draw_bubble(Shell& shell, const Text& text, Colour colour, Point mouth, RectF within, std::size_t revealed) {
    constexpr double tail = 11;
    Ui& ui = shell.ui();
    const TextStyle style = speech_style(shell, colour, Align::centre);
    const double usual_width = std::min(within.w - 40, style.size * 21);
    Label label = ui.paint.measure(text, style, usual_width);
    if (label.layout->rows.size() > 4)
        label = shrink_to_fit(ui.paint, text, style, std::min(within.w - 40, usual_width * 1.8), within.h - 24);
    const Point size = label.size + Point{36, 18};
    const RectF box = RectF{mouth.x - size.x / 2, mouth.y - tail - size.y, size.x, size.y}.clamped_to(within);
    if (shell.settings.text_backdrop) {
        const Colour fill = faded(ui.theme.panel, 0.92);
        ui.paint.panel(box, {fill, clear, 16});
        const double x = std::max(box.x + 14, std::min(mouth.x - tail, box.right() - 14 - 2 * tail));
        const Rect drawn = ui.paint.pixels(box);
        const RectF below{x, (drawn.y + drawn.h) / ui.paint.pixels_per_unit(), 2 * tail, tail};
        ui.paint.draw_shape(fmt::format("tail {}", colour_key(fill)), below, [&](Drawing& drawing) {
            drawing.fill(Path().move_to({0, 0}).line_to({tail, tail}).line_to({2 * tail, 0}), fill);
        });
    }
    ui.paint.draw_text(label, box, revealed);
}

void draw_speech(Shell& shell, const Scene& scene) {
    const World world = shell.session.world();
    const Ui& ui = shell.ui();
    RectF space = scene.view.viewport().inset(8);
    if (!interface_is_hidden(world)) space = clear_of_bar(world.content, ui, space);
    CaptionStack captions{shell, scene, space.inset(0, 8)};
    if (interface_is_hidden(world)) captions.space.cut_top(std::max(0.0, corner_height(ui) + 8 - captions.space.y));
    for (const Line& line : scene.lines) {
        const Text text = text_of(shell, line);
        if (line.speaker == ObjectId::none) {
            draw_caption(captions, line, text, ui.theme.text, false);
            continue;
        }
        const Value& own = world.get(line.speaker, Key::speech_style);
        const Value& style = own.is_none() ? world.get(ObjectId::game, Key::speech_style) : own;
        const Colour colour = colour_of(world.get(line.speaker, Key::text_color));
        const SceneObject* object = scene.find(line.speaker);
        const bool overhead = style.is_none() || style.text() == "overhead";
        const bool seen = object != nullptr && world.get(ObjectId::game, Key::curtain).number() < 1 &&
                          scene.view.viewport().inset(-60).contains(scene.on_screen(*object).centre());
        if (overhead && seen) {
            const Point offset = world.get(line.speaker, Key::dialog_pos).point();
            const Point above{scene.view.to_screen(object->at).x, scene.on_screen(*object).y - 2};
            const Point mouth = offset == Point{} ? above : scene.view.to_screen(object->at + offset * object->scale);
            draw_bubble(shell, text, colour, mouth, space, characters_revealed(shell, line, text));
        } else if (line.foreground || !overhead || world.room_of(line.speaker) != world.room()) {
            draw_caption(captions, line, text, colour, style != Value("caption"));
        }
    }
    if (!captions.from_top) shell.play.caption_placer = {};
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
