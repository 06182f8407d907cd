#include "hints/moves.hpp"

#include <cmath>

#include "session/play_recorder.hpp"
#include "sim/interaction/possible_actions.hpp"
#include "sim/screens/screen_inputs.hpp"

namespace dogear::hints {
namespace {

constexpr Ticks until_something_is_due = ticks_per_second * 60 * 60;

// Gives the ticks that passed, or nothing if the input failed.
std::optional<Ticks> send_input(const Content& content, State& state, const Input& input, SimContext& context) {
    Events events;
    step(content, state, input, events, context);
    constexpr int most_saves = 10;
    for (int saves = 0; !events.requests.empty(); ++saves) {
        if (saves == most_saves || !events.requests[0].saves) return std::nullopt;
        events.requests.clear();
        step(content, state, input::Stored{true}, events, context);
    }
    return events.refusal.empty() && !events.rolled_back ? std::optional(events.ticks) : std::nullopt;
}

// How long it is until a fact changes, or until the player is interrupted. It is 0 if nothing seems to be coming.
Ticks time_to_wait(const Table& table, const World& from, SimContext& context) {
    constexpr int most_events = 400;
    State state = from.state;
    const World world{from.content, state};
    const Facts before = read_facts(table, from).facts;
    for (int events = 0; events < most_events && !state.background.empty(); ++events) {
        if (!send_input(from.content, state, input::Tick{until_something_is_due}, context)) break;
        if (world.ended() || !waits_for_player(world) || read_facts(table, world).facts != before)
            return state.tick - from.state.tick;
    }
    return 0;
}

Steps take_steps(const std::vector<Input>& inputs, const World& from, SimContext& context) {
    Steps steps;
    for (const Input& input : inputs) {
        const State& before = steps.empty() ? from.state : steps.back().after;
        Step next{input, before, before};
        if (!take_step(from.content, next.after, input, context)) return {};
        steps.push_back(std::move(next));
    }
    return steps;
}

Steps uncover_and_act(const input::Act& act, const World& world, SimContext& context) {
    const Point size = world.get(world.room(), Key::size).point();
    std::vector<ObjectId> walkers = other_heroes(world);
    walkers.insert(walkers.begin(), world.player());
    for (const ObjectId who : walkers) {
        if (world.room_of(who) != world.room()) continue;
        for (const Point part : {Point{0.5, 0.9}, {0.1, 0.9}, {0.9, 0.9}, {0.3, 0.6}, {0.7, 0.6}}) {
            const input::WalkTo aside{{std::round(size.x * part.x), std::round(size.y * part.y)}};
            Steps steps = take_steps(who == world.player() ? std::vector<Input>{aside, act}
                                                           : std::vector<Input>{input::SwitchHero{who}, aside,
                                                                                input::SwitchHero{world.player()}, act},
                                     world, context);
            if (!steps.empty()) return steps;
        }
    }
    return {};
}

bool uses_same_controls(const Input& wanted, const Input& offered) {
    if (wanted.index() != offered.index()) return false;
    if (const auto* click = std::get_if<input::Click>(&wanted)) {
        const auto& other = std::get<input::Click>(offered);
        return click->control.id == other.control.id && click->item == other.item;
    }
    const auto& drop = std::get<input::Drop>(wanted);
    const auto& other = std::get<input::Drop>(offered);
    return drop.dragged.id == other.dragged.id && drop.onto.id == other.onto.id;
}

}  // namespace

bool take_step(const Content& content, State& state, const Input& input, SimContext& context) {
    if (const auto* wait = std::get_if<input::Tick>(&input)) {
        for (Ticks left = wait->most; left > 0;) {
            const std::optional<Ticks> passed = send_input(content, state, input::Tick{left}, context);
            if (!passed) return false;
            left -= std::max<Ticks>(1, *passed);
        }
    } else if (!send_input(content, state, input::Tick{0}, context) || !send_input(content, state, input, context)) {
        return false;
    }
    constexpr int most_waits = 10'000;
    for (int waits = 0; waits < most_waits; ++waits) {
        const Input next =
            line_is_held(state) ? Input(input::Release{}) : Input(input::Tick{waits == 0 ? 0 : until_something_is_due});
        if (!send_input(content, state, next, context)) return false;
        if (waits_for_player({content, state})) return true;
    }
    return false;
}

std::vector<Move> variants_of(const Move& move, const World& world, SimContext& context) {
    if (move.inputs.size() != 1 ||
        (!std::holds_alternative<input::Click>(move.inputs[0]) && !std::holds_alternative<input::Drop>(move.inputs[0])))
        return {move};
    std::vector<Move> variants;
    const Situation now = situation(world);
    if (now != Situation::free && now != Situation::screen) return variants;
    try {
        for (const Input& offered : screen_inputs(world, context)) {
            if (uses_same_controls(move.inputs[0], offered)) variants.push_back({{offered}, move.by_chance});
        }
    } catch (const LocatedError&) {
        // A screen whose expression fails takes no input.
    }
    return variants;
}

Steps make_move(const Table& table, const Move& move, const World& world, SimContext& context) {
    std::vector<Input> inputs = move.inputs;
    if (inputs.empty()) return {};
    if (auto* wait = std::get_if<input::Tick>(inputs.data()); wait != nullptr && wait->most == input::Tick{}.most) {
        wait->most = time_to_wait(table, world, context);
        if (wait->most == 0) return {};
    }
    Steps steps = take_steps(inputs, world, context);
    const auto* act = inputs.size() == 1 ? std::get_if<input::Act>(inputs.data()) : nullptr;
    if (steps.empty() && act != nullptr && situation(world) == Situation::free &&
        why_not_offered(world, *act).empty() && !why_impossible(world, *act).empty())
        steps = uncover_and_act(*act, world, context);
    if (!steps.empty()) steps.back().by_chance = move.by_chance;
    return steps;
}

std::vector<std::string> play_lines(const Content& content, const Steps& steps) {
    std::vector<std::string> lines;
    for (const Step& step : steps) {
        const auto* wait = std::get_if<input::Tick>(&step.input);
        if (wait == nullptr) {
            lines.push_back(step_for({content, step.before}, step.input));
            continue;
        }
        if (wait->most > 0) lines.push_back(fmt::format("tick {}", wait->most));
        lines.emplace_back("finish");
    }
    return lines;
}

}  // namespace dogear::hints
