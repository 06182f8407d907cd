// Runs disk work on another thread, in order, so that no save makes a frame late.
#pragma once

#include <functional>
#include <memory>
#include <string>

namespace dogear {

class WorkQueue {
public:
    // Jobs of which only the latest few matter. While `most_waiting` of them have not begun, a new one pushes out the
    // oldest.
    struct Group {
        std::size_t most_waiting = 1;
    };

    WorkQueue();
    ~WorkQueue();

    // `work` runs on the other thread, and `then` on this one, inside a later run_callbacks(). A job with no group
    // always runs.
    void add(const Group* group, std::function<void()> work, std::function<void()> then);
    void run_callbacks();
    // Returns when the other thread is idle. It runs no callbacks.
    void wait();
    bool pending() const { return uncollected_ > 0; }

private:
    struct Worker;
    std::unique_ptr<Worker> worker_;  // made at the first job
    std::size_t uncollected_ = 0;
};

}  // namespace dogear
