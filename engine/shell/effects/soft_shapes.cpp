#include "shell/effects/soft_shapes.hpp"

#include <numbers>

namespace dogear::shell {
namespace {

constexpr Box round_the_origin{{-1, -1}, {1, 1}};

// Makes an image of `box`, whose opacity at each point is what the function gives.
ImagePtr sampled_shape(int width, int height, Box box, const std::function<double(Point)>& opacity_at) {
    auto image = std::make_shared<Image>(width, height);
    const Affine to_box = Affine::onto(box) * Affine::scaling(1.0 / width, 1.0 / height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const double opacity = std::clamp(opacity_at(to_box({x + 0.5, y + 0.5})), 0.0, 1.0);
            image->row(y)[x] = static_cast<std::uint32_t>(std::lround(opacity * 255)) * 0x01010101U;
        }
    }
    return image;
}

// `fall` gives the brightness at a distance from 0 to 1. `core` is the share of a cone's width that is at full
// strength.
LightShape sector_shape(Painter& paint, std::string_view name, double spread, double core, double (*fall)(double)) {
    spread = std::round(spread * 4) / 4;
    const double half = spread * std::numbers::pi / 360;
    const double side = spread >= 180 ? 1 : std::sin(half);
    const Box box{{std::min(0.0, std::cos(half)), -side}, {1, side}};
    const auto opacity_at = [&](Point p) {
        const double edge = spread >= 360 ? 1 : smoothstep(half, half * core, std::abs(std::atan2(p.y, p.x)));
        return edge * fall(std::min(length(p), 1.0));
    };
    return {paint.cached_image(fmt::format("{} {}", name, spread),
                               [&] { return sampled_shape(256, spread >= 90 ? 256 : 128, box, opacity_at); }),
            box};
}

// A cloud is a soft ball with a few smaller ones round it.
double puff_opacity(Point p) {
    double clear_air = 1 - 0.6 * smoothstep(0.85, 0, length(p));
    for (const auto& [centre, radius] :
         {std::pair{Point{-0.38, -0.2}, 0.55}, {{0.3, -0.38}, 0.48}, {{0.42, 0.22}, 0.5}, {{-0.14, 0.44}, 0.42}})
        clear_air *= 1 - 0.5 * smoothstep(radius, radius * 0.15, distance(p, centre));
    return 1 - clear_air;
}

double particle_opacity(ParticleShape shape, Point p) {
    switch (shape) {
        case ParticleShape::dot: return smoothstep(1, 0.35, length(p));
        case ParticleShape::puff: return puff_opacity(p);
        case ParticleShape::streak:
            return smoothstep(0.95, 0.1, std::abs(p.x)) * smoothstep(-1.1, 0.6, p.y) * smoothstep(1, 0.8, p.y);
        case ParticleShape::splash: break;
    }
    return smoothstep(0.3, 0, std::abs(length(p) - 0.68));
}

// A line one pixel thick, which is fainter toward its tail.
ImagePtr crisp_streak(int across, int down) {
    auto image = std::make_shared<Image>(std::abs(across) + 1, std::abs(down) + 1);
    const int steps = std::max(std::abs(across), std::abs(down));
    for (int step = 0; step <= steps; ++step) {
        const double share = steps == 0 ? 1 : 1.0 * step / steps;
        const auto at = [share](int way) { return whole_pixels(way * share) - std::min(way, 0); };
        image->row(at(down))[at(across)] = share > 0.6 ? 0xFFFFFFFF : share > 0.3 ? 0xA0A0A0A0 : 0x50505050;
    }
    return image;
}

}  // namespace

LightShape light_shape(Painter& paint, double spread) {
    if (spread >= 360)
        return sector_shape(paint, "light", 360, 0, [](double r) { return (1 - r * r) * (1 - r * r) * (1 - r * 0.4); });
    return sector_shape(paint, "light", spread, 0.4, [](double r) { return smoothstep(1, 0.35, r); });
}

LightShape haze_shape(Painter& paint, double spread) {
    if (spread >= 360)
        return sector_shape(paint, "haze", 360, 0, [](double r) { return (1 - r) * (1 - r) / (1 + 14 * r * r); });
    return sector_shape(paint, "haze", spread, 0.2, [](double r) { return smoothstep(1, 0.3, r) / (1 + 1.6 * r); });
}

ImagePtr shadow_shape(Painter& paint) {
    return paint.cached_image("shadow", [] {
        return sampled_shape(64, 32, round_the_origin, [](Point p) { return smoothstep(1, 0.3, length(p)); });
    });
}

ImagePtr particle_shape(Painter& paint, ParticleShape shape, int width, int height) {
    return paint.cached_image(fmt::format("particle {} {} {}", static_cast<int>(shape), width, height), [&] {
        return sampled_shape(width, height, round_the_origin, [shape](Point p) { return particle_opacity(shape, p); });
    });
}

ImagePtr crisp_particle_shape(Painter& paint, ParticleShape shape, int across, int down) {
    const auto opacity_at = [&](Point p) -> double {
        if (shape == ParticleShape::puff) return std::round(puff_opacity(p) * 4) / 4;
        if (shape == ParticleShape::dot) return length(p) < 0.9 ? 1 : 0;
        return (std::abs(p.x) * across > across - 2) == (p.y < 0) && (p.y < 0 || across <= 3) ? 1 : 0;  // two droplets
    };
    return paint.cached_image(fmt::format("crisp {} {} {}", static_cast<int>(shape), across, down), [&] {
        return shape == ParticleShape::streak ? crisp_streak(across, down)
                                              : sampled_shape(across, down, round_the_origin, opacity_at);
    });
}

}  // namespace dogear::shell
