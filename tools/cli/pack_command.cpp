// `dogear pack` checks a game and writes it as one zip.
#include <filesystem>

#include "authoring/pack.hpp"
#include "check/check.hpp"
#include "cli.hpp"

namespace dogear {

void add_pack_command(CLI::App& app) {
    const auto game = std::make_shared<GameArguments>();
    const auto out = std::make_shared<std::string>();
    CLI::App& command = add_subcommand(
        app, "pack", "Check a game, and make one zip that `dogear play` runs", "dogear pack my_game --out my_game.zip",
        [=] {
            if (!game->mods.empty())
                throw CLI::ValidationError("--mod", "a release holds no mods; share a mod as a zip of its own folder");
            const LoadResult loaded = open_game(game->game);
            const Diagnostics found = check_game(loaded);
            std::fputs(text_report(found).c_str(), stderr);
            if (!only_warnings(found)) return exit_failure;
            const std::string zip = out->empty() ? loaded.content->game_id() + ".zip" : *out;
            if (std::error_code absent; std::filesystem::equivalent(zip, game->game, absent))
                throw LocatedError(Diagnostic(zip, "this is the game itself, so it was not overwritten"));
            fmt::print(stderr, "Packed {} files into {}\n", pack_game(*loaded.content, zip), zip);
            return exit_success;
        });
    game->add_to(command);
    command.add_option("OUT,-o,--out", *out, "The zip to write; the default is the game's id, with .zip")
        ->type_name("FILE");
}

}  // namespace dogear
