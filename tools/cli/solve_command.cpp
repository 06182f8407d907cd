// `dogear solve` proves that a game can always be finished, or finds a dead end.
#include "authoring/save_reports.hpp"
#include "base/files.hpp"
#include "cli.hpp"
#include "platform/system.hpp"
#include "puzzles/chart.hpp"
#include "solve/solve.hpp"

namespace dogear {
namespace {

struct SolveArguments {
    GameArguments game;
    SolveOptions options;
    std::string assume;
    std::string out;
    std::string walkthrough;
    std::string from;
    std::string chart;
};

int run_solve(SolveArguments given) {
    const auto content = given.game.open();
    if (!content) return exit_failure;
    given.options.seed = given.game.seed.value_or(0);
    if (!given.from.empty()) given.options.save = save_source(given.game.save_file(*content, given.from));
    if (!given.assume.empty()) given.options.assumptions = read_assumptions(content, read_source(given.assume));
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
    given.options.assumptions = {};  // the chart shows the game as it is
    if (!given.chart.empty() && !hints::draw_chart(content, given.options, given.chart) &&
        solution.verdict != Solution::Verdict::unknown)
        return exit_failure;
    if (solution.verdict == Solution::Verdict::unknown) return exit_limit_reached;
    return solution.verdict == Solution::Verdict::solvable ? exit_success : exit_failure;
}

}  // namespace

void add_solve_command(CLI::App& app) {
    const auto given = std::make_shared<SolveArguments>();
    CLI::App& command = add_subcommand(app, "solve", "Prove that a game can always be finished, or show a dead end",
                                       "dogear solve my_game --out found.play", [=] { return run_solve(*given); });
    given->game.add_to(command);
    command.add_option("--out", given->out, "Write a play here: to a dead end if there is one, or else to a win")
        ->check(file_to_write(".play"))
        ->type_name("FILE");
    command.add_option("--walkthrough", given->walkthrough, "Write a play to a win here, even if there is a dead end")
        ->check(file_to_write(".play"))
        ->type_name("FILE");
    command.add_option("--chart", given->chart, "Draw which puzzles need which; a .dot file gets Graphviz's source")
        ->check(file_to_write(".svg"))
        ->type_name("FILE.svg");
    command.add_option("--from", given->from, "Start from a save: its file, or a slot")->type_name("SAVE");
    command.add_option("--assume", given->assume, "Take the puzzles that this file lists to be solvable")
        ->type_name("FILE");
    command.add_option("--max-states", given->options.max_states, "Give up after running actions in this many states")
        ->transform(whole_number(1, 1'000'000'000'000))
        ->capture_default_str()
        ->type_name("N");
    command.add_option("--max-seconds", given->options.max_seconds, "Give up after this long")
        ->check(CLI::Range(0.000001, 1e9).description(""))
        ->capture_default_str()
        ->type_name("N");
}

}  // namespace dogear
