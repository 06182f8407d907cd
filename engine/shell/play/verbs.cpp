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
    std::vector<std::string> ids = verb_buttons(content);
    if (interface_of(content) == Interface::icon_bar) ids.insert(ids.begin(), "");
    std::vector<Verb> verbs;
    verbs.reserve(ids.size());
    for (const std::string& id : ids) verbs.push_back(verb_named(content, id));
    return verbs;
}

}  // namespace dogear::shell
