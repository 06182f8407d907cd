// A script that waits as it loops is no error to a player. But a play's step or a skip runs on until the player has
// control, and so must give up at some point. This counts what such a run has cost, in the units of WorkBudget.
#pragma once

#include "sim/events.hpp"

namespace dogear {

class RunBudget {
public:
    static constexpr std::string_view limit_reached =
        "this is past the limit of a million waits, 300 saves or loads, or as much other work, without giving the "
        "player control; is it an endless loop?";

    void begin_run() { spent_ = 0; }
    bool used_up() const { return spent_ > most; }
    // From here on, syncing the profile at every change would be a noticeable part of the run.
    bool running_long() const { return spent_ > most / 8; }

    void count_wait(bool watched) { spent_ += most / (watched ? 250'000 : 1'000'000); }
    void count(const Events& events) {
        spent_ += events.work;
        // Every line is kept for the report until the run ends.
        for (const Line& line : events.said) spent_ += 16 * (line.wording.size() + line.values.size());
    }
    void count_file(const Store& written) { spent_ += most / 320 + 4 * written.size(); }

private:
    static constexpr std::uint64_t most = 2 * limit::work;
    std::uint64_t spent_ = 0;
};

}  // namespace dogear
