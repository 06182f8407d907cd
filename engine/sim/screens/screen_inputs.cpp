#include "sim/screens/screen_inputs.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace dogear {
namespace {

RoutineId control_handler(const Content& content, ObjectId control, std::string_view trigger, ObjectId item) {
    for (const Handler& handler : content[control].handlers) {
        if (handler.trigger == trigger && handler.item == item) return handler.routine;
    }
    return RoutineId::none;
}

// The screens, rooms and game whose `on press` is heard, in order.
std::vector<ObjectId> key_listeners(const World& world) {
    std::vector<ObjectId> listeners = screens_taking_input(world);
    if (called_screens(world).empty() && !world.content.is_interface())
        listeners.insert(listeners.end(), {world.room(), ObjectId::game});
    return listeners;
}

// Finds the controls that inputs name. Throws an Error for one that is not there.
class ControlFinder {
public:
    ControlFinder(const World& world, SimContext& context) : reader(world, context), world_(world) {}

    PlacedControl find(const ControlRef& ref) {
        const Content& content = world_.content;
        if (content[ref.id].kind != Kind::control) fail("'{}' is not a control", content[ref.id].id);
        const std::string& name = content[ref.id].id;
        if (const std::size_t lists = content.control(ref.id).lists; ref.entries.size() != lists) {
            if (lists == 0) fail("'{}' is not a list, so it takes no entry's number", name);
            fail("'{}' needs {} after it, from 0", name,
                 lists == 1 ? "the number of an entry" : fmt::format("{} entries' numbers", lists));
        }
        const std::optional<PlacedControl> placed = place(ref.id, ref);
        if (!placed)
            fail("'{}' is not on a screen that takes input now{}", name,
                 absent_.empty() ? "" : fmt::format(": the 'if' of '{}' is false", absent_));
        if (!placed->enabled) fail("'{}' is disabled", name);
        return *placed;
    }

    ScreenReader reader;

private:
    std::optional<PlacedControl> place(ObjectId id, const ControlRef& ref) {
        const Control& control = world_.content.control(id);
        const std::optional<PlacedControl> parent =
            control.type == ControlType::screen ? place_holder_of(id) : place(control.parent, ref);
        if (!parent) return std::nullopt;
        std::optional<PlacedControl> placed = reader.place(id, *parent);
        if (!placed) absent_ = world_.content[id].id;
        if (!placed || control.type != ControlType::list) return placed;
        const Value entries = reader.entries_of(*placed);
        const std::size_t index = ref.entries[control.lists - 1];
        if (index >= entries.list().size())
            fail("'{}' has no entry {}: it has {}, and they count from 0", world_.content[id].id, index,
                 entries.list().size());
        return reader.place_entry(*placed, entries, index);
    }

    // A screen takes input by itself, or through a control that includes it.
    std::optional<PlacedControl> place_holder_of(ObjectId screen) {
        if (std::ranges::count(screens_taking_input(world_), screen) > 0) return PlacedControl{};
        for (const ObjectId other : world_.content.all(Kind::screen)) {
            for (const ObjectId id : world_.content[other].children) {
                std::optional<PlacedControl> holder =
                    world_.content.control(id).included == screen ? place(id, {}) : std::nullopt;
                if (holder) return holder;
            }
        }
        return std::nullopt;
    }

    const World& world_;
    std::string absent_;
};

Value index_of(const PlacedControl& placed) {
    return placed.ref.entries.empty() ? Value() : Value(placed.ref.entries.back());
}

Frame change_frame(const Content& content, const PlacedControl& placed, Value value) {
    List setting = placed.locals;
    setting.push_back(std::move(value));
    return role_frame(content, CommandRole::change,
                      {placed.ref.id, std::move(setting), List{placed.entry, index_of(placed)}});
}

Value bound_value(ScreenReader& reader, const PlacedControl& placed) {
    return reader.read_or(placed.ref.id, Attr::binds, placed.locals, {});
}

bool is_draggable(ScreenReader& reader, const PlacedControl& placed) {
    return reader.read_or(placed.ref.id, Attr::draggable, placed.locals, false).truth();
}

}  // namespace

std::vector<ObjectId> screens_taking_input(const World& world) {
    if (const std::vector<ObjectId> called = called_screens(world); !called.empty()) return {called.back()};
    std::vector<ObjectId> kept = kept_screens(world);
    std::ranges::reverse(kept);
    return kept;
}

RoutineId click_handler(const Content& content, ObjectId control, ObjectId item) {
    if (item == ObjectId::none) return control_handler(content, control, "click", item);
    const RoutineId own = control_handler(content, control, "use", item);
    return own != RoutineId::none ? own : control_handler(content, control, "use", any_item);
}

RoutineId drop_handler(const Content& content, ObjectId dragged, ObjectId onto) {
    return control_handler(content, onto, "drop", dragged);
}

RoutineId key_handler(const World& world, std::string_view key) {
    const std::string trigger = fmt::format("press {}", key);
    for (const ObjectId listener : key_listeners(world)) {
        if (const RoutineId handler = world.content.event(listener, trigger); handler != RoutineId::none)
            return handler;
    }
    return RoutineId::none;
}

bool takes_items(const Content& content, ObjectId screen) {
    return std::ranges::any_of(content[screen].children, [&](ObjectId id) {
        const ObjectId included = content.control(id).included;
        return std::ranges::count(content[id].handlers, "use", &Handler::trigger) > 0 ||
               (included != ObjectId::none && takes_items(content, included));
    });
}

double SliderRange::nearest(double value) const {
    // The second rounding gives 0.7, and not 0.7000000000000001.
    constexpr double precision = 1e9;
    const double stepped = min + std::round((value - min) / step) * step;
    return std::max(
        min, std::min(max, std::abs(stepped) < precision ? std::round(stepped * precision) / precision : stepped));
}

SliderRange slider_range(ScreenReader& reader, const PlacedControl& slider) {
    const auto read = [&](Attr attr, double otherwise) {
        return reader.read_or(slider.ref.id, attr, slider.locals, otherwise).number();
    };
    const SliderRange usual;
    return {read(Attr::min, usual.min), read(Attr::max, usual.max), read(Attr::step, usual.step)};
}

std::size_t field_length(ScreenReader& reader, const PlacedControl& field) {
    return static_cast<std::size_t>(
        reader.read_or(field.ref.id, Attr::max_length, field.locals, usual_field_length).whole());
}

std::optional<Frame> screen_response(const World& world, SimContext& context, const input::Click& click) {
    const Content& content = world.content;
    ControlFinder finder(world, context);
    const PlacedControl placed = finder.find(click.control);
    const ObjectId id = click.control.id;
    const ControlType type = content.control(id).type;
    if (click.item != ObjectId::none) {
        if (const std::string why = out_of_reach(world, click.item); !why.empty()) throw Error(why);
    } else if (type == ControlType::checkbox) {
        return change_frame(content, placed, bound_value(finder.reader, placed) != Value(true));
    }
    const RoutineId handler = click_handler(content, id, click.item);
    if (handler != RoutineId::none)
        return routine_frame(content, handler, {placed.entry, index_of(placed), click.item});
    if (click.item != ObjectId::none) fail("there is no 'on use {} on {}'", content[click.item].id, content[id].id);
    if (type != ControlType::button) fail("there is no 'on click {}'", content[id].id);
    return std::nullopt;
}

std::optional<Frame> screen_response(const World& world, SimContext& context, const input::Drop& drop) {
    const Content& content = world.content;
    ControlFinder finder(world, context);
    const PlacedControl dragged = finder.find(drop.dragged);
    const PlacedControl onto = finder.find(drop.onto);
    const std::string& name = content[drop.dragged.id].id;
    if (!is_draggable(finder.reader, dragged)) fail("'{}' cannot be dragged", name);
    if (drop.dragged == drop.onto) fail("'{}' cannot be dropped on itself", name);
    const RoutineId handler = drop_handler(content, drop.dragged.id, drop.onto.id);
    if (handler == RoutineId::none) fail("there is no 'on drop {} on {}'", name, content[drop.onto.id].id);
    const Value value = drop.dragged.entries.empty() ? Value(drop.dragged.id) : dragged.entry;
    return routine_frame(content, handler, {value, index_of(dragged), {}, onto.entry, index_of(onto)});
}

std::optional<Frame> screen_response(const World& world, SimContext& context, const input::Fill& fill) {
    const Content& content = world.content;
    ControlFinder finder(world, context);
    const PlacedControl placed = finder.find(fill.control);
    const std::string& name = content[fill.control.id].id;
    const auto require = [&](Value::Type type) {
        if (!fill.value.is(type)) fail("'{}' takes {}, not {}", name, describe(type), describe(content, fill.value));
    };
    switch (content.control(fill.control.id).type) {
        case ControlType::field: {
            require(Value::Type::text);
            const std::size_t most = field_length(finder.reader, placed);
            const Value before = bound_value(finder.reader, placed);
            // A text that a script has made too long can still be shortened.
            if (fill.value.characters() > std::max(most, before.is(Value::Type::text) ? before.characters() : 0))
                fail("'{}' takes at most {} characters", name, most);
            return change_frame(content, placed, repair_utf8(fill.value.text()));
        }
        case ControlType::slider: {
            require(Value::Type::number);
            const SliderRange range = slider_range(finder.reader, placed);
            if (range.nearest(fill.value.number()) != fill.value.number())
                fail("'{}' goes from {} to {} in steps of {}", name, range.min, range.max, range.step);
            return change_frame(content, placed, fill.value);
        }
        case ControlType::checkbox: require(Value::Type::boolean); return change_frame(content, placed, fill.value);
        default: fail("'{}' is not a field, a slider or a checkbox", name);
    }
}

std::optional<Frame> screen_response(const World& world, SimContext& /*context*/, const input::KeyPress& press) {
    const RoutineId handler = key_handler(world, press.key);
    if (handler == RoutineId::none) fail(R"(no 'on press "{}"' can hear that now)", press.key);
    return routine_frame(world.content, handler, {press.key});
}

List entry_locals(const World& world, SimContext& context, const ControlRef& control) {
    const PlacedControl placed = ControlFinder(world, context).find(control);
    return {placed.entry, index_of(placed)};
}

std::vector<Input> screen_inputs(const World& world, SimContext& context) {
    const Content& content = world.content;
    std::vector<Input> inputs;
    std::set<std::string_view> keys;
    for (const ObjectId listener : key_listeners(world)) {
        for (const Handler& handler : content[listener].handlers) {
            if (!handler.is_verb && handler.trigger.starts_with("press ") && keys.insert(handler.trigger).second)
                inputs.emplace_back(input::KeyPress{handler.trigger.substr(handler.trigger.find(' ') + 1)});
        }
    }
    const std::vector<ObjectId> screens = screens_taking_input(world);
    if (screens.empty()) return inputs;

    ScreenReader reader(world, context);
    std::vector<ControlRef> draggable;
    std::vector<ControlRef> drop_targets;
    const auto add_control = [&](const PlacedControl& placed) {
        const ObjectId id = placed.ref.id;
        const ControlType type = content.control(id).type;
        if (!placed.enabled || type == ControlType::screen) return;
        if (type == ControlType::field || type == ControlType::slider)
            inputs.emplace_back(input::Fill{placed.ref, bound_value(reader, placed)});
        if (type == ControlType::checkbox || click_handler(content, id) != RoutineId::none)
            inputs.emplace_back(input::Click{placed.ref});
        if (is_draggable(reader, placed)) draggable.push_back(placed.ref);
        if (std::ranges::count(content[id].handlers, "drop", &Handler::trigger) > 0) drop_targets.push_back(placed.ref);
        if (std::ranges::count(content[id].handlers, "use", &Handler::trigger) == 0) return;
        for (const ItemStack& stack : world.inventory(world.player())) {
            if (click_handler(content, id, stack.item) != RoutineId::none)
                inputs.emplace_back(input::Click{placed.ref, stack.item});
        }
    };
    for (const ObjectId screen : screens) reader.for_each_control(screen, add_control);
    for (const ControlRef& dragged : draggable) {
        for (const ControlRef& onto : drop_targets) {
            if (dragged != onto && drop_handler(content, dragged.id, onto.id) != RoutineId::none)
                inputs.emplace_back(input::Drop{dragged, onto});
        }
    }
    return inputs;
}

}  // namespace dogear
