// Saves that 0.1.0 made of its own sample, all along both endings' plays, load into today's and can still be won.
// tools/dev/freeze_sample_saves.py made them. Never make them again; a later release gets an archive of its own.
#include <cstdlib>
#include <filesystem>

#include "hints/hinting.hpp"

namespace dogear::hints {
namespace {

void expect_win_by_hints(const std::shared_ptr<const Guide>& guide, State state) {
    const Content& content = *guide->content;
    SimContext context;
    for (int hints = 0; !World{content, state}.ended(); ++hints) {
        ASSERT_LT(hints, 500);
        const Advice advice = Adviser(guide, state).finish();
        ASSERT_FALSE(advice.steps.empty());
        for (const Step& step : advice.steps) ASSERT_TRUE(take_step(content, state, step.input, context));
    }
    const World at_the_end{content, state};
    EXPECT_TRUE(at_the_end.get(ObjectId::game, Key::won).truth());
}

// All are loaded, and one in 60 is played to its end. DOGEAR_WIN_EVERY=1 plays them all.
TEST(ReleasedSaves, LoadIntoTheSampleAndCanBeWon) {
    const TemporaryFolder folder;
    const std::string archive = source_path("tests/sample/saves-0.1.0.tar.xz");
    ASSERT_EQ(run_command(fmt::format("tar -xf '{}' -C '{}'", archive, folder.path())).status, 0);
    const std::set<std::filesystem::path> saves{std::filesystem::directory_iterator(folder.path()), {}};
    EXPECT_GT(saves.size(), 1000);

    const char* asked = std::getenv("DOGEAR_WIN_EVERY");
    const int win_every = asked != nullptr ? std::stoi(asked) : 60;
    const auto guide = guide_for(open_game(source_path("")).content);
    int count = 0;
    for (const std::filesystem::path& save : saves) {
        SCOPED_TRACE(save.filename().string());
        const auto disk = std::make_shared<MemoryDisk>();
        disk->create("save_1.json", file_text(save));
        Session session(guide->content, {.disk = disk, .autosave = false});
        ASSERT_TRUE(session.load("1"));
        ASSERT_TRUE(session.finish());
        const Diagnostics reported = session.take_events().diagnostics;
        ASSERT_FALSE(has_errors(reported)) << text_of(reported);
        if (count++ % win_every == 0) expect_win_by_hints(guide, session.state());
    }
}

}  // namespace
}  // namespace dogear::hints
