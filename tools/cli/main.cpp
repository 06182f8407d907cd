#include "base/files.hpp"
#include "cli.hpp"
#include "saves/system.hpp"

namespace dogear {

void GameArguments::add_to(CLI::App& command) {
    command.add_option("GAME", game, "A folder or zip that holds game/ and assets/")->required();
    command.add_option("--mod", mods, "Lay a mod (a folder or zip) over the game; repeat for more, in order")
        ->allow_extra_args(false)
        ->type_name("PATH");
    command.add_option("--saves", saves, "Keep saves and the profile in this folder")->type_name("DIR");
    command.add_option("--seed", seed, "Seed the game's dice")->type_name("N");
}

std::shared_ptr<const Content> GameArguments::open() const {
    Loaded loaded = open_game(game, mods);
    if (!has_errors(loaded.diagnostics)) return loaded.content;
    std::erase_if(loaded.diagnostics, [](const Diagnostic& one) { return one.severity == Severity::warning; });
    print_diagnostics(loaded.diagnostics);
    return nullptr;
}

CLI::App& add_subcommand(CLI::App& parent, const std::string& name, const std::string& summary,
                         const std::string& example, std::function<int()> run) {
    CLI::App& command = *parent.add_subcommand(name, summary)->footer("Example:\n  " + example);
    return *command.callback([run = std::move(run)] {
        if (const int status = run(); status != fine) throw CLI::RuntimeError(status);
    });
}

namespace {

int run_command_line(int count, char** words) {
    CLI::App app("Dogear, a point-and-click adventure runtime that saves at any moment.", "dogear");
    app.set_version_flag("--version", "dogear " DOGEAR_VERSION);
    app.footer("Example:\n  dogear play my_game\n\nWith no command, it plays the sample adventure.");
    app.require_subcommand(0, 1);
    add_play_command(app);
    add_test_command(app);
    add_check_command(app);
    add_solve_command(app);
    add_new_command(app);
    add_pack_command(app);
    add_strings_command(app);
    add_saves_command(app);
    add_schemas_command(app);
    add_reference_command(app);
    try {
        app.parse(count, words);
        return app.get_subcommands().empty() ? play_sample() : fine;
    } catch (const CLI::RuntimeError& status) {
        return status.get_exit_code();
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? fine : wrong_usage;
    }
}

}  // namespace
}  // namespace dogear

int main(int count, char** words) {
    dogear::ignore_write_signals();
    dogear::exit_when_memory_runs_out();
    try {
        return dogear::run_command_line(count, words);
    } catch (const dogear::Refusal& refusal) {
        std::fprintf(stderr, "%s\n", refusal.what());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "dogear: error: %s\n", error.what());
    }
    return dogear::failed;
}
