// Commands for waiting, timers, endings, saving and loading.
#include <algorithm>

#include "sim/commands/table.hpp"

namespace dogear {
namespace {

void wait(Call& call) {
    if (call.phase() == 0) call.sleep(std::max<Ticks>(1, to_ticks(call[0].number())), 1);
}

// Each timer is a background script that runs this command, with its name and the tick at which it ends.
void timer(Call& call) {
    Sim& sim = call.sim;
    if (sim.now.tick < call[1].whole()) return call.sleep(call[1].whole() - sim.now.tick, 1);
    const std::string trigger = "timeout " + call[0].text();
    RoutineId handler = sim.content.event(sim.room(), trigger);
    if (handler == RoutineId::none) handler = sim.content.event(ObjectId::game, trigger);
    if (handler != RoutineId::none) call.run_in_foreground(routine_frame(sim.content, handler));
}

bool is_timer(const Script& script, const Value& name) {
    return runs(script.frames[0], CommandRole::timer) && script.arguments.size() == 1 && script.arguments[0] == name;
}

void start_timer(Call& call) {
    Sim& sim = call.sim;
    drop_carried(sim, carried::timer(call[0].text()));
    spawn(sim, sim.frame(CommandRole::timer, {call[0], sim.now.tick + std::max<Ticks>(1, to_ticks(call[1].number()))}),
          {call[0]});
}

void stop_timer(Call& call) {
    drop_carried(call.sim, carried::timer(call[0].text()));
    stop_scripts(call.sim, [&](const Script& script) { return is_timer(script, call[0]); });
}

void timer_left(Call& call) {
    call.sim.work.spend(call.sim.now.background.size());
    Ticks left = 0;
    for (const Script& script : call.sim.now.background) {
        if (is_timer(script, call[0]))
            left = std::max<Ticks>(0, script.frames[0].values[1].whole() - call.sim.now.tick);
    }
    call.give(static_cast<double>(left) / ticks_per_second);
}

void check_ending(const Content& /*content*/, const List& arguments) {
    if (arguments[0].text().empty()) fail("an ending needs a name");
}

[[noreturn]] void reach_ending(Call& call, bool won) {
    Sim& sim = call.sim;
    sim.set(ObjectId::game, Key::ending, call[0]);
    sim.set(ObjectId::game, Key::won, won);
    sim.now.walks.clear();
    sim.now.foreground.frames.clear();
    sim.now.checkpoint.reset();
    drop_carried(sim, carried::scripts);
    stop_scripts(sim, [](const Script& /*script*/) { return true; });
    throw Halt{};
}

std::string slot_given(const Content& content, const Value& slot) {
    return slot_name(content, slot.is_whole() ? std::to_string(slot.whole()) : slot.text());
}

void check_slot(const Content& content, const List& arguments) { slot_given(content, arguments[0]); }

// The session answers before the next tick. A script that resumes from a save gets no answer, and uses `unanswered`.
void request_storage(Call& call, bool saves, bool unanswered) {
    Value& done = call.frame.values.back();
    if (call.phase() > 0) return call.give(done);
    const std::string slot = slot_given(call.sim.content, call[0]);
    call.sim.events.requests.push_back(
        {saves, slot, saves && call.given(1) ? call[1].text() : "", location_of(call.sim.content, call.runner.script)});
    done = unanswered;
    call.sleep(1, 1);
}

}  // namespace

std::string slot_name(const Content& content, std::string_view written) {
    const std::int64_t slots = content.default_value(ObjectId::game, Key::save_slots).whole();
    bool known = written == "quick" || written == "auto";
    for (std::int64_t number = 1; number <= slots && !known; ++number) known = written == std::to_string(number);
    if (!known) fail("there is no slot '{}'; the slots are 1 to {}, quick and auto", written.substr(0, 40), slots);
    return std::string(written);
}

CommandTable flow_commands() {
    using namespace declare;
    const Parameter name{.name = "name", .type = type::text, .names = Names::timer};
    const Parameter ending_name{.name = "name", .type = type::text, .names = Names::ending};
    const std::vector<PropertyUse> ending_writes{{.of = game, .keys = {Key::ending}, .value = 0}, {game, {Key::won}}};
    return {
        {.name = "wait",
         .parameters = {{"seconds", type::seconds}},
         .visibility = core,
         .waits = Wait::time,
         .help = "Waits, for one tick at the least.",
         .example = "wait(0.5)",
         .run = wait},
        {.name = "timer",
         .parameters = {name, {"ends", type::count}},
         .visibility = inner,
         .role = CommandRole::timer,
         .uses = {.clock = true},
         .effect = Effect::starts_timer,
         .waits = Wait::time,
         .run = timer},
        {.name = "start_timer",
         .parameters = {name, {"seconds", type::seconds}},
         .effect = Effect::starts_timer,
         .help =
             "Starts or restarts a timer. At its end, once the player has control, `on timeout NAME` runs: the room's, "
             "or else the game's.",
         .example = R"(start_timer("fuse", 30))",
         .run = start_timer},
        {.name = "stop_timer",
         .parameters = {name},
         .effect = Effect::stops_timer,
         .help = "Stops it.",
         .example = R"(stop_timer("fuse"))",
         .run = stop_timer},
        {.name = "timer_left",
         .parameters = {name},
         .result = type::seconds,
         .uses = {.clock = true},
         .help = "Its seconds left; 0 if it is not running.",
         .example = R"(let hurry = timer_left("fuse") < 5)",
         .run = timer_left},
        {.name = "end_game",
         .parameters = {ending_name},
         .visibility = core,
         .writes = ending_writes,
         .effect = Effect::ends_game,
         .check = check_ending,
         .help = "Wins the game. Every script stops.",
         .example = R"(end_game("free"))",
         .run = [](Call& call) { reach_ending(call, true); }},
        {.name = "game_over",
         .parameters = {ending_name},
         .visibility = core,
         .writes = ending_writes,
         .effect = Effect::ends_game,
         .check = check_ending,
         .help = "Loses it.",
         .example = R"(game_over("eaten"))",
         .run = [](Call& call) { reach_ending(call, false); }},
        {.name = "ending",
         .visibility = core,
         .result = type::text,
         .reads = {{game, {Key::ending}}},
         .help = R"(The ending reached, or "".)",
         .example = "let reached = ending()",
         .run = [](Call& call) { call.give(call.sim.get(ObjectId::game, Key::ending)); }},
        {.name = "save_game",
         .parameters = {{"slot", type::slot}, {"description", type::text, optional}},
         .visibility = core,
         .role = CommandRole::save_game,
         .result = type::boolean,
         .uses = {.saves = true},
         .check = check_slot,
         .waits = Wait::storage,
         .notes = {{"done", type::boolean}},
         .help = "Saves, and gives whether that worked. Loading it goes on from just after this call.",
         .example = R"(save_game(1, "Before the bridge"))",
         .run = [](Call& call) { request_storage(call, true, true); }},
        {.name = "load_game",
         .parameters = {{"slot", type::slot}},
         .visibility = core,
         .role = CommandRole::load_game,
         .result = type::boolean,
         .uses = {.saves = true},
         .effect = Effect::loads_save,
         .check = check_slot,
         .waits = Wait::storage,
         .notes = {{"done", type::boolean}},
         .help = "Loads. The script goes on, with false, only if that fails.",
         .example = R"(load_game("quick"))",
         .run = [](Call& call) { request_storage(call, false, false); }},
        {.name = "has_save",
         .visibility = core,
         .result = type::boolean,
         .uses = {.saves = true},
         .help = "Whether any numbered slot is in use.",
         .example = "let returning = has_save()",
         .run = [](Call& call) { call.give(!call.sim.now.slot_descriptions.list().empty()); }},
        {.name = "saves_count",
         .visibility = core,
         .result = type::count,
         .uses = {.saves = true},
         .help = "How many are.",
         .example = "let full = saves_count() == 4",
         .run = [](Call& call) { call.give(call.sim.now.slot_descriptions.list().size()); }},
        {.name = "get_saves_descriptions",
         .visibility = core,
         .result = type::list_of(type::text),
         .uses = {.saves = true},
         .help = "Their descriptions, in the slots' order.",
         .example = "let names = get_saves_descriptions()",
         .run = [](Call& call) { call.give(call.sim.now.slot_descriptions); }},
    };
}

}  // namespace dogear
