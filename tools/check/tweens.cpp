// Checks the property that each `tween` names, and the value that it goes to.
#include "state/tweens.hpp"

#include "check/check_context.hpp"

namespace dogear {
namespace {

std::vector<std::string_view> property_names(const Content& content, ObjectId id) {
    std::vector<std::string_view> names;
    for (const PropertyValue& own : content[id].defaults) names.push_back(content.name_of(own.key));
    for (const Property& row : properties()) {
        if (row.assignable(content[id].kind)) names.push_back(row.name);
    }
    return names;
}

// A call is reported only if it would fail for every object and value that it may be given.
void check_tween_call(CheckContext& context, const Site& call) {
    const Content& content = context.content;
    const Site name = call.operand(1);
    const std::string& written = name.expr->value.text();
    const std::vector<ObjectId> objects = context.flow.of(call.operand(0)).objects();
    const AbstractValue targets = context.flow.of(call.operand(2));
    std::string failure;
    for (const ObjectId id : objects) {
        const Key key = content.property_of(id, written);
        if (key == Key::none) continue;
        if (targets.loose != 0 || targets.known.empty()) return;
        for (const Value& to : targets.known) {
            try {
                return check_tween(content, id, key, to);
            } catch (const Error& error) {
                failure = error.what();
            }
        }
    }
    if (!failure.empty()) {
        context.error(name.where(), failure);
    } else if (!objects.empty()) {
        context.error(name.where(), fmt::format("{} has no property named '{}'", content.path(objects[0]), written))
            .suggest(context.suggestion_for(written, property_names(content, objects[0])),
                     range_of_name(name.where(), written));
    }
}

}  // namespace

void check_tweens(CheckContext& context) {
    for (const Site& call : context.flow.calls()) {
        const auto& parameters = context.flow.command(call).parameters;
        if (call.expr->operands.size() > 2 && parameters[1].names == Parameter::Names::property &&
            call.operand(1).is_text())
            check_tween_call(context, call);
    }
}

}  // namespace dogear
