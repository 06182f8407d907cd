// Whatever is said in play is in its speaker's script, under the key that play finds its clip by.
#include "analysis/script_lines.hpp"

#include <filesystem>

#include "sim/situation.hpp"
#include "sim/sounds.hpp"
#include "sim/step.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

std::string speaker_and_key(const LineToVoice& line) { return fmt::format("{}/{}", line.speaker, line.key()); }

// Returns how many different lines the plays came to.
std::size_t expect_all_said_to_be_listed(const std::string& game, const std::string& plays_folder) {
    const auto content = open_game(source_path(game)).content;
    const State start = new_state(*content, 0);
    std::set<std::string> listed;
    for (const ScriptLine& line : script_lines(ValueFlow(*content, start)))
        listed.insert(speaker_and_key(line.to_voice()));

    std::set<std::pair<ObjectId, std::string>> said;
    const auto listen = [&](const World& world) {
        for (const Line& line : lines_on_screen(world)) {
            if (!said.emplace(line.speaker, line.text()).second) continue;
            const LineToVoice voiced = line_to_voice(*content, line);
            EXPECT_TRUE(listed.contains(speaker_and_key(voiced)) ||
                        listed.contains(speaker_and_key(voiced.with_open_blanks())))
                << voiced.speaker << ": " << line.text();
        }
    };
    RunnerOptions options;
    options.on_launch = [&](Session& session) { session.after_each_step = [&] { listen(session.world()); }; };
    for (const auto& file : std::filesystem::directory_iterator(source_path(plays_folder))) {
        if (file.path().extension() != ".play") continue;
        options.disk = std::make_shared<MemoryDisk>();
        PlayRunner runner(content, options);
        runner.run(Source(file.path().string(), file_text(file.path().string())));
        EXPECT_TRUE(passes(runner.result));
    }
    return said.size();
}

TEST(ScriptLines, TheyCoverAllThatTheSampleSays) {
    EXPECT_GT(expect_all_said_to_be_listed("", "tests/sample/plays"), 400U);
}

TEST(ScriptLines, TheyCoverAllThatTheShowcaseSays) {
    EXPECT_GT(expect_all_said_to_be_listed("tests/games/showcase", "tests/games/showcase/plays"), 10U);
}

}  // namespace
}  // namespace dogear
