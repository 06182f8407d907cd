// Reports a named animation that none of a thing's pictures has. A thing with no picture yet may name any animation.
#include "base/text.hpp"
#include "check/check_context.hpp"

namespace dogear {
namespace {

// A variant such as "walk_left" counts as the animation "walk".
bool has_animation(const Sheet& sheet, const std::string& name) {
    const std::string stem = plain_animation_name(name) + "_";
    const auto variant = sheet.animations.lower_bound(stem);
    return sheet.animation(name) != nullptr || (variant != sheet.animations.end() && variant->first.starts_with(stem));
}

// The same as require_animation, for every picture that these things can have.
void require_of_things(CheckContext& context, const std::vector<ObjectId>& things, const std::string& name,
                       SourceLocation where) {
    AbstractValue all;
    for (const ObjectId id : things) {
        if (!property(Key::picture).belongs_to(context.content[id].kind)) continue;
        const AbstractValue pictures = context.flow.of({id, Key::picture});
        if (pictures.known == Values{""}) return;
        all.merge(pictures);
    }
    require_animation(context, all, name, where);
}

}  // namespace

void require_animation(CheckContext& context, const AbstractValue& pictures, const std::string& name,
                       SourceLocation where) {
    if (name.empty() || pictures.loose != 0 || !pictures.only(any_text)) return;
    const Content& content = context.content;
    std::vector<std::string> looked_in;
    std::vector<std::string_view> known;
    for (const Value& path : pictures.known) {
        const std::string& picture = path.text();
        if (picture.empty()) continue;
        const Sheet* sheet = content.sheet(picture);
        const bool reported_already = picture.ends_with(".json") || !content.files->has_asset(picture);
        if (sheet != nullptr ? has_animation(*sheet, name) : reported_already) return;
        looked_in.push_back(picture);
        if (sheet == nullptr) continue;
        for (const auto& entry : sheet->animations) {
            const std::string_view whole = entry.first;
            known.insert(known.end(), {whole, whole.substr(0, whole.find('_'))});
        }
    }
    if (looked_in.empty()) return;
    context.error(where, fmt::format("no animation named '{}' in {}", name, join(looked_in, " or ")))
        .suggest(context.suggestion_for(name, known), range_of_name(where, name));
}

void check_animations(CheckContext& context) {
    const ValueFlow& flow = context.flow;
    const auto require = [&](const AbstractValue& things, Site name) {
        if (name.is_text()) require_of_things(context, things.objects(), name.expr->value.text(), name.where());
    };
    for (const Mention& mention : flow.content.mentions) {
        const Symbol& symbol = mention.symbol;
        if (symbol.kind == SymbolKind::text && symbol.key == Key::animation)
            require_of_things(context, {symbol.object}, symbol.name.text(), mention.range.with_quote());
    }
    for (const Write& write : flow.writes(Key::animation)) {
        if (write.value) require(write.owners, *write.value);
    }
    for (const Site& call : flow.calls()) {
        for (std::size_t i = 1; i < call.expr->operands.size(); ++i) {
            if (flow.command(call).parameters[i].names == Parameter::Names::animation)
                require(flow.of(call.operand(i - 1)), call.operand(i));
        }
    }
}

}  // namespace dogear
