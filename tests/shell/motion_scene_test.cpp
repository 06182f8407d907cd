// How attached props, turns, fidgets and zooming look, and what an animation's events sound like.
#include "shell/window/display.hpp"
#include "shell_driver.hpp"
#include "support/stage_games.hpp"

namespace dogear::shell {
namespace {

class Stagehand : public ShellDriver {
public:
    explicit Stagehand(
        const FilesInMemory& more = {},
        const std::string& hall = R"({"props": {"cup": {"position": [300, 250], "picture": "cup.png"}}})")
        : ShellDriver(content_of(stage_game(hall, with_art(more)))) {
        begin();
    }

    Scene scene() {
        shell.frame();
        return scene_of(session.world(), shell.play.view, shell.ui().paint.pictures, shell.settings.reduced_motion);
    }
    // Its id is none if it is not in the scene.
    SceneObject shown(const std::string& path) {
        const Scene now = scene();
        const SceneObject* found = now.find(session.content().at_path(path));
        return found != nullptr ? *found : SceneObject{};
    }
    SceneObject cup() { return shown("rooms.hall.props.cup"); }
    SceneObject ida() { return shown("characters.ida"); }

private:
    static FilesInMemory with_art(FilesInMemory more) {
        more.insert(
            {{"assets/cup.png", mask_picture(10, 10, [](int, int) { return true; })}, {"game/rooms/yard.json", "{}"}});
        return figure_art(std::move(more));
    }
};

TEST(Attachments, SitOnEachFramesPointAndMirrorScaleAndTravelWithTheHolder) {
    Stagehand stage;
    stage.run(R"(attach(hall.cup, ida, "Hand"))");
    EXPECT_EQ(stage.cup().at, (Point{70, 260}));
    EXPECT_GT(stage.cup().depth, stage.ida().depth);
    stage.run(R"(spawn animate(ida, "reach"))");
    stage.ticks(7);
    EXPECT_EQ(stage.cup().at, (Point{80, 230}));
    stage.ticks(60);
    stage.run(R"(turn(ida, "up"))");
    stage.ticks(20);
    EXPECT_EQ(stage.cup().id, ObjectId::none);

    stage.run("goto(yard, [200, 300])");
    for (const char* change : {R"(turn(ida, "left"))", "ida.scale = 2", "hall.cup.attach_offset = [3, 0]"})
        stage.run(change);
    stage.ticks(20);
    EXPECT_EQ(stage.cup().at, (Point{174, 220}));
    EXPECT_TRUE(stage.cup().mirrored);
    EXPECT_EQ(RectF::of(stage.cup().box).w, 20);
    stage.run("ida.visible = false");
    EXPECT_EQ(stage.cup().id, ObjectId::none);
    stage.run("ida.visible = true");
    stage.run("detach(hall.cup)");
    EXPECT_EQ(stage.cup().id, ObjectId::none);
}

TEST(Attachments, KeepTheirSizeInTheHandOfSomeoneWhoseArtIsScaledToFit) {
    Stagehand stage(FilesInMemory{{"game/characters/ida.json", R"({"picture": "figure.json", "scale": 3})"}});
    stage.run(R"(attach(hall.cup, ida, "hand"))");
    EXPECT_EQ(stage.cup().scale, 1);
    EXPECT_EQ(stage.cup().at, (Point{90, 180}));
    stage.run("ida.scale = 1.5");
    EXPECT_EQ(stage.cup().scale, 0.5);
}

TEST(Attachments, FormChainsThatTurnTogetherAndACircleIsNotShown) {
    Stagehand stage({},
                    R"({"props": {"cup": {"picture": "cup.png", "attached_to": "arm", "attach_offset": [0, -20]},
        "arm": {"picture": "cup.png", "attached_to": "mill", "attach_offset": [50, 0], "rotation": 90},
        "mill": {"picture": "cup.png", "position": [300, 100], "rotation": 90}}})");
    EXPECT_EQ(stage.cup().at, (Point{300, 170}));
    EXPECT_EQ(stage.cup().rotation, 180);
    stage.run("attach(hall.mill, hall.cup)");
    EXPECT_EQ(stage.scene().objects.size(), 1U);
}

TEST(Attachments, TakeTheirPointsFromAsepritesSlicesAndEventsFromItsCels) {
    const auto entry = [](int i) {
        return fmt::format(
            R"({{"filename": "a {0}.aseprite", "frame": {{"x": {1}, "y": 0, "w": 40, "h": 90}}, "duration": 100}})", i,
            40 * i);
    };
    Stagehand stage(
        {{"assets/figure.json",
          fmt::format(R"({{"frames": [{}, {}, {}], "meta": {{"app": "https://www.aseprite.org/", "image": "figure.png",
        "frameTags": [{{"name": "Reach", "from": 0, "to": 2, "direction": "forward"}}],
        "layers": [{{"name": "Body", "cels": [{{"frame": 2, "data": "Grab, creak"}}]}}],
        "slices": [{{"name": "Right Hand", "keys": [{{"frame": 0, "bounds": {{"x": 28, "y": 48, "w": 4, "h": 4}}}},
            {{"frame": 2, "bounds": {{"x": 30, "y": 10, "w": 9, "h": 9}}, "pivot": {{"x": 1, "y": 2}}}}]}}]}}}})",
                      entry(0), entry(1), entry(2))}});
    stage.run(R"(attach(hall.cup, ida, "right_hand"))");
    stage.run(R"(animate(ida, "reach", "grab"))");
    stage.ticks(7);
    EXPECT_EQ(stage.cup().at, (Point{70, 260}));
    stage.settle();
    EXPECT_EQ(stage.cup().at, (Point{71, 222}));
}

TEST(Turning, PassesThroughTheFrontUnlessMotionIsReduced) {
    Stagehand stage;
    stage.run(R"(turn(ida, "left"))");
    stage.ticks(20);
    stage.run(R"(turn(ida, "right"))");
    EXPECT_EQ(stage.ida().frame, 0U);
    EXPECT_LT(stage.shell.next_change_in(), 0.1);
    stage.shell.settings.reduced_motion = true;
    EXPECT_EQ(stage.ida().frame, 1U);
    stage.shell.settings.reduced_motion = false;
    stage.ticks(4);
    EXPECT_EQ(stage.ida().frame, 1U);
    EXPECT_FALSE(stage.ida().mirrored);
}

TEST(Fidgets, ComeOnceInEachPauseAndNeverJustAfterAWalk) {
    Stagehand stage(FilesInMemory{
        {"game/characters/ida.json", R"({"picture": "figure.json", "fidgets": ["yawn"], "fidget_pause": 4})"}});
    for (int walk = 0; walk < 3; ++walk) {
        stage.run(fmt::format("walk(ida, [{}, 300])", 130 + 70 * walk));
        stage.settle();
        std::vector<int> yawning;
        for (int tenth = 0; tenth < 99; ++tenth) {
            const SceneObject ida = stage.ida();
            if (ida.frame == 10) yawning.push_back(tenth);
            EXPECT_LE(ida.next_change_in, 4);
            stage.ticks(6);
        }
        ASSERT_NEAR(static_cast<double>(yawning.size()), 20, 1);
        EXPECT_GE(yawning[0], 19);
    }
}

TEST(Frames, AFixedOneIsOfTheAnimationOrElseOfTheSheetAndAWalkHasItsOwnCycle) {
    Stagehand stage;
    stage.run("ida.frame = 2");
    EXPECT_EQ(stage.ida().frame, 2U);
    stage.run(R"(ida.animation = "reach")");
    EXPECT_EQ(stage.ida().frame, 7U);
    EXPECT_EQ(stage.ida().next_change_in, HUGE_VAL);
    for (const char* change :
         {"ida.frame = none", "stop_animation(ida)", R"(ida.walk_animation = "swim")", "walk(ida, [600, 300])"})
        stage.run(change);
    stage.ticks(20);
    EXPECT_EQ(stage.ida().frame, 11U);
}

TEST(FrameSounds, FootstepsAndOtherSoundsFallOnTheirFrames) {
    Stagehand stage(FilesInMemory{
        {"game/characters/ida.json",
         R"({"picture": "figure.json", "footsteps": ["step.ogg"], "frame_sounds": {"Grab": ["clink.ogg"]}})"}});
    stage.run("walk(ida, [420, 300])");
    for (int tick = 0; tick < 120; ++tick) {
        const std::size_t frame = stage.ida().frame;
        const std::size_t heard = stage.audio->effects.size();
        stage.ticks(1);
        EXPECT_EQ(stage.audio->effects.size() > heard, frame == 3 && stage.ida().frame == 4) << tick;
    }
    EXPECT_EQ(stage.audio->effects.size(), 4U);
    stage.settle();
    stage.run(R"(pose(ida, "reach"))");
    stage.ticks(200);
    EXPECT_EQ(stage.audio->effects.size(), 5U);
    EXPECT_EQ(stage.audio->effects.back().first, "clink.ogg");
}

TEST(Rotation, TurnsThePictureAboutItsPosition) {
    Stagehand stage(
        {}, R"({"props": {"cup": {"position": [300, 100], "picture": "cup.png", "stretch": [1, 8], "rotation": 90}}})");
    const auto is_white = [&](Point room) {
        const Image& image = stage.render();
        const Point pixel = stage.shell.play.view.to_screen(room) * stage.shell.ui().paint.pixels_per_unit();
        return image.row(static_cast<int>(pixel.y))[static_cast<int>(pixel.x)] == 0xFFFFFFFF;
    };
    EXPECT_TRUE(is_white({370, 100}));
    EXPECT_FALSE(is_white({300, 40}));
}

TEST(Zoom, OutShowsMoreOfALargeRoomAndInKeepsTheBackdrop) {
    Stagehand stage(
        {}, R"({"size": [1280, 720], "props": {"cup": {"position": [300, 250], "picture": "cup.png", "scale": 20}}})");
    stage.run("zoom(0.5, 0)");
    const RoomView view = stage.scene().view;
    EXPECT_LT(distance(view.to_room({view.viewport().x, view.viewport().y}), {0, 0}), 2);
    EXPECT_LT(distance(view.to_room({view.viewport().right(), view.viewport().bottom()}), {1280, 720}), 2);
    stage.run("zoom(4, 0)");
    EXPECT_FALSE(stage.scene().has_art);
}

TEST(FirstWindow, SuitsTheDisplay) {
    const auto size = [](Point game, int width, int height) {
        const Rect window = first_window_size(game, width, height);
        return std::pair(window.w, window.h);
    };
    EXPECT_EQ(size({356, 200}, 1920, 1080), std::pair(1424, 800));
    EXPECT_EQ(size({1280, 720}, 1920, 1080), std::pair(1280, 720));
    EXPECT_EQ(size({1280, 720}, 3840, 2160), std::pair(2560, 1440));
    EXPECT_EQ(size({1920, 1080}, 1280, 800), std::pair(1280, 720));
}

}  // namespace
}  // namespace dogear::shell
