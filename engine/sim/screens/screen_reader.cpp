#include "sim/screens/screen_reader.hpp"

#include <algorithm>

#include "content/text/wording.hpp"
#include "sim/dialogs.hpp"
#include "sim/interpreter/script_runner.hpp"

namespace dogear {

std::vector<ObjectId> called_screens(const World& world) {
    std::vector<ObjectId> screens;
    for (const Frame& frame : world.state.foreground.frames) {
        if (!runs(frame, CommandRole::call_screen) || frame.at == screen_frame::starting ||
            frame.at == screen_frame::hiding)
            continue;
        std::erase(screens, frame.values[screen_frame::screen].object());
        screens.push_back(frame.values[screen_frame::screen].object());
    }
    return screens;
}

std::vector<ObjectId> kept_screens(const World& world) {
    const Content& content = world.content;
    std::vector<ObjectId> screens;
    for (const ObjectId id : content.all(Kind::screen)) {
        if (content.in_interface(id) == content.is_interface() && world.get(id, Key::shown).truth())
            screens.push_back(id);
    }
    std::ranges::stable_sort(screens, {}, [&](ObjectId id) {
        const Value layer = content.control(id).fixed(Attr::layer);
        return layer.is_none() ? 0 : layer.whole();
    });
    return screens;
}

bool in_scene(const World& world) {
    const Situation now = situation(world);
    return now == Situation::menu || now == Situation::prompt || in_cutscene(world) || in_dialog(world) ||
           !called_screens(world).empty();
}

Value ScreenReader::run(RoutineId routine, const List& locals, bool for_wording) {
    Sim& sim = dry_run_.sim;
    // An expression is run for every frame, so an endless one must be stopped sooner than a script is.
    sim.work = {};
    sim.work.spend(limit::work - limit::attribute_work);
    sim.depth = 0;
    const Routine& code = sim.content[routine];
    Script script{.dice = sim.now.foreground.dice};
    script.frames.push_back(routine_frame(sim.content, routine, locals));
    ScriptRunner runner(sim, script, true);
    try {
        return at(code.where(code.offset),
                  [&] { return for_wording ? runner.values_of(code.offer) : runner.evaluate(code.code[0].value); });
    } catch (const Halt&) {
        fail_at(code.where(code.offset), "an expression in a screen cannot end the game");
    }
}

Value ScreenReader::read(const Attribute& attribute, const List& locals) {
    if (attribute.routine == RoutineId::none) return attribute.constant;
    Value value = run(attribute.routine, locals, false);
    const AttributeRow& row = row_of(attribute.attr);
    try {
        check_attribute(content(), row, value);
    } catch (const Error& error) {
        fail_at(attribute.where, "'{}' {}", row.key, error.what());
    }
    return value;
}

Value ScreenReader::read_or(ObjectId control, Attr attr, const List& locals, const Value& otherwise) {
    const Attribute* attribute = content().control(control).find(attr);
    return attribute != nullptr ? read(*attribute, locals) : otherwise;
}

ShownText ScreenReader::read_text(const Attribute& attribute, const List& locals) {
    return {attribute.constant,
            attribute.routine == RoutineId::none ? List() : run(attribute.routine, locals, true).list()};
}

void ScreenReader::add_own_locals(PlacedControl& placed) {
    for (const RoutineId let : content().control(placed.ref.id).lets)
        placed.locals.push_back(run(let, placed.locals, false));
    placed.enabled = placed.enabled && read_or(placed.ref.id, Attr::enabled, placed.locals, true).truth();
}

std::optional<PlacedControl> ScreenReader::place(ObjectId id, const PlacedControl& parent) {
    const ControlType type = content().control(id).type;
    // An included screen has locals of its own.
    PlacedControl placed = type == ControlType::screen ? PlacedControl{.enabled = parent.enabled} : parent;
    placed.ref.id = id;
    if (!read_or(id, Attr::when, placed.locals, true).truth()) return std::nullopt;
    if (type != ControlType::list) add_own_locals(placed);
    return placed;
}

Value ScreenReader::entries_of(const PlacedControl& list) {
    return read_or(list.ref.id, Attr::each, list.locals, List());
}

PlacedControl ScreenReader::place_entry(const PlacedControl& list, const Value& entries, std::size_t index) {
    PlacedControl placed = list;
    placed.ref.entries.push_back(index);
    placed.entry = entries.list()[index];
    placed.locals.insert(placed.locals.end(), {placed.entry, index});
    add_own_locals(placed);
    return placed;
}

void ScreenReader::visit_placed(const PlacedControl& placed, const std::function<void(const PlacedControl&)>& visit) {
    const Control& control = content().control(placed.ref.id);
    if (placed.ref.entries.size() < control.lists) {
        const Value entries = entries_of(placed);
        for (std::size_t i = 0; i < entries.list().size(); ++i) visit_placed(place_entry(placed, entries, i), visit);
        return;
    }
    visit(placed);
    for (const ObjectId id :
         control.included != ObjectId::none ? std::span(&control.included, 1) : std::span(control.children)) {
        if (const std::optional<PlacedControl> child = place(id, placed)) visit_placed(*child, visit);
    }
}

void ScreenReader::for_each_control(ObjectId screen, const std::function<void(const PlacedControl&)>& visit) {
    if (const std::optional<PlacedControl> root = place(screen)) visit_placed(*root, visit);
}

std::vector<std::string> shown_texts(const World& world, SimContext& context) {
    std::vector<ObjectId> screens = kept_screens(world);
    if (in_scene(world))
        std::erase_if(
            screens, [&](ObjectId id) { return world.content.control(id).fixed(Attr::hide_in_scenes) == Value(true); });
    std::ranges::copy(called_screens(world), std::back_inserter(screens));
    std::vector<std::string> texts;
    if (screens.empty() || world.ended()) return texts;
    ScreenReader reader(world, context);
    for (const ObjectId screen : screens) {
        reader.for_each_control(screen, [&](const PlacedControl& placed) {
            // Every expression is run, so that a play meets any error that the window would.
            const Control& control = world.content.control(placed.ref.id);
            for (const Attributes& look : std::span(control.own.moods).subspan(1)) {
                for (const Attribute& attribute : look) reader.read(attribute, placed.locals);
            }
            for (const Attribute& attribute : control.own[Mood::normal]) {
                if (row_of(attribute.attr).form == AttributeRow::Form::wording) {
                    const ShownText text = reader.read_text(attribute, placed.locals);
                    if (attribute.attr == Attr::text) texts.push_back(fill_plain(text.wording.text(), text.values));
                } else if (attribute.attr != Attr::each && attribute.attr != Attr::when) {
                    const Value value = reader.read(attribute, placed.locals);
                    if (attribute.attr == Attr::binds && control.type == ControlType::field)
                        texts.push_back(display_text(world, value));
                }
            }
        });
    }
    return texts;
}

}  // namespace dogear
