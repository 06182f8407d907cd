#include "content/media/media_checks.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/files/game_files.hpp"

namespace dogear {

std::optional<Type::Form> media_form(std::string_view path) {
    const std::string extension = lower_case(path.substr(path.rfind('.') + 1));
    const auto among = [&](std::string_view words) {
        return std::ranges::count(split(words, ' '), std::string_view(extension)) > 0;
    };
    if (among("png jpg jpeg webp json")) return Type::Form::picture;
    if (among("ogg oga opus wav flac mp3")) return Type::Form::sound;
    if (among("ttf otf ttc")) return Type::Form::font;
    return std::nullopt;
}

std::optional<Point> GameFiles::picture_size(const std::string& path) const {
    const std::lock_guard lock(sizes_lock_);
    const auto entry = picture_sizes_.try_emplace(path);
    std::optional<Point>& size = entry.first->second;
    Diagnostics reported_when_drawn;
    if (entry.second)
        collect_errors(reported_when_drawn,
                       [&] { size = at({}, [&] { return checked_header_size(read_asset(path)); }); });
    return size;
}

}  // namespace dogear
