#include "session/errands.hpp"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

namespace dogear {

// Errands move between lists and are destroyed only by their owner. So the other thread never drops the last
// share of a State, and the owner's copy-on-write never races with it.
struct Errands::Queue {
    struct Errand {
        std::string name;
        std::function<void()> work;
        std::function<void()> then;
    };

    void serve() {
        std::unique_lock lock(mutex);
        while (true) {
            changed.wait(lock, [this] { return closing || !waiting.empty(); });
            if (waiting.empty()) return;
            running.splice(running.end(), waiting, waiting.begin());
            lock.unlock();
            running.front().work();
            lock.lock();
            done.splice(done.end(), running);
            changed.notify_all();
        }
    }

    std::mutex mutex;
    std::condition_variable changed;
    std::list<Errand> waiting;
    std::list<Errand> running;
    std::list<Errand> done;
    bool closing = false;
    std::thread thread{[this] { serve(); }};
};

Errands::Errands() = default;

Errands::~Errands() {
    if (!queue_) return;
    {
        const std::scoped_lock lock(queue_->mutex);
        queue_->closing = true;
    }
    queue_->changed.notify_all();
    queue_->thread.join();
}

void Errands::add(std::string name, std::function<void()> work, std::function<void()> then) {
    if (!queue_) queue_ = std::make_unique<Queue>();
    const std::scoped_lock lock(queue_->mutex);
    if (!name.empty())
        uncollected_ -=
            std::erase_if(queue_->waiting, [&](const Queue::Errand& errand) { return errand.name == name; });
    queue_->waiting.push_back({std::move(name), std::move(work), std::move(then)});
    ++uncollected_;
    queue_->changed.notify_all();
}

void Errands::collect() {
    if (!pending()) return;
    std::list<Queue::Errand> finished;
    {
        const std::scoped_lock lock(queue_->mutex);
        finished.swap(queue_->done);
    }
    uncollected_ -= finished.size();
    for (const Queue::Errand& errand : finished) errand.then();
}

void Errands::wait() {
    if (!pending()) return;
    std::unique_lock lock(queue_->mutex);
    queue_->changed.wait(lock, [this] { return queue_->waiting.empty() && queue_->running.empty(); });
}

}  // namespace dogear
