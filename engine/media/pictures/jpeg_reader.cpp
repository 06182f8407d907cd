// Reads JPEG files with libjpeg-turbo.
#include <cstdio>  // jpeglib.h needs FILE

// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "media/pictures/error_trap.hpp"
#include "media/pictures/picture_reader.hpp"

namespace dogear {
namespace {

class JpegReader final : public PictureReader {
public:
    JpegReader() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = &trap_;
        errors_.error_exit = on_error;
        errors_.emit_message = on_message;
    }
    ~JpegReader() override { jpeg_destroy_decompress(&jpeg_); }

    void read_header(std::string_view bytes) {
        trap_.run([&] {
            jpeg_create_decompress(&jpeg_);
            jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
            jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xFFFF);
            jpeg_read_header(&jpeg_, TRUE);
        });
        require_picture_size(jpeg_.image_width, jpeg_.image_height);
        header.width = static_cast<int>(jpeg_.image_width);
        header.height = static_cast<int>(jpeg_.image_height);
        for (jpeg_saved_marker_ptr marker = jpeg_.marker_list; marker != nullptr; marker = marker->next) {
            const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
            if (!data.starts_with(exif_prefix)) continue;
            header.orientation = exif_orientation(data);
            break;
        }
    }

    bool read_some(RowSink* sink) override {
        if (row_.empty()) start(sink != nullptr);
        if (gathering_scans_) {
            gather_scans();
            return !gathering_scans_ && sink == nullptr;
        }
        for (int done = 0; done < 2 * band_pixels; done += header.width) {
            if (jpeg_.output_scanline == jpeg_.output_height) {
                // This reads up to the end marker. What follows it, such as a motion photo's video, is ignored.
                if (jpeg_.buffered_image == FALSE) trap_.run([&] { jpeg_finish_decompress(&jpeg_); });
                return true;
            }
            const int y = static_cast<int>(jpeg_.output_scanline);
            JSAMPROW row = row_.data();
            trap_.run([&] { jpeg_read_scanlines(&jpeg_, &row, 1); });
            if (sink != nullptr) sink->put(row, layout_, {0, y, header.width});
        }
        return false;
    }

private:
    static void on_error(j_common_ptr jpeg) {
        ErrorTrap& trap = *static_cast<ErrorTrap*>(jpeg->client_data);
        std::array<char, JMSG_LENGTH_MAX> message{};
        jpeg->err->format_message(jpeg, message.data());
        switch (jpeg->err->msg_code) {
            case JWRN_JPEG_EOF: trap.escape("the file is cut short");
            case JERR_OUT_OF_MEMORY: trap.escape("there is not enough memory to read it");
            case JERR_BAD_PRECISION:
            case JERR_SOF_UNSUPPORTED: trap.escape("save it as an ordinary 8-bit JPEG", message.data());
            default: trap.escape("the file is damaged", message.data());
        }
    }

    // Where data is missing or corrupt, libjpeg only warns, and makes up pixels. Its other warnings are about harmless
    // quirks that cameras and editors have.
    static void on_message(j_common_ptr jpeg, int /*level*/) {
        const int code = jpeg->err->msg_code;
        if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)
            on_error(jpeg);
    }

    void start(bool wants_pixels) {
        if (jpeg_.out_color_space != JCS_CMYK)
            jpeg_.out_color_space = JCS_EXT_BGRX;
        else  // Adobe's programs store inks inverted, and so does all that writes their marker
            layout_ = jpeg_.saw_Adobe_marker != FALSE ? PixelLayout::inverted_cmyk : PixelLayout::cmyk;
        // At an eighth of the size all the data is still read, but each block of 64 pixels is only averaged.
        if (!wants_pixels) jpeg_.scale_denom = 8;
        trap_.run([&] {
            jpeg_.buffered_image = jpeg_has_multiple_scans(&jpeg_);
            jpeg_start_decompress(&jpeg_);
        });
        gathering_scans_ = jpeg_.buffered_image != FALSE;
        row_.resize(std::size_t{4} * jpeg_.output_width);
    }

    // No row of a progressive file is final until every scan is read. Left to itself, libjpeg would read them in one
    // go.
    void gather_scans() {
        trap_.run([&] {
            for (int done = 0; done < 4 * band_pixels && gathering_scans_; done += header.width * DCTSIZE)
                gathering_scans_ = jpeg_consume_input(&jpeg_) != JPEG_REACHED_EOI;
            if (!gathering_scans_) jpeg_start_output(&jpeg_, jpeg_.input_scan_number);
        });
    }

    ErrorTrap trap_;
    jpeg_error_mgr errors_{};
    jpeg_decompress_struct jpeg_{};
    PixelLayout layout_ = PixelLayout::bgrx;
    std::vector<std::uint8_t> row_;  // empty until decoding starts
    bool gathering_scans_ = false;
};

}  // namespace

std::unique_ptr<PictureReader> open_jpeg(std::string_view bytes) {
    auto reader = std::make_unique<JpegReader>();
    reader->read_header(bytes);
    return reader;
}

}  // namespace dogear
