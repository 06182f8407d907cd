#include "content/mods.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

std::string with_manifests(std::initializer_list<const char*> manifests) {
    std::vector<FilesInMemory> mods;
    for (const char* manifest : manifests) mods.push_back({{"mod.json", manifest}});
    return text_of(load_files(small_game(), mods).diagnostics);
}

TEST(Manifest, ANeedIsAnEarlierModOrTheGame) {
    EXPECT_EQ(with_manifests({R"({"name": "Hats"})", "{}", R"({"needs": ["Hats", "mod2", "small"]})"}), "");
    EXPECT_EQ(with_manifests({R"({"needs": ["Hats"]})", R"({"name": "Hats"})"}),
              "mod1/mod.json:1:12: error: 'mod1' needs 'Hats', which must come before it in the list of mods\n");
    EXPECT_THAT(with_manifests({R"({"name": "Hats"})", R"({"needs": ["Hast"]})"}),
                HasSubstr("mod2/mod.json:1:12: error: 'mod2' needs 'Hast', which is neither this game nor a mod that "
                          "is switched on; did you mean 'Hats'?"));
}

TEST(Manifest, WrongKeysAndTypesAreErrors) {
    EXPECT_THAT(with_manifests({R"({"need": []})"}),
                HasSubstr("1:2: error: unknown key 'need' for a mod; did you mean"));
    EXPECT_THAT(with_manifests({R"({"version": 1})"}), HasSubstr("'version' must be text"));
}

TEST(Manifest, AFolderOfModsIsListedWithNeedsFirst) {
    const TemporaryFolder folder;
    write_files(folder.path(), {{"a/mod.json", R"({"name": "Plumes", "version": "2", "needs": ["b"]})"},
                                {"b/game/game.json", "{}"},
                                {"c.zip", "no zip"},
                                {"empty/readme.txt", ""},
                                {"notes.txt", ""}});
    const std::vector<InstalledMod> mods = mods_in(folder.path());
    ASSERT_EQ(mods.size(), 3U);
    EXPECT_EQ(mods[0].mod.name, "b");
    EXPECT_EQ(mods[1].mod.name + mods[1].mod.version + mods[1].trouble, "Plumes2");
    EXPECT_THAT(mods[2].trouble, HasSubstr("neither a folder nor a readable zip"));
    EXPECT_THAT(mods_in(folder.path() + "/absent"), IsEmpty());
}

}  // namespace
}  // namespace dogear
