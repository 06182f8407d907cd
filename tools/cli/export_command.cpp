// `dogear export` checks a game and joins it to a player for the web, Windows or Linux.
#include "base/files.hpp"
#include "base/text.hpp"
#include "check/check.hpp"
#include "cli.hpp"
#include "export/export.hpp"
#include "puzzles/make_table.hpp"

namespace dogear {
namespace {

struct ExportArguments {
    GameArguments game;
    std::string platform;
    std::string out;
    bool serve = false;
    int port = 0;
};

int run_export(const ExportArguments& arguments) {
    const Platform platform = arguments.platform == "web"       ? Platform::web
                              : arguments.platform == "windows" ? Platform::windows
                                                                : Platform::linux_desktop;
    if (arguments.serve && (platform != Platform::web || lower_case(arguments.out).ends_with(".zip")))
        throw CLI::ValidationError("--serve", "it needs --for web, and a folder for --out");
    const LoadResult loaded = open_game(arguments.game.game, arguments.game.mods);
    const Diagnostics found = check_game(loaded);
    std::fputs(text_report(found).c_str(), stderr);
    if (!only_warnings(found)) return exit_failure;
    const std::string out = arguments.out.empty() ? export_name(*loaded.content, platform) : arguments.out;
    const std::string player = find_player(platform);
    Diagnostics warnings;
    const std::string hint_table = hints::table_to_ship(loaded.content, warnings);
    print_diagnostics(warnings);
    const ExportSummary summary = export_game(*loaded.content, platform, player, out, hint_table);
    print_diagnostics(summary.warnings);
    fmt::print(stderr, "{}\n", summary.text(out));
    if (arguments.serve) {
        FolderServer server(out, arguments.port);
        print_output(fmt::format("Open {} in a browser. Ctrl+C stops the server.\n", server.url()));
        server.wait();
    }
    return exit_success;
}

}  // namespace

void add_export_command(CLI::App& app) {
    const auto arguments = std::make_shared<ExportArguments>();
    CLI::App& command =
        add_subcommand(app, "export", "Check a game, and make it ready to publish for the web, Windows or Linux",
                       "dogear export my_game --for web --out my_game-web.zip", [=] { return run_export(*arguments); });
    arguments->game.add_to(command);
    command.add_option("--for", arguments->platform, "Where it will be played")
        ->check(CLI::IsMember({"web", "windows", "linux"}))
        ->required();
    command
        .add_option("-o,--out", arguments->out, "The folder or .zip to write; the default is a folder, such as ID-web")
        ->type_name("PATH");
    CLI::Option* serve =
        command.add_flag("--serve", arguments->serve, "Then serve a web export on this computer, to try it");
    command.add_option("--port", arguments->port, "The port to serve on; the default is 8000, or the next free one")
        ->transform(whole_number(1, 65535))
        ->type_name("N")
        ->needs(serve);
}

}  // namespace dogear
