// Exporting and importing saves, and saving a problem report, as a player does them.
#include <filesystem>

#include "base/files.hpp"
#include "shell/window/input_devices.hpp"
#include "shell_driver.hpp"
#include "support/zips.hpp"

namespace dogear::shell {
namespace {

struct RefusingDisk : MemoryDisk {
    void create(const std::string& /*name*/, std::string_view /*bytes*/) override { fail("storage is refused"); }
};

std::shared_ptr<const Content> travelling_game() {
    FilesInMemory game = small_game();
    game["game/game.json"] = edited(game["game/game.json"], R"("wins": 0)", R"("wins": 0, "awards": [])");
    return content_of(game);
}

// One player's machine. Files that the game gives are put in its `downloads`.
struct Machine : ShellDriver {
    explicit Machine(const std::shared_ptr<MemoryDisk>& saves = std::make_shared<MemoryDisk>())
        : ShellDriver(travelling_game(), {.ask_for_file = [] { return false; }}, saves), disk(saves) {
        device = Device::keyboard;
        shell.options.give_file = [this](const std::string& name, std::string_view bytes) {
            write_file(given = downloads.path() + "/" + name, bytes);
            return given;
        };
    }
    std::string export_saves() {
        shell.runner.open_menu("load");
        use("load.export");
        shell.runner.close_menu();
        return given;
    }
    // Returns what the player is told.
    std::string drop(const std::string& path) {
        InputDevices().handle_event({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}}, shell,
                                    std::identity());
        return told();
    }
    std::string told() const { return string_of(shell.notices.all().back().text); }
    std::multiset<std::string> descriptions() {
        std::multiset<std::string> all;
        for (const SlotInfo& slot : session.slots()) all.insert(slot.header.description);
        for (const EarlierSave& save : session.earlier()) all.insert(save.header.description);
        all.erase("");
        return all;
    }
    std::map<std::string, std::string> files() const {
        std::map<std::string, std::string> all;
        for (const auto& [name, file] : disk->files) all[name] = *file.bytes;
        return all;
    }
    bool continues_to(const std::string& expression) {
        return shell.load(shell.session.latest_slot().value_or("")) && holds(expression);
    }

    std::shared_ptr<MemoryDisk> disk;
    TemporaryFolder downloads;
    std::string given;
};

TEST(SaveTransfer, MovesEverythingAndLosesNothing) {
    Machine phone;
    phone.begin().run("append(profile.awards, \"phone\")");
    phone.session.save("1", "phone old");
    phone.session.save("1", "phone new");
    phone.run("n = 42");
    const std::string zip = phone.export_saves();
    EXPECT_THAT(phone.told(), HasSubstr("small-saves.zip"));

    Machine desk;
    desk.begin().run("append(profile.awards, \"desk\")");
    desk.session.save("1", "desk");
    desk.run("n = 7");
    EXPECT_THAT(desk.drop(zip), HasSubstr("have been imported"));
    EXPECT_THAT(desk.descriptions(), testing::ElementsAre("desk", "phone new", "phone old"));
    EXPECT_EQ(desk.session.slots()[0].header.description, "phone new");
    EXPECT_EQ(desk.session.thumbnail("1"), phone.session.thumbnail("1"));
    EXPECT_TRUE(desk.holds(R"(profile.awards == ["phone", "desk"] and n == 7)"));

    const auto once = desk.files();
    EXPECT_THAT(desk.drop(zip), HasSubstr("here already"));
    EXPECT_TRUE(desk.files() == once);
    desk.shell.leave_for_title();
    EXPECT_TRUE(desk.continues_to("n == 42"));
    const auto was_in_progress = [&](const EarlierSave& save) {
        return desk.session.load(save.slot) && desk.holds("n == 7");
    };
    EXPECT_TRUE(std::ranges::any_of(desk.session.earlier(), was_in_progress));

    // And back again, after more play.
    desk.run("n = 50");
    phone.drop(desk.export_saves());
    EXPECT_THAT(phone.descriptions(), testing::ElementsAre("desk", "phone new", "phone old"));
    EXPECT_TRUE(phone.continues_to("n == 50"));
}

TEST(SaveTransfer, ALongHistoryDoesNotPushOutTheOneThatIsThere) {
    Machine from;
    Machine to;
    for (Machine* machine : {&from, &to}) {
        machine->begin();
        for (int i = 0; i < 15; ++i) machine->session.save("1", fmt::format("{} {}", machine == &to, i));
    }
    const std::string zip = from.export_saves();
    to.drop(zip);
    to.session.save("2");
    EXPECT_EQ(to.descriptions().size(), 30);
    to.drop(zip);
    EXPECT_EQ(to.descriptions().size(), 30);
    EXPECT_EQ(to.shell.session.latest_slot(), "auto");
}

TEST(SaveTransfer, TakesOneSaveUnderAnyNameAtATitleWithNoSaves) {
    Machine from;
    from.begin().run("n = 5");
    from.session.save("2");
    for (const char* name : {"save_2.json", "save_2 (1).json", "mine"}) {
        Machine to;
        to.shell.runner.open_menu("load");
        to.use("load.import");
        EXPECT_THAT(to.told(), HasSubstr("drop their file"));
        const std::string path = to.downloads.path() + "/" + name;
        write_file(path, from.files()["save_2.json"]);
        to.drop(path);
        EXPECT_THAT(to.drop(path), HasSubstr("here already"));
        EXPECT_TRUE(to.continues_to("n == 5")) << name;
    }
}

TEST(SaveTransfer, RefusesABadFileWhole) {
    Machine from;
    from.begin().session.save("1");
    const std::string save = from.files()["save_1.json"];
    const std::string zip = file_text(from.export_saves());
    Machine to;
    const std::string path = to.downloads.path() + "/file";
    const auto told_of = [&](const std::string& bytes) {
        write_file(path, bytes);
        return to.drop(path);
    };
    EXPECT_THAT(told_of(edited(save, R"("game": "small")", R"("game": "other")")), HasSubstr("another game"));
    for (const std::string& damaged :
         {save.substr(0, save.size() - 9), zip.substr(0, zip.size() / 2), std::string(), std::string("\x89PNG")})
        EXPECT_THAT(told_of(damaged), HasSubstr("damaged"));
    write_zip(path + ".zip", {{"save_1.json", save}, {"save_2.json", "{"}});
    EXPECT_THAT(to.drop(path + ".zip"), HasSubstr("save_2.json"));
    write_zip(path + ".zip", {{"readme.txt", "hello"}});
    EXPECT_THAT(to.drop(path + ".zip"), HasSubstr("holds no saves"));
    std::filesystem::resize_file(path, limit::save_file + 1);
    EXPECT_THAT(to.drop(path), HasSubstr("too large"));
    EXPECT_THAT(to.drop(to.downloads.path()), HasSubstr("could not be imported"));
    EXPECT_THAT(to.files(), IsEmpty());

    // A zip with any one byte changed is refused, or else is still whole.
    Rng dice{1};
    for (int i = 0; i < 60; ++i) {
        std::string changed = zip;
        changed[dice.next() % zip.size()] = static_cast<char>(dice.next());
        Session session(to.session.shared_content(), {});
        const bool taken = session.import_saves("saves.zip", changed);
        const std::optional<std::string> latest = session.latest_slot();
        EXPECT_EQ(latest && session.load(*latest), taken) << i;
    }
}

TEST(SaveTransfer, IsTheWayOutWhenStorageIsRefused) {
    Machine browser(std::make_shared<RefusingDisk>());
    browser.begin().run("profile.wins = 3");
    browser.run("n = 9");
    browser.shell.leave_for_title();
    ASSERT_FALSE(browser.shell.at_title());
    browser.use("not_saved.export");
    Machine desk;
    desk.drop(browser.given);
    EXPECT_TRUE(desk.continues_to("n == 9 and profile.wins == 3"));
    EXPECT_THAT(browser.drop(browser.given), HasSubstr("storage is refused"));
}

TEST(ReportButton, IsInTheMenuAndOnAnEndingAndDogearTestReplaysIt) {
    Machine player;
    const std::string game = player.downloads.path() + "/game";
    FilesInMemory files =
        small_game({{"game/rooms/hall.script", "on click lamp:\n  player \"Bye.\"\n  end_game(\"x\")\n"}});
    write_files(game, files);
    player.session.reload(open_game(game).content);
    player.shell.settings.text_speed = 0.5;  // so that lines are held
    player.begin().click("rooms.hall.props.lamp");
    player.ticks(50);
    player.press(Button::pause);
    for (const bool ended : {false, true}) {
        ASSERT_EQ(player.session.world().ended(), ended);
        player.given.clear();
        player.use(ended ? "ending.report" : "pause.report");
        EXPECT_THAT(file_text(player.given), HasSubstr("start click lamp\n"));
        const CommandResult replay = run_dogear(fmt::format("test '{}' '{}'", game, player.given));
        EXPECT_EQ(replay.status, 0) << replay.err;
        player.shell.runner.close_menu();
        player.settle();
    }
}

TEST(ReportButton, ADesktopNeverOverwritesADownload) {
    const TemporaryFolder home;
    std::map<std::string, std::optional<std::string>> before;
    for (const char* name : {"HOME", "XDG_CONFIG_HOME"}) {
        const char* old = std::getenv(name);
        before[name] = old != nullptr ? std::optional<std::string>(old) : std::nullopt;
        setenv(name, home.path().c_str(), 1);
    }
    EXPECT_EQ(give_file_to_user("a.play", "1"), home.path() + "/a.play");
    EXPECT_EQ(give_file_to_user("a.play", "2"), home.path() + "/a-2.play");
    EXPECT_EQ(file_text(home.path() + "/a.play"), "1");
    write_files(home.path(), {{"user-dirs.dirs", "XDG_DOWNLOAD_DIR=\"$HOME/Descargas\"\n"}, {"Descargas/x", ""}});
    EXPECT_EQ(give_file_to_user("a.play", "3"), home.path() + "/Descargas/a.play");
    for (const auto& [name, old] : before) old ? setenv(name.c_str(), old->c_str(), 1) : unsetenv(name.c_str());
}

}  // namespace
}  // namespace dogear::shell
