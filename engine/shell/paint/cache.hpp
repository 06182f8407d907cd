// Keeps what is costly to make, within a budget. What the latest frame used is always kept.
#pragma once

#include <algorithm>

#include "content/content.hpp"

namespace dogear::shell {

// T has bytes(). A null result is remembered too.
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
            found = entries_.emplace(key, Entry{std::move(made), size, frame_}).first;
        }
        found->second.used = frame_;
        return found->second.value;
    }
    bool has(std::string_view key) const { return entries_.contains(key); }
    std::size_t bytes() const { return bytes_; }

    // Drops what has gone unused the longest, until the rest fits.
    void end_frame(std::size_t budget) {
        if (bytes_ > budget) trim(budget - budget / 8);
        ++frame_;
    }
    void clear() {
        entries_.clear();
        bytes_ = 0;
    }

private:
    static constexpr std::size_t overhead = 128;
    struct Entry {
        std::shared_ptr<const T> value;
        std::size_t size = 0;
        std::uint64_t used = 0;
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
    std::uint64_t frame_ = 0;
};

}  // namespace dogear::shell
