// Commands that show, call and close screens.
#include <algorithm>

#include "sim/commands/table.hpp"
#include "sim/dialogs.hpp"

namespace dogear {
namespace {

void set_shown(Call& call, bool shown) {
    const ObjectId screen = call.object(0);
    if (call.phase() > 0 || call.sim.get(screen, Key::shown).truth() == shown) return;
    call.sim.set(screen, Key::shown, shown);
    call.run(call.sim.content.event(screen, shown ? "show" : "hide"), 1);
}

void call_screen(Call& call) {
    using namespace screen_frame;
    if (call.runner.background)
        fail("a background script cannot call a screen; use show_screen, or an 'on timeout' handler");
    const Content& content = call.sim.content;
    if (call.phase() == starting) return call.run(content.event(call.object(screen), "show"), between);
    if (call.phase() == hiding) return call.give(call[result]);
    if (call.given(closing)) return call.run(content.event(call.object(screen), "hide"), hiding);
    call.wait(waiting);
}

void close_screen(Call& call) {
    std::vector<Frame>& frames = call.sim.now.foreground.frames;
    const auto innermost = std::find_if(frames.rbegin(), frames.rend(), [](const Frame& frame) {
        return runs(frame, CommandRole::call_screen) && frame.at != screen_frame::hiding;
    });
    if (innermost == frames.rend()) return;
    innermost->values[screen_frame::closing] = true;
    innermost->values[screen_frame::result] = call[0];
}

// Assigns what a control binds, then runs its `on change`.
void change_control(Call& call) {
    enum Slot : std::size_t { control, setter_arguments, handler_arguments };
    enum Phase : std::uint32_t { setting, set, answered };
    const Content& content = call.sim.content;
    const ObjectId id = call.object(control);
    if (call.phase() == set) return call.run(content.event(id, "change"), answered, call[handler_arguments].list());
    // In a save that has been loaded into an edited game, the control may be bound in another way by now.
    const RoutineId setter = content.control(id).setter;
    if (call.phase() == setting && setter != RoutineId::none &&
        content[setter].parameters == call[setter_arguments].list().size())
        call.run(setter, set, call[setter_arguments].list());
}

void open_menu(Call& call) {
    constexpr std::size_t most_at_once = 8;
    if (call.sim.events.menus.size() < most_at_once) call.sim.events.menus.push_back(call[0].text());
}

}  // namespace

CommandTable screen_commands() {
    using namespace declare;
    const Parameter screen{"screen", type::object(kinds::screen)};
    return {
        {.name = "show_screen",
         .parameters = {screen},
         .role = CommandRole::show_screen,
         .writes = {{first, {Key::shown}}},
         .effect = Effect::shows_screen,
         .waits = Wait::rarely,
         .help = "Keeps a screen over play, from room to room, and runs its `on show`.",
         .example = "show_screen(hud)",
         .run = [](Call& call) { set_shown(call, true); }},
        {.name = "hide_screen",
         .parameters = {screen},
         .role = CommandRole::hide_screen,
         .writes = {{first, {Key::shown}}},
         .effect = Effect::hides_screen,
         .waits = Wait::rarely,
         .help = "Puts it away, and runs its `on hide`.",
         .example = "hide_screen(hud)",
         .run = [](Call& call) { set_shown(call, false); }},
        {.name = "call_screen",
         .parameters = {screen},
         .role = CommandRole::call_screen,
         .result = type::any,
         .effect = Effect::calls_screen,
         .fails = Failure::in_background,
         .waits = Wait::player,
         .last_phase = screen_frame::hiding,
         .notes = {{"closing", type::boolean}, {"result", type::any}},
         .help = "Shows a screen that alone takes input, and waits until it closes. Gives what `close_screen` was "
                 "given, or none.",
         .example = "let code = call_screen(keypad)",
         .run = call_screen},
        {.name = "close_screen",
         .parameters = {{"value", type::any, optional}},
         .role = CommandRole::close_screen,
         .effect = Effect::closes_screen,
         .help = "Closes the innermost called screen, when the running handler ends.",
         .example = R"(close_screen("open"))",
         .run = close_screen},
        {.name = "change",
         .parameters = {{"control", type::object(kinds::control)},
                        {"setting", type::list_of(type::any)},
                        {"handling", type::list_of(type::any)}},
         .visibility = inner,
         .role = CommandRole::change,
         .waits = Wait::time,
         .last_phase = 2,
         .run = change_control},
        {.name = "open_menu",
         .parameters = {{"menu", type::text}},
         .help = "Opens a menu of the interface, such as \"pause\", \"save\", \"load\" or \"settings\", and goes on. "
                 "Plays ignore it.",
         .example = R"(open_menu("save"))",
         .run = open_menu},
    };
}

}  // namespace dogear
