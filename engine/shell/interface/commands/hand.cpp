// The interface's commands for verbs, items and the party.
#include "content/screens/keys.hpp"
#include "shell/interface/commands/table.hpp"
#include "shell/play/verbs.hpp"

namespace dogear::shell {
namespace {

Value verb_record(Shell& shell, const std::string& id) {
    const Verb verb = verb_named(shell.session.content(), id);
    return record_of({{"id", id},
                      {"name", verb.name},
                      {"picture", verb.picture},
                      {"icon", verb.icon.empty() ? Value() : verb.icon}});
}

Value offered_verbs(Shell& shell, ObjectId target) {
    List offered;
    const World world = shell.session.world();
    if (target == ObjectId::none) {
        for (const Verb& verb : verbs_of(world.content)) offered.push_back(verb_record(shell, verb.id));
        return offered;
    }
    // A plain click, and then `use`, come last. Each is left out if it would only do what another does.
    std::vector<input::Act> acts = actions_on(world, target);
    std::erase_if(acts, [](const input::Act& act) { return act.verb == "middle_click" || act.verb == "double_click"; });
    std::ranges::stable_sort(acts, {}, [](const input::Act& act) { return act.verb == "click"; });
    const auto answered = [&](const input::Act& act) { return act.verb == "use" && response_to(world, act).specific; };
    const bool has_use = std::ranges::any_of(acts, answered);
    const bool has_click = std::ranges::count(acts, "click", &input::Act::verb) > 0 &&
                           (!has_use || response_to(world, {"click", target}).specific);
    for (const input::Act& act : acts) {
        if (act.verb == "click" ? has_click : act.verb != "use" || has_use || !has_click)
            offered.push_back(verb_record(shell, act.verb));
    }
    return offered;
}

Value carried_items(Shell& shell, bool money) {
    constexpr double fresh_for = 1.6;
    const World world = shell.session.world();
    const double left = shell.play.gained_at + fresh_for - shell.clock;
    List items;
    for (const ItemStack& stack : world.inventory(world.player())) {
        if (world.get(stack.item, Key::money).truth() != money) continue;
        const bool fresh = stack.item == shell.play.gained && left > 0;
        if (fresh) shell.ui().paint.redraw_in(left);
        items.push_back(record_of({{"item", stack.item},
                                   {"name", world.get(stack.item, Key::name)},
                                   {"picture", world.get(stack.item, Key::picture)},
                                   {"count", stack.quantity},
                                   {"fresh", fresh}}));
    }
    return items;
}

Value item_change_records(Shell& shell) {
    const World world = shell.session.world();
    List changes;
    for (const ItemChange& change : item_changes_in_view(shell)) {
        changes.push_back(record_of({{"item", change.item},
                                     {"name", world.get(change.item, Key::name)},
                                     {"picture", world.get(change.item, Key::picture)},
                                     {"count", change.by},
                                     {"who", change.who},
                                     {"refused", change.refused}}));
    }
    return changes;
}

Value party_members(Shell& shell) {
    const World world = shell.session.world();
    std::vector<ObjectId> party = other_heroes(world);
    if (world.player() != ObjectId::none) party.insert(std::ranges::lower_bound(party, world.player()), world.player());
    List members;
    for (const ObjectId who : party) {
        const Value& icon = world.get(who, Key::icon);
        const bool playing = who == world.player();
        const bool takes_item = !playing && shell.play.hand.item != ObjectId::none && out_of_reach(world, who).empty();
        members.push_back(record_of({{"who", who},
                                     {"name", world.get(who, Key::name)},
                                     {"picture", icon.text().empty() ? world.get(who, Key::portrait) : icon},
                                     {"portrait", world.get(who, Key::portrait)},
                                     {"playing", playing},
                                     {"target", takes_item ? who : ObjectId::none}}));
    }
    return members;
}

Value pointer_in_pixels(Shell& shell) { return shell.ui().pointer.at * (1 / shell.ui().paint.units_per_game_pixel()); }

}  // namespace

CommandTable hand_commands() {
    using declare::optional;
    const Type a_target = type::object(kinds::target);
    CommandTable table{
        query({"verbs",
               {{"target", a_target, optional}},
               records,
               "The verbs that have buttons, or those that can be sent to a target. Each has `id`, `name`, `picture` "
               "and `icon`.",
               "let all = verbs()"},
              [](Shell& shell, const List& given) { return offered_verbs(shell, given[0].object()); }),
        query({"selected_verb",
               {},
               type::text,
               R"(The id of the verb that the next click sends, or "".)",
               "let verb = selected_verb()"},
              [](Shell& shell, const List&) { return shell.play.hand.verb; }),
        request({"select_verb",
                 {{"verb", type::text}},
                 {},
                 R"(Selects a verb, or with "" none, and puts down any item.)",
                 R"(select_verb("look"))"},
                [](Shell& shell, const List& given) { shell.play.hand = {given[0].text()}; }),
        query({"selected_item",
               {},
               type::or_none(type::item),
               "The item that the player has taken in hand, or none.",
               "let held = selected_item()"},
              [](Shell& shell, const List&) { return shell.play.hand.item; }),
        request({"select_item",
                 {{"item", type::or_none(type::item)}},
                 {},
                 "Takes an item in hand, or with none puts it down.",
                 "select_item(none)"},
                [](Shell& shell, const List& given) { shell.play.hand.item = given[0].object(); }),
        query({"pointed_at",
               {},
               type::or_none(a_target),
               "The thing or item under the pointer, or none.",
               "let thing = pointed_at()"},
              [](Shell& shell, const List&) { return shell.play.pointed_at; }),
        query({"pointer_position",
               {},
               type::point,
               "Where the pointer is, in the game's pixels from the picture's top left.",
               "let at = pointer_position()"},
              [](Shell& shell, const List&) { return pointer_in_pixels(shell); }),
        query({"sentence",
               {},
               type::text,
               R"(What a click would do, such as "Use key on door", in the player's language.)",
               "let line = sentence()"},
              [](Shell& shell, const List&) { return string_of(sentence(shell)); }),
        request({"perform",
                 {{"verb", type::text}, {"target", a_target}},
                 type::boolean,
                 "Sends a verb to a target, as a player's click does. Gives whether that was allowed.",
                 R"(perform("look", pointed_at()))"},
                [](Shell& shell, const List& given) {
                    return start_action(shell,
                                        after_fallback(shell.session.world(), {given[0].text(), given[1].object()}),
                                        given[1].object());
                }),
        request({"press_key",
                 {{"key", type::text}},
                 type::boolean,
                 "Runs the game's `on press` for a key. Gives whether it could.",
                 R"(press_key("j"))"},
                [](Shell& shell, const List& given) {
                    return shell.session.send(input::KeyPress{key_name(given[0].text())}).empty();
                }),
        query({"carried",
               {{"money", type::boolean, optional}},
               records,
               "The player's items, or with true their money. Each has `item`, `name`, `picture`, `count`, and `fresh` "
               "if it has just been gained.",
               "let items_held = carried()"},
              [](Shell& shell, const List& given) { return carried_items(shell, given[0] == Value(true)); }),
        query({"item_changes",
               {},
               records,
               "What the playable characters have just gained or lost. Each has `who`, `item`, `name`, `picture`, a "
               "`count` that is negative for a loss, and `refused` if there was no room for it.",
               "let news = item_changes()"},
              [](Shell& shell, const List&) { return item_change_records(shell); }),
        query({"party",
               {},
               records,
               "The playable characters. Each has `who`, `name`, `picture`, `portrait`, `playing`, and `target` if the "
               "item in hand can be given to it.",
               "let heroes = party()"},
              [](Shell& shell, const List&) { return party_members(shell); }),
        request({"play_as",
                 {{"who", type::character}},
                 type::boolean,
                 "Switches to another of them, as a player does.",
                 "play_as(party()[0].who)"},
                [](Shell& shell, const List& given) {
                    return shell.session.send(input::SwitchHero{given[0].object()}).empty();
                }),
        query({"hotspots_shown",
               {},
               type::boolean,
               "Whether everything that can be clicked is marked.",
               "let marked = hotspots_shown()"},
              [](Shell& shell, const List&) { return shell.play.hotspots_shown; }),
        request({"show_hotspots",
                 {{"shown", type::boolean}},
                 {},
                 "Marks it until the next action, or stops.",
                 "show_hotspots(true)"},
                [](Shell& shell, const List& given) { shell.play.hotspots_shown = given[0].truth(); }),
    };
    // A request cannot fail once it has been made, so a key's name is checked first.
    std::ranges::find(table, "press_key", &Command::name)->check = [](const Content&, const List& given) {
        key_name(given[0].text());
    };
    return table;
}

}  // namespace dogear::shell
