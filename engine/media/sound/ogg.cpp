// Reads the Ogg container. A file is a chain of one or more links, each of which interleaves the pages of one or more
// streams. A link's first Vorbis or Opus stream is played; the others, such as cover art, are passed over.
#include <ogg/ogg.h>

#include <algorithm>
#include <array>

#include "media/bytes.hpp"
#include "media/sound/formats.hpp"

namespace dogear {
namespace {

struct OggPage {
    std::size_t size = 0;
    std::string_view body;
    std::uint32_t stream = 0;
    bool begins_stream = false;
    bool ends_stream = false;
};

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
    return {header_size + body_size, body, static_cast<std::uint32_t>(ogg_page_serialno(&page)),
            ogg_page_bos(&page) != 0, ogg_page_eos(&page) != 0};
}

// libvorbisfile can lose its way among the pages of other streams, so it is given a copy without them.
ChainLink link_of_pages(decltype(&open_vorbis) open, const std::vector<std::string_view>& pages) {
    const auto copy = std::make_shared<std::string>();
    for (const std::string_view page : pages) *copy += page;
    return [open, copy] {
        std::unique_ptr<SoundDecoder> decoder = open(*copy);
        decoder->hold(copy);
        return decoder;
    };
}

// Removes one link from the front of `bytes`.
ChainLink take_ogg_link(std::string_view& bytes) {
    decltype(&open_vorbis) open = nullptr;
    std::uint32_t sound_stream = 0;
    bool past_beginnings = false;
    bool sound_ended = false;
    std::vector<std::string_view> sound_pages;
    bool has_others = false;
    std::size_t size = 0;
    // Once the sound has ended, a tag may follow in place of a page.
    while (!sound_ended || bytes.substr(size).starts_with("OggS")) {
        const OggPage page = read_ogg_page(bytes.substr(size));
        if (page.begins_stream && past_beginnings) break;
        past_beginnings = !page.begins_stream;
        if (page.begins_stream && open == nullptr) {
            if (page.body.starts_with("\1vorbis")) open = open_vorbis;
            if (page.body.starts_with("OpusHead")) open = open_opus;
            sound_stream = page.stream;
        }
        if (past_beginnings && open == nullptr) break;
        if (open != nullptr && page.stream == sound_stream) {
            sound_pages.push_back(bytes.substr(size, page.size));
            sound_ended = page.ends_stream;
        } else {
            has_others = true;
        }
        size += page.size;
    }
    if (open == nullptr) fail("it holds neither Vorbis nor Opus");
    const std::string_view link = bytes.substr(0, size);
    bytes.remove_prefix(size);
    if (has_others) return link_of_pages(open, sound_pages);
    return [open, link] { return open(link); };
}

}  // namespace

std::unique_ptr<SoundDecoder> open_ogg(std::string_view bytes) {
    std::vector<ChainLink> links;
    while (bytes.starts_with("OggS")) links.push_back(take_ogg_link(bytes));
    return open_chain(std::move(links));
}

}  // namespace dogear
