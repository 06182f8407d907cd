#include "sim/situation.hpp"

#include <algorithm>

#include "sim/dialogs.hpp"
#include "sim/interaction/picking.hpp"
#include "sim/videos.hpp"

namespace dogear {
namespace {

// Finds an object's handler for a verb and item. One for the current room is preferred to one for any room.
RoutineId handler_for(const World& world, ObjectId under, std::string_view verb, ObjectId item) {
    RoutineId found = RoutineId::none;
    for (const Handler& handler : world.content[under].handlers) {
        if (!handler.is_verb || handler.item != item || handler.trigger != verb) continue;
        if (handler.room == world.room()) return handler.routine;
        if (handler.room == ObjectId::none) found = handler.routine;
    }
    return found;
}

}  // namespace

Situation situation(const World& world) {
    const std::vector<Frame>& frames = world.state.foreground.frames;
    if (frames.empty()) return world.ended() && !world.content.is_interface() ? Situation::ended : Situation::free;
    const Frame& top = frames.back();
    if (runs(top, CommandRole::start_dialog) && top.at == dialog_frame::at_menu) return Situation::menu;
    if (runs(top, CommandRole::choose) && top.at == question_frame::asking) return Situation::menu;
    if (runs(top, CommandRole::prompt) && top.at == question_frame::asking) return Situation::prompt;
    if (runs(top, CommandRole::call_screen) && top.at == screen_frame::waiting &&
        top.values[screen_frame::closing].is_none())
        return Situation::screen;
    const bool only_a_click = frames.size() == 1 && (runs(top, CommandRole::act) || runs(top, CommandRole::stroll));
    return only_a_click && top.at == walking_phase ? Situation::walking : Situation::busy;
}

bool waits_for_player(const World& world) {
    const Situation now = situation(world);
    return now != Situation::busy && now != Situation::walking;
}

bool in_cutscene(const World& world) {
    return std::ranges::any_of(world.state.foreground.frames, [&](const Frame& frame) {
        return frame.is_command() ? is_playing_video(frame) : frame.code(world.content).code[frame.at].in_cutscene;
    });
}

bool in_dialog(const World& world) {
    return std::ranges::any_of(world.state.foreground.frames,
                               [](const Frame& frame) { return runs(frame, CommandRole::start_dialog); });
}

std::string question(const World& world) {
    return situation(world) == Situation::prompt ? world.state.foreground.frames.back().values[0].text() : "";
}

std::vector<Line> lines_on_screen(const World& world) {
    std::vector<Line> lines;
    const auto add = [&](const Script& script) {
        if (const Frame* say = waiting_in(script, CommandRole::say))
            lines.push_back(line_of(*say, &script == &world.state.foreground));
    };
    for (const Script& script : world.state.background) add(script);
    add(world.state.foreground);
    return lines;
}

bool approaches_unreachable(const Content& content) {
    const RoutineId handler = content.event(ObjectId::game, "unreachable");
    return handler == RoutineId::none || !content[handler].nowalk;
}

bool line_is_held(const State& state) {
    const Frame* say = waiting_in(state.foreground, CommandRole::say);
    return say != nullptr && say->at == say_frame::held;
}

std::string out_of_reach(const World& world, ObjectId target) {
    const Object& object = world.content[target];
    const char* why = nullptr;
    if (object.kind == Kind::item) {
        if (world.quantity(target, world.player()) == 0) why = "is not in the inventory";
    } else if (!among(object.kind, kinds::thing)) {
        why = "is not a prop, hotspot, character or item";
    } else if (world.room_of(target) != world.room() || (target == world.player() && world.hero() != target)) {
        why = "is not in this room";
    } else if (!world.get(target, Key::visible).truth()) {
        why = "is not visible";
    } else if (!world.get(target, Key::clickable).truth()) {
        why = "is not clickable";
    } else if (holder_of(world, target) != ObjectId::none) {
        why = "is attached to something, and so takes no clicks";
    }
    return why == nullptr ? "" : fmt::format("'{}' {}", object.id, why);
}

std::vector<ObjectId> targets(const World& world) {
    std::vector<ObjectId> found = things_shown(world);
    std::erase_if(found, [&](ObjectId id) { return !takes_clicks(world, id); });
    for (const ItemStack& stack : world.inventory(world.player())) found.push_back(stack.item);
    return found;
}

std::vector<ObjectId> other_heroes(const World& world) {
    std::vector<ObjectId> heroes;
    for (const ObjectId who : world.content.all(Kind::character)) {
        if (who != world.player() && world.get(who, Key::playable).truth() && world.room_of(who) != ObjectId::none)
            heroes.push_back(who);
    }
    return heroes;
}

Response response_to(const World& world, const input::Act& act) {
    Response response;
    const auto offer = [&](ObjectId under, std::string_view verb, ObjectId item, bool swapped) {
        if (response.routine != RoutineId::none) return;
        response = {handler_for(world, under, verb, item), swapped, under == act.target || under == act.item};
    };
    const auto anywhere = [&](std::string_view verb, ObjectId item, bool swapped) {
        offer(world.room(), verb, item, swapped);
        offer(ObjectId::game, verb, item, swapped);
    };
    offer(act.target, act.verb, act.item, false);
    if (act.item != ObjectId::none) {
        const Kind kind = world.content[act.target].kind;
        if (kind == Kind::item) offer(act.item, act.verb, act.target, true);
        const bool to_partner = kind == Kind::character && act.target != world.player() &&
                                world.get(act.target, Key::playable).truth() &&
                                world.holder(act.target) != world.holder(world.player());
        offer(act.target, act.verb, any_item, false);
        if (to_partner && response.routine == RoutineId::none && (act.verb == "use" || act.verb == "give"))
            return {.specific = true, .hands_over = true};
        anywhere(act.verb, act.item, false);
        if (kind == Kind::item) {
            offer(act.item, act.verb, any_item, true);
            anywhere(act.verb, act.target, true);
        }
        anywhere(act.verb, any_item, false);
    }
    anywhere(act.verb, ObjectId::none, false);
    if (act.item != ObjectId::none) anywhere("use", any_item, false);
    return response.routine == RoutineId::none ? Response{} : response;
}

}  // namespace dogear
