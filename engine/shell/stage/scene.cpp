#include "shell/stage/scene.hpp"

#include "content/voices/mouth_cues.hpp"
#include "shell/sound/voices.hpp"
#include "shell/stage/mouths.hpp"
#include "shell/ui/theme.hpp"
#include "sim/poses.hpp"
#include "sim/situation.hpp"

namespace dogear::shell {
namespace {

// How a thing's mouth is moving, or nothing if it has no line or has finished saying it.
std::optional<Talking> talking_of(const World& world, ObjectId id, const std::vector<Line>& lines) {
    const bool is_character = world.content[id].kind == Kind::character;
    for (const Line& line : lines) {
        if (line.speaker != id || (!is_talking(world, line) && line.mouth != Mouth::x)) continue;
        const std::string& emotion = emotion_of(world, id, lines);
        const std::string facing = is_character ? world.get(id, Key::facing).text() : "right";
        return Talking{speaking_cycle(world, line, world.get(id, Key::picture).text(), emotion, facing), line.began};
    }
    return std::nullopt;
}

void choose_sprite(const World& world, SceneObject& object, const std::vector<Line>& lines, PictureCache& pictures,
                   bool reduced_motion) {
    const ObjectId id = object.id;
    Playing playing =
        playing_now(world, id, talking_of(world, id, lines), !reduced_motion, emotion_of(world, id, lines));
    const bool is_scenery = object.kind == Kind::prop && !world.get(id, Key::clickable).truth() &&
                            world.state.tick >= world.get(id, Key::gesture_ends).whole();
    if (reduced_motion && is_scenery && !playing.fixed) playing.fixed = 0;
    object.frame = playing.frame();
    if (const std::string& path = world.get(id, Key::picture).text(); is_video_path(path)) {
        const VideoFrame frame = pictures.video_frame(path, {}, milliseconds(world.state.tick) / 1000);
        object.sprite = sprite_of(frame.image);
        object.next_change_in = frame.next_change_in;
    } else {
        object.sprite = pictures.sprite(path, object.frame);
        object.next_change_in = playing.next_change_in_ms() / 1000;
    }
    object.tint = faded(object.tint, world.get(id, Key::opacity).number());
    Placement placement = placement_of(world, id);
    if (object.kind == Kind::character) {
        object.tint = object.tint * tint_at(world, id);
        // A character's still picture is taken to face right.
        if (playing.pose.animation == nullptr)
            playing.pose.mirrored = world.get(id, Key::facing).text().ends_with("left");
    }
    placement.at = object.at;
    placement.mirrored = placement.mirrored != playing.pose.mirrored;
    object.scale = scale_of(world, id);
    if (object.scale > 0) object.stretch = placement.scale * (1 / object.scale);
    object.rotation = placement.rotation;
    object.mirrored = placement.mirrored;
    if (object.sprite.image) object.box = placement.upright_box(object.sprite.size, world.get(id, Key::anchor).point());
}

}  // namespace

bool is_talking(const World& world, const Line& line) {
    if (line.mouth != Mouth::unknown) return line.mouth != Mouth::x && line.mouth != Mouth::done;
    constexpr Ticks pause_after = 35;
    return !line.voice.text().empty() || world.state.tick < line.began + line.length() - pause_after;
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
    if (is_video_path(path)) {
        const VideoFrame frame = paint.pictures.video_frame(path, {}, milliseconds(world.state.tick) / 1000);
        paint.redraw_in(frame.next_change_in);
        return sprite_of(frame.image);
    }
    const Sheet* sheet = world.content.sheet(path);
    if (sheet == nullptr) return paint.pictures.sprite(path);
    const Animation* animation = find_pose(*sheet, cycle, emotion, "right").animation;
    if (animation == nullptr) animation = find_pose(*sheet, "idle", emotion, "right").animation;
    const Playing playing{{animation}, milliseconds(world.state.tick)};
    paint.redraw_in(playing.next_change_in_ms() / 1000);
    return paint.pictures.sprite(path, playing.frame());
}

Scene scene_of(const World& world, const RoomView& view, PictureCache& pictures, bool reduced_motion, Voices* voices) {
    Scene scene{view, {}, {}, lines_on_screen(world), !world.get(world.room(), Key::background).text().empty()};
    scene.reduced_motion = reduced_motion;
    if (voices != nullptr) voices->shape_mouths(world, scene.lines);
    std::vector<ObjectId> shown = things_shown(world);
    std::ranges::copy(props_carried_in(world), std::back_inserter(shown));
    for (const ObjectId id : shown) {
        HitShape shape = hit_shape(world, id);
        const Point shift = view.shift(shape.parallax);
        SceneObject object{
            .id = id, .kind = world.content[id].kind, .depth = depth_of(world, id), .at = world.position(id) + shift};
        object.tint = colour_of(world.get(id, Key::modulate)) * colour_of(world.get(id, Key::self_modulate));
        object.box = {shape.box.low + shift, shape.box.high + shift};
        if (object.kind != Kind::hotspot) choose_sprite(world, object, scene.lines, pictures, reduced_motion);
        if (object.kind == Kind::prop) show_video_on(world, object, pictures, scene);
        for (const Point corner : shape.outline) object.outline.push_back(corner + shift);
        // A picture wider than half the screen counts as the room's art. A small prop in a bare room does not.
        scene.has_art =
            scene.has_art ||
            (object.sprite.image && RectF::of(object.box).w > world.get(ObjectId::game, Key::resolution).point().x / 2);
        scene.objects.push_back(std::move(object));
        if (takes_clicks(world, id)) scene.hit_shapes.push_back(std::move(shape));
    }
    place_attachments(world, scene.objects);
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
