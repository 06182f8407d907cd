// Reads WebP files with libwebp. Of an animation, it reads the first frame.
#include <webp/decode.h>
#include <webp/demux.h>

#include "base/owned.hpp"
#include "media/bytes.hpp"
#include "media/pictures/picture_reader.hpp"

namespace dogear {
namespace {

class WebpReader final : public PictureReader {
public:
    explicit WebpReader(std::string_view bytes)
        : data_{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()} {
        bytes_at(bytes, 8, little_endian(bytes, 4, 4));  // throws if the file is shorter than it says
        if (WebPInitDecoderConfig(&config_) == 0) fail("libwebp is not the version that the program was built for");
        read_features();
        require_picture_size(frame_.w, frame_.h);
        header.width = frame_.w;
        header.height = frame_.h;
        header.animated = config_.input.has_animation != 0;

        const Owned<WebPDemuxer, WebPDemuxDelete> chunks(WebPDemux(&data_));
        if (WebPChunkIterator exif; chunks && WebPDemuxGetChunk(chunks.get(), "EXIF", 1, &exif) != 0)
            header.orientation = exif_orientation({reinterpret_cast<const char*>(exif.chunk.bytes), exif.chunk.size});
        if (header.animated) choose_first_frame(chunks.get());
    }

    // libwebp decodes as far as its data goes, so it is shown a little more of the file until a band of rows is done.
    bool read_some(RowSink* sink) override {
        if (!decoder_) start(sink);
        const auto steps = static_cast<std::size_t>(1 + 2 * frame_.area() / band_pixels);
        const int band_end = rows_done_ + 1 + band_pixels / 2 / frame_.w;
        while (rows_done_ < band_end) {
            bytes_shown_ = std::min(data_.size, bytes_shown_ + data_.size / steps + 1);
            const VP8StatusCode status = WebPIUpdate(decoder_.get(), data_.bytes, bytes_shown_);
            if (status != VP8_STATUS_SUSPENDED || bytes_shown_ == data_.size) require_ok(status);
            if (sink != nullptr) put_new_rows(*sink);
            if (status == VP8_STATUS_OK) return true;
        }
        return false;
    }

private:
    static void require_ok(VP8StatusCode status) {
        if (status == VP8_STATUS_OUT_OF_MEMORY) fail("there is not enough memory to read it");
        if (status != VP8_STATUS_OK) fail("the file is damaged");
    }

    void read_features() {
        require_ok(WebPGetFeatures(data_.bytes, data_.size, &config_.input));
        frame_ = {0, 0, config_.input.width, config_.input.height};
    }

    // A frame is a picture of its own, which may cover only a part of the canvas.
    void choose_first_frame(const WebPDemuxer* chunks) {
        const Rect canvas = frame_;
        WebPIterator first;
        if (chunks == nullptr || WebPDemuxGetFrame(chunks, 1, &first) == 0) fail("the file is damaged");
        header.animated = first.num_frames > 1;
        data_ = first.fragment;
        read_features();
        frame_.x = first.x_offset;
        frame_.y = first.y_offset;
        if (frame_.intersection(canvas) != frame_) fail("the file is damaged");
        header.has_gaps = frame_ != canvas;
    }

    void start(RowSink* sink) {
        const bool has_alpha = config_.input.has_alpha != 0;
        layout_ = has_alpha ? PixelLayout::rgba : PixelLayout::bgrx;
        config_.output.colorspace = has_alpha ? MODE_RGBA : MODE_BGRA;
        config_.output.is_external_memory = 1;
        WebPRGBABuffer& output = config_.output.u.RGBA;
        output.stride = frame_.w * 4;
        output.size = static_cast<std::size_t>(output.stride) * (sink != nullptr ? frame_.h : 1);
        output.rgba = sink != nullptr && !header.has_gaps ? sink->memory_if_upright() : nullptr;
        if (output.rgba == nullptr) {
            own_pixels_.resize(output.size);
            output.rgba = own_pixels_.data();
        }
        if (sink == nullptr) {
            // To reach the last row it must read all the data, but it filters and converts none of the others.
            WebPDecoderOptions& options = config_.options;
            options.bypass_filtering = options.no_fancy_upsampling = options.use_cropping = 1;
            options.crop_top = frame_.h - 1;
            options.crop_width = frame_.w;
            options.crop_height = 1;
        }
        decoder_.reset(WebPIDecode(nullptr, 0, &config_));
        if (!decoder_) require_ok(VP8_STATUS_OUT_OF_MEMORY);
    }

    void put_new_rows(RowSink& sink) {
        int ready = 0;
        int stride = 0;
        const std::uint8_t* const pixels = WebPIDecGetRGB(decoder_.get(), &ready, nullptr, nullptr, &stride);
        for (; pixels != nullptr && rows_done_ < ready; ++rows_done_)
            sink.put(pixels + std::ptrdiff_t{stride} * rows_done_, layout_,
                     {frame_.x, frame_.y + rows_done_, frame_.w});
    }

    WebPData data_;  // the whole file, or an animation's first frame
    Rect frame_;
    WebPDecoderConfig config_{};
    PixelLayout layout_ = PixelLayout::bgrx;
    std::vector<std::uint8_t, PixelAllocator<std::uint8_t>> own_pixels_;  // used where the sink's memory cannot be
    Owned<WebPIDecoder, WebPIDelete> decoder_;
    std::size_t bytes_shown_ = 0;
    int rows_done_ = 0;
};

}  // namespace

std::unique_ptr<PictureReader> open_webp(std::string_view bytes) { return std::make_unique<WebpReader>(bytes); }

}  // namespace dogear
