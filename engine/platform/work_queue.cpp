#include "platform/work_queue.hpp"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

namespace dogear {

// Jobs move between lists and are destroyed only by their owner. So the other thread never drops the last
// share of a State, and the owner's copy-on-write never races with it.
struct WorkQueue::Worker {
    struct Job {
        const Group* group = nullptr;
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
    std::list<Job> waiting;
    std::list<Job> running;
    std::list<Job> done;
    bool closing = false;
    std::thread thread{[this] { serve(); }};
};

WorkQueue::WorkQueue() = default;

WorkQueue::~WorkQueue() {
    if (!worker_) return;
    {
        const std::scoped_lock lock(worker_->mutex);
        worker_->closing = true;
    }
    worker_->changed.notify_all();
    worker_->thread.join();
}

void WorkQueue::add(const Group* group, std::function<void()> work, std::function<void()> then) {
    if (!worker_) worker_ = std::make_unique<Worker>();
    const std::scoped_lock lock(worker_->mutex);
    std::list<Worker::Job>& waiting = worker_->waiting;
    if (group != nullptr &&
        static_cast<std::size_t>(std::ranges::count(waiting, group, &Worker::Job::group)) >= group->most_waiting) {
        waiting.erase(std::ranges::find(waiting, group, &Worker::Job::group));
        --uncollected_;
    }
    waiting.push_back({group, std::move(work), std::move(then)});
    ++uncollected_;
    worker_->changed.notify_all();
}

void WorkQueue::run_callbacks() {
    if (!pending()) return;
    std::list<Worker::Job> finished;
    {
        const std::scoped_lock lock(worker_->mutex);
        finished.swap(worker_->done);
    }
    uncollected_ -= finished.size();
    for (const Worker::Job& job : finished) job.then();
}

void WorkQueue::wait() {
    if (!pending()) return;
    std::unique_lock lock(worker_->mutex);
    worker_->changed.wait(lock, [this] { return worker_->waiting.empty() && worker_->running.empty(); });
}

}  // namespace dogear
