// `dogear interface` lists the built-in screens, or copies some into a game as a starting point.
#include "authoring/interface_copies.hpp"
#include "base/files.hpp"
#include "cli.hpp"

namespace dogear {

void add_interface_command(CLI::App& app) {
    const auto game = std::make_shared<std::string>();
    const auto names = std::make_shared<std::vector<std::string>>();
    const auto out = std::make_shared<std::string>();
    const auto run = [=] {
        if (names->empty()) {
            if (!out->empty()) throw CLI::ValidationError("--out", "it needs the name of something to copy");
            interface_home(*game);  // so that `dogear interface pause` is not taken for a request to list
            print_output(built_in_screen_list());
        }
        for (const std::string& path : copy_built_in_screens(*game, *names, *out))
            fmt::print(stderr, "Wrote {}\n", path);
        return exit_success;
    };
    CLI::App& command =
        add_subcommand(app, "interface", "List the built-in menus, or copy some into a game to change them",
                       "dogear interface my_game two_click styles", run);
    command.add_option("GAME", *game, "The folder of a game or a mod")->required();
    command.add_option("NAME", *names,
                       "A built-in screen to copy to game/interface, or styles; with none, they are listed");
    command.add_option("-o,--out", *out, "Put the copies directly in this folder, and leave the game as it is")
        ->type_name("DIR");
}

}  // namespace dogear
