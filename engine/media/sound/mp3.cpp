// Decodes MP3 with dr_mp3. Opening a file walks its packets (MPEG's "frames") without decoding them, which gives the
// length and an index to seek by. An encoder adds silence at both ends, and says how much in a LAME tag; that silence
// is left out, so that a loop has no gap.
#include <algorithm>
#include <array>

#include "media/bytes.hpp"
#include "media/sound/dr_libs.hpp"
#include "media/sound/formats.hpp"

namespace dogear {
namespace {

// A run of packets with the same rate. A file has more than one only if it was made by joining files.
struct Mp3Run {
    std::vector<std::string_view> packets;
    SoundFormat format;
    int packet_frames = 0;
    // What the decoder must know of the stream to accept a lone packet.
    std::array<drmp3_uint8, 4> header{};
    int free_format_bytes = 0;

    SoundFrames count() const { return std::ssize(packets); }
    std::string_view packet(SoundFrames index) const { return packets[static_cast<std::size_t>(index)]; }
};

int decode_mp3_packet(drmp3dec& decoder, std::string_view bytes, float* samples, drmp3dec_frame_info& found) {
    return drmp3dec_decode_frame(&decoder, reinterpret_cast<const drmp3_uint8*>(bytes.data()),
                                 static_cast<int>(bytes.size()), samples, &found);
}

// dr_mp3 believes in a packet only if others follow it without a break, so a tag would hide a short sound.
std::string_view before_trailing_tags(std::string_view bytes) {
    if (bytes.size() >= 128 && bytes.substr(bytes.size() - 128).starts_with("TAG")) bytes.remove_suffix(128);
    if (bytes.size() >= 32 && bytes.substr(bytes.size() - 32).starts_with("APETAGEX")) {
        const bool has_header = little_endian(bytes, bytes.size() - 12, 4) >> 31U != 0;
        const std::size_t size = little_endian(bytes, bytes.size() - 20, 4) + (has_header ? 32U : 0U);
        bytes.remove_suffix(std::min(size, bytes.size()));
    }
    return bytes;
}

// The size of the packet at the front of `bytes`, if it is a whole, ordinary layer 3 packet of this run, or else 0.
// dr_mp3 finds all other packets. It is not asked about these, because it drops one that is followed by junk.
std::size_t next_packet_size(const Mp3Run& run, std::string_view bytes) {
    constexpr std::array<std::array<int, 16>, 2> kilobits{
        {{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
         {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}}};
    if (bytes.size() < 4 || (run.header[1] & 6U) != 2) return 0;
    const std::uint32_t header = big_endian(bytes, 0, 3);
    if ((header & 0xFFFF0CU) != (0xFF0000U | run.header[1] * 256U | (run.header[2] & 0x0CU))) return 0;
    const int bits_a_second = 1000 * kilobits.at(run.packet_frames == 1152 ? 1 : 0).at(header >> 4U & 15U);
    const std::size_t size = run.packet_frames / 8 * bits_a_second / run.format.rate + (header >> 1U & 1U);
    return bits_a_second > 0 && size <= bytes.size() ? size : 0;
}

// Removes the next packet, and any junk before it, from the front of `bytes`. It begins a new run if it must.
std::string_view search_for_packet(drmp3dec& decoder, std::string_view& bytes, std::vector<Mp3Run>& runs) {
    drmp3dec_frame_info found{};
    decode_mp3_packet(decoder, bytes, nullptr, found);
    if (found.hz == 0) return bytes = {};
    std::string_view packet = bytes.substr(0, found.frame_bytes);
    bytes.remove_prefix(packet.size());
    const std::size_t start = packet.find({reinterpret_cast<const char*>(decoder.header), 4});
    if (start == std::string_view::npos) return {};  // it is damaged, so the decoder has forgotten it
    const int frames = found.layer == 1 ? 384 : found.layer == 3 && found.hz < 32'000 ? 576 : 1152;
    if (runs.empty() || runs.back().format.rate != found.hz || runs.back().packet_frames != frames)
        runs.push_back({{}, {1, found.hz}, frames, std::to_array(decoder.header), decoder.free_format_bytes});
    return packet.substr(start);
}

std::vector<Mp3Run> find_mp3_runs(std::string_view bytes) {
    std::vector<Mp3Run> runs;
    drmp3dec decoder{};
    while (!bytes.empty()) {
        std::string_view packet = bytes.substr(0, runs.empty() ? 0 : next_packet_size(runs.back(), bytes));
        bytes.remove_prefix(packet.size());
        if (packet.empty()) packet = search_for_packet(decoder, bytes, runs);
        if (packet.empty()) continue;
        runs.back().packets.push_back(packet);
        const bool is_mono = big_endian(packet, 3, 1) >> 6U == 3;
        if (!is_mono) runs.back().format.channels = 2;
    }
    return runs;
}

// What the first packet says, if it holds an encoder's notes in place of audio.
struct Mp3Notes {
    bool present = false;
    SoundFrames packets = 0;  // 0 if it is not given
    SoundFrames delay = 0;
    SoundFrames padding = 0;
};

Mp3Notes read_mp3_notes(std::string_view packet) {
    // The notes come after the header and the side information, which take at most 38 bytes.
    const std::string_view front = packet.substr(0, 42);
    std::size_t at = std::min(front.find("Xing"), front.find("Info"));
    if (at == std::string_view::npos || packet.size() < at + 12) return {front.find("VBRI") != std::string_view::npos};
    const std::uint32_t fields = big_endian(packet, at + 4, 4);
    Mp3Notes notes{true, (fields & 1U) != 0 ? big_endian(packet, at + 8, 4) : 0};
    at += 8;
    for (const auto& [field, size] : {std::pair{1U, 4U}, {2U, 4U}, {4U, 100U}, {8U, 4U}})
        at += (fields & field) != 0 ? size : 0;
    if (packet.size() < at + 24 || packet[at] == 0) return notes;
    constexpr SoundFrames decoder_delay = 529;
    const std::uint32_t silence = big_endian(packet, at + 21, 3);
    notes.delay = (silence >> 12U) + decoder_delay;
    notes.padding = std::max<SoundFrames>((silence & 0xFFFU) - decoder_delay, 0);
    return notes;
}

class Mp3Decoder : public SoundDecoder {
public:
    Mp3Decoder(Mp3Run run, bool is_whole_file) : run_(std::move(run)) {
        const Mp3Notes notes = read_mp3_notes(run_.packet(0));
        if (notes.present) run_.packets.erase(run_.packets.begin());
        delay_ = notes.delay;
        const bool cut_short = is_whole_file && run_.count() + 2 < notes.packets;
        const SoundFrames length = run_.count() * run_.packet_frames - delay_ - (cut_short ? 0 : notes.padding);
        describe({run_.format, std::max<SoundFrames>(length, 0), {}, cut_short});
        go_to(0);
    }

private:
    // A packet draws on up to 511 bytes of those before it, and its sound overlaps theirs. So decoding starts early.
    void go_to(SoundFrames frame) {
        constexpr std::size_t reservoir_size = 511;
        constexpr std::size_t longest_header = 38;
        next_packet_ = std::clamp<SoundFrames>((frame + delay_) / run_.packet_frames - 2, 0, run_.count());
        for (std::size_t reservoir = 0; reservoir < reservoir_size && next_packet_ > 0;)
            reservoir += std::max(run_.packet(--next_packet_).size(), longest_header + 1) - longest_header;
        unwanted_ = frame + delay_ - next_packet_ * run_.packet_frames;
        decoder_ = {};
        std::ranges::copy(run_.header, decoder_.header);
        decoder_.free_format_bytes = run_.free_format_bytes;
    }

    // A packet that cannot be decoded is silence, so that the rest keeps its place.
    std::span<const float> decode_packet() {
        const auto frames = static_cast<std::size_t>(run_.packet_frames);
        const std::span samples(block_.data(), frames * run_.format.channels);
        drmp3dec_frame_info found{};
        if (decode_mp3_packet(decoder_, run_.packet(next_packet_++), block_.data(), found) != run_.packet_frames) {
            std::ranges::fill(samples, 0.0F);
        } else if (found.channels < run_.format.channels) {
            for (std::size_t i = samples.size(); i-- > 0;) samples[i] = samples[i / 2];
        }
        return samples;
    }

    std::span<const float> next_block() override {
        while (next_packet_ < run_.count()) {
            const std::span<const float> samples = decode_packet();
            const SoundFrames dropped = std::min<SoundFrames>(unwanted_, run_.packet_frames);
            unwanted_ -= dropped;
            if (dropped < run_.packet_frames)
                return samples.subspan(static_cast<std::size_t>(dropped) * run_.format.channels);
        }
        return {};
    }

    SoundFrames seek_block(SoundFrames frame) override {
        go_to(frame);
        return frame;
    }

    Mp3Run run_;
    SoundFrames delay_ = 0;
    SoundFrames next_packet_ = 0;
    SoundFrames unwanted_ = 0;  // frames to decode and drop
    drmp3dec decoder_{};
    std::array<float, DRMP3_MAX_SAMPLES_PER_FRAME> block_{};
};

}  // namespace

std::unique_ptr<SoundDecoder> open_mp3(std::string_view bytes) {
    std::vector<Mp3Run> runs = find_mp3_runs(before_trailing_tags(bytes));
    if (runs.empty()) fail("it is not an Ogg, WAV, FLAC or MP3 sound, or it is damaged");
    std::vector<ChainLink> links;
    links.reserve(runs.size());
    for (Mp3Run& run : runs)
        links.emplace_back(
            [run = std::move(run), alone = runs.size() == 1] { return std::make_unique<Mp3Decoder>(run, alone); });
    return open_chain(std::move(links));
}

}  // namespace dogear
