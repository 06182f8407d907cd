// Decodes Ogg Opus with opusfile, which gives 48,000 frames a second and mixes surround sound down to stereo.
#include <opusfile.h>

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/owned.hpp"
#include "media/sound/formats.hpp"

namespace dogear {
namespace {

class OggOpusDecoder : public SoundDecoder {
public:
    explicit OggOpusDecoder(std::string_view bytes) {
        int error = 0;
        file_.reset(op_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), &error));
        if (error == OP_EIMPL) fail("its channels are not mono, stereo or surround sound");
        if (!file_) fail("the file is damaged");
        const SoundFormat format{std::min(op_channel_count(file_.get(), 0), 2), 48'000};
        describe({format, op_pcm_total(file_.get(), 0), loop_from_comments(*op_tags(file_.get(), 0), format.rate)});
    }

private:
    std::span<const float> next_block() override {
        constexpr int room = 2 * 2880;
        const int channels = info().format.channels;
        block_.resize(room);
        int frames = OP_HOLE;
        while (frames == OP_HOLE) {
            frames = channels == 1 ? op_read_float(file_.get(), block_.data(), room, nullptr)
                                   : op_read_float_stereo(file_.get(), block_.data(), room);
        }
        return {block_.data(), static_cast<std::size_t>(std::max(frames, 0)) * channels};
    }

    SoundFrames seek_block(SoundFrames frame) override {
        // The decoder settles only gradually. opusfile allows it 80 ms, which can leave a click at a loop's seam.
        constexpr SoundFrames settling_frames = 9600;
        const SoundFrames early = std::max<SoundFrames>(frame - settling_frames, 0);
        op_pcm_seek(file_.get(), early);
        return early;
    }

    Owned<OggOpusFile, op_free> file_;
    std::vector<float> block_;
};

}  // namespace

std::unique_ptr<SoundDecoder> open_opus(std::string_view bytes) { return std::make_unique<OggOpusDecoder>(bytes); }

}  // namespace dogear
