// Whatever a player gains, loses or is refused, they see.
#include "shell_driver.hpp"

namespace dogear::shell {
namespace {

using testing::Contains;
using testing::IsSupersetOf;

TEST(ItemChanges, AreShownInEveryInterfaceEvenInASceneThatIsSkipped) {
    for (const std::string interface : {"two_click", "verbs", "icon_bar", "verb_coin"}) {
        ShellDriver driver(showcase("", {{"game/game.json", R"({"interface": ")" + interface + "\"}"},
                                         {"game/scripts/gifts.script", R"(func gifts():
    cutscene:
        add_item(coin, 2)
        add_item(coin, 3)
        wait(9)
        remove_item(coin, 1)
        add_item(apple, 1, bo)
        add_item(apple, 1, keeper)
        wait(9)
)"}}));
        driver.begin().run("gifts()");
        driver.ticks(2);
        EXPECT_THAT(driver.texts(), Contains("+5 Coins")) << interface;
        driver.session.skip();
        driver.ticks(1);
        EXPECT_THAT(driver.texts(), IsSupersetOf({"−1 Coins", "Bo:", "+1 Apple"})) << interface;
        EXPECT_THAT(driver.texts(), Not(Contains("Keeper:")));
        driver.ticks(200);
        EXPECT_FALSE(driver.shows("item_changes"));
        EXPECT_THAT(driver.logged, IsEmpty());
    }
}

TEST(ItemChanges, AFullInventoryOrStackIsShownButNotASecondCopyOfTheOneKey) {
    ShellDriver driver(
        content_of(small_game({{"game/items/rope.json", "{}"}}), {{{"game/game.json", R"({"inventory_slots": 2})"}}}));
    driver.begin();
    for (const char* call : {"add_item(key)", "add_item(coin, 9)", "add_item(key)", "add_item(coin)", "add_item(rope)"})
        driver.run(call);
    driver.ticks(1);
    EXPECT_THAT(driver.texts(), IsSupersetOf({"No room for coin", "No room for rope"}));
    EXPECT_THAT(driver.texts(), Not(Contains("No room for key")));
}

TEST(ItemChanges, ManyAtOnceTakeTurns) {
    FilesInMemory items;
    for (int i = 0; i < 6; ++i) items[fmt::format("game/items/gem{}.json", i)] = "{}";
    ShellDriver driver(content_of(small_game(items)));
    driver.begin();
    for (int i = 0; i < 6; ++i) driver.run(fmt::format("add_item(gem{})", i));
    driver.ticks(1);
    EXPECT_THAT(driver.texts(), testing::AllOf(Contains("+1 gem3"), Not(Contains("+1 gem5"))));
    driver.ticks(170);
    EXPECT_THAT(driver.texts(), Contains("+1 gem5"));
}

TEST(ItemChanges, AnActionThatNothingAnswersSaysSo) {
    ShellDriver driver(content_of(small_game()));
    driver.begin().click("rooms.hall.props.lamp");
    EXPECT_TRUE(driver.shell.notices.all().empty());
    driver.settle();
    driver.click("rooms.hall.props.lamp", Button::look);
    EXPECT_EQ(driver.latest_notice(), "Nothing comes of that.");
}

}  // namespace
}  // namespace dogear::shell
