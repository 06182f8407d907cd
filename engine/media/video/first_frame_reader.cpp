// Reads a video's first frame as a picture, for whatever needs its size or cannot show it moving.
#include "media/pictures/picture_reader.hpp"
#include "media/video/video_decoder.hpp"

namespace dogear {
namespace {

class FirstFrameReader final : public PictureReader {
public:
    explicit FirstFrameReader(std::string_view bytes) : video_(bytes) {
        header.width = video_.info().width;
        header.height = video_.info().height;
        header.animated = true;
    }

    bool read_some(RowSink* sink) override {
        video_.step_toward(0);
        if (sink == nullptr) return true;
        const Image image = video_.image();
        for (int y = 0; y < image.height; ++y)
            sink->put(reinterpret_cast<const std::uint8_t*>(image.row(y)), PixelLayout::bgrx, {0, y, image.width});
        return true;
    }

private:
    VideoDecoder video_;
};

}  // namespace

std::unique_ptr<PictureReader> open_first_frame(std::string_view bytes) {
    return std::make_unique<FirstFrameReader>(bytes);
}

}  // namespace dogear
