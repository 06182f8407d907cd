// Spreads independent jobs over the machine's cores.
#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace dogear {

// Calls job(0) to job(count - 1), which start in that order, and waits for them all. Rethrows what a job throws.
template <class Job>
void in_parallel(std::size_t count, const Job& job) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) job(index);
    };
    const std::size_t threads = std::min<std::size_t>(std::thread::hardware_concurrency(), count);
    std::vector<std::future<void>> others;
    // With its default policy, std::async does without a thread that the system refuses.
    for (std::size_t thread = 1; thread < threads; ++thread) others.push_back(std::async(work));
    work();
    for (std::future<void>& other : others) other.get();
}

}  // namespace dogear
