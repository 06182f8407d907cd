#include "hints/adviser.hpp"

#include "hints/seen.hpp"
#include "sim/situation.hpp"

namespace dogear::hints {

Adviser::Adviser(std::shared_ptr<const Guide> guide, const State& state, Past past)
    : guide_(std::move(guide)),
      state_(state),
      past_(std::move(past)),
      proof_(guide_->table, guide_->same_game, {*guide_->content, state}) {
    state_.history = List{};  // it changes nothing, and would be copied at each line
}

Outlook Adviser::outlook_of(const State& state) {
    const World world{*guide_->content, state};
    const Reading reading = read_facts(guide_->table, world);
    const Outlook proved = proof_.outlook(world, reading);
    if (proved != Outlook::unknown || !proof_.facts_suffice(reading)) return proved;
    passed_.push_back(reading.facts);
    return guide_->known_wins.contains(reading.facts) ? Outlook::winnable : Outlook::unknown;
}

bool Adviser::begin() {
    const Content& content = *guide_->content;
    if (!waits_for_player({content, state_})) {
        // A scene or a walk is under way. Any other hint might give away how it ends.
        Step rest{input::Tick{0}, state_, state_};
        if (!take_step(content, rest.after, rest.input, context_)) return true;
        const bool is_walk = situation({content, state_}) == Situation::walking;
        const World after{content, rest.after};
        if (is_walk && proof_.outlook(after, read_facts(guide_->table, after)) == Outlook::lost) {
            const World world{content, state_};
            rest = {input::WalkTo{world.position(world.hero())}, state_, state_};
            if (!take_step(content, rest.after, rest.input, context_)) return true;
        }
        state_ = rest.after;
        advice.steps.push_back(std::move(rest));
    }
    advice.outlook = outlook_of(state_);
    if (advice.outlook == Outlook::lost) return start_looking_back();
    const bool is_enough = !wants_steps_ || !advice.steps.empty() || World{content, state_}.ended();
    if (advice.outlook == Outlook::winnable && is_enough) return true;
    planner_.emplace(SearchContext{content, guide_->table, proof_, context_}, state_);
    phase_ = Phase::planning;
    return false;
}

bool Adviser::take_route() {
    constexpr std::size_t most_routes = 3000;
    Steps route = std::move(planner_->route);
    if (route.empty() || ++routes_ > most_routes) {
        advice.steps.clear();
        // A mod may well have a way to win that the table lacks.
        return advice.outlook == Outlook::winnable || !guide_->same_game || start_looking_back();
    }
    const State end = route.back().after;
    if (advice.steps.empty()) advice.steps = first_leg(guide_->table, {*guide_->content, state_}, std::move(route));
    if (outlook_of(end) == Outlook::winnable) {
        advice.outlook = Outlook::winnable;
        constexpr std::size_t most_remembered = 5000;
        if (guide_->known_wins.size() > most_remembered) guide_->known_wins.clear();
        guide_->known_wins.insert(passed_.begin(), passed_.end());
        return true;
    }
    planner_.emplace(SearchContext{*guide_->content, guide_->table, proof_, context_}, end);
    return false;
}

bool Adviser::start_looking_back() {
    if (past_) moments_ = past_();
    std::reverse(moments_.begin(), moments_.end());
    phase_ = Phase::looking_back;
    return false;
}

bool Adviser::look_back() {
    if (moments_.empty()) return true;
    if (!earlier_) {
        if (const std::optional<State> state = moments_.back().state()) {
            earlier_ = std::make_unique<Adviser>(guide_, *state);
            earlier_->wants_steps_ = false;
            advice.way_back_room = World{*guide_->content, *state}.room();
            return false;
        }
    } else if (!earlier_->advance()) {
        return false;
    } else if (earlier_->advice.outlook == Outlook::winnable) {
        advice.way_back = std::move(moments_.back());
        return true;
    }
    earlier_.reset();
    moments_.pop_back();
    return false;
}

bool Adviser::advance() {
    const bool done = phase_ == Phase::beginning      ? begin()
                      : phase_ == Phase::planning     ? planner_->advance() && take_route()
                      : phase_ == Phase::looking_back ? look_back()
                                                      : true;
    if (done) phase_ = Phase::done;
    if (done && advice.outlook != Outlook::winnable) advice.steps.clear();
    return done;
}

Advice& Adviser::finish() {
    for (bool done = false; !done;) done = advance();
    return advice;
}

}  // namespace dogear::hints
