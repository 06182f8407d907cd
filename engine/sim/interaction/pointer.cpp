#include "sim/interaction/pointer.hpp"

#include <charconv>

#include "base/text.hpp"
#include "sim/screens/screen_inputs.hpp"

namespace dogear {
namespace {

// A thing's own handler, that for this room first; or else the room's or the game's for any target.
RoutineId hover_handler(const World& world, ObjectId id, std::string_view event) {
    if (world.content[id].kind == Kind::control) return world.content.event(id, event);
    for (const ObjectId holder : {id, world.room(), ObjectId::game}) {
        RoutineId found = RoutineId::none;
        for (const Handler& handler : world.content[holder].handlers) {
            if (handler.is_verb || handler.trigger != event) continue;
            if (handler.room == world.room() || (handler.room == ObjectId::none && found == RoutineId::none))
                found = handler.routine;
        }
        if (found != RoutineId::none) return found;
    }
    return RoutineId::none;
}

// A handler that is still waiting from the last time is stopped, so that they cannot pile up.
void run_pointer_handler(Sim& sim, RoutineId handler, List arguments) {
    if (handler == RoutineId::none) return;
    Script& script = spawn(sim, routine_frame(sim.content, handler, std::move(arguments)), {});
    // This does not draw from `seeds`, because moving the mouse must not change later random numbers.
    script.dice = {sim.now.seeds.state ^ static_cast<std::uint64_t>(sim.now.tick)};
    script.ends_with_room = sim.content[sim.content[handler].owner].kind == Kind::room;
    run_script(sim, script);
    std::erase_if(sim.now.background, [](const Script& other) { return other.frames.empty(); });
}

}  // namespace

bool hears_hover(const World& world, ObjectId id) {
    return id != ObjectId::none && (hover_handler(world, id, "hover") != RoutineId::none ||
                                    hover_handler(world, id, "unhover") != RoutineId::none);
}

ControlRef hovered(const World& world) {
    const std::vector<std::string_view> words = split(world.get(ObjectId::game, Key::hovered).text(), ' ');
    ControlRef ref{words.empty() || words[0].empty() ? ObjectId::none : world.content.at_path(words[0])};
    for (std::size_t i = 1; i < words.size() && ref.id != ObjectId::none; ++i)
        std::from_chars(words[i].data(), words[i].data() + words[i].size(), ref.entries.emplace_back());
    return ref;
}

RoutineId pointer_handler(const World& world, std::string_view event) {
    const RoutineId own = world.content.event(world.room(), event);
    return own != RoutineId::none ? own : world.content.event(ObjectId::game, event);
}

void handle_hover(Sim& sim, const input::Hover& hover) {
    const ObjectId id = hover.over.id;
    List arguments{id};
    std::string written;
    if (id != ObjectId::none) {
        if (sim.ended()) fail("the game has ended");
        if (!hears_hover(sim, id)) fail("there is no 'on hover' for '{}'", sim.content[id].id);
        if (sim.content[id].kind == Kind::control) {
            arguments = entry_locals(sim, sim.context, hover.over);
        } else if (const std::string why = out_of_reach(sim, id); !why.empty()) {
            throw Error(why);
        }
        written = sim.content.path(id);
        for (const std::size_t entry : hover.over.entries) written += fmt::format(" {}", entry);
    }
    const ControlRef before = hovered(sim);
    if (before == hover.over) return;
    written.empty() ? sim.unset(ObjectId::game, Key::hovered) : sim.set(ObjectId::game, Key::hovered, written);
    if (before.id != ObjectId::none && !sim.ended())
        run_pointer_handler(sim, hover_handler(sim, before.id, "unhover"), {before.id});
    if (id != ObjectId::none && !sim.ended())
        run_pointer_handler(sim, hover_handler(sim, id, "hover"), std::move(arguments));
}

void handle_pointer_event(Sim& sim, const input::PointerEvent& event) {
    const RoutineId handler = is_pointer_event(event.event) ? pointer_handler(sim, event.event) : RoutineId::none;
    if (sim.ended()) fail("the game has ended");
    if (handler == RoutineId::none) fail("there is no 'on {}' in this room's script or game.script", event.event);
    run_pointer_handler(sim, handler, {Value(event.where).point()});
}

}  // namespace dogear
