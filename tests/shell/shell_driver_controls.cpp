// The part of ShellDriver that finds controls by name, and works them with each device.
#include <fmt/ranges.h>

#include <deque>

#include "shell_driver.hpp"

namespace dogear::shell {
namespace {

std::string own_text(const Widget& widget) {
    if (widget.shows == Widget::Shows::typing) return widget.bound.text();
    const Widget* part = widget.shows == Widget::Shows::text ? &widget : nullptr;
    for (const Widget& child : widget.children) {
        if (part == nullptr && child.key.control == ObjectId::none && child.shows == Widget::Shows::text) part = &child;
    }
    return part != nullptr ? string_of(part->text) : "";
}

// `outer` holds what a control takes from those round it.
void list_controls(const Content& content, const Widget& widget, ShownControl outer, std::vector<ShownControl>& all) {
    if (widget.key.control == ObjectId::none) return;
    const Object& object = content[widget.key.control];
    const Widget* track = part_of(widget, Widget::Shows::slider_track);
    all.push_back({object.kind == Kind::screen ? object.id : content[object.parent].id + "." + object.id,
                   widget.key.entries, own_text(widget), widget.rect, outer.window, outer.scrolls_sideways,
                   outer.usable && widget.pressable, track != nullptr, track != nullptr ? track->rect : RectF{},
                   widget.scroll != nullptr ? widget.scroll->offset : 0, widget.bar, widget.arrows});
    if (widget.overflows()) {
        outer.window = widget.inside;
        outer.scrolls_sideways = widget.scrolls_sideways();
    }
    for (const Widget& child : widget.children) list_controls(content, child, outer, all);
}

// The first press of the shortest way between two focus stops. Left and right do not leave a slider.
std::optional<Button> first_arrow(const std::vector<RectF>& stops, const std::vector<RectF>& sliders, Point from,
                                  const std::function<bool(Point)>& is_goal) {
    std::deque<std::pair<Point, Button>> open{{from, Button::none}};
    std::vector<Point> seen{from};
    for (; !open.empty(); open.pop_front()) {
        const Point at = open.front().first;
        const Button first = open.front().second;
        if (first != Button::none && is_goal(at)) return first;
        const bool slides = std::ranges::any_of(sliders, [&](const RectF& rect) { return rect.contains(at); });
        for (const Button arrow : {Button::down, Button::up, Button::right, Button::left}) {
            const std::optional<Point> next = next_focus_stop(stops, at, arrow);
            if (!next || (slides && arrow >= Button::left) || std::ranges::count(seen, *next) > 0) continue;
            seen.push_back(*next);
            open.emplace_back(*next, first == Button::none ? arrow : first);
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<ShownControl> ShellDriver::controls() {
    shell.frame();
    std::vector<ShownControl> all;
    shell.layers.for_each_screen([&](const Widget& root, bool active) {
        list_controls(*shell.runner.content(), root, {.window = shell.ui().paint.screen(), .usable = active}, all);
    });
    return all;
}

ShownControl ShellDriver::control(const std::string& name, const Entries& entries) {
    for (const ShownControl& one : controls()) {
        if (one.name == name && one.entries == entries) return one;
    }
    fail("{} {} is not shown; the menus are [{}], and the log has [{}]", name, fmt::join(entries, " "),
         fmt::join(menus(), ", "), fmt::join(logged, "\n"));
}

bool ShellDriver::shows(const std::string& name, const Entries& entries) {
    return std::ranges::any_of(controls(),
                               [&](const ShownControl& one) { return one.name == name && one.entries == entries; });
}

std::vector<std::string> ShellDriver::texts() {
    std::vector<std::string> all;
    for (const ShownControl& one : controls()) {
        if (!one.text.empty()) all.push_back(one.text);
    }
    return all;
}

std::vector<std::string> ShellDriver::menus() const {
    std::vector<std::string> ids;
    for (const ObjectId menu : shell.runner.menus()) ids.push_back((*shell.runner.content())[menu].id);
    return ids;
}

std::string ShellDriver::latest_notice() const {
    return shell.notices.all().empty() ? "" : string_of(shell.notices.all().back().text);
}

void ShellDriver::tap(Point at) {
    shell.clock += 1;  // so that it is no double tap
    finger(FingerEvent::Phase::down, at);
    finger(FingerEvent::Phase::up, at);
}

void ShellDriver::mouse_down(Point at) {
    point_at(at);
    shell.ui().pointer.down = true;
    press(Button::act, Device::mouse);
}

void ShellDriver::mouse_up() {
    press(Button::release, Device::mouse);
    shell.ui().pointer.down = false;
    shell.ui().pointer.grabbed_at.reset();
}

void ShellDriver::drag(Point from, Point to) {
    const bool by_finger = device == Device::touch;
    by_finger ? finger(FingerEvent::Phase::down, from) : mouse_down(from);
    for (const Point at : {from + (to - from) * 0.5, to}) {
        by_finger ? finger(FingerEvent::Phase::moved, at) : point_at(at);
        shell.frame();
    }
    by_finger ? finger(FingerEvent::Phase::up, to) : mouse_up();
}

// One press, turn of the wheel or swipe.
void ShellDriver::step_toward(const ShownControl& wanted) {
    const Point goal = wanted.rect.centre();
    const Point middle = wanted.window.centre();
    const bool onward = wanted.scrolls_sideways ? goal.x > middle.x : goal.y > middle.y;
    if (device == Device::keyboard) return press(Button::next);
    if (device == Device::touch) {
        const Point way = wanted.scrolls_sideways ? Point{wanted.window.w, 0} : Point{0, wanted.window.h};
        return drag(middle, middle + way * (onward ? -0.45 : 0.45));
    }
    if (device == Device::mouse) {
        point_at(middle);
        return press(onward ? Button::scroll_down : Button::scroll_up, device);
    }
    // In the room a gamepad's player uses the stick, and otherwise the D-pad.
    Ui& ui = shell.ui();
    if (!shell.in_menu() && !in_scene(session.world()) && wanted.in_view()) return ui.move_pointer(goal, device);
    const auto is_goal = [&](Point at) {
        return wanted.in_view()
                   ? distance(at, goal) < 1 ||
                         (wanted.rect.contains(at) && std::ranges::count(ui.focus_stops, goal, &RectF::centre) == 0)
                   : wanted.window.contains(at);
    };
    const Button along =
        wanted.scrolls_sideways ? (onward ? Button::right : Button::left) : (onward ? Button::down : Button::up);
    if (!wanted.in_view() && is_goal(ui.pointer.at)) return press(along, device);
    std::vector<RectF> sliders;
    for (const ShownControl& one : controls()) {
        if (one.is_slider && one.usable) sliders.push_back(one.rect.intersection(one.window));
    }
    press(first_arrow(ui.focus_stops, sliders, ui.pointer.at, is_goal).value_or(Button::down), device);
}

Point ShellDriver::reach(const std::string& name, const Entries& entries) {
    if (device == Device::mouse) point_at(shell.ui().pointer.at);
    if (device == Device::gamepad) shell.ui().pointer.moved_by = device;
    for (int tries = 0; tries < 120; ++tries) {
        const ShownControl wanted = control(name, entries);
        const Point at = wanted.rect.intersection(wanted.window).centre();
        const Pointer& pointer = shell.ui().pointer;
        if (wanted.in_view() && device == Device::mouse) point_at(at);
        if (wanted.in_view() &&
            (device == Device::touch || (pointer.moved_by == device && distance(pointer.at, at) < 1)))
            return at;
        step_toward(wanted);
    }
    fail("{} {} cannot be reached", name, fmt::join(entries, " "));
}

void ShellDriver::press_at(Point at) {
    if (device == Device::touch) return tap(at);
    if (device != Device::mouse) return press(Button::act, device);
    mouse_down(at);
    mouse_up();
}

void ShellDriver::use(const std::string& name, const Entries& entries) { press_at(reach(name, entries)); }

void ShellDriver::use_thing(const std::string& path) {
    const Point at = click_point(path);
    if (device == Device::keyboard) tab_to(path);
    if (device == Device::gamepad) shell.ui().move_pointer(at, device);
    press_at(at);
}

}  // namespace dogear::shell
