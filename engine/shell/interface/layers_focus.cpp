// Finds what is under the pointer, and where the keyboard's focus can go.
#include "shell/interface/layers.hpp"
#include "shell/shell.hpp"

namespace dogear::shell {
namespace {

bool is_solid(const Widget& widget) { return widget.look.solid.value_or(widget.look.has_background()); }

}  // namespace

bool ScreenLayers::is_usable(const Layer& layer, const Widget& widget) const {
    if (!widget.pressable) return false;
    if (!layer.active)
        return widget.always && shell_.runner.menus().empty() && points_directly(shell_.ui().pointer.moved_by);
    const ObjectId id = widget.key.control;
    return !memory_.carried || widget.draggable ||
           drop_handler(content_of(id), memory_.carried->control, id) != RoutineId::none;
}

// Returns whether the point has met something that hides what is behind.
bool ScreenLayers::find_hit(const Layer& layer, const Widget& widget, Point at, Hit& hit) const {
    const bool clipped = (widget.overflows() || widget.type == ControlType::pane) && !widget.inside.contains(at);
    const bool in_child = !clipped && std::any_of(widget.children.rbegin(), widget.children.rend(),
                                                  [&](const Widget& child) { return find_hit(layer, child, at, hit); });
    if (!widget.rect.contains(at)) return in_child;
    const bool usable = is_usable(layer, widget);
    if (hit.widget == nullptr && usable) hit.widget = &widget;
    if (hit.tipped == nullptr && !widget.tooltip.empty() && (layer.active || usable)) hit.tipped = &widget;
    if (hit.scroller == nullptr && widget.overflows() && layer.active) hit.scroller = &widget;
    return in_child || widget.pressable || is_solid(widget) || widget.overflows() || hit.tipped == &widget;
}

ScreenLayers::Hit ScreenLayers::hit_at(Point at) const {
    for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
        if (Hit hit{&*layer}; find_hit(*layer, layer->root, at, hit)) return hit;
        if (layer->modal) break;
    }
    return {};
}

void ScreenLayers::note_widgets(const Layer& layer, const Widget& widget, const Widget* scroller) {
    Ui& ui = shell_.ui();
    const RectF seen = scroller != nullptr ? widget.rect.intersection(scroller->inside) : widget.rect;
    const bool in_view = seen.w > widget.rect.w / 3 && seen.h > widget.rect.h / 3;
    if (in_view && (widget.pressable || is_solid(widget))) ui.covers.push_back(seen);
    if (in_view && (widget.type == ControlType::button ? layer.active : is_usable(layer, widget)))
        ui.button_faces.push_back(seen);
    if (layer.active && is_usable(layer, widget) && widget.look.focusable) {
        stops_.push_back({&widget, scroller});
        if (in_view) ui.focus_stops.push_back(seen);
        // A field that has the focus takes the keyboard wherever the pointer is, so the pointer goes to a button. A
        // gamepad has to press the field itself.
        const bool is_field = widget.type == ControlType::field;
        const bool preferred = is_field == (ui.pointer.moved_by == Device::gamepad);
        if (in_view && widget.takes_focus && (preferred || !ui.default_focus)) ui.default_focus = seen.centre();
    }
    const std::size_t stops_before = stops_.size();
    const std::size_t seen_before = ui.focus_stops.size();
    for (const Widget& child : widget.children) note_widgets(layer, child, widget.overflows() ? &widget : scroller);
    // A pane whose stops are all out of view is a stop itself, and the next key scrolls to them.
    if (widget.overflows() && stops_.size() > stops_before && ui.focus_stops.size() == seen_before)
        ui.focus_stops.push_back(widget.inside);
}

// The Shell puts the focus on a menu or a question. Here it goes to any other screen that appears over the bars, if
// that has a control with `focus`.
void ScreenLayers::note_layers() {
    Ui& ui = shell_.ui();
    ui.focus_stops.clear();
    ui.covers.clear();
    ui.button_faces.clear();
    std::optional<Point> frontmost;
    const std::set<ObjectId> before = std::exchange(were_active_, {});
    for (const Layer& layer : layers_) {
        ui.default_focus.reset();
        note_widgets(layer, layer.root, nullptr);
        if (layer.active) were_active_.insert(layer.screen);
        if (!ui.default_focus) continue;
        frontmost = ui.default_focus;
        if (!before.contains(layer.screen) && !layer.modal && layer.order > layer_order::bars &&
            !points_directly(ui.pointer.moved_by))
            ui.move_pointer(*frontmost, ui.pointer.moved_by);
    }
    ui.default_focus = frontmost;
}

// Money is the last resort.
void ScreenLayers::focus_first_item() {
    Ui& ui = shell_.ui();
    const World game = shell_.session.world();
    for (const bool money : {false, true}) {
        for (const Stop& stop : stops_) {
            const ObjectId target = stop.widget->target;
            const Point at = stop.widget->rect.centre();
            if (target != ObjectId::none && game.content[target].kind == Kind::item &&
                game.get(target, Key::money).truth() == money &&
                (stop.scroller == nullptr || stop.scroller->inside.contains(at)))
                return ui.move_pointer(at, ui.press.device);
        }
    }
}

const Widget* ScreenLayers::usable_widget(const WidgetKey& key) const {
    const auto found =
        std::ranges::find(stops_, key, [](const Stop& stop) -> const WidgetKey& { return stop.widget->key; });
    return found != stops_.end() ? found->widget : nullptr;
}

// A field takes the keyboard if it has been clicked, if the keyboard's focus is on it, or if it has `focus`.
void ScreenLayers::choose_typing_field() {
    const Ui& ui = shell_.ui();
    const bool on_field = hit_.widget != nullptr && hit_.widget->type == ControlType::field;
    if (ui.pointer.moved_by == Device::keyboard && hit_.widget != nullptr)
        memory_.typing = on_field ? memory_.hot : std::nullopt;
    if (memory_.typing && usable_widget(*memory_.typing) != nullptr) return;
    const auto first = std::ranges::find_if(
        stops_, [](const Stop& stop) { return stop.widget->type == ControlType::field && stop.widget->takes_focus; });
    memory_.typing = first != stops_.end() ? std::optional(first->widget->key) : std::nullopt;
}

// Moves the focus to the next stop of the list or pane that it is in, and scrolls to that.
bool ScreenLayers::move_focus_within_scroller() {
    Ui& ui = shell_.ui();
    const auto here = hit_.widget != nullptr ? std::ranges::find(stops_, hit_.widget, &Stop::widget)
                                             : std::ranges::find(stops_, hit_.scroller, &Stop::scroller);
    if (here == stops_.end() || here->scroller == nullptr || !is_navigation(ui.press.button) ||
        points_directly(ui.pointer.moved_by))
        return false;
    std::vector<RectF> rects;
    for (const Stop& stop : stops_) {
        if (stop.scroller == here->scroller) rects.push_back(stop.widget->rect);
    }
    const RectF from = here->widget->rect;
    const bool wraps = ui.press.button == Button::next
                           ? rects.back().centre() == from.centre()
                           : ui.press.button == Button::previous && rects.front().centre() == from.centre();
    const std::optional<Point> to = hit_.widget == nullptr ? from.centre()
                                    : wraps                ? std::nullopt
                                                           : next_focus_stop(rects, from.centre(), ui.press.button);
    if (!to) return false;
    const RectF rect = *std::ranges::find(rects, *to, &RectF::centre);
    const Point moved = scroll_into_view(*here->scroller, rect);
    ui.move_pointer(
        RectF{rect.x + moved.x, rect.y + moved.y, rect.w, rect.h}.intersection(here->scroller->inside).centre(),
        ui.press.device);
    return ui.consume(ui.press.button);
}

}  // namespace dogear::shell
