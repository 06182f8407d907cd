// Reads and writes the fields of binary files. Each reader throws an Error if the field lies past the end.
#pragma once

#include "base/diagnostic.hpp"

namespace dogear {

inline std::string_view bytes_at(std::string_view bytes, std::size_t at, std::size_t size) {
    if (at > bytes.size() || size > bytes.size() - at) fail("the file is cut short");
    return bytes.substr(at, size);
}

inline std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint32_t number = 0;
    for (const char byte : bytes_at(bytes, at, size)) number = number << 8U | static_cast<unsigned char>(byte);
    return number;
}

inline std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t size) {
    const std::string_view part = bytes_at(bytes, at, size);
    return big_endian(std::string(part.rbegin(), part.rend()), 0, size);
}

inline std::string little_endian_bytes(std::uint64_t number, std::size_t size) {
    std::string bytes;
    for (; bytes.size() < size; number >>= 8U) bytes += static_cast<char>(number);
    return bytes;
}

// Whether this is a RIFF file of the given type. Throws an Error if it is, but is shorter than its header says.
inline bool is_riff(std::string_view bytes, std::string_view type) {
    if (!bytes.starts_with("RIFF") || bytes_at(bytes, 8, 4) != type) return false;
    const std::uint32_t stated = little_endian(bytes, 4, 4);
    if (stated != UINT32_MAX) bytes_at(bytes, 8, stated);  // a streaming recorder writes this for an unknown size
    return true;
}

}  // namespace dogear
