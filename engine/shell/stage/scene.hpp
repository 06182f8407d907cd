// A Scene describes how the room looks on this tick: which sprite each object shows, where, and in what order. It is
// rebuilt from the game's state for every frame, so a loaded game looks exactly as it did when it was saved.
#pragma once

#include "shell/paint/painter.hpp"
#include "shell/stage/room_view.hpp"
#include "sim/events.hpp"
#include "sim/interaction/picking.hpp"
#include "sim/videos.hpp"

namespace dogear::shell {

// A visible prop, character or hotspot. Its coordinates are in the room's pixels, with any parallax applied.
struct SceneObject {
    ObjectId id = ObjectId::none;
    Kind kind = Kind::prop;
    Depth depth;
    Point at;
    double scale = 1;
    Point stretch{1, 1};  // multiplies `scale`
    double rotation = 0;  // in degrees, clockwise about `at`. It is not applied to `box`
    Sprite sprite;
    std::size_t frame = 0;  // of its sheet
    bool mirrored = false;
    Colour tint;
    Box box;                           // the bounds of its picture, or else of its outline
    Polygon outline;                   // where it can be clicked
    double next_change_in = HUGE_VAL;  // seconds until its animation's next frame
};

// A video that a script is playing, and that can be seen.
struct ShownVideo {
    PlayingVideo playing;
    bool has_sound = false;
    std::vector<Subtitle> subtitles;  // those that show now
};

struct Scene {
    RoomView view;
    std::vector<SceneObject> objects;  // from back to front
    std::vector<HitShape> hit_shapes;  // for the objects that can be clicked
    std::vector<Line> lines;
    bool has_art = false;  // if false, the room is drawn with placeholders
    bool reduced_motion = false;
    std::vector<ShownVideo> videos{};

    const SceneObject* find(ObjectId id) const;
    RectF on_screen(const SceneObject& object) const;
};

class Voices;
// Without `voices`, speakers are not lip-synced.
Scene scene_of(const World& world, const RoomView& view, PictureCache& pictures, bool reduced_motion,
               Voices* voices = nullptr);

// attachments.cpp
// The visible props of other rooms that are attached to something.
std::vector<ObjectId> props_carried_in(const World& world);
// Moves each attached prop to its holder, and drops those whose holders are not in the scene.
void place_attachments(const World& world, std::vector<SceneObject>& objects);

// The combined tint of the regions that a character is standing in.
Colour tint_at(const World& world, ObjectId who);

// Returns a picture's current frame. A sprite sheet plays the animation `cycle`, or `idle` if it has no such animation.
Sprite animated_sprite(const World& world, Painter& paint, const std::string& path, std::string_view cycle = "idle",
                       std::string_view emotion = "");
bool is_talking(const World& world, const Line& line);

// room.cpp
struct RoomLabels {
    std::function<Text(ObjectId)> name_of;  // for things that have no picture
    // Draws a prop's `text` round a point, wrapped to a width if that is not 0.
    std::function<void(const SceneObject& prop, Point middle, double width, double scale)> draw_text;
};
void draw_room(const World& world, const Scene& scene, Painter& paint, const RoomLabels& labels);
// videos.cpp. Both add what they show to the scene's videos.
// If a script is playing a video on this prop, that takes the place of its sprite.
void show_video_on(const World& world, SceneObject& prop, PictureCache& pictures, Scene& scene);
// Draws a video over the whole screen. Its scene has no objects.
Scene show_screen_video(const World& world, const PlayingVideo& video, const RoomView& view, Painter& paint);
// room_transition.cpp
void draw_transition(const World& world, const Scene& scene, Painter& paint, bool reduced_motion);

}  // namespace dogear::shell
