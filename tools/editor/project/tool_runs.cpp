#include "editor/project/tool_runs.hpp"

#include <filesystem>

#include "base/files.hpp"
#include "check/check.hpp"
#include "puzzles/make_table.hpp"
#include "testing/check_play.hpp"

namespace dogear::editor {
namespace {

std::string count_of(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

// Paths from the layer's folder, such as "plays/walkthrough.play".
std::set<std::string> play_files_in(const Layer& layer) {
    std::set<std::string> files;
    if (layer.folder.empty()) return files;
    std::error_code absent;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(layer.folder + "/plays", absent)) {
        const std::string file = entry.path().lexically_relative(layer.folder).generic_string();
        if (file.ends_with(".play") && file.find("/.") == std::string::npos && !entry.is_directory())
            files.insert(file);
    }
    return files;
}

void add_play_result(const LoadResult& game, const Layer& layer, const std::string& file, ToolReport& report) {
    const Source play(layer.prefix + file, read_source(layer.folder + "/" + file).text());
    PlayResult result = check_play(game.content, play, {}, {});
    const std::string transcript = std::filesystem::path(file).replace_extension(".transcript").generic_string();
    if (result.passed && std::filesystem::exists(layer.folder + "/" + transcript)) {
        const FirstDifference found =
            first_difference(read_source(layer.folder + "/" + transcript).text(), result.transcript);
        Diagnostic failure(layer.prefix + transcript,
                           fmt::format("the transcript has '{}', but the play gave '{}'", found.first, found.second));
        failure.line = found.line;
        if (found.line > 0) result.fail_with(failure);
    }
    report.plays.push_back({play.path(), play, result.passed});
    std::ranges::copy(result.diagnostics, std::back_inserter(report.findings));
}

SolveOptions options_with_progress(ToolProgress& progress) {
    progress.tell("Searching");
    return {.progress = [&progress, next = 0.0](std::int64_t states, double seconds) mutable {
        if (seconds < next) return;
        next = seconds + 0.05;
        progress.tell(fmt::format("Searching: {} states in {:.0f} s", states, seconds));
    }};
}

const char* verdict_in_brief(Solution::Verdict verdict) {
    switch (verdict) {
        case Solution::Verdict::solvable: return "solvable";
        case Solution::Verdict::dead_end: return "there is a dead end";
        case Solution::Verdict::unwinnable: return "unwinnable";
        default: return "no verdict";
    }
}

}  // namespace

ToolReport run_check_tool(const LoadResult& game, ToolProgress& progress) {
    progress.tell("Checking");
    ToolReport report{.findings = check_game(game)};
    const auto warnings =
        static_cast<std::size_t>(std::ranges::count(report.findings, Severity::warning, &Diagnostic::severity));
    report.good = only_warnings(report.findings);
    report.summary = report.findings.empty()
                         ? "no problems found"
                         : fmt::format("{}, {}", count_of(report.findings.size() - warnings, "error"),
                                       count_of(warnings, "warning"));
    return report;
}

ToolReport run_plays_tool(const LoadResult& game, ToolProgress& progress) {
    throw_first_error(game.diagnostics);
    ToolReport report;
    for (const Layer& layer : game.content->files->layers()) {
        const std::set<std::string> files = play_files_in(layer);
        std::size_t number = 0;
        for (const std::string& file : files) {
            progress.tell(fmt::format("{} of {}: {}", ++number, files.size(), file));
            add_play_result(game, layer, file, report);
        }
    }
    if (report.plays.empty())
        return {.summary = "there are none in plays/", .details = "Solve the game, and keep its walkthrough as one."};
    const auto failed = static_cast<std::size_t>(std::ranges::count(report.plays, false, &ReportedPlay::good));
    report.good = failed == 0;
    report.summary = fmt::format("{} passed, {} failed", report.plays.size() - failed, failed);
    return report;
}

ToolReport run_solve_tool(const LoadResult& game, ToolProgress& progress) {
    throw_first_error(game.diagnostics);
    const Solution solution = solve(game.content, options_with_progress(progress));
    ToolReport report{.good = solution.verdict == Solution::Verdict::solvable,
                      .summary = verdict_in_brief(solution.verdict),
                      .details = verdict_text(solution),
                      .findings = solution.explanation};
    if (solution.lost_puzzle) report.findings.push_back(*solution.lost_puzzle);
    for (const Diagnostics* more : {&solution.gaps, &solution.script_errors}) {
        for (const Diagnostic& one : *more) {
            if (std::ranges::count(report.findings, one.text(), &Diagnostic::text) == 0) report.findings.push_back(one);
        }
    }
    if (!solution.dead_end_play.empty())
        report.plays.push_back({"The dead end", Source("dead_end", solution.dead_end_play), false});
    if (!solution.walkthrough.empty())
        report.plays.push_back({"A walkthrough", Source("walkthrough", solution.walkthrough)});
    return report;
}

ToolReport run_chart_tool(const LoadResult& game, ToolProgress& progress) {
    throw_first_error(game.diagnostics);
    const hints::Chart chart = hints::find_chart(game.content, options_with_progress(progress));
    return {.good = true,
            .summary = count_of(chart.puzzles.size(), "puzzle"),
            .details = chart.table.proved ? "" : "The solver has no proof, so the chart may lack other ways through.",
            .chart = lay_out_chart(*game.content, chart)};
}

Tool export_tool(Platform platform, bool as_zip) {
    return [=](const LoadResult& game, ToolProgress& progress) {
        ToolReport report = run_check_tool(game, progress);
        if (!report.good) {
            report.summary = "nothing was written, because check finds " + report.summary;
            return report;
        }
        const Layer& own = game.content->files->layers()[0];
        const std::filesystem::path home =
            own.folder.empty() ? std::filesystem::absolute(own.path).parent_path() : std::filesystem::path(own.folder);
        report.exported_to =
            (home / "exports" / (export_name(*game.content, platform) + (as_zip ? ".zip" : ""))).string();
        const std::string player = find_player(platform);
        progress.tell("Working out the hints");
        const std::string hint_table = hints::table_to_ship(game.content, report.findings, progress.cancelled);
        progress.tell("Writing the files");
        const ExportSummary summary = export_game(*game.content, platform, player, report.exported_to, hint_table);
        std::ranges::copy(summary.warnings, std::back_inserter(report.findings));
        report.summary = summary.text(report.exported_to);
        return report;
    };
}

FileChange new_play_file(const Content& content, std::size_t layer, const ReportedPlay& play) {
    const std::filesystem::path folder = content.files->layers()[layer].folder;
    std::string file = fmt::format("plays/{}.play", play.source.path());
    std::error_code absent;
    for (int number = 2; std::filesystem::exists(folder / file, absent); ++number)
        file = fmt::format("plays/{}_{}.play", play.source.path(), number);
    return {layer, file, std::nullopt, play.source.text()};
}

}  // namespace dogear::editor
