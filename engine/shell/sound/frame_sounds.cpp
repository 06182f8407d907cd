#include "shell/sound/frame_sounds.hpp"

#include "sim/interaction/picking.hpp"
#include "sim/pathfinding/walking.hpp"
#include "sim/poses.hpp"

namespace dogear::shell {
namespace {

constexpr std::string_view footstep_event = "footstep";

List sounds_for(const World& world, ObjectId id, std::string_view event) {
    for (const auto& [name, sounds] : world.get(id, Key::frame_sounds).record()) {
        if (plain_animation_name(name) == event) return sounds.value.list();
    }
    return event == footstep_event && world.content[id].kind == Kind::character ? world.get(id, Key::footsteps).list()
                                                                                : List();
}

}  // namespace

std::vector<Sound> frame_sounds(const World& world) {
    std::vector<Sound> sounds;
    const auto add = [&](ObjectId id, std::string_view event) {
        if (List variants = sounds_for(world, id, event); !variants.empty())
            sounds.push_back({std::move(variants), world.position(id)});
    };
    for (const ObjectId id : things_shown(world)) {
        if (world.content[id].kind == Kind::hotspot) continue;
        const bool is_character = world.content[id].kind == Kind::character;
        if (world.get(id, Key::frame_sounds).record().empty() &&
            (!is_character || world.get(id, Key::footsteps).list().empty()))
            continue;
        const Sheet* sheet = world.content.sheet(world.get(id, Key::picture).text());
        // A sheet that does not say where the feet land gets evenly spaced steps.
        constexpr Ticks stride = 18;
        const bool has_steps = sheet != nullptr && sheet->events.contains(footstep_event);
        if (!has_steps && walk_of(world.state, id) != nullptr &&
            (world.state.tick + static_cast<Ticks>(id) * 7) % stride == 0)
            add(id, footstep_event);
        if (sheet == nullptr || sheet->events.empty()) continue;
        const Playing playing = playing_now(world, id);
        const Animation* animation = playing.pose.animation;
        if (animation == nullptr || playing.fixed) continue;
        for (const std::string& event : sheet->events) {
            const std::optional<double> due = animation->next_event(event, playing.ms - milliseconds(1));
            constexpr double rounding = 0.01;
            if (due && *due <= playing.ms + rounding && (!playing.holds || *due < animation->once_ms)) add(id, event);
        }
    }
    return sounds;
}

}  // namespace dogear::shell
