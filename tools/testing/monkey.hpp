// Takes seeded random legal actions, with saves, loads and undos, until something goes wrong.
#pragma once

#include "testing/check_play.hpp"

namespace dogear {

struct MonkeyResult {
    PlayResult result;
    std::string play;  // if it failed: as few steps as fail in the same way
    std::int64_t actions = 0;
    std::int64_t endings = 0;
};

MonkeyResult run_monkey(const std::shared_ptr<const Content>& content, std::int64_t actions, std::uint64_t seed,
                        Coverage* coverage = nullptr);

}  // namespace dogear
