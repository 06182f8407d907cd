#include "platform/work_queue.hpp"

#include <algorithm>
#include <list>
#include <mutex>

#include "platform/worker.hpp"

namespace dogear {

// Jobs move between lists and are destroyed only by their owner. So the worker never drops the last share of a State,
// and the owner's copy-on-write never races with it.
struct WorkQueue::Jobs {
    struct Job {
        const Group* group = nullptr;
        std::function<void()> work;
        std::function<void()> then;
    };

    bool run_next() {
        std::list<Job> running;
        std::unique_lock lock(mutex);
        if (waiting.empty()) return false;
        running.splice(running.end(), waiting, waiting.begin());
        lock.unlock();
        running.front().work();
        lock.lock();
        done.splice(done.end(), running);
        return true;
    }

    std::mutex mutex;
    std::list<Job> waiting;
    std::list<Job> done;
    Worker worker{[this] { return run_next(); }};  // last, so that it ends before the lists do
};

WorkQueue::WorkQueue() = default;

WorkQueue::~WorkQueue() = default;

void WorkQueue::add(const Group* group, std::function<void()> work, std::function<void()> then) {
    if (!jobs_) jobs_ = std::make_unique<Jobs>();
    const std::scoped_lock lock(jobs_->mutex);
    std::list<Jobs::Job>& waiting = jobs_->waiting;
    if (group != nullptr &&
        static_cast<std::size_t>(std::ranges::count(waiting, group, &Jobs::Job::group)) >= group->most_waiting) {
        waiting.erase(std::ranges::find(waiting, group, &Jobs::Job::group));
        --uncollected_;
    }
    waiting.push_back({group, std::move(work), std::move(then)});
    ++uncollected_;
    jobs_->worker.wake();
}

void WorkQueue::run_callbacks() {
    if (!pending()) return;
    std::list<Jobs::Job> finished;
    {
        const std::scoped_lock lock(jobs_->mutex);
        finished.swap(jobs_->done);
    }
    uncollected_ -= finished.size();
    for (const Jobs::Job& job : finished) job.then();
}

void WorkQueue::wait() {
    if (pending()) jobs_->worker.finish();
}

}  // namespace dogear
