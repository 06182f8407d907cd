// Tells the game's scripts about hovering and the pointer, if they have asked. See sim/interaction/pointer.hpp.
#include "shell/shell.hpp"
#include "sim/interaction/pointer.hpp"

namespace dogear::shell {

void report_pointer_event(Shell& shell, const std::string& event) {
    const World world = shell.session.world();
    if (world.content.pointer_hooks.empty() || !shell.running()) return;
    const Point at = shell.ui().pointer.at;
    const bool in_room = shell.play.view.viewport().contains(at);
    if (event == "pointer_up" ? !std::exchange(shell.play.pointer_is_down, false) : !in_room) return;
    if (event == "pointer_down") shell.play.pointer_is_down = true;
    const Point exact = shell.play.view.to_room(at);
    const Point where =
        in_room ? Point{std::round(exact.x), std::round(exact.y)} : shell.play.pointer_in_room.value_or(Point{});
    if (std::exchange(shell.play.pointer_in_room, where) == where && event == "pointer_move") return;
    if (pointer_handler(world, event) != RoutineId::none) shell.session.send(input::PointerEvent{event, where});
}

void report_pointer(Shell& shell) {
    const World world = shell.session.world();
    if (world.content.pointer_hooks.empty() || !shell.running()) return;
    report_pointer_event(shell, "pointer_move");
    // While a script runs, nothing can be pointed at. A handler that is over at once must not make things flicker.
    if (situation(world) == Situation::busy && shell.play.lines.empty() && !in_cutscene(world)) return;
    ControlRef over = shell.layers.pointed_control();
    if (!shell.runner.content()->in_interface(over.id) && hears_hover(world, over.id)) {
        if (over != hovered(world)) shell.session.send(input::Hover{over});
        return;
    }
    over = {hears_hover(world, shell.play.pointed_at) ? shell.play.pointed_at : ObjectId::none};
    if (over != hovered(world)) shell.session.send(input::Hover{over});
}

}  // namespace dogear::shell
