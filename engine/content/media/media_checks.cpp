#include "content/media/media_checks.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/files/game_files.hpp"
#include "media/sound/sound_decoder.hpp"
#include "media/video/video_decoder.hpp"

namespace dogear {

std::optional<Type::Form> media_form(std::string_view path) {
    const std::string extension = lower_case(path.substr(path.rfind('.') + 1));
    const auto among = [&](std::string_view words) {
        return std::ranges::count(split(words, ' '), std::string_view(extension)) > 0;
    };
    if (among("png jpg jpeg webp json ogv")) return Type::Form::picture;
    if (among("ogg oga opus wav flac mp3")) return Type::Form::sound;
    if (among("ttf otf ttc fnt")) return Type::Form::font;
    return std::nullopt;
}

std::optional<Point> GameFiles::likely_picture_size(const std::string& path) const {
    constexpr std::size_t start = 16 * 1024;
    const std::string full = "assets/" + path;
    const Layer* layer = holder(full);
    if (layer == nullptr || !layer->fetch_start || layer->sizes.at(full) <= start) return picture_size(path);
    try {
        return checked_header_size(layer->fetch_start(full, start));
    } catch (const Error&) {
        return picture_size(path);
    }
}

std::optional<Point> GameFiles::picture_size(const std::string& path) const {
    const std::lock_guard lock(sizes_lock_);
    const auto entry = picture_sizes_.try_emplace(path);
    std::optional<Point>& size = entry.first->second;
    const auto find_size = [&] {
        const std::string full = "assets/" + tidy_path(path);
        const Layer* layer = holder(full);
        if (layer != nullptr && layer->picture_sizes.contains(full)) return layer->picture_sizes.at(full);
        return checked_header_size(read_asset(path));
    };
    Diagnostics reported_when_drawn;
    if (entry.second) collect_errors(reported_when_drawn, [&] { size = at({}, find_size); });
    return size;
}

std::uint32_t GameFiles::sound_milliseconds(const std::string& path) const {
    const std::lock_guard lock(sizes_lock_);
    const auto entry = sound_lengths_.try_emplace(path);
    std::uint32_t& length = entry.first->second;
    const auto find_length = [&] {
        const std::string full = "assets/" + tidy_path(path);
        const Layer* layer = holder(full);
        if (layer != nullptr && layer->sound_lengths.contains(full)) return layer->sound_lengths.at(full);
        const std::string bytes = read_asset(path);
        if (is_video(bytes)) return static_cast<std::uint32_t>(std::min(checked_video_seconds(bytes) * 1000, 1e9));
        const SoundInfo info = open_sound(bytes)->info();
        constexpr SoundFrames longest = SoundFrames{1} << 40;
        const SoundFrames rounded_up =
            (std::min(info.length, longest) * 1000 + info.format.rate - 1) / info.format.rate;
        return static_cast<std::uint32_t>(std::min<SoundFrames>(rounded_up, INT32_MAX));
    };
    Diagnostics reported_when_played;
    if (entry.second) collect_errors(reported_when_played, [&] { length = at({}, find_length); });
    return length;
}

}  // namespace dogear
