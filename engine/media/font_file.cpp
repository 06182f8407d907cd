#include "media/font_file.hpp"

#include "media/bytes.hpp"

namespace dogear {

void require_font(std::string_view bytes) {
    if (bytes.starts_with("ttcf")) return;
    if (!bytes.starts_with(std::string_view("\0\1\0\0", 4)) && !bytes.starts_with("OTTO") && !bytes.starts_with("true"))
        fail("it is not a TrueType or OpenType font");
    for (std::size_t table = 0; table < big_endian(bytes, 4, 2); ++table)
        bytes_at(bytes, big_endian(bytes, 20 + 16 * table, 4), big_endian(bytes, 24 + 16 * table, 4));
}

}  // namespace dogear
