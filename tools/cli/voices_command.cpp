// `dogear voices` counts the lines that have voice clips, and writes each actor's script.
#include "authoring/actor_scripts.hpp"
#include "base/files.hpp"
#include "cli.hpp"

namespace dogear {

void add_voices_command(CLI::App& app) {
    const auto game = std::make_shared<GameArguments>();
    const auto options = std::make_shared<ScriptOptions>();
    const auto out = std::make_shared<std::string>();
    const auto run = [=] {
        const auto content = game->open_with_interface();
        if (!content) return exit_failure;
        const std::vector<ActorScript> scripts = actor_scripts(*content, *options);
        if (!out->empty()) write_actor_scripts(scripts, *out, options->language);
        print_output(recording_summary(scripts));
        if (!out->empty() && !scripts.empty()) fmt::print(stderr, "Wrote {} files to {}\n", 2 * scripts.size(), *out);
        return exit_success;
    };
    CLI::App& command =
        add_subcommand(app, "voices", "Write each actor's script, and count the lines that are recorded",
                       "dogear voices my_game --out actors", run);
    game->add_to(command);
    CLI::Option* const folder =
        command
            .add_option("-o,--out", *out, "Write each speaker's CSV and printable page here; without it, only count")
            ->type_name("DIR");
    command.add_option("--language", options->language, "Use this translation, and its clips")->type_name("CODE");
    command.add_flag("--missing", options->only_missing, "Leave out the lines that are recorded and up to date")
        ->needs(folder);
    command
        .add_flag_callback(
            "--semicolons", [=] { options->separator = ';'; },
            "Separate cells with semicolons, as Excel expects where the decimal mark is a comma")
        ->needs(folder);
}

}  // namespace dogear
