// Commands for speech, dialogs, menus and notices.
#include <algorithm>

#include "sim/commands/table.hpp"
#include "sim/dialogs.hpp"
#include "sim/sounds.hpp"
#include "sim/staging/facing.hpp"

namespace dogear {
namespace {

void say(Call& call) {
    using namespace say_frame;
    if (call.phase() == held) return call.wait(held);
    if (call.phase() == timed) return;
    Sim& sim = call.sim;
    call[began] = sim.now.tick;
    const Line line = line_of(call.frame, !call.runner.background);
    if (line.foreground) face_listener(sim, line.speaker);
    add_to_history(sim, line.speaker, line.wording, line.values, false);
    if (!sim.is_skipping()) sim.events.said.push_back(line);
    call.sleep(time_for_line(sim.content, line), timed);
}

void start_dialog(Call& call) {
    using namespace dialog_frame;
    if (call.runner.background) return call.run_in_foreground(call.frame);
    if (call.phase() == starting) return call.run(call.sim.content.event(call.object(dialog), "start"), between);
    if (!call.given(stopping) && !options_of(DryRun(call.sim), call.object(dialog)).empty()) call.wait(at_menu);
}

void stop_dialog(Call& call) {
    std::vector<Frame>& frames = call.sim.now.foreground.frames;
    const auto innermost = std::find_if(frames.rbegin(), frames.rend(),
                                        [](const Frame& frame) { return runs(frame, CommandRole::start_dialog); });
    if (innermost != frames.rend()) innermost->values[dialog_frame::stopping] = true;
}

void choices(Call& call) {
    List ids;
    if (situation(call.sim) == Situation::menu) {
        for (const Choice& choice : current_choices(DryRun(call.sim))) ids.emplace_back(choice.id);
    }
    call.give(std::move(ids));
}

void ask(Call& call) {
    if (call.runner.background)
        fail("a background script cannot ask the player; use a dialog, or an 'on timeout' handler");
    if (call.phase() == question_frame::answered) return call.give(call.frame.values.back());
    call.wait(question_frame::asking);
}

void notify(Call& call) {
    // Each is kept until the step ends, and copied several times on its way to the screen.
    call.sim.work.spend(64 * call[0].size());
    call.sim.events.notices.push_back(call[0].text());
}

std::vector<Parameter> answers() {
    std::vector<Parameter> parameters;
    for (const char* name : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
        parameters.push_back({.name = name, .type = type::text, .optional = !parameters.empty(), .shown = true});
    }
    parameters[0].type = type::one_or_more(type::text);
    return parameters;
}

void check_answers(const Content& /*content*/, const List& arguments) {
    if (answers_in(arguments).empty()) fail("there is nothing to choose from an empty list");
}

}  // namespace

CommandTable talk_commands() {
    using namespace declare;
    return {
        {.name = "say",
         .parameters = {{"speaker", type::object(kinds::thing), optional},
                        {"wording", type::text},
                        {"values", type::list_of(type::text)},
                        {"voice", type::text},
                        {"emotion", type::text, optional}},
         .visibility = inner,
         .role = CommandRole::say,
         .writes = {{first, {Key::facing}}},
         .waits = Wait::time,
         .last_phase = say_frame::held,
         .notes = {{"began", type::count}},
         .run = say},
        {.name = "start_dialog",
         .parameters = {{"dialog", type::object(kinds::dialog)}},
         .visibility = core,
         .role = CommandRole::start_dialog,
         .effect = Effect::runs_dialog,
         .waits = Wait::player,
         .last_phase = dialog_frame::at_menu,
         .notes = {{"stopping", type::boolean}},
         .help = "Runs a dialog to its end. An option may start another, and gets its own menu back afterwards.",
         .example = "start_dialog(chat)",
         .run = start_dialog},
        {.name = "stop_dialog",
         .visibility = core,
         .effect = Effect::ends_dialog,
         .help = "Keeps the innermost dialog's menu from returning.",
         .example = "stop_dialog()",
         .run = stop_dialog},
        {.name = "choices",
         .visibility = core,
         .result = type::list_of(type::text),
         .uses = {.menu = true},
         .help = "The ids on the menu that is showing.",
         .example = "let offered = choices()",
         .run = choices},
        {.name = "choose",
         .parameters = answers(),
         .role = CommandRole::choose,
         .result = type::count,
         .formula = Formula::index,
         .check = check_answers,
         .fails = Failure::in_background,
         .waits = Wait::player,
         .last_phase = question_frame::answered,
         .notes = {{"answer", type::count}},
         .help = "Shows a menu just once, and gives the number of the answer, from 0. The first argument may be a "
                 "list of any length.",
         .example = R"(let answer = choose("Jump", "Think again"))",
         .run = ask},
        {.name = "prompt",
         .parameters = {{.name = "question", .type = type::text, .shown = true}},
         .role = CommandRole::prompt,
         .result = type::text,
         .fails = Failure::in_background,
         .waits = Wait::player,
         .last_phase = question_frame::answered,
         .notes = {{"answer", type::text}},
         .help = "Asks the player to type, and gives the text.",
         .example = R"(let word = prompt("Password?"))",
         .run = ask},
        {.name = "notify",
         .parameters = {{.name = "text", .type = type::text, .shown = true}},
         .help = "Shows a small notice, and goes on.",
         .example = R"(notify("Achievement: Early Bird"))",
         .run = notify},
    };
}

}  // namespace dogear
