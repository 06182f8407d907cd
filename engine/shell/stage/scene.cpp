#include "shell/stage/scene.hpp"

#include "shell/ui/theme.hpp"
#include "sim/looks.hpp"
#include "sim/situation.hpp"
#include "sim/walking.hpp"

namespace dogear::shell {
namespace {

double milliseconds(Ticks ticks) { return static_cast<double>(ticks) * 1000 / ticks_per_second; }

struct Moment {
    std::size_t frame = 0;
    double still_for = HUGE_VAL;
};

Moment moment_of(const Animation* animation, double ms) {
    if (animation == nullptr) return {};
    const double into = std::fmod(std::max(ms, 0.0), animation->cycle.back().ends_ms);
    const std::size_t frame = animation->frame_at(ms);
    if (animation->cycle.size() == 1) return {frame};
    return {frame,
            (std::ranges::upper_bound(animation->cycle, into, {}, &Animation::Step::ends_ms)->ends_ms - into) / 1000};
}

// The first of these that its sheet has: a gesture, its own loop, walking, talking, standing.
std::pair<Pose, Moment> pose_now(const World& world, ObjectId id, const std::vector<Line>& lines) {
    const Ticks now = world.state.tick;
    const Ticks began = world.get(id, Key::animation_began).whole();
    std::vector<std::pair<std::string_view, Ticks>> cycles;
    if (now < world.get(id, Key::gesture_ends).whole()) cycles.emplace_back(world.get(id, Key::gesture).text(), began);
    if (const std::string& own = world.get(id, Key::animation).text(); !own.empty()) cycles.emplace_back(own, began);
    if (walk_of(world.state, id) != nullptr) cycles.emplace_back("walk", 0);
    for (const Line& line : lines) {
        if (line.speaker == id && is_talking(world, line)) cycles.emplace_back("talk", line.began);
    }
    // Each starts at its own point, so that a crowd does not blink in step.
    cycles.emplace_back("idle", -static_cast<Ticks>(world.content[id].id.size()) * 37);
    for (const auto& [cycle, start] : cycles) {
        const Pose pose = find_pose(world, id, cycle);
        if (pose.animation != nullptr) return {pose, moment_of(pose.animation, milliseconds(now - start))};
    }
    return {};
}

void dress(const World& world, Figure& figure, const std::vector<Line>& lines, Pictures& pictures,
           bool reduced_motion) {
    const ObjectId id = figure.id;
    const std::string& picture = world.get(id, Key::picture).text();
    const bool is_sheet = world.content.sheet(picture) != nullptr;
    auto [pose, moment] = is_sheet ? pose_now(world, id, lines) : std::pair<Pose, Moment>();
    const bool is_scenery = figure.kind == Kind::prop && !world.get(id, Key::clickable).truth() &&
                            world.state.tick >= world.get(id, Key::gesture_ends).whole();
    if (reduced_motion && is_scenery && pose.animation != nullptr) moment = {pose.animation->frame_at(0)};
    figure.sprite = pictures.sprite(picture, moment.frame);
    figure.still_for = moment.still_for;
    figure.scale = scale_of(world, id);
    figure.tint = faded(figure.tint, world.get(id, Key::opacity).number());
    if (figure.kind == Kind::character) {
        figure.tint = figure.tint * tint_at(world, id);
        // A single picture looks right.
        if (pose.animation == nullptr) pose.mirrored = world.get(id, Key::facing).text().ends_with("left");
    }
    figure.mirrored = pose.mirrored != world.get(id, Key::flip).truth();
}

}  // namespace

bool is_talking(const World& world, const Line& line) {
    constexpr Ticks pause_after = 35;
    return !line.voice.text().empty() || world.state.tick < line.began + reading_time(line.text()) - pause_after;
}

Colour tint_at(const World& world, ObjectId who) {
    const auto mask = [&](ObjectId id) {
        return static_cast<std::uint64_t>(std::clamp(world.get(id, Key::light_mask).number(), 0.0, 1e18));
    };
    Colour tint;
    for (const ObjectId id : world.content[world.room()].children) {
        if (world.content[id].kind != Kind::region || !world.get(id, Key::enabled).truth()) continue;
        const Value& own = world.get(id, Key::tint);
        if (own != property(Key::tint).standard && (mask(id) & mask(who)) != 0 &&
            world.area(id).contains(world.position(who)))
            tint = tint * colour_of(own);
    }
    return tint;
}

Sprite animated(const World& world, Painter& paint, const std::string& path, std::string_view cycle,
                std::string_view emotion) {
    const Sheet* sheet = world.content.sheet(path);
    if (sheet == nullptr) return paint.pictures.sprite(path);
    const Animation* animation = find_pose(*sheet, cycle, emotion, "right").animation;
    if (animation == nullptr) animation = find_pose(*sheet, "idle", emotion, "right").animation;
    const Moment moment = moment_of(animation, milliseconds(world.state.tick));
    paint.changes_in(moment.still_for);
    return paint.pictures.sprite(path, moment.frame);
}

Scene scene_of(const World& world, const View& view, Pictures& pictures, bool reduced_motion) {
    pictures.now_showing(world.content[world.room()].id);
    Scene scene{view, {}, {}, lines_on_screen(world), !world.get(world.room(), Key::background).text().empty()};
    for (const ObjectId id : things_shown(world)) {
        HitShape shape = hit_shape(world, id);
        const Point shift = view.shift(shape.parallax);
        Figure figure{
            .id = id, .kind = world.content[id].kind, .depth = depth_of(world, id), .at = world.position(id) + shift};
        figure.tint = colour_of(world.get(id, Key::modulate)) * colour_of(world.get(id, Key::self_modulate));
        if (figure.kind != Kind::hotspot) dress(world, figure, scene.lines, pictures, reduced_motion);
        const Box box = figure.sprite.image ? picture_box(world, id, figure.sprite.size, figure.mirrored) : shape.box;
        figure.box = {box.low + shift, box.high + shift};
        for (const Point corner : shape.outline) figure.outline.push_back(corner + shift);
        // Scenery counts as art; one pictured prop in a bare room does not.
        scene.has_art =
            scene.has_art || (figure.sprite.image && Pane::of(figure.box).w * view.scale() > view.port().w / 2);
        scene.figures.push_back(std::move(figure));
        if (takes_clicks(world, id)) scene.hit_shapes.push_back(std::move(shape));
    }
    std::ranges::sort(scene.figures, {}, &Figure::depth);
    return scene;
}

const Figure* Scene::find(ObjectId id) const {
    const auto found = std::ranges::find(figures, id, &Figure::id);
    return found == figures.end() ? nullptr : &*found;
}

Pane Scene::on_screen(const Figure& figure) const {
    const Point corner = view.to_screen(figure.at) + (figure.box.low - figure.at) * view.scale();
    const Point size = (figure.box.high - figure.box.low) * view.scale();
    return {corner.x, corner.y, size.x, size.y};
}

}  // namespace dogear::shell
