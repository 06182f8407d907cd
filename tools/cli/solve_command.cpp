#include <filesystem>

#include "base/files.hpp"
#include "cli.hpp"
#include "saves/slots.hpp"
#include "saves/system.hpp"
#include "sim/step.hpp"
#include "solve/solve.hpp"

namespace dogear {
namespace {

struct SolveArguments {
    GameArguments game;
    SolveOptions options;
    std::string out;
    std::string walkthrough;
    std::string from;
};

Source read_save(const Content& content, const SolveArguments& given) {
    const bool is_file =
        given.from.find_first_of("./") != std::string::npos || std::filesystem::is_regular_file(given.from);
    const std::string path =
        is_file ? given.from
                : saves_folder(content, given.game.saves) + "/" + slot_file(slot_name(content, given.from));
    try {
        return {path, read_file(path, limit::save_file)};
    } catch (const Problem& problem) {
        throw Refusal(Diagnostic(path, problem.what()));
    }
}

int run_solve(SolveArguments given) {
    const auto content = given.game.open();
    if (!content) return failed;
    given.options.seed = given.game.seed.value_or(0);
    if (!given.from.empty()) given.options.save = read_save(*content, given);
    int seconds_shown = 0;
    if (standard_error_is_terminal()) {
        given.options.progress = [&](std::int64_t states, double seconds) {
            if (static_cast<int>(seconds) == seconds_shown) return;
            seconds_shown = static_cast<int>(seconds);
            fmt::print(stderr, "\r{} states in {} s", states, seconds_shown);
        };
    }
    const Solution solution = solve(content, given.options);
    fmt::print(stderr, "{}{}", seconds_shown > 0 ? "\n" : "", solution_text(solution));
    fmt::print("{}\n", solution_json(solution));
    const std::string& play = solution.dead_end_play.empty() ? solution.walkthrough : solution.dead_end_play;
    if (!given.out.empty() && !play.empty()) write_file(given.out, play);
    if (!given.walkthrough.empty() && !solution.walkthrough.empty())
        write_file(given.walkthrough, solution.walkthrough);
    if (solution.verdict == Solution::Verdict::unknown) return limit_reached;
    return solution.verdict == Solution::Verdict::solvable ? fine : failed;
}

}  // namespace

void add_solve_command(CLI::App& app) {
    const auto given = std::make_shared<SolveArguments>();
    CLI::App& command = add_subcommand(app, "solve", "Prove that a game can always be finished, or show a dead end",
                                       "dogear solve my_game --out found.play", [=] { return run_solve(*given); });
    given->game.add_to(command);
    command.add_option("--out", given->out, "Write a play here: to a dead end if there is one, or else to a win")
        ->type_name("FILE");
    command.add_option("--walkthrough", given->walkthrough, "Write a play to a win here, even if there is a dead end")
        ->type_name("FILE");
    command.add_option("--from", given->from, "Start from a save: its file, or a slot")->type_name("SAVE");
    command.add_option("--max-states", given->options.max_states, "Give up after running actions in this many states")
        ->check(CLI::PositiveNumber)
        ->capture_default_str()
        ->type_name("N");
    command.add_option("--max-seconds", given->options.max_seconds, "Give up after this long")
        ->check(CLI::PositiveNumber)
        ->capture_default_str()
        ->type_name("N");
}

}  // namespace dogear
