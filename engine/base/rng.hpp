#pragma once

#include <cstdint>

namespace dogear {

// A random number generator (SplitMix64). Its whole state is one number that a save can hold, and unlike the standard
// library's distributions it rolls the same on every machine.
struct Rng {
    std::uint64_t state = 0;

    std::uint64_t next() {
        std::uint64_t mixed = state += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }

    // A whole number from low to high, both included.
    std::int64_t roll(std::int64_t low, std::int64_t high) {
        return low + static_cast<std::int64_t>(next() % (static_cast<std::uint64_t>(high - low) + 1));
    }

    template <class Things>
    const auto& pick(const Things& things) {
        return things[next() % things.size()];
    }

    bool operator==(const Rng&) const = default;
};

}  // namespace dogear
