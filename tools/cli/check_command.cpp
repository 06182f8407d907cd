// `dogear check` lists the errors and warnings in a game's files.
#include "base/files.hpp"
#include "check/check.hpp"
#include "cli.hpp"
#include "platform/system.hpp"

namespace dogear {

void add_check_command(CLI::App& app) {
    const auto game = std::make_shared<GameArguments>();
    const auto as_json = std::make_shared<bool>();
    CLI::App& command =
        add_subcommand(app, "check", "List every error and warning in a game's files", "dogear check my_game", [=] {
            const Diagnostics found = check_game(open_game(game->game, game->mods));
            std::fputs(text_report(found).c_str(), stderr);
            if (found.empty() && standard_error_is_terminal()) std::fputs("No problems found.\n", stderr);
            if (*as_json) print_output(json_report(found));
            return only_warnings(found) ? exit_success : exit_failure;
        });
    game->add_to(command);
    command.add_flag("--json", *as_json, "Also write them to standard output, as one line of JSON");
}

}  // namespace dogear
