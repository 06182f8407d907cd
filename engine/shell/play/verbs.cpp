#include "shell/play/verbs.hpp"

#include "shell/paint/icons.hpp"
#include "shell/ui/theme.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

struct UsualVerb {
    std::string_view id;
    std::string_view name;
    std::string_view joins{};
    std::string_view icon{};
};

constexpr std::array usual_verbs{
    UsualVerb{"give", words::give, words::joins_to},
    UsualVerb{"pick_up", words::pick_up},
    UsualVerb{"use", words::use, words::joins_on, icon::hand},
    UsualVerb{"open", words::open},
    UsualVerb{"look", words::look, "", icon::eye},
    UsualVerb{"push", words::push},
    UsualVerb{"close", words::close},
    UsualVerb{"talk", words::talk, "", icon::talk},
    UsualVerb{"pull", words::pull},
};

}  // namespace

Interface interface_of(const Content& content) {
    const std::string& name = content.standard(ObjectId::game, Key::interface).text();
    if (name == "verbs") return Interface::verbs;
    return name == "icon_bar" ? Interface::icon_bar : Interface::two_click;
}

Verb verb_named(const Content& content, const std::string& id) {
    const auto* const known = std::ranges::find(usual_verbs, id, &UsualVerb::id);
    UsualVerb usual = known != usual_verbs.end() ? *known : UsualVerb{id, id};
    if (id.empty()) usual = {"", words::walk, "", icon::walk};
    const Value* given = content.standard(ObjectId::game, Key::verbs).find(id);
    const auto field = [&](std::string_view name, std::string_view otherwise) {
        const std::string text = text_field(given, name);
        return text.empty() ? std::string(otherwise) : text;
    };
    return {id,        field("name", usual.name), field("joins", usual.joins), field("icon", ""), field("cursor", ""),
            usual.icon};
}

std::vector<Verb> verbs_of(const Content& content) {
    const Interface interface = interface_of(content);
    std::vector<std::string> ids = content.listed_verbs;
    if (ids.empty() && interface == Interface::icon_bar) ids = {"look", "use", "talk"};
    if (ids.empty() && interface == Interface::verbs) {
        for (const UsualVerb& verb : usual_verbs) ids.emplace_back(verb.id);
    }
    if (interface == Interface::icon_bar) ids.insert(ids.begin(), "");
    std::vector<Verb> verbs;
    verbs.reserve(ids.size());
    for (const std::string& id : ids) verbs.push_back(verb_named(content, id));
    return verbs;
}

bool has_own_handler(const World& world, const input::Act& act) { return response_to(world, act).specific; }

input::Act action_for(const World& world, const Hand& hand, ObjectId target) {
    input::Act general{hand.item == ObjectId::none ? "click" : "use", target, hand.item};
    input::Act chosen{hand.verb, target, hand.item};
    if (hand.verb.empty()) return general;
    if ((hand.verb == "look" && hand.item == ObjectId::none) || has_own_handler(world, chosen)) return chosen;
    const bool has_fallback =
        world.content.verbs.contains(hand.verb) && response_to(world, chosen).routine != RoutineId::none;
    return has_fallback && !has_own_handler(world, general) ? chosen : general;
}

}  // namespace dogear::shell
