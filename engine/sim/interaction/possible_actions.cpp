#include "sim/interaction/possible_actions.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace dogear {
namespace {

std::string why_verb_is_not_sent(const World& world, const input::Act& act) {
    const Content& content = world.content;
    std::vector<std::string> offered;
    for (const input::Act& other : actions_on(world, act.target, act.item)) offered.push_back(other.verb);
    const bool needs_no_button = act.verb == "click" || act.verb == "middle_click" || act.verb == "double_click" ||
                                 (act.verb == "use" && content[act.target].kind == Kind::item);
    const bool has_button = std::ranges::count(verb_buttons(content), act.verb) > 0;
    const bool with_item = act.item != ObjectId::none;
    const std::string remedy = with_item && act.item != act.target
                                   ? "list the verb under \"verbs\" in game.json, with \"joins\""
                               : needs_no_button || has_button ? "give the target a handler of its own for it"
                                                               : "list the verb under \"verbs\" in game.json";
    return fmt::format("the {} interface does not send '{}' to '{}'{}; {}{}",
                       content.default_value(ObjectId::game, Key::interface).text(), act.verb, content[act.target].id,
                       with_item ? " with that item" : "", remedy,
                       offered.empty() ? "" : ", or use one that it does send: " + join(offered, ", "));
}

}  // namespace

std::string why_not_offered(const World& world, const input::Act& act) {
    const Content& content = world.content;
    for (const ObjectId id : {act.item, act.target}) {
        if (std::string why = id == ObjectId::none ? "" : out_of_reach(world, id); !why.empty()) return why;
    }
    if (act.item != ObjectId::none && content[act.item].kind != Kind::item)
        return fmt::format("'{}' is not an item", content[act.item].id);
    if (act.item == act.target && world.quantity(act.item, world.player()) < 2)
        return "an item cannot be used on itself";
    if (act.target == world.player() && !takes_clicks(world, act.target))
        return fmt::format("clicks pass through the hero; give '{}' a handler of its own", content[act.target].id);
    return is_offered(world, act) ? "" : why_verb_is_not_sent(world, act);
}

bool needs_hit_test(const World& world, const input::Act& act) {
    const Kind kind = world.content[act.target].kind;
    return kind != Kind::item && (kind != Kind::character || act.item == ObjectId::none ||
                                  std::ranges::count(other_heroes(world), act.target) == 0);
}

std::string why_impossible(const World& world, const input::Act& act) {
    if (std::string why = why_not_offered(world, act); !why.empty() || !needs_hit_test(world, act)) return why;
    const HitShape target = hit_shape(world, act.target);
    const std::vector<HitShape> others = hit_shapes(world);
    if (is_exposed(world, target, others)) return "";
    return fmt::format("'{}' {}, so no click can hit it; {}", world.content[act.target].id,
                       how_hidden(world, target, others),
                       is_exposed(world, target, {}) ? "first get that out of the way, or make it not clickable"
                                                     : "change its position or its interaction_polygon");
}

}  // namespace dogear
