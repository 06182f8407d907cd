// Menus. One is worked out again and again while it waits, so always in a rehearsal.
#include "sim/dialogs.hpp"

#include "content/wording.hpp"

namespace dogear {
namespace {

bool holds(Runner& runner, RoutineId option) {
    const Content& content = runner.sim.content;
    const Expr& condition = *content[option].condition;
    const Value test = runner.evaluate_in(option, condition);
    return at(content[option].where(condition.offset), [&] { return condition_holds(content, test); });
}

std::vector<Choice> offered_in(Sim& sim, std::span<const ObjectId> options) {
    Script script{.dice = sim.now.foreground.dice};
    Runner runner(sim, script, true);
    std::vector<Choice> choices;
    for (const ObjectId option : options) {
        const RoutineId id = sim.content[option].option;
        const Routine& routine = sim.content[id];
        sim.work.spend(3);
        const bool used = sim.get(option, Key::used).truth();
        if (!sim.get(option, Key::enabled).truth() || sim.get(option, Key::retired).truth() || (routine.once && used))
            continue;
        try {
            if (routine.condition && !holds(runner, id)) continue;
            choices.push_back(
                {sim.content[option].id, routine.offer.wording, runner.values_in(id, routine.offer), used});
        } catch (const Halt&) {
            refuse(routine.where(routine.offset), "an option's condition or text cannot end the game");
        }
    }
    return choices;
}

}  // namespace

std::vector<Choice> offered(const Sim& sim, std::span<const ObjectId> options, Observer* observer) {
    Rehearsal rehearsal(sim, sim.bench);
    rehearsal.sim.depth = sim.depth + limit::nesting;
    rehearsal.sim.observer = observer;
    return offered_in(rehearsal.sim, options);
}

std::vector<Choice> options_of(Rehearsal&& rehearsal, ObjectId dialog) {
    Sim& sim = rehearsal.sim;
    if (sim.observer != nullptr) sim.observer->listed_options(sim, dialog);
    sim.observer = nullptr;
    return offered_in(sim, sim.content[dialog].children);
}

std::vector<Choice> current_choices(Rehearsal&& rehearsal) {
    const Frame& frame = rehearsal.sim.now.foreground.frames.back();
    if (runs(frame, CommandRole::start_dialog))
        return options_of(std::move(rehearsal), frame.values[dialog_frame::dialog].object());
    std::vector<Choice> choices;
    for (const Value& text : frame.values) {
        if (text.is(Value::Type::text))
            choices.push_back({std::to_string(choices.size()), plain_wording(text.text()), List{}});
    }
    return choices;
}

std::vector<Choice> menu(const World& world, Workbench& bench) {
    if (situation(world) != Situation::menu) return {};
    try {
        return current_choices(Rehearsal(world, bench));
    } catch (const Refusal&) {
        return {};  // the dialog meets the same error on its next tick, and reports it
    }
}

}  // namespace dogear
