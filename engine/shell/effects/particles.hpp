// Particles, as a pure function of the tick. Nothing is simulated or kept, so a load looks as the save did.
//
// An emitter has a fixed number of slots. Each slot gives birth to a new particle once in every `life`, at a phase of
// its own, and the particle's dice are seeded by the slot and the number of the birth. Its place then follows from its
// age.
#pragma once

#include "shell/effects/soft_shapes.hpp"
#include "shell/stage/scene.hpp"

namespace dogear::shell {

// A prop's `particle_` properties, with its scale and rotation applied. Angles are in radians.
struct Emitter {
    std::uint64_t seed = 0;
    ParticleShape shape = ParticleShape::dot;
    double count = 0;
    bool fills_view = false;  // if so, `area` is a tile that repeats across the room
    Affine area;              // sends the unit square to where particles appear, measured from the prop
    double life = 1;
    double speed = 0;
    double direction = 0;
    double spread = 0;
    Point gravity;
    double sway = 0;
    double spin = 0;
    double growth = 1;
    double variety = 0;
    double fade_in = 0;  // these two are shares of a particle's life
    double fade_out = 0;
    bool splashes = false;
    bool emitting = true;
    std::vector<Ticks> switched;  // when `emitting` changed
    std::vector<Ticks> bursts;

    // Whether any particle is in the air at this tick, or more are to come.
    bool is_active(Ticks now) const;
    // No particle's centre gets farther than this from the prop.
    double reach() const;
};

Emitter emitter_of(const World& world, const SceneObject& prop);

struct Particle {
    Point at;  // measured from the prop
    Point velocity;
    double size = 1;  // as a multiple of `particle_size`
    double angle = 0;
    double age = 0;  // as a share of its life
    double opacity = 1;
    double chance = 0;       // its own number, from 0 to 1
    bool is_splash = false;  // it is what a particle leaves for a moment where it ended
};

std::vector<Particle> particles_at(const Emitter& emitter, Ticks now);

// draw_particles.cpp
void draw_particles(const World& world, const Scene& scene, const SceneObject& prop, Painter& paint);

}  // namespace dogear::shell
