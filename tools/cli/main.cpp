// The entry point of `dogear`: it registers the subcommands, and turns errors into messages and exit statuses.
#include "base/text.hpp"
#include "cli.hpp"
#include "platform/system.hpp"

namespace dogear {

CLI::App& add_subcommand(CLI::App& parent, const std::string& name, const std::string& summary,
                         const std::string& example, std::function<int()> run) {
    CLI::App& command = *parent.add_subcommand(name, summary)->footer("Example:\n  " + example);
    return *command.callback([run = std::move(run)] {
        if (const int status = run(); status != exit_success) throw CLI::RuntimeError(status);
    });
}

namespace {

std::string usage_error(const CLI::App* app, const CLI::Error& error) {
    std::string cause = error.what();
    while (!app->get_subcommands().empty()) app = app->get_subcommands()[0];
    if (!app->get_subcommands({}).empty() && !app->remaining().empty() && !app->remaining()[0].starts_with('-')) {
        std::vector<std::string_view> known;
        for (const CLI::App* command : app->get_subcommands({})) known.emplace_back(command->get_name());
        cause = fmt::format("no command named '{}'{}", app->remaining()[0], did_you_mean(app->remaining()[0], known));
    }
    return fmt::format("dogear: error: {}\nRun with --help for more information.\n", cause);
}

int run_command_line(int argc, char** argv) {
    CLI::App app("Dogear, a point-and-click adventure runtime that saves at any moment.", "dogear");
    app.set_version_flag("--version", "dogear " DOGEAR_VERSION);
    app.footer("Example:\n  dogear play my_game\n\nWith no command, it plays the sample adventure.");
    app.require_subcommand(0, 1);
    add_play_command(app);
    add_edit_command(app);
    add_test_command(app);
    add_check_command(app);
    add_solve_command(app);
    add_hint_command(app);
    add_new_command(app);
    add_pack_command(app);
    add_export_command(app);
    add_interface_command(app);
    add_strings_command(app);
    add_voices_command(app);
    add_saves_command(app);
    add_schemas_command(app);
    add_reference_command(app);
    add_lsp_command(app);
    reject_empty_arguments(app);
    app.failure_message(usage_error);
    try {
        app.parse(argc, argv);
        return app.get_subcommands().empty() ? play_sample() : exit_success;
    } catch (const CLI::RuntimeError& status) {
        return status.get_exit_code();
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_success : exit_usage;
    }
}

}  // namespace
}  // namespace dogear

int main(int argc, char** argv) {
    dogear::prepare_standard_streams();
    dogear::exit_when_memory_runs_out();
    try {
        const int status = dogear::run_command_line(argc, argv);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) dogear::fail("standard output cannot be written");
        return status;
    } catch (const dogear::LocatedError& error) {
        std::fprintf(stderr, "%s\n", error.what());
    } catch (const std::bad_alloc&) {
        std::fputs("dogear: error: out of memory\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "dogear: error: %s\n", error.what());
    }
    return dogear::exit_failure;
}
