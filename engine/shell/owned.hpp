#pragma once

#include <memory>

namespace dogear::shell {

template <auto Release>
struct Releaser {
    void operator()(auto* thing) const { Release(thing); }
};

// A C library's object, with the function that frees it.
template <class T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

}  // namespace dogear::shell
