// The limits on a search, and the exception by which the solver gives up.
#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "base/diagnostic.hpp"

namespace dogear::solver {

// Thrown wherever the solver finds that it cannot prove a verdict. It becomes the verdict `unknown`.
struct NoProof {
    std::string reason;
    SourceLocation where{};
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

    void count_state() {
        if (static_cast<double>(states_) >= static_cast<double>(most_states_) * share_)
            throw NoProof{fmt::format("the search reached its limit of {} states (--max-states)", most_states_)};
        ++states_;
        check_time();
    }
    void check_time() const {
        const double spent = seconds();
        if (progress_) progress_(states_, spent);
        if (spent > most_seconds_ * share_)
            throw NoProof{fmt::format("the search reached its limit of {} seconds (--max-seconds)", most_seconds_)};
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
