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

// The same for an event or a point.
void require_in_sheet(CheckContext& context, const std::vector<ObjectId>& things, std::string_view what,
                      const std::string& name, SourceLocation where) {
    std::vector<std::string> looked_in;
    std::vector<std::string_view> known;
    for (const ObjectId id : things) {
        if (!property(Key::picture).belongs_to(context.content[id].kind)) continue;
        const AbstractValue pictures = context.flow.of({id, Key::picture});
        if (pictures.loose != 0 || !pictures.only(any_text) || pictures.known == Values{""}) return;
        for (const Value& path : pictures.known) {
            looked_in.push_back(path.text());
            const Sheet* sheet = context.content.sheet(path.text());
            if (sheet == nullptr && path.text().ends_with(".json")) return;
            if (sheet != nullptr && what == "event")
                known.insert(known.end(), sheet->events.begin(), sheet->events.end());
            if (sheet == nullptr || what == "event") continue;
            for (const auto& point : sheet->points) known.emplace_back(point.first);
        }
    }
    if (name.empty() || looked_in.empty() || std::ranges::count(known, plain_animation_name(name)) > 0) return;
    context.error(where, fmt::format("no {} named '{}' in {}", what, name, join(looked_in, " or ")))
        .suggest(context.suggestion_for(name, known), range_of_name(where, name));
}

void check_names_in_files(CheckContext& context) {
    const Content& content = context.content;
    for (const ObjectId id : objects_of(content, kinds::drawn)) {
        const SourceLocation where = content[id].where;
        for (const Value& fidget : content.default_value(id, Key::fidgets).list())
            require_of_things(context, {id}, fidget.text(), where);
        for (const auto& sound : content.default_value(id, Key::frame_sounds).record()) {
            if (sound.first != "footstep") require_in_sheet(context, {id}, "event", sound.first, where);
        }
        if (const Value* walk = find_property_value(content[id].defaults, Key::walk_animation))
            require_of_things(context, {id}, walk->text(), where);
        if (content[id].kind != Kind::prop) continue;
        require_in_sheet(context, context.flow.of({id, Key::attached_to}).objects(), "point",
                         content.default_value(id, Key::attach_point).text(), where);
    }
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
    for (const Write& write : flow.writes(Key::walk_animation)) {
        if (write.value) require(write.owners, *write.value);
    }
    check_names_in_files(context);
    for (const Site& call : flow.calls()) {
        for (std::size_t i = 1; i < call.expr->operands.size(); ++i) {
            using enum Parameter::Names;
            const Parameter::Names names = flow.command(call).parameters[i].names;
            const Site name = call.operand(i);
            if (names == animation) require(flow.of(call.operand(i - 1)), name);
            if ((names != frame_event && names != sheet_point) || !name.is_text()) continue;
            require_in_sheet(context, flow.of(call.operand(names == frame_event ? 0 : i - 1)).objects(),
                             names == frame_event ? "event" : "point", name.expr->value.text(), name.where());
        }
    }
}

}  // namespace dogear
