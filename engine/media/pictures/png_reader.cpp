// Reads PNG files with libpng.
#include <png.h>

#include <cstring>

#include "media/bytes.hpp"
#include "media/pictures/error_trap.hpp"
#include "media/pictures/picture_reader.hpp"

namespace dogear {
namespace {

class PngReader final : public PictureReader {
public:
    explicit PngReader(std::string_view bytes) : unread_(bytes) {}
    ~PngReader() override { png_destroy_read_struct(&png_, &info_, nullptr); }

    void read_header() {
        read_chunks_that_libpng_skips();
        trap_.run([&] {
            png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning);
            info_ = png_create_info_struct(png_);
            if (info_ == nullptr) trap_.escape("there is not enough memory to read it");
            png_set_read_fn(png_, this, on_read);
            // Skip text, colour profiles and the like, however large they are.
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            png_set_chunk_malloc_max(png_, 0);
            png_set_check_for_invalid_index(png_, 0);
#ifdef PNG_IGNORE_ADLER32
            png_set_option(png_, PNG_IGNORE_ADLER32, PNG_OPTION_ON);  // each chunk's CRC covers the same data
#endif
            png_read_info(png_, info_);
        });
        require_picture_size(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
        header.width = static_cast<int>(png_get_image_width(png_, info_));
        header.height = static_cast<int>(png_get_image_height(png_, info_));
        interlaced_ = png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
        read_palette();
    }

    bool read_some(RowSink* sink) override {
        if (!started_) start(sink != nullptr);
        for (int done = 0; done < band_pixels;) {
            const PixelRun run = next_run();
            if (run.count == 0) {
                trap_.run([&] { png_read_end(png_, nullptr); });
                return true;
            }
            trap_.run([&] { png_read_row(png_, sink != nullptr ? row_.data() : nullptr, nullptr); });
            if (sink != nullptr) sink->put(row_.data(), layout_, run);
            done += run.count;
        }
        return false;
    }

private:
    static PngReader& owner(png_structp png) { return *static_cast<PngReader*>(png_get_error_ptr(png)); }
    static void on_error(png_structp png, const char* message) {
        owner(png).trap_.escape("the file is damaged", message);
    }
    // libpng drops a damaged tRNS chunk with only a warning, which would leave the picture opaque.
    static void on_warning(png_structp png, const char* message) {
        if (std::strcmp(message, "tRNS: CRC error") == 0) on_error(png, message);
    }
    static void on_read(png_structp png, png_bytep into, std::size_t size) {
        PngReader& reader = owner(png);
        if (size > reader.unread_.size()) reader.trap_.escape("the file is cut short");
        std::memcpy(into, reader.unread_.data(), size);
        reader.unread_.remove_prefix(size);
    }

    // libpng knows nothing of animation, and would find an eXIf chunk that follows the pixels only after decoding them.
    void read_chunks_that_libpng_skips() {
        constexpr std::size_t signature = 8;
        constexpr std::size_t framing = 12;  // a chunk's length, type and CRC
        for (std::string_view rest = unread_.substr(std::min(signature, unread_.size())); rest.size() >= framing;) {
            const std::size_t length = big_endian(rest, 0, 4);
            const std::string_view type = rest.substr(4, 4);
            if (length > rest.size() - framing || type == "IEND") return;
            if (type == "eXIf") header.orientation = exif_orientation(rest.substr(8, length));
            if (type == "acTL" && length >= 4) header.animated = big_endian(rest, 8, 4) > 1;
            rest.remove_prefix(framing + length);
        }
    }

    // Grey of up to 8 bits is given a palette too, so that it also takes one byte a pixel.
    void read_palette() {
        const int type = png_get_color_type(png_, info_);
        const unsigned depth = png_get_bit_depth(png_, info_);
        if (type != PNG_COLOR_TYPE_PALETTE && (type != PNG_COLOR_TYPE_GRAY || depth > 8)) return;
        header.palette.assign(256, opaque_black);
        png_bytep alphas = nullptr;
        int alpha_count = 0;
        png_color_16p transparent = nullptr;
        png_get_tRNS(png_, info_, &alphas, &alpha_count, &transparent);
        if (type == PNG_COLOR_TYPE_GRAY) {
            const unsigned white = (1U << depth) - 1;
            for (unsigned level = 0; level <= white; ++level) {
                const unsigned grey = level * 255 / white;
                header.palette[level] = premultiplied(grey, grey, grey, 255);
            }
            if (transparent != nullptr) header.palette[transparent->gray & white] = 0;
            return;
        }
        png_colorp colours = nullptr;
        int count = 0;
        png_get_PLTE(png_, info_, &colours, &count);
        for (int i = 0; i < count; ++i) {
            const png_color& colour = colours[i];
            header.palette[i] = premultiplied(colour.red, colour.green, colour.blue, i < alpha_count ? alphas[i] : 255);
        }
    }

    void start(bool wants_pixels) {
        started_ = true;
        trap_.run([&] {
            if (wants_pixels && header.palette.empty()) {
                png_set_expand(png_);
                png_set_scale_16(png_);
                png_set_gray_to_rgb(png_);
            } else if (wants_pixels) {
                png_set_packing(png_);
            }
            png_read_update_info(png_, info_);
        });
        if (header.palette.empty()) layout_ = png_get_channels(png_, info_) == 4 ? PixelLayout::rgba : PixelLayout::rgb;
        row_.resize(png_get_rowbytes(png_, info_));
    }

    // Where the file's next row belongs, or an empty run after the last. An interlaced file holds seven sparse
    // pictures, one after another, and omits those that have no pixels.
    PixelRun next_run() {
        if (!interlaced_) return next_row_ < header.height ? PixelRun{0, next_row_++, header.width} : PixelRun{};
        for (; pass_ < PNG_INTERLACE_ADAM7_PASSES; ++pass_, next_row_ = 0) {
            const int count = PNG_PASS_COLS(header.width, pass_);
            if (count == 0 || next_row_ >= PNG_PASS_ROWS(header.height, pass_)) continue;
            const int y = PNG_ROW_FROM_PASS_ROW(next_row_, pass_);
            ++next_row_;
            return {PNG_PASS_START_COL(pass_), y, count, PNG_PASS_COL_OFFSET(pass_)};
        }
        return {};
    }

    std::string_view unread_;
    ErrorTrap trap_;
    png_structp png_ = nullptr;
    png_infop info_ = nullptr;
    PixelLayout layout_ = PixelLayout::indexed;
    std::vector<std::uint8_t> row_;
    bool interlaced_ = false;
    bool started_ = false;
    int pass_ = 0;
    int next_row_ = 0;  // within the pass
};

}  // namespace

std::unique_ptr<PictureReader> open_png(std::string_view bytes) {
    // An absurd size is named as such, before libpng calls it damage.
    if (bytes_at(bytes, 12, 4) == "IHDR") require_picture_size(big_endian(bytes, 16, 4), big_endian(bytes, 20, 4));
    auto reader = std::make_unique<PngReader>(bytes);
    reader->read_header();
    return reader;
}

}  // namespace dogear
