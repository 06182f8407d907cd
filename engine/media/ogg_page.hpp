// Reads the pages of an Ogg file, which is the container of both sounds and videos.
#pragma once

#include <cstdint>
#include <string_view>

namespace dogear {

struct OggPage {
    std::size_t size = 0;
    // The size of each piece of the body, in one byte. A piece of less than 255 ends a packet.
    std::string_view lacing;
    std::string_view body;
    std::uint32_t stream = 0;
    std::int64_t granule = 0;  // the codec's time for the last packet that ends on this page, or -1
    bool begins_stream = false;
    bool ends_stream = false;
};

// Reads the page that the bytes begin with. Throws an Error if it is cut short or its checksum is wrong.
OggPage read_ogg_page(std::string_view bytes);

}  // namespace dogear
