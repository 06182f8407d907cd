// Runs disk work on another thread, in order, so that no save makes a frame late.
#pragma once

#include <functional>
#include <memory>
#include <string>

namespace dogear {

class Errands {
public:
    Errands();
    ~Errands();

    // `work` runs on the other thread, and `then` on this one, inside a later collect().
    // One with a name takes the place of a waiting one of the same name.
    void add(std::string name, std::function<void()> work, std::function<void()> then);
    void collect();
    // Returns when the other thread is idle. It does not collect.
    void wait();
    bool pending() const { return uncollected_ > 0; }

private:
    struct Queue;
    std::unique_ptr<Queue> queue_;  // made at the first errand
    std::size_t uncollected_ = 0;
};

}  // namespace dogear
