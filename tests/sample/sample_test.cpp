// The sample adventure, as its own regression run.
#include "support/games.hpp"

namespace dogear {
namespace {

CommandResult test_sample(const std::string& arguments) {
    return run_dogear(fmt::format("test {} {}", source_path(""), arguments));
}

TEST(Sample, ItsPlaysReachEveryHandlerAndOption) {
    const CommandResult ran = test_sample(source_path("tests/sample/plays") + " --skip-everywhere --coverage");
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.err, Not(HasSubstr("no play reached '")));
}

TEST(Sample, ItsWalkthroughCanBeSavedAtEveryTick) {
    const CommandResult ran = test_sample(source_path("tests/sample/plays/walkthrough.play") + " --save-everywhere");
    EXPECT_EQ(ran.status, 0) << ran.err;
}

TEST(Sample, AMonkeyFindsNothing) {
    const TemporaryFolder folder;
    const CommandResult ran = test_sample(source_path("tests/sample/plays/walkthrough.play") +
                                          " --monkey 20000 --out " + folder.path() + "/monkey.play");
    EXPECT_EQ(ran.status, 0) << ran.err;
}

}  // namespace
}  // namespace dogear
