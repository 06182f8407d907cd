// The `dogear` command line, built on CLI11. Each subcommand has its own file, which declares the flags and then calls
// a library to do the work. This header declares what those files share.
#pragma once

#include <CLI/CLI.hpp>
#include <optional>

#include "session/open_game.hpp"

namespace dogear {

enum ExitStatus : int { exit_success = 0, exit_failure = 1, exit_usage = 2, exit_limit_reached = 3 };

// The GAME argument, and the flags that every subcommand with a game takes.
struct GameArguments {
    std::string game;
    std::vector<std::string> mods;
    std::string saves;
    std::optional<std::uint64_t> seed;

    void add_to(CLI::App& command);
    // Loads the game and prints its diagnostics. Returns null if it cannot be played.
    std::shared_ptr<const Content> open() const;
    // The same, but errors in the interface files of the game and its mods count too.
    std::shared_ptr<const Content> open_with_interface() const;
    // Resolves a slot's name to its save file. Anything else is taken to be a path already.
    std::string save_file(const Content& content, const std::string& slot_or_file) const;
};

// A validator for Option::transform that takes only decimal numbers in a range. By itself, CLI11 reads 010 as octal and
// wraps -1 around.
CLI::Validator whole_number(std::uint64_t least, std::uint64_t most);
// A validator for Option::check on an output file. Before any work is done, it rejects a path that cannot be created or
// that holds another kind of game file, so that `--junit plays/*.play` cannot overwrite a play.
CLI::Validator file_to_write(std::string extension);
// An empty argument is most often a shell variable that was never set, and must not quietly mean the default.
void reject_empty_arguments(CLI::App& command);

// Adds a subcommand whose help ends with an example. The result of `run` becomes the exit status.
CLI::App& add_subcommand(CLI::App& parent, const std::string& name, const std::string& summary,
                         const std::string& example, std::function<int()> run);

void add_play_command(CLI::App& app);
void add_edit_command(CLI::App& app);
// Plays the sample game, which is what `dogear` does with no arguments.
int play_sample();
void exit_when_memory_runs_out();
// `play` throws instead of exiting, because it can go on without a picture or sound, or else must save the game.
void throw_when_memory_runs_out();
// Returns freed memory to the system at once. `play` frees a whole room's pictures and may then run for hours.
void release_freed_memory_promptly();

void add_test_command(CLI::App& app);
void add_check_command(CLI::App& app);
void add_solve_command(CLI::App& app);
void add_hint_command(CLI::App& app);
void add_new_command(CLI::App& app);
void add_pack_command(CLI::App& app);
void add_export_command(CLI::App& app);
void add_interface_command(CLI::App& app);
void add_strings_command(CLI::App& app);
void add_voices_command(CLI::App& app);
void add_saves_command(CLI::App& app);
void add_schemas_command(CLI::App& app);
void add_reference_command(CLI::App& app);
void add_lsp_command(CLI::App& app);

}  // namespace dogear
