// Warns of handlers whose verb the interface never sends, and of targets that no click can hit.
#include <algorithm>

#include "check/check_context.hpp"
#include "sim/interaction/possible_actions.hpp"

namespace dogear {
namespace {

// The start of the game, but with the player in this room.
State start_in_room(const Content& content, State state, ObjectId room) {
    const ObjectId player = World{content, state}.player();
    for (const ObjectId id : {ObjectId::game, player}) {
        if (id != ObjectId::none) state.store.exchange(content[id].page_of(Key::room), Key::room, room);
    }
    return state;
}

// The possible targets of a handler that is filed under this object.
std::vector<ObjectId> targets_under(const Content& content, ObjectId under) {
    if (among(content[under].kind, kinds::target)) return {under};
    std::vector<ObjectId> found = content[under].children;
    for (const Kind kind : {Kind::character, Kind::item})
        found.insert(found.end(), content.all(kind).begin(), content.all(kind).end());
    for (const ObjectId room : under == ObjectId::game ? content.all(Kind::room) : std::vector<ObjectId>())
        found.insert(found.end(), content[room].children.begin(), content[room].children.end());
    std::erase_if(found, [&](ObjectId id) { return !among(content[id].kind, kinds::target); });
    return found;
}

// Whether there are actions that the handler would answer, and the interface sends none of them.
bool is_never_sent(const CheckContext& context, const std::set<ObjectId>& may_hide_hero, ObjectId under,
                   const Handler& handler) {
    const Content& content = context.content;
    // Two items stand for all, since one of them may be the target. A fallback for a verb answers it with an item too.
    const std::vector<ObjectId>& all_items = content.all(Kind::item);
    std::vector<ObjectId> items(all_items.begin(),
                                all_items.begin() + std::min<std::ptrdiff_t>(2, std::ssize(all_items)));
    if (handler.item == ObjectId::none) items.insert(items.begin(), ObjectId::none);
    if (handler.item != ObjectId::none && handler.item != any_item) items = {handler.item};
    bool answers = false;
    for (const ObjectId target : targets_under(content, under)) {
        const ObjectId home = content[under].kind == Kind::room ? under : content[target].parent;
        std::vector rooms{home != ObjectId::none ? home : handler.room};
        if (rooms[0] == ObjectId::none)
            rooms = under == target ? content.all(Kind::room) : std::vector{World{content, context.start}.room()};
        for (const ObjectId room : rooms) {
            State state = start_in_room(content, context.start, room);
            // With no hero on screen, an interface sends all that it would with one, and bare clicks too.
            if (may_hide_hero.contains(room)) state.store.exchange(content[room].page_of(Key::hero), Key::hero, false);
            for (const ObjectId item : items) {
                const input::Act act{handler.trigger, target, item};
                if (item == target || response_to({content, state}, act).routine != handler.routine) continue;
                if (is_offered({content, state}, act)) return false;
                answers = true;
            }
        }
    }
    return answers;
}

void check_verbs_are_sent(CheckContext& context) {
    const Content& content = context.content;
    const std::set<ObjectId> may_hide_hero = context.flow.changeable({Key::hero});
    std::set<std::pair<std::string, int>> reported;  // lines that already have a diagnostic get no second one
    for (const Diagnostic& one : context.diagnostics) reported.emplace(one.file, one.line);
    for (std::size_t number = 0; number < content.objects.size(); ++number) {
        // A handler that is written for several verbs is reached if any one of them is sent.
        std::map<std::pair<const Source*, std::uint32_t>, const Handler*> unsent;
        for (const Handler& handler : content.objects[number].handlers) {
            if (!handler.is_verb) continue;
            const Routine& routine = content[handler.routine];
            const auto entry = unsent.try_emplace({routine.source.get(), routine.offset}, &handler).first;
            if (!is_never_sent(context, may_hide_hero, static_cast<ObjectId>(number), handler)) entry->second = nullptr;
        }
        for (const auto& [place, handler] : unsent) {
            if (handler == nullptr || reported.contains({place.first->path(), place.first->line_of(place.second)}))
                continue;
            const std::string& verb = handler->trigger;
            const bool could_be_listed =
                verb != "click" && verb != "double_click" &&
                (handler->item != ObjectId::none || std::ranges::count(verb_buttons(content), verb) == 0);
            context.warn({place.first, place.second},
                         fmt::format("this handler can never run, because the {} interface never sends it '{}'; {}",
                                     content.default_value(ObjectId::game, Key::interface).text(), verb,
                                     !could_be_listed ? "write it for one target, or for a verb that has a button"
                                     : handler->item == ObjectId::none
                                         ? R"(list the verb under "verbs" in game.json)"
                                         : R"(list the verb under "verbs" in game.json, with "joins")"));
        }
    }
}

// The things whose hit shape a script may change, and the rooms in which it may change that of every character.
std::set<ObjectId> changing_shapes(const Content& content, const ValueFlow& flow) {
    std::set<ObjectId> changing = flow.changeable(keys_with(trait::shapes_clicks));
    // These are not part of a hit shape, but they decide which room a character is in, and how large things are there.
    changing.merge(flow.changeable({Key::room, Key::follow, Key::size, Key::depth_scale}));
    const auto takes_a_thing = [](const Parameter& one) {
        return one.type.form == Type::Form::object && (one.type.kinds & kinds::thing) != 0;
    };
    for (const ObjectId id : flow.of(flow.arguments(takes_a_thing)).objects()) changing.insert(id);
    for (const ObjectId hero : flow.heroes()) changing.insert(hero);
    // A region scales the characters who stand in it.
    for (const ObjectId id : flow.changeable({Key::scale, Key::enabled, Key::position, Key::polygon, Key::holes})) {
        if (content[id].kind == Kind::region && flow.of({id, Key::scale}).known != Values{1})
            changing.insert(content[id].parent);
    }
    return changing;
}

void check_targets_are_exposed(CheckContext& context) {
    const Content& content = context.content;
    const std::set<ObjectId> switchable = context.flow.changeable(keys_with(trait::switches_clicks));
    const std::set<ObjectId> changing = changing_shapes(content, context.flow);
    std::map<ObjectId, std::vector<ObjectId>> things_by_room;
    const World at_start{content, context.start};
    for (const ObjectId id : objects_of(content, kinds::thing)) {
        if (changing.contains(id) || context.is_in_broken_file(content[id].id)) continue;
        if (content[id].kind != Kind::character || at_start.get(id, Key::follow).is_none())
            things_by_room[at_start.room_of(id)].push_back(id);
    }
    for (const auto& [room, things] : things_by_room) {
        constexpr std::size_t most_things = 2000;  // each is compared with every other
        if (room == ObjectId::none || changing.contains(room) || things.size() > most_things) continue;
        const State state = start_in_room(content, context.start, room);
        const World world{content, state};
        std::vector<HitShape> always_there;
        for (const ObjectId id : things) {
            if (out_of_reach(world, id).empty() && world.get(id, Key::item).is_none() && !switchable.contains(id))
                always_there.push_back(hit_shape(world, id));
        }
        for (const ObjectId id : things) {
            const Object& object = content[id];
            const bool wants_clicks = (object.kind == Kind::hotspot || !object.handlers.empty()) &&
                                      (world.get(id, Key::clickable).truth() || switchable.contains(id));
            if (!wants_clicks || is_exposed(world, hit_shape(world, id), always_there)) continue;
            context.warn(object.where, fmt::format("the {} '{}' {}, so it cannot be clicked", singular(object.kind),
                                                   object.id, how_hidden(world, hit_shape(world, id), always_there)));
        }
    }
}

}  // namespace

void check_handlers_can_run(CheckContext& context) {
    if (!context.has_start_room()) return;
    check_verbs_are_sent(context);
    check_targets_are_exposed(context);
}

}  // namespace dogear
