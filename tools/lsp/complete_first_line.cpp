// Completes the first line of a handler, function or option.
#include "lsp/suggestions.hpp"
#include "lsp/typed_code.hpp"

namespace dogear::lsp {
namespace {

void suggest_triggers(Suggestions& suggestions) {
    const Kind file = suggestions.content[suggestions.query.owner].kind;
    for (const std::string& verb : suggestions.content.verbs) {
        const bool fits = file == Kind::screen ? verb == "click" || verb == "use" : file != Kind::dialog;
        if (fits) suggestions.add(verb, ItemKind::event, "verb");
    }
    suggestions.add_terms(event_words(), ItemKind::event);
}

void suggest_handler_targets(Suggestions& suggestions) {
    const Kind file = suggestions.content[suggestions.query.owner].kind;
    suggestions.add_objects_in_scope(file == Kind::screen ? kinds::control : kinds::target);
    if (file != Kind::screen) suggestions.add("any", ItemKind::keyword);
}

}  // namespace

void suggest_first_line(Suggestions& suggestions, std::string_view line) {
    const std::vector<std::string_view> words = words_in_code(line);
    if (words.empty()) return suggestions.add_terms(definition_words());
    if (words[0] == "option" && line.find('"') != std::string_view::npos) return suggestions.add_terms(option_words());
    if (words[0] != "on" || line.find_first_of(":\"") != std::string_view::npos) return;
    if (words.size() == 1 || line.ends_with(',')) return suggest_triggers(suggestions);
    if (words.back() == "on") return suggest_handler_targets(suggestions);
    if (words.size() > 2 + static_cast<std::size_t>(std::ranges::count(line, ','))) {
        if (std::ranges::count(words, "on") == 1)
            suggestions.add("on", ItemKind::keyword, "", "Comes between an item and its target.");
        return suggestions.add("nowalk", ItemKind::keyword, "", "The player does not walk to the target first.");
    }
    const std::string_view trigger = words.back();
    if (trigger == "timeout") return suggestions.add_names(SymbolKind::timer, true);
    if (trigger == "enter" || trigger == "exit") return suggestions.add_objects_in_scope(kinds::region);
    if (trigger == "use" || trigger == "give") suggestions.add_objects_in_scope(kinds::item);
    if (suggestions.content.verbs.contains(trigger) || std::ranges::count(event_words(), trigger, &Term::word) == 0 ||
        is_hover_event(trigger) || trigger == "change" || trigger == "drop")
        suggest_handler_targets(suggestions);
}

}  // namespace dogear::lsp
