// Draws an emitter's particles: as soft shapes, as crisp pixels in a game of pixel art, or as the author's picture.
#include <bit>

#include "shell/effects/particles.hpp"
#include "shell/effects/room_effects.hpp"
#include "shell/ui/theme.hpp"
#include "sim/poses.hpp"

namespace dogear::shell {
namespace {

// Where a splash can be seen: on a walkable area, and behind nobody.
class SplashGround {
public:
    SplashGround(const World& world, const Scene& scene) {
        for (const ObjectId id : world.content[world.room()].children) {
            if (world.content[id].kind == Kind::walkable_area && world.get(id, Key::enabled).truth())
                areas_.emplace_back(bounds(world.area(id).outline), world.area(id));
        }
        for (const SceneObject& object : scene.objects) {
            if (object.kind == Kind::character) figures_.push_back(object.box);
        }
    }
    bool contains(Point p) const {
        return std::ranges::any_of(areas_,
                                   [&](const auto& one) { return one.first.contains(p) && one.second.contains(p); }) &&
               std::ranges::none_of(figures_, [&](const Box& box) { return box.contains(p); });
    }

private:
    std::vector<std::pair<Box, Area>> areas_;
    std::vector<Box> figures_;
};

class ParticlePainter {
public:
    ParticlePainter(const World& world, const Scene& scene, const SceneObject& prop, const Emitter& emitter,
                    Painter& paint)
        : view_(scene.view),
          emitter_(emitter),
          paint_(paint),
          path_(world.get(prop.id, Key::particle_picture).text()),
          picture_(paint.pictures.sprite(path_)),
          size_(world.get(prop.id, Key::particle_size).number()),
          colour_(colour_of(world.get(prop.id, Key::particle_color)) * prop.tint),
          end_colour_(colour_),
          blend_(blend_of(world.get(prop.id, Key::particle_blend))),
          crisp_(!world.get(ObjectId::game, Key::smooth).truth()) {
        size_ = (size_ > 0 ? size_ : picture_.size.y) * prop.scale;
        if (const Value& end = world.get(prop.id, Key::particle_end_color); !end.is_none())
            end_colour_ = colour_of(end) * prop.tint;
        if (const Sheet* sheet = world.content.sheet(path_))
            animation_ = find_pose(*sheet, "idle", "", "right").animation;
    }

    bool draws_nothing() const {
        return size_ == 0 || (colour_.alpha == 0 && end_colour_.alpha == 0) || (!path_.empty() && picture_.size.y <= 0);
    }
    // How far a particle can stick out from its centre.
    double margin() const {
        const double shape = picture_.image ? std::max(1.0, picture_.size.x / picture_.size.y) : 1;
        return 1.2 * size_ * shape * std::max(1.0, emitter_.growth);
    }

    void draw(const Particle& particle, Point at) {
        const Colour colour =
            faded(mixed(colour_, end_colour_, particle.is_splash ? 1 : particle.age), particle.opacity);
        const double size = size_ * particle.size;
        if (colour.alpha == 0) return;
        if (picture_.image && !particle.is_splash) return draw_picture(particle, at, size, colour);
        crisp_ ? draw_crisp(particle, at, size, colour) : draw_soft(particle, at, size, colour);
    }

private:
    // A streak points the way that it is going.
    double angle_of(const Particle& particle) const {
        if (emitter_.shape != ParticleShape::streak || emitter_.spin > 0) return particle.angle;
        const Point way = particle.velocity;
        return std::abs(way.x) < 1e-6 && way.y >= 0 ? 0 : std::atan2(-way.x, way.y);
    }
    RectF rect_at(Point at, Point size) const {
        return RectF::around(view_.to_screen({}) + at * view_.scale(), size.x * view_.scale(), size.y * view_.scale());
    }

    // Each plays its sheet's `idle` animation from a frame of its own.
    void draw_picture(const Particle& particle, Point at, double size, Colour colour) {
        if (animation_ != nullptr) {
            const double ms = particle.age * emitter_.life * 1000 + particle.chance * animation_->cycle.back().ends_ms;
            const Sprite frame = paint_.pictures.sprite(path_, animation_->frame_at(ms));
            if (frame.image) picture_ = frame;
        }
        paint_.placed_sprite(picture_, rect_at(at, picture_.size * (size / picture_.size.y)),
                             {colour, false, blend_, angle_of(particle)});
    }

    Point soft_size(ParticleShape shape, double size) const {
        if (shape == ParticleShape::splash) return {size * 0.6, size * 0.22};
        return {shape == ParticleShape::streak ? size * (blend_ == Blend::add ? 0.3 : 0.1) : size, size};
    }

    // A shape of less than a few pixels would twinkle as it crossed them, so it is drawn larger and fainter.
    void draw_soft(const Particle& particle, Point at, double size, Colour colour) {
        constexpr double least_pixels = 2.5;
        const ParticleShape shape = particle.is_splash ? ParticleShape::splash : emitter_.shape;
        const double pixels = view_.scale() * paint_.pixels_per_unit();
        const Point wanted = soft_size(shape, size * (particle.is_splash ? 0.4 + 0.6 * particle.age : 1)) * pixels;
        const Point drawn{std::max(wanted.x, least_pixels), std::max(wanted.y, least_pixels)};
        Sprite& sprite = particle.is_splash ? splash_ : soft_;
        if (!sprite.image) {
            // It is under twice the size of the smallest particle, so all can be drawn from one texture with no
            // shrinking.
            const double least = (1 - 0.6 * emitter_.variety) * std::min(1.0, emitter_.growth);
            const Point smallest = soft_size(shape, size_ * least) * pixels;
            const auto side = [&](double length) {
                if (shape == ParticleShape::puff) return 64;
                return static_cast<int>(std::bit_floor(static_cast<unsigned>(std::clamp(length * 1.99, 4.0, 64.0))));
            };
            sprite = sprite_of(particle_shape(paint_, shape, side(smallest.x), side(smallest.y)));
        }
        paint_.placed_sprite(sprite, rect_at(at, drawn * (1 / pixels)),
                             {faded(colour, std::sqrt(wanted.x * wanted.y / (drawn.x * drawn.y))), false, blend_,
                              particle.is_splash ? 0 : angle_of(particle)});
    }

    void draw_crisp(const Particle& particle, Point at, double size, Colour colour) {
        const ParticleShape shape = particle.is_splash ? ParticleShape::splash : emitter_.shape;
        constexpr double longest = 256;
        size = std::min(size, longest);
        const int side = std::max(1, whole_pixels(shape == ParticleShape::dot ? size * 0.75 : size));
        int across = side;
        int down = side;
        if (shape == ParticleShape::streak) {
            const double angle = angle_of(particle);
            const double reach = std::max(0.0, size * 0.7 - 1);
            across = whole_pixels(-std::sin(angle) * reach);
            down = whole_pixels(std::cos(angle) * reach);
        } else if (shape == ParticleShape::splash) {
            across = particle.age < 0.5 ? 3 : 5;
            down = 2;
        }
        const ImagePtr image = crisp_particle_shape(paint_, shape, across, down);
        const Point whole{1.0 * image->width, 1.0 * image->height};
        const Point corner{std::round(at.x - whole.x / 2), std::round(at.y - whole.y / 2)};
        const Point low = view_.to_screen(corner);
        const Point high = view_.to_screen(corner + whole);
        paint_.add({image, image->whole(), paint_.pixels(RectF::of({low, high})), {}, colour, false, false, blend_});
    }

    const RoomView& view_;
    const Emitter& emitter_;
    Painter& paint_;
    const std::string& path_;
    Sprite picture_;
    const Animation* animation_ = nullptr;
    Sprite soft_;  // these two are made when they are first needed
    Sprite splash_;
    double size_;
    Colour colour_;
    Colour end_colour_;
    Blend blend_;
    bool crisp_;
};

// Visits each copy of a point that lies in the box, when the plane is covered with tiles.
template <class Visit>
void for_each_copy(Point at, Point tile, Box box, Visit&& visit) {
    constexpr int most = 12;  // along each side, however far the camera is zoomed out
    const auto first = [](double from, double low, double step) {
        return from - std::floor((from - low) / step) * step;
    };
    const Point corner{first(at.x, box.low.x, tile.x), first(at.y, box.low.y, tile.y)};
    for (int row = 0; row < most && corner.y + row * tile.y <= box.high.y; ++row) {
        for (int column = 0; column < most && corner.x + column * tile.x <= box.high.x; ++column)
            visit(corner + Point{column * tile.x, row * tile.y});
    }
}

}  // namespace

void draw_particles(const World& world, const Scene& scene, const SceneObject& prop, Painter& paint) {
    if (world.get(prop.id, Key::particles).is_none()) return;
    Emitter emitter = emitter_of(world, prop);
    // With reduced motion the particles stand still, as scenery does.
    if (scene.reduced_motion) emitter.switched = emitter.bursts = {};
    const Ticks now = scene.reduced_motion ? 0 : world.state.tick;
    // Its picture is asked for even if it is idle, so that the game does not stop to load that later.
    ParticlePainter painter(world, scene, prop, emitter, paint);
    if (!emitter.is_active(now) || painter.draws_nothing()) return;

    const RectF viewport = scene.view.viewport().inset(-painter.margin() * scene.view.scale());
    const Box seen{scene.view.to_room({viewport.x, viewport.y}),
                   scene.view.to_room({viewport.right(), viewport.bottom()})};
    const Point reach{emitter.reach() + 1, emitter.reach() + 1};
    if (!emitter.fills_view && !seen.overlaps({prop.at - reach, prop.at + reach})) return;
    if (!scene.reduced_motion) paint.redraw_in(0);

    const std::optional<SplashGround> ground =
        emitter.splashes ? std::optional(SplashGround(world, scene)) : std::nullopt;
    for (const Particle& particle : particles_at(emitter, now)) {
        const auto draw_at = [&](Point at) {
            if (!particle.is_splash || (ground && ground->contains(at))) painter.draw(particle, at);
        };
        if (emitter.fills_view) {
            for_each_copy(prop.at + particle.at, {emitter.area.across.x, emitter.area.down.y}, seen, draw_at);
        } else if (seen.contains(prop.at + particle.at)) {
            draw_at(prop.at + particle.at);
        }
    }
}

}  // namespace dogear::shell
