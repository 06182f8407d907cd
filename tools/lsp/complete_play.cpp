// Completes a step of a play. It runs the steps above the cursor, and offers what the player could do by then.
#include "base/text.hpp"
#include "content/screens/keys.hpp"
#include "lsp/suggestions.hpp"
#include "lsp/typed_code.hpp"
#include "refactor/play_references.hpp"
#include "refactor/step_names.hpp"
#include "sim/screens/screen_inputs.hpp"

namespace dogear::lsp {
namespace {

void suggest_at_hand(Suggestions& suggestions, Kinds kinds, std::uint32_t line_start) {
    const Content& content = suggestions.content;
    PlayFollower follower(suggestions.query.index);
    for (const SourceRange& line : lines_of(suggestions.query.source)) {
        if (line.start < line_start) follower.run(line);
    }
    const std::optional<World> world = follower.world();
    if (!world) return suggestions.add_objects(objects_of(content, kinds));
    if (kinds == kinds::option) {
        for (const Choice& choice : follower.choices())
            suggestions.add(choice.id, ItemKind::value, choice.wording.text());
        return;
    }
    if (kinds == kinds::character) return suggestions.add_objects(other_heroes(*world));
    if (situation(*world) != Situation::screen || kinds == kinds::item) suggestions.add_objects(targets(*world), kinds);
    for (const ObjectId screen : screens_taking_input(*world)) suggestions.add_objects(content[screen].children, kinds);
}

}  // namespace

void suggest_step(Suggestions& suggestions) {
    const Query& query = suggestions.query;
    const auto line_start = static_cast<std::uint32_t>(query.text_before().rfind('\n') + 1);
    const std::string_view line = query.text_before().substr(line_start);
    const TypedCode code = read_typed_code(line);
    if (code.in_comment) return;
    if (code.open.empty() && !code.follows_dot && (code.lead.empty() || code.lead == "start")) {
        for (const std::string& verb : suggestions.content.verbs) suggestions.add(verb, ItemKind::event, "verb");
        return suggestions.add_terms(step_terms());
    }
    // With a letter at the cursor, the step has a name there to ask about.
    const Source padded("", std::string(line) + "x");
    const StepParts step =
        parts_of_step(suggestions.content, {&padded, 0, static_cast<std::uint32_t>(padded.text().size())});
    if (step.code && *step.code <= line.size()) {
        if (code.open.empty() && code.lead == "expect" && !code.follows_dot) suggestions.add_terms(expectation_words());
        return suggest_code(suggestions, line.substr(*step.code),
                            step.verb.text() == "do" ? CodePlace::statement : CodePlace::expression);
    }
    if (code.in_text() && step.verb.text() == "press") return suggestions.add_texts(type::choice(named_keys));
    if (code.in_text()) return;
    if (code.follows_dot) return suggest_code(suggestions, trailing_path(line), CodePlace::expression);
    if (step.names.empty()) return;
    if (step.names.back().range.end == padded.text().size()) {
        const bool takes_item = step.names.size() == 1 && (step.verb.text() == "use" || step.verb.text() == "give");
        if (takes_item) suggest_at_hand(suggestions, kinds::item, line_start);
        return suggest_at_hand(suggestions, step.names.back().kinds, line_start);
    }
    if (step.names.size() == 1 && step.verb.text() != "choose")
        suggestions.add(step.verb.text() == "drag" ? "to" : "on", ItemKind::keyword);
}

}  // namespace dogear::lsp
