// `dogear reference` prints the reference page of properties and commands.
#include "authoring/reference.hpp"
#include "base/files.hpp"
#include "cli.hpp"
#include "shell/interface/interface_content.hpp"
#include "sim/step.hpp"

namespace dogear {

void add_reference_command(CLI::App& app) {
    add_subcommand(app, "reference", "Print every property, key of a screen and script command, as Markdown",
                   "dogear reference | less", [] {
                       print_output(reference_page(commands(), shell::interface_commands()));
                       return exit_success;
                   });
}

}  // namespace dogear
