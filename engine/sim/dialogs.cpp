// Lists a menu's choices. This is repeated while the menu waits, so conditions and texts are evaluated in a dry run.
#include "sim/dialogs.hpp"

#include "content/text/wording.hpp"

namespace dogear {
namespace {

bool is_on_offer(ScriptRunner& runner, const Routine& option) {
    const Value test = at(option.where(option.offset), [&] { return runner.evaluate(*option.condition); });
    return at(option.where(option.condition->offset), [&] { return condition_holds(runner.sim.content, test); });
}

std::vector<Choice> offered_in(Sim& sim, std::span<const ObjectId> options) {
    Script script{.dice = sim.now.foreground.dice};
    ScriptRunner runner(sim, script, true);
    std::vector<Choice> choices;
    for (const ObjectId option : options) {
        const RoutineId id = sim.content[option].option;
        const Routine& routine = sim.content[id];
        sim.work.spend(3);
        const bool used = sim.get(option, Key::used).truth();
        if (!sim.get(option, Key::enabled).truth() || sim.get(option, Key::retired).truth() || (routine.once && used))
            continue;
        script.frames = {routine_frame(sim.content, id)};
        try {
            if (routine.condition && !is_on_offer(runner, routine)) continue;
            Value values = at(routine.where(routine.offset), [&] { return runner.values_of(routine.offer); });
            choices.push_back({sim.content[option].id, routine.offer.wording, std::move(values), used});
        } catch (const Halt&) {
            fail_at(routine.where(routine.offset), "an option's condition or text cannot end the game");
        }
    }
    return choices;
}

}  // namespace

List answers_in(const List& values) {
    List answers = values[0].is(Value::Type::list) ? values[0].list() : List();
    std::ranges::copy_if(values, std::back_inserter(answers),
                         [](const Value& one) { return one.is(Value::Type::text); });
    return answers;
}

std::vector<Choice> offered(const Sim& sim, std::span<const ObjectId> options, Observer* observer) {
    DryRun dry_run(sim, sim.context);
    dry_run.sim.depth = sim.depth + limit::nesting;
    dry_run.sim.observer = observer;
    return offered_in(dry_run.sim, options);
}

std::vector<Choice> options_of(DryRun&& dry_run, ObjectId dialog) {
    Sim& sim = dry_run.sim;
    if (sim.observer != nullptr) sim.observer->listed_options(sim, dialog);
    sim.observer = nullptr;
    return offered_in(sim, sim.content[dialog].children);
}

std::vector<Choice> current_choices(DryRun&& dry_run) {
    const Frame& frame = dry_run.sim.now.foreground.frames.back();
    if (runs(frame, CommandRole::start_dialog))
        return options_of(std::move(dry_run), frame.values[dialog_frame::dialog].object());
    std::vector<Choice> choices;
    for (const Value& text : answers_in(frame.values))
        choices.push_back({std::to_string(choices.size()), plain_wording(text.text()), List{}});
    dry_run.sim.work.spend(8 * choices.size());
    return choices;
}

List evaluate_in_dry_run(const World& world, SimContext& context, Script caller, std::span<const Expr> exprs) {
    DryRun dry_run(world, context);
    try {
        return ScriptRunner(dry_run.sim, caller, true).evaluate_all(exprs);
    } catch (const Halt&) {
        fail("it would end the game");
    }
}

std::vector<Choice> menu(const World& world, SimContext& context) {
    if (situation(world) != Situation::menu) return {};
    try {
        return current_choices(DryRun(world, context));
    } catch (const LocatedError&) {
        return {};  // the dialog meets the same error on its next tick, and reports it
    }
}

}  // namespace dogear
