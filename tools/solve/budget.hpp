// The limits on a search, and the exception by which the solver gives up.
#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <optional>

#include "base/diagnostic.hpp"

namespace dogear::solver {

// Thrown wherever the solver finds that it cannot prove a verdict. It becomes the verdict `unknown`.
struct NoProof {
    enum class Kind : std::uint8_t {
        gap,       // one action cannot be followed, and the search can go on without it
        distrust,  // the slice has been shown to be wrong
        growth,    // a number takes too many values, and would have few if it saturated
        limit,     // of time, states or memory
    };
    std::string reason;
    SourceLocation where{};
    Kind kind = Kind::gap;
};

class Budget {
public:
    using ProgressCallback = std::function<void(std::int64_t states, double seconds)>;
    Budget(std::int64_t most_states, double most_seconds, ProgressCallback progress = {})
        : most_states_(most_states), most_seconds_(most_seconds), progress_(std::move(progress)) {}

    std::int64_t states() const { return states_; }
    double seconds() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }
    // Lets only this fraction of each limit be used, so that a first attempt leaves something for a second.
    void allow_share(double share) { share_ = share; }
    // Once there can be no proof, the search is worth only a little more.
    void wind_up() {
        constexpr double more_states = 50'000;
        constexpr double more_seconds = 3;
        share_ = std::min(share_,
                          std::max((2 * static_cast<double>(states_) + more_states) / static_cast<double>(most_states_),
                                   (2 * seconds() + more_seconds) / most_seconds_));
    }

    void count_state() {
        if (static_cast<double>(states_) >= static_cast<double>(most_states_) * share_)
            throw NoProof{fmt::format("the search reached its limit of {} states (--max-states)", most_states_),
                          {},
                          NoProof::Kind::limit};
        ++states_;
        check_time();
    }
    void check_time() const {
        const double spent = seconds();
        if (progress_) progress_(states_, spent);
        if (spent > most_seconds_ * share_)
            throw NoProof{fmt::format("the search reached its limit of {} seconds (--max-seconds)", most_seconds_),
                          {},
                          NoProof::Kind::limit};
    }

private:
    using Clock = std::chrono::steady_clock;
    std::int64_t most_states_;
    double most_seconds_;
    ProgressCallback progress_;
    Clock::time_point began_ = Clock::now();
    std::int64_t states_ = 0;
    double share_ = 1;
};

}  // namespace dogear::solver
