// Puts the videos that scripts are playing into a scene: on their props, or in place of the whole room.
#include "shell/stage/scene.hpp"
#include "sim/interaction/placement.hpp"
#include "sim/situation.hpp"

namespace dogear::shell {
namespace {

VideoFrame current_frame_of(const World& world, const PlayingVideo& video, PictureCache& pictures, Scene& scene) {
    VideoFrame frame = pictures.video_frame(video.path, video.began, video.seconds_at(world.state.tick));
    if (frame.image) scene.videos.push_back({video, frame.info.has_sound, frame.subtitles});
    return frame;
}

}  // namespace

void show_video_on(const World& world, SceneObject& prop, PictureCache& pictures, Scene& scene) {
    const std::optional<PlayingVideo> video = video_on(world, prop.id);
    if (!video) return;
    const VideoFrame frame = current_frame_of(world, *video, pictures, scene);
    if (!frame.image) return;
    const bool has_box = prop.sprite.image != nullptr;
    prop.sprite = sprite_of(frame.image);
    prop.next_change_in = frame.next_change_in;
    if (!has_box) {
        Placement placement = placement_of(world, prop.id);
        placement.at = prop.at;
        prop.box = placement.upright_box(prop.sprite.size, world.get(prop.id, Key::anchor).point());
    }
}

Scene show_screen_video(const World& world, const PlayingVideo& video, const RoomView& view, Painter& paint) {
    Scene scene{view, {}, {}, lines_on_screen(world)};
    const VideoFrame frame = current_frame_of(world, video, paint.pictures, scene);
    const RectF screen = paint.screen();
    paint.fill(screen, black);
    if (!frame.image) return scene;
    const Point size{frame.info.width * frame.info.pixel_aspect, 1.0 * frame.info.height};
    const double scale = std::min(screen.w / size.x, screen.h / size.y);
    paint.sprite(sprite_of(frame.image), screen.middle(size.x * scale, size.y * scale));
    paint.redraw_in(frame.next_change_in);
    return scene;
}

}  // namespace dogear::shell
