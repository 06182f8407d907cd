// Fits saved music, ambience and animations to edited files. Decoding has already set aside paths of missing files.
#include "sim/poses.hpp"
#include "sim/reconcile/rules.hpp"
#include "state/differences.hpp"

namespace dogear {

void record_room_sound(const World& world, Record& facts) {
    facts["music"].value = world.get(world.room(), Key::music);
    facts["ambience"].value = world.get(world.room(), Key::ambience);
}

// Music or ambience that the room started changes with the room's file. One that a script started plays on.
void reconcile_room_sound(Reconciler& load) {
    Sim& sim = load.sim;
    if (!sim.now.begun || sim.ended()) return;
    const auto follows_room = [&](Key of_room, Key playing) {
        const Value& own = sim.get(sim.room(), of_room);
        const std::string path = fmt::format("game.@{}", sim.content.name_of(playing));
        if (!own.text().empty() && sim.assigned(ObjectId::game, playing) == nullptr &&
            sim.now.carried.find(path) != nullptr) {
            drop_carried(sim, path);  // its file is gone, and the room's own takes its place
            return true;
        }
        const Value* before = load.recorded(sim.content.name_of(of_room));
        return before != nullptr && *before == sim.get(ObjectId::game, playing) && *before != own;
    };
    const Value music = sim.get(sim.room(), Key::music);
    if (!music.text().empty() && follows_room(Key::music, Key::playing_music)) play_music(sim, music, 1, true);
    if (follows_room(Key::ambience, Key::playing_ambience))
        sim.set(ObjectId::game, Key::playing_ambience, sim.get(sim.room(), Key::ambience));
}

// The name stays assigned, and shows again if the sheet regains it. Meanwhile the thing is drawn standing still.
void report_missing_animations(Reconciler& load) {
    const Sim& sim = load.sim;
    compare_assignments(
        sim.content, sim.now.store, Store(), [&](ObjectId id, Key key, const Value* name, const Value* /*none*/) {
            if (key != Key::animation || name->text().empty()) return;
            const std::string& picture = sim.get(id, Key::picture).text();
            if (sim.content.sheet(picture) == nullptr) return;
            if (find_pose(sim, id, name->text()).animation != nullptr) return;
            load.report("{}.@animation is '{}', which {} does not have", sim.content.path(id), name->text(), picture);
        });
}

}  // namespace dogear
