// Whatever a player does to the shell, nothing is reported, and Esc leads back to the game.
#include "base/text.hpp"
#include "shell_driver.hpp"

namespace dogear::shell {
namespace {

class ShellMonkey {
public:
    ShellMonkey(std::function<std::shared_ptr<const Content>()> open, std::uint64_t seed)
        : open_(std::move(open)), dice_{seed}, driver(open_(), options()) {}

    void act() {
        const std::int64_t roll = dice_.roll(0, 99);
        const auto by = static_cast<Device>(dice_.roll(0, 2));
        const Point at = somewhere();
        if (roll < 25) {
            driver.mouse_down(at);
            if (roll > 3) driver.mouse_up();
        } else if (roll < 35) {
            driver.tap(at);
        } else if (roll < 45) {
            driver.finger(static_cast<FingerEvent::Phase>(dice_.roll(0, 2)), at);
        } else if (roll < 52) {
            driver.point_at(at);
        } else if (roll < 57) {
            driver.device = roll % 2 == 0 ? Device::mouse : Device::touch;
            driver.drag(at, somewhere());
        } else if (roll < 85) {
            driver.press(static_cast<Button>(roll < 65 ? 1 : dice_.roll(1, static_cast<int>(Button::select_all))), by);
        } else if (roll < 89) {
            driver.shell.ui().typing ? driver.type("é{") : driver.key(dice_.pick(std::string("12j")));
        } else if (roll < 91) {
            driver.resize(static_cast<int>(dice_.roll(1, 900)), static_cast<int>(dice_.roll(1, 900)), 1);
        } else if (roll < 92) {
            dice_.roll(0, 1) == 0 ? driver.session.reload(open_()) : driver.shell.refresh();
        } else {
            driver.ticks(static_cast<int>(dice_.roll(1, 200)));
        }
    }

private:
    ShellOptions options() {
        return {.open_with_mods = [this](const auto&) { return open_(); },
                .give_file = [](const std::string& name, std::string_view) { return name; },
                .ask_for_file = [] { return false; }};
    }

    // Mostly on a control, as of the latest pass, which may be out of date.
    Point somewhere() {
        if (dice_.roll(0, 2) == 0) driver.shell.frame();
        const Ui& ui = driver.shell.ui();
        if (!ui.focus_stops.empty() && dice_.roll(0, 3) > 0) return dice_.pick(ui.focus_stops).centre();
        const auto share = [&] { return static_cast<double>(dice_.roll(-2, 102)) / 100; };
        return {ui.paint.screen().w * share(), ui.paint.screen().h * share()};
    }

    std::function<std::shared_ptr<const Content>()> open_;
    Rng dice_;

public:
    ShellDriver driver;
};

class RandomInput : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Interfaces, RandomInput,
                         testing::Values("two_click", "verbs", "icon_bar", "verb_coin", "screens"),
                         [](const auto& test) { return test.param; });

TEST_P(RandomInput, ReportsNothingAndEscapeLeadsBackToPlay) {
    const bool own_screens = GetParam() == "screens";
    const auto open = [&] {
        return own_screens ? open_game(source_path("tests/games/screens")).content
                           : showcase("", {{"game/game.json", fmt::format(R"({{"interface": "{}"}})", GetParam())}});
    };
    ShellMonkey monkey(
        open, stable_hash(GetParam()) + testing::UnitTest::GetInstance()->random_seed() * GTEST_FLAG_GET(shuffle));
    ShellDriver& driver = monkey.driver;
    for (int round = 0; round < 12; ++round) {
        if (driver.shell.phase() != Phase::play || round % 4 == 0) driver.begin();
        if (round % 4 == 0) driver.run(own_screens ? R"(clues = ["a", "b"])" : "add_item(apple, 2)");
        if (round % 4 == 0) driver.run(own_screens ? "call_screen(notebook)" : "start_dialog(chat)");
        for (int i = 0; i < 50; ++i) monkey.act();
        driver.shell.cancel_touch();
        driver.mouse_up();
        for (int presses = 0; !driver.menus().empty(); ++presses) {
            ASSERT_LT(presses, 6) << "round " << round << ", in " << driver.menus().back();
            driver.press(Button::back);
        }
        // The monkey may well have tried to load an empty slot.
        std::erase_if(driver.logged,
                      [](const std::string& line) { return line.find("no saved game") != std::string::npos; });
        ASSERT_THAT(driver.logged, IsEmpty()) << "round " << round;
        const Ticks before = driver.session.state().tick;
        driver.ticks(2);
        EXPECT_TRUE(driver.shell.phase() != Phase::play || driver.session.state().tick > before) << "round " << round;
    }
}

}  // namespace
}  // namespace dogear::shell
