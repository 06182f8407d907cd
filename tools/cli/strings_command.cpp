// `dogear strings` writes a game's text as a gettext template.
#include "authoring/strings.hpp"
#include "base/files.hpp"
#include "cli.hpp"
#include "shell/words.hpp"

namespace dogear {

void add_strings_command(CLI::App& app) {
    const auto game = std::make_shared<GameArguments>();
    const auto out = std::make_shared<std::string>();
    CLI::App& command = add_subcommand(app, "strings", "List all the text to translate, as a gettext template",
                                       "dogear strings my_game --out my_game.pot", [=] {
                                           const auto content = game->open_with_interface();
                                           if (!content) return exit_failure;
                                           const std::string text = gettext_template(*content, words::all);
                                           out->empty() ? print_output(text) : write_template(*out, text);
                                           return exit_success;
                                       });
    game->add_to(command);
    command.add_option("-o,--out", *out, "Write it to this file, not to standard output")->type_name("FILE");
}

}  // namespace dogear
