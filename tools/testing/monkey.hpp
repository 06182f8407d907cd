// Takes seeded random legal actions, with saves, loads and undos, until something goes wrong.
#pragma once

#include "testing/check_play.hpp"

namespace dogear {

struct MonkeyOptions {
    std::int64_t actions = 0;
    std::uint64_t seed = 0;
    // It mostly sets out from points along these, since chance alone solves few puzzles.
    std::vector<Source> plays{};
    std::string out{};  // what diagnostics call the play that it makes
    Coverage* coverage = nullptr;
};

struct MonkeyResult {
    PlayResult result;
    std::string play;  // if it failed: as few steps as fail in the same way
    std::int64_t actions = 0;
    std::int64_t endings = 0;  // that its own steps reached
};

MonkeyResult run_monkey(const std::shared_ptr<const Content>& content, const MonkeyOptions& options);

}  // namespace dogear
