#include "solving.hpp"

#include <cstdlib>

namespace dogear {

Solution solved(const std::shared_ptr<const Content>& content, const SolveOptions& options) {
    Solution solution = solve(content, options);
    const bool winnable = !solution.walkthrough.empty();
    if (solution.verdict != Verdict::unknown) {
        EXPECT_EQ(winnable, solution.verdict != Verdict::unwinnable);
        EXPECT_EQ(!solution.dead_end_play.empty(), solution.verdict == Verdict::dead_end);
    }
    const auto run = [&](const std::string& play) {
        return run_play(content, play, std::make_shared<MemoryDisk>(), {});
    };
    if (winnable) {
        EXPECT_TRUE(passes(run(solution.walkthrough + "expect ending() != \"\"\n")));
    }
    if (!solution.dead_end_play.empty()) {
        EXPECT_TRUE(passes(run(solution.dead_end_play + "expect ending() == \"\"\n")));
    }
    return solution;
}

std::string verdict_of(const Solution& solution) {
    std::string text(name_of(solution.verdict));
    if (solution.explanation.empty()) return text;
    const Diagnostic& why = solution.explanation[0];
    return text + (why.file.empty() ? " " + why.message : fmt::format(" {}:{}", why.file, why.line));
}

std::string verdict_of(const FilesInMemory& changes) { return verdict_of(solved(content_of(small_game(changes)))); }

std::uint64_t number_from_environment(const char* variable, std::uint64_t otherwise) {
    const char* text = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe)
    return text == nullptr ? otherwise : std::stoull(text);
}

std::string listing_of(const FilesInMemory& files) {
    std::string text;
    for (const auto& [path, bytes] : files) text += fmt::format("--- {}\n{}\n", path, bytes);
    return text;
}

}  // namespace dogear
