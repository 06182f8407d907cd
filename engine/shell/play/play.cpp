// Runs the play screen: draws the room, the interface and speech, and sends the player's input to the session.
#include "shell/screens/screens.hpp"
#include "shell/stage/picking.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

void draw_hotspot_labels(Shell& shell, const Scene& scene) {
    Ui& ui = shell.ui();
    std::vector<RectF> taken;
    for (const ClickPoint& spot : click_points_of(shell.session.world(), scene, ui.covers)) {
        ui.paint.icon(icon::diamond, RectF::around(spot.at, 26, 26), ui.theme.sunk(), ui.theme.accent);
        const Label name =
            ui.paint.measure(shell.name_of(spot.id), {17, ui.theme.text, Align::centre, true, clear, 1}, 300);
        RectF tag =
            RectF::around(spot.at + Point{0, 28}, name.size.x + 16, name.size.y + 4).clamped_to(scene.view.viewport());
        const auto overlaps = [&](const RectF& other) {
            return other.inset(-tag.w / 2, -tag.h / 2).contains(tag.centre());
        };
        if (std::ranges::any_of(taken, overlaps)) tag.y -= 56;
        taken.push_back(tag);
        ui.paint.panel(tag, {faded(ui.theme.panel, 0.88), clear, 8});
        ui.paint.draw_text(name, tag);
    }
}

// Adds a focus stop on each clickable thing, and at each edge of the screen beyond which the room continues.
void add_room_focus_stops(Shell& shell, const Scene& scene) {
    Ui& ui = shell.ui();
    const World world = shell.session.world();
    const RectF viewport = scene.view.viewport();
    std::vector<RectF> focus_stops;
    for (const ClickPoint& spot : click_points_of(world, scene, ui.covers))
        focus_stops.push_back(RectF::around(spot.at, 8, 8));
    if (world.hero() != ObjectId::none) {
        const Point low = scene.view.to_screen({});
        const Point high = scene.view.to_screen(world.get(world.room(), Key::size).point());
        const RectF edges = viewport.inset(24, bar_height(ui) + 24);
        const RectF hero = RectF::around(scene.view.to_screen(world.position(world.hero())), 0, 0).clamped_to(edges);
        const Point feet = hero.centre();
        for (const auto& [goes_on, at] : {std::pair{low.x < viewport.x - 2, Point{edges.x, feet.y}},
                                          {high.x > viewport.right() + 2, {edges.right(), feet.y}},
                                          {low.y < viewport.y - 2, {feet.x, edges.y}},
                                          {high.y > viewport.bottom() + 2, {feet.x, edges.bottom()}}}) {
            // The stop is moved off any clickable thing, so that pressing Enter there walks.
            const Point along = at.x == edges.x || at.x == edges.right() ? Point{0, 1} : Point{1, 0};
            for (const double aside : {0, 30, -30, 60, -60, 120, -120, 240, -240}) {
                const Point spot = at + along * aside;
                if (!goes_on || !edges.inset(-1).contains(spot) || thing_at(world, scene, spot) != ObjectId::none)
                    continue;
                focus_stops.push_back(RectF::around(spot, 8, 8));
                break;
            }
        }
    }
    ui.focus_stops.insert(ui.focus_stops.begin(), focus_stops.begin(), focus_stops.end());
}

void handle_player_control(Shell& shell, const Scene& scene) {
    Ui& ui = shell.ui();
    if (is_navigation(ui.press.button)) add_room_focus_stops(shell, scene);
    if (ui.pointer.showing_hotspots || shell.play.hotspots_shown) draw_hotspot_labels(shell, scene);
    if (!ui.covered) point_into_room(shell, scene);
    handle_verb_keys(shell);
}

void handle_busy_input(Shell& shell, const Scene& scene) {
    Ui& ui = shell.ui();
    Session& session = shell.session;
    const bool speaking = !scene.lines.empty() && scene.lines.back().foreground;
    if (!speaking) ui.cursor.name = "wait";
    if (ui.press.button == Button::act && ui.press.double_click && shell.play.last_clicked)
        session.send(input::DoubleClick{*std::exchange(shell.play.last_clicked, std::nullopt)});
    if (speaking && (ui.consume(Button::act) || ui.consume(Button::end_line) || ui.consume(Button::cancel))) {
        shell.play.last_clicked.reset();
        session.send(input::Advance{});
    }
}

// While the interface is hidden, these buttons let a mouse or a finger open the menu and skip a cutscene.
void show_corner_buttons(Shell& shell, bool skippable) {
    Ui& ui = shell.ui();
    RectF strip = ui.paint.screen().inset(12).cut_top(corner_height(ui) - 12);
    const auto pressed = [&](RectF rect, Colour& ink) {
        const bool is_hot = points_directly(ui.pointer.moved_by) && ui.over(rect);
        ui.paint.panel(rect, {is_hot ? ui.theme.accent : faded(ui.theme.panel, 0.55)});
        ink = is_hot ? ui.theme.sunk() : ui.theme.text;
        return is_hot && ui.consume_click();
    };
    Colour ink;
    const RectF menu = strip.cut_right(strip.h, 6);
    if (pressed(menu, ink)) ui.press.button = Button::pause;
    ui.paint.icon(icon::menu, menu.inset(menu.h * 7 / 36), ink);
    if (!skippable) return;
    const Text hint = ui.localize(ui.touch_mode() ? words::skip : words::skip_hint);
    const double size = ui.touch_mode() ? 22 : 17;
    const RectF skip = strip.cut_right(ui.paint.measure(hint, {size}).size.x + ui.target(24));
    if (pressed(skip, ink)) ui.press.button = Button::back;
    ui.paint.draw_text(hint, skip, {size, ink, Align::centre});
}

void draw_held_item_and_tooltip(Shell& shell) {
    Ui& ui = shell.ui();
    const Point at = ui.pointer.at;
    if (!ui.paint.screen().contains(at) || !shell.play.looked_at.empty()) return;
    const bool by_finger = ui.pointer.moved_by == Device::touch;
    if (shell.play.hand.item != ObjectId::none && !by_finger)
        draw_item(shell, shell.play.hand.item, {at.x + 14, at.y + 14, 52, 52});
    const bool has_sentence_line = interface_of(shell.session.content()) == Interface::verbs;
    const bool names_thing = shell.play.pointed_at != ObjectId::none && (by_finger || !has_sentence_line);
    const Text text = names_thing ? sentence(shell) : shell.play.hint;
    if (!text.empty() && !ui.pointer.showing_hotspots) ui.tooltip(text, at, 20 * shell.settings.text_size);
}

}  // namespace

void show_play(Shell& shell) {
    Ui& ui = shell.ui();
    PlayScreenState& play = shell.play;
    const World world = shell.session.world();
    const bool reduced_motion = shell.settings.reduced_motion;
    play.view = RoomView(world, space_for_room(world.content, ui), ui.paint.pixels_per_unit(),
                         shell.pan + (reduced_motion ? Point{} : play.camera.lag()), !reduced_motion);
    ui.paint.pictures.set_scene(world.content[world.room()].id);
    const Scene scene = scene_of(world, play.view, ui.paint.pictures, reduced_motion);
    draw_room(world, scene, ui.paint, [&](ObjectId id) { return shell.name_of(id); });
    draw_transition(world, scene, ui.paint, reduced_motion);

    const Situation now = situation(world);
    const bool in_control = now == Situation::free || now == Situation::walking;
    if (play.hand.item != ObjectId::none && world.quantity(play.hand.item, world.player()) == 0) play.hand = {};
    play.hint.clear();
    play.pointed_at = in_control && ui.accepts_input ? thing_at(world, scene, ui.pointer.at) : ObjectId::none;
    const bool accepts_input = std::exchange(ui.accepts_input, ui.accepts_input && in_control);
    show_interface(shell);
    ui.accepts_input = accepts_input;
    if (!accepts_input) return;

    const bool skippable = now == Situation::busy && in_cutscene(world);
    draw_speech(shell, scene);
    if (interface_is_hidden(world)) show_corner_buttons(shell, skippable);
    if (now == Situation::menu) show_choices(shell, scene);
    if (now == Situation::prompt) show_prompt(shell);
    if (now == Situation::busy) handle_busy_input(shell, scene);
    if (in_control) {
        play.menu_placer = {};
        handle_player_control(shell, scene);
        draw_held_item_and_tooltip(shell);
    }
    if (skippable && ui.consume(Button::back)) shell.session.skip();
    if (ui.consume(Button::back) || ui.consume(Button::pause)) shell.open(pause_screen());
}

}  // namespace dogear::shell
