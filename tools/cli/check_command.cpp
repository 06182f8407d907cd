#include "base/files.hpp"
#include "cli.hpp"

namespace dogear {

void add_check_command(CLI::App& app) {
    const auto game = std::make_shared<GameArguments>();
    game->add_to(
        add_subcommand(app, "check", "List every error and warning in a game's files", "dogear check my_game", [=] {
            const Diagnostics found = open_game(game->game, game->mods).diagnostics;
            print_diagnostics(found);
            return std::ranges::all_of(found, [](const Diagnostic& one) { return one.severity == Severity::warning; })
                       ? fine
                       : failed;
        }));
}

}  // namespace dogear
