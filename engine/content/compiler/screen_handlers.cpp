#include "content/compiler/screen_handlers.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/screens/keys.hpp"
#include "content/screens/screen_loader.hpp"

namespace dogear {
namespace {

// Names those of screen_handler_locals that the handler has a use for.
std::vector<std::string> locals_named(const Scope& scope, std::array<bool, screen_handler_locals.size()> used) {
    std::vector<std::string> locals;
    for (std::size_t i = 0; i < used.size(); ++i) {
        const std::string_view name = screen_handler_locals.at(i);
        locals.push_back(used.at(i) ? unless_hidden(scope.content, scope.owner, name) : std::string(name) + "#hidden");
    }
    return locals;
}

HandlerEntry own_event(const Scope& scope, const std::string& trigger) {
    return {scope.owner, {.trigger = trigger}, fmt::format("on {} {}", trigger, scope.content.path(scope.owner))};
}

HandlerEntry as_key_handler(const Scope& scope, const syntax::Node& key) {
    const SourceLocation where = scope.where(key.offset);
    if (!among(scope.content[scope.owner].kind, kinds::screen | kinds::room | kinds::game))
        fail_at(where, "'on press' belongs in a screen's script, a room's script or game.script");
    if (key.placeholders() > 0) fail_at(where, "a key's name cannot hold an expression");
    return own_event(scope, "press " + at(where, [&] { return key_name(key.piece(0)); }));
}

HandlerEntry as_control_handler(const Scope& scope, const syntax::Definition& definition,
                                std::vector<std::string>& locals) {
    const Content& content = scope.content;
    const std::string word(definition.name.written());
    const SourceLocation where = scope.where(definition.name.offset);
    const bool has_two = word == "drop" || word == "use";
    if (!definition.target || definition.item.has_value() != has_two) {
        fail_at(where, "write this as 'on {} {}CONTROL:'", word,
                word == "drop" ? "CONTROL on "
                : has_two      ? "ITEM on "
                               : "");
    }
    const ObjectId id = named_object(scope, *definition.target, kinds::control);
    const Control& control = content.control(id);
    const bool is_bound = among(control.type, control_types::bound);
    if (word == "change" && !is_bound)
        fail_at(where, "only a field, slider or checkbox changes; for {}, write 'on click'",
                with_article(name_of(control.type)));
    if (word == "click" && is_bound && control.type != ControlType::checkbox)
        fail_at(where, "for {}, write 'on change'", with_article(name_of(control.type)));

    // Clicking a checkbox is changing it.
    HandlerEntry entry{id, {.trigger = is_bound && word == "click" ? "change" : word}};
    const bool in_list = control.lists > 0;
    locals =
        locals_named(scope, {in_list && word != "unhover", in_list && word != "unhover", word == "use", false, false});
    std::string source;
    if (word == "drop") {
        entry.handler.item = named_object(scope, *definition.item, kinds::control);
        const Control& dragged = content.control(entry.handler.item);
        if (dragged.find(Attr::draggable) == nullptr)
            fail_at(scope.where(definition.item->offset), R"('{}' cannot be dragged; give it "draggable": true)",
                    content[entry.handler.item].id);
        locals = locals_named(scope, {true, dragged.lists > 0, false, in_list, in_list});
    } else if (word == "use") {
        entry.handler.item =
            definition.item->is_word("any") ? any_item : named_object(scope, *definition.item, kinds::item);
    }
    if (has_two) source = (entry.handler.item == any_item ? "any" : content.path(entry.handler.item)) + " on ";
    entry.name = fmt::format("on {} {}{}", entry.handler.trigger, source, content.path(id));
    return entry;
}

}  // namespace

std::optional<HandlerEntry> as_screen_handler(const Scope& scope, const syntax::Definition& definition,
                                              std::vector<std::string>& locals) {
    if (definition.text) {
        locals = locals_named(scope, {true, false, false, false, false});
        return as_key_handler(scope, *definition.text);
    }
    const std::string word(definition.name.written());
    if (scope.content[scope.owner].kind != Kind::screen) return std::nullopt;
    if (word == "click" || word == "change" || word == "drop" || word == "use" ||
        (is_hover_event(word) && !scope.content.is_interface()))
        return as_control_handler(scope, definition, locals);

    const SourceLocation where = scope.where(definition.name.offset);
    std::vector<std::string_view> events{"show", "hide"};
    if (scope.content.is_interface()) {
        events.emplace_back("pick");
    } else {
        events.insert(events.end(), {"save", "load", "hover", "unhover"});
    }
    if (word == "press")
        fail_at(where, R"(write the key in quotes, as in 'on press "j":'; for a button, write 'on click')");
    if (std::ranges::count(events, std::string_view(word)) == 0) {
        events.insert(events.end(), {"click", "change", "drop", "use", "press"});
        const bool is_games = word == "timeout" || word == "enter" || word == "exit" || word == "new_game";
        fail_unknown_name(where,
                          fmt::format("a screen's script has no 'on {}'{}", word,
                                      is_games ? "; it has 'on show' and 'on hide', and this belongs in game.script "
                                                 "or a room's script"
                                               : ""),
                          word, events);
    }
    if (definition.target)
        fail_at(scope.where(definition.target->offset), "'on {}' is about the whole screen, so write 'on {}:'", word,
                word);
    if (word == "pick") locals = locals_named(scope, {true, false, false, false, false});
    return own_event(scope, word);
}

}  // namespace dogear
