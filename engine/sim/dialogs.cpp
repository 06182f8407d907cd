#include "sim/dialogs.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/wording.hpp"

namespace dogear {

std::string Line::text() const { return fill_plain(wording.text(), values.list()); }

Ticks reading_time(std::string_view text) {
    constexpr Ticks to_notice = 70;
    constexpr Ticks per_character = 3;
    return to_notice + per_character * static_cast<Ticks>(count_characters(text));
}

Line line_of(const Frame& say, bool foreground) {
    using namespace say_frame;
    const List& slots = say.values;
    return {slots[speaker].object(),
            slots[wording],
            slots[values],
            slots[voice],
            slots[began].is_none() ? 0 : slots[began].whole(),
            foreground,
            say.at == held};
}

void remember(Sim& sim, ObjectId speaker, const Value& wording, const Value& values, bool is_choice) {
    constexpr std::size_t kept = 100;
    Value& history = sim.now.history;
    const Value who = speaker == ObjectId::none ? std::string() : sim.content[speaker].id;
    // The player says the option just chosen, which is there already.
    if (!is_choice && !history.list().empty() && history.list().back() == Value(List{who, wording, values, true}))
        return;
    if (history.list().size() >= kept) history.erase(0);
    history.append(List{who, wording, values, is_choice});
    ++sim.now.lines;
}

std::vector<Choice> offered(const Sim& sim, std::span<const ObjectId> options, Observer* observer) {
    // On a copy, because a menu is worked out again and again while it waits, and that must leave no trace.
    State copy = sim.now;
    Events ignored;
    Sim trial(sim.content, copy, ignored, sim.bench);
    trial.observer = observer;
    trial.depth = sim.depth + limit::nesting;
    Script script{.dice = copy.foreground.dice};
    Runner runner(trial, script, true);
    std::vector<Choice> choices;
    for (const ObjectId option : options) {
        const RoutineId id = sim.content[option].option;
        const Routine& routine = sim.content[id];
        const bool used = trial.get(option, Key::used).truth();
        if (!trial.get(option, Key::enabled).truth() || trial.get(option, Key::retired).truth() ||
            (routine.once && used))
            continue;
        if (routine.condition) {
            const Value test = runner.evaluate_in(id, *routine.condition);
            if (!test.is(Value::Type::boolean)) {
                refuse(routine.where(routine.condition->offset), "a condition must be true or false, not {}",
                       describe(sim.content, test));
            }
            if (!test.truth()) continue;
        }
        choices.push_back({sim.content[option].id, routine.offer.wording, runner.values_in(id, routine.offer), used});
    }
    return choices;
}

std::vector<Choice> options_of(const Sim& sim, ObjectId dialog) {
    if (sim.observer != nullptr) sim.observer->listed_options(sim, dialog);
    return offered(sim, sim.content[dialog].children, nullptr);
}

void reword_lines(const Content& content, State& state, Workbench& bench) {
    const auto reword = [&](Script& script) {
        for (std::size_t i = 1; i < script.frames.size(); ++i) {
            if (!runs(script.frames[i], Inner::say) || script.frames[i - 1].is_command()) continue;
            const Instruction& line = script.frames[i - 1].code(content).code[script.frames[i - 1].at];
            List& slots = script.frames[i].values;
            // Only what is new is worked out, and on a copy, so that no effect happens twice.
            const auto on_a_copy = [&](const Expr& expr) {
                State copy = state;
                Events ignored;
                Sim trial(content, copy, ignored, bench);
                Script stack = script;
                stack.frames.resize(i);
                try {
                    return Runner(trial, stack, true).evaluate(expr);
                } catch (const std::runtime_error&) {
                } catch (const Halt&) {
                }
                return Value();
            };
            const bool reworded = slots[say_frame::wording] != line.speech->wording;
            const bool by_player = line.value.key == Key::player && &script == &state.foreground;
            if (reworded || by_player || line.value.op == Expr::Op::constant) {
                const Value speaker = line.value.op == Expr::Op::constant ? line.value.value
                                      : by_player                         ? Value(World{content, state}.player())
                                                                          : on_a_copy(line.value);
                const bool can_speak =
                    speaker.is(Value::Type::object) && content[speaker.object()].kind == Kind::character;
                slots[say_frame::speaker] = can_speak ? speaker : Value();
            }
            slots[say_frame::voice] = line.speech->voice;
            if (!reworded) continue;
            const std::vector<std::string> old_blanks = blanks_in(slots[say_frame::wording].text());
            const List& old_values = slots[say_frame::values].list();
            List values;
            for (const std::string& blank : blanks_in(line.speech->wording.text())) {
                const auto known = static_cast<std::size_t>(std::ranges::find(old_blanks, blank) - old_blanks.begin());
                const bool kept = known < std::min(old_blanks.size(), old_values.size());
                values.push_back(kept ? old_values[known]
                                      : Value(shown({content, state}, on_a_copy(line.speech->values[values.size()]))));
            }
            slots[say_frame::values] = std::move(values);
            slots[say_frame::wording] = line.speech->wording;
            const Line now = line_of(script.frames[i], false);
            if (script.frames[i].until > 0)
                script.frames[i].until = std::max(script.frames[i].until, now.began + reading_time(now.text()));
        }
    };
    reword(state.foreground);
    for (Script& script : state.background) reword(script);
}

std::vector<Choice> current_choices(const Sim& sim) {
    if (situation(sim) != Situation::menu) return {};
    const Frame& frame = sim.now.foreground.frames.back();
    if (runs(frame, Inner::start_dialog)) return options_of(sim, frame.values[dialog_frame::dialog].object());
    std::vector<Choice> choices;
    for (const Value& text : frame.values) {
        if (text.is(Value::Type::text))
            choices.push_back({std::to_string(choices.size()), plain_wording(text.text()), List{}});
    }
    return choices;
}

}  // namespace dogear
