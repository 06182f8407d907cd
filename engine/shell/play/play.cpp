// Draws the room, and sends the player's input on it to the session.
#include "shell/effects/room_effects.hpp"
#include "shell/shell.hpp"
#include "shell/widgets/draw_widgets.hpp"

namespace dogear::shell {
namespace {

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
        const RectF edges = viewport.inset(24, ui.target(54) + 34);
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
        advance_speech(shell);
    }
}

Scene show_stage(Shell& shell, const World& world) {
    Ui& ui = shell.ui();
    PlayScreenState& play = shell.play;
    const bool reduced_motion = shell.settings.reduced_motion;
    play.dissolve.prepare(world);
    ui.paint.pictures.set_scene(world.content[world.room()].id);
    Scene scene = scene_of(world, play.view, ui.paint.pictures, reduced_motion, &shell.sound.voices);
    draw_room(world, scene, ui.paint, room_labels(shell, world));
    play.dissolve.draw(world, ui.paint);
    draw_transition(world, scene, ui.paint, reduced_motion);
    play.dissolve.remember(ui.paint);
    draw_flash(world, scene, ui.paint);
    return scene;
}

}  // namespace

bool interface_is_hidden(const World& world) {
    if (!in_scene(world)) return false;
    const std::vector<ObjectId> called = called_screens(world);
    const Situation now = situation(world);
    const bool asks = now == Situation::menu || now == Situation::prompt;
    return called.empty() || asks || !takes_items(world.content, called.back());
}

bool can_skip(const World& world) { return situation(world) == Situation::busy && in_cutscene(world); }

RoomLabels room_labels(Shell& shell, const World& world) {
    const auto draw_text = [&shell, world](const SceneObject& prop, Point middle, double width, double scale) {
        Ui& ui = shell.ui();
        // It is part of the picture, so it follows the camera's zoom and not the player's text size.
        const Stylist stylist{ui, shell.runner.content()->styles, 1, scale / ui.paint.units_per_game_pixel()};
        Widget label = styled_label(stylist, "prop_text " + world.get(prop.id, Key::text_style).text(),
                                    plain(ui.language.translate_text(world.get(prop.id, Key::text).text())));
        label.look.opacity *= prop.tint.alpha / 255.0;
        ui.paint.use_pixel_grid(ui.theme.pixel_grid);
        WidgetLayout layout{ui, {0, 0, width > 0 ? width : ui.paint.screen().w, ui.paint.screen().h}};
        const Point size = layout.size_of(label);
        layout.arrange(label, RectF::around(middle, size.x, size.y));
        WidgetPainter{ui}.draw(label);
        ui.paint.use_pixel_grid(false);
    };
    return {[&shell](ObjectId id) { return shell.name_of(id); }, draw_text};
}

Scene show_room(Shell& shell) {
    Ui& ui = shell.ui();
    PlayScreenState& play = shell.play;
    const World world = shell.session.world();
    const bool reduced_motion = shell.settings.reduced_motion;
    const Look bars = shell.layers.main_look();
    play.room_margin = bars.room_margin;
    play.speech_margin = bars.speech_margin;
    play.view =
        RoomView(world, bars.room_margin.inside(ui.paint.screen()), ui.paint.pixels_per_unit(),
                 shell.pan + (reduced_motion ? Point{} : play.camera.lag()), !reduced_motion, shell.magnification);
    const std::optional<PlayingVideo> video = video_on(world, ObjectId::none);
    Scene scene = video ? show_screen_video(world, *video, play.view, ui.paint) : show_stage(shell, world);
    play.videos = scene.videos;
    update_spoken_lines(shell, scene);
    if (play.hand.item != ObjectId::none && world.quantity(play.hand.item, world.player()) == 0) play.hand = {};
    return scene;
}

void handle_play_input(Shell& shell, const Scene& scene) {
    Ui& ui = shell.ui();
    const World world = shell.session.world();
    const Situation now = situation(world);
    if (now == Situation::busy) handle_busy_input(shell, scene);
    if (now == Situation::free || now == Situation::walking) handle_player_control(shell, scene);
    if (now == Situation::screen && shell.play.hand.item != ObjectId::none &&
        (ui.consume_back() || ui.consume(Button::look)))
        empty_hand(shell);
    if (can_skip(world) && ui.consume(Button::back)) shell.session.skip();
    if (ui.consume(Button::back) || ui.consume(Button::pause)) shell.runner.open_menu("pause");
}

}  // namespace dogear::shell
