#include "media/pictures/image_files.hpp"

#include <optional>

#include "media/pictures/picture_reader.hpp"

namespace dogear {

struct PictureDecoder::Progress {
    std::string bytes;
    Palette palette;
    std::optional<RowSink> sink;            // made by the first step, since it takes the picture's memory
    std::unique_ptr<PictureReader> reader;  // null once the picture is complete
};

PictureDecoder::PictureDecoder(std::string bytes, Palette palette) : progress_(std::make_unique<Progress>()) {
    progress_->bytes = std::move(bytes);
    progress_->palette = palette;
    progress_->reader = open_picture(progress_->bytes);
}

PictureDecoder::PictureDecoder(PictureDecoder&&) noexcept = default;
PictureDecoder& PictureDecoder::operator=(PictureDecoder&&) noexcept = default;
PictureDecoder::~PictureDecoder() = default;

bool PictureDecoder::decode_some() {
    auto& [bytes, palette, sink, reader] = *progress_;
    if (!reader) return true;
    if (!sink) sink.emplace(reader->header, palette);
    if (!reader->read_some(&*sink)) return false;
    reader.reset();
    std::string().swap(bytes);
    return true;
}

DecodedImage PictureDecoder::take() {
    while (!decode_some()) continue;
    return progress_->sink.value().take();
}

DecodedImage::DecodedImage(std::string bytes) : DecodedImage(PictureDecoder(std::move(bytes)).take()) {}

Image DecodedImage::crop(Rect part) const {
    Image image(part.w, part.h);
    if (part.empty()) return image;
    std::uint32_t common_bits = ~0U;
    for (int y = 0; y < part.h; ++y) {
        const std::size_t first = static_cast<std::size_t>(part.y + y) * whole_.w + part.x;
        std::uint32_t* const row = image.row(y);
        if (indices_.empty()) {
            const std::uint32_t* const from = &colours_.pixels[first];
            for (int x = 0; x < part.w; ++x) common_bits &= row[x] = from[x];
        } else {
            const std::uint8_t* const from = &indices_[first];
            for (int x = 0; x < part.w; ++x) common_bits &= row[x] = palette_[from[x]];
        }
    }
    image.opaque = common_bits >= opaque_black;
    return image;
}

Image DecodedImage::into_image() && {
    if (indices_.empty()) return std::move(colours_);
    return crop(whole_);
}

Image decode_image(std::string_view bytes) {
    return PictureDecoder(std::string(bytes), Palette::expand).take().into_image();
}

}  // namespace dogear
