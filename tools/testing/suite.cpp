#include "testing/suite.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <filesystem>
#include <future>
#include <mutex>

#include "base/files.hpp"
#include "platform/system.hpp"
#include "testing/monkey.hpp"

namespace dogear {
namespace {

namespace fs = std::filesystem;

// Replaces each folder by the plays in it. A folder that holds none stays in the list, and is reported as a failure.
std::vector<std::string> find_plays(const std::vector<std::string>& given) {
    std::vector<std::string> plays;
    for (const std::string& path : given) {
        std::error_code not_a_folder;
        std::set<std::string> inside;
        for (fs::recursive_directory_iterator entry(path, not_a_folder), end; entry != end; ++entry) {
            if (entry->path().filename().string().starts_with('.')) {
                entry.disable_recursion_pending();
            } else if (entry->path().extension() == ".play" && !entry->is_directory()) {
                inside.insert(entry->path().generic_string());
            }
        }
        if (inside.empty()) inside.insert(path);
        plays.insert(plays.end(), inside.begin(), inside.end());
    }
    return plays;
}

void compare_transcript(PlayResult& result, bool rewrite) {
    const std::string path = fs::path(result.name).replace_extension(".transcript").string();
    if (rewrite) return write_file(path, result.transcript);
    if (!fs::exists(path)) return;
    const FirstDifference found = first_difference(read_source(path).text(), result.transcript);
    if (found.line == 0) return;
    Diagnostic failure(path, fmt::format("the transcript has '{}', but the play gave '{}'", found.first, found.second));
    failure.line = found.line;
    result.fail_with(failure);
}

double seconds_since(std::chrono::steady_clock::time_point began) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

PlayResult run_one(const std::shared_ptr<const Content>& content, const std::string& path, const SuiteOptions& options,
                   Coverage* coverage) {
    const auto began = std::chrono::steady_clock::now();
    PlayResult result{.name = path};
    try {
        if (fs::is_directory(path)) fail("this folder holds no .play files");
        const Source play = read_source(path);
        std::optional<TemporaryFolder> scratch;
        const auto disk = folder_disk(options.saves.empty() ? scratch.emplace().path() : options.saves);
        result = check_play(
            content, play,
            {.disk = disk, .seed = options.seed, .screenshot = options.screenshot, .temporary = scratch.has_value()},
            {options.save_everywhere, options.skip_everywhere, coverage});
        if (result.passed) compare_transcript(result, options.write_transcripts);
    } catch (const LocatedError& error) {
        result.fail_with(error.diagnostic);
    } catch (const std::exception& error) {  // on another thread, nothing else would catch it
        result.fail_with(Diagnostic(path, error.what()));
    }
    result.seconds = seconds_since(began);
    return result;
}

// This must not throw, even at a closed pipe, since any thread may be the one to report.
void report(const PlayResult& result) {
    std::fwrite(result.printed.data(), 1, result.printed.size(), stdout);
    std::fflush(stdout);
    print_diagnostics(result.diagnostics);
    std::fprintf(stderr, "%s %s\n", result.passed ? "pass" : "FAIL", result.name.c_str());
}

// Reports the results in the plays' order, whichever job ends first.
std::vector<PlayResult> run_plays(const std::shared_ptr<const Content>& content, const SuiteOptions& options,
                                  Coverage* coverage) {
    const std::vector<std::string> plays = find_plays(options.plays);
    std::vector<PlayResult> reported;
    std::map<std::size_t, PlayResult> early;
    std::atomic<std::size_t> next = 0;
    std::mutex reporting;
    const auto work = [&] {
        for (std::size_t index = next++; index < plays.size(); index = next++) {
            PlayResult result = run_one(content, plays[index], options, coverage);
            const std::scoped_lock lock(reporting);
            early.emplace(index, std::move(result));
            while (auto due = early.extract(reported.size())) report(reported.emplace_back(std::move(due.mapped())));
        }
    };
    // Plays that share a folder of saves must take turns.
    const std::size_t jobs = options.saves.empty() ? std::min<std::size_t>(options.jobs, plays.size()) : 1;
    std::vector<std::future<void>> others;  // each waits for its thread when it is destroyed
    for (std::size_t job = 1; job < jobs; ++job) others.push_back(std::async(std::launch::async, work));
    work();
    others.clear();  // waits for them
    return reported;
}

PlayResult run_monkey_test(const std::shared_ptr<const Content>& content, const SuiteOptions& options,
                           std::span<const PlayResult> plays, Coverage* coverage) {
    MonkeyOptions monkey_options{options.monkey, options.seed, {}, options.monkey_play, coverage};
    for (const PlayResult& play : plays) {
        if (play.passed) monkey_options.plays.push_back(read_source(play.name));
    }
    const auto began = std::chrono::steady_clock::now();
    MonkeyResult monkey = run_monkey(content, monkey_options);
    monkey.result.seconds = seconds_since(began);
    monkey.result.name = "monkey";
    std::string summary = fmt::format("monkey: {} actions, {} endings", monkey.actions, monkey.endings);
    if (!monkey.result.passed &&
        collect_errors(monkey.result.diagnostics, [&] { write_file(monkey_options.out, monkey.play); }))
        summary +=
            fmt::format("; {} repeats the failure (add --save-everywhere if it is in a save)", monkey_options.out);
    report({.name = summary, .passed = monkey.result.passed, .diagnostics = monkey.result.diagnostics});
    return std::move(monkey.result);
}

}  // namespace

bool run_suite(const LoadResult& game, const SuiteOptions& options) {
    std::vector<PlayResult> results;
    for (const Diagnostic& one : game.diagnostics) {
        if (one.severity == Severity::warning) print_diagnostics({one});
    }
    if (has_errors(game.diagnostics)) {
        // A failure to load is reported as a result, so that it replaces the JUnit file of an earlier run.
        PlayResult& loading = results.emplace_back(PlayResult{.name = "loading the game"});
        for (const Diagnostic& one : game.diagnostics) {
            if (one.severity != Severity::warning) loading.fail_with(one);
        }
        report(loading);
    } else {
        const auto coverage = options.coverage ? std::make_unique<Coverage>(*game.content) : nullptr;
        results = run_plays(game.content, options, coverage.get());
        if (options.monkey > 0) results.push_back(run_monkey_test(game.content, options, results, coverage.get()));
        if (coverage) coverage->print_report();
    }
    if (!options.junit.empty())
        write_file(options.junit, junit_xml(game.content ? game.content->game_id() : "game", results));
    const auto passed = static_cast<std::size_t>(std::ranges::count(results, true, &PlayResult::passed));
    fmt::print(stderr, "{} passed, {} failed\n", passed, results.size() - passed);
    return passed == results.size();
}

}  // namespace dogear
