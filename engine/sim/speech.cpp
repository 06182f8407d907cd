// Spoken lines: how long they stay, the history, and updating a saved line whose text has since been edited.
#include <algorithm>

#include "base/text.hpp"
#include "content/text/wording.hpp"
#include "sim/dialogs.hpp"
#include "sim/sounds.hpp"

namespace dogear {
namespace {

// Returns the `say` frame updated to the line at which the caller's top frame stands. Only expressions that are new in
// the line are evaluated, and in a dry run, so that no side effect happens twice. Throws a LocatedError.
Frame reworded(const World& world, SimContext& context, const Script& caller, Frame say, bool foreground) {
    const Content& content = world.content;
    const Routine& routine = caller.frames.back().code(content);
    const Instruction& line = routine.code[caller.frames.back().at];
    const auto evaluate = [&](const Expr& expr) { return evaluate_in_dry_run(world, context, caller, {&expr, 1})[0]; };
    List& slots = say.values;
    const bool new_words = slots[say_frame::wording] != line.speech->wording;
    const bool by_player = foreground && line.value.key == Key::player;
    const bool by_name = line.value.op == Expr::Op::constant;
    at(routine.where(line.offset), [&] {
        if (new_words || by_player || by_name) {
            const Value speaker = by_name ? line.value.value : by_player ? Value(world.player()) : evaluate(line.value);
            const bool can_speak =
                speaker.is(Value::Type::object) && among(content[speaker.object()].kind, kinds::thing);
            slots[say_frame::speaker] = can_speak ? speaker : Value();
        }
        if (!new_words) return;
        const std::vector<std::string> old_blanks = placeholders_in(slots[say_frame::wording].text());
        const List& old_values = slots[say_frame::values].list();
        List values;
        for (const std::string& blank : placeholders_in(line.speech->wording.text())) {
            const auto known = static_cast<std::size_t>(std::ranges::find(old_blanks, blank) - old_blanks.begin());
            const bool kept = known < std::min(old_blanks.size(), old_values.size());
            values.push_back(kept ? old_values[known]
                                  : display_text(world, evaluate(line.speech->values[values.size()])));
        }
        slots[say_frame::values] = std::move(values);
        slots[say_frame::wording] = line.speech->wording;
        const Line now = line_of(say, foreground);
        if (say.until > 0) say.until = std::max(say.until, now.began + time_for_line(world.content, now));
    });
    slots[say_frame::emotion] = line.speech->emotion;
    slots[say_frame::voice] = line.speech->voice;
    return say;
}

}  // namespace

std::string Line::text() const { return fill_plain(wording.text(), values.list()); }

Ticks Line::length() const { return reading_time(dogear::fill(wording.text(), wording.text(), values.list())); }

const std::string& emotion_of(const World& world, ObjectId who, const std::vector<Line>& lines) {
    for (const Line& line : lines) {
        if (line.speaker == who && !line.emotion.is_none()) return line.emotion.text();
    }
    return world.get(who, Key::emotion).text();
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
            say.at == held,
            slots[emotion]};
}

void add_to_history(Sim& sim, ObjectId speaker, const Value& wording, const Value& values, bool is_choice) {
    constexpr std::size_t kept = 100;
    constexpr std::uint64_t most_size = limit::mebibyte / 16;
    Value& history = sim.now.history;
    Value who = "";
    if (speaker != ObjectId::none)
        who = sim.content[speaker].kind == Kind::character ? sim.content[speaker].id : sim.content.path(speaker);
    // The player says the option just chosen, which is there already.
    if (!is_choice && !history.list().empty() && history.list().back() == Value(List{who, wording, values, true}))
        return;
    history.append(List{who, wording, values, is_choice});
    // Every save and undo step holds it, so huge lines must not pile up.
    while (history.list().size() > kept || history.size() > most_size) history.erase(0);
    ++sim.now.lines;
}

void reword_lines(const Content& content, State& state, SimContext& context, Diagnostics& notes) {
    const auto reword = [&](Script& script) {
        for (std::size_t i = 1; i < script.frames.size(); ++i) {
            if (!runs(script.frames[i], CommandRole::say) || script.frames[i - 1].is_command()) continue;
            Script caller = script;
            caller.frames.resize(i);
            try {
                script.frames[i] =
                    reworded({content, state}, context, caller, script.frames[i], &script == &state.foreground);
            } catch (const LocatedError& error) {
                Diagnostic& note = notes.emplace_back(error.diagnostic);
                note.message = "the line being spoken keeps its old words, because its new ones fail: " + note.message;
                note.severity = Severity::warning;
            }
        }
    };
    reword(state.foreground);
    for (Script& script : state.background) reword(script);
}

}  // namespace dogear
