// Pictures that are downloaded and decoded while frames go on.
#include "shell/shell_driver.hpp"
#include "sim/step.hpp"

namespace dogear::shell {
namespace {

// The showcase, whose assets arrive only while `online` is true.
class GradualLoading : public testing::Test {
protected:
    static std::shared_ptr<const Content> downloaded(const std::shared_ptr<bool>& online) {
        Layer layer = open_layer(source_path("tests/games/showcase"));
        layer.request = [online](const std::string& /*path*/) { return *online; };
        return open_game(std::vector{layer}).content;
    }

    void run_frames(int count) {
        for (; count > 0; --count) {
            driver.ticks(1);
            driver.shell.frame();
        }
    }

    void finish_loading() {
        *online = true;
        for (int left = 10'000; left > 0 && (driver.shell.loading() || driver.session.writing()); --left) run_frames(1);
    }

    std::shared_ptr<bool> online = std::make_shared<bool>(false);
    ShellDriver driver{downloaded(online), {.loads_gradually = true}};
};

TEST_F(GradualLoading, TimeStandsStillUntilTheRoomCanBeShownAndItThenLooksTheSame) {
    driver.begin().shell.frame();
    const Ticks began = driver.session.state().tick;
    run_frames(10);
    EXPECT_TRUE(driver.shell.loading());
    EXPECT_FALSE(driver.shell.says_loading());
    run_frames(30);
    EXPECT_TRUE(driver.shell.says_loading());
    finish_loading();
    EXPECT_FALSE(driver.shell.loading());
    EXPECT_EQ(driver.session.state().tick, began);

    ShellDriver at_once(showcase());
    at_once.begin().shell.frame();
    at_once.shell.clock = driver.shell.clock += 10;
    EXPECT_TRUE(at_once.render().pixels == driver.render().pixels);
    EXPECT_THAT(driver.logged, IsEmpty());
}

TEST_F(GradualLoading, ASaveDoesNotWaitForItsPictureWhichFollowsItIntoTheHistory) {
    driver.begin().shell.frame();
    ASSERT_TRUE(driver.session.save("1"));
    driver.run("player.position = player.position + [5, 0]");
    ASSERT_TRUE(driver.session.save("1"));
    EXPECT_EQ(driver.session.thumbnail("1"), "");
    finish_loading();
    EXPECT_THAT(driver.session.thumbnail("1"), testing::StartsWith("\x89PNG"));
    EXPECT_THAT(driver.session.thumbnail(driver.session.earlier().at(0).slot), testing::StartsWith("\x89PNG"));
}

TEST_F(GradualLoading, TheTitleDoesNotLoseItsPicturesToAThumbnailThatIsStillWaiting) {
    driver.begin().shell.frame();
    driver.shell.leave_for_title();
    PictureCache& pictures = driver.shell.ui().paint.pictures;
    driver.shell.frame();
    *online = true;
    const ImagePtr shown = pictures.sprite("key.png").image;
    ASSERT_TRUE(shown && driver.session.writing());
    *online = false;
    driver.ticks(1);
    EXPECT_EQ(pictures.sprite("key.png").image, shown);
}

TEST_F(GradualLoading, AClickOnTheLoadingScreenOpensTheMenuAndDoesNothingInTheRoom) {
    driver.begin();
    run_frames(40);
    driver.click(Point{300, 300});
    EXPECT_TRUE(driver.shell.in_menu());
    EXPECT_EQ(situation(driver.session.world()), Situation::free);
}

}  // namespace
}  // namespace dogear::shell
