// Dragging: sliders, scroll bars, a finger on a list, and drag and drop.
//
// Something draggable can also be carried, which needs no held button: a click, a tap or Enter picks it up, and the
// next one drops it. That is how a keyboard and a gamepad drag.
#include "shell/interface/layers.hpp"
#include "shell/shell.hpp"
#include "shell/widgets/draw_widgets.hpp"

namespace dogear::shell {
namespace {

Widget without_entries(const Widget& scroller) {
    return {.type = scroller.type,
            .key = scroller.key,
            .look = scroller.look,
            .scroll = scroller.scroll,
            .inside = scroller.inside,
            .bar = scroller.bar};
}

}  // namespace

void ScreenLayers::begin_grab() {
    const Pointer& pointer = shell_.ui().pointer;
    const Point from = *pointer.grabbed_at;
    const Hit hit = hit_at(from);
    const Widget* const scroller = hit.scroller;
    const Widget* const track = hit.widget != nullptr ? part_of(*hit.widget, Widget::Shows::slider_track) : nullptr;
    // A finger that sets out along a list scrolls it, whatever it landed on.
    const Point way = pointer.at - from;
    const bool swipes = scroller != nullptr && pointer.swiped_to.has_value();
    const bool along = swipes && (std::abs(way.x) > std::abs(way.y)) == scroller->scrolls_sideways();
    grab_ = Grab{};
    last_filled_.reset();
    if (pointer.swiped_to && hit.widget != nullptr && hit.widget->key == memory_.carried) {
        grab_ = {Grab::Kind::drag, *hit.widget, 0, true};  // a long press has picked it up
    } else if (scroller != nullptr && scroller->bar.contains(from)) {
        const RectF thumb = thumb_of(*scroller);
        grab_ = {Grab::Kind::scroll_bar, without_entries(*scroller),
                 from.y >= thumb.y && from.y < thumb.bottom() ? from.y - thumb.y : thumb.h / 2};
    } else if (!along && track != nullptr && from.x > track->rect.x - 8 && from.x < track->rect.right() + 8) {
        grab_ = {Grab::Kind::slider, *track};
        grab_->widget.key = hit.widget->key;
    } else if (!along && hit.widget != nullptr && hit.widget->draggable && !memory_.carried) {
        grab_ = {Grab::Kind::drag, *hit.widget};
    } else if (swipes) {
        grab_ = {Grab::Kind::swipe, without_entries(*scroller), scroller->scroll->offset};
    }
}

void ScreenLayers::follow_grab() {
    constexpr double wobble = 6;
    Ui& ui = shell_.ui();
    if (!ui.pointer.grabbed_at) {
        if (grab_ && grab_->kind == Grab::Kind::drag && grab_->moved)
            memory_.carried.reset();  // the window lost the mouse
        return grab_.reset();
    }
    if (!grab_) begin_grab();
    Widget& widget = grab_->widget;
    const Point at = ui.pointer.at;
    const Point way = at - *ui.pointer.grabbed_at;
    if (at == Pointer().at) return;  // it has left the window
    const auto scroll_to = [&](double offset) {
        const double within = std::clamp(offset, 0.0, widget.scroll->most);
        if (std::exchange(widget.scroll->offset, within) != within) ui.paint.redraw_in(0);
    };
    if (grab_->kind == Grab::Kind::slider) {
        const RectF path = knob_path(ui.paint, widget);
        const double share = (widget.look.mirrored ? path.right() - at.x : at.x - path.x) / path.w;
        const Value wanted = widget.range.nearest(widget.range.min + share * (widget.range.max - widget.range.min));
        if (std::exchange(widget.bound, wanted) != wanted) fill(widget.key, wanted);
    } else if (grab_->kind == Grab::Kind::scroll_bar) {
        scroll_to(widget.scroll->most * (at.y - grab_->offset - widget.bar.y) /
                  std::max(1.0, widget.bar.h - thumb_of(widget).h));
    } else if (grab_->kind == Grab::Kind::swipe) {
        scroll_to(grab_->offset - (!widget.scrolls_sideways() ? way.y : widget.look.mirrored ? -way.x : way.x));
    } else if (grab_->kind == Grab::Kind::drag && !grab_->moved && length(way) > wobble) {
        grab_->moved = true;
        pick_up(widget);
    }
}

void ScreenLayers::pick_up(const Widget& widget) {
    play_sound_of(widget);
    carried_ = widget;
    memory_.carried = widget.key;
    shell_.ui().paint.redraw_in(0);
}

// Returns whether the press has been dealt with.
bool ScreenLayers::handle_carrying() {
    Ui& ui = shell_.ui();
    const bool released = ui.press.button == Button::release;
    const std::optional<Grab> grab = released ? std::exchange(grab_, std::nullopt) : std::nullopt;
    if (released) ui.pointer.grabbed_at.reset();
    const bool was_held = grab && grab->kind == Grab::Kind::drag;
    if (was_held && !grab->moved) {
        if (const Widget* widget = usable_widget(grab->widget.key)) press_widget(*widget);
        return true;
    }
    if (memory_.carried && std::ranges::none_of(layers_, [&](const Layer& layer) {
            return layer.active && is_games(layer.screen) == is_games(memory_.carried->control);
        }))
        memory_.carried.reset();
    if (!memory_.carried) carried_.reset();
    const bool drops = memory_.carried && (was_held || ui.consume(Button::act));
    if (!drops && !(memory_.carried && (ui.consume_back() || ui.consume(Button::look)))) return false;

    const WidgetKey dragged = *std::exchange(memory_.carried, std::nullopt);
    carried_.reset();
    const Widget* const onto = drops && hit_.widget != nullptr && hit_.widget->key != dragged ? hit_.widget : nullptr;
    if (onto != nullptr &&
        drop_handler(content_of(onto->key.control), dragged.control, onto->key.control) != RoutineId::none) {
        play_sound_of(*onto);
        send(dragged.control, input::Drop{dragged.ref(), onto->key.ref()});
    } else if (onto != nullptr && !was_held) {
        pick_up(*onto);
    }
    return true;
}

}  // namespace dogear::shell
