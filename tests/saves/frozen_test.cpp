#include "support/games.hpp"

namespace dogear {
namespace {

TEST(FrozenSaves, EveryFormatSoFarLoadsWholeAndPlaysOn) {
    for (std::int64_t format = 1; format <= save_format; ++format) {
        const std::string folder = source_path(fmt::format("tests/saves/format_{}", format));
        const Loaded game = open_game(folder);
        ASSERT_EQ(text_of(game.diagnostics), "");
        const auto saves = private_copy(*folder_disk(folder + "/saves"), *game.content);
        const PlayResult result = run_play(game.content, file_text(folder + "/resume.play"), saves, {});
        EXPECT_TRUE(passes(result));
        EXPECT_EQ(text_of(result.diagnostics), "");
    }
}

}  // namespace
}  // namespace dogear
