// What `check` and `strings` make of the commands for text, lists and finding objects, and of subfolders.
#include "authoring/strings.hpp"
#include "check/checking.hpp"

namespace dogear {
namespace {

TEST(CheckLibrary, FollowsNamesThroughListsButNotIntoBuiltText) {
    EXPECT_THAT(findings_with(R"(play_sound(shuffled(["gone.ogg"])[0]))"), Says("gone.ogg"));
    EXPECT_EQ(findings_with(R"(play_sound(replace("stepN.ogg", "N", "1")))"), "");
    EXPECT_EQ(findings_with("start_timer(lower(\"BELL\"), 1)\non timeout bell:\n    pass"), "");
}

TEST(CheckLibrary, KnowsThatAFoundItemCanBeGiven) {
    EXPECT_THAT(findings({{"game/items/map.json", "{}"}}), Says("map"));
    EXPECT_EQ(findings_with(R"(add_item(find("map")))", {{"game/items/map.json", "{}"}}), "");
}

TEST(CheckLibrary, KnowsSubfolders) {
    EXPECT_THAT(findings({{"game/Scripts/Mine/a.script", ""}}), Says("game/scripts/Mine/a.script"));
    EXPECT_EQ(findings({{"game/scripts/Mine/a.script", ""}, {"game/characters/Act1/hero.script", ""}}), "");
}

TEST(CheckLibrary, StringsListsAnswersAndTheEntriesOfAMenu) {
    const auto content = content_of(small_game({{"game/rooms/hall.script", R"(on click lamp:
    let drinks = ["Tea"]
    insert(drinks, 0, "Ale")
    n = choose(sorted(slice(drinks, 0, 2)))
    flag = matches(word, "herring")
)"}}));
    const std::string strings = gettext_template(*content, {});
    for (const char* text : {"Tea", "Ale", "herring"})
        EXPECT_THAT(strings, HasSubstr(fmt::format("msgid \"{}\"", text)));
}

}  // namespace
}  // namespace dogear
