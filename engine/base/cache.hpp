// A least-recently-used cache. It keeps all that the latest frame used, plus older entries up to a budget in bytes.
#pragma once

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "base/by_name.hpp"

namespace dogear {

// T must have a bytes() method. A null value is cached like any other, so a failed load is not tried on every frame.
template <class T>
class Cache {
public:
    template <class Make>
    std::shared_ptr<const T> get(std::string_view key, Make&& make) {
        auto found = entries_.find(key);
        if (found == entries_.end()) {
            std::shared_ptr<const T> made = make();
            const std::size_t size = key.size() + overhead + (made ? made->bytes() : 0);
            bytes_ += size;
            found = entries_.emplace(key, Entry{std::move(made), size}).first;
        }
        if (std::exchange(found->second.used, frame_) != frame_) in_use_ += found->second.size;
        return found->second.value;
    }
    bool has(std::string_view key) const { return entries_.contains(key); }
    std::size_t bytes() const { return bytes_; }

    // Evicts the least recently used entries, until those that this frame did not use fit in the budget.
    void end_frame(std::size_t budget) {
        if (bytes_ > in_use_ + budget) trim(in_use_ + budget - budget / 8);
        in_use_ = 0;
        ++frame_;
    }
    void clear() {
        entries_.clear();
        bytes_ = in_use_ = 0;
    }

private:
    static constexpr std::size_t overhead = 128;
    struct Entry {
        std::shared_ptr<const T> value;
        std::size_t size = 0;
        std::uint64_t used = 0;  // the number of the last frame that used the entry
    };

    void trim(std::size_t budget) {
        std::vector<typename ByName<Entry>::iterator> idle;
        for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
            if (entry->second.used < frame_) idle.push_back(entry);
        }
        std::sort(idle.begin(), idle.end(), [](auto a, auto b) { return a->second.used < b->second.used; });
        for (const auto entry : idle) {
            if (bytes_ <= budget) break;
            bytes_ -= entry->second.size;
            entries_.erase(entry);
        }
    }

    ByName<Entry> entries_;
    std::size_t bytes_ = 0;
    std::size_t in_use_ = 0;
    std::uint64_t frame_ = 1;
};

}  // namespace dogear
