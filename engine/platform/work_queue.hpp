// Runs slow work in the background, in order, so that it makes no frame late. That is on another thread, except in a
// browser, where jobs run between frames and so must be short.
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

    // `work` runs in the background, and `then` on this thread, inside a later run_callbacks(). A job with no group
    // always runs.
    void add(const Group* group, std::function<void()> work, std::function<void()> then);
    void run_callbacks();
    // Returns when all the work is done. It runs no callbacks.
    void wait();
    bool pending() const { return uncollected_ > 0; }

private:
    struct Jobs;
    std::unique_ptr<Jobs> jobs_;  // made at the first job
    std::size_t uncollected_ = 0;
};

}  // namespace dogear
