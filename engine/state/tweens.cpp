#include "state/tweens.hpp"

#include <algorithm>
#include <cmath>

#include "base/colour.hpp"

namespace dogear {
namespace {

// An author's own property is tweened as what its default is.
std::optional<Type> tweened_type(const Content& content, ObjectId id, Key key) {
    if (is_custom(key)) {
        for (const Type& type : {type::number, type::point, type::colour}) {
            if (is_of_type(content, type, content.default_value(id, key))) return type;
        }
        return std::nullopt;
    }
    Type type = property(key).type;
    type.or_none = false;
    using enum Type::Form;
    const bool blends = type.form == number || type.form == whole || type.form == point || type.form == colour;
    return blends && property(key).assignable(content[id].kind) ? std::optional(type) : std::nullopt;
}

std::string blended_colour(Colour from, Colour to, double share) {
    const auto blend = [share](int a, int b) { return std::clamp(std::lround(a + (b - a) * share), 0L, 255L); };
    return fmt::format("#{:02x}{:02x}{:02x}{:02x}", blend(from.red, to.red), blend(from.green, to.green),
                       blend(from.blue, to.blue), blend(from.alpha, to.alpha));
}

}  // namespace

void check_tween(const Content& content, ObjectId id, Key key, const Value& value) {
    const bool exists = key != Key::none && (is_custom(key) ? find_property_value(content[id].defaults, key) != nullptr
                                                            : property(key).belongs_to(content[id].kind));
    if (!exists) fail("there is no such property");
    const std::optional<Type> type = tweened_type(content, id, key);
    if (!type)
        fail("{} cannot be tweened: only a number, point or colour that scripts may change can", content.path(id, key));
    try {
        check_type(content, *type, value);
    } catch (const Error& error) {
        fail("a tween of {} {}", content.path(id, key), error.what());
    }
}

Value tween_value(const Tween& tween, Ticks tick) {
    if (tick >= tween.ends) return tween.to;
    const double share =
        eased(tween.easing, static_cast<double>(tick - tween.began) / static_cast<double>(tween.ends - tween.began));
    const Value& from = tween.from;
    if (from.is(Value::Type::text))
        return blended_colour(read_colour(from.text()).value_or(Colour{}),
                              read_colour(tween.to.text()).value_or(Colour{}), share);
    if (from.is(Value::Type::list)) return from.point() + (tween.to.point() - from.point()) * share;
    const Type& type = is_custom(tween.key) ? type::number : property(tween.key).type;
    const double number = std::clamp(from.number() + (tween.to.number() - from.number()) * share, type.low, type.high);
    return type.form == Type::Form::whole ? std::round(number) : number;
}

}  // namespace dogear
