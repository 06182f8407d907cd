#include "media/picture_files.hpp"

#include <png.h>
#include <webp/encode.h>
#include <webp/mux.h>

#include <cstdio>
#include <cstdlib>
#include <random>

// clang-format off
#include <jpeglib.h>
// clang-format on

namespace dogear {
namespace {

std::vector<std::uint8_t> sample_bytes(const PictureSamples& samples, int depth = 8) {
    std::vector<std::uint8_t> bytes;
    for (const unsigned value : samples.values) {
        if (depth == 16) bytes.push_back(static_cast<std::uint8_t>(value >> 8U));
        bytes.push_back(static_cast<std::uint8_t>(value));
    }
    return bytes;
}

png_structp png_writer_into(std::string& file) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    const auto append = [](png_structp writer, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(reinterpret_cast<char*>(data), size);
    };
    png_set_write_fn(png, &file, append, [](png_structp /*writer*/) {});
    return png;
}

WebPData as_webp_data(const std::string& bytes) {
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

std::string assembled_webp(WebPMux* mux) {
    WebPData data{};
    WebPMuxAssemble(mux, &data);
    std::string file(reinterpret_cast<const char*>(data.bytes), data.size);
    WebPDataClear(&data);
    WebPMuxDelete(mux);
    return file;
}

}  // namespace

PictureSamples random_samples(int width, int height, int channels, int depth, unsigned seed) {
    PictureSamples samples{width, height, channels};
    std::mt19937 random(seed);
    samples.values.resize(static_cast<std::size_t>(width) * height * channels);
    for (unsigned& value : samples.values) value = random() % (1U << depth);
    return samples;
}

PictureSamples quartered_samples(int width, int height, const std::vector<std::vector<unsigned>>& colours) {
    PictureSamples samples{width, height, static_cast<int>(colours[0].size())};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const std::vector<unsigned>& colour = colours[2 * (2 * y / height) + 2 * x / width];
            samples.values.insert(samples.values.end(), colour.begin(), colour.end());
        }
    }
    return samples;
}

std::string png_file(const PictureSamples& samples, const PngOptions& options) {
    std::string file;
    png_structp png = png_writer_into(file);
    png_infop info = png_create_info_struct(png);
    png_set_IHDR(png, info, samples.width, samples.height, options.depth, options.colour_type,
                 options.interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
    const std::vector<std::uint8_t> palette = sample_bytes(options.palette);
    if (!palette.empty())
        png_set_PLTE(png, info, reinterpret_cast<const png_color*>(palette.data()), options.palette.width);
    if (!options.palette_alpha.empty())
        png_set_tRNS(png, info, options.palette_alpha.data(), static_cast<int>(options.palette_alpha.size()), nullptr);
    if (!options.transparent.empty()) {
        const auto part = [&](std::size_t i) {
            return static_cast<png_uint_16>(options.transparent[i % options.transparent.size()]);
        };
        const png_color_16 colour{0, part(0), part(1), part(2), part(0)};
        png_set_tRNS(png, info, nullptr, 0, &colour);
    }
    png_write_info(png, info);
    png_set_packing(png);
    const std::vector<std::uint8_t> bytes = sample_bytes(samples, options.depth);
    for (int passes = png_set_interlace_handling(png); passes > 0; --passes) {
        for (int y = 0; y < samples.height; ++y) png_write_row(png, &bytes[bytes.size() / samples.height * y]);
    }
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return file;
}

std::string with_png_chunk(std::string png, const std::string& type, const std::string& data, bool after_pixels) {
    std::string chunk;
    png_structp writer = png_writer_into(chunk);
    png_write_chunk(writer, reinterpret_cast<png_const_bytep>(type.data()),
                    reinterpret_cast<png_const_bytep>(data.data()), data.size());
    png_destroy_write_struct(&writer, nullptr);
    png.insert((after_pixels ? png.rfind("IEND") : png.find("IDAT")) - 4, chunk);
    return png;
}

std::string jpeg_file(const PictureSamples& samples, const JpegOptions& options) {
    jpeg_error_mgr errors{};
    jpeg_compress_struct jpeg{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    unsigned char* written = nullptr;
    unsigned long size = 0;
    jpeg_mem_dest(&jpeg, &written, &size);
    jpeg.image_width = samples.width;
    jpeg.image_height = samples.height;
    jpeg.input_components = samples.channels;
    jpeg.in_color_space = samples.channels == 1 ? JCS_GRAYSCALE : samples.channels == 3 ? JCS_RGB : JCS_CMYK;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 95, TRUE);
    if (options.ycck) jpeg_set_colorspace(&jpeg, JCS_YCCK);
    if (!options.adobe_marker) jpeg.write_Adobe_marker = FALSE;
    if (options.progressive) jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    const std::string exif = std::string("Exif\0\0", 6) + options.exif;
    if (!options.exif.empty())
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, reinterpret_cast<const JOCTET*>(exif.data()), exif.size());
    std::vector<std::uint8_t> bytes = sample_bytes(samples);
    for (int y = 0; y < samples.height; ++y) {
        JSAMPROW row = &bytes[bytes.size() / samples.height * y];
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    std::string file(reinterpret_cast<char*>(written), size);
    std::free(written);
    return file;
}

std::string webp_file(const PictureSamples& samples, bool lossless, const std::string& exif) {
    const std::vector<std::uint8_t> bytes = sample_bytes(samples);
    std::uint8_t* written = nullptr;
    const std::size_t size =
        lossless ? WebPEncodeLosslessRGBA(bytes.data(), samples.width, samples.height, samples.width * 4, &written)
                 : WebPEncodeRGBA(bytes.data(), samples.width, samples.height, samples.width * 4, 95, &written);
    std::string file(reinterpret_cast<char*>(written), size);
    WebPFree(written);
    if (exif.empty()) return file;
    const WebPData picture = as_webp_data(file);
    const WebPData chunk = as_webp_data(exif);
    WebPMux* mux = WebPMuxCreate(&picture, 1);
    WebPMuxSetChunk(mux, "EXIF", &chunk, 1);
    return assembled_webp(mux);
}

std::string animated_webp_file(const PictureSamples& first, const PictureSamples& second) {
    WebPMux* mux = WebPMuxNew();
    for (const PictureSamples* samples : {&first, &second}) {
        const std::string picture = webp_file(*samples, true);
        const WebPMuxFrameInfo frame{as_webp_data(picture), 4, 2, 100, WEBP_CHUNK_ANMF};
        WebPMuxPushFrame(mux, &frame, 1);
    }
    const WebPMuxAnimParams looping{};
    WebPMuxSetAnimationParams(mux, &looping);
    WebPMuxSetCanvasSize(mux, 20, 10);
    return assembled_webp(mux);
}

std::string exif_data(int orientation, bool big_endian) {
    std::string data = big_endian ? "MM" : "II";
    const auto put = [&](int value, int size) {
        for (int i = 0; i < size; ++i) data += static_cast<char>(value >> 8 * (big_endian ? size - 1 - i : i));
    };
    put(42, 2);
    put(8, 4);
    put(2, 2);
    for (const int tag : {0x0100, 0x0112}) {  // the width, then the orientation
        put(tag, 2);
        put(3, 2);
        put(1, 4);
        put(tag == 0x0112 ? orientation : 5, 2);
        put(0, 2);
    }
    put(0, 4);
    return data;
}

}  // namespace dogear
