// replay GAME PLAY...: runs each play, and prints a hash of the whole saved state after every tick and input, and then
// the last state itself. It is built for each platform with that platform's player, and all must print the same.
#include "base/files.hpp"
#include "base/text.hpp"
#include "platform/system.hpp"
#include "session/open_game.hpp"
#include "session/snapshot.hpp"
#include "testing/play_runner.hpp"

namespace dogear {
namespace {

bool replay(const std::shared_ptr<const Content>& content, const std::string& play) {
    std::string save;
    std::uint64_t hash = 0;
    RunnerOptions options;
    options.on_launch = [&](Session& session) {
        session.after_each_step = [&] {
            save = encode_save(*content, session.state(), header_for(*content, session.state()));
            hash = hash * 31 + stable_hash(save);
        };
    };
    options.on_step = [&](std::string_view step) { print_output(fmt::format("{:016x} {}\n", hash, step)); };
    options.screenshot = [](Session& /*session*/, const std::string& /*file*/) {};
    PlayRunner runner(content, std::move(options));
    runner.run(read_source(play));
    print_output(fmt::format("{:016x}\n{}", hash, save));
    print_diagnostics(runner.result.diagnostics);
    return runner.result.passed;
}

}  // namespace
}  // namespace dogear

int main(int argc, char** argv) {
    dogear::prepare_standard_streams();
    const dogear::LoadResult loaded = dogear::open_game(argc > 1 ? argv[1] : ".");
    bool passed = !dogear::has_errors(loaded.diagnostics);
    if (!passed) dogear::print_diagnostics(loaded.diagnostics);
    for (int i = 2; passed && i < argc; ++i) passed = dogear::replay(loaded.content, argv[i]);
    return passed ? 0 : 1;
}
