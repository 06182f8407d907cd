#include "media/pictures/error_trap.hpp"

#include <cstring>

#include "base/diagnostic.hpp"

namespace dogear {

[[gnu::noinline]] bool ErrorTrap::completes(void (*function)(void*), void* argument) {
    if (setjmp(return_point_) != 0) return false;
    function(argument);
    return true;
}

void ErrorTrap::escape(const char* cause, const char* detail) {
    cause_ = cause;
    std::strncpy(detail_.data(), detail, detail_.size() - 1);
    std::longjmp(return_point_, 1);
}

void ErrorTrap::throw_cause() const {
    if (detail_[0] == '\0') fail("{}", cause_);
    fail("{} ({})", cause_, detail_.data());
}

}  // namespace dogear
