// Ownership of objects from C libraries. Owned<T, Release> is a unique_ptr that frees its object by calling Release.
#pragma once

#include <memory>

namespace dogear {

template <auto Release>
struct Releaser {
    void operator()(auto* thing) const { Release(thing); }
};

template <class T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

}  // namespace dogear
