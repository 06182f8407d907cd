// The mods that a player installs are found, listed and remembered between starts.
#include "shell/player_mods.hpp"

#include <filesystem>

#include "shell/shell_driver.hpp"
#include "shell/words.hpp"
#include "support/zips.hpp"

namespace dogear::shell {
namespace {

using testing::ElementsAre;

// A player's mods folder and settings file, over several starts of the game.
class PlayerMods : public testing::Test {
protected:
    PlayerMods() { write_files(folder.path(), {{"mods/.keep", ""}}); }
    std::string in(const std::string& name) const { return folder.path() + "/" + name; }

    // A mod that sets the game's title, so that a test can tell which copy was applied.
    static FilesInMemory titled(const std::string& title, const std::string& manifest = "") {
        FilesInMemory files{{"game/game.json", R"({"title": ")" + title + "\"}"}};
        if (!manifest.empty()) files["mod.json"] = manifest;
        return files;
    }

    void switch_on(const std::vector<std::string>& entries) {
        write_settings(store, {.mods = {"?"}}, {.mods = entries});
    }
    std::vector<std::string> stored() {
        Diagnostics notes;
        return read_settings(store, notes).mods;
    }

    void start(const std::vector<std::string>& command_line = {}) {
        const WindowOptions options{.game = source_path("tests/games/showcase"), .mods = command_line};
        Diagnostics notes;
        given = {.settings = read_settings(store, notes), .mods_folder = in("mods")};
        given.save_settings = [this](const Settings& before, const Settings& now) {
            write_settings(store, before, now);
        };
        given.log_diagnostic = [this](const Diagnostic& one) { log += one.text() + "\n"; };
        content = open_game(options.game, command_line).content;
        told.clear();
        for (const Notice& notice : start_mods(content, options, given)) told.push_back(notice.wording);
    }
    // The title that the one mod in use gives.
    std::string applied() const {
        const std::size_t count = content->files->layers().size() - 1;
        return count == 1 ? content->default_value(ObjectId::game, Key::title).text() : fmt::format("{} mods", count);
    }

    const TemporaryFolder folder;
    AtomicFileStore store{std::make_shared<MemoryDisk>()};
    ShellOptions given;
    std::shared_ptr<const Content> content;
    std::vector<std::string> told;
    std::string log;
};

TEST_F(PlayerMods, OfTwoCopiesTheNewerOrElseTheFolderIsUsed) {
    write_files(in("mods/bonus"), titled("folder"));
    write_zip(in("mods/bonus.zip"), titled("zip"));
    switch_on({"bonus"});
    start();
    EXPECT_EQ(applied(), "folder");
    EXPECT_THAT(told, ElementsAre(words::mod_twice));
    EXPECT_THAT(log, HasSubstr("bonus.zip:1:1: warning: this is another copy of the mod 'bonus'"));
    write_zip(in("mods/Bonus-1.1 (1).ZIP"), titled("newer"));
    start();
    EXPECT_EQ(applied(), "newer");
}

TEST_F(PlayerMods, TheCommandLinesCopyIsUsedInPlaceOfTheInstalledOne) {
    write_zip(in("mods/cellar.zip"), titled("installed", R"({"name": "Cellar", "version": "2"})"));
    write_files(in("work"), titled("given", R"({"name": "Cellar", "version": "1"})"));
    switch_on({"Cellar"});
    start({in("work")});
    EXPECT_EQ(applied(), "given");
    EXPECT_THAT(told, ElementsAre(words::mod_twice));
    start({in("mods/cellar.zip")});
    EXPECT_EQ(applied(), "installed");
    EXPECT_THAT(told, IsEmpty());
}

TEST_F(PlayerMods, SettingsThatListFilesAreRewrittenByName) {
    switch_on({"cellar-1.0"});
    write_zip(in("mods/cellar-1.1.zip"), titled("1.1", R"({"name": "The Cellar"})"));
    start();
    EXPECT_EQ(applied(), "1.1");
    EXPECT_THAT(stored(), ElementsAre("The Cellar"));
    std::filesystem::remove(in("mods/cellar-1.1.zip"));
    write_zip(in("mods/download.zip"), titled("2.0", R"({"name": "The Cellar"})"));
    start();
    EXPECT_EQ(applied(), "2.0");
    EXPECT_THAT(told, IsEmpty());
}

TEST_F(PlayerMods, AModWithNoManifestStaysOnThroughVersions) {
    switch_on({"hats-1.0"});
    for (const auto& [file, manifest] :
         {std::pair{"hats-1.0", ""}, {"hats_v2", ""}, {"hats-3.0", R"({"name": "Millinery"})"}}) {
        write_files(in("mods/") + file, titled(file, manifest));
        start();
        EXPECT_EQ(applied(), file);
        std::filesystem::remove_all(in("mods/") + file);
    }
    EXPECT_THAT(stored(), ElementsAre("Millinery"));
}

TEST_F(PlayerMods, DifferentModsWithSimilarFileNamesAreAllApplied) {
    write_files(in("mods/chapter-1"), titled("1"));
    write_files(in("mods/chapter-2"), titled("2"));
    write_files(in("mods/pack-1.0"), titled("3", R"({"name": "Hats"})"));
    write_files(in("mods/pack-2.0"), titled("4", R"({"name": "Boots"})"));
    switch_on({"chapter-1", "chapter-2", "pack-1.0", "pack-2.0"});
    start();
    EXPECT_EQ(applied(), "4 mods");
    switch_on({"pack-0.9"});
    start();
    EXPECT_THAT(told, ElementsAre(words::mod_missing));
}

TEST_F(PlayerMods, AMissingOrDamagedModIsReportedAndComesBackOn) {
    write_files(in("mods/hats"), titled("hats"));
    switch_on({"hats", "boots"});
    start();
    EXPECT_EQ(applied(), "hats");
    EXPECT_THAT(told, ElementsAre(words::mod_missing));
    write_files(in("mods"), {{"boots.zip", "half a download"}});
    start();
    EXPECT_EQ(applied(), "hats");
    EXPECT_THAT(told, ElementsAre(words::mods_refused));
    write_zip(in("mods/boots.zip"), titled("boots"));
    start();
    EXPECT_EQ(applied(), "2 mods");
}

TEST_F(PlayerMods, AModIsFoundWhereverUnzippingLeftIt) {
    switch_on({"Cellar"});
    for (const char* place : {"mods/cellar/cellar", "mods/game", "mods"}) {
        std::filesystem::remove_all(in("mods"));
        write_files(in(place), titled(place, R"({"name": "Cellar"})"));
        start();
        EXPECT_EQ(applied(), place);
        EXPECT_EQ(mods_in(in("mods")).size(), 1U) << place;
    }
}

TEST_F(PlayerMods, AnInstalledModsIgnoredFileIsLogged) {
    write_files(in("mods/m"), {{"game/game.script.txt", ""}});
    switch_on({"m"});
    start();
    EXPECT_THAT(log, HasSubstr("m/game/game.script.txt:1:1: warning: this is not read"));
}

TEST_F(PlayerMods, TheScreenListsMissingAndUnusableMods) {
    write_files(in("mods"), {{"hats.rar", "Rar!"}});
    write_zip(in("mods/cellar-1.0.zip"), titled("cellar", R"({"name": "The Cellar"})"));
    switch_on({"gone"});
    start();
    ShellDriver driver(content, given);
    driver.shell.runner.open_menu("mods");
    driver.device = Device::keyboard;
    driver.use("mods.switch", {0});
    EXPECT_THAT(driver.shell.settings.mods, IsEmpty());
    driver.use("mods.switch", {0});  // the missing one is no longer listed
    driver.use("mods.switch", {1});
    EXPECT_THAT(driver.shell.settings.mods, ElementsAre("The Cellar"));
    EXPECT_THAT(string_of(driver.shell.notices.all().back().text), HasSubstr("neither a folder nor a readable zip"));
}

}  // namespace
}  // namespace dogear::shell
