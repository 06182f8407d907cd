#include "testing/save_and_skip_checks.hpp"

#include "base/text.hpp"
#include "session/snapshot.hpp"
#include "state/differences.hpp"

namespace dogear {

std::string list_differences(const Content& content, const State& first, const State& second) {
    constexpr std::size_t most_shown = 20;
    std::vector<std::string> shown;
    for (const Difference& difference : differences(content, first, second)) {
        if (shown.size() < most_shown) shown.push_back(difference.text());
    }
    return join(shown, "; ");
}

State save_and_reload(Session& session) {
    const Content& content = session.content();
    const State& live = session.state();
    SimContext fresh;
    Events events;
    const State copy = prepare_for_save(content, live, fresh, events.errors);
    DecodedSave save =
        decode_save(content, Source("(a save in memory)", encode_save(content, copy, header_for(content, copy))));
    finish_loading(content, save, live, fresh, events);
    if (!events.errors.empty()) fail("saving and loading at tick {} failed: {}", live.tick, events.errors[0].text());
    if (const std::string found = list_differences(content, live, save.state); !found.empty()) {
        fail("the game saved at tick {} loads differently (before against after): {}{}", live.tick, found,
             save.notes.empty() ? "" : "; " + save.notes[0].message);
    }
    return std::move(save.state);
}

void SkipChecker::watch(Session& session) {
    const State& watched = session.state();
    if (watched.tick < latest_) forget();
    latest_ = watched.tick;
    for (auto jump = jumps_.begin(); jump != jumps_.end() && jump->first <= watched.tick; jump = jumps_.erase(jump)) {
        const std::string found = list_differences(session.content(), watched, jump->second.landed);
        if (!found.empty())
            fail("skipping at tick {} differs from watching by tick {} (watched against skipped): {}",
                 jump->second.from, jump->first, found);
    }
    if (!in_cutscene(session.world()) || waits_for_player(session.world()) || line_is_held(watched)) return;
    State skipped = watched;
    Events events;
    step(session.content(), skipped, input::Tick{last_tick, true}, events, session.context());
    // A jump that ends in a storage request or an error cannot be compared, because the session acts on those.
    if (!events.requests.empty() || !events.errors.empty()) return;
    // Many ticks jump to the same place; one copy of it will do.
    const auto same_tick = jumps_.find(skipped.tick);
    if (same_tick == jumps_.end() || !differences(session.content(), same_tick->second.landed, skipped).empty()) {
        const Ticks lands = skipped.tick;
        jumps_.emplace(lands, Jump{watched.tick, std::move(skipped)});
    }
}

}  // namespace dogear
