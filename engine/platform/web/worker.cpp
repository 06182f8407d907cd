// A game in another site's iframe cannot have threads, so background jobs run when a frame leaves time for them.
#include "platform/worker.hpp"

#include <chrono>
#include <vector>

#include "platform/web/page.hpp"

namespace dogear {
namespace {

std::vector<const std::function<bool()>*>& workers() {
    static std::vector<const std::function<bool()>*> all;
    return all;
}

}  // namespace

struct Worker::Impl {
    std::function<bool()> run_next;
};

Worker::Worker(std::function<bool()> run_next) : impl_(std::make_unique<Impl>(Impl{std::move(run_next)})) {
    workers().push_back(&impl_->run_next);
}

Worker::~Worker() {
    finish();
    std::erase(workers(), &impl_->run_next);
}

void Worker::wake() {}

void Worker::finish() {
    while (impl_->run_next()) {
    }
}

void run_background_work(double seconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    for (const auto* run_next : workers()) {
        while ((*run_next)()) {
            if (std::chrono::steady_clock::now() >= deadline) return;
        }
    }
}

}  // namespace dogear
