#include <unistd.h>

#include <filesystem>

#include "platform/system.hpp"

namespace dogear {

// A GPU that can draw has a render node. NVIDIA's own driver may have only its control device, and WSL has /dev/dxg.
bool may_have_gpu() {
    std::error_code error;
    for (std::filesystem::directory_iterator node("/dev/dri", error), end; node != end; node.increment(error)) {
        if (node->path().filename().string().starts_with("renderD")) return true;
    }
    return ::access("/dev/nvidiactl", F_OK) == 0 || ::access("/dev/dxg", F_OK) == 0;
}

}  // namespace dogear
