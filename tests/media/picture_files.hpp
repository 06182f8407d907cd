// Makes picture files of every kind, with the encoders of the libraries that decode them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace dogear {

// Pixels in reading order, each `channels` numbers long.
struct PictureSamples {
    int width = 0;
    int height = 0;
    int channels = 0;
    std::vector<unsigned> values;

    const unsigned* at(int x, int y) const { return &values[(static_cast<std::size_t>(y) * width + x) * channels]; }
};

PictureSamples random_samples(int width, int height, int channels, int depth, unsigned seed);
// Each quarter of the picture is one flat colour, in reading order.
PictureSamples quartered_samples(int width, int height, const std::vector<std::vector<unsigned>>& colours);

struct PngOptions {
    int colour_type = 2;
    int depth = 8;
    bool interlaced = false;
    PictureSamples palette;                   // RGB
    std::vector<std::uint8_t> palette_alpha;  // tRNS for a palette
    std::vector<unsigned> transparent;        // tRNS for grey or RGB
};
std::string png_file(const PictureSamples& samples, const PngOptions& options = {});
std::string with_png_chunk(std::string png, const std::string& type, const std::string& data, bool after_pixels);

struct JpegOptions {
    bool progressive = false;
    bool ycck = false;
    bool adobe_marker = true;  // for four channels
    std::string exif;
};
std::string jpeg_file(const PictureSamples& samples, const JpegOptions& options = {});

// The samples are RGBA.
std::string webp_file(const PictureSamples& samples, bool lossless, const std::string& exif = "");
// Two frames on a canvas of 20 by 10. The first is at (4, 2).
std::string animated_webp_file(const PictureSamples& first, const PictureSamples& second);

std::string exif_data(int orientation, bool big_endian);

}  // namespace dogear
