// An array whose length is fixed when it is made. It is one pointer, a third of a vector, which counts where a large
// script has millions of them, most empty.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>
#include <utility>

namespace dogear {

template <class T>
class Few {
public:
    Few() = default;
    explicit Few(std::size_t size) {
        static_assert(alignof(T) <= alignof(std::size_t) && std::is_nothrow_default_constructible_v<T>);
        if (size == 0) return;
        block_ = new (::operator new(sizeof(std::size_t) + size * sizeof(T))) std::size_t(size);
        std::uninitialized_value_construct_n(data(), size);
    }
    Few(const Few& other) : Few(other.size()) { std::copy(other.begin(), other.end(), begin()); }
    Few(Few&& other) noexcept : block_(std::exchange(other.block_, nullptr)) {}
    Few& operator=(Few other) noexcept {
        std::swap(block_, other.block_);
        return *this;
    }
    ~Few() {
        if (empty()) return;
        std::destroy(begin(), end());
        ::operator delete(block_);
    }

    bool empty() const { return block_ == nullptr; }
    std::size_t size() const { return empty() ? 0 : *block_; }
    T* data() { return empty() ? nullptr : entries(); }
    const T* data() const { return empty() ? nullptr : entries(); }
    T* begin() { return data(); }
    const T* begin() const { return data(); }
    T* end() { return data() + size(); }
    const T* end() const { return data() + size(); }
    T& operator[](std::size_t i) { return entries()[i]; }
    const T& operator[](std::size_t i) const { return entries()[i]; }
    const T& front() const { return entries()[0]; }
    const T& back() const { return entries()[size() - 1]; }

private:
    T* entries() const { return reinterpret_cast<T*>(block_ + 1); }

    std::size_t* block_ = nullptr;  // the size, followed by the entries
};

}  // namespace dogear
