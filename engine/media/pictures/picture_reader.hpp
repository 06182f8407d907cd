// What the readers of the picture formats have in common.
#pragma once

#include "media/pictures/row_sink.hpp"

namespace dogear {

// Reads one file, whose bytes must outlive it. Making one reads only the header.
class PictureReader {
public:
    PictureReader() = default;
    PictureReader(const PictureReader&) = delete;
    PictureReader& operator=(const PictureReader&) = delete;
    virtual ~PictureReader() = default;

    // Decodes the next band of rows, and returns true once the file is finished. Throws an Error for a bad file.
    // Every call is given the same sink. With none, the reader skips all work that cannot find a fault.
    virtual bool read_some(RowSink* sink) = 0;

    PictureHeader header;

protected:
    // The number of pixels that take about 1 ms to decode.
    static constexpr int band_pixels = 48 * 1024;
};

// Tells the format from the first bytes. Throws an Error if the header is bad or the picture is too large.
std::unique_ptr<PictureReader> open_picture(std::string_view bytes);

std::unique_ptr<PictureReader> open_png(std::string_view bytes);
std::unique_ptr<PictureReader> open_jpeg(std::string_view bytes);
std::unique_ptr<PictureReader> open_webp(std::string_view bytes);
std::unique_ptr<PictureReader> open_first_frame(std::string_view bytes);  // of a video

// Throws an Error unless the size is within the limits.
void require_picture_size(std::uint32_t width, std::uint32_t height);

// The orientation tag of a block of EXIF data, from 1 to 8. Data that lacks one, or is malformed, gives 1: upright.
int exif_orientation(std::string_view exif);
// This starts the EXIF data in a JPEG, and some programs write it in the other formats too.
constexpr std::string_view exif_prefix{"Exif\0\0", 6};

}  // namespace dogear
