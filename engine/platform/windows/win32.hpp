// Windows' own header, and what every call to it needs.
#pragma once

#include <windows.h>

#include <string>

#include "base/diagnostic.hpp"

namespace dogear {

// Throws an Error with Windows' reason for the last failure.
[[noreturn]] inline void fail_with_last_error() {
    std::string reason = std::system_category().message(static_cast<int>(GetLastError()));
    reason.erase(reason.find_last_not_of(".\r\n ") + 1);
    throw Error(reason);
}

}  // namespace dogear
