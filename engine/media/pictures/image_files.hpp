// Decodes PNG, JPEG and WebP files, and encodes PNG.
//
// Each format has one PictureReader, over its library. Playing, `check` and the editor all go through that reader, so
// they accept and refuse the same files. A reader hands rows to a RowSink, which turns the picture as its EXIF data
// asks and stores each pixel once, in its final form. The work is done a band of rows at a time, because a browser has
// to fit it between frames.
#pragma once

#include <array>

#include "media/pictures/image.hpp"

namespace dogear {

// An image that may still be paletted, and then takes a quarter of the memory of an Image. Sprite sheets are kept in
// this form, and only the frames that are shown are cropped out and converted.
class DecodedImage {
public:
    // Accepts and refuses the same files as decode_image.
    explicit DecodedImage(std::string bytes);

    Rect whole() const { return whole_; }
    std::size_t bytes() const { return indices_.size() + colours_.bytes(); }
    // The part must lie within the image.
    Image crop(Rect part) const;
    // The whole image. This copies nothing unless it is paletted.
    Image into_image() &&;

private:
    friend class RowSink;
    DecodedImage() = default;

    Rect whole_;
    Image colours_{0, 0};                                              // empty if the image is paletted
    std::vector<std::uint8_t, PixelAllocator<std::uint8_t>> indices_;  // empty if it is not
    std::array<std::uint32_t, 256> palette_{};                         // in the form of Image's pixels
};

// What a decoder does with a file that has a palette. Expanding suits a picture that will be shown whole.
enum class Palette : std::uint8_t { keep, expand };

// Decodes a picture in short steps. Each function throws an Error for a bad file, after which the decoder is of no use.
class PictureDecoder {
public:
    // Reads only the header.
    explicit PictureDecoder(std::string bytes, Palette palette = Palette::keep);
    PictureDecoder(PictureDecoder&&) noexcept;
    PictureDecoder& operator=(PictureDecoder&&) noexcept;
    ~PictureDecoder();

    // Decodes a band of rows, which is about 1 ms of work. Returns true once the picture is complete.
    bool decode_some();
    // Decodes whatever remains, and gives up the picture. Call it once.
    DecodedImage take();

private:
    struct Progress;
    std::unique_ptr<Progress> progress_;
};

// Like encode_png, but keeps the alpha channel.
std::string encode_png_with_alpha(const Image& image);

}  // namespace dogear
