// `dogear test` runs plays and random (monkey) tests without a window.
#include "check/with_interface.hpp"
#include "cli.hpp"
#include "shell/window.hpp"
#include "testing/suite.hpp"

namespace dogear {

void add_test_command(CLI::App& app) {
    const auto game = std::make_shared<GameArguments>();
    const auto options = std::make_shared<SuiteOptions>();
    options->screenshot = shell::write_screenshot;
    const auto run = [=] {
        if (options->plays.empty() && options->monkey == 0) throw CLI::RequiredError("a play, or --monkey,");
        options->saves = game->saves;
        options->seed = game->seed.value_or(0);
        LoadResult loaded = open_game(game->game, game->mods);
        add_interface_diagnostics(loaded);
        return run_suite(loaded, *options) ? exit_success : exit_failure;
    };
    CLI::App& command = add_subcommand(app, "test", "Run plays, with no window or waiting",
                                       "dogear test my_game my_game/plays --save-everywhere", run);
    game->add_to(command);
    command.add_option("PLAY", options->plays, "A .play file, or a folder of them");
    command.add_flag("--save-everywhere", options->save_everywhere,
                     "Also save and load at every tick, and fail if anything differs");
    command.add_flag("--skip-everywhere", options->skip_everywhere,
                     "Also skip at every tick of each cutscene, and fail if that differs from watching");
    command.add_flag("--coverage", options->coverage, "List the handlers, options and lines that nothing reached");
    command.add_flag("--write-transcripts", options->write_transcripts,
                     "Store NAME.transcript beside each play; later runs must match it");
    command.add_option("-j,--jobs", options->jobs, "Run this many plays at once")
        ->transform(whole_number(1, 1024))
        ->type_name("N");
    command.add_option("--junit", options->junit, "Write the results as JUnit XML")
        ->check(file_to_write(".xml"))
        ->type_name("FILE");
    command
        .add_option("--monkey", options->monkey,
                    "Take N random actions, saves, loads and undos, setting out from points along the plays")
        ->transform(whole_number(1, 1'000'000'000'000))
        ->type_name("N");
    command.add_option("--out", options->monkey_play, "Where the monkey writes a play that repeats a failure")
        ->check(file_to_write(".play"))
        ->capture_default_str()
        ->type_name("FILE");
}

}  // namespace dogear
