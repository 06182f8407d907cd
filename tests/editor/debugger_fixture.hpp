// A fixture that plays a small game with a debugger attached.
#pragma once

#include "editor/console.hpp"
#include "editor/debugger/debugger.hpp"
#include "support/games.hpp"

namespace dogear::editor {

constexpr const char* debugged_file = "game/rooms/hall.script";
constexpr const char* debugged_script = R"(on click lamp nowalk:
    n = 1
    n = twice(n)
    wait(1)
    for entry in [3, 4]:
        n += entry
    flag = true

func twice(x):
    let doubled = x * 2
    return doubled

on look lamp:
    word = "broken"
    n = log[5]

on click door:
    profile.wins += 1
    add_item(key)
    hero "Number {random(1, 100)}."

on look door:
    save_game(2, "By a script")
    n += 100

on enter rug:
    append(log, "rug")

func ticker():
    while true:
        wait(0.25)
        mood.joy += random(0, 2)
)";

class DebuggerFixture : public testing::Test {
protected:
    DebuggerFixture() {
        session.new_game();
        session.finish();
        debugger.update();
    }

    static std::shared_ptr<const Content> game_with(const std::string& script) {
        return content_of(small_game({{debugged_file, script}}));
    }

    void act(const std::string& verb, const std::string& target) {
        EXPECT_EQ(session.send(input::Act{verb, find_target(session.world(), target)}), "");
    }
    // Lets time pass as a window does, for at most ten seconds. Returns whether the debugger stopped it.
    bool run_until_stopped() {
        for (int tick = 0; tick < 10 * ticks_per_second; ++tick) {
            session.tick();
            if (debugger.update(1)) return true;
        }
        return false;
    }
    void step_on(Stride stride) { EXPECT_TRUE(debugger.step_forward(stride) || run_until_stopped()); }
    // The line that is about to run, or 0 between steps.
    int line() const {
        const Stop* stop = debugger.stop();
        return stop == nullptr || stop->script == nullptr ? 0 : stack_trace(session.world(), *stop->script).back().line;
    }
    std::string ask(const std::string& typed) { return run_line(session, typed); }
    std::string digest(const State& state) const { return state_digest(session.content(), state); }

    std::shared_ptr<Disk> disk = std::make_shared<MemoryDisk>();
    Session session{game_with(debugged_script), {.disk = disk}};
    Debugger debugger{session};
};

}  // namespace dogear::editor
