#include "shell/stage/scene.hpp"

#include "shell/ui/theme.hpp"
#include "sim/pathfinding/walking.hpp"
#include "sim/poses.hpp"
#include "sim/situation.hpp"

namespace dogear::shell {
namespace {

double milliseconds(Ticks ticks) { return static_cast<double>(ticks) * 1000 / ticks_per_second; }

// The frame that an animation is showing, and the seconds until its next frame.
struct AnimationFrame {
    std::size_t frame = 0;
    double next_change_in = HUGE_VAL;
};

AnimationFrame animation_frame_at(const Animation* animation, double ms) {
    if (animation == nullptr) return {};
    const double into = std::fmod(std::max(ms, 0.0), animation->cycle.back().ends_ms);
    const std::size_t frame = animation->frame_at(ms);
    if (animation->cycle.size() == 1) return {frame};
    return {frame,
            (std::ranges::upper_bound(animation->cycle, into, {}, &Animation::Step::ends_ms)->ends_ms - into) / 1000};
}

// Picks the first animation that applies and is in the sheet: a gesture, the `animation` property, walk, talk or idle.
std::pair<Pose, AnimationFrame> pose_now(const World& world, ObjectId id, const std::vector<Line>& lines) {
    const Ticks now = world.state.tick;
    const Ticks began = world.get(id, Key::animation_began).whole();
    std::vector<std::pair<std::string_view, Ticks>> cycles;
    if (now < world.get(id, Key::gesture_ends).whole()) cycles.emplace_back(world.get(id, Key::gesture).text(), began);
    if (const std::string& own = world.get(id, Key::animation).text(); !own.empty()) cycles.emplace_back(own, began);
    if (walk_of(world.state, id) != nullptr) cycles.emplace_back("walk", 0);
    for (const Line& line : lines) {
        if (line.speaker == id && is_talking(world, line)) cycles.emplace_back("talk", line.began);
    }
    // Idle animations start at different offsets, so that a crowd does not blink in step.
    cycles.emplace_back("idle", -static_cast<Ticks>(world.content[id].id.size()) * 37);
    for (const auto& [cycle, start] : cycles) {
        const Pose pose = find_pose(world, id, cycle);
        if (pose.animation != nullptr) return {pose, animation_frame_at(pose.animation, milliseconds(now - start))};
    }
    return {};
}

void choose_sprite(const World& world, SceneObject& object, const std::vector<Line>& lines, PictureCache& pictures,
                   bool reduced_motion) {
    const ObjectId id = object.id;
    const std::string& picture = world.get(id, Key::picture).text();
    const bool is_sheet = world.content.sheet(picture) != nullptr;
    auto [pose, current] = is_sheet ? pose_now(world, id, lines) : std::pair<Pose, AnimationFrame>();
    const bool is_scenery = object.kind == Kind::prop && !world.get(id, Key::clickable).truth() &&
                            world.state.tick >= world.get(id, Key::gesture_ends).whole();
    if (reduced_motion && is_scenery && pose.animation != nullptr) current = {pose.animation->frame_at(0)};
    object.sprite = pictures.sprite(picture, current.frame);
    object.next_change_in = current.next_change_in;
    object.scale = scale_of(world, id);
    object.tint = faded(object.tint, world.get(id, Key::opacity).number());
    if (object.kind == Kind::character) {
        object.tint = object.tint * tint_at(world, id);
        // A character's still picture is taken to face right.
        if (pose.animation == nullptr) pose.mirrored = world.get(id, Key::facing).text().ends_with("left");
    }
    object.mirrored = pose.mirrored != world.get(id, Key::flip).truth();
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
        if (own != property(Key::tint).default_value && (mask(id) & mask(who)) != 0 &&
            world.area(id).contains(world.position(who)))
            tint = tint * colour_of(own);
    }
    return tint;
}

Sprite animated_sprite(const World& world, Painter& paint, const std::string& path, std::string_view cycle,
                       std::string_view emotion) {
    const Sheet* sheet = world.content.sheet(path);
    if (sheet == nullptr) return paint.pictures.sprite(path);
    const Animation* animation = find_pose(*sheet, cycle, emotion, "right").animation;
    if (animation == nullptr) animation = find_pose(*sheet, "idle", emotion, "right").animation;
    const AnimationFrame current = animation_frame_at(animation, milliseconds(world.state.tick));
    paint.redraw_in(current.next_change_in);
    return paint.pictures.sprite(path, current.frame);
}

Scene scene_of(const World& world, const RoomView& view, PictureCache& pictures, bool reduced_motion) {
    Scene scene{view, {}, {}, lines_on_screen(world), !world.get(world.room(), Key::background).text().empty()};
    for (const ObjectId id : things_shown(world)) {
        HitShape shape = hit_shape(world, id);
        const Point shift = view.shift(shape.parallax);
        SceneObject object{
            .id = id, .kind = world.content[id].kind, .depth = depth_of(world, id), .at = world.position(id) + shift};
        object.tint = colour_of(world.get(id, Key::modulate)) * colour_of(world.get(id, Key::self_modulate));
        if (object.kind != Kind::hotspot) choose_sprite(world, object, scene.lines, pictures, reduced_motion);
        const Box box = object.sprite.image ? picture_box(world, id, object.sprite.size, object.mirrored) : shape.box;
        object.box = {box.low + shift, box.high + shift};
        for (const Point corner : shape.outline) object.outline.push_back(corner + shift);
        // A picture wider than half the viewport counts as the room's art. A small prop in an otherwise bare room does
        // not.
        scene.has_art =
            scene.has_art || (object.sprite.image && RectF::of(object.box).w * view.scale() > view.viewport().w / 2);
        scene.objects.push_back(std::move(object));
        if (takes_clicks(world, id)) scene.hit_shapes.push_back(std::move(shape));
    }
    std::ranges::sort(scene.objects, {}, &SceneObject::depth);
    return scene;
}

const SceneObject* Scene::find(ObjectId id) const {
    const auto found = std::ranges::find(objects, id, &SceneObject::id);
    return found == objects.end() ? nullptr : &*found;
}

RectF Scene::on_screen(const SceneObject& object) const {
    const Point corner = view.to_screen(object.at) + (object.box.low - object.at) * view.scale();
    const Point size = (object.box.high - object.box.low) * view.scale();
    return {corner.x, corner.y, size.x, size.y};
}

}  // namespace dogear::shell
