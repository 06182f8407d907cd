#include "testing/suite.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <filesystem>
#include <mutex>
#include <thread>

#include "base/files.hpp"
#include "saves/system.hpp"
#include "testing/junit.hpp"
#include "testing/monkey.hpp"

namespace dogear {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> find_plays(const std::vector<std::string>& given) {
    std::vector<std::string> plays;
    for (const std::string& path : given) {
        if (!fs::is_directory(path)) {
            plays.push_back(path);
            continue;
        }
        const auto first = static_cast<std::ptrdiff_t>(plays.size());
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
            if (entry.path().extension() == ".play" && !entry.path().filename().native().starts_with('.'))
                plays.push_back(entry.path());
        }
        if (plays.begin() + first == plays.end()) throw Refusal(Diagnostic(path, "this folder holds no .play files"));
        std::sort(plays.begin() + first, plays.end());
    }
    return plays;
}

void compare_transcript(PlayResult& result, bool rewrite) {
    const std::string path = fs::path(result.name).replace_extension(".transcript");
    if (rewrite) return write_file(path, result.transcript);
    if (!fs::exists(path)) return;
    const FirstDifference found = first_difference(read_source(path).text(), result.transcript);
    if (found.line == 0) return;
    Diagnostic failure(path, fmt::format("the transcript has '{}', but the play gave '{}'", found.first, found.second));
    failure.line = found.line;
    result.fail_with(failure);
}

PlayResult run_one(const std::shared_ptr<const Content>& content, const std::string& path, const SuiteOptions& options,
                   Coverage* coverage) {
    const auto began = std::chrono::steady_clock::now();
    PlayResult result{.name = path};
    try {
        const Source play = read_source(path);
        std::optional<TemporaryFolder> scratch;
        const auto disk = folder_disk(options.saves.empty() ? scratch.emplace().path() : options.saves);
        result = check_play(content, play, {disk, options.seed, options.screenshot},
                            {options.save_everywhere, options.skip_everywhere, coverage});
        if (result.passed) compare_transcript(result, options.write_transcripts);
    } catch (const Refusal& refusal) {
        result.fail_with(refusal.diagnostic);
    } catch (const std::exception& error) {  // on another thread, nothing else would catch it
        result.fail_with(Diagnostic(path, error.what()));
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return result;
}

void report(const PlayResult& result) {
    std::fwrite(result.printed.data(), 1, result.printed.size(), stdout);
    std::fflush(stdout);
    print_diagnostics(result.diagnostics);
    fmt::print(stderr, "{} {}\n", result.passed ? "pass" : "FAIL", result.name);
}

PlayResult run_monkey_play(const std::shared_ptr<const Content>& content, const SuiteOptions& options,
                           Coverage* coverage) {
    MonkeyResult monkey = run_monkey(content, options.monkey, options.seed, coverage);
    monkey.result.name = fmt::format("monkey: {} actions, {} endings", monkey.actions, monkey.endings);
    if (monkey.result.passed) return monkey.result;
    write_file(options.monkey_play, monkey.play);
    monkey.result.name +=
        fmt::format("; {} repeats the failure (add --save-everywhere if it is in a save)", options.monkey_play);
    for (Diagnostic& diagnostic : monkey.result.diagnostics) {
        if (diagnostic.file == "(monkey)") diagnostic.file = options.monkey_play;
    }
    return monkey.result;
}

}  // namespace

bool run_suite(const std::shared_ptr<const Content>& content, const SuiteOptions& options) {
    const std::vector<std::string> plays = find_plays(options.plays);
    std::vector<PlayResult> results(plays.size());
    std::optional<Coverage> coverage;
    if (options.coverage) coverage.emplace(*content);

    // Results are reported in the plays' order, whichever job ends first.
    std::atomic<std::size_t> next = 0;
    std::size_t reported = 0;
    std::mutex reporting;
    const auto work = [&] {
        std::optional<Coverage> own;
        if (options.coverage) own.emplace(*content);
        for (std::size_t index = next++; index < plays.size(); index = next++) {
            PlayResult result = run_one(content, plays[index], options, own ? &*own : nullptr);
            const std::scoped_lock lock(reporting);
            results[index] = std::move(result);
            while (reported < results.size() && !results[reported].name.empty()) report(results[reported++]);
        }
        const std::scoped_lock lock(reporting);
        if (own) coverage->add(*own);
    };
    {
        // Plays that share a folder of saves must take turns.
        const std::size_t jobs = options.saves.empty() ? std::min<std::size_t>(options.jobs, plays.size()) : 1;
        std::vector<std::jthread> others;
        for (std::size_t job = 1; job < jobs; ++job) others.emplace_back(work);
        work();
    }
    if (options.monkey > 0)
        report(results.emplace_back(run_monkey_play(content, options, coverage ? &*coverage : nullptr)));

    if (coverage) {
        print_diagnostics(coverage->unreached());
        fmt::print(stderr, "{}\n", coverage->summary());
    }
    if (!options.junit.empty()) write_file(options.junit, junit_xml(content->game_id(), results));
    const auto passed = static_cast<std::size_t>(std::ranges::count(results, true, &PlayResult::passed));
    fmt::print(stderr, "{} passed, {} failed\n", passed, results.size() - passed);
    return passed == results.size();
}

}  // namespace dogear
