#include "platform/worker.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace dogear {

struct Worker::Impl {
    explicit Impl(std::function<bool()> run) : run_next(std::move(run)) {}

    void serve() {
        std::unique_lock lock(mutex);
        while (true) {
            changed.wait(lock, [this] { return closing || woken; });
            if (!std::exchange(woken, false)) return;
            busy = true;
            lock.unlock();
            while (run_next()) {
            }
            lock.lock();
            busy = false;
            changed.notify_all();
        }
    }

    void raise(bool& flag) {
        const std::scoped_lock lock(mutex);
        flag = true;
        changed.notify_all();
    }

    std::function<bool()> run_next;
    std::mutex mutex;
    std::condition_variable changed;
    bool woken = false;
    bool busy = false;
    bool closing = false;
    std::thread thread{[this] { serve(); }};
};

Worker::Worker(std::function<bool()> run_next) : impl_(std::make_unique<Impl>(std::move(run_next))) {}

Worker::~Worker() {
    impl_->raise(impl_->closing);
    impl_->thread.join();
}

void Worker::wake() { impl_->raise(impl_->woken); }

void Worker::finish() {
    std::unique_lock lock(impl_->mutex);
    impl_->changed.wait(lock, [this] { return !impl_->woken && !impl_->busy; });
}

}  // namespace dogear
