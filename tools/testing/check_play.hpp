// Runs one play, with whichever of --save-everywhere, --skip-everywhere and --coverage were asked for.
#pragma once

#include "testing/coverage.hpp"
#include "testing/play_runner.hpp"

namespace dogear {

struct PlayChecks {
    bool save_everywhere = false;
    bool skip_everywhere = false;
    Coverage* coverage = nullptr;
};

PlayResult check_play(const std::shared_ptr<const Content>& content, const Source& play, RunnerOptions options,
                      const PlayChecks& checks);

// The first line at which two texts differ, from 1, with both versions of it. Line 0 if they are the same.
struct FirstDifference {
    int line = 0;
    std::string first;
    std::string second;
};
FirstDifference first_difference(std::string_view first, std::string_view second);

}  // namespace dogear
