// What the program asks of its allocator.
#ifdef DOGEAR_MIMALLOC
#include <mimalloc.h>
#endif

#include "cli.hpp"

namespace dogear {
namespace {

// On any thread. Stopping here is safe, since a save is replaced in one step.
[[noreturn]] void out_of_memory() {
    std::fputs("dogear: error: out of memory\n", stderr);
    std::_Exit(failed);
}

}  // namespace

void exit_when_memory_runs_out() {
    std::set_new_handler(out_of_memory);
#ifdef DOGEAR_MIMALLOC
    // Debian's mimalloc aborts instead of calling that handler.
    mi_register_error([](int error, void* /*unused*/) { error == ENOMEM ? out_of_memory() : void(); }, nullptr);
#endif
}

void give_memory_back_promptly() {
#ifdef DOGEAR_MIMALLOC
    mi_option_set(mi_option_decommit_delay, 0);
#endif
}

}  // namespace dogear
