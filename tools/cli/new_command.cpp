// `dogear new` creates a starter game.
#include "authoring/starter_game.hpp"
#include "cli.hpp"

namespace dogear {

void add_new_command(CLI::App& app) {
    const auto folder = std::make_shared<std::string>();
    const auto options = std::make_shared<StarterOptions>();
    CLI::App& command = add_subcommand(app, "new", "Start a small game that can be won", "dogear new my_game", [=] {
        create_starter_game(*folder, *options);
        fmt::print(stderr, "Made a game in {}. Its README.md says what to try first.\n", *folder);
        return exit_success;
    });
    command.add_option("DIR", *folder, "A new or empty folder")->required();
    std::vector<std::string> interfaces;
    interfaces.reserve(built_in_interfaces.size());
    for (const BuiltInInterface& one : built_in_interfaces) interfaces.emplace_back(one.id);
    command.add_option("--interface", options->interface_id, "How the player acts")
        ->check(CLI::IsMember(interfaces))
        ->capture_default_str();
    command.add_flag("--empty", options->empty, "Make one bare room with the hero, and no example puzzle");
}

}  // namespace dogear
