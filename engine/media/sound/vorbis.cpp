// Decodes Ogg Vorbis with libvorbisfile.
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>

#include "base/diagnostic.hpp"
#include "base/owned.hpp"
#include "media/sound/formats.hpp"

namespace dogear {
namespace {

// For each number of channels, the Vorbis channel that goes in each place of WAV's order.
constexpr std::array<std::array<int, 8>, 9> vorbis_channel_order{{{},
                                                                  {0},
                                                                  {0, 1},
                                                                  {0, 2, 1},
                                                                  {0, 1, 2, 3},
                                                                  {0, 2, 1, 3, 4},
                                                                  {0, 2, 1, 5, 3, 4},
                                                                  {0, 2, 1, 6, 5, 3, 4},
                                                                  {0, 2, 1, 7, 5, 6, 3, 4}}};

class VorbisDecoder : public SoundDecoder {
public:
    explicit VorbisDecoder(std::string_view bytes) : bytes_(bytes) {
        if (ov_open_callbacks(this, &file_, nullptr, 0, {read_bytes, seek_bytes, nullptr, tell_bytes}) != 0)
            fail("the file is damaged");
        opened_.reset(&file_);
        const SoundFormat format = playable_format(ov_info(&file_, 0)->channels, ov_info(&file_, 0)->rate);
        describe({format, ov_pcm_total(&file_, 0), loop_from_comments(*ov_comment(&file_, 0), format.rate)});
    }

private:
    static std::size_t read_bytes(void* to, std::size_t size, std::size_t count, void* self) {
        auto& decoder = *static_cast<VorbisDecoder*>(self);
        const std::size_t copied = decoder.bytes_.copy(static_cast<char*>(to), size * count, decoder.at_);
        decoder.at_ += copied;
        return copied / size;
    }
    static int seek_bytes(void* self, ogg_int64_t offset, int from) {
        auto& decoder = *static_cast<VorbisDecoder*>(self);
        if (from != SEEK_SET)
            offset += static_cast<ogg_int64_t>(from == SEEK_CUR ? decoder.at_ : decoder.bytes_.size());
        if (offset < 0 || offset > std::ssize(decoder.bytes_)) return -1;
        decoder.at_ = static_cast<std::size_t>(offset);
        return 0;
    }
    static long tell_bytes(void* self) { return static_cast<long>(static_cast<VorbisDecoder*>(self)->at_); }

    std::span<const float> next_block() override {
        float** planes = nullptr;
        int link = 0;
        long frames = OV_HOLE;
        while (frames == OV_HOLE) frames = ov_read_float(&file_, &planes, 1024, &link);
        if (frames <= 0 || link != 0) return {};
        const auto channels = static_cast<std::size_t>(info().format.channels);
        block_.resize(frames * channels);
        for (std::size_t channel = 0; channel < channels; ++channel) {
            const float* plane = planes[vorbis_channel_order.at(channels)[channel]];
            for (long i = 0; i < frames; ++i) block_[i * channels + channel] = plane[i];
        }
        return block_;
    }

    SoundFrames seek_block(SoundFrames frame) override {
        ov_pcm_seek(&file_, frame);  // after a failure, reading finds the end
        return frame;
    }

    std::string_view bytes_;
    std::size_t at_ = 0;
    OggVorbis_File file_{};
    Owned<OggVorbis_File, ov_clear> opened_;
    std::vector<float> block_;
};

}  // namespace

std::unique_ptr<SoundDecoder> open_vorbis(std::string_view bytes) { return std::make_unique<VorbisDecoder>(bytes); }

}  // namespace dogear
