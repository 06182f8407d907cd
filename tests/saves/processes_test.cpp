// Real processes on a real folder.
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "support/games.hpp"

namespace dogear {
namespace {

class Processes : public testing::Test {
protected:
    Processes() {
        write_files(game, files);
        std::string saving = "load 1\nprint 0\n";
        for (int i = 0; i < 150; ++i) saving += "do next()\nsave 1\n";
        write_files(folder.path(), {{"first.play", "do next()\nsave 1\n"}, {"saving.play", saving}});
        EXPECT_EQ(run_dogear(arguments("first.play")).status, 0);
    }

    std::string arguments(const std::string& play) const {
        return fmt::format("test {} {}/{} --saves {}", game, folder.path(), play, saves);
    }

    // The count in slot 1, which must load with nothing to report.
    int saved_count() {
        const PlayResult result =
            run_play(content, "load 1\nexpect word == \"{n}\" and profile.wins >= n\nprint n", folder_disk(saves), {});
        EXPECT_EQ(text_of(result.diagnostics), "");
        return result.passed ? std::stoi(result.printed) : -1;
    }

    TemporaryFolder folder;
    std::string game = folder.path() + "/g";
    std::string saves = folder.path() + "/new/saves";
    FilesInMemory files =
        small_game({{"game/game.script", "func next():\n  n += 1\n  word = \"{n}\"\n  profile.wins += 1\n"}});
    std::shared_ptr<const Content> content = content_of(files);
};

TEST_F(Processes, AThousandKillsNeverLoseTheSlot) {
    Rng dice{8};
    int count = 1;
    int killed = 0;
    int mid_write = 0;
    while (killed < 1000) {
        const auto before = folder_disk(saves)->stamp("profile.json");
        const pid_t child = fork();
        if (child == 0) {
            PlayRunner saver(content, {folder_disk(saves)});
            const auto take = [&](const char* step) {
                return saver.run_step(std::make_shared<const Source>("p", step));
            };
            for (bool fine = take("load 1"); fine;) fine = take("do next()") && take("save 1");
            _exit(1);
        }
        // From its first write on, it does nothing but save.
        for (int tries = 0; tries < 100'000 && folder_disk(saves)->stamp("profile.json") == before; ++tries)
            usleep(100);
        usleep(static_cast<useconds_t>(dice.roll(0, 3000)));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status));
        ++killed;
        mid_write += std::filesystem::exists(saves + "/.save_1.json.new") ||
                             std::filesystem::exists(saves + "/.profile.json.new")
                         ? 1
                         : 0;
        const int now = saved_count();
        ASSERT_GE(now, count);
        count = now;
    }
    RecordProperty("mid_write", mid_write);
    EXPECT_GT(mid_write, 0);
}

TEST_F(Processes, TwoOnOneFolderNeverMixTheirSaves) {
    const std::string one = fmt::format("'{}' {}", dogear_program(), arguments("saving.play"));
    const CommandResult both = run_command(fmt::format("{0} & first=$!; {0} && wait $first", one));
    EXPECT_EQ(both.status, 0) << both.err;
    EXPECT_THAT(both.err, Not(HasSubstr("damaged")));
    EXPECT_TRUE(passes(run_play(content, "load 1\nexpect word == \"{n}\" and n > 150", folder_disk(saves), {})));
}

TEST_F(Processes, AFullDiskIsReportedAndCostsNothing) {
    // A file-size quota fails a write part of the way through, as a full disk does.
    const CommandResult full =
        run_command(fmt::format("(ulimit -f 1; exec '{}' {}) 2>&1 | cat", dogear_program(), arguments("saving.play")));
    EXPECT_THAT(full.out, HasSubstr("save_1.json:1:1: error: this file could not be saved"));
    EXPECT_EQ(saved_count(), 1);
    EXPECT_FALSE(std::filesystem::exists(saves + "/.save_1.json.new"));
}

TEST_F(Processes, AReadOnlyFolderLoadsButSaysThatItCannotSave) {
    namespace fs = std::filesystem;
    fs::permissions(folder.path(), fs::perms::all);
    fs::permissions(saves, fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write,
                    fs::perm_options::remove);
    const pid_t child = fork();
    if (child == 0) {
        constexpr uid_t nobody = 65534;  // permissions do not bind root
        if (getuid() == 0 && setuid(nobody) != 0) _exit(2);
        const PlayResult result = run_play(content, "load 1\nprint n\nsave 1", folder_disk(saves), {});
        _exit(result.printed == "1\n" && text_of(result.diagnostics).find("Permission denied") != std::string::npos
                  ? 0
                  : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    fs::permissions(saves, fs::perms::owner_all);
    EXPECT_EQ(status, 0);
    EXPECT_EQ(saved_count(), 1);
}

}  // namespace
}  // namespace dogear
