#include "solve/encoding/variables.hpp"

#include <algorithm>

#include "sim/dialogs.hpp"
#include "sim/sim.hpp"

namespace dogear::solver {

double Clamp::operator()(double number) const {
    const double first_past = std::floor(bound) + 1;
    if (direction == 0 || number * direction <= bound) return number;
    return direction * (first_past + (period > 1 ? std::fmod(number * direction - first_past, period) : 0));
}

Variables::Variables(const Slice& slice, const State& start, FloorCache& floors, bool saturating)
    : slice_(slice),
      floors_(floors),
      keeps_inventory_order_(slice.reads_inventory_order()),
      by_object_(slice.content.objects.size()),
      latest_(start) {
    Layout layout = choose_layout(slice, start);
    vars_ = std::move(layout.vars);
    part_uses_ = std::move(layout.part_uses);
    answers_ = std::move(layout.answers);
    for (VarId id = first_property(); id < vars_.size(); ++id) {
        if (saturating && vars_[id].last_resort.saturates) vars_[id].clamp = std::exchange(vars_[id].last_resort, {});
        auto& keys = by_object_[static_cast<std::size_t>(vars_[id].ref.object)];
        if (keys.empty() || keys.back().first != vars_[id].ref.key) keys.push_back({vars_[id].ref.key, {}});
        keys.back().second.push_back(id);
        if (vars_[id].form == Variable::Form::location) party_.push_back(vars_[id].ref.object);
    }
    latest_.begun = true;
    latest_.foreground.frames.clear();
    latest_.background.clear();
    latest_.walks.clear();
    latest_.tweens.clear();
    latest_.rolls.clear();
    latest_.checkpoint.reset();
    latest_.history = List{};
    start_ = std::make_shared<const State>(latest_);
    intern(latest_, menu, List{});
    intern(latest_, menu, "unsettled");
    for (VarId id = menu + 1; id < first_property(); ++id) intern(latest_, id, List{});
    // The usual values are numbered now, since rules learnt before they had been seen would have to be learnt again.
    const World world{slice.content, start};
    const auto room = whole({ObjectId::game, Key::room});
    room_follows_player_ = room && slice.flow.heroes().size() > 1;
    if (room_follows_player_) intern(latest_, *room, Value());
    for (VarId id = first_property(); id < vars_.size(); ++id) {
        const Variable::Form form = vars_[id].form;
        const Value first = form == Variable::Form::location ? Value() : value(world, id);
        intern(latest_, id, first);
        if (first.is(Value::Type::boolean)) intern(latest_, id, !first.truth());
        if (form == Variable::Form::entry) intern(latest_, id, 1);
        if (form != Variable::Form::stacks) continue;
        intern(latest_, id, List{});
        intern(latest_, id, List{Value(List{world.holder(world.player()), 1, 0})});
        for (const ObjectId hero : slice.flow.heroes())
            intern(latest_, id, List{Value(List{world.holder(hero), 1, 0})});
    }
}

std::span<const VarId> Variables::of(PropertyRef ref) const {
    const auto& keys = by_object_[static_cast<std::size_t>(ref.object)];
    const auto found = std::ranges::lower_bound(keys, ref.key, {}, [](const auto& entry) { return entry.first; });
    return found != keys.end() && found->first == ref.key ? std::span(found->second) : std::span<const VarId>();
}

std::optional<VarId> Variables::part_of(PropertyRef ref, Variable::Form form, const Value& part) const {
    for (const VarId id : of(ref)) {
        if (vars_[id].form == form && vars_[id].part == part) return id;
    }
    return std::nullopt;
}

ObjectId Variables::object_in(const Valuation& valuation, PropertyRef ref) const {
    const auto id = whole(ref);
    if (!id) return World{slice_.content, *start_}.get(ref.object, ref.key).object();
    if (!room_follows_player_ || ref != PropertyRef{ObjectId::game, Key::room} || valuation[*id] != with_player)
        return vars_[*id].values[valuation[*id]].object();
    const ObjectId player = object_in(valuation, {ObjectId::game, Key::player});
    const ObjectId room = player == ObjectId::none ? player : object_in(valuation, {player, Key::room});
    // Only a made-up state has the player in no room here.
    return room != ObjectId::none ? room : World{slice_.content, *start_}.room();
}

std::string Variables::name(VarId id) const {
    if (id == menu) return "what the scripts waiting at this menu or screen hold";
    if (id < first_property()) return fmt::format("where '{}' is waiting", slice_.processes[id - of_process(0)].name);
    const PropertyRef ref = vars_[id].ref;
    return ref.key == Key::stacks ? fmt::format("the number of '{}' held", slice_.content[ref.object].id)
                                  : slice_.content.path(ref.object, ref.key);
}

std::optional<Script> Variables::script_of(const State& state, VarId id) const {
    for (const Script& script : state.background) {
        if (slice_.process_of(script) != std::optional<std::size_t>(id - of_process(0))) continue;
        if (std::optional<Script> later = after_its_wait(slice_.content, script)) return later;
    }
    return std::nullopt;
}

List Variables::frames_value(const Script& script) const {
    List frames;
    for (const Frame& frame : script.frames) {
        List kept{static_cast<double>(frame.routine), static_cast<double>(frame.command),
                  static_cast<double>(frame.at)};
        if (frame.typed) kept.emplace_back(frame.typed->name);
        for (std::uint32_t slot = 0; slot < frame.values.size(); ++slot) {
            const bool asks = runs(frame, CommandRole::choose) || runs(frame, CommandRole::prompt);
            // These two commands have used their arguments by the time that anything waits.
            const bool is_spent = runs(frame, CommandRole::act) || runs(frame, CommandRole::change);
            const bool matters =
                frame.is_command() ? !asks && !is_spent : frame.typed || slice_.local_matters(frame.routine, slot);
            kept.push_back(matters ? frame.values[slot] : Value(asks && frame.values[slot].is_none()));
        }
        if (runs(frame, CommandRole::choose)) kept.emplace_back(answers_in(frame.values).size());
        frames.emplace_back(std::move(kept));
    }
    return frames;
}

Value Variables::value(const World& world, VarId id) const {
    using Form = Variable::Form;
    const Variable& var = vars_[id];
    if (var.form == Form::menu) return frames_value(world.state.foreground);
    if (var.form == Form::process) {
        const std::optional<Script> script = script_of(world.state, id);
        if (!script) return List{};
        return List{frames_value(*script), script->arguments, script->ends_with_room,
                    script->foreground_request != Script::ForegroundRequest::none};
    }
    if (var.form == Form::location) return floors_.exact_location(world, var.ref.object);
    const World unobserved{world.content, world.state};
    const Value& held = unobserved.get(var.ref.object, var.ref.key);
    if (room_follows_player_ && var.ref == PropertyRef{ObjectId::game, Key::room}) {
        const ObjectId player = unobserved.player();
        return player != ObjectId::none && unobserved.room_of(player) == held.object() ? Value() : held;
    }
    const auto clamped = [&](const Value& one) {
        return one.is(Value::Type::number) ? Value(var.clamp(one.number())) : one;
    };
    switch (var.form) {
        case Form::stacks: {
            List stacks;
            for (const Value& stack : held.list()) {
                // Its place is counted back from the end, so that whatever is picked up next comes after.
                const auto all =
                    keeps_inventory_order_ ? unobserved.inventory(stack.list()[0].object()) : std::vector<ItemStack>();
                stacks.emplace_back(
                    List{stack.list()[0], clamped(stack.list()[1]),
                         static_cast<double>(std::ranges::find(all, var.ref.object, &ItemStack::item) - all.end())});
            }
            std::ranges::sort(stacks, ValueOrder());
            return stacks;
        }
        case Form::field:
            return clamped(held.is(Value::Type::list) ? held.list()[static_cast<std::size_t>(var.part.whole())]
                                                      : *held.find(var.part.text()));
        case Form::entry: return var.clamp(static_cast<double>(std::ranges::count(held.list(), var.part)));
        case Form::length: return var.clamp(static_cast<double>(held.list().size()));
        default: return var.sequence ? (*var.sequence)(held) : clamped(held);
    }
}

ValueIndex Variables::intern(const State& state, VarId id, const Value& value) {
    Variable& var = vars_[id];
    const auto [entry, is_new] = var.indices.emplace(value, static_cast<ValueIndex>(var.values.size()));
    if (is_new) var.values.push_back(value);
    if (is_new && id == menu) {
        menus_.push_back(state.foreground.frames);
        if (!waits_for_player({slice_.content, state})) pauses_.insert(entry->second);
    }
    if (is_new && var.form == Variable::Form::process && entry->second != idle) {
        Script& script = scripts_[{id, entry->second}] = *script_of(state, id);
        script.frames.back().until = until_woken;
    }
    return entry->second;
}

Valuation Variables::encode(const State& state) {
    Valuation all;
    for (VarId id = 0; id < vars_.size(); ++id) all.push_back(intern(state, id, value({slice_.content, state}, id)));
    return all;
}

Value Variables::assemble(std::span<const VarId> ids, const Valuation& valuation) const {
    const Variable& first = vars_[ids[0]];
    const Value& at_start = World{slice_.content, *start_}.get(first.ref.object, first.ref.key);
    if (!first.is_part()) {
        const Value& value = first.values[valuation[ids[0]]];
        return first.form != Variable::Form::location ? value
               : value.is_none()                      ? at_start
                                                      : Value(floors_.location_in(value).at);
    }
    Value whole = first.form == Variable::Form::field ? at_start : Value(List{});
    for (const VarId id : ids) {
        const Variable& var = vars_[id];
        const Value& value = var.values[valuation[id]];
        if (var.form == Variable::Form::field && whole.is(Value::Type::list)) {
            whole.exchange(static_cast<std::size_t>(var.part.whole()), value);
        } else if (var.form == Variable::Form::field) {
            whole.exchange(var.part.text(), value);
        } else {
            // The length comes last, and pads the list with a value that no script can look for.
            const bool fills = var.form == Variable::Form::length;
            const auto held = static_cast<std::int64_t>(fills ? whole.list().size() : 0);
            for (std::int64_t i = held; i < value.whole(); ++i) whole.append(fills ? Value("\xff") : var.part);
        }
    }
    return whole;
}

State Variables::decode(const Valuation& valuation) {
    const Content& content = slice_.content;
    latest_valuation_.resize(valuation.size(), UINT32_MAX);
    PropertyRef done;
    for (VarId id = first_property(); id < vars_.size(); ++id) {
        const PropertyRef ref = vars_[id].ref;
        if (valuation[id] == latest_valuation_[id] || ref == done) continue;
        put_value(content, latest_, ref, assemble(of(ref), valuation));
        done = ref;
    }
    latest_valuation_ = valuation;
    const PropertyRef room{ObjectId::game, Key::room};
    if (room_follows_player_) put_value(content, latest_, room, object_in(valuation, room));
    index_characters(content, latest_);
    State state = latest_;
    state.foreground.frames = menus_[valuation[menu]];
    for (Frame& frame : state.foreground.frames) frame.until = 0;
    for (VarId id = menu + 1; id < first_property(); ++id) {
        if (valuation[id] != idle) state.background.push_back(scripts_.at({id, valuation[id]}));
    }
    if (!state.foreground.frames.empty()) state.checkpoint = start_;  // only so that an error shows as a rollback
    return state;
}

bool Model::is_navigation(VarId id) const {
    const PropertyRef ref = vars[id].ref;
    if (vars[id].form == Variable::Form::process) return false;
    return id == Variables::menu ||
           (!is_custom(ref.key) && (ref.object == ObjectId::game || is_in_party(slice.flow, ref.object)));
}

}  // namespace dogear::solver
