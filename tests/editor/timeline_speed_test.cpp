// Measures the figures in docs/debugger.md. It takes minutes, so it runs only when it is asked for.
#include <chrono>
#include <random>

#include "editor/debugger/debugger.hpp"
#include "support/games.hpp"

namespace dogear::editor {
namespace {

double milliseconds_for(const std::function<void()>& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

// Plays a tick at a time, as a window does, and tries something at random every three seconds.
void play_like_a_window(Session& session, Ticks ticks) {
    std::mt19937 dice(1);
    for (Ticks tick = 0; tick < ticks; ++tick) {
        session.tick();
        if (tick % (3 * ticks_per_second) != 0) continue;
        session.take_events();
        const std::vector<Choice> choices = menu(session.world(), session.context());
        const std::vector<ObjectId> things = targets(session.world());
        if (session.world().ended()) {
            session.new_game();
        } else if (!choices.empty()) {
            session.send(input::Choose{choices[dice() % choices.size()].id});
        } else if (!things.empty()) {
            session.send(input::Act{"click", things[dice() % things.size()]});
        }
    }
}

TEST(TimelineSpeed, DISABLED_InThreeHoursOfTheSample) {
    constexpr Ticks three_hours = ticks_per_second * 60 * 60 * 3;
    Session session(open_game(source_path("")).content, {.autosave = false});
    session.new_game();
    Debugger debugger(session);
    const double playing = milliseconds_for([&] { play_like_a_window(session, three_hours); });
    debugger.update();
    const Timeline& timeline = debugger.timeline();
    EXPECT_EQ(timeline.first(), 0);
    fmt::print("a tick, recorded: {:.3f} ms; {} MiB in {} snapshots, with {} events\n", playing / three_hours,
               timeline.bytes() >> 20U, timeline.segments().size(), timeline.marks().size());

    std::mt19937 dice(2);
    std::vector<double> drags(500);
    for (double& drag : drags)
        drag = milliseconds_for([&] { debugger.go_to_tick(static_cast<Ticks>(dice()) % three_hours); });
    std::ranges::sort(drags);
    fmt::print("a drag: median {:.2f} ms, worst {:.2f} ms\n", drags[drags.size() / 2], drags.back());

    debugger.go_to_present();
    const double search = milliseconds_for([&] { debugger.go_to_last_change("gull.picture"); });
    fmt::print("a last change, {} ticks back: {:.0f} ms\n", three_hours - timeline.tick_at(debugger.moment().step),
               search);
}

}  // namespace
}  // namespace dogear::editor
