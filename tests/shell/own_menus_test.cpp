// Menus that a game has changed or replaced: what they may touch, and what happens when they go wrong.
#include "shell_driver.hpp"
#include "testing/save_and_skip_checks.hpp"

namespace dogear::shell {
namespace {

using testing::ElementsAre;

// Adds the button `extra` to the pause menu.
std::shared_ptr<const Content> with_pause_script(const std::string& script, const std::string& keys = "") {
    return content_of(small_game(
        {{"game/interface/pause.json", "{" + keys + R"("controls": {"extra": {"type": "button", "text": "More"}}})"},
         {"game/interface/pause.script", script}}));
}

TEST(OwnMenus, NoMenuChangesTheGamesState) {
    ShellDriver driver(showcase());
    driver.begin().ticks(30);
    driver.press(Button::pause);
    const State before = driver.session.state();
    for (const char* name : {"pause.history", "history.back", "pause.help", "help.back", "pause.load", "load.earlier",
                             "earlier.back", "load.back", "pause.settings", "settings.motion_box",
                             "settings.size_slider", "settings.back", "pause.save", "save.back", "pause.resume"}) {
        driver.ticks(20);
        driver.use(name);
    }
    EXPECT_FALSE(driver.shell.in_menu());
    EXPECT_EQ(list_differences(driver.session.content(), before, driver.session.state()), "");
}

TEST(OwnMenus, AWriteToTheGameIsAnErrorAtItsLine) {
    for (const std::string statement : {"n = 1", "append(log, 1)", "add_item(key)", "hall.lamp.visible = false",
                                        "goto(yard)", "end_game(\"x\")", "hero.position = [1, 1]"}) {
        ShellDriver driver(with_pause_script("on click extra:\n  " + statement + "\n"));
        driver.begin().press(Button::pause);
        const State before = driver.session.state();
        if (driver.shows("pause.extra")) driver.use("pause.extra");
        EXPECT_THAT(driver.logged, ElementsAre(HasSubstr("game/interface/pause.script:2:"))) << statement;
        EXPECT_EQ(list_differences(driver.session.content(), before, driver.session.state()), "") << statement;
    }
}

TEST(OwnMenus, AWriteToTheProfileIsKeptEvenAtTheTitle) {
    const auto disk = std::make_shared<MemoryDisk>();
    const auto content = with_pause_script("on click extra:\n  profile.wins += 1\n");
    for (const int wins : {1, 2, 3}) {
        ShellDriver driver(content, {}, disk);
        if (wins == 2) driver.begin();
        driver.shell.runner.open_menu("pause");
        driver.use("pause.extra");
        driver.ticks(1);
        EXPECT_TRUE(driver.holds(fmt::format("profile.wins == {}", wins)));
        EXPECT_EQ(driver.shell.at_title(), wins != 2);
        Session later(content, {.disk = disk});
        EXPECT_TRUE(holds(later, fmt::format("profile.wins == {}", wins)));
        EXPECT_THAT(driver.logged, IsEmpty());
    }
}

struct MenuFault {
    std::string name;
    std::string script;
    std::string keys{};
    std::string reported_in{};  // "" if the menu is merely stuck
};

class FaultyMenu : public testing::TestWithParam<MenuFault> {};
INSTANTIATE_TEST_SUITE_P(
    OwnMenus, FaultyMenu,
    testing::Values(MenuFault{"BrokenData", "", "oops", "pause.json:1:"},
                    MenuFault{"BrokenScript", "on click nothing:\n  resume()\n", "", "pause.script:1:"},
                    MenuFault{"FailingExpression", "", R"("width": "{log[3]}", )", "pause.json:1:"},
                    MenuFault{"FailingCondition", "", R"("if": "log[3]", )", "pause.json:1:"},
                    MenuFault{"FailingHandler", "on click extra:\n  let x = log[3]\n", "", "pause.script:2:"},
                    MenuFault{"FailingOnShow", "on show:\n  let x = log[3]\n", "", "pause.script:2:"},
                    MenuFault{"EndlessLoop", "on show:\n  while true:\n    let x = 1\n", "", "pause.script:"},
                    MenuFault{"EndlessExpression", "func wide():\n  while true:\n    let x = 1\n",
                              R"json("width": "{wide()}", )json", "pause."},
                    MenuFault{"EndlessRequests", "on click extra:\n  while true:\n    select_verb(\"\")\n"},
                    MenuFault{"HandlerWaitsForEver", "on click extra:\n  while true:\n    wait(1)\n"},
                    MenuFault{"OnShowWaitsForEver", "on show:\n  wait(100000)\n"},
                    MenuFault{"OnHideWaitsForEver", "on click extra:\n  close_screen()\non hide:\n  wait(100000)\n"},
                    MenuFault{"Hidden", "", R"("if": false, )", "pause.json:1:"}),
    [](const auto& test) { return test.param.name; });

TEST_P(FaultyMenu, StillLetsAFingerSaveAndQuit) {
    ShellDriver driver(with_pause_script(GetParam().script, GetParam().keys), {.touch = true});
    driver.device = Device::touch;
    driver.begin().run("n = 4");
    const auto open_pause = [&] {
        driver.shell.pass_time(2);
        if (!driver.shell.in_menu()) driver.use("tools.menu");
        driver.shell.frame();
        driver.shell.pass_time(2);
    };
    open_pause();
    if (driver.shows("pause.extra")) driver.use("pause.extra");
    open_pause();
    driver.use("pause.save");
    driver.use("cards.card", {0});
    driver.use("describe_save.save");
    EXPECT_EQ(driver.session.latest_slot(), "1");
    open_pause();
    driver.use("pause.quit");
    EXPECT_EQ(driver.shell.saved_on_quitting, true);
    if (GetParam().reported_in.empty()) {
        EXPECT_THAT(driver.logged, IsEmpty());
    } else {
        EXPECT_THAT(driver.logged, ElementsAre(HasSubstr("game/interface/" + GetParam().reported_in)));
    }
}

TEST(OwnMenus, AQuickSecondPressDoesNotCutAHandlerShort) {
    ShellDriver driver(with_pause_script("on click extra:\n  wait(0.5)\n  profile.wins += 1\n"));
    driver.begin().press(Button::pause);
    driver.ticks(300);
    driver.use("pause.extra");
    driver.ticks(10);
    driver.use("pause.resume");
    driver.ticks(30);
    EXPECT_TRUE(driver.holds("profile.wins == 1") && driver.shell.in_menu());
}

TEST(OwnMenus, AHiddenMenuClosesButAHiddenTitleIsAFault) {
    const auto hiding = [](const std::string& screen) {
        return content_of(small_game({{"game/interface/" + screen + ".json", R"({"if": false})"}}));
    };
    ShellDriver driver(hiding("history"));
    driver.begin().press(Button::history);
    EXPECT_FALSE(driver.shell.in_menu());
    EXPECT_THAT(driver.logged, IsEmpty());

    ShellDriver untitled(hiding("title"));
    untitled.ticks(2);
    untitled.use("title.new_game");
    EXPECT_FALSE(untitled.shell.at_title());
    EXPECT_THAT(untitled.logged, ElementsAre(HasSubstr("game/interface/title.json:1:")));
}

TEST(OwnMenus, AReloadKeepsTheMenusTheirScrollingAndTheFocus) {
    FilesInMemory changes{{"game/game.json", R"({"save_slots": 30})"}};
    ShellDriver driver(showcase("", changes));
    driver.device = Device::keyboard;
    driver.begin().press(Button::pause);
    driver.use("pause.save");
    driver.reach("cards.card", {15});
    changes["game/items/a.json"] = "{}";
    changes["game/interface/save.json"] = R"({"controls": {"heading": {"text": "Keep"}}})";
    driver.session.reload(showcase("", changes));
    EXPECT_EQ(driver.control("save.heading").text, "Keep");
    EXPECT_THAT(driver.menus(), ElementsAre("pause", "save"));
    driver.press(Button::act);
    driver.press(Button::act);
    EXPECT_EQ(driver.session.latest_slot(), "16");
}

TEST(OwnMenus, SwitchingAModKeepsItsMenuOpenWithTheFocusOnIt) {
    const TemporaryFolder folder;
    write_files(folder.path(), {{"a/mod.json", "{}"}, {"b/mod.json", "{}"}});
    const auto open = [](const std::vector<std::string>& names) {
        return names.empty() ? showcase() : showcase("", {{"game/items/hat.json", "{}"}});
    };
    ShellDriver driver(showcase(), {.mods_folder = folder.path(), .open_with_mods = open});
    driver.device = Device::keyboard;
    driver.use("title.mods");
    driver.use("mods.switch", {1});
    EXPECT_THAT(driver.shell.settings.mods, ElementsAre("b"));
    EXPECT_THAT(driver.menus(), ElementsAre("mods"));
    driver.shell.frame();
    driver.press(Button::act);
    EXPECT_THAT(driver.shell.settings.mods, IsEmpty());
}

TEST(Idle, NoScreenAsksForFramesWhileNothingChanges) {
    ShellDriver driver(content_of(example_game(), {{{"game/game.json", R"({"interface": "icon_bar"})"}}}));
    const auto expect_asleep = [&](const std::string& screen) {
        EXPECT_TRUE(driver.shows(screen));
        for (int i = 0; i < 2; ++i) {
            driver.shell.pass_time(10);
            driver.shell.frame();
        }
        EXPECT_GT(driver.shell.next_change_in(), 60) << screen;
    };
    expect_asleep("title");
    driver.begin().run("add_item(key)");
    driver.ticks(1);
    expect_asleep("icon_bar");
    driver.use("icon_bar.open_bag");
    expect_asleep("bag");
    for (const char* menu : {"pause", "save", "load", "earlier", "settings", "history", "help", "credits", "mods"}) {
        driver.shell.runner.open_menu(menu);
        expect_asleep(menu);
        driver.press(Button::back);
    }
    driver.run(R"(choose("a", "b"))");
    expect_asleep("choices");
    driver.number(1);
    driver.run("prompt(\"Who?\")");
    expect_asleep("prompt");
    driver.run("end_game(\"x\")");
    expect_asleep("ending");
}

TEST(Bag, OpensWithTheFocusOnItsFirstItemAndClosesOnceThatIsUsed) {
    ShellDriver driver(showcase("icon_bar"));
    driver.begin().run("add_item(items.key)");
    driver.press(Button::inventory);
    EXPECT_EQ(driver.shell.play.pointed_at, driver.session.content().at_path("items.key"));
    driver.press(Button::look);
    driver.ticks(2);
    driver.settle();
    EXPECT_EQ(driver.said(), "It is Key.");
    EXPECT_FALSE(driver.shows("bag"));
    driver.press(Button::inventory);
    driver.press(Button::back);
    EXPECT_FALSE(driver.shows("bag") || driver.shell.in_menu());
}

}  // namespace
}  // namespace dogear::shell
