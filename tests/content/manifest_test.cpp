// A mod's manifest: its name, its version and what it needs.
#include "content/files/installed_mods.hpp"
#include "content/files/mod_names.hpp"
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
                                {"notes.txt", ""},
                                {"z/mod.json", "{\n  \"nmae\": 1}"},
                                {".DS_Store", ""},
                                {"Thumbs.db", ""},
                                {"__MACOSX/a/._mod.json", ""}});
    const std::vector<InstalledMod> mods = mods_in(folder.path());
    ASSERT_EQ(mods.size(), 6U);
    EXPECT_EQ(mods[0].mod.name, "b");
    EXPECT_EQ(mods[1].mod.name + mods[1].mod.version + mods[1].error, "Plumes2");
    EXPECT_THAT(mods[2].error, HasSubstr("neither a folder nor a readable zip"));
    EXPECT_THAT(mods[3].error, HasSubstr("it has no game/ or assets/ folder"));
    EXPECT_THAT(mods[4].error, HasSubstr("neither a folder nor a readable zip"));
    EXPECT_THAT(mods[5].error, testing::StartsWith("mod.json:2: unknown key 'nmae'"));
    EXPECT_THAT(mods_in(folder.path() + "/absent"), IsEmpty());
}

TEST(Manifest, AFilesNameGivesTheNameAndVersion) {
    const std::pair<const char*, const char*> cases[] = {{"cellar", "cellar|"},
                                                         {"cellar-1.0", "cellar|1.0"},
                                                         {"cellar1.10.2", "cellar|1.10.2"},
                                                         {"cellar_v2", "cellar|2"},
                                                         {"Cellar V1_2", "Cellar|1_2"},
                                                         {"cellar-1.1 (2)", "cellar|1.1"},
                                                         {"cellar(1)", "cellar|"},
                                                         {"cellar - Copy", "cellar|"},
                                                         {"cellar-2.0-beta3", "cellar|2.0-beta3"},
                                                         {"chapter-2", "chapter-2|"},
                                                         {"rev2", "rev2|"},
                                                         {"voices-1.0-fr", "voices-1.0-fr|"},
                                                         {"chapter-2-1.5", "chapter-2|1.5"},
                                                         {"photocopy", "photocopy|"}};
    for (const auto& [file, expected] : cases) {
        const VersionedName read = split_version(file);
        EXPECT_EQ(read.name + "|" + read.version, expected);
    }
}

TEST(Manifest, ANameIsTheSameHoweverItWasTyped) {
    for (const char* typed : {"le caf\u00e9", " Le Caf\u00e9 ", "Le\u00a0Caf\u00e9", "Le Cafe\u0301"})
        EXPECT_TRUE(is_same_name(typed, "Le Caf\u00e9")) << typed;
    EXPECT_FALSE(is_same_name("Le Cafe", "Le Caf\u00e9"));
}

TEST(Manifest, VersionsCompareByNumber) {
    const std::vector<std::string> rising{"", "0.9", "1.0-beta", "1.0-rc1", "1.0", "1.0b", "v1.2", "1.9", "1.10", "2"};
    for (std::size_t a = 0; a < rising.size(); ++a) {
        for (std::size_t b = 0; b < rising.size(); ++b)
            EXPECT_EQ(is_older_version(rising[a], rising[b]), a < b) << rising[a] << " " << rising[b];
    }
    EXPECT_FALSE(is_older_version("1", "1.0") || is_older_version("1.0", "1"));
}

}  // namespace
}  // namespace dogear
