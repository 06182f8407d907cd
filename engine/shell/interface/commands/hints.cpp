// The interface's commands for hints.
#include "shell/interface/commands/table.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

// The text is in the player's language already, so it is given as a wording with no blanks.
Value hint_line_record(const World& world, const HintText& text) {
    std::string wording;
    for (const TextRun& run : text.runs)
        wording += run.bold ? fmt::format("[b]{}[/b]", plain_wording(run.text)) : plain_wording(run.text);
    const bool is_spoken = text.speaker != ObjectId::none;
    return record_of({{"wording", wording},
                      {"values", List{}},
                      {"speaker", ""},
                      {"who", text.speaker},
                      {"color", is_spoken ? world.get(text.speaker, Key::text_color) : "text"},
                      {"portrait", is_spoken ? world.get(text.speaker, Key::portrait) : ""}});
}

Value hint_record(Shell& shell) {
    List lines;
    for (const HintText& text : shell.hints.texts(shell.ui().language, shell.settings.language))
        lines.push_back(hint_line_record(shell.session.world(), text));
    const hints::Advice* advice = shell.hints.advice();
    const char* state = shell.hints.is_thinking() ? "thinking"
                        : lines.empty()           ? "none"
                        : advice->steps.empty()   ? "lost"
                                                  : "ready";
    return record_of({{"state", state}, {"lines", lines}, {"loadable", advice != nullptr && advice->way_back}});
}

void go_back_to_winnable(Shell& shell) {
    const hints::Advice* advice = shell.hints.advice();
    if (advice == nullptr || !advice->way_back) return;
    const hints::Moment moment = *advice->way_back;
    if (!moment.slot.empty()) {
        shell.load(moment.slot);
        return;
    }
    for (std::size_t left = moment.actions; left > 0; --left) shell.session.undo();
    shell.back_to_game();
    shell.show_notice(words::hint_went_back);
}

}  // namespace

CommandTable hint_commands() {
    return {
        request({"ask_for_hint", {}, {}, "Starts to work out a hint. Call it in a menu.", "ask_for_hint()"},
                [](Shell& shell, const List&) { shell.hints.ask(); }),
        query(
            {"hint",
             {},
             a_record,
             R"(That hint: its `state` ("thinking", "ready", "lost" or "none"); its `lines` from vague to exact, for )"
             "`says`, each with `who`, `color` and `portrait`; and `loadable` if a lost game has a way back.",
             "let waiting = hint().state == \"thinking\""},
            [](Shell& shell, const List&) { return hint_record(shell); }),
        request({"take_way_back",
                 {},
                 {},
                 "Goes back to the latest moment from which the game can be won, and closes every menu.",
                 "take_way_back()"},
                [](Shell& shell, const List&) { go_back_to_winnable(shell); }),
    };
}

}  // namespace dogear::shell
