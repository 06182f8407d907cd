// `dogear new` creates a starter game.
#include "authoring/starter_game.hpp"
#include "cli.hpp"

namespace dogear {

void add_new_command(CLI::App& app) {
    const auto folder = std::make_shared<std::string>();
    CLI::App& command = add_subcommand(app, "new", "Start a small game that can be won", "dogear new my_game", [=] {
        create_starter_game(*folder);
        fmt::print(stderr, "Made a game in {}. Its README.md says what to try first.\n", *folder);
        return exit_success;
    });
    command.add_option("DIR", *folder, "A new or empty folder")->required();
}

}  // namespace dogear
