// Writes PNG files with libpng. The settings favour speed, since a save's thumbnail is encoded during play.
#include <png.h>
#include <zlib.h>

#include "media/pictures/error_trap.hpp"
#include "media/pictures/image_files.hpp"

namespace dogear {
namespace {

class PngWriter {
public:
    PngWriter() = default;
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;
    ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

    std::string write(const Image& image, bool with_alpha) {
        trap_.run([&] {
            png_ = png_create_write_struct(PNG_LIBPNG_VER_STRING, &trap_, on_error,
                                           [](png_structp /*png*/, const char* /*warning*/) {});
            info_ = png_create_info_struct(png_);
            if (info_ == nullptr) trap_.escape("there is not enough memory to write a PNG");
            png_set_write_fn(png_, this, on_write, [](png_structp /*png*/) {});
            png_set_IHDR(png_, info_, image.width, image.height, 8,
                         with_alpha ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                         PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
            png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_PAETH);
            png_set_compression_strategy(png_, Z_RLE);
            png_write_info(png_, info_);
        });
        std::vector<std::uint8_t> row(image.pitch());
        for (int y = 0; y < image.height; ++y) {
            convert_row(image.row(y), image.width, with_alpha, row.data());
            trap_.run([&] { png_write_row(png_, row.data()); });
        }
        trap_.run([&] { png_write_end(png_, nullptr); });
        return std::move(file_);
    }

private:
    static void on_error(png_structp png, const char* message) {
        static_cast<ErrorTrap*>(png_get_error_ptr(png))->escape("the PNG cannot be written", message);
    }
    static void on_write(png_structp png, png_bytep data, std::size_t size) {
        PngWriter& writer = *static_cast<PngWriter*>(png_get_io_ptr(png));
        if (!writer.append(data, size)) writer.trap_.escape("there is not enough memory to write a PNG");
    }

    // No exception may pass through libpng.
    bool append(const std::uint8_t* data, std::size_t size) {
        try {
            file_.append(reinterpret_cast<const char*>(data), size);
            return true;
        } catch (const std::bad_alloc&) {
            return false;
        }
    }

    // A PNG's alpha is not premultiplied. Without alpha, the picture is as it would look over black.
    static void convert_row(const std::uint32_t* pixels, int count, bool with_alpha, std::uint8_t* to) {
        for (int x = 0; x < count; ++x) {
            const std::uint32_t pixel = pixels[x];
            const std::uint32_t alpha = with_alpha ? pixel >> 24U : 255;
            const auto channel = [&](unsigned shift) {
                const std::uint32_t value = pixel >> shift & 0xFFU;
                if (alpha == 255 || alpha == 0) return static_cast<std::uint8_t>(value);
                return static_cast<std::uint8_t>(std::min(255U, (value * 255 + alpha / 2) / alpha));
            };
            *to++ = channel(16);
            *to++ = channel(8);
            *to++ = channel(0);
            if (with_alpha) *to++ = static_cast<std::uint8_t>(alpha);
        }
    }

    ErrorTrap trap_;
    png_structp png_ = nullptr;
    png_infop info_ = nullptr;
    std::string file_;
};

}  // namespace

std::string encode_png(const Image& image) { return PngWriter().write(image, false); }
std::string encode_png_with_alpha(const Image& image) { return PngWriter().write(image, true); }

}  // namespace dogear
