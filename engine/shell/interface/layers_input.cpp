// Turns presses on the layers into inputs. Dragging is in layers_drag.cpp.
#include <utf8.h>

#include "base/text.hpp"
#include "shell/interface/layers.hpp"
#include "shell/shell.hpp"

namespace dogear::shell {
namespace {

const Widget* first_scroller(const Widget& widget) {
    if (widget.overflows()) return &widget;
    for (const Widget& child : widget.children) {
        if (const Widget* found = first_scroller(child)) return found;
    }
    return nullptr;
}

void scroll_by(const Widget& scroller, double steps, bool by_pages = false) {
    ScrollState& scroll = *scroller.scroll;
    const double window = scroller.scrolls_sideways() ? scroller.inside.w : scroller.inside.h;
    // A step is a whole number of rows, so that a grid of slots stays lined up.
    const double pitch = scroller.type == ControlType::list && scroll.pitch <= window + scroller.look.gap
                             ? std::max(1.0, scroll.pitch)
                             : 1;
    const double step = pitch * std::max(1.0, by_pages ? std::floor(window * 0.8 / pitch)
                                                       : std::round(std::min(60.0, window / 2) / pitch));
    scroll.offset = std::clamp(scroll.offset + steps * step, 0.0, scroll.most);
}

}  // namespace

bool ScreenLayers::send(ObjectId control, const Input& input) {
    last_filled_.reset();
    if (!is_games(control)) {
        shell_.runner.send(input);
        return true;
    }
    if (!shell_.session.send(input).empty()) return false;
    // The handler starts at once, so that the next key or click finds the screen as it leaves it.
    shell_.session.tick(0);
    return true;
}

// One drag, or one run of typing, is one step to undo.
void ScreenLayers::fill(const WidgetKey& key, Value value) {
    const bool continues = last_filled_ == key;
    if (send(key.control, input::Fill{key.ref(), std::move(value), continues}) || continues) last_filled_ = key;
    shell_.ui().paint.redraw_in(0);
}

void ScreenLayers::finish_keyboard(const std::string& text) {
    const std::optional<Widget> field = std::exchange(keyboard_for_, std::nullopt);
    shell_.runner.close_menu();
    if (!field) return;
    auto end = text.begin();
    utf8::unchecked::advance(end, std::min(field->max_length, count_characters(text)));
    fill(field->key, std::string(text.begin(), end));
}

void ScreenLayers::play_sound_of(const Widget& widget) {
    const std::optional<std::string>& own = widget.look.sound;
    if (!own) shell_.play_ui_sound("click");
    if (own && !own->empty()) shell_.sound.audio_output().effect(*own, 0);
}

bool ScreenLayers::run_key_handler(const Layer& layer, const std::string& key) {
    const RoutineId handler =
        layer.active ? content_of(layer.screen).event(layer.screen, "press " + key) : RoutineId::none;
    if (handler == RoutineId::none) return false;
    if (is_games(layer.screen)) {
        send(layer.screen, input::KeyPress{key});
    } else {
        shell_.runner.start(handler, {key});
    }
    return true;
}

// An author's `on press` comes before the engine's own use of a key, and the game's before the interface's.
bool ScreenLayers::handle_key() {
    Ui& ui = shell_.ui();
    const World game = shell_.session.world();
    const Situation now = shell_.in_menu() ? Situation::ended : situation(game);
    const bool game_listens = now == Situation::free || now == Situation::walking || now == Situation::screen;
    const bool backs_out = (ui.press.button == Button::back || ui.press.button == Button::cancel) &&
                           shell_.play.hand.item == ObjectId::none;
    for (const std::string& key : {ui.press.key, std::string(backs_out ? "cancel" : "")}) {
        if (key.empty()) continue;
        const bool for_game = game_listens && key_handler(game, key) != RoutineId::none;
        if (for_game) send(ObjectId::game, input::KeyPress{key});
        if (for_game || std::any_of(layers_.rbegin(), layers_.rend(),
                                    [&](const Layer& layer) { return run_key_handler(layer, key); }))
            return true;
    }
    const bool clicks_outside = ui.press.button == Button::act && points_directly(ui.press.device) &&
                                hit_.layer == nullptr && shell_.play.hand.item == ObjectId::none;
    return clicks_outside && std::any_of(layers_.rbegin(), layers_.rend(),
                                         [&](const Layer& layer) { return run_key_handler(layer, "cancel"); });
}

bool ScreenLayers::handle_scrolling() {
    Ui& ui = shell_.ui();
    if (const Widget* under = hit_.scroller;
        under != nullptr && points_directly(ui.press.device) && ui.press.button == Button::act) {
        for (const std::size_t i : {0U, 1U}) {
            if (under->arrows.at(i).contains(ui.pointer.at) && ui.consume(Button::act))
                scroll_by(*under, i == 0 ? -1 : 1, true);
        }
    }
    // With the pointer on no list, the wheel and the page keys scroll the frontmost that has more to show.
    const Widget* scroller = hit_.scroller;
    for (auto layer = layers_.rbegin(); scroller == nullptr && layer != layers_.rend(); ++layer) {
        if (layer->active) scroller = first_scroller(layer->root);
    }
    if (scroller == nullptr) return false;
    // Where there is only text to read, so do the arrows.
    const bool only_text = !scroller->scrolls_sideways() &&
                           std::ranges::count(stops_, scroller, &Stop::scroller) == 0 && layers_.back().modal;
    const ScrollState& scroll = *scroller->scroll;
    const bool back = ui.consume(Button::scroll_up) || (only_text && scroll.offset > 0 && ui.consume(Button::up));
    const bool on =
        ui.consume(Button::scroll_down) || (only_text && scroll.offset < scroll.most && ui.consume(Button::down));
    if (back || on) scroll_by(*scroller, (back ? -1 : 1) * (ui.press.key.starts_with("page") ? 4 : 1));
    return back || on;
}

void ScreenLayers::handle_slider_keys(const Widget& slider) {
    Ui& ui = shell_.ui();
    const bool wheel_is_free = hit_.scroller == nullptr;
    const Button lower = slider.look.mirrored ? Button::right : Button::left;
    const Button raise = slider.look.mirrored ? Button::left : Button::right;
    const bool less = ui.consume(lower) || (wheel_is_free && ui.consume(Button::scroll_down));
    const bool more = ui.consume(raise) || (wheel_is_free && ui.consume(Button::scroll_up));
    // Crossing a long range takes no more than two hundred presses.
    const SliderRange& range = slider.range;
    const double stride = range.step * std::max(1.0, std::floor((range.max - range.min) / range.step / 100));
    const double wanted = range.nearest(slider.bound.number() + (more ? stride : -stride));
    if ((less || more) && wanted != slider.bound.number()) fill(slider.key, wanted);
}

// Enter in a field presses the button that has `focus`.
void ScreenLayers::submit_field() {
    const auto button = std::ranges::find_if(
        stops_, [](const Stop& stop) { return stop.widget->takes_focus && stop.widget->type != ControlType::field; });
    memory_.typing.reset();
    if (button != stops_.end()) return press_widget(*button->widget);
    // With none, it goes on to the next control.
    shell_.ui().press.button = points_directly(shell_.ui().pointer.moved_by) ? Button::none : Button::next;
}

void ScreenLayers::press_widget(const Widget& widget) {
    Ui& ui = shell_.ui();
    const ObjectId id = widget.key.control;
    const Content& content = content_of(id);
    const ObjectId item = shell_.play.hand.item;
    if (item != ObjectId::none && click_handler(content, id, item) != RoutineId::none) {
        play_sound_of(widget);
        empty_hand(shell_);
        send(id, input::Click{widget.key.ref(), item});
    } else if (widget.type == ControlType::field && ui.press.device == Device::gamepad) {
        keyboard_for_ = widget;
        shell_.runner.open_menu("keyboard");
    } else if (widget.type == ControlType::field) {
        memory_.typing = widget.key;
    } else if (widget.draggable && click_handler(content, id) == RoutineId::none) {
        pick_up(widget);
    } else if (widget.type != ControlType::slider) {
        play_sound_of(widget);
        send(id, input::Click{widget.key.ref()});
    }
}

void ScreenLayers::handle_press() {
    Ui& ui = shell_.ui();
    if (auto typed = std::exchange(typed_, std::nullopt)) return fill(typed->first, std::move(typed->second));
    if (!memory_.typing && !grab_ && ui.press.button != Button::none && !is_arrow(ui.press.button))
        last_filled_.reset();
    follow_grab();
    if (handle_carrying()) return;
    const Widget* const hot = hit_.widget;
    const Widget* const field = memory_.typing ? usable_widget(*memory_.typing) : nullptr;
    if (field != nullptr && !field->takes_focus && ui.consume_back()) {
        memory_.typing.reset();
        if (hot == field && !points_directly(ui.pointer.moved_by)) ui.press.button = Button::next;
        return;
    }
    const bool on_a_button = hot != nullptr && hot != field && !points_directly(ui.pointer.moved_by);
    if (field != nullptr && ui.press.device == Device::keyboard && !on_a_button && ui.consume(Button::act))
        return submit_field();
    if (handle_key()) {
        // If that has opened an inventory, the focus goes to it even though the mouse was in use.
        if (ui.press.button == Button::inventory) ui.pointer.moved_by = ui.press.device;
        ui.press = {};
        return;
    }
    if (hot != nullptr && hot->type == ControlType::slider) handle_slider_keys(*hot);
    if (move_focus_within_scroller() || handle_scrolling()) return;
    if (ui.press.button == Button::inventory) focus_first_item();
    if (hot != nullptr && hot->target != ObjectId::none) return point_at_target(shell_, hot->target);
    if (hot != nullptr && hot->draggable && ui.consume(Button::look)) return pick_up(*hot);
    if (ui.press.button != Button::act) return;

    memory_.typing.reset();
    if (points_directly(ui.press.device) && (hot != nullptr || hit_.scroller != nullptr)) {
        ui.pointer.grabbed_at = ui.pointer.grabbed_at.value_or(ui.pointer.at);
        begin_grab();
        follow_grab();
    }
    // Whether a press on something draggable is a click is not known until the button is let go.
    const bool undecided = grab_ && grab_->kind == Grab::Kind::drag && ui.pointer.down;
    if (!ui.pointer.down) ui.pointer.grabbed_at.reset();
    if ((hot != nullptr || hit_.scroller != nullptr) && ui.consume(Button::act) && hot != nullptr && !undecided)
        press_widget(*hot);
}

}  // namespace dogear::shell
