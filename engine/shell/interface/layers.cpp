// Decides which screens are in view and which of them take input, and lays them out.
#include "shell/interface/layers.hpp"

#include "session/notices.hpp"
#include "shell/interface/speech_placer.hpp"
#include "shell/shell.hpp"

namespace dogear::shell {
namespace {

bool hides_any(const Widget& widget, RectF rect) {
    const RectF shared = widget.rect.intersection(rect);
    return (widget.look.has_background() && shared.w > 0 && shared.h > 0) ||
           std::ranges::any_of(widget.children, [&](const Widget& child) { return hides_any(child, rect); });
}

std::int64_t order_of(const Content& content, ObjectId screen) {
    const Value given = content.control(screen).fixed(Attr::layer);
    return !given.is_none() ? given.whole() : content.in_interface(screen) ? layer_order::bars : 0;
}

// The control of the same name after a reload, or none.
ObjectId same_control(const Content& before, ObjectId id, const Content& after) {
    const ObjectId screen = after.find(Kind::screen, before[before[id].parent].id);
    return screen == ObjectId::none ? screen : after.child(screen, before[id].id);
}

}  // namespace

void ScreenLayers::reset() {
    const std::shared_ptr<const Content> before = std::exchange(interface_, shell_.runner.content());
    std::map<WidgetKey, ScrollState> scrolls;
    for (const auto& [key, scroll] : memory_.scrolls)
        scrolls[{same_control(*before, key.control, *interface_), key.entries}] = scroll;
    were_active_.clear();
    layers_.clear();
    stops_.clear();
    hit_ = {};
    memory_ = {.scrolls = std::move(scrolls)};
    placers_.clear();
    presences_.clear();
    has_drawn_ = false;
    reported_.clear();
    beside_bars_.clear();
    fields_.clear();
    keyboard_for_.reset();
    last_filled_.reset();
    grab_.reset();
    carried_.reset();
}

bool ScreenLayers::is_games(ObjectId id) const { return !interface_->in_interface(id); }

const Content& ScreenLayers::content_of(ObjectId id) const { return is_games(id) ? *shell_.content() : *interface_; }

Stylist ScreenLayers::stylist() const {
    return {shell_.ui(), shell_.runner.content()->styles, shell_.settings.text_size};
}

void ScreenLayers::with_builder(bool of_game, const std::function<void(WidgetBuilder&)>& use) {
    const World world = of_game ? shell_.session.world() : shell_.runner.world();
    ScreenReader reader(world, of_game ? shell_.session.context() : shell_.runner.context());
    const auto playback = [this](const Value& line) { return playback_of(shell_, line); };
    const auto report = [this, of_game](const Diagnostic& error) {
        if (!reported_.insert(fmt::format("{}:{}:{}", error.file, error.line, error.column)).second) return;
        if (!of_game) return shell_.runner.fail(error);
        shell_.options.log_diagnostic(error);
        shell_.show_notice(notice::script_error, {error.text()});
    };
    WidgetBuilder builder{world, reader, shell_.ui(), stylist(), memory_, shell_.play.hand.item, playback, report};
    use(builder);
    if (!of_game || shell_.running()) shell_.ui().paint.redraw_in(builder.next_change_in);
}

Look ScreenLayers::main_look() {
    if (interface_ != shell_.runner.content()) reset();
    Look look;
    with_builder(false, [&](WidgetBuilder& builder) { look = builder.look_of_screen(shell_.runner.main_screen()); });
    return look;
}

std::vector<ScreenLayers::Layer> ScreenLayers::layers_in_view() const {
    const World game = shell_.session.world();
    const std::vector<ObjectId> menus = shell_.runner.menus();
    const bool playing = shell_.phase() == Phase::play;
    const Situation now = playing ? situation(game) : Situation::free;
    const bool in_control = now == Situation::free || now == Situation::walking;
    const bool scene = playing && in_scene(game);
    const bool bars_hidden = playing && interface_is_hidden(game);
    const auto hides = [&](ObjectId screen) {
        return content_of(screen).control(screen).fixed(Attr::hide_in_scenes) == Value(true);
    };

    std::vector<Layer> layers;
    const std::vector<ObjectId> called = playing ? called_screens(game) : std::vector<ObjectId>();
    for (const ObjectId screen : playing ? kept_screens(game) : std::vector<ObjectId>()) {
        if (!(scene && hides(screen)) && std::ranges::count(called, screen) == 0)
            layers.push_back({screen, order_of(game.content, screen), in_control});
    }
    // The bars stay over a called screen that items can be used on.
    for (const ObjectId screen : called)
        layers.push_back({screen, bars_hidden ? layer_order::called : layer_order::under_bars,
                          now == Situation::screen && screen == called.back(), true});
    for (const ObjectId screen : kept_screens(shell_.runner.world())) {
        if ((bars_hidden && hides(screen)) || std::ranges::count(menus, screen) > 0) continue;
        const std::int64_t order = order_of(*interface_, screen);
        layers.push_back({screen, order, now != Situation::busy && (order > layer_order::called || !bars_hidden)});
    }
    if (playing && video_on(game, ObjectId::none))
        std::erase_if(layers,
                      [&](const Layer& one) { return is_games(one.screen) || one.order <= layer_order::called; });
    std::ranges::stable_sort(layers, {}, &Layer::order);

    if (menus.empty()) return layers;
    for (Layer& layer : layers) layer.active = false;
    std::size_t first = menus.size() - 1;
    while (first > 0 && interface_->control(menus[first]).fixed(Attr::over_menu) == Value(true)) --first;
    for (const ObjectId menu : std::span(menus).subspan(first))
        layers.push_back({menu, layer_order::menus, menu == menus.back(), true, true});
    return layers;
}

// A screen that is kept in a corner moves aside for the bars. It stays there, so that it does not jump when they hide.
void ScreenLayers::keep_clear_of_bars(const Scene* scene) {
    const auto bars = std::ranges::find(layers_, shell_.runner.main_screen(), &Layer::screen);
    for (Layer& layer : layers_) {
        const Widget& root = layer.root;
        const bool can_move = is_games(layer.screen) && !layer.modal && !root.look.is_free() &&
                              root.rect.h < shell_.ui().paint.screen().h / 2;
        if (can_move && bars != layers_.end() && hides_any(bars->root, root.rect) &&
            beside_bars_.insert(layer.screen).second)
            build(layer, scene);
    }
}

void ScreenLayers::keep_speech_clear(const Scene* scene) {
    PlayScreenState& play = shell_.play;
    play.keep_clear.clear();
    if (scene == nullptr || shell_.in_menu()) return;
    play.keep_clear = faces_in(shell_.session.world(), *scene, play.lines);
    const auto speech = std::ranges::find(layers_, shell_.runner.screen("speech"), &Layer::screen);
    if (speech == layers_.end()) return;
    const Painter& paint = shell_.ui().paint;
    std::vector<Obstacle> fixed = play.keep_clear;
    for (auto layer = layers_.begin(); layer != layers_.end(); ++layer) {
        if (layer != speech)
            add_panels(layer->root, paint.screen(), layer > speech ? Obstacle::panel_over : Obstacle::panel_under,
                       fixed);
    }
    std::vector<Obstacle> all = fixed;
    while (!place_speech(speech->root, space_for(speech->screen), paint, play.lines, all) && build(*speech, scene))
        all = fixed;
    play.keep_clear.insert(play.keep_clear.end(), all.begin() + std::ssize(fixed), all.end());
}

RectF ScreenLayers::space_for(ObjectId screen) {
    if (beside_bars_.contains(screen))
        return shell_.play.speech_margin.inside(shell_.play.room_margin.inside(shell_.ui().paint.screen()));
    if (screen != shell_.runner.screen("speech") || shell_.phase() != Phase::play) return shell_.ui().paint.screen();
    const RectF room = shell_.play.view.viewport();
    return interface_is_hidden(shell_.session.world()) ? room : shell_.play.speech_margin.inside(room);
}

// A screen that is too large for the window, as with a large text size, is made again at a smaller scale.
bool ScreenLayers::build(Layer& layer, const Scene* scene) {
    constexpr double smallest = 0.4;
    constexpr int most_tries = 5;
    const auto choose_place = [&](const Widget& widget, const std::vector<RectF>& places) -> std::size_t {
        if (scene == nullptr) return 0;
        const Ticks speaking = !scene->lines.empty() && scene->lines.back().foreground ? scene->lines.back().began : 0;
        return placers_[widget.key.control].choose(shell_.session.world(), *scene, places,
                                                   shell_.play.answers + speaking);
    };
    bool is_there = true;
    with_builder(is_games(layer.screen), [&](WidgetBuilder& builder) {
        for (int tries = 0; tries < most_tries; ++tries) {
            std::optional<Widget> root = builder.screen(layer.screen);
            is_there = root.has_value();
            if (!root) return;
            layer.root = std::move(*root);
            WidgetLayout layout{shell_.ui(), space_for(layer.screen), choose_place};
            const double fit = layout.lay_out(layer.root);
            const bool shrinks = fit < 1 && builder.stylist.scale > smallest;
            if (!shrinks && !layout.unsettled) return;
            if (shrinks) builder.stylist.scale = std::max(smallest, builder.stylist.scale * std::max(0.75, fit - 0.01));
        }
    });
    if (!is_there) placers_.erase(layer.screen);
    return is_there;
}

void ScreenLayers::arrange(const Scene* scene) {
    if (interface_ != shell_.runner.content()) reset();
    Ui& ui = shell_.ui();
    PlayScreenState& play = shell_.play;
    const Situation now = scene != nullptr ? situation(shell_.session.world()) : Situation::ended;
    const bool points_into_room = (now == Situation::free || now == Situation::walking) && !shell_.in_menu();

    // What is under the pointer changes how it looks, and what a sentence says. So a change means building again.
    for (int tries = 0; tries < 2; ++tries) {
        memory_.scrollers_built.clear();
        hit_ = {};
        stops_.clear();
        layers_ = layers_in_view();
        std::erase_if(layers_, [&](Layer& layer) { return !build(layer, scene); });
        keep_clear_of_bars(scene);
        keep_speech_clear(scene);
        note_layers();
        hit_ = hit_at(ui.pointer.at);
        ui.covered = hit_.layer != nullptr || std::ranges::any_of(layers_, &Layer::modal);

        const std::optional<WidgetKey> hot = hit_.widget != nullptr ? std::optional(hit_.widget->key) : std::nullopt;
        const ObjectId pointed = ui.covered || !points_into_room
                                     ? pointed_target()
                                     : thing_at(shell_.session.world(), *scene, ui.pointer.at);
        const std::optional<WidgetKey> was_typing = memory_.typing;
        if (hot && hot != memory_.hot && !hit_.widget->look.hover_sound.empty())
            shell_.sound.audio_output().effect(hit_.widget->look.hover_sound, 0);
        const bool same = std::exchange(memory_.hot, hot) == hot;
        choose_typing_field();
        if (std::exchange(play.pointed_at, pointed) == pointed && same && was_typing == memory_.typing) break;
    }
    // A screen that comes back starts from the top again.
    std::erase_if(memory_.scrolls, [&](const auto& entry) {
        return !grab_ && !carried_ && !memory_.scrollers_built.contains(entry.first);
    });
    if (hit_.widget != nullptr && !hit_.widget->look.cursor.empty()) ui.cursor.name = hit_.widget->look.cursor;
}

}  // namespace dogear::shell
