// Reads the Ogg container. A file is a chain of one or more links, each of which interleaves the pages of one or more
// streams. A link's first Vorbis or Opus stream is played; the others, such as cover art, are passed over.
#include "base/diagnostic.hpp"
#include "media/ogg_page.hpp"
#include "media/sound/formats.hpp"

namespace dogear {
namespace {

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
