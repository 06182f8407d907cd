// Decodes FLAC with dr_flac. The length in a file's header may be missing or wrong, and so may its seek table. But each
// block of audio says where in the sound it belongs, so the length is read from the last block, and a seek is a binary
// search for a block. dr_flac is shown a bare header, followed by the file from that block on.
#include <algorithm>
#include <bit>
#include <optional>

#include "base/owned.hpp"
#include "media/bytes.hpp"
#include "media/sound/dr_libs.hpp"
#include "media/sound/formats.hpp"

namespace dogear {
namespace {

// What the FLAC specification calls a frame.
struct FlacBlock {
    std::size_t at = 0;
    SoundFrames number = 0;  // of the block, or of its first frame if blocks vary in size
    SoundFrames frames = 0;
    bool varies = false;
};

unsigned flac_header_checksum(std::string_view header) {
    unsigned sum = 0;
    for (const char byte : header) {
        sum ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) sum = (sum << 1U ^ ((sum & 0x80U) != 0 ? 7U : 0U)) & 0xFFU;
    }
    return sum;
}

std::optional<FlacBlock> flac_block_at(std::string_view audio, std::size_t at) {
    std::size_t next = at;
    const auto take = [&]() -> unsigned { return next < audio.size() ? static_cast<unsigned char>(audio[next++]) : 0; };
    if (take() != 0xFF) return std::nullopt;
    const unsigned sync = take();
    const unsigned codes = take();
    const unsigned size_code = codes >> 4U;
    const unsigned rate_code = codes & 15U;
    if ((sync & 0xFEU) != 0xF8 || size_code == 0 || rate_code == 15 || (take() & 1U) != 0) return std::nullopt;

    // The number is coded as in UTF-8.
    const unsigned lead = take();
    const int ones = std::countl_one(static_cast<unsigned char>(lead));
    if (ones == 1 || ones == 8) return std::nullopt;
    FlacBlock block{.at = at, .number = lead & 0x7FU >> ones, .varies = (sync & 1U) != 0};
    for (int i = 1; i < ones; ++i) {
        const unsigned more = take();
        if (more >> 6U != 2) return std::nullopt;
        block.number = block.number * 64 + (more & 0x3FU);
    }

    if (size_code == 6 || size_code == 7) {
        const unsigned high = size_code == 7 ? take() : 0;
        block.frames = high * 256 + take() + 1;
    } else {
        block.frames = size_code == 1 ? 192 : (size_code < 6 ? 144 : 1) << size_code;
    }
    if (rate_code >= 12) take();
    if (rate_code >= 13) take();
    take();
    if (next == audio.size() || flac_header_checksum(audio.substr(at, next - at)) != 0) return std::nullopt;
    return block;
}

std::vector<std::string_view> flac_tags(std::string_view comments) {
    std::vector<std::string_view> tags;
    const auto take = [&] {
        const std::string_view text = comments.substr(4, little_endian(comments, 0, 4));
        comments.remove_prefix(4 + text.size());
        return text;
    };
    if (comments.size() >= 4) take();                                   // the encoder's name
    comments.remove_prefix(std::min<std::size_t>(4, comments.size()));  // the number of tags
    while (comments.size() > 4) tags.push_back(take());
    return tags;
}

class FlacDecoder : public SoundDecoder {
public:
    explicit FlacDecoder(std::string_view bytes) : header_(bytes_at(bytes, 0, 42)) {
        const std::uint32_t packed = big_endian(bytes, 18, 3);
        SoundInfo found{playable_format((packed >> 1U & 7U) + 1, packed >> 4U)};
        const SoundFrames stated = SoundFrames{big_endian(bytes, 21, 1) & 15U} << 32U | big_endian(bytes, 22, 4);
        header_[4] = '\x80';  // no more metadata follows
        channels_ = found.format.channels;

        audio_ = bytes.substr(4);
        for (bool last = false; !last;) {
            const std::uint32_t type = big_endian(audio_, 0, 1);
            const std::string_view body = bytes_at(audio_, 4, big_endian(audio_, 1, 3));
            constexpr std::uint32_t comments_type = 4;
            if ((type & 0x7FU) == comments_type) found.loop = loop_from_tags(flac_tags(body), found.format.rate);
            last = type >= 0x80;
            audio_.remove_prefix(4 + body.size());
        }
        if (audio_.empty() && stated > 0) fail("the file is cut short");
        if (!audio_.empty()) found.length = measure();
        found.cut_short = lost_end_ && found.length < stated;
        describe(found);
    }

private:
    SoundFrames measure() {
        while (!audio_.empty() && !flac_block_at(audio_, 0)) audio_.remove_prefix(1);  // a tagger may have left junk
        if (audio_.empty()) fail("the file is damaged");
        first_ = flac_block_at(audio_, 0).value_or(FlacBlock{});
        // Only a block that decodes is believed. A few may fail: the last may be cut, and audio can look like a header.
        int tries = 8;
        for (std::size_t at = audio_.size(); at-- > 0 && tries > 0;) {
            const std::optional<FlacBlock> block = block_at(at);
            if (!block) continue;
            start_at(at);
            if (!next_block().empty()) {
                start_at(0);
                return start_of(*block) + block->frames;
            }
            lost_end_ = true;
            --tries;
        }
        if (bits() > 24) fail("it has {} bits a sample, and a FLAC sound may have up to 24", bits());
        fail("the file is damaged");
    }

    std::uint32_t bits() const { return (big_endian(header_, 20, 2) >> 4U & 31U) + 1; }

    // To be told from audio that looks like one, a header must repeat the first block's rate and depth.
    std::optional<FlacBlock> block_at(std::size_t at) const {
        const std::optional<FlacBlock> block = flac_block_at(audio_, at);
        if (!block || block->number < first_.number) return std::nullopt;
        const bool is_alike = ((big_endian(audio_, at, 4) ^ big_endian(audio_, 0, 4)) & 0xFFFF0F0FU) == 0;
        return is_alike ? block : std::nullopt;
    }

    SoundFrames start_of(const FlacBlock& block) const {
        return (block.number - first_.number) * (first_.varies ? 1 : first_.frames);
    }

    void start_at(std::size_t at) {
        unread_header_ = header_;
        unread_audio_ = audio_.substr(at);
        const auto cannot_seek = [](void*, int, drflac_seek_origin) -> drflac_bool32 { return DRFLAC_FALSE; };
        flac_.reset(drflac_open(read_bytes, cannot_seek, this, nullptr));
    }

    static std::size_t read_bytes(void* to_self, void* to, std::size_t size) {
        auto& self = *static_cast<FlacDecoder*>(to_self);
        std::size_t filled = 0;
        for (std::string_view* part : {&self.unread_header_, &self.unread_audio_}) {
            const std::size_t copied = part->copy(static_cast<char*>(to) + filled, size - filled);
            part->remove_prefix(copied);
            filled += copied;
        }
        return filled;
    }

    std::span<const float> next_block() override {
        constexpr std::size_t frames = 1024;
        if (!flac_) return {};
        block_.resize(frames * channels_);
        const auto got = static_cast<std::size_t>(drflac_read_pcm_frames_f32(flac_.get(), frames, block_.data()));
        return {block_.data(), got * channels_};
    }

    SoundFrames seek_block(SoundFrames frame) override {
        FlacBlock best = first_;
        for (std::size_t low = 1, high = audio_.size(); low < high && start_of(best) + best.frames <= frame;) {
            const std::size_t middle = low + (high - low) / 2;
            std::optional<FlacBlock> block;
            for (std::size_t at = middle; at < high && !block; ++at) {
                if (audio_[at] == '\xFF') block = block_at(at);
            }
            if (block && start_of(*block) <= frame) {
                best = *block;
                low = best.at + 1;
            } else {
                high = middle;
            }
        }
        start_at(best.at);
        return start_of(best);
    }

    std::string header_;
    std::string_view audio_;
    std::size_t channels_ = 0;
    FlacBlock first_;
    bool lost_end_ = false;
    std::string_view unread_header_;
    std::string_view unread_audio_;
    Owned<drflac, drflac_close> flac_;
    std::vector<float> block_;
};

}  // namespace

std::unique_ptr<SoundDecoder> open_flac(std::string_view bytes) { return std::make_unique<FlacDecoder>(bytes); }

}  // namespace dogear
