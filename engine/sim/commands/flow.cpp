// Time, endings and storage.
#include <algorithm>

#include "sim/commands/table.hpp"

namespace dogear {
namespace {

void wait(Call& call) {
    if (call.phase() == 0) call.sleep(std::max<Ticks>(1, to_ticks(call[0].number())), 1);
}

// A background script of its own: [name, the tick at which it ends].
void timer(Call& call) {
    Sim& sim = call.sim;
    if (sim.now.tick < call[1].whole()) return call.sleep(call[1].whole() - sim.now.tick, 1);
    const std::string trigger = "timeout " + call[0].text();
    RoutineId handler = sim.content.event(sim.room(), trigger);
    if (handler == RoutineId::none) handler = sim.content.event(ObjectId::game, trigger);
    if (handler != RoutineId::none) call.borrow_foreground(routine_frame(sim.content, handler));
}

bool is_timer(const Script& script, const Value& name) {
    return runs(script.frames[0], Inner::timer) && script.arguments.size() == 1 && script.arguments[0] == name;
}

void start_timer(Call& call) {
    Sim& sim = call.sim;
    drop_carried(sim, carried::timer(call[0].text()));
    spawn(sim, sim.frame(Inner::timer, {call[0], sim.now.tick + std::max<Ticks>(1, to_ticks(call[1].number()))}),
          {call[0]});
}

void stop_timer(Call& call) {
    drop_carried(call.sim, carried::timer(call[0].text()));
    stop_scripts(call.sim, [&](const Script& script) { return is_timer(script, call[0]); });
}

void timer_left(Call& call) {
    call.sim.work.charge(call.sim.now.background.size() * cost::entry);
    Ticks left = 0;
    for (const Script& script : call.sim.now.background) {
        if (is_timer(script, call[0]))
            left = std::max<Ticks>(0, script.frames[0].values[1].whole() - call.sim.now.tick);
    }
    call.give(static_cast<double>(left) / ticks_per_second);
}

[[noreturn]] void reach_ending(Call& call, bool won) {
    Sim& sim = call.sim;
    if (call[0].text().empty()) fail("an ending needs a name");
    sim.set(ObjectId::game, Key::ending, call[0]);
    sim.set(ObjectId::game, Key::won, won);
    sim.now.walks.clear();
    sim.now.foreground.frames.clear();
    sim.now.checkpoint.reset();
    drop_carried(sim, carried::scripts);
    stop_scripts(sim, [](const Script& /*script*/) { return true; });
    throw Halt{};
}

void end_game(Call& call) { reach_ending(call, true); }
void game_over(Call& call) { reach_ending(call, false); }
void ending(Call& call) { call.give(call.sim.get(ObjectId::game, Key::ending)); }

// The session answers before the next tick. In a save that has been loaded nobody does, and `unanswered` stands.
void request_storage(Call& call, bool saves, bool unanswered) {
    Value& done = call.frame.values.back();
    if (call.phase() > 0) return call.give(done);
    const std::string slot = slot_name(call.sim.content, shown(call.sim, call[0]));
    call.sim.events.requests.push_back(
        {saves, slot, saves && call.given(1) ? call[1].text() : "", place_of(call.sim.content, call.runner.script)});
    done = unanswered;
    call.sleep(1, 1);
}

void save_game(Call& call) { request_storage(call, true, true); }
void load_game(Call& call) { request_storage(call, false, false); }
void has_save(Call& call) { call.give(!call.sim.now.slot_descriptions.list().empty()); }
void saves_count(Call& call) { call.give(call.sim.now.slot_descriptions.list().size()); }
void saves_descriptions(Call& call) { call.give(call.sim.now.slot_descriptions); }

}  // namespace

std::string slot_name(const Content& content, std::string_view written) {
    const std::int64_t slots = content.standard(ObjectId::game, Key::save_slots).whole();
    bool known = written == "quick" || written == "auto";
    for (std::int64_t number = 1; number <= slots && !known; ++number) known = written == std::to_string(number);
    if (!known) fail("there is no slot '{}'; the slots are 1 to {}, quick and auto", written.substr(0, 40), slots);
    return std::string(written);
}

void add_flow_commands(CommandTable& table) {
    using namespace declare;
    const Parameter name{"name", type::text};
    table.insert(
        table.end(),
        {
            {"wait",
             {{"seconds", type::seconds}},
             core,
             waits,
             show,
             "Waits, for one tick at the least.",
             "wait(0.5)",
             wait,
             1},
            {"timer", {name, {"ends", type::count}}, inner, waits, logic, "", "", timer, 1},
            {"start_timer",
             {name, {"seconds", type::seconds}},
             extra,
             instant,
             logic,
             "Starts or restarts a timer. At its end, once the player has control, `on timeout NAME` runs: the room's, "
             "or else the game's.",
             R"(start_timer("fuse", 30))",
             start_timer},
            {"stop_timer", {name}, extra, instant, logic, "Stops it.", R"(stop_timer("fuse"))", stop_timer},
            {"timer_left",
             {name},
             extra,
             instant,
             pure,
             "Its seconds left; 0 if it is not running.",
             R"(let hurry = timer_left("fuse") < 5)",
             timer_left},
            {"end_game",
             {name},
             core,
             instant,
             logic,
             "Wins the game. Every script stops.",
             R"(end_game("free"))",
             end_game},
            {"game_over", {name}, core, instant, logic, "Loses it.", R"(game_over("eaten"))", game_over},
            {"ending", {}, core, instant, pure, R"(The ending reached, or "".)", "let reached = ending()", ending},
            {"save_game",
             {{"slot", type::slot}, {"description", type::text, optional}},
             core,
             waits,
             logic,
             "Saves, and gives whether that worked. Loading it goes on from just after this call.",
             R"(save_game(1, "Before the bridge"))",
             save_game,
             1,
             {{"done", type::boolean}}},
            {"load_game",
             {{"slot", type::slot}},
             core,
             waits,
             logic,
             "Loads. The script goes on, with false, only if that fails.",
             R"(load_game("quick"))",
             load_game,
             1,
             {{"done", type::boolean}}},
            {"has_save",
             {},
             core,
             instant,
             pure,
             "Whether any numbered slot is in use.",
             "let returning = has_save()",
             has_save},
            {"saves_count", {}, core, instant, pure, "How many are.", "let full = saves_count() == 4", saves_count},
            {"get_saves_descriptions",
             {},
             core,
             instant,
             pure,
             "Their descriptions, in the slots' order.",
             "let names = get_saves_descriptions()",
             saves_descriptions},
        });
}

}  // namespace dogear
