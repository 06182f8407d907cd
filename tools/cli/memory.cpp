// Configures the allocator, and what happens when memory runs out.
#ifdef DOGEAR_MIMALLOC
#include <mimalloc.h>
#endif

#include "cli.hpp"

#ifdef DOGEAR_MIMALLOC
// Debian's mimalloc has an operator new that aborts instead of throwing. These replace it, and keep its delete.
// NOLINTBEGIN(misc-new-delete-overloads,cert-dcl54-cpp)
void* operator new(std::size_t bytes) {
    void* memory = mi_malloc(bytes);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}
void* operator new[](std::size_t bytes) { return operator new(bytes); }
// NOLINTEND(misc-new-delete-overloads,cert-dcl54-cpp)
#endif

namespace dogear {
namespace {

// This may run on any thread. Exiting at once is safe, because saves are replaced atomically.
[[noreturn]] void out_of_memory() {
    std::fputs("dogear: error: out of memory\n", stderr);
    std::_Exit(exit_failure);
}

}  // namespace

void exit_when_memory_runs_out() {
    std::set_new_handler(out_of_memory);
#ifdef DOGEAR_MIMALLOC
    // This also covers the C libraries, some of which never check what malloc returns.
    mi_register_error([](int error, void* /*unused*/) { error == ENOMEM ? out_of_memory() : void(); }, nullptr);
#endif
}

void throw_when_memory_runs_out() {
    std::set_new_handler(nullptr);
    // This handles a bad_alloc that nothing can catch, such as one thrown in a destructor.
    std::set_terminate([] {
        try {
            if (std::current_exception()) throw;
        } catch (const std::bad_alloc&) {
            out_of_memory();
        } catch (const std::exception& error) {
            std::fprintf(stderr, "dogear: error: %s\n", error.what());
        }
        std::abort();
    });
#ifdef DOGEAR_MIMALLOC
    mi_register_error(nullptr, nullptr);
#endif
}

void release_freed_memory_promptly() {
#ifdef DOGEAR_MIMALLOC
    mi_option_set(mi_option_decommit_delay, 0);
#endif
}

}  // namespace dogear
