// `dogear schemas` writes the JSON Schemas of the data files.
#include "authoring/schemas.hpp"
#include "authoring/starter_game.hpp"
#include "cli.hpp"

namespace dogear {

void add_schemas_command(CLI::App& app) {
    const auto folder = std::make_shared<std::string>();
    CLI::App& command = add_subcommand(app, "schemas", "Write the JSON Schemas of the data files, for editors",
                                       "dogear schemas my_game/.vscode/schemas", [=] {
                                           write_tree(*folder, json_schemas());
                                           return exit_success;
                                       });
    command.add_option("DIR", *folder, "The folder to put them in")->required();
}

}  // namespace dogear
