#include "editor/rooms/behaviours.hpp"

#include "base/text.hpp"
#include "session/play_recorder.hpp"
#include "sim/interaction/verbs.hpp"

namespace dogear::editor {
namespace {

std::string first_button_among(const Content& content, std::initializer_list<const char*> verbs,
                               const char* otherwise) {
    const auto* const found = std::ranges::find_if(
        verbs, [&](const char* verb) { return std::ranges::count(verb_buttons(content), verb) > 0; });
    return found == verbs.end() ? otherwise : *found;
}

std::string verb_for_looking(const Content& content) {
    return first_button_among(content, {"look", "look_at", "examine"}, "look");
}

// `click` is the verb that every other falls back on, so it works in any interface.
std::string verb_for_taking(const Content& content) {
    const std::string verb = first_button_among(content, {"pick_up", "take", "get", "use"}, "click");
    return verb == "use" && !content.interface_rules.plain_click_walks ? "click" : verb;
}

void add_player_line(ScriptLines& lines, const std::string& words, std::string_view indent = "") {
    if (!words.empty()) lines.push_back(fmt::format("{}player {}", indent, script_text(words)));
}

// The handler for `click` or for taking, whichever the thing has.
RoutineId main_handler(const Content& content, ObjectId thing) {
    const RoutineId taking = own_handler(content, thing, verb_for_taking(content));
    return taking != RoutineId::none ? taking : own_handler(content, thing, "click");
}

bool leaves_the_room(const Command& command) {
    return command.role == CommandRole::go_to || command.effect == Command::Effect::ends_game;
}

bool gives_an_item(const Command& command) {
    return std::ranges::any_of(command.writes, [](const PropertyUse& write) {
        return write.change == PropertyUse::Change::adds && std::ranges::count(write.keys, Key::stacks) > 0;
    });
}

// Adds lines to the end of the main handler, which is made for `verb` if there is none.
void extend_main_handler(const Content& content, ObjectId thing, const std::string& verb, const ScriptLines& lines,
                         ScriptEdits& scripts) {
    const RoutineId handler = main_handler(content, thing);
    if (handler == RoutineId::none)
        return scripts.add_handler(script_owner(content, thing), handler_heading(content, thing, verb), lines);
    if (const Command* command = first_call(content, handler, leaves_the_room)) {
        const Source& source = *content[handler].source;
        fail("{} already calls {}, at {}:{}; change that in a text editor", content[thing].id, command->name,
             source.path(), source.line_of(content[handler].offset));
    }
    scripts.put_in_handler(handler, ScriptEdits::Place::end, lines);
}

// The speech of a routine that does nothing else, or null.
const Speech* only_speech(const Routine& routine) {
    const auto acts = [](const Instruction& step) {
        return step.op != Instruction::Op::block_end && step.op != Instruction::Op::return_;
    };
    if (std::ranges::count_if(routine.code, acts) != 1) return nullptr;
    const Speech* speech = std::ranges::find_if(routine.code, acts)->speech.get();
    return speech != nullptr && speech->values.empty() ? speech : nullptr;
}

}  // namespace

std::string look_line_of(const Content& content, ObjectId thing) {
    const RoutineId handler = own_handler(content, thing, verb_for_looking(content));
    const Speech* speech = handler == RoutineId::none ? nullptr : only_speech(content[handler]);
    return speech == nullptr ? "" : speech->wording.text();
}

RoomChange set_look_line(const EditorModel& model, ObjectId thing, const std::string& line) {
    const Content& content = model.session.content();
    if (line.empty()) fail("type what the player says");
    const std::string verb = verb_for_looking(content);
    if (content.interface_rules.right_click_cycles && std::ranges::count(verb_buttons(content), verb) == 0)
        fail("players cannot look in this game: add \"look\" to the `verbs` in game.json");
    const RoutineId handler = own_handler(content, thing, verb);
    const ScriptLines lines{"player " + script_text(line)};
    ScriptEdits scripts(model);
    if (handler == RoutineId::none) {
        scripts.add_handler(script_owner(content, thing), handler_heading(content, thing, verb), lines);
    } else if (const Speech* speech = only_speech(content[handler])) {
        scripts.reword(handler, speech->offset, line);
    } else {
        scripts.put_in_handler(handler, ScriptEdits::Place::end, lines);
    }
    return {"set the look line of " + content[thing].id, {}, scripts.changes()};
}

RoomChange add_pick_up(const EditorModel& model, ObjectId thing, const PickUp& pick_up) {
    const Content& content = model.session.content();
    const Object& object = content[thing];
    RoomChange change{fmt::format("let {} give the item {}", object.id, pick_up.item)};
    if (const RoutineId handler = main_handler(content, thing);
        handler != RoutineId::none && first_call(content, handler, gives_an_item) != nullptr)
        fail("{} gives an item already; change that in a text editor", object.id);
    const bool disappears = pick_up.disappears && object.kind == Kind::prop;
    if (content.find(Kind::item, pick_up.item) == ObjectId::none) {
        std::string fields =
            "  \"name\": " + one_line(pick_up.name.empty() ? name_from_id(pick_up.item) : pick_up.name);
        if (disappears && !content.default_value(thing, Key::picture).text().empty())
            fields += ",\n  \"picture\": " + one_line(content.default_value(thing, Key::picture));
        change.files.push_back(new_object_file(model, Kind::item, pick_up.item, "{\n" + fields + "\n}\n"));
    }
    const std::string item = name_in_script(pick_up.item, "items." + pick_up.item);
    ScriptLines lines;
    if (disappears) {
        change.edits.push_back(set_property(content, thing, Key::item, pick_up.item));
        lines = {fmt::format("add_item({})", item)};
        add_player_line(lines, pick_up.line);
    } else {
        lines = {fmt::format("if not {}.found:", item), fmt::format("\tadd_item({})", item)};
        add_player_line(lines, pick_up.line, "\t");
        lines.emplace_back("else:");
        add_player_line(lines, "There is nothing more.", "\t");
    }
    ScriptEdits scripts(model);
    extend_main_handler(content, thing, verb_for_taking(content), lines, scripts);
    std::ranges::move(scripts.changes(), std::back_inserter(change.files));
    give_walk_to_point(model, thing, change);
    return change;
}

RoomChange add_item_lock(const EditorModel& model, ObjectId thing, const ItemLock& lock) {
    const Content& content = model.session.content();
    const Object& object = content[thing];
    const ObjectId item = content.find(Kind::item, lock.item);
    if (item == ObjectId::none) fail("there is no item '{}'; let the player pick one up first", lock.item);
    if (own_handler(content, thing, "use", item) != RoutineId::none)
        fail("using {} on {} does something already; change that in a text editor", lock.item, object.id);
    // A thing can need several items, each with a property of its own.
    std::string flag = "unlocked";
    if (content.property_of(thing, flag) != Key::none) flag = "has_had_" + lock.item;
    if (content.property_of(thing, flag) != Key::none) fail("{} has a property '{}' already", object.id, flag);
    const ObjectId owner = script_owner(content, thing);
    const std::string unlocked = name_in_script(content, owner, thing) + "." + flag;

    ScriptLines guard{fmt::format("if not {}:", unlocked)};
    add_player_line(guard, lock.refusal, "\t");
    guard.emplace_back("\treturn");
    ScriptEdits scripts(model);
    bool guarded = false;
    for (const Handler& handler : object.handlers) {
        if (!handler.is_verb || handler.item != ObjectId::none || handler.trigger == verb_for_looking(content) ||
            handler.trigger == "talk")
            continue;
        scripts.put_in_handler(handler.routine, ScriptEdits::Place::start, guard);
        guarded = guarded || handler.routine == main_handler(content, thing);
    }
    if (!guarded) scripts.add_handler(owner, handler_heading(content, thing, "click"), guard);

    ScriptLines opening{unlocked + " = true"};
    if (lock.uses_up) opening.push_back(fmt::format("remove_item({})", name_in_script(content, owner, item)));
    add_player_line(opening, lock.success);
    scripts.add_handler(owner, handler_heading(content, thing, "use", item), opening);

    Edit state = edit_for(content, thing);
    state.changes.emplace_back(JsonPath{"state", flag}, false);
    RoomChange change{fmt::format("let {} need the item {}", object.id, lock.item), {}, scripts.changes()};
    give_walk_to_point(model, thing, change);
    change.edits.push_back(std::move(state));
    return change;
}

RoomChange add_ending(const EditorModel& model, ObjectId thing, const NewEnding& ending) {
    const Content& content = model.session.content();
    check_new_id(ending.id);
    ScriptEdits scripts(model);
    add_last_lines(content, thing, {fmt::format("end_game({})", script_text(ending.id))}, scripts);
    RoomChange change{fmt::format("let {} end the game", content[thing].id), {}, scripts.changes()};
    if (content.default_value(ObjectId::game, Key::endings).find(ending.id) == nullptr) {
        Edit screen{.file = "game/game.json", .object = {"endings", ending.id}};
        screen.set("title", ending.title);
        if (!ending.text.empty()) screen.set("text", ending.text);
        change.edits.push_back(std::move(screen));
    }
    give_walk_to_point(model, thing, change);
    return change;
}

void add_last_lines(const Content& content, ObjectId thing, const ScriptLines& lines, ScriptEdits& scripts) {
    extend_main_handler(content, thing, "click", lines, scripts);
}

std::vector<std::string> triggers_for(const Content& content, ObjectId id) {
    if (among(content[id].kind, kinds::room | kinds::region)) return {"enter", "exit"};
    if (content[id].kind == Kind::control) return {"click"};
    if (!among(content[id].kind, kinds::target)) return {};
    std::vector<std::string> verbs{"click", verb_for_looking(content)};
    for (const std::string& verb : verb_buttons(content)) {
        if (verb != "give" && std::ranges::count(verbs, verb) == 0) verbs.push_back(verb);
    }
    return verbs;
}

RoomChange add_empty_handler(const EditorModel& model, ObjectId id, const std::string& trigger) {
    const Content& content = model.session.content();
    const std::string heading = handler_heading(content, id, trigger);
    ScriptEdits scripts(model);
    scripts.add_handler(script_owner(content, id), heading, {"pass"});
    return {fmt::format("add '{}'", heading), {}, scripts.changes()};
}

}  // namespace dogear::editor
