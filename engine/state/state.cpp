#include "state/state.hpp"

#include <algorithm>

#include "state/world.hpp"

namespace dogear {

bool Frame::same_call(const Frame& other) const {
    const bool same_typed = typed && other.typed ? typed->name == other.typed->name : typed == other.typed;
    return routine == other.routine && command == other.command && same_typed;
}

bool Frame::operator==(const Frame& other) const {
    return same_call(other) && at == other.at && until == other.until && values == other.values;
}

State new_state(const Content& content, std::uint64_t seed) {
    State state;
    reseed(state, seed);
    index_characters(content, state);
    return state;
}

void reseed(State& state, std::uint64_t seed) {
    Rng source{seed};
    state.foreground.dice = {source.next()};
    state.seeds = {source.next()};
}

void index_characters(const Content& content, State& state) {
    const World world{content, state};
    const ObjectId here = world.room();
    state.present.clear();
    state.linked.clear();
    for (const ObjectId who : content.all(Kind::character)) {
        if (world.room_of(who) == here) state.present.push_back(who);
        if (!world.get(who, Key::follow).is_none() || !world.get(who, Key::face).is_none()) state.linked.push_back(who);
    }
}

void copy_persistent_data(const Content& content, const State& from, State& to) {
    const Object& profile = content[ObjectId::profile];
    for (std::uint32_t number = profile.first_page; number < profile.first_page + profile.pages; ++number) {
        const Store::Page* page = from.store.page(number);
        if (page != to.store.page(number)) to.store.replace(number, page == nullptr ? Store::Page() : *page);
    }
    to.slot_descriptions = from.slot_descriptions;
    to.rolls = from.rolls;
}

State rolled_back(const Content& content, const State& state) {
    State earlier = *state.checkpoint;
    copy_persistent_data(content, state, earlier);
    // A checkpoint has no history of its own, or every save would hold it twice.
    List lines = state.history.list();
    const auto count = static_cast<std::int64_t>(lines.size());
    lines.resize(static_cast<std::size_t>(count - std::clamp<std::int64_t>(state.lines - earlier.lines, 0, count)));
    earlier.history = std::move(lines);
    return earlier;
}

}  // namespace dogear
