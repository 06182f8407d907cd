// Adds light and weather to a room as it is drawn: shadows, blending, lights, particles, the dark and the tint.
#pragma once

#include "render/lighting.hpp"
#include "shell/stage/scene.hpp"

namespace dogear::shell {

class RoomEffects {
public:
    // The room must be the first thing that the painter draws.
    RoomEffects(const World& world, const Scene& scene, Painter& paint);

    // Call these on either side of drawing each object.
    void begin(const SceneObject& object);
    void end(const SceneObject& object);
    // Lights and tints all that has been drawn.
    void finish();

private:
    const World& world_;
    const Scene& scene_;
    Painter& paint_;
    Lighting lighting_;
    std::size_t object_began_ = 0;  // in the painter's list
};

// For a `blend` property.
Blend blend_of(const Value& name);

void draw_flash(const World& world, const Scene& scene, Painter& paint);

}  // namespace dogear::shell
