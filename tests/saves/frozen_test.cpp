// Saves and settings that released versions wrote still open whole.
#include "shell/settings.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

TEST(FrozenSaves, EveryFormatSoFarLoadsWholeAndPlaysOn) {
    for (std::int64_t format = 1; format <= save_format; ++format) {
        const std::string folder = source_path(fmt::format("tests/saves/format_{}", format));
        const LoadResult game = open_game(folder);
        ASSERT_EQ(text_of(game.diagnostics), "");
        const auto saves = private_copy(*folder_disk(folder + "/saves"), *game.content);
        const PlayResult result = run_play(game.content, file_text(folder + "/resume.play"), saves, {});
        EXPECT_TRUE(passes(result));
        EXPECT_EQ(text_of(result.diagnostics), "");
    }
}

TEST(FrozenSaves, SettingsOpenWhole) {
    AtomicFileStore files(folder_disk(source_path("tests/saves/format_1/saves")));
    Diagnostics notes;
    EXPECT_EQ(shell::read_settings(files, notes), shell::Settings{.fullscreen = true});
    EXPECT_EQ(text_of(notes), "");
}

TEST(FrozenSaves, WithNoSequenceNumbersTheyComeFirstAndAreKeptWhenDisplaced) {
    const std::string folder = source_path("tests/saves/format_1");
    const auto content = open_game(folder).content;
    const auto disk = std::make_shared<MemoryDisk>();
    const std::string save = file_text(folder + "/saves/save_1.json");
    disk->create("save_1.json", edited(save, "1798883109", "99999999999"));
    disk->create("save_auto.json", edited(save, "1798883109", "1000"));
    Session session(content, {.disk = disk});
    EXPECT_EQ(session.latest_slot(), "auto");
    session.new_game();
    session.autosave();
    session.save("2");
    EXPECT_EQ(session.latest_slot(), "2");
    ASSERT_EQ(session.earlier().size(), 1U);
    EXPECT_EQ(session.earlier()[0].header.saved_at, 1000);
}

}  // namespace
}  // namespace dogear
