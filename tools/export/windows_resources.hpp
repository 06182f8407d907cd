// Gives a Windows program its icon, name and manifest, which a resource compiler would otherwise have to do.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace dogear {

struct WindowsResources {
    struct Icon {
        int side = 0;  // at most 256
        std::string png;
    };
    std::string title;
    std::string version;
    std::string manifest;
    std::vector<Icon> icons{};
};

// Adds a section that holds the resources to a 64-bit program which has none. Throws an Error.
std::string with_resources(std::string program, const WindowsResources& resources);

}  // namespace dogear
