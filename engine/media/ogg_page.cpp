#include "media/ogg_page.hpp"

#include <ogg/ogg.h>

#include <algorithm>
#include <array>

#include "media/bytes.hpp"

namespace dogear {

// Verifies the page's checksum in place, since libogg's own reader would copy the whole file.
OggPage read_ogg_page(std::string_view bytes) {
    constexpr std::size_t fixed_size = 27;
    if (bytes_at(bytes, 0, 4) != "OggS") fail("the file is damaged");
    const std::size_t header_size = fixed_size + big_endian(bytes, fixed_size - 1, 1);
    std::array<unsigned char, fixed_size + 255> header{};
    std::ranges::copy(bytes_at(bytes, 0, header_size), header.begin());
    std::size_t body_size = 0;
    for (std::size_t i = fixed_size; i < header_size; ++i) body_size += header[i];
    const std::string_view body = bytes_at(bytes, header_size, body_size);
    ogg_page page{header.data(), static_cast<long>(header_size),
                  reinterpret_cast<unsigned char*>(const_cast<char*>(body.data())), static_cast<long>(body_size)};
    ogg_page_checksum_set(&page);  // this writes only to the header
    if (!bytes.starts_with({reinterpret_cast<const char*>(header.data()), header_size})) fail("the file is damaged");
    return {.size = header_size + body_size,
            .lacing = bytes.substr(fixed_size, header_size - fixed_size),
            .body = body,
            .stream = static_cast<std::uint32_t>(ogg_page_serialno(&page)),
            .granule = ogg_page_granulepos(&page),
            .begins_stream = ogg_page_bos(&page) != 0,
            .ends_stream = ogg_page_eos(&page) != 0};
}

}  // namespace dogear
