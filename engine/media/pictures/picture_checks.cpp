#include "media/pictures/picture_checks.hpp"

#include "media/pictures/picture_reader.hpp"

namespace dogear {
namespace {

Point shown_size(const PictureHeader& header) {
    const Rect shown = header.shown();
    return {static_cast<double>(shown.w), static_cast<double>(shown.h)};
}

}  // namespace

Point checked_header_size(std::string_view bytes) { return shown_size(open_picture(bytes)->header); }

PictureFacts check_picture(std::string_view bytes) {
    const std::unique_ptr<PictureReader> reader = open_picture(bytes);
    while (!reader->read_some(nullptr)) continue;
    return {shown_size(reader->header), reader->header.animated};
}

}  // namespace dogear
