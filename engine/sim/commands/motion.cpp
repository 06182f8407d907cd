// Commands for tweens, attaching props, and waiting for several things at once.
#include "sim/commands/table.hpp"
#include "state/tweens.hpp"

namespace dogear {
namespace {

Easing easing_given(const Value& name) {
    return name.is_none() ? Easing{} : easing_named(name.text()).value_or(Easing{});
}

void check_named_tween(const Content& content, const List& arguments) {
    const ObjectId id = arguments[0].object();
    const Key key = content.property_of(id, arguments[1].text());
    if (key == Key::none) fail("{} has no property named '{}'", content.path(id), arguments[1].text());
    check_tween(content, id, key, arguments[2]);
}

void tween_named(Call& call) {
    const Content& content = call.sim.content;
    const ObjectId id = call.object(0);
    const Key key = content.property_of(id, call[1].text());
    if (key == Key::none) return;  // an update has removed it in the middle of the tween
    // A property with no value to start from, such as a `frame` that is none, takes the new one at once.
    const Value& now = call.sim.unobserved().get(id, key);
    const bool can_start = is_custom(key) ? is_of_type(content,
                                                       call[2].is_point()              ? type::point
                                                       : call[2].is(Value::Type::text) ? type::colour
                                                                                       : type::number,
                                                       now)
                                          : !now.is_none();
    tween(call, id, key, can_start ? now : call[2], call[2], call[3].number(), easing_given(call[4]));
}

void move(Call& call) {
    const Value& where = call[1];
    tween_to(call, call.object(0), Key::position,
             where.is_point() ? where : call.sim.get(where.object(), Key::position), call[2].number(),
             easing_given(call[3]));
}

void is_changing(Call& call) {
    const auto of_it = [&](const Tween& one) { return one.object == call.object(0); };
    call.sim.work.spend(call.sim.now.tweens.size());
    call.give(std::ranges::any_of(call.sim.now.tweens, of_it));
}

void check_attachment(const Content& /*content*/, const List& arguments) {
    if (arguments[0] == arguments[1]) fail("a prop cannot be attached to itself");
}

void attach(Call& call) {
    assign(call.sim, call.object(0), Key::attached_to, call[1]);
    assign(call.sim, call.object(0), Key::attach_point, call.given(2) ? call[2] : "");
}

void begin_group(Call& call) {
    const std::int64_t number =
        call.sim.unobserved().get(ObjectId::game, Key::script_groups).whole() % 1'000'000'000 + 1;
    // The interface cannot write to the game, so there the tick tells blocks apart.
    if (call.sim.content.is_interface()) return call.give(call.sim.now.tick + 1);
    call.sim.set(ObjectId::game, Key::script_groups, number);
    call.give(number);
}

void join_group(Call& call) {
    const std::int64_t group = call[0].whole();
    const auto runs_on = [&](const Script& other) {
        return other.group == group && !other.frames.empty() && &other != &call.runner.script;
    };
    call.sim.work.spend(call.sim.now.background.size());
    if (group != 0 && std::ranges::any_of(call.sim.now.background, runs_on)) call.wait(1);
}

}  // namespace

void tween(Call& call, ObjectId id, Key key, Value from, const Value& to, double seconds, Easing easing) {
    if (call.phase() == 0) {
        if (!is_custom(key)) assign(call.sim, id, key, to);
        start_tween(call.sim, id, key, std::move(from), to, to_ticks(seconds), easing);
    }
    if (is_tweening(call.sim.now, id, key)) call.wait(1);
}

void tween_to(Call& call, ObjectId id, Key key, const Value& to, double seconds, Easing easing) {
    tween(call, id, key, call.sim.get(id, key), to, seconds, easing);
}

CommandTable motion_commands() {
    using namespace declare;
    const Parameter thing{"thing", type::object(kinds::drawn)};
    const Parameter object{"object", type::object(kinds::all)};
    const Parameter prop{"prop", type::object(kinds::prop)};
    const Parameter seconds{"seconds", type::seconds};
    const Parameter easing{"easing", type::choice(easing_names), optional};
    return {
        {.name = "move",
         .parameters = {thing, {"where", type::place}, seconds, easing},
         .reads = {{second, {Key::position}}},
         .writes = {{first, {Key::position}}},
         .waits = Wait::time,
         .help = "Slides it there in a straight line.",
         .example = "move(living_room.vase, [140, 230], 0.5)",
         .run = move},
        {.name = "fade",
         .parameters = {thing, {"opacity", type::between(0, 1)}, seconds},
         .writes = {{first, {Key::opacity}}},
         .waits = Wait::time,
         .help = "Changes its opacity gradually.",
         .example = "fade(popsy, 0, 1)",
         .run = [](Call& call) { tween_to(call, call.object(0), Key::opacity, call[1], call[2].number()); }},
        {.name = "tween",
         .parameters = {object,
                        {.name = "property", .type = type::text, .names = Names::property},
                        {"to", type::any},
                        seconds,
                        easing},
         .writes = {{.of = first, .value = 2, .named_by = 1}},
         .check = check_named_tween,
         .waits = Wait::time,
         .help = "Changes a number, point or colour gradually. Assigning to the property stops the tween.",
         .example = R"(tween(living_room.vase, "rotation", 90, 0.6, "bounce"))",
         .run = tween_named},
        {.name = "is_tweening",
         .parameters = {object},
         .result = type::boolean,
         .uses = {.clock = true},
         .help = "Whether any of its properties is being tweened, moved or faded.",
         .example = "let falling = is_tweening(living_room.vase)",
         .run = is_changing},
        {.name = "attach",
         .parameters = {prop,
                        {"holder", type::object(kinds::drawn)},
                        {.name = "point", .type = type::text, .optional = true, .names = Names::sheet_point}},
         .writes = {{.of = first, .keys = {Key::attached_to}, .value = 1}, {first, {Key::attach_point}}},
         .check = check_attachment,
         .help = "Has a character or prop carry it, at a point of the holder's sheet.",
         .example = "attach(living_room.vase, player)",
         .run = attach},
        {.name = "detach",
         .parameters = {prop},
         .writes = {{first, {Key::attached_to}}},
         .help = "Shows it at its own `position`, in its own room, again.",
         .example = "detach(living_room.vase)",
         .run = [](Call& call) { assign(call.sim, call.object(0), Key::attached_to, {}); }},
        {.name = "begin_group",
         .visibility = inner,
         .role = CommandRole::begin_group,
         .result = type::count,
         .writes = {{game, {Key::script_groups}}},
         .run = begin_group},
        {.name = "join_group",
         .parameters = {{"group", type::count}},
         .visibility = inner,
         .role = CommandRole::join_group,
         .waits = Wait::time,
         .run = join_group},
    };
}

}  // namespace dogear
