// What each input does. One that the player's rules forbid throws an Error before it has changed anything.
#include "sim/step.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sim/dialogs.hpp"
#include "sim/interaction/pointer.hpp"
#include "sim/interaction/possible_actions.hpp"
#include "sim/pathfinding/walking.hpp"
#include "sim/screens/screen_inputs.hpp"

namespace dogear {
namespace {

Frame* line_being_said(Sim& sim) { return waiting_in(sim.now.foreground, CommandRole::say); }

void require_control(const Sim& sim) {
    switch (situation(sim)) {
        case Situation::ended: fail("the game has ended");
        case Situation::menu: fail("the game is waiting for a choice from a menu");
        case Situation::prompt: fail("the game is waiting for typed text");
        case Situation::screen: {
            const ObjectId screen = called_screens(sim).back();
            fail("the game is waiting for input on the screen '{}'", sim.content[screen].id);
        }
        case Situation::busy: fail("the game is not waiting for input");
        default: break;
    }
}

void begin_action(Sim& sim, Frame frame) {
    if (situation(sim) == Situation::walking) {
        stop_walk(sim, sim.player());
        sim.now.foreground.frames.clear();
        sim.now.checkpoint.reset();
    }
    if (sim.now.foreground.frames.empty()) sim.events.undo_points.push_back(sim.now);
    push_foreground(sim, std::move(frame));
}

void handle_input(Sim& sim, const input::Tick& tick) {
    if (tick.skipping) sim.skipped_scene = sim.now.cutscenes;
    run_ready_scripts(sim);
    if (tick.most <= 0 || !sim.events.requests.empty()) return;
    pass_time(sim, tick.most);
    run_ready_scripts(sim);
}

void handle_input(Sim& sim, const input::Act& act) {
    require_control(sim);
    const std::string why = sim.context.skips_hit_test ? why_not_offered(sim, act) : why_impossible(sim, act);
    if (!why.empty()) throw Error(why);
    begin_action(sim, sim.frame(CommandRole::act, {act.verb, act.target, act.item}));
}

void handle_input(Sim& sim, const input::WalkTo& walk) {
    require_control(sim);
    if (sim.hero() == ObjectId::none) fail("there is no hero in this room");
    begin_action(sim, sim.frame(CommandRole::stroll, {Value(walk.where).point()}));
    if (walk.continues) sim.events.undo_points.pop_back();
}

void handle_input(Sim& sim, const input::SwitchHero& change) {
    require_control(sim);
    const auto heroes = other_heroes(sim);
    if (std::ranges::find(heroes, change.who) == heroes.end())
        fail("'{}' cannot be switched to now", sim.content[change.who].id);
    begin_action(sim, sim.frame(CommandRole::switch_to, {change.who}));
}

void handle_input(Sim& sim, const input::Choose& choose) {
    if (situation(sim) != Situation::menu) fail("there is no menu to choose from");
    const std::vector<Choice> choices = menu(sim, sim.context);
    const auto choice = std::ranges::find(choices, choose.id, &Choice::id);
    if (choice == choices.end()) {
        std::vector<std::string> ids;
        ids.reserve(choices.size());
        for (const Choice& other : choices) ids.push_back(other.id);
        fail("'{}' is not on the menu, which has {}", choose.id, join(ids, ", "));
    }
    add_to_history(sim, sim.player(), choice->wording, choice->values, true);
    Frame& frame = sim.now.foreground.frames.back();
    if (runs(frame, CommandRole::choose)) {
        frame.values.back() = static_cast<std::size_t>(choice - choices.begin());
        frame.at = question_frame::answered;
        return;
    }
    const ObjectId option = sim.content.child(frame.values[dialog_frame::dialog].object(), choose.id);
    sim.set(option, Key::used, true);
    sim.increment(option, Key::used_times);
    frame.at = dialog_frame::between;
    push_foreground(sim, routine_frame(sim.content, sim.content[option].option));
}

void handle_input(Sim& sim, const input::Answer& answer) {
    if (situation(sim) != Situation::prompt) fail("the game is not waiting for typed text");
    Frame& prompt = sim.now.foreground.frames.back();
    prompt.values.back() = repair_utf8(answer.text);
    prompt.at = question_frame::answered;
}

template <class Use>
requires requires(const Sim& sim, const Use& use) { screen_response(sim, sim.context, use); }
void handle_input(Sim& sim, const Use& use) {
    const bool called = situation(sim) == Situation::screen;
    if (!called) require_control(sim);
    std::optional<Frame> response = screen_response(sim, sim.context, use);
    if (!response) return;
    if (called) {
        sim.now.foreground.frames.back().at = screen_frame::between;
        return push_foreground(sim, std::move(*response));
    }
    begin_action(sim, std::move(*response));
    if constexpr (std::is_same_v<Use, input::Fill>) {
        if (use.continues) sim.events.undo_points.pop_back();
    }
}

void handle_input(Sim& sim, const input::Hover& hover) { handle_hover(sim, hover); }
void handle_input(Sim& sim, const input::PointerEvent& event) { handle_pointer_event(sim, event); }

void handle_input(Sim& sim, const input::Hold& /*hold*/) {
    if (Frame* line = line_being_said(sim)) {
        line->at = say_frame::held;
        line->until = 0;
    }
}

void handle_input(Sim& sim, const input::Release& /*release*/) {
    if (Frame* frame = line_being_said(sim); frame != nullptr && frame->at == say_frame::held) {
        const Line line = line_of(*frame, true);
        frame->at = say_frame::timed;
        frame->until = line.began + line.length();
    }
}

void handle_input(Sim& sim, const input::Advance& /*advance*/) {
    Frame* line = line_being_said(sim);
    if (line == nullptr) fail("nobody is speaking");
    line->at = say_frame::timed;
    line->until = 0;
    run_ready_scripts(sim);
}

void handle_input(Sim& sim, const input::DoubleClick& click) {
    if (click.target != ObjectId::none && out_of_reach(sim, click.target).empty())
        sim.increment(click.target, Key::times_double_clicked);
}

void handle_input(Sim& sim, const input::Begin& /*begin*/) {
    if (sim.now.begun) return;
    push_foreground(sim, sim.frame(CommandRole::begin));
    sim.now.begun = true;
    run_ready_scripts(sim);
}

void handle_input(Sim& sim, const input::Stored& answer) {
    const auto deliver = [&](Script& script) {
        if (script.frames.empty()) return;
        Frame& top = script.frames.back();
        if (!(runs(top, CommandRole::save_game) || runs(top, CommandRole::load_game)) || top.until <= sim.now.tick)
            return;
        top.values.back() = answer.done;
        top.until = 0;
    };
    deliver(sim.now.foreground);
    for (Script& script : sim.now.background) deliver(script);
    run_ready_scripts(sim);
}

void handle_input(Sim& sim, const input::Announce& announce) {
    const RoutineId handler = sim.content.event(ObjectId::game, announce.event);
    if (handler == RoutineId::none) return;
    Script& script = spawn(sim, routine_frame(sim.content, handler), {});
    // This does not draw from `seeds`, because saving must not change later random numbers.
    script.dice = {sim.now.seeds.state ^ static_cast<std::uint64_t>(sim.now.tick)};
    script.awaited = true;
    run_script(sim, script);
    std::erase_if(sim.now.background, [](const Script& other) { return other.frames.empty(); });
}

void handle_input(Sim& sim, const input::Run& run) {
    run_ready_scripts(sim);
    if (sim.now.foreground.frames.empty()) sim.events.undo_points.push_back(sim.now);
    push_foreground(sim, typed_frame(run.statement));
    run_ready_scripts(sim);
}

void handle_input(Sim& sim, const input::Seed& seed) { reseed(sim.now, seed.seed); }

void handle_input(Sim& sim, const input::Roll& roll) { sim.now.rolls.emplace_back(roll.result); }

}  // namespace

void step(const Content& content, State& state, const Input& input, Events& events, SimContext& context) {
    Sim sim(content, state, events, context);
    try {
        std::visit([&](const auto& which) { handle_input(sim, which); }, input);
    } catch (const Error& error) {
        events.refusal = error.what();
    } catch (const LocatedError& error) {  // in an expression of a screen, which decides whether the input is allowed
        events.refusal = error.diagnostic.text();
    }
    events.work += sim.work.spent();
}

Value run_at_once(const Content& content, State& state, Frame frame, Events& events, SimContext& context) {
    State before = state;
    Sim sim(content, state, events, context);
    Script script;
    sim.running = &script;
    try {
        return ScriptRunner(sim, script, false).run_to_end(std::move(frame));
    } catch (const Halt&) {
        return {};
    } catch (const LocatedError&) {
        state = std::move(before);
        throw;
    }
}

}  // namespace dogear
