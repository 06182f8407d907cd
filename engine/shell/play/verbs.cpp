#include "shell/play/verbs.hpp"

#include "shell/ui/theme.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

struct BuiltInVerb {
    std::string_view id;
    std::string_view name;
    std::string_view joins{};
    std::string_view icon{};
};

constexpr std::array built_in_verbs{
    BuiltInVerb{"give", words::give, words::joins_to},
    BuiltInVerb{"pick_up", words::pick_up},
    BuiltInVerb{"use", words::use, words::joins_on, "hand"},
    BuiltInVerb{"open", words::open},
    BuiltInVerb{"look", words::look, "", "eye"},
    BuiltInVerb{"push", words::push},
    BuiltInVerb{"close", words::close},
    BuiltInVerb{"talk", words::talk, "", "talk"},
    BuiltInVerb{"pull", words::pull},
    BuiltInVerb{"click", words::use, "", "hand"},
};

}  // namespace

Verb verb_named(const Content& content, const std::string& id) {
    const auto known = std::ranges::find(built_in_verbs, id, &BuiltInVerb::id);
    BuiltInVerb built_in = known != built_in_verbs.end() ? *known : BuiltInVerb{id, id};
    if (id.empty()) built_in = {"", words::walk, "", "walk"};
    const Value* given = content.default_value(ObjectId::game, Key::verbs).find(id);
    const auto field = [&](std::string_view name, std::string_view otherwise) {
        const std::string text = text_field(given, name);
        return text.empty() ? std::string(otherwise) : text;
    };
    return {id,
            field("name", built_in.name),
            field("joins", built_in.joins),
            field("icon", ""),
            field("cursor", ""),
            built_in.icon};
}

std::vector<Verb> verbs_of(const Content& content) {
    std::vector<std::string> ids = verb_buttons(content);
    if (content.interface_rules.right_click_cycles) ids.insert(ids.begin(), "");
    std::vector<Verb> verbs;
    verbs.reserve(ids.size());
    for (const std::string& id : ids) verbs.push_back(verb_named(content, id));
    return verbs;
}

}  // namespace dogear::shell
