// The dogear command. Each subcommand has a file, which declares its flags and hands over to a library.
#pragma once

#include <CLI/CLI.hpp>
#include <optional>

#include "session/open_game.hpp"

namespace dogear {

enum ExitStatus : int { fine = 0, failed = 1, wrong_usage = 2, limit_reached = 3 };

// GAME, and the flags that every subcommand shares.
struct GameArguments {
    std::string game;
    std::vector<std::string> mods;
    std::string saves;
    std::optional<std::uint64_t> seed;

    void add_to(CLI::App& command);
    // Reports the game's errors, and gives null, if it cannot be played.
    std::shared_ptr<const Content> open() const;
    // The file that a slot's name, or a path, means.
    std::string save_file(const Content& content, const std::string& slot_or_file) const;
};

// For `transform`. Left alone, CLI11 reads 010 as eight, and wraps -1 round.
CLI::Validator whole_number(std::uint64_t least, std::uint64_t most);
// For `check`. It refuses, before any work is done, a file that cannot be made or that holds a game's work of some
// other kind: `--junit plays/*.play` must not cost a play.
CLI::Validator file_to_write(std::string extension);
// An empty argument is most often a shell variable that was never set, and must not quietly mean the default.
void refuse_empty_arguments(CLI::App& command);

// Makes a subcommand whose help ends with an example. What `run` gives becomes the exit status.
CLI::App& add_subcommand(CLI::App& parent, const std::string& name, const std::string& summary,
                         const std::string& example, std::function<int()> run);

void add_play_command(CLI::App& app);
// What bare `dogear` does.
int play_sample();
void exit_when_memory_runs_out();
// For a window, which can go on without a picture or sound, and otherwise has a game to save.
void throw_when_memory_runs_out();
// For a window, which frees a room's worth of pictures at a time and then runs for hours.
void give_memory_back_promptly();

void add_test_command(CLI::App& app);
void add_check_command(CLI::App& app);
void add_solve_command(CLI::App& app);
void add_new_command(CLI::App& app);
void add_pack_command(CLI::App& app);
void add_strings_command(CLI::App& app);
void add_saves_command(CLI::App& app);
void add_schemas_command(CLI::App& app);
void add_reference_command(CLI::App& app);

}  // namespace dogear
