// A script that waits as it loops is no error to a player, but whatever runs on until the player has control must give
// up at some point. This counts what such a run has cost, in the units of sim/work.hpp.
#pragma once

#include "sim/events.hpp"
#include "sim/work.hpp"

namespace dogear {

class Patience {
public:
    static constexpr std::string_view limit_reached =
        "this is past the limit of a million waits, 300 saves or loads, or as much other work, without giving the "
        "player control; is it an endless loop?";

    void begin_run() { spent_ = 0; }
    bool worn_out() const { return spent_ > most; }
    // By now, a disk that is slow to sync would be felt.
    bool worn_thin() const { return spent_ > most / 8; }

    void count_waking(bool watched) { spent_ += most / (watched ? 250'000 : 1'000'000); }
    void count(const Events& events) {
        constexpr std::size_t per_byte_said = 128;
        spent_ += events.work;
        for (const Line& line : events.said) spent_ += (line.wording.weight() + line.values.weight()) * per_byte_said;
    }
    // However large the game, a few are allowed.
    void count_file(std::size_t weight) { spent_ += std::min(most / 320 + weight * 2 * cost::to_rebuild, most / 8); }

private:
    static constexpr std::size_t most = 2 * limit::value_traffic;
    std::size_t spent_ = 0;
};

}  // namespace dogear
