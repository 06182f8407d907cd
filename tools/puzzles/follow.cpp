#include "puzzles/follow.hpp"

#include <cmath>
#include <ctime>

#include "base/text.hpp"
#include "sim/interaction/verbs.hpp"
#include "sim/screens/screen_inputs.hpp"

namespace dogear::hints {
namespace {

// The inputs of a game so far, with the state after each.
struct Playthrough {
    State start;
    Steps steps{};
    const State& now() const { return steps.empty() ? start : steps.back().after; }
};

class Follower {
public:
    Follower(std::shared_ptr<const Guide> guide, std::uint64_t seed, const HintWatcher& watch)
        : guide_(std::move(guide)), content_(*guide_->content), seed_(seed), dice_{seed}, watch_(watch) {}

    // A wanderer goes through the game again and again, and each state is taken from somewhere on the way.
    FollowResult run(std::int64_t states) {
        const Playthrough fresh{opening_state(content_, seed_)};
        Playthrough wanderer = fresh;
        while (result_.states < states) {
            const Playthrough before = wanderer;
            for (std::int64_t left = dice_.roll(0, 24); left > 0; --left) act_at_random(wanderer);
            Playthrough follower = wanderer;
            const std::int64_t went_back = result_.went_back;
            const std::string failure = follow_to_win(follower);
            ++result_.states;
            result_.won += failure.empty() ? 1 : 0;
            if (!failure.empty() && result_.failure.empty()) {
                result_.failure = failure;
                result_.play = fmt::format("sandbox\nseed {}\nnew_game\n{}\n", seed_,
                                           join(play_lines(content_, follower.steps), "\n"));
            }
            if (went_back != result_.went_back) wanderer = before;
            for (std::int64_t left = dice_.roll(0, 3); left > 0 && !has_ended(wanderer); --left) follow(wanderer);
            if (!failure.empty() || has_ended(wanderer)) wanderer = fresh;
        }
        result_.mean_seconds /= static_cast<double>(std::max<std::int64_t>(result_.hints, 1));
        return result_;
    }

private:
    bool has_ended(const Playthrough& game) const { return World{content_, game.now()}.ended(); }

    bool take(Playthrough& game, const Input& input) {
        Step next{input, game.now(), game.now()};
        if (!take_step(content_, next.after, input, context_)) return false;
        game.steps.push_back(std::move(next));
        return true;
    }

    // Any input that a player could give, whether or not the table knows it.
    std::vector<Input> inputs_in(const World& world) {
        std::vector<Input> inputs;
        const Situation now = situation(world);
        if (now == Situation::prompt) return {input::Answer{"monkey"}};
        for (const Choice& choice : menu(world, context_)) inputs.emplace_back(input::Choose{choice.id});
        if (now == Situation::menu) return inputs;
        inputs = screen_inputs(world, context_);
        if (now == Situation::screen) return inputs;
        inputs.emplace_back(input::Tick{dice_.roll(2, 10 * ticks_per_second)});
        for (const ObjectId who : other_heroes(world)) inputs.emplace_back(input::SwitchHero{who});
        const Point size = world.get(world.room(), Key::size).point();
        const auto along = [&](double side) { return static_cast<double>(dice_.roll(0, std::llround(side))); };
        inputs.emplace_back(input::WalkTo{{along(size.x), along(size.y)}});
        std::vector<ItemStack> held = world.inventory(world.player());
        held.emplace_back();
        for (const ObjectId target : targets(world)) {
            for (const ItemStack& stack : held) {
                for (input::Act& act : actions_on(world, target, stack.item)) {
                    // Most pairs only reach a fallback, and most looks only say something.
                    const bool is_likely = response_to(world, act).specific && act.verb != "look";
                    if (is_likely || dice_.roll(1, 30) == 1) inputs.emplace_back(std::move(act));
                }
            }
        }
        return inputs;
    }

    void act_at_random(Playthrough& game) {
        const State state = game.now();
        const std::vector<Input> inputs = inputs_in({content_, state});
        if (!inputs.empty() && take(game, dice_.pick(inputs)) && has_ended(game)) game.steps.pop_back();
    }

    // Gives why the hint was no use, or "".
    std::string follow(Playthrough& game) {
        const auto past = [&] {
            std::vector<Moment> moments;
            for (std::size_t actions = 1; actions <= game.steps.size(); ++actions)
                moments.push_back(
                    {actions, "", [&game, actions] { return game.steps[game.steps.size() - actions].before; }});
            return moments;
        };
        const std::clock_t began = std::clock();
        Adviser adviser(guide_, game.now(), past);
        const Advice& advice = adviser.finish();
        const double seconds = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
        ++result_.hints;
        result_.mean_seconds += seconds;
        result_.most_seconds = std::max(result_.most_seconds, seconds);
        if (watch_) watch_(game.now(), advice);
        if (advice.way_back) {
            game.steps.resize(game.steps.size() - advice.way_back->actions);
            ++result_.went_back;
            return "";
        }
        if (advice.outlook == Outlook::lost) return "the game is lost, and no earlier moment can be won";
        if (advice.steps.empty()) return "there is no hint";
        const auto can_be_taken = [&](const Step& step) { return take(game, step.input); };
        return std::ranges::all_of(advice.steps, can_be_taken) ? "" : "a step of the hint cannot be taken";
    }

    std::string follow_to_win(Playthrough& game) {
        constexpr int most_hints = 5000;
        for (int hints = 0; hints < most_hints; ++hints) {
            if (has_ended(game))
                return World{content_, game.now()}.get(ObjectId::game, Key::won).truth() ? "" : "a hint lost the game";
            const std::int64_t went_back = result_.went_back;
            if (std::string failure = follow(game); !failure.empty()) return failure;
            if (hints > 0 && went_back != result_.went_back) return "a hint led into a dead end";
        }
        return "the hints go round in a circle";
    }

    std::shared_ptr<const Guide> guide_;
    const Content& content_;
    std::uint64_t seed_;
    Rng dice_;
    const HintWatcher& watch_;
    SimContext context_;
    FollowResult result_;
};

}  // namespace

State opening_state(const Content& content, std::uint64_t seed) {
    State state = new_state(content, seed);
    SimContext context;
    Events events;
    step(content, state, input::Begin{}, events, context);
    throw_first_error(events.errors);
    if (!take_step(content, state, input::Tick{0}, context)) fail("the game's opening fails, or never ends");
    return state;
}

FollowResult follow_hints(const std::shared_ptr<const Guide>& guide, std::int64_t states, std::uint64_t seed,
                          const HintWatcher& watch) {
    return Follower(guide, seed, watch).run(states);
}

}  // namespace dogear::hints
