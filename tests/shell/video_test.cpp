// Videos as a player sees and hears them. Each frame of the test video is a grey of ten times its number.
#include "shell_driver.hpp"

namespace dogear::shell {
namespace {

using testing::Contains;

const std::string video_scripts = R"(func films():
    play_video("film.ogv")
    n = 1
    play_video("mute.ogv")
    n = 2

func news():
    play_video_on(hall.tv, "film.ogv")
    n = 3
)";

std::shared_ptr<const Content> video_game(FilesInMemory changes = {}) {
    changes.merge(FilesInMemory{
        {"assets/film.ogv", file_text(source_path("tests/media/videos/bars_420.ogv"))},
        {"assets/mute.ogv", file_text(source_path("tests/media/videos/bars_444.ogv"))},
        {"assets/film.srt", "1\n00:00:00,500 --> 00:00:01,500\nRed, <i>green</i>.\n"},
        {"game/languages/fr.po", "msgid \"Red, [i]green[/i].\"\nmsgstr \"Rouge, vert.\"\n"},
        {"game/scripts/films.script", video_scripts},
        {"game/screens/score.json",
         R"({"shown": true, "align": "left", "controls": {"points": {"type": "label", "text": "Score"}}})"},
        {"game/rooms/hall.json", R"({"music": "tune.ogg", "props": {"tv": {"position": [300, 200], "scale": 3},
            "loop": {"picture": "mute.ogv", "position": [500, 200], "scale": 3}}})"}});
    return content_of(small_game(), {changes});
}

long video_frame_at(ShellDriver& driver, Point at) {
    const Rect pixel = driver.shell.ui().paint.pixels({at.x, at.y, 1, 1});
    return std::lround((driver.render().row(pixel.y)[pixel.x] & 0xFFU) / 10.0);
}

long frame_on_screen(ShellDriver& driver) {
    return video_frame_at(driver, driver.shell.ui().paint.screen().centre() + Point{0, 90});
}

long frame_on_prop(ShellDriver& driver, double x) {
    driver.shell.frame();
    return video_frame_at(driver, driver.shell.play.view.to_screen({x, 185}));
}

TEST(Videos, OneFillsTheScreenKeepsItsShapeAndHasTranslatedSubtitles) {
    ShellDriver driver(video_game());
    driver.begin().run("films()");
    driver.ticks(21);
    EXPECT_EQ(frame_on_screen(driver), 4);
    EXPECT_EQ(driver.render().row(200)[30] & 0xFFFFFFU, 0U);
    EXPECT_THAT(driver.texts(), testing::ElementsAre("Esc: skip"));
    driver.ticks(40);
    EXPECT_EQ(frame_on_screen(driver), 12);
    EXPECT_THAT(driver.texts(), Contains("Red, green."));
    driver.shell.set_language("fr");
    driver.click(Point{5, 300});
    EXPECT_THAT(driver.texts(), Contains("Rouge, vert."));
    driver.ticks(35);
    EXPECT_THAT(driver.texts(), Not(Contains("Rouge, vert.")));
    // The second has wide pixels, so its bars are above and below.
    driver.ticks(85);
    EXPECT_EQ(frame_on_screen(driver), 12);
    EXPECT_EQ(driver.render().row(50)[320] & 0xFFFFFFU, 0U);
    driver.ticks(60);
    EXPECT_TRUE(driver.holds("n == 2"));
    EXPECT_THAT(driver.texts(), Contains("Score"));
    EXPECT_THAT(driver.logged, IsEmpty());
}

TEST(Videos, EscapeSkipsOneVideoAndNotTheNext) {
    ShellDriver driver(video_game());
    driver.begin().run("films()");
    for (const char* after : {"n == 1", "n == 2"}) {
        driver.ticks(10);
        driver.press(Button::back);
        EXPECT_TRUE(driver.holds(after));
    }
}

TEST(Videos, ALoadGoesOnFromTheSameFrameSubtitleAndSound) {
    ShellDriver driver(video_game());
    driver.begin().run("films()");
    driver.ticks(66);
    const Image before = driver.render();
    driver.session.save("1");
    driver.settle();
    ASSERT_TRUE(driver.session.load("1"));
    driver.shell.pass_time(0);
    driver.shell.notices = {};
    EXPECT_TRUE(driver.render().pixels == before.pixels);
    driver.shell.pass_time(0);
    EXPECT_THAT(driver.audio->played, Contains("effect film.ogv from 1"));
}

TEST(Videos, TheMusicGivesWayOnlyToAVideoThatFillsTheScreenAndHasSound) {
    ShellDriver driver(video_game());
    const auto music_after = [&](int ticks) {
        driver.ticks(ticks);
        driver.shell.frame();
        driver.ticks(1);
        return driver.audio->playing["music"];
    };
    driver.begin().run("films()");
    EXPECT_EQ(music_after(5), "");
    EXPECT_EQ(music_after(130), "tune.ogg");
    driver.settle();
    driver.run("spawn news()");
    EXPECT_EQ(music_after(5), "tune.ogg");
    EXPECT_THAT(driver.audio->played, Not(Contains(HasSubstr("mute.ogv"))));
}

TEST(Videos, OnAPropItPlaysWhileThePlayerHasControl) {
    ShellDriver driver(video_game());
    driver.begin().run("spawn news()");
    driver.ticks(62);
    EXPECT_TRUE(waits_for_player(driver.session.world()));
    EXPECT_EQ(frame_on_prop(driver, 300), 12);
    EXPECT_THAT(driver.texts(), testing::IsSupersetOf({"Red, green.", "Score"}));
    driver.run("hall.tv.visible = false");
    EXPECT_THAT(driver.texts(), Not(Contains("Red, green.")));
    driver.ticks(60);
    EXPECT_TRUE(driver.holds("n == 3"));
}

TEST(Videos, AsAPictureItLoopsAndWakesOnlyForItsFramesUnlessMotionIsReduced) {
    for (const bool reduced : {false, true}) {
        ShellDriver driver(video_game(), {.settings = {.reduced_motion = reduced}});
        driver.begin().ticks(static_cast<int>(170 - driver.session.state().tick));
        EXPECT_EQ(frame_on_prop(driver, 500), reduced ? 0 : 10);
        EXPECT_NEAR(std::min(driver.shell.next_change_in(), 1.0), reduced ? 1 : 5 / 60.0, 0.01);
    }
}

TEST(Videos, ABrokenOneIsReportedAndPassedOver) {
    ShellDriver driver(video_game({{"assets/film.ogv", "OggS"}}));
    driver.begin().run("films()");
    driver.shell.frame();
    driver.ticks(2);
    EXPECT_TRUE(driver.holds("n == 1"));
    EXPECT_THAT(driver.logged, testing::ElementsAre(HasSubstr("film.ogv:1:1: warning: cannot be used")));
}

TEST(Videos, ABackgroundScriptCannotTakeTheScreen) {
    EXPECT_THAT(failure_of(small_game({{"game/scripts/a.script", "func show():\n    play_video(\"a.ogv\")\n"}}),
                           "do spawn show()\ntick 1"),
                HasSubstr("use play_video_on"));
}

}  // namespace
}  // namespace dogear::shell
