// Monkey testing: takes seeded random legal actions, with saves, loads and undos, until something goes wrong.
#pragma once

#include "testing/check_play.hpp"

namespace dogear {

struct MonkeyOptions {
    std::int64_t actions = 0;
    std::uint64_t seed = 0;
    // Most runs start part of the way through one of these plays, since chance alone solves few puzzles.
    std::vector<Source> plays{};
    std::string out{};  // the file name that diagnostics give for the generated play
    Coverage* coverage = nullptr;
};

struct MonkeyResult {
    PlayResult result;
    std::string play;  // after a failure, the fewest steps found that fail in the same way
    std::int64_t actions = 0;
    std::int64_t endings = 0;  // how many its random steps reached
};

MonkeyResult run_monkey(const std::shared_ptr<const Content>& content, const MonkeyOptions& options);

}  // namespace dogear
