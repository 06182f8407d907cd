// The pictures of lights, shadows and particles, which are worked out rather than loaded. All are white, to be tinted.
#pragma once

#include "shell/paint/painter.hpp"

namespace dogear::shell {

// Rises smoothly from 0 to 1 as `x` goes from one edge to the other. The edges may be in either order.
inline double smoothstep(double from, double to, double x) {
    const double share = std::clamp((x - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

// A light at (0, 0) that points to the right and reaches a distance of 1.
struct LightShape {
    ImagePtr image;
    Box box;  // where the image lies
};
// What it casts on things, and what shows of it in the air. `spread` is in degrees.
LightShape light_shape(Painter& paint, double spread);
LightShape haze_shape(Painter& paint, double spread);

ImagePtr shadow_shape(Painter& paint);

enum class ParticleShape : std::uint8_t { dot, puff, streak, splash };  // a streak's head is at the bottom
ImagePtr particle_shape(Painter& paint, ParticleShape shape, int width, int height);

// The same for pixel art, one image pixel to each of the game's. A streak runs this far from its tail to its head.
ImagePtr crisp_particle_shape(Painter& paint, ParticleShape shape, int across, int down);

}  // namespace dogear::shell
