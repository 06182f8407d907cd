#include "testing/check_play.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "testing/save_and_skip_checks.hpp"

namespace dogear {
namespace {

// Runs the play again, but saves and loads at the given moment. Returns how the outcome differed, or "".
std::string replay_through_a_save(const std::shared_ptr<const Content>& content, const Source& play,
                                  RunnerOptions options, std::int64_t moment, PlayRunner& original) {
    Ticks saved_at = 0;
    std::int64_t moments = 0;
    options.screenshot = nullptr;
    options.on_step = nullptr;
    options.on_launch = [&](Session& session) {
        session.after_each_step = [&] {
            if (moments++ != moment) return;
            saved_at = session.state().tick;
            session.replace_state(save_and_reload(session));
        };
    };
    PlayRunner again(content, std::move(options));
    again.run(play);
    const FirstDifference output = first_difference(original.result.transcript + original.result.printed,
                                                    again.result.transcript + again.result.printed);
    std::string how = list_differences(*content, original.session().state(), again.session().state());
    if (output.line > 0) how = fmt::format("'{}' became '{}'", output.first, output.second);
    if (!again.result.passed) how = again.result.first_error().text();
    return how.empty() ? ""
                       : fmt::format("after a save and load at tick {}, the play went differently: {}", saved_at, how);
}

}  // namespace

PlayResult check_play(const std::shared_ptr<const Content>& content, const Source& play, RunnerOptions options,
                      const PlayChecks& checks) {
    const std::shared_ptr<Disk> at_start = checks.save_everywhere ? private_copy(*options.disk, *content) : nullptr;
    std::int64_t moments = 0;
    SkipChecker skips;
    options.on_step = [&](std::string_view step) {
        const auto is = [&](std::string_view word) { return step.starts_with(word); };
        if (!is("tick") && !is("finish") && !is("skip")) skips.forget();
    };
    options.on_launch = [&](Session& session) {
        if (checks.coverage != nullptr) checks.coverage->watch(session);
        if (!checks.save_everywhere && !checks.skip_everywhere) return;
        session.after_each_step = [&] {
            ++moments;
            if (checks.save_everywhere) save_and_reload(session);
            if (checks.skip_everywhere) skips.watch(session);
        };
    };
    PlayRunner runner(content, options);
    runner.run(play);

    // Only a fixed number of moments are replayed, spread evenly, so that the cost stays linear in the play's length.
    const std::int64_t samples = checks.save_everywhere ? std::min<std::int64_t>(moments, 8) : 0;
    for (std::int64_t sample = 0; sample < samples && runner.result.passed; ++sample) {
        options.disk = private_copy(*at_start, *content);
        const std::string how =
            replay_through_a_save(content, play, options, (2 * sample + 1) * moments / (2 * samples), runner);
        if (!how.empty()) runner.result.fail_with(Diagnostic(play.path(), how));
    }
    runner.result.name = play.path();
    return std::move(runner.result);
}

FirstDifference first_difference(std::string_view first, std::string_view second) {
    const auto lines = [](std::string_view text) {
        std::vector<std::string_view> all = split(text, '\n');
        for (std::string_view& line : all) line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
        while (!all.empty() && all.back().empty()) all.pop_back();
        return all;
    };
    const auto mine = lines(first);
    const auto theirs = lines(second);
    const auto differ = std::ranges::mismatch(mine, theirs);
    if (differ.in1 == mine.end() && differ.in2 == theirs.end()) return {};
    return {static_cast<int>(differ.in1 - mine.begin()) + 1,
            std::string(differ.in1 == mine.end() ? "(the end)" : *differ.in1),
            std::string(differ.in2 == theirs.end() ? "(the end)" : *differ.in2)};
}

}  // namespace dogear
