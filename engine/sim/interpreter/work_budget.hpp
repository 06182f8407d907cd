// How much scripts may do in one tick, so that an endless loop is stopped within seconds whatever is inside it.
//
// One unit of work is a statement, a part of an expression, or one value, point or script that an operation goes
// through. No clock is read, so a loop is stopped at the same place on every machine.
#pragma once

#include "base/diagnostic.hpp"

namespace dogear {

class WorkBudget {
public:
    // This never throws, so it is safe in the middle of a change. The next check sees it.
    void spend(std::uint64_t units) { spent_ += units; }
    std::uint64_t spent() const { return spent_; }

    // Spends one unit, and throws an Error if there was none left.
    void check() {
        if (++spent_ > allowed_) fail("this is past the limit of work without a wait; is it an endless loop?");
    }

    void new_tick() {
        allowed_ = spent_ + limit::work;
        shares_ = 1;
    }

    // After an endless loop has been stopped, the other scripts still need their turn. They get less each time, and in
    // the end nothing, because such loops can spawn more of themselves.
    void after_error() {
        if (spent_ <= allowed_) return;
        ++shares_;
        allowed_ = spent_ + limit::work / (shares_ * shares_);
    }

private:
    std::uint64_t spent_ = 0;
    std::uint64_t allowed_ = limit::work;
    std::uint64_t shares_ = 1;
};

}  // namespace dogear
