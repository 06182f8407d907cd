// Works out what the first line of a handler, function or option means: the routine's name, and when it runs.
#include <algorithm>
#include <utility>

#include "content/compiler/compiler.hpp"
#include "content/compiler/screen_handlers.hpp"
#include "content/screens/screen_loader.hpp"
#include "script/fingerprint.hpp"

namespace dogear {
namespace {

using syntax::Definition;

bool is_word(const std::optional<syntax::Node>& path, std::string_view word) { return path && path->is_word(word); }

// A verb that the game lists wins over an event of the same name.
bool is_listed_verb(const Content& content, std::string_view word) {
    return std::ranges::count(content.listed_verbs, word) > 0;
}

std::optional<HandlerEntry> as_event(const Scope& scope, const Definition& definition) {
    const Content& content = scope.content;
    const Kind file = content[scope.owner].kind;
    const std::string word(definition.name.written());
    const auto event = [&](ObjectId holder, const std::string& trigger) {
        return HandlerEntry{holder, {.trigger = trigger}, fmt::format("on {} {}", trigger, content.path(holder))};
    };
    const auto only_in = [&](Kinds files, std::string_view where) {
        if (!among(file, files)) fail_at(scope.where(definition.name.offset), "'on {}' belongs in {}", word, where);
    };
    if (definition.item) return std::nullopt;
    const bool crossing = word == "enter" || word == "exit";
    if (definition.target) {
        // `on enter cave:` for a hotspot is an ordinary verb.
        const ObjectId child = content.child(scope.owner, definition.target->words()[0].written());
        const bool names_timer = word == "timeout" && !is_listed_verb(content, word);
        if (child != ObjectId::none && among(content[child].kind, kinds::thing) && !names_timer) return std::nullopt;
        if (word == "timeout" && definition.target->words().size() == 1) {
            only_in(kinds::room | kinds::game, "a room's script or game.script");
            scope.mention(Symbol::named(SymbolKind::timer, definition.target->written()), *definition.target,
                          MentionRole::definition);
            return event(scope.owner, fmt::format("timeout {}", definition.target->written()));
        }
        if (!crossing || file != Kind::room) return std::nullopt;
        return event(named_object(scope, *definition.target, kinds::region), word);
    }
    if (crossing) {
        only_in(kinds::room, "a room's script");
    } else if (word == "start") {
        only_in(kinds::dialog, "a dialog's script; for the start of the game, write 'on new_game' in game.script");
    } else if (word == "new_game" || word == "saved" || word == "loaded" || word == "unreachable") {
        only_in(kinds::game, "game.script");
    } else if (is_pointer_event(word) && !is_listed_verb(content, word)) {
        only_in(kinds::room | kinds::game, "a room's script or game.script");
    } else if (word != "save" && word != "load") {
        return std::nullopt;
    }
    return event(scope.owner, word);
}

std::string verb_handler_name(const Scope& scope, std::string_view verb, ObjectId item, ObjectId holder) {
    const Content& content = scope.content;
    std::string name = fmt::format("on {}", verb);
    if (item != ObjectId::none) name += fmt::format(" {} on", item == any_item ? "any" : content.path(item));
    name += among(content[holder].kind, kinds::target) ? " " + content.path(holder) : " any";
    if (content[scope.owner].kind == Kind::room && content[holder].parent == ObjectId::none)
        name += " in " + content.path(scope.owner);
    return name;
}

HandlerEntry as_verb(const Scope& scope, const Definition& definition) {
    const Content& content = scope.content;
    const Kind file = content[scope.owner].kind;
    const bool own_target = file == Kind::character || file == Kind::item;
    if (file == Kind::dialog)
        fail_at(scope.where(definition.name.offset),
                "a dialog's script can have 'on start', 'on save' and 'on load', but no 'on {}'",
                definition.name.written());
    HandlerEntry entry{scope.owner, {.trigger = std::string(definition.name.written()), .is_verb = true}};
    Handler& handler = entry.handler;
    // `on hover` names its target as a verb does.
    handler.is_verb = !is_hover_event(handler.trigger) || is_listed_verb(content, handler.trigger) || definition.item;
    if (handler.is_verb) scope.mention(Symbol::named(SymbolKind::verb, handler.trigger), definition.name);
    if (definition.item) {
        handler.item = is_word(definition.item, "any") ? any_item : named_object(scope, *definition.item, kinds::item);
    }
    if (definition.target && !is_word(definition.target, "any")) {
        // In a room's script, `key` is its own prop before it is the item.
        const ObjectId child = definition.target->words().size() == 1
                                   ? content.child(scope.owner, definition.target->words()[0].written())
                                   : ObjectId::none;
        const bool own_child = child != ObjectId::none && among(content[child].kind, kinds::thing);
        if (own_child) scope.mention(Symbol::of(child), *definition.target);
        const bool room_itself = file == Kind::room && is_word(definition.target, "this");
        if (!room_itself) entry.holder = own_child ? child : named_object(scope, *definition.target, kinds::target);
        if (own_target && !definition.item && entry.holder != scope.owner) {
            // `on use key:` has left its target out.
            if (content[entry.holder].kind != Kind::item || handler.trigger == "click" || handler.trigger == "look") {
                fail_at(scope.where(definition.target->offset), "in {}'s script the target is left out",
                        with_article(singular(file)));
            }
            handler.item = std::exchange(entry.holder, scope.owner);
        }
    } else if (file == Kind::item && definition.item) {
        entry.holder = ObjectId::game;
        if (handler.item == any_item) handler.item = scope.owner;
    }
    const ObjectId parent = content[entry.holder].parent;
    if (file == Kind::room && entry.holder != scope.owner && parent == ObjectId::none) handler.room = scope.owner;
    entry.name = verb_handler_name(scope, handler.trigger, handler.item, entry.holder);
    return entry;
}

void name_function(const Scope& scope, const Definition& definition, Routine& routine) {
    const syntax::Node& name = definition.name;
    const bool taken =
        name.written() == "original" || std::ranges::any_of(scope.content.commands, [&](const Command& command) {
            return command.visibility == Command::Visibility::core && command.name == name.written();
        });
    if (taken)
        fail_at(scope.where(name.offset), "'{}' is a built-in command; give this function another name",
                name.written());
    routine.name = function_name(scope.content, scope.owner, name.written());
    scope.mention(Symbol::named(SymbolKind::function, name.written(), scope.owner), name, MentionRole::definition);
    std::set<std::string_view> seen;
    for (const syntax::Node& parameter : definition.parameters) {
        if (!seen.insert(parameter.written()).second)
            fail_at(scope.where(parameter.offset), "the parameter '{}' is repeated", parameter.written());
        routine.locals.emplace_back(parameter.written());
    }
}

// Two items combine in either order, so a mod's `key on coin` takes the place of the game's `coin on key`.
void replace_mirror(Content& content, const Scope& scope, const HandlerEntry& entry, Routine& routine) {
    const ObjectId item = entry.handler.item;
    if (item == ObjectId::none || content[item].kind != Kind::item || content[entry.holder].kind != Kind::item) return;
    if (item == entry.holder) return;  // `coin on coin` is its own mirror
    const RoutineId mirror = content.routine_named(verb_handler_name(scope, entry.handler.trigger, entry.holder, item));
    if (mirror == RoutineId::none || content[mirror].layer == routine.layer) return;
    if (std::erase_if(content.edit(item).handlers, [&](const Handler& one) { return one.routine == mirror; }) == 0)
        return;
    routine.original = mirror;
    routine.mirrors_original = true;
}

void register_handler(Content& content, const Scope& scope, HandlerEntry entry, RoutineId id, Routine& routine) {
    std::vector<Handler>& handlers = content.edit(entry.holder).handlers;
    if (routine.original != RoutineId::none) {
        // The original is not listed here if an earlier mod replaced it with the items in the other order.
        const auto replaced = std::ranges::find(handlers, routine.original, &Handler::routine);
        if (replaced != handlers.end()) {
            replaced->routine = id;
            return;
        }
    }
    replace_mirror(content, scope, entry, routine);
    if (entry.handler.is_verb) content.verbs.insert(entry.handler.trigger);
    entry.handler.routine = id;
    handlers.push_back(std::move(entry.handler));
}

}  // namespace

ObjectId named_object(const Scope& scope, const syntax::Node& path, Kinds kinds) {
    const Expr found = resolve_path(scope, path.words(), Wanted::object(kinds));
    if (found.op != Expr::Op::constant) {
        fail_at(scope.where(path.offset), "a handler needs {} by name here", with_article(describe_kinds(kinds)));
    }
    return found.value.object();
}

RoutineId declare_routine(Content& content, ObjectId owner, std::size_t layer,
                          const std::shared_ptr<const Source>& source, const Definition& definition) {
    const Scope scope{content, owner, *source, content.mentions};
    Routine routine{
        .form = definition.form, .owner = owner, .source = source, .offset = definition.offset, .layer = layer};
    routine.fingerprint = fingerprint(definition);
    routine.nowalk = definition.nowalk;
    routine.once = definition.once;

    std::optional<HandlerEntry> entry;
    ObjectId option = ObjectId::none;
    if (definition.form == Definition::Form::function) {
        name_function(scope, definition, routine);
    } else if (definition.form == Definition::Form::option) {
        if (content[owner].kind != Kind::dialog)
            fail_at(scope.where(definition.offset), "an option belongs in a dialog's script");
        option = content.child(owner, definition.name.written());
        scope.mention(Symbol::of(option), definition.name, MentionRole::definition);
        routine.name = "option " + content.path(option);
    } else {
        entry = as_screen_handler(scope, definition, routine.locals);
        if (!entry) entry = as_event(scope, definition);
        if (!entry) entry = as_verb(scope, definition);
        routine.name = entry->name;
        const std::string& trigger = entry->handler.trigger;
        if (entry->handler.is_verb || trigger == "unreachable") {
            routine.locals = {"target", "item"};
        } else if (is_hover_event(trigger) && routine.locals.empty()) {
            routine.locals = {"target"};
        } else if (is_pointer_event(trigger)) {
            routine.locals = {unless_hidden(content, owner, "value")};
        }
    }
    routine.parameters = routine.locals.size();

    routine.original = content.routine_named(routine.name);
    if (routine.original != RoutineId::none && content[routine.original].layer == layer) {
        const Routine& first = content[routine.original];
        fail_at(scope.where(definition.offset), "'{}' is already defined at {}:{}", routine.name, first.source->path(),
                first.source->line_of(first.offset));
    }
    const auto id = static_cast<RoutineId>(content.routines.size());
    content.routines_by_name[routine.name] = id;
    if (entry) register_handler(content, scope, std::move(*entry), id, routine);
    if (option != ObjectId::none) content.edit(option).option = id;
    content.routines.push_back(std::move(routine));
    return id;
}

}  // namespace dogear
