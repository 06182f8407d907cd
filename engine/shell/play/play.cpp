#include "shell/screens/screens.hpp"
#include "shell/stage/picking.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

void draw_spots(Shell& shell, const Scene& scene) {
    Ui& ui = shell.ui();
    std::vector<Pane> taken;
    for (const Spot& spot : spots_of(shell.session.world(), scene, ui.covers)) {
        ui.paint.icon(icon::diamond, Pane::around(spot.at, 26, 26), ui.theme.sunk(), ui.theme.accent);
        const Label name =
            ui.paint.measure(shell.name_of(spot.id), {17, ui.theme.text, Align::centre, true, clear, 1}, 300);
        Pane tag = Pane::around(spot.at + Point{0, 28}, name.size.x + 16, name.size.y + 4).kept_in(scene.view.port());
        const auto overlaps = [&](const Pane& other) {
            return other.inset(-tag.w / 2, -tag.h / 2).contains(tag.centre());
        };
        if (std::ranges::any_of(taken, overlaps)) tag.y -= 56;
        taken.push_back(tag);
        ui.paint.panel(tag, {faded(ui.theme.panel, 0.88), clear, 8});
        ui.paint.write(name, tag);
    }
}

// The arrow keys stop at each thing, and at each edge that the room goes on beyond.
void add_room_stops(Shell& shell, const Scene& scene) {
    Ui& ui = shell.ui();
    const World world = shell.session.world();
    const Pane port = scene.view.port();
    std::vector<Pane> stops;
    for (const Spot& spot : spots_of(world, scene, ui.covers)) stops.push_back(Pane::around(spot.at, 8, 8));
    if (world.hero() != ObjectId::none) {
        const Point low = scene.view.to_screen({});
        const Point high = scene.view.to_screen(world.get(world.room(), Key::size).point());
        const Pane edges = port.inset(24, bar_height + 24);
        const Pane hero = Pane::around(scene.view.to_screen(world.position(world.hero())), 0, 0).kept_in(edges);
        const Point feet = hero.centre();
        for (const auto& [goes_on, at] : {std::pair{low.x < port.x - 2, Point{edges.x, feet.y}},
                                          {high.x > port.right() + 2, {edges.right(), feet.y}},
                                          {low.y < port.y - 2, {feet.x, edges.y}},
                                          {high.y > port.bottom() + 2, {feet.x, edges.bottom()}}}) {
            // Beside whatever stands there, so that Enter walks.
            const Point along = at.x == edges.x || at.x == edges.right() ? Point{0, 1} : Point{1, 0};
            for (const double aside : {0, 30, -30, 60, -60, 120, -120, 240, -240}) {
                const Point spot = at + along * aside;
                if (!goes_on || !edges.inset(-1).contains(spot) || thing_at(world, scene, spot) != ObjectId::none)
                    continue;
                stops.push_back(Pane::around(spot, 8, 8));
                break;
            }
        }
    }
    ui.stops.insert(ui.stops.begin(), stops.begin(), stops.end());
}

void show_control(Shell& shell, const Scene& scene) {
    Ui& ui = shell.ui();
    if (is_navigation(ui.press.button)) add_room_stops(shell, scene);
    if (ui.pointer.revealing) draw_spots(shell, scene);
    if (!ui.covered) point_into_room(shell, scene);
    take_hand_keys(shell);
}

void show_waiting(Shell& shell, const Scene& scene) {
    Ui& ui = shell.ui();
    Session& session = shell.session;
    const bool speaking = !scene.lines.empty() && scene.lines.back().foreground;
    if (!speaking) ui.cursor.name = "wait";
    if (ui.press.button == Button::act && ui.press.doubled && shell.play.last_clicked)
        session.send(input::DoubleClick{*std::exchange(shell.play.last_clicked, std::nullopt)});
    if (speaking && (ui.take(Button::act) || ui.take(Button::end_line) || ui.take(Button::cancel))) {
        shell.play.last_clicked.reset();
        session.send(input::Advance{});
    }
}

// While the interface is put away, a mouse still needs a way to the menu, and to skip.
void show_corner(Shell& shell, bool skippable) {
    Ui& ui = shell.ui();
    Pane strip = ui.paint.screen().inset(12).cut_top(corner_height - 12);
    const auto pressed = [&](Pane pane, Colour& ink) {
        const bool is_hot = ui.pointer.moved_by == Device::mouse && ui.over(pane);
        ui.paint.panel(pane, {is_hot ? ui.theme.accent : faded(ui.theme.panel, 0.55)});
        ink = is_hot ? ui.theme.sunk() : ui.theme.text;
        return is_hot && ui.take_click();
    };
    Colour ink;
    const Pane menu = strip.cut_right(strip.h, 6);
    if (pressed(menu, ink)) ui.press.button = Button::pause;
    ui.paint.icon(icon::menu, menu.inset(7), ink);
    if (!skippable) return;
    const Text hint = ui.say(words::skip_hint);
    const Pane skip = strip.cut_right(ui.paint.measure(hint, {17}).size.x + 24);
    if (pressed(skip, ink)) ui.press.button = Button::back;
    ui.paint.write(hint, skip, {17, ink, Align::centre});
}

void draw_pointer_notes(Shell& shell) {
    Ui& ui = shell.ui();
    const Point at = ui.pointer.at;
    if (!ui.paint.screen().contains(at)) return;
    if (shell.play.hand.item != ObjectId::none) draw_item(shell, shell.play.hand.item, {at.x + 14, at.y + 14, 52, 52});
    const bool has_sentence_line = interface_of(shell.session.content()) == Interface::verbs;
    const bool names_thing = shell.play.pointed_at != ObjectId::none && !has_sentence_line;
    const Text text = names_thing ? sentence(shell) : shell.play.hint;
    if (!text.empty() && !ui.pointer.revealing) ui.tip(text, at, 20 * shell.settings.text_size);
}

}  // namespace

void show_play(Shell& shell) {
    Ui& ui = shell.ui();
    Play& play = shell.play;
    const World world = shell.session.world();
    const bool calm = shell.settings.reduced_motion;
    play.view = View(world, space_for_room(world.content, ui.paint.screen()), ui.paint.pixels_per_unit(),
                     shell.pan + (calm ? Point{} : play.camera.lag()), !calm);
    const Scene scene = scene_of(world, play.view, ui.paint.pictures, calm);
    draw_room(world, scene, ui.paint, [&](ObjectId id) { return shell.name_of(id); });
    draw_curtain(world, scene, ui.paint, calm);

    const Situation now = situation(world);
    const bool in_control = now == Situation::free || now == Situation::walking;
    if (play.hand.item != ObjectId::none && world.quantity(play.hand.item, world.player()) == 0) play.hand = {};
    play.hint.clear();
    play.pointed_at = in_control && ui.live ? thing_at(world, scene, ui.pointer.at) : ObjectId::none;
    const bool live = std::exchange(ui.live, ui.live && in_control);
    show_interface(shell);
    ui.live = live;
    if (!live) return;

    const bool skippable = now == Situation::busy && in_cutscene(world);
    draw_speech(shell, scene);
    if (interface_is_away(world)) show_corner(shell, skippable);
    if (now == Situation::menu) show_choices(shell, scene);
    if (now == Situation::prompt) show_prompt(shell);
    if (now == Situation::busy) show_waiting(shell, scene);
    if (in_control) {
        play.menu_perch = {};
        show_control(shell, scene);
        draw_pointer_notes(shell);
    }
    if (skippable && ui.take(Button::back)) shell.session.skip();
    if (ui.take(Button::back) || ui.take(Button::pause)) shell.open(pause_screen());
}

}  // namespace dogear::shell
