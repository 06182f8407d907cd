// Reports polygons that cross themselves or have no area, and markers that lie outside every walkable area.
#include <algorithm>

#include "check/check_context.hpp"
#include "state/world.hpp"

namespace dogear {
namespace {

// Says what is wrong with the polygon, or returns "".
std::string polygon_error(const Polygon& polygon) {
    if (polygon.empty()) return "";
    if (const auto point = self_crossing(polygon))
        return fmt::format("crosses itself at [{:g}, {:g}]; list its corners in order round the edge", point->x,
                           point->y);
    const auto second = std::ranges::find_if(polygon, [&](Point p) { return p != polygon[0]; });
    const bool has_inside =
        std::any_of(second, polygon.end(), [&](Point p) { return cross(*second - polygon[0], p - polygon[0]) != 0; });
    return has_inside ? "" : "has no inside: it needs three points that are not in one line";
}

// The markers that scripts use, but never to place a hero on or to walk to, such as a camera target or a seat.
std::set<ObjectId> decorative_markers(const ValueFlow& flow) {
    using Names = Parameter::Names;
    AbstractValue shown = flow.of(flow.arguments(
        [](const Parameter& one) { return one.type.form == Type::Form::place || one.names == Names::direction; }));
    AbstractValue stood_on = flow.of(flow.arguments(
        [](const Parameter& one) { return one.names == Names::destination && one.type.form != Type::Form::marker; }));
    stood_on.merge(stood_on.entries());
    const AbstractValue heroes = flow.of({ObjectId::game, Key::player});
    for (const Write& write : flow.writes(Key::room)) {
        for (std::size_t i = 0; write.by != nullptr && i < write.call.expr->operands.size(); ++i) {
            if (flow.command(write.call).parameters[i].type.form == Type::Form::marker)
                (write.may_change(heroes) ? stood_on : shown).merge(flow.of(write.call.operand(i)));
        }
    }
    std::set<ObjectId> markers;
    for (const ObjectId marker : shown.objects()) {
        if (!stood_on.known.contains(marker)) markers.insert(marker);
    }
    return markers;
}

}  // namespace

void check_polygons(CheckContext& context) {
    const Content& content = context.content;
    for (std::size_t index = 0; index < content.objects.size(); ++index) {
        const auto id = static_cast<ObjectId>(index);
        for (const PropertyValue& setting : content[id].defaults) {
            if (is_custom(setting.key)) continue;
            const Property& row = property(setting.key);
            const bool several = row.type.entry != nullptr;
            if ((several ? *row.type.entry : row.type).form != Type::Form::polygon) continue;
            const List polygons = several ? setting.value.list() : List{setting.value};
            for (std::size_t nth = 0; nth < polygons.size(); ++nth) {
                const std::string error = polygon_error(polygons[nth].polygon());
                if (error.empty()) continue;
                context.error(context.where(id, {row.name}),
                              fmt::format("the {} of '{}' {}",
                                          several ? fmt::format("hole number {}", nth + 1) : std::string(row.name),
                                          content[id].id, error));
            }
        }
    }
}

void check_markers(CheckContext& context) {
    const Content& content = context.content;
    const World world{content, context.start};
    const std::set<ObjectId> moving = context.flow.changeable(keys_with(trait::shapes_ground));
    const std::set<ObjectId> decorative = decorative_markers(context.flow);
    for (const ObjectId room : content.all(Kind::room)) {
        // Areas that start disabled count: a script may enable them.
        std::vector<Area> ground;
        bool certain = true;
        for (const ObjectId child : content[room].children) {
            if (content[child].kind != Kind::walkable_area) continue;
            Area area = world.area(child);
            certain = certain && !moving.contains(child) && !area.outline.empty();
            ground.push_back(std::move(area));
        }
        if (ground.empty() || !certain) continue;
        for (const ObjectId marker : content[room].children) {
            if (content[marker].kind != Kind::marker || decorative.contains(marker) || moving.contains(marker))
                continue;
            const Value* position = find_property_value(content[marker].defaults, Key::position);
            const auto holds_it = [&](const Area& area) { return area.contains(position->point()); };
            if (position == nullptr || std::ranges::any_of(ground, holds_it)) continue;
            context.warn(
                context.where(marker, {}),
                fmt::format("the marker '{}' is off the ground; move it into a walkable area", content[marker].id));
        }
    }
}

}  // namespace dogear
