// Runs a WorkQueue's jobs out of the way of frames: on a thread, or in a browser between one frame and the next.
#pragma once

#include <functional>
#include <memory>

namespace dogear {

class Worker {
public:
    // `run_next` runs one job, or returns false if none is waiting.
    explicit Worker(std::function<bool()> run_next);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    // Runs the jobs that are left.
    ~Worker();

    // Says that a job is waiting.
    void wake();
    // Returns when there are none.
    void finish();

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace dogear
