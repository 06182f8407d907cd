// What most tests need: a small game written inline, and a play to run on it.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "platform/system.hpp"
#include "session/open_game.hpp"
#include "testing/check_play.hpp"

namespace dogear {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// A path in the checkout.
std::string source_path(const std::string& relative);

// Two rooms (hall, with the hero; yard, with a cat), the items key and coin, and no scripts; then these changes.
FilesInMemory small_game(const FilesInMemory& changes = {});
// tests/games/example, then these changes.
FilesInMemory example_game(const FilesInMemory& changes = {});
// The text with its one `old_part` replaced. The test fails if that is not there.
std::string edited(std::string text, std::string_view old_part, std::string_view new_part);

LoadResult load_files(const FilesInMemory& game, const std::vector<FilesInMemory>& mods = {});
// Throws if the game has errors.
std::shared_ptr<const Content> content_of(const FilesInMemory& game, const std::vector<FilesInMemory>& mods = {});
// Each diagnostic on a line of its own.
std::string text_of(const Diagnostics& diagnostics);

// Runs the play with --save-everywhere and --skip-everywhere, unless `checks` says otherwise.
PlayResult run_play(const std::shared_ptr<const Content>& content, const std::string& play,
                    std::shared_ptr<Disk> disk = std::make_shared<MemoryDisk>(),
                    const PlayChecks& checks = {true, true});
testing::AssertionResult passes(const PlayResult& result);
testing::AssertionResult plays(const FilesInMemory& game, const std::string& play);
// What a play reports when it fails, or "passed".
std::string failure_of(const FilesInMemory& game, const std::string& play);

void write_files(const std::string& folder, const FilesInMemory& files);
std::string file_text(const std::string& path);

struct CommandResult {
    int status = 0;  // 128 and up for a signal
    std::string out;
    std::string err;
};
std::string dogear_program();
// Runs the command with the system shell.
CommandResult run_command(const std::string& command);
CommandResult run_dogear(const std::string& arguments);

}  // namespace dogear
