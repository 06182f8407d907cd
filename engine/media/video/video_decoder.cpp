#include "media/video/video_decoder.hpp"

#include <theora/theoradec.h>

#include <array>
#include <cstring>
#include <optional>
#include <span>
#include <utility>

#include "base/owned.hpp"
#include "base/text.hpp"
#include "media/ogg_page.hpp"
#include "media/sound/sound_decoder.hpp"

namespace dogear {
namespace {

constexpr std::string_view theora_signature = "\x80theora";

ogg_packet ogg_packet_of(std::string& data, std::size_t offset, std::size_t size) {
    ogg_packet packet{};
    packet.packet = reinterpret_cast<unsigned char*>(data.data() + offset);
    packet.bytes = static_cast<long>(size);
    packet.b_o_s = offset == 0 ? 1 : 0;
    packet.granulepos = -1;
    return packet;
}

// Eight samples at once. Every compiler that builds Dogear turns these into the processor's vector instructions.
using EightBytes = std::uint8_t __attribute__((vector_size(8)));
using EightSamples = std::int16_t __attribute__((vector_size(16)));

template <std::size_t Step>
EightSamples eight_samples(const std::uint8_t* row, std::size_t x) {
    EightBytes bytes{};
    std::memcpy(&bytes, row + x / Step, sizeof bytes / Step);
    const EightSamples samples = __builtin_convertvector(bytes, EightSamples);
    return Step == 1 ? samples : __builtin_shufflevector(samples, samples, 0, 0, 1, 1, 2, 2, 3, 3);
}

EightSamples levels_of(EightSamples thirty_seconds) {
    const EightSamples levels = thirty_seconds >> 5;
    return ((levels & (levels > 0)) | (levels > 255)) & 255;
}

// Theora's colours are those of ITU-R BT.601, with luma from 16 to 235. The sums are in 32nds of a level, so that they
// fit in 16 bits. A row's length is a multiple of 16.
template <std::size_t ChromaStep>
void convert_row(const std::uint8_t* lumas, const std::uint8_t* blues, const std::uint8_t* reds,
                 std::span<std::uint32_t> to) {
    for (std::size_t x = 0; x < to.size(); x += 8) {
        const EightSamples luma = eight_samples<1>(lumas, x) - 16;
        const EightSamples blue = eight_samples<ChromaStep>(blues, x) - 128;
        const EightSamples red = eight_samples<ChromaStep>(reds, x) - 128;
        const EightSamples grey = luma * 37 + (luma >> 2) + 16;
        const EightSamples low = levels_of(grey + (blue * 129 >> 1)) | levels_of(grey - (blue * 25 >> 1) - red * 26)
                                                                           << 8;
        const EightSamples high = levels_of(grey + red * 51) - 256;  // which sets the alpha byte
        const std::array<EightSamples, 2> pixels{__builtin_shufflevector(low, high, 0, 8, 1, 9, 2, 10, 3, 11),
                                                 __builtin_shufflevector(low, high, 4, 12, 5, 13, 6, 14, 7, 15)};
        std::memcpy(&to[x], pixels.data(), sizeof pixels);
    }
}

}  // namespace

struct VideoDecoder::Codec {
    th_info header{};
    th_comment comments{};
    Owned<th_comment, th_comment_clear> owned_comments{&comments};
    Owned<th_setup_info, th_setup_free> tables;
    Owned<th_dec_ctx, th_decode_free> decoder;
    int headers_left = 3;
};

bool is_video(std::string_view bytes) {
    constexpr std::size_t first_pages = 2048;  // each stream begins with one small page
    return bytes.starts_with("OggS") && contains_text(bytes.substr(0, first_pages), theora_signature);
}

double checked_video_seconds(std::string_view bytes) {
    const VideoInfo info = VideoDecoder(bytes).info();
    return info.has_sound ? std::max(info.seconds, open_sound(bytes)->info().seconds()) : info.seconds;
}

VideoDecoder::VideoDecoder(std::string_view bytes) : codec_(std::make_unique<Codec>()) {
    if (!is_video(bytes)) fail("it is not an Ogg Theora video");
    th_info_init(&codec_->header);
    read_pages(bytes);
    if (packets_.empty()) fail("it has no frames");
    const th_info& header = codec_->header;
    if (std::min(header.pic_width, header.pic_height) == 0) fail("it has no pixels");
    if (std::max(header.frame_width, header.frame_height) > std::uint32_t{limit::video_side}) {
        fail("it is {} by {} pixels, and a video's limit is {} on a side", header.frame_width, header.frame_height,
             limit::video_side);
    }
    info_.width = static_cast<int>(header.pic_width);
    info_.height = static_cast<int>(header.pic_height);
    if (header.aspect_numerator > 0 && header.aspect_denominator > 0)
        info_.pixel_aspect = std::clamp(1.0 * header.aspect_numerator / header.aspect_denominator, 0.1, 10.0);
    frames_per_second_ = 1.0 * header.fps_numerator / header.fps_denominator;
    keep_playable_packets();
    if (info_.seconds > limit::video_hours * 3600) fail("it lasts more than {} hours", limit::video_hours);
}

VideoDecoder::~VideoDecoder() = default;

void VideoDecoder::read_pages(std::string_view bytes) {
    std::optional<std::uint32_t> stream;
    bool past_beginnings = false;
    bool ended = false;
    std::size_t packet_start = 0;
    data_.reserve(bytes.size());
    // Once the pictures have ended, a tag may follow in place of a page.
    while (!bytes.empty() && (!ended || bytes.starts_with("OggS"))) {
        const OggPage page = read_ogg_page(bytes);
        bytes.remove_prefix(page.size);
        if (page.begins_stream && past_beginnings) fail("it is several files joined end to end; encode them as one");
        past_beginnings = !page.begins_stream;
        if (page.begins_stream) {
            if (!stream && page.body.starts_with(theora_signature)) stream = page.stream;
            if (page.body.starts_with("\1vorbis") || page.body.starts_with("OpusHead")) info_.has_sound = true;
            if (page.body.starts_with("\177FLAC") || page.body.starts_with("Speex"))
                fail("its sound must be Vorbis or Opus");
        }
        if (page.stream != stream) continue;
        ended = page.ends_stream;
        const std::size_t first = packets_.size();
        std::string_view body = page.body;
        for (const char lacing : page.lacing) {
            const auto size = static_cast<unsigned char>(lacing);
            data_ += body.substr(0, size);
            body.remove_prefix(size);
            if (size < 255) end_packet(std::exchange(packet_start, data_.size()));
        }
        number_packets(first, page.granule);
    }
    if (!ended) fail("the file is cut short");
}

void VideoDecoder::end_packet(std::size_t offset) {
    const std::size_t size = data_.size() - offset;
    if (codec_->headers_left == 0) {
        packets_.push_back({offset, size});
        return;
    }
    ogg_packet packet = ogg_packet_of(data_, offset, size);
    th_setup_info* tables = codec_->tables.release();
    const int result = th_decode_headerin(&codec_->header, &codec_->comments, &tables, &packet);
    codec_->tables.reset(tables);
    if (result <= 0) fail("the file is damaged");
    --codec_->headers_left;
}

// A page gives the time of its last packet, as that of a keyframe and a count since. Some encoders leave out frames
// that repeat, so packets cannot simply be counted.
void VideoDecoder::number_packets(std::size_t first, std::int64_t granule) {
    constexpr std::uint64_t impossible = std::uint64_t{1} << 40U;
    const auto shift = static_cast<unsigned>(codec_->header.keyframe_granule_shift);
    const auto bits = static_cast<std::uint64_t>(std::max<std::int64_t>(granule, 0));
    const auto last =
        static_cast<std::int64_t>(std::min((bits >> shift) + (bits & ((std::uint64_t{1} << shift) - 1)), impossible));
    for (std::size_t i = first; i < packets_.size(); ++i) {
        const std::int64_t stated = last - static_cast<std::int64_t>(packets_.size() - 1 - i);
        packets_[i].number = i == 0 ? stated : std::max(stated, packets_[i - 1].number + 1);
    }
}

// An empty packet repeats a frame. A file that was cut from a longer one may not begin with a keyframe.
void VideoDecoder::keep_playable_packets() {
    const std::int64_t start = packets_.front().number;
    info_.seconds = static_cast<double>(packets_.back().number + 1 - start) / frames_per_second_;
    std::vector<Packet> kept;
    for (const Packet& packet : packets_) {
        ogg_packet bytes = ogg_packet_of(data_, packet.offset, packet.size);
        const int is_key = packet.size > 0 ? th_packet_iskeyframe(&bytes) : -1;
        if (is_key < 0 || (is_key == 0 && kept.empty())) continue;
        kept.push_back(
            {packet.offset, packet.size, packet.number - start, is_key > 0 ? kept.size() : kept.back().keyframe});
    }
    if (kept.empty()) fail("it has no frames");
    packets_ = std::move(kept);
}

std::size_t VideoDecoder::frame_at(double seconds) const {
    const double number = seconds * frames_per_second_ + 1e-6;
    const auto after = std::ranges::upper_bound(packets_, number, {},
                                                [](const Packet& one) { return static_cast<double>(one.number); });
    return after == packets_.begin() ? 0 : static_cast<std::size_t>(after - packets_.begin() - 1);
}

double VideoDecoder::end_of(std::size_t frame) const {
    return frame + 1 < packets_.size() ? static_cast<double>(packets_[frame + 1].number) / frames_per_second_
                                       : info_.seconds;
}

bool VideoDecoder::step_toward(std::size_t frame) {
    if (next_ == frame + 1) return true;
    if (!codec_->decoder) codec_->decoder.reset(th_decode_alloc(&codec_->header, codec_->tables.get()));
    if (!codec_->decoder) fail("the file is damaged");
    const std::size_t keyframe = packets_.at(frame).keyframe;
    if (next_ < keyframe || next_ > frame) next_ = keyframe;
    ogg_packet packet = ogg_packet_of(data_, packets_[next_].offset, packets_[next_].size);
    if (th_decode_packetin(codec_->decoder.get(), &packet, nullptr) < 0) fail("the file is damaged");
    return next_++ == frame;
}

Image VideoDecoder::image() {
    std::array<th_img_plane, 3> planes{};
    th_decode_ycbcr_out(codec_->decoder.get(), planes.data());
    const th_info& header = codec_->header;
    // Colour may have half the resolution of brightness, across or both ways.
    const auto convert = header.pixel_fmt == TH_PF_444 ? convert_row<1> : convert_row<2>;
    const unsigned halved_down = header.pixel_fmt == TH_PF_420 ? 1 : 0;
    Image image(info_.width, info_.height);
    image.opaque = true;
    std::vector<std::uint32_t> row(header.frame_width);
    for (unsigned y = 0; y < header.pic_height; ++y) {
        const auto row_of = [&](const th_img_plane& plane, unsigned halved) {
            return plane.data + static_cast<std::ptrdiff_t>((header.pic_y + y) >> halved) * plane.stride;
        };
        convert(row_of(planes[0], 0), row_of(planes[1], halved_down), row_of(planes[2], halved_down), row);
        std::copy_n(&row[header.pic_x], header.pic_width, image.row(static_cast<int>(y)));
    }
    return image;
}

}  // namespace dogear
