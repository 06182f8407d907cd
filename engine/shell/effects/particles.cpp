#include "shell/effects/particles.hpp"

#include <numbers>

#include "base/text.hpp"
#include "shell/effects/lights.hpp"

namespace dogear::shell {
namespace {

constexpr double splash_seconds = 0.22;
constexpr double whole_circle = 2 * std::numbers::pi;

// What a preset decides that no property does.
struct PresetLook {
    std::string_view name;
    ParticleShape shape;
    double fade_in;
    double fade_out;
};
constexpr PresetLook preset_looks[] = {{"rain", ParticleShape::streak, 0.15, 0.04},
                                       {"snow", ParticleShape::dot, 0.15, 0.15},
                                       {"smoke", ParticleShape::puff, 0.08, 0.95},
                                       {"sparks", ParticleShape::streak, 0.02, 0.4},
                                       {"dust", ParticleShape::dot, 0.4, 0.4}};

double seconds_at(Ticks tick) { return static_cast<double>(tick) / ticks_per_second; }

bool was_emitting(const Emitter& emitter, double time) {
    const auto changes_since = std::ranges::count_if(emitter.switched, [&](Ticks at) { return seconds_at(at) > time; });
    return emitter.emitting == (changes_since % 2 == 0);
}

// Adds a particle that was born `age` seconds ago, or its splash, or nothing if both are over.
void add_particle(const Emitter& emitter, std::uint64_t slot, std::uint64_t birth, double age,
                  std::vector<Particle>& particles) {
    Rng dice{Rng{emitter.seed + slot}.next() ^ birth * 0xD1342543DE82EF95U};
    const auto roll = [&] { return static_cast<double>(static_cast<std::int64_t>(dice.next() >> 11U)) * 0x1p-53; };
    const double life = emitter.life * (1 - 0.4 * emitter.variety * roll());
    const bool is_splash = age >= life;
    if (is_splash && (!emitter.splashes || age >= life + splash_seconds)) return;
    const double time = std::min(age, life);

    // The small ones are also slow and faint, which makes them look far away. There are more of them, too.
    const double chance = roll();
    const double nearness = emitter.variety * (chance * (1 + chance) - 1);
    const double heading = emitter.direction + emitter.spread * (roll() - 0.5);
    const Point launch = Point{std::cos(heading), std::sin(heading)} * (emitter.speed * (1 + 0.45 * nearness));
    Particle particle{.at = emitter.area({roll(), roll()}) + launch * time + emitter.gravity * (time * time / 2),
                      .velocity = launch + emitter.gravity * time,
                      .age = is_splash ? (age - life) / splash_seconds : age / life,
                      .chance = roll(),
                      .is_splash = is_splash};
    if (emitter.sway > 0) {
        const double pace = 0.8 + roll();
        const double across = std::sin(time * pace + roll() * whole_circle);
        const Point wander{across, 0.4 * std::sin(time * pace * 0.7 + roll() * whole_circle)};
        // What comes from one place has not yet had time to wander.
        particle.at = particle.at + wander * (emitter.sway * (emitter.fills_view ? 1 : std::min(1.0, 2 * time / life)));
    }
    if (emitter.spin > 0) particle.angle = roll() * whole_circle + emitter.spin * time * (2 * roll() - 1);
    particle.size = (1 + 0.6 * nearness) * std::lerp(1.0, emitter.growth, time / life);
    // The last slot fades in as the count is tweened.
    particle.opacity = std::min(1.0, 1 + 0.6 * nearness) * std::min(1.0, emitter.count - static_cast<double>(slot));
    particle.opacity *=
        is_splash ? 1 - particle.age * particle.age
                  : smoothstep(0, emitter.fade_in, particle.age) * smoothstep(1, 1 - emitter.fade_out, particle.age);
    particles.push_back(particle);
}

}  // namespace

bool Emitter::is_active(Ticks now) const {
    const auto is_recent = [&](Ticks at) { return seconds_at(now - at) < life + splash_seconds; };
    return count > 0 &&
           (emitting || std::ranges::any_of(switched, is_recent) || std::ranges::any_of(bursts, is_recent));
}

double Emitter::reach() const {
    return length(area.across) + length(area.down) + 1.45 * speed * life + length(gravity) * life * life / 2 +
           1.1 * sway;
}

Emitter emitter_of(const World& world, const SceneObject& prop) {
    const auto get = [&](Key key) -> const Value& { return world.get(prop.id, key); };
    const auto radians = [&](Key key) { return std::fmod(get(key).number() / 360, 1e6) * whole_circle; };
    const auto ticks = [&](Key key) {
        std::vector<Ticks> list;
        for (const Value& tick : get(key).list()) list.push_back(tick.whole());
        return list;
    };
    const PresetLook& look = *std::ranges::find(preset_looks, get(Key::particles).text(), &PresetLook::name);
    const Affine orientation = orientation_of(prop);
    const bool fills_view = get(Key::particle_area).is_none();
    const Point size = (fills_view ? world.get(ObjectId::game, Key::resolution) : get(Key::particle_area)).point();
    const Affine box = Affine::onto({size * -0.5, size * 0.5});
    const Point heading =
        orientation({std::cos(radians(Key::particle_direction)), std::sin(radians(Key::particle_direction))});
    const Point gravity = get(Key::particle_gravity).point() * prop.scale;
    return {.seed = stable_hash(world.content[prop.id].id),
            .shape = look.shape,
            .count = get(Key::particle_count).number(),
            .fills_view = fills_view,
            .area = fills_view ? box : orientation * box,
            .life = get(Key::particle_life).number(),
            .speed = get(Key::particle_speed).number() * prop.scale,
            .direction = std::atan2(heading.y, heading.x),
            .spread = radians(Key::particle_spread),
            .gravity = {prop.mirrored ? -gravity.x : gravity.x, gravity.y},
            .sway = get(Key::particle_sway).number() * prop.scale,
            .spin = radians(Key::particle_spin),
            .growth = get(Key::particle_growth).number(),
            .variety = get(Key::particle_variety).number(),
            .fade_in = look.fade_in,
            .fade_out = look.fade_out,
            .splashes = get(Key::particle_splash).truth(),
            .emitting = get(Key::emitting).truth(),
            .switched = ticks(Key::emitting_changed),
            .bursts = ticks(Key::bursts)};
}

std::vector<Particle> particles_at(const Emitter& emitter, Ticks now) {
    const auto slots = static_cast<std::uint64_t>(std::ceil(emitter.count));
    const double time = seconds_at(now);
    std::vector<Particle> particles;
    particles.reserve(slots);
    for (std::uint64_t slot = 0; slot < slots; ++slot) {
        // Steps of the golden ratio spread the births evenly, however many slots there are.
        const double lives = time / emitter.life + static_cast<double>(slot) * std::numbers::phi + 1;
        const auto birth = static_cast<std::uint64_t>(lives);
        const double age = (lives - std::floor(lives)) * emitter.life;
        if (was_emitting(emitter, time - age)) add_particle(emitter, slot, birth, age, particles);
        if (emitter.splashes && age < splash_seconds && was_emitting(emitter, time - age - emitter.life))
            add_particle(emitter, slot, birth - 1, age + emitter.life, particles);
    }
    for (std::size_t i = 0; i < emitter.bursts.size(); ++i) {
        const Ticks at = emitter.bursts[i];
        const double age = seconds_at(now - at);
        if (age < 0 || age >= emitter.life + splash_seconds || (i > 0 && emitter.bursts[i - 1] == at)) continue;
        for (std::uint64_t slot = 0; slot < slots; ++slot)
            add_particle(emitter, slot, ~static_cast<std::uint64_t>(at), age, particles);
    }
    return particles;
}

}  // namespace dogear::shell
