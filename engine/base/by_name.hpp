// A hash map with text for keys, in which a string_view can be looked up without being copied.
#pragma once

#include <string>
#include <unordered_map>

namespace dogear {

struct TextHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
};
template <class T>
using ByName = std::unordered_map<std::string, T, TextHash, std::equal_to<>>;

}  // namespace dogear
