#include "hints/seen.hpp"

#include "sim/dialogs.hpp"
#include "sim/screens/screen_inputs.hpp"

namespace dogear::hints {
namespace {

bool has_been_clicked(const World& world, ObjectId id) {
    return world.get(id, Key::times_clicked).number() > 0 || world.get(id, Key::times_right_clicked).number() > 0;
}

bool has_seen_menu(const World& asked_in, const World& there) {
    if (situation(there) == Situation::screen) return called_screens(there) == called_screens(asked_in);
    const Frame& top = there.state.foreground.frames.back();
    if (!runs(top, CommandRole::start_dialog)) return true;
    const std::vector<ObjectId>& options = there.content[top.values[dialog_frame::dialog].object()].children;
    return std::any_of(options.begin(), options.end(),
                       [&](ObjectId id) { return asked_in.get(id, Key::used).truth(); });
}

bool names_only_what_was_seen(const World& asked_in, const Step& step) {
    const World before{asked_in.content, step.before};
    if (const auto* act = std::get_if<input::Act>(&step.input))
        return has_seen(asked_in, act->target) && (act->item == ObjectId::none || has_seen(asked_in, act->item));
    if (const auto* change = std::get_if<input::SwitchHero>(&step.input)) return has_seen(asked_in, change->who);
    if (const auto* click = std::get_if<input::Click>(&step.input); click != nullptr && click->item != ObjectId::none) {
        if (!has_seen(asked_in, click->item)) return false;
    }
    return before.state.foreground.frames.empty() || has_seen_menu(asked_in, before);
}

bool finds_an_item(const World& before, const World& after) {
    const std::vector<ObjectId>& items = before.content.all(Kind::item);
    return std::any_of(items.begin(), items.end(), [&](ObjectId item) {
        return after.get(item, Key::found).truth() && !before.get(item, Key::found).truth();
    });
}

}  // namespace

bool has_seen(const World& world, ObjectId id) {
    const Kind kind = world.content[id].kind;
    if (kind == Kind::room) return id == world.room() || world.get(id, Key::visited).truth();
    if (kind == Kind::item) {
        const List& stacks = world.get(id, Key::stacks).list();
        // What another hero has held from the start is not `found`, and the player may never have played them.
        const bool found = world.get(id, Key::found).truth();
        const auto was_in_view = [&](const Value& stack) {
            const ObjectId holder = stack.list()[0].object();
            return holder == ObjectId::game || holder == world.player() ||
                   (found && world.get(holder, Key::playable).truth());
        };
        return stacks.empty() ? found : std::any_of(stacks.begin(), stacks.end(), was_in_view);
    }
    const bool is_character = kind == Kind::character;
    const ObjectId room = world.room_of(id);
    if (has_been_clicked(world, id) || id == world.player()) return true;
    if (room == ObjectId::none) return false;
    if (is_character && world.get(id, Key::playable).truth()) return true;
    if (!world.get(id, Key::visible).truth() || !has_seen(world, room)) return false;
    // In another room, it may have appeared since the player was there.
    const auto is_as_at_first = [&](Key key) { return world.get(id, key) == world.content.default_value(id, key); };
    return room == world.room() || (is_as_at_first(Key::visible) && (!is_character || is_as_at_first(Key::room)));
}

Steps first_leg(const Table& table, const World& asked_in, Steps route) {
    const Facts facts = read_facts(table, asked_in).facts;
    for (std::size_t length = 1; length <= route.size(); ++length) {
        Step& last = route[length - 1];
        const World after{asked_in.content, last.after};
        const Facts now = read_facts(table, after).facts;
        last.is_progress =
            std::any_of(now.begin(), now.end(), [&](Fact fact) { return table.is_ahead(fact, facts); }) ||
            finds_an_item(asked_in, after);
        if (length < route.size() && (last.is_progress || last.by_chance || !has_seen(asked_in, after.room()) ||
                                      !names_only_what_was_seen(asked_in, route[length])))
            route.resize(length);
    }
    return route;
}

}  // namespace dogear::hints
