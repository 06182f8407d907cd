// A network file system, or a quota, may report a failed write only when the file is closed.
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>

#include "support/games.hpp"

namespace {
std::atomic<bool> closing_fails = false;
}

// Takes the place of the C library's, in the whole test program.
extern "C" int close(int descriptor) {
    const bool fails =
        closing_fails && (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_WRONLY && ftruncate(descriptor, 0) == 0;
    const auto result = static_cast<int>(syscall(SYS_close, descriptor));
    if (fails) errno = EDQUOT;
    return fails ? -1 : result;
}

namespace dogear {
namespace {

TEST(Faults, AFailedCloseIsAFailedSave) {
    const TemporaryFolder folder;
    const auto content = content_of(small_game());
    const auto play = [&](const std::string& steps) {
        return run_play(content, steps, folder_disk(folder.path()), {});
    };
    ASSERT_TRUE(passes(play("do n = 1\nsave 1")));
    closing_fails = true;
    const PlayResult failed = play("do n = 2\nsave 1");
    closing_fails = false;
    EXPECT_THAT(text_of(failed.diagnostics), HasSubstr("could not be saved: Disk quota exceeded"));
    EXPECT_TRUE(passes(play("load 1\nexpect n == 1")));
}

}  // namespace
}  // namespace dogear
