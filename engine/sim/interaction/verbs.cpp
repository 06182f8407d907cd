#include "sim/interaction/verbs.hpp"

#include <algorithm>

namespace dogear {
namespace {

bool has_own_handler(const World& world, const input::Act& act) { return response_to(world, act).specific; }

input::Act chosen_or_general(const World& world, const Hand& hand, ObjectId target) {
    input::Act general{hand.item == ObjectId::none ? "click" : "use", target, hand.item};
    input::Act chosen{hand.verb, target, hand.item};
    if (hand.verb.empty()) return general;
    if ((hand.verb == "look" && hand.item == ObjectId::none) || has_own_handler(world, chosen)) return chosen;
    const bool has_fallback =
        world.content.verbs.contains(hand.verb) && response_to(world, chosen).routine != RoutineId::none;
    return has_fallback && !has_own_handler(world, general) ? chosen : general;
}

// What comes of choosing a verb and an item and then clicking the target, twice if the first click takes it in hand.
std::optional<input::Act> action_with(const World& world, Hand hand, ObjectId target) {
    if (hand.item != ObjectId::none && !takes_an_item(world.content, hand.verb)) return std::nullopt;
    if (takes_in_hand(world.content, hand, target)) hand.item = target;
    return action_of_click(world, hand, target);
}

}  // namespace

const std::vector<std::string>& verb_buttons(const Content& content) {
    return content.listed_verbs.empty() ? content.interface_rules.verbs : content.listed_verbs;
}

bool takes_an_item(const Content& content, const std::string& verb) {
    if (verb.empty() || verb == "use" || verb == "give") return true;
    const Value* listed = content.default_value(ObjectId::game, Key::verbs).find(verb);
    const Value* joins = listed != nullptr ? listed->find("joins") : nullptr;
    return joins != nullptr && !joins->text().empty();
}

bool takes_in_hand(const Content& content, const Hand& hand, ObjectId target) {
    return hand.item == ObjectId::none && content[target].kind == Kind::item && takes_an_item(content, hand.verb);
}

std::optional<input::Act> action_of_click(const World& world, const Hand& hand, ObjectId target) {
    if (takes_in_hand(world.content, hand, target)) return std::nullopt;
    input::Act act = chosen_or_general(world, hand, target);
    if (hand.item == target) {
        // An item that is clicked twice is used on another of its kind, or else by itself, if a handler names it.
        if (!has_own_handler(world, act) || world.quantity(target, world.player()) < 2)
            act = chosen_or_general(world, {hand.verb.empty() ? "use" : hand.verb}, target);
        return has_own_handler(world, act) ? std::optional(act) : std::nullopt;
    }
    const bool only_walks = hand.verb.empty() && hand.item == ObjectId::none &&
                            world.content.interface_rules.plain_click_walks && world.hero() != ObjectId::none &&
                            !has_own_handler(world, act);
    return only_walks ? std::nullopt : std::optional(act);
}

std::vector<input::Act> actions_on(const World& world, ObjectId target, ObjectId item) {
    std::vector<input::Act> acts;
    const auto add = [&](std::optional<input::Act> act) {
        if (act && act->item == item && std::ranges::count(acts, act->verb, &input::Act::verb) == 0)
            acts.push_back(std::move(*act));
    };
    add(action_with(world, {"", item}, target));
    for (const std::string& verb : verb_buttons(world.content)) add(action_with(world, {verb, item}, target));
    if (item != ObjectId::none) return acts;
    // In some interfaces, a right click in the room chooses the next verb instead.
    if (!world.content.interface_rules.right_click_cycles || world.content[target].kind == Kind::item)
        add(input::Act{"look", target});
    if (const input::Act act{"middle_click", target}; response_to(world, act).routine != RoutineId::none) add(act);
    if (const input::Act act{"double_click", target}; has_own_handler(world, act)) add(act);
    return acts;
}

bool is_offered(const World& world, const input::Act& act) {
    return std::ranges::count(actions_on(world, act.target, act.item), act.verb, &input::Act::verb) > 0;
}

input::Act after_fallback(const World& world, const input::Act& act) {
    const Content& content = world.content;
    const bool has_button = std::ranges::count(verb_buttons(content), act.verb) > 0;
    const bool clicks_an_item = content[act.target].kind == Kind::item && (act.verb == "click" || act.verb == "use");
    if ((!has_button && !clicks_an_item) || is_offered(world, act)) return act;
    const std::optional<input::Act> sent = action_with(world, {has_button ? act.verb : "", act.item}, act.target);
    if (!sent || sent->item != act.item) return act;
    if (act.verb != "click") return *sent;
    // Clicking an item twice sends `use` if it can. That is what was meant only if one handler serves both verbs.
    const RoutineId meant = response_to(world, act).routine;
    const RoutineId runs = response_to(world, *sent).routine;
    const bool same = meant != RoutineId::none && runs != RoutineId::none &&
                      content[meant].source == content[runs].source && content[meant].offset == content[runs].offset;
    return same || has_button ? *sent : act;
}

}  // namespace dogear
