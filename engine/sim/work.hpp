// Counts what scripts do, so that an endless loop is stopped in about the same time whatever is inside it.
// No clock is read: a loop is stopped at the same place on every machine.
#pragma once

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/value.hpp"

namespace dogear {

// Each is roughly how many bytes could be copied in the same time.
namespace cost {
constexpr std::size_t statement = 128;
constexpr std::size_t operand = 48;
constexpr std::size_t property = 160;  // to set one
constexpr std::size_t entry = 64;      // to look at a script, object or point, in a pass over them all
// These multiply a value's weight.
constexpr std::size_t to_search_text = 12;
constexpr std::size_t to_rebuild = 8;  // entry by entry: to check it, or to write it as text

inline std::size_t to_compare(const Value& value) { return value.weight() * (value.is(Value::Type::record) ? 3 : 1); }
}  // namespace cost

class Work {
public:
    // Both throw a Problem that names the limit.
    void count_statement() {
        if (++statements_ > most_statements_) {
            fail("this is past the limit of 10 million statements without a wait; is it an endless loop?");
        }
        charge(0);
    }
    void charge(std::size_t bytes) {
        add(bytes);
        if (traffic_ > most_traffic_) {
            fail(
                "this is past the limit of work without a wait, which is as much as copying {} GiB; is it an endless "
                "loop?",
                limit::value_traffic >> 30U);
        }
    }
    // For the middle of a change, which must not be left half done. The next charge sees it.
    void add(std::size_t bytes) { traffic_ += bytes; }

    // After a wait, the limits count from here. With each runaway in one tick the others get less, because there
    // may be thousands like it.
    void rest() {
        const int halvings = std::min(3 * runaways_, 15);
        most_statements_ = statements_ + (limit::statements >> halvings);
        most_traffic_ = traffic_ + (limit::value_traffic >> halvings);
        constexpr int most_runaways = 1000;  // they may spawn more as fast as they are stopped
        if (runaways_ > most_runaways) allow_no_more();
    }
    void new_tick() {
        runaways_ = 0;
        rest();
    }
    void after_error() {
        if (statements_ <= most_statements_ && traffic_ <= most_traffic_) return;
        ++runaways_;
        rest();
    }
    void allow_no_more() { most_statements_ = statements_; }
    // Leaves as much as there was left then.
    void limit_as(const Work& earlier) {
        most_statements_ = earlier.most_statements_ + (statements_ - earlier.statements_);
        most_traffic_ = earlier.most_traffic_ + (traffic_ - earlier.traffic_);
    }

    std::size_t total() const { return traffic_ + static_cast<std::size_t>(statements_) * cost::statement; }

private:
    std::int64_t statements_ = 0;
    std::size_t traffic_ = 0;
    std::int64_t most_statements_ = limit::statements;
    std::size_t most_traffic_ = limit::value_traffic;
    int runaways_ = 0;
};

}  // namespace dogear
