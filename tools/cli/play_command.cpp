// `dogear play` runs a game in a window, with the editor if --dev is given. `dogear edit` starts in the editor.
#include <filesystem>

#include "cli.hpp"
#include "editor/editor.hpp"
#include "editor/project/start_window.hpp"
#include "puzzles/make_table.hpp"
#include "shell/assets.hpp"
#include "shell/window.hpp"

namespace dogear {
namespace {

void run_window(const std::shared_ptr<const Content>& content, const GameArguments& game,
                shell::WindowOptions options) {
    options.game = game.game;
    options.mods = game.mods;
    options.saves = game.saves;
    options.seed = game.seed;
    options.make_hint_table = [](const auto& played, const auto& cancelled) {
        return hints::cached_table(played, cancelled).text;
    };
    throw_when_memory_runs_out();
    shell::play_in_window(content, options);
}

int play(const GameArguments& game, shell::WindowOptions options, bool dev = false) {
    release_freed_memory_promptly();
    const auto content = game.open_with_interface();
    if (!content) return exit_failure;
    if (dev) options.overlay = editor::make_editor(*content);
    run_window(content, game, std::move(options));
    return exit_success;
}

int edit(GameArguments game) {
    release_freed_memory_promptly();
    editor::GameChooser chooser(game.game, game.mods);
    if (!chooser.content()) editor::run_start_window(chooser);
    const auto content = chooser.content();
    if (!content) return chooser.errors().empty() ? exit_success : exit_failure;
    game.game = chooser.game();
    run_window(content, game, {.new_game = true, .practice = true, .overlay = editor::make_editor(*content, true)});
    return exit_success;
}

}  // namespace

void add_play_command(CLI::App& app) {
    const auto game = std::make_shared<GameArguments>();
    const auto options = std::make_shared<shell::WindowOptions>();
    const auto dev = std::make_shared<bool>();
    CLI::App& command = add_subcommand(app, "play", "Play a game in a window", "dogear play my_game --load quick",
                                       [=] { return play(*game, *options, *dev); });
    game->add_to(command);
    CLI::Option* fresh = command.add_flag("--new", options->new_game, "Start a new game, without the title screen");
    command
        .add_option("--load", options->load,
                    "Go on from a slot: a number, quick, auto, or an earlier one from `saves list`")
        ->type_name("SLOT")
        ->excludes(fresh);
    command.add_flag("--practice", options->practice, "Write no slot, and leave the profile as it is");
    command.add_option("--record", options->record, "Write all that happens as a play, which `dogear test` repeats")
        ->check(file_to_write(".play"))
        ->type_name("FILE.play");
    command
        .add_option("--language", options->language, "Show game/languages/CODE.po, or with \"\" the author's own words")
        ->type_name("CODE");
    command.add_flag("--fullscreen", options->fullscreen, "Fill the screen");
    command.add_flag("--dev", *dev, "Show each file as soon as it is saved, and open the editor with F1")
        ->excludes("--record");  // a play cannot repeat an edit
}

void add_edit_command(CLI::App& app) {
    const auto game = std::make_shared<GameArguments>();
    CLI::App& command = add_subcommand(app, "edit", "Open a game in the editor, or start a new one there",
                                       "dogear edit my_game", [=] { return edit(*game); });
    game->add_to(command);
    command.get_option("GAME")->required(false)->description("A game's folder, or a folder for a new game");
}

int play_sample() {
    const std::string installed = shell::installed_path("sample");
    std::error_code absent;
    return play({.game = std::filesystem::exists(installed, absent) ? installed : DOGEAR_CHECKOUT}, {});
}

}  // namespace dogear
